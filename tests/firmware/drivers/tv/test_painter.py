"""The painter redraws only a part of the stage, and must show what a whole frame would."""

from random import Random

from kakerlak.drivers.tv.framebuffer import Layout
from kakerlak.drivers.tv.painter import Painter
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.picture import USUAL_BRIGHTNESS
from kakerlak.ui.stage_canvas import StageCanvas
from kakerlak_sim.board.screen import Mode, Screen
from kakerlak_sim.clock import VirtualClock


def painter_on_a_screen():
    screen = Screen(VirtualClock())
    screen.plug(Mode(320, 180))
    device = screen.open()
    return Painter(device, Layout.read(device)), screen


def thing(random):
    x, y, colour = random.randint(-60, 330), random.randint(-60, 190), random.choice("RGBY")
    rows = [f"{colour}~" * 40, f"~{colour}" * 40] * 30
    if random.random() < 0.5:
        return lambda canvas: canvas.draw(Bitmap.from_rows(rows), x, y)
    return lambda canvas: canvas.fill(x, y, 90, 70, colour=colour.lower())


def test_things_that_come_go_and_change_places_look_as_in_a_whole_frame():
    random, things = Random(1), []
    (painter, screen), (whole, expected) = painter_on_a_screen(), painter_on_a_screen()
    for _ in range(200):
        for _ in range(random.randint(0, 2)):
            taken = things.pop(random.randrange(len(things))) if len(things) > 8 else None
            for new in random.choice(([], [thing(random)], [thing(random)], [taken])):
                things.insert(random.randint(0, len(things)), new or thing(random))
        canvas = StageCanvas()
        for draw in things:
            draw(canvas)
        whole.forget()
        for each in (painter, whole):
            each.draw(canvas.drawing(), USUAL_BRIGHTNESS)
        is_same = screen.memory == expected.memory
        assert is_same
