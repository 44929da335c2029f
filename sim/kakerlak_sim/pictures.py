"""The displays' pictures as Pillow images."""

import math
from pathlib import Path

from PIL import Image

from kakerlak.drivers.tv.border import SCREEN_HEIGHT, SCREEN_WIDTH
from kakerlak.ui.bitmap import HEIGHT, Bitmap
from kakerlak.ui.palette import RGB
from kakerlak_sim.board.screen import Screen
from kakerlak_sim.errors import SimError, cannot_write, quoted

Colour = tuple[int, int, int]

GLASS: Colour = (6, 9, 14)
PHOSPHOR: Colour = (214, 240, 255)

# An OLED at its lowest contrast is dim, not dark.
_DIMMEST = 0.45
_GAMMA = 2.2
_PALETTE = [part for colour in RGB for part in colour]


def to_image(picture: Bitmap) -> Image.Image:
    """One bit deep, with lit pixels white."""
    columns = Image.frombytes("1", (HEIGHT, picture.width), picture.column_bytes(), "raw", "1;R")
    return columns.transpose(Image.Transpose.TRANSPOSE).crop((0, 0, picture.width, picture.height))


def screenshot(screen: Screen) -> Image.Image:
    """The big screen's picture, decoded from the bytes that its driver wrote."""
    if not screen.plugged:
        raise SimError("no screen is plugged in; write plug screen first, and wait 2000")
    return Image.frombytes("RGB", (screen.mode.width, screen.mode.height), screen.rgb())


def unscaled(screen: Screen) -> Image.Image:
    """The big screen's picture at 160 by 90, or black if the driver does not have the screen."""
    size = SCREEN_WIDTH, SCREEN_HEIGHT
    if not (screen.plugged and screen.console_hidden):
        return Image.new("RGB", size)
    image = screenshot(screen)
    scale = min(image.width // SCREEN_WIDTH, image.height // SCREEN_HEIGHT)
    width, height = SCREEN_WIDTH * scale, SCREEN_HEIGHT * scale
    left, top = (image.width - width) // 2, (image.height - height) // 2
    return image.resize(size, Image.Resampling.NEAREST, (left, top, left + width, top + height))


def screen_inks(screen: Screen) -> bytes:
    """The same, with each pixel as the nearest of the palette's inks."""
    palette = Image.new("P", (1, 1))
    palette.putpalette(_PALETTE)
    return unscaled(screen).quantize(palette=palette, dither=Image.Dither.NONE).tobytes()


def save_png(image: Image.Image, path: Path) -> None:
    try:
        image.save(path, "PNG")
    except (OSError, ValueError) as error:
        raise SimError(cannot_write(quoted(str(path)), error)) from None


def glow(brightness: float) -> float:
    """How far a lit pixel is from GLASS toward PHOSPHOR."""
    return _DIMMEST + (1 - _DIMMEST) * math.pow(brightness, 1 / _GAMMA)


def blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def to_colour_image(picture: Bitmap) -> Image.Image:
    """In the big screen's colours."""
    return from_inks(picture.inks())


def from_inks(rows: list[bytes]) -> Image.Image:
    image = Image.frombytes("P", (len(rows[0]), len(rows)), b"".join(rows))
    image.putpalette(_PALETTE)
    return image.convert("RGB")
