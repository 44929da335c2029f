"""What the console draws over any scene: marks in a corner, the demo's label and a hold's ring."""

from dataclasses import dataclass

from kakerlak.console.runtime import ring
from kakerlak.console.views.stage import overlay as stage_view
from kakerlak.ui import font
from kakerlak.ui.bitmap import WIDTH, Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import _


@dataclass(frozen=True)
class Overlay:
    """Names of icons for the corner, and a hold's icon and step."""

    marks: tuple[str, ...] = ()
    hold: tuple[Bitmap, int] | None = None


def draw(canvas: Canvas, overlay: Overlay, *, demo: bool) -> None:
    for place, mark in enumerate(overlay.marks, 1):
        canvas.fill(WIDTH - place * 11, 0, 11, 11, lit=False)
        canvas.draw(ICONS[mark], WIDTH - place * 11 + 1, 1)
    if demo:
        canvas.box(0, 0, font.text_width(_("Demo")) + 6, 11, colour="y")
        canvas.text(_("Demo"), 3, 2, colour="y")
    if overlay.hold:
        ring.draw_ring(canvas, *overlay.hold)


def draw_stage(canvas: Canvas, overlay: Overlay, *, demo: bool) -> None:
    stage_view.draw_marks(canvas, overlay.marks)
    if demo:
        stage_view.draw_demo(canvas)
    if overlay.hold:
        icon, step = overlay.hold
        stage_view.draw_hold(canvas, icon, step / ring.STEPS)
