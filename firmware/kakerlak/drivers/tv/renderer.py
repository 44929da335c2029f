"""Renders the stage with Pillow, as an image with one ink for each pixel."""

from functools import lru_cache

from PIL import Image

from kakerlak.ui import pixels
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.drawing import Drawing, Fill, Sprite


def render(stage: Drawing) -> Image.Image:
    image = Image.new("L", (stage.width, stage.height))
    for item in stage.items:
        x, y, width, height = item.box
        if isinstance(item, Sprite):
            inks, mask = _images(item.bitmap)
            image.paste(inks, (x, y), mask)
        elif isinstance(item, Fill):
            image.paste(item.pixel & pixels.INK, (x, y, x + width, y + height))
    return image


@lru_cache(maxsize=512)
def _images(sprite: Bitmap) -> tuple[Image.Image, Image.Image | None]:
    """Returns a sprite's inks, and its mask if any of it is clear."""
    size = sprite.width, sprite.height
    inks = Image.frombytes("L", size, sprite.pixels.translate(pixels.TO_INK))
    if pixels.CLEAR not in sprite.pixels:
        return inks, None
    return inks, Image.frombytes("1", size, sprite.pixels.translate(pixels.TO_SOLID), "raw", "1;8")
