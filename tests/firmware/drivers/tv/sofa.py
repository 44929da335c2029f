"""The real display drivers on a modelled board that has a television."""

from random import Random

from PIL import Image

from kakerlak.drivers.displays import Displays
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.palette import COLOURS
from kakerlak.ui.picture import Picture
from kakerlak.ui.stage_canvas import StageCanvas
from kakerlak_sim.pictures import screenshot
from tests.firmware.drivers.bench import Bench, panel_wiring

LETTERS = "".join(COLOURS) + "".join(COLOURS).upper()


def confetti(seed):
    """A sprite of the stage's size, and the OLED shows its corner."""
    random = Random(seed)
    return Bitmap.from_rows("".join(random.choices(LETTERS, k=320)) for _ in range(180))


def picture_of(sprite, **options):
    oled, stage = Canvas(), StageCanvas()
    oled.draw(sprite, 0, 0)
    stage.draw(sprite, 0, 0)
    return Picture(oled.drawing(), stage=stage.drawing(), **options)


def stage_on(screen):
    """The 320 by 180 pixels in the middle of the screen, each checked to be a sharp square."""
    image = screenshot(screen)
    scale = min(image.width // 320, image.height // 180)
    left, top = (image.width - 320 * scale) // 2, (image.height - 180 * scale) // 2
    large = image.crop((left, top, left + 320 * scale, top + 180 * scale))
    small = large.resize((320, 180), Image.Resampling.NEAREST)
    assert small.resize(large.size, Image.Resampling.NEAREST).tobytes() == large.tobytes()
    return small


class Sofa(Bench):
    def __init__(self, bus="i2c", mode=None, *, plugged=True, **options):
        super().__init__(panel_wiring(bus=bus), **options)
        self.screen = self.board.screen
        if plugged:
            self.screen.plug(mode)
        self.connections = []
        self.loop = self.runner.loop("console", lambda now: self.displays.step(now))
        self.displays = Displays(
            self.wiring.display, self.ports, self.runner, self.loop, self.connections.append
        )

    def ask(self, frame, untimed=False, **picture):
        """Returns the list that will get the time at which the frame was shown."""
        shown = []
        self.displays.show(picture_of(frame, **picture), untimed, shown.append)
        self.loop.wake()
        return shown

    def show(self, frame, untimed=False, **picture):
        """Returns the seconds that it took."""
        began, shown = self.clock.now, self.ask(frame, untimed, **picture)
        self.clock.run_until(began + 3, lambda: bool(shown))
        assert shown, "the frame never arrived"
        assert shown[0] <= self.clock.now
        return shown[0] - began
