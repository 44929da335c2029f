"""Turns pictures into messages for the page's renderer, `web/src/stage.js`."""

import json
from base64 import b64encode
from itertools import count

from kakerlak.ui import pixels
from kakerlak.ui.bitmap import HEIGHT, WIDTH, Bitmap
from kakerlak.ui.drawing import Box, Drawing, Fill, Sprite, Touchable
from kakerlak.ui.enlarged import stage_of
from kakerlak.ui.game import Json
from kakerlak.ui.palette import PLAIN_LIT, Rgb
from kakerlak.ui.picture import USUAL_BRIGHTNESS, Picture, colours_at

MOST_SPRITES = 600
MOST_PIXELS = 3_000_000
"""Beyond either, the page is told to forget the sprites that were drawn longest ago."""

_CLEAR = 255
_TO_INK = pixels.table(lambda pixel: _CLEAR if pixel == pixels.CLEAR else pixel & pixels.INK)
_OLED_COLOUR = (214, 238, 255)


class StageFeed:
    """The messages for one renderer. Each sprite is sent once, and after that only its number.

    `brightness` is the console's setting. While `lit` is false the picture is black.
    """

    def __init__(self) -> None:
        self.brightness = USUAL_BRIGHTNESS
        self.lit = True
        self._picture: Picture | None = None
        self._oled = False
        self._numbers = count()
        self.resend()

    def resend(self) -> None:
        """Starts afresh, for a new renderer."""
        self._sprites: dict[Bitmap, int] = {}
        self._sent: tuple[Picture, bool, int, bool] | None = None
        self._colours: list[Rgb] = []

    def show(self, picture: Picture, *, oled: bool = False) -> None:
        """Takes the newest picture. With `oled`, the page shows the OLED in place of the stage."""
        self._picture, self._oled = picture, oled

    def take(self) -> str | None:
        """Returns the next message as JSON, or None if nothing has changed since the last."""
        if self._picture is None:
            return None
        wanted = (self._picture, self._oled, self.brightness, self.lit)
        if wanted == self._sent:
            return None
        self._sent = wanted
        drawing = _oled_drawing(self._picture) if self._oled else stage_of(self._picture)
        message: Json = {"size": [drawing.width, drawing.height]}
        if (colours := self._wanted_colours()) != self._colours:
            # The renderer keeps sprites in their colours, so it needs them all again.
            self._colours = message["colours"] = colours
            self._sprites.clear()
        message |= self._encode(drawing if self.lit else drawing._replace(items=()))
        return json.dumps(message, separators=(",", ":"))

    def _wanted_colours(self) -> list[Rgb]:
        colours = colours_at(self.brightness)
        if self._oled:
            red, green, blue = (part * colours[PLAIN_LIT][0] // 255 for part in _OLED_COLOUR)
            colours[PLAIN_LIT] = red, green, blue
        return colours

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


def _oled_drawing(picture: Picture) -> Drawing:
    sprite = Sprite(Box(0, 0, WIDTH, HEIGHT), Bitmap.from_bits(picture.bits()))
    return Drawing(WIDTH, HEIGHT, (sprite,))
