"""Renders a drawing as the OLED's bits.

They are one integer with 64 bits a column and the top pixel lowest. That is the OLED's own order,
so drawing is a shift and an OR, and a frame needs no packing on its way to the bus.
"""

from functools import lru_cache

from kakerlak.ui.bitmap import HEIGHT, WIDTH, Bitmap
from kakerlak.ui.drawing import Box, Drawing, Fill, Invert, Layer, Sprite
from kakerlak.ui.pixels import LIT

_OLED = Box(0, 0, WIDTH, HEIGHT)
_SEEN = (Layer.ALL, Layer.OLED)
_REVERSED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def render(drawing: Drawing) -> int:
    bits = 0
    for item in drawing.items:
        if isinstance(item, Sprite) and item.layer in _SEEN:
            lit, covered = _placed(item.bitmap, item.box.x, item.box.y)
            bits = (bits | covered) ^ covered | lit
        elif isinstance(item, Fill) and item.layer in _SEEN:
            covered = area(item.box)
            bits = bits | covered if item.pixel & LIT else (bits | covered) ^ covered
        elif isinstance(item, Invert):
            bits ^= area(item.box)
    return bits


def upside_down(bits: int) -> int:
    columns = bits.to_bytes(WIDTH * HEIGHT // 8, "little")
    return int.from_bytes(columns.translate(_REVERSED_BITS), "big")


@lru_cache(maxsize=256)
def area(box: Box) -> int:
    """Returns the bits of as much of a rectangle as lies on the OLED."""
    seen = _OLED.shared_with(box)
    if seen is None:
        return 0
    columns = ((1 << seen.width * HEIGHT) - 1) // ((1 << HEIGHT) - 1)
    return columns * ((1 << seen.height) - 1) << seen.x * HEIGHT + seen.y


@lru_cache(maxsize=256)
def _placed(sprite: Bitmap, x: int, y: int) -> tuple[int, int]:
    """Returns the bits that a sprite lights at this place, and those that it covers."""
    box = Box(x, y, sprite.width, sprite.height)
    seen = _OLED.shared_with(box)
    if seen is None:
        return 0, 0
    if seen != box:
        sprite = sprite.cropped(seen.x - x, seen.y - y, seen.width, seen.height)
    shift = seen.x * HEIGHT + seen.y
    return sprite.bits << shift, sprite.mask << shift
