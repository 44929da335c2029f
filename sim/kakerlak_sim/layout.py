"""Checks that the texts and figures of a drawing can be seen whole."""

from collections.abc import Iterator
from functools import lru_cache

from kakerlak.ui import pixels
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.drawing import SAFE, Box, Drawing, Fill, Layer, Sprite
from kakerlak.ui.groups import clipped, loses_pixels

MOST_COVERED = 0.15
"""The share of a figure that a badge, a hand or confetti may cover."""
MOST_SHARED = 0.02
"""The share of a figure that another figure may cover, as where their outlines meet."""

_SOLID = pixels.table(lambda pixel: ord("0" if pixel == pixels.CLEAR else "1"))
_LIT = pixels.table(lambda pixel: ord("1" if pixel & pixels.LIT else "0"))


def faults(drawing: Drawing, safe: Box = SAFE) -> list[str]:
    """Returns a sentence for each text or figure that is cut off, covered or outside `safe`.

    One that is wholly hidden, as behind a dialog, is no fault.
    """
    whole = Box(0, 0, drawing.width, drawing.height)
    found: list[str] = []
    in_front = 0
    figures_in_front: list[tuple[Sprite, int]] = []
    for item in reversed(drawing.items):
        if not isinstance(item, Sprite | Fill) or item.layer in (Layer.OLED, Layer.BACKDROP):
            continue
        shape = _shape(item, whole, _SOLID)
        if isinstance(item, Sprite) and (item.text or item.figure):
            # The outlines of two lines of text may meet, so only the letters count.
            needed = (item.text and _shape(item, whole, _LIT)) or shape
            if not needed or needed & ~in_front:
                troubles = _troubles(item, needed, in_front, figures_in_front, whole, safe)
                found += [f"{_name(item)} {trouble}" for trouble in troubles]
            figures_in_front += [(item, shape)] if item.figure else []
        in_front |= shape
    return found


def _troubles(
    sprite: Sprite,
    needed: int,
    in_front: int,
    figures_in_front: list[tuple[Sprite, int]],
    whole: Box,
    safe: Box,
) -> Iterator[str]:
    if loses_pixels(sprite, whole):
        yield "is cut off"
    elif needed & ~_rectangle(safe, whole.width):
        yield "lies too near an edge"
    size = needed.bit_count()
    covered = (needed & in_front).bit_count()
    if covered > (0 if sprite.text else MOST_COVERED * size):
        yield f"has {covered} of its {size} pixels covered"
        return
    for other, shape in figures_in_front:
        if (needed & shape).bit_count() > MOST_SHARED * size:
            yield f"overlaps {_name(other)}"


def _name(sprite: Sprite) -> str:
    x, y, width, height = sprite.box
    what = f'"{sprite.text}"' if sprite.text else f"the {width} × {height} figure"
    return f"{what} at ({x}, {y})"


def _shape(item: Sprite | Fill, whole: Box, to_digit: bytes) -> int:
    """Returns the item's pixels on the canvas, as one bit for each, row by row."""
    seen = clipped(item, whole)
    if isinstance(seen, Sprite):
        bits = _sprite_bits(seen.bitmap, whole.width, to_digit)
        return bits << seen.box.y * whole.width + seen.box.x
    return 0 if seen is None else _rectangle(seen.box, whole.width)


@lru_cache(maxsize=1024)
def _sprite_bits(sprite: Bitmap, stride: int, to_digit: bytes) -> int:
    digits, width = sprite.pixels.translate(to_digit), sprite.width
    rows = (digits[y * width : (y + 1) * width].ljust(stride, b"0") for y in range(sprite.height))
    return int(b"".join(rows)[::-1], 2)


@lru_cache(maxsize=1024)
def _rectangle(box: Box, stride: int) -> int:
    row = ("0" * box.x + "1" * box.width).ljust(stride, "0")
    return int((row * box.height)[::-1], 2) << box.y * stride
