"""Renders a drawing as one sprite, in plain Python, so that it can be drawn again as a whole."""

import re
from functools import lru_cache

from kakerlak.ui import pixels
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.drawing import Box, Drawing, Fill, Invert, Layer, Sprite
from kakerlak.ui.palette import PLAIN_DARK
from kakerlak.ui.pixels import CLEAR, CUT_OUT, INK, LIT

_SKIPPED = 0xFF
_RUN = re.compile(b"[^\xff]+")
# The inks and the OLED's light are rendered apart, as some items are for only one of them.
_INKS = pixels.table(lambda pixel: _SKIPPED if pixel == CLEAR else pixel & INK)
_LIGHT = pixels.table(lambda pixel: _SKIPPED if pixel & CUT_OUT else pixel & LIT)
_WHERE_PLAIN_DARK = pixels.table(lambda ink: 0xFF if ink == PLAIN_DARK else 0)


def flatten(drawing: Drawing) -> Bitmap:
    """Returns a sprite that looks like the drawing on every display. It has no clear pixel."""
    inks = _render(drawing, _INKS, (Layer.ALL, Layer.COLOUR))
    backdrop = _render(drawing, _INKS, (Layer.BACKDROP,))
    light = _render(drawing, _LIGHT, (Layer.ALL, Layer.OLED))
    bare = int.from_bytes(inks.translate(_WHERE_PLAIN_DARK))
    merged = int.from_bytes(inks) | int.from_bytes(backdrop) & bare | int.from_bytes(light)
    return Bitmap(drawing.width, drawing.height, merged.to_bytes(len(inks)))


def _render(drawing: Drawing, part: bytes, layers: tuple[Layer, ...]) -> bytearray:
    """Draws the items of these layers. `part` picks what is wanted from each pixel."""
    whole = Box(0, 0, drawing.width, drawing.height)
    grid = bytearray(whole.width * whole.height)
    for item in drawing.items:
        if item.layer not in layers or (seen := whole.shared_with(item.box)) is None:
            continue
        corner = seen.y * whole.width + seen.x
        starts = range(corner, corner + seen.height * whole.width, whole.width)
        if isinstance(item, Sprite):
            x, y, sprite = item.box.x, item.box.y, item.bitmap
            if seen != item.box:
                sprite = sprite.cropped(seen.x - x, seen.y - y, seen.width, seen.height)
            for row, left, right, run in _runs(sprite, part):
                grid[starts[row] + left : starts[row] + right] = run
        elif isinstance(item, Fill):
            line = bytes([part[item.pixel]]) * seen.width
            for start in starts:
                grid[start : start + seen.width] = line
        elif isinstance(item, Invert):
            table = pixels.inverting(item.ink).translate(part)
            for start in starts:
                grid[start : start + seen.width] = grid[start : start + seen.width].translate(table)
    return grid


@lru_cache(maxsize=128)
def _runs(sprite: Bitmap, part: bytes) -> list[tuple[int, int, int, bytes]]:
    """Returns each stretch of a row that is drawn: its row, start, end and bytes."""
    data, width = sprite.pixels.translate(part), sprite.width
    return [
        (y, run.start(), run.end(), run[0])
        for y in range(sprite.height)
        for run in _RUN.finditer(data[y * width : (y + 1) * width])
    ]
