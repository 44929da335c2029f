"""Draws what lies over any stage: marks in a corner, the demo's label and a hold's ring."""

from collections.abc import Sequence

from kakerlak.console.views.stage import pictures
from kakerlak.console.views.stage.parts import LEFT_EDGE, MIDDLE, RIGHT_EDGE
from kakerlak.kit.stage import art, panels, prompts
from kakerlak.ui import font
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.drawing import SAFE
from kakerlak.ui.ring import ring
from kakerlak.ui.translation import _

_RING = 80


def draw_marks(canvas: Canvas, marks: Sequence[str]) -> None:
    for place, mark in enumerate(marks):
        x = RIGHT_EDGE - 11 - 23 * place
        canvas.draw_centred(panels.panel(22, 22), x, SAFE.y + 11)
        canvas.draw_centred(art.icon(mark, 16), x, SAFE.y + 11)


def draw_demo(canvas: Canvas) -> None:
    width = font.LARGE.width(_("Demo")) + 12
    canvas.draw(panels.panel(width, 19, panels.RED), LEFT_EDGE, SAFE.y)
    panels.write(canvas, _("Demo"), LEFT_EDGE + width // 2, SAFE.y + 4, colour="w")


def draw_hold(canvas: Canvas, picture: Bitmap, share: float) -> None:
    """Draws what a hold will do, in a ring that is filled up to `share`."""
    y = canvas.height // 2
    canvas.draw_centred(ring(_RING, _RING, "c"), MIDDLE, y)
    prompts.draw_ring(canvas, MIDDLE, y, _RING, share, 7)
    canvas.draw_centred(pictures.for_stage(picture), MIDDLE, y)
