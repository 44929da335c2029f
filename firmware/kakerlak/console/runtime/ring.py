"""The ring that fills while a button is held."""

import math
from functools import cache

from kakerlak.ui.bitmap import HEIGHT, WIDTH, Bitmap
from kakerlak.ui.canvas import Canvas

STEPS = 16
_SIZE = 50


def draw_ring(canvas: Canvas, icon: Bitmap, step: int) -> None:
    """Covers the middle of the frame. `step` counts from 0 to STEPS."""
    canvas.draw_centred(_ring(step), WIDTH // 2, HEIGHT // 2)
    canvas.draw_centred(icon, WIDTH // 2, HEIGHT // 2)


@cache
def _ring(step: int) -> Bitmap:
    return Bitmap.from_rows(
        "".join(on if step > due else off for due, on, off in row) for row in _pixels()
    )


@cache
def _pixels() -> list[list[tuple[float, str, str]]]:
    """For each pixel: the step at which it fills, and its letter after and before."""
    middle = (_SIZE - 1) / 2
    return [[_pixel(x - middle, y - middle) for x in range(_SIZE)] for y in range(_SIZE)]


def _pixel(x: float, y: float) -> tuple[float, str, str]:
    radius = math.hypot(x, y)
    if radius > 25:
        return 0, "~", "~"
    if 22 <= radius < 23 or 16.5 <= radius < 17.5:
        return 0, "S", "S"
    due = math.atan2(x, -y) % math.tau / math.tau * STEPS
    return due, "Y" if 17.5 <= radius < 22 else "k", "k"
