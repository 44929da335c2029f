"""The check of a stage's layout finds each kind of fault, and passes what is sound."""

import pytest

from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.stage_canvas import StageCanvas
from kakerlak_sim.layout import faults

BLOCK = Bitmap.from_rows(["R" * 20] * 20)
WEDGE = Bitmap.from_rows(("R" * y).ljust(20, "~") for y in range(20))


def figure(canvas, x, y, sprite=BLOCK):
    canvas.draw(sprite, x, y, figure=True)


def clipped_text(canvas):
    with canvas.clipped(0, 0, 55, 180):
        canvas.text("Hello", 50, 50)


@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        (lambda c: c.text("Hello", 15, 50), '"Hello" at (15, 48) lies too near an edge'),
        (lambda c: figure(c, 100, 152), "lies too near an edge"),
        (lambda c: figure(c, 310, 50), "is cut off"),
        (lambda c: figure(c, 400, 50), "is cut off"),
        (clipped_text, "is cut off"),
        (lambda c: (c.text("Hello", 50, 50), c.text("Hello", 50, 55)), "pixels covered"),
        (lambda c: (c.text("Hello", 50, 50), c.fill(50, 50, 1, 1)), "has 1 of its"),
        (lambda c: (figure(c, 50, 50), figure(c, 69, 50)), "overlaps the 20 × 20 figure at (69"),
        (lambda c: (figure(c, 50, 50), c.fill(50, 50, 20, 5)), "has 100 of its 400 pixels covered"),
    ],
)
def test_each_fault_is_named(draw, fault):
    canvas = StageCanvas()
    draw(canvas)
    assert [fault in found for found in faults(canvas.drawing())] == [True]


def test_what_only_touches_or_is_wholly_behind_a_dialog_is_sound():
    canvas = StageCanvas()
    canvas.draw(BLOCK, -5, -5)
    figure(canvas, 16, 9, WEDGE)
    figure(canvas, 16, 9, WEDGE.upside_down())
    figure(canvas, 284, 151)
    canvas.text("7", 290, 155)
    canvas.paragraph("gypsy\nTale", 100, 20, width=50, lines=2, outline="k")
    canvas.text("Behind", 100, 100)
    canvas.fill(90, 90, 80, 30)
    assert faults(canvas.drawing()) == []
