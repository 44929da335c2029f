"""The ring that fills while a button is held."""

import math
from functools import cache

from kakerlak.ui.bitmap import Bitmap


@cache
def ring(diameter: int, width: float, letter: str, share: float = 1.0, inset: float = 0) -> Bitmap:
    """Returns a ring of one palette letter, filled clockwise from the top up to `share`.

    It lies `inset` pixels inside a square of side `diameter`.
    """
    outer = diameter / 2 - inset

    def pixel(x: float, y: float) -> str:
        on_ring = outer - width < math.hypot(x, y) <= outer
        return letter if on_ring and math.atan2(x, -y) % math.tau / math.tau < share else "~"

    offsets = [place + 0.5 - diameter / 2 for place in range(diameter)]
    return Bitmap.from_rows("".join(pixel(x, y) for x in offsets) for y in offsets)
