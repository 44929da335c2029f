"""The displays' pictures as Pillow images."""

import math
import sys
from functools import cache
from pathlib import Path

from PIL import Image

from kakerlak.drivers.tv.renderer import render
from kakerlak.ui import pixels
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.drawing import STAGE_HEIGHT, STAGE_WIDTH, Drawing
from kakerlak.ui.palette import RGB
from kakerlak.ui.picture import colours_at
from kakerlak_sim.board.screen import Screen
from kakerlak_sim.errors import SimError, cannot_write, quoted

Colour = tuple[int, int, int]

GLASS: Colour = (6, 9, 14)
PHOSPHOR: Colour = (214, 240, 255)
STAGE_COLOURS = list(dict.fromkeys(c for level in range(1, 6) for c in colours_at(level)))[:256]
"""Every colour that a television may be given, at any brightness."""

# An OLED at its lowest contrast is dim, not dark.
_DIMMEST = 0.45
_GAMMA = 2.2
_LIT = pixels.table(lambda pixel: pixel & pixels.LIT)
_PALETTE = [part for colour in RGB for part in colour]


def to_image(picture: Bitmap) -> Image.Image:
    """Returns a picture one bit deep, with its lit pixels white."""
    lit = picture.pixels.translate(_LIT)
    return Image.frombytes("1", (picture.width, picture.height), lit, "raw", "1;8")


def require_plugged(screen: Screen) -> None:
    if not screen.plugged:
        raise SimError("no screen is plugged in; write plug screen first, and wait 2000")


def screenshot(screen: Screen) -> Image.Image:
    """Returns the television's picture, decoded from the bytes that its driver wrote."""
    require_plugged(screen)
    return Image.frombytes("RGB", (screen.mode.width, screen.mode.height), screen.rgb())


def screen_inks(screen: Screen) -> bytes:
    """Returns the stage on the television, each pixel as the nearest of `STAGE_COLOURS`.

    It is black if the driver does not have the screen.
    """
    if not (screen.plugged and screen.console_hidden):
        return bytes(STAGE_WIDTH * STAGE_HEIGHT)
    mode = screen.mode
    scale = min(mode.width // STAGE_WIDTH, mode.height // STAGE_HEIGHT)
    width, height = STAGE_WIDTH * scale, STAGE_HEIGHT * scale
    left, top = (mode.width - width) // 2, (mode.height - height) // 2
    lines = screen.rgb(range(top, top + height, scale))
    image = Image.frombytes("RGB", (mode.width, STAGE_HEIGHT), lines)
    part = left, 0, left + width, STAGE_HEIGHT
    stage = image.resize((STAGE_WIDTH, STAGE_HEIGHT), Image.Resampling.NEAREST, part)
    # Pillow's own mapping to a palette is too coarse to tell close colours apart.
    return bytes(map(_nearest, memoryview(stage.tobytes("raw", "RGBX")).cast("I")))


@cache
def _nearest(pixel: int) -> int:
    wanted = tuple(pixel.to_bytes(4, sys.byteorder)[:3])
    return STAGE_COLOURS.index(min(STAGE_COLOURS, key=lambda other: math.dist(other, wanted)))


def save_png(image: Image.Image, path: Path) -> None:
    try:
        image.save(path, "PNG")
    except (OSError, ValueError) as error:
        raise SimError(cannot_write(quoted(str(path)), error)) from None


def glow(brightness: float) -> float:
    """Returns how far a lit pixel's colour is from GLASS toward PHOSPHOR."""
    return _DIMMEST + (1 - _DIMMEST) * math.pow(brightness, 1 / _GAMMA)


def blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def to_colour_image(picture: Bitmap) -> Image.Image:
    """Returns a sprite in the stage's colours."""
    size = picture.width, picture.height
    return _coloured(Image.frombytes("L", size, picture.pixels.translate(pixels.TO_INK)))


def to_rgba(sprite: Bitmap, scale: int = 1) -> Image.Image:
    """Returns a sprite in the stage's colours and enlarged, with its clear pixels transparent."""
    image = to_colour_image(sprite)
    image.putalpha(Image.frombytes("L", image.size, sprite.pixels.translate(pixels.TO_SOLID)))
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)


def stage_image(stage: Drawing) -> Image.Image:
    """Returns the stage as a television's driver renders it."""
    return _coloured(render(stage))


def _coloured(inks: Image.Image) -> Image.Image:
    inks.putpalette(_PALETTE)
    return inks.convert("RGB")
