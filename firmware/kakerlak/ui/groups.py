"""The changes that a canvas can make to each item of a group."""

from kakerlak.ui import pixels
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.drawing import Box, Fill, Item, Sprite


def turned(item: Item, quarters: int, pivot_x: int, pivot_y: int) -> Item:
    """Turns an item clockwise about a point."""
    x, y, width, height = item.box
    for _ in range(quarters % 4):
        x, y = pivot_x - (y + height - pivot_y), pivot_y + (x - pivot_x)
        width, height = height, width
    box = Box(x, y, width, height)
    if isinstance(item, Sprite):
        return item._replace(box=box, bitmap=item.bitmap.turned(quarters))
    return item._replace(box=box)


def clipped(item: Item, window: Box) -> Item | None:
    """Returns the part of an item that lies in the window, if any does."""
    box = window.shared_with(item.box)
    if box is None:
        return None
    if box == item.box:
        return item
    if isinstance(item, Sprite):
        part = item.bitmap.cropped(box.x - item.box.x, box.y - item.box.y, box.width, box.height)
        lost = _solid_pixels(part) < _solid_pixels(item.bitmap)
        return item._replace(box=box, bitmap=part, clipped=item.clipped or lost)
    return item._replace(box=box)


def loses_pixels(sprite: Sprite, window: Box) -> bool:
    """Returns whether any pixel that is not clear lies outside the window, or was cut off."""
    part = clipped(sprite, window)
    return not isinstance(part, Sprite) or part.clipped


def recoloured(item: Item, old: str, new: str) -> Item:
    if isinstance(item, Sprite):
        return item._replace(bitmap=item.bitmap.recoloured(old, new))
    if isinstance(item, Fill):
        return item._replace(pixel=pixels.swapping(old, new)[item.pixel])
    return item


def _solid_pixels(sprite: Bitmap) -> int:
    return len(sprite.pixels) - sprite.pixels.count(pixels.CLEAR)
