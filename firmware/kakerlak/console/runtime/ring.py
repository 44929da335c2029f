"""Draws the ring that fills while a button is held, over any scene."""

from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.ring import ring

STEPS = 16
_SIZE = 50


def draw_ring(canvas: Canvas, icon: Bitmap, step: int) -> None:
    """Covers the middle of the frame. `step` counts from 0 to STEPS."""
    disc = ring(_SIZE, _SIZE, "k")
    rims = ring(_SIZE, 1, "S", inset=2), ring(_SIZE, 1, "S", inset=7.5)
    for picture in (disc, *rims, ring(_SIZE, 4.5, "Y", step / STEPS, inset=3), icon):
        canvas.draw_centred(picture, canvas.width // 2, canvas.height // 2)
