"""What the console draws over any scene: marks in a corner, the demo's label and a hold's ring."""

from typing import NamedTuple

from kakerlak.console.runtime import ring
from kakerlak.ui import font
from kakerlak.ui.bitmap import HEIGHT, WIDTH, Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.drawing import SAFE
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import _


class Overlay(NamedTuple):
    """Names of icons for the corner, and a hold's icon and step."""

    marks: tuple[str, ...] = ()
    hold: tuple[Bitmap, int] | None = None


def draw(canvas: Canvas, overlay: Overlay, *, demo: bool) -> None:
    _draw_corners(canvas, overlay, WIDTH, demo=demo)
    if overlay.hold:
        ring.draw_ring(canvas, *overlay.hold)


def draw_stage(canvas: Canvas, overlay: Overlay, *, demo: bool) -> None:
    with canvas.moved(SAFE.x, SAFE.y):
        _draw_corners(canvas, overlay, SAFE.width, demo=demo)
    if overlay.hold:
        with canvas.moved((canvas.width - WIDTH) // 2, (canvas.height - HEIGHT) // 2):
            ring.draw_ring(canvas, *overlay.hold)


def _draw_corners(canvas: Canvas, overlay: Overlay, right: int, *, demo: bool) -> None:
    for place, mark in enumerate(overlay.marks, 1):
        canvas.fill(right - place * 11, 0, 11, 11, lit=False)
        canvas.draw(ICONS[mark], right - place * 11 + 1, 1)
    if demo:
        canvas.box(0, 0, font.text_width(_("Demo")) + 6, 11, colour="y")
        canvas.text(_("Demo"), 3, 2, colour="y")
