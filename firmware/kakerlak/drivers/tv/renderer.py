"""Renders the stage with Pillow, as an image with one ink for each pixel."""

from functools import lru_cache
from itertools import takewhile, zip_longest
from operator import add, eq

from PIL import Image

from kakerlak.ui import pixels
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.drawing import Box, Drawing, Fill, Sprite


def render(stage: Drawing, part: Box | None = None) -> Image.Image:
    """Renders the whole stage, or only this part of it."""
    left, top, wide, tall = part or (0, 0, stage.width, stage.height)
    image = Image.new("L", (wide, tall))
    for item in stage.items:
        x, y, width, height = item.box
        x, y = x - left, y - top
        if not (-width < x < wide and -height < y < tall):
            continue
        if isinstance(item, Sprite):
            inks, mask = _images(item.bitmap)
            image.paste(inks, (x, y, x + width, y + height), mask)
        elif isinstance(item, Fill):
            image.paste(item.pixel & pixels.INK, (x, y, x + width, y + height))
    return image


def changed_part(before: Drawing, after: Drawing) -> Box | None:
    """Returns a part of the stage outside which the two look alike, or None if they do all over."""
    old, new = before.items, after.items
    # Items are paired from the back up to the first difference, and from the front after it.
    start = len(list(takewhile(bool, map(eq, old, new))))
    pairs = zip_longest(reversed(old[start:]), reversed(new[start:]))
    boxes = [item.box for a, b in pairs if a != b for item in (a, b) if item]
    if not boxes:
        return None
    xs, ys, widths, heights = zip(*boxes, strict=True)
    left, top = min(xs), min(ys)
    right, bottom = max(map(add, xs, widths)), max(map(add, ys, heights))
    return Box(0, 0, after.width, after.height).shared_with(
        Box(left, top, right - left, bottom - top)
    )


@lru_cache(maxsize=256)
def _images(sprite: Bitmap) -> tuple[Image.Image, Image.Image | None]:
    """Returns a sprite's inks, and its mask if any of it is clear."""
    size = sprite.width, sprite.height
    inks = Image.frombytes("L", size, sprite.pixels.translate(pixels.TO_INK))
    if pixels.CLEAR not in sprite.pixels:
        return inks, None
    return inks, Image.frombytes("1", size, sprite.pixels.translate(pixels.TO_SOLID), "raw", "1;8")
