"""Turns pictures into messages for the page's renderer, `web/src/stage.js`."""

import json
from base64 import b64encode
from itertools import count

from kakerlak.ui import pixels
from kakerlak.ui.bitmap import HEIGHT, WIDTH, Bitmap
from kakerlak.ui.drawing import Box, Drawing, Fill, Sprite, Touchable
from kakerlak.ui.enlarged import stage_of
from kakerlak.ui.game import Json
from kakerlak.ui.palette import PLAIN_LIT, RGB, Rgb
from kakerlak.ui.picture import Picture

MOST_SPRITES = 600
MOST_PIXELS = 3_000_000
"""Beyond either, the page is told to forget the sprites that were drawn longest ago."""

_CLEAR = 255
_TO_INK = pixels.table(lambda pixel: _CLEAR if pixel == pixels.CLEAR else pixel & pixels.INK)
_OLED_COLOUR = (214, 238, 255)


class StageFeed:
    """The messages for one renderer. Each sprite is sent once, and after that only its number."""

    def __init__(self) -> None:
        self._numbers = count()
        self._sprites: dict[Bitmap, int] = {}
        self._sent: tuple[Picture, bool] | None = None

    def message(self, picture: Picture, *, oled: bool = False) -> str | None:
        """Returns the message as JSON, or None if nothing has changed since the last.

        With `oled`, the page shows the OLED in place of the stage.
        """
        before, self._sent = self._sent, (picture, oled)
        if before == self._sent:
            return None
        drawing = _oled_drawing(picture) if oled else stage_of(picture)
        message: Json = {"size": [drawing.width, drawing.height]}
        if before is None or before[1] != oled:
            # The renderer keeps sprites in their colours, so it needs them all again.
            message["colours"] = _colours(oled=oled)
            self._sprites.clear()
        return json.dumps(message | self._encode(drawing), separators=(",", ":"))

    def _encode(self, drawing: Drawing) -> Json:
        new: list[tuple[int, int, int, str]] = []
        items: list[tuple[int, ...]] = []
        touchable: list[Box] = []
        for item in drawing.items:
            if isinstance(item, Sprite):
                items.append((self._number(item.bitmap, new), item.box.x, item.box.y))
            elif isinstance(item, Fill):
                items.append((item.pixel & pixels.INK, *item.box))
            elif isinstance(item, Touchable):
                touchable.append(item.box)
        forget = self._forget_oldest() if new else []
        return {"sprites": new, "items": items, "touchable": touchable, "forget": forget}

    def _forget_oldest(self) -> list[int]:
        forgotten, kept = [], sum(len(sprite.pixels) for sprite in self._sprites)
        while len(self._sprites) > MOST_SPRITES or kept > MOST_PIXELS:
            oldest = next(iter(self._sprites))
            forgotten.append(self._sprites.pop(oldest))
            kept -= len(oldest.pixels)
        return forgotten

    def _number(self, sprite: Bitmap, new: list[tuple[int, int, int, str]]) -> int:
        """Returns the sprite's number, and adds it to `new` if the renderer lacks it."""
        number = self._sprites.pop(sprite, None)
        if number is None:
            number = next(self._numbers)
            inks = b64encode(sprite.pixels.translate(_TO_INK)).decode()
            new.append((number, sprite.width, sprite.height, inks))
        self._sprites[sprite] = number
        return number


def _colours(*, oled: bool) -> list[Rgb]:
    colours = list(RGB)
    if oled:
        colours[PLAIN_LIT] = _OLED_COLOUR
    return colours


def _oled_drawing(picture: Picture) -> Drawing:
    sprite = Sprite(Box(0, 0, WIDTH, HEIGHT), Bitmap.from_bits(picture.bits()))
    return Drawing(WIDTH, HEIGHT, (sprite,))
