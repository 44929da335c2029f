"""The screens of a console that nobody is playing."""

from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import FRAME, Scene, Stage, ticks
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import _


class Title(Scene):
    """The console's name, over a cockroach that scuttles by."""

    name = "attract"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._began = stage.now

    def draw(self, canvas: Canvas) -> None:
        step = ticks(self.stage.now - self._began, FRAME)
        canvas.draw_centred(ICONS["logo"], WIDTH // 2, 14)
        canvas.text(_("Slap a button to play"), WIDTH // 2, 54, align="centre")
        cockroach = ICONS[f"scuttle-{1 + step // 2 % 2}"]
        canvas.draw(cockroach, step * 2 % (WIDTH + 70) - cockroach.width, 31)

    def next_frame(self) -> float:
        return self.next_tick(self._began)


class Dark(Scene):
    """Nothing at all, so that no picture burns in."""

    name = "asleep"
