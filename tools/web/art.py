"""Turns the firmware's own sprites into the page's pictures."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter

from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.characters import FACES
from kakerlak.ui.palette import COLOURS, rgb
from kakerlak.ui.sprites import emblem

ICON_SIZES = (192, 512)

_OUTLINE = (43, 27, 61)
_SHADOW = (196, 174, 140)
_CLOTH = (23, 160, 165)


def write_art(folder: Path) -> None:
    folder.mkdir()
    for button in Button:
        _sticker(emblem(button, 48), 6).save(folder / f"{button}.png", optimize=True)
    for name in FACES.names():
        _sticker(FACES[name], 12).save(folder / f"{name}.png", optimize=True)
    _nobody().save(folder / "nobody.png", optimize=True)
    for size in ICON_SIZES:
        _icon().resize((size, size), Image.Resampling.LANCZOS).save(folder / f"icon-{size}.png")


def _sticker(sprite: Bitmap, scale: int) -> Image.Image:
    """The sprite with a dark outline, large enough that a browser only ever shrinks it."""
    size = sprite.width + 2, sprite.height + 2
    drawn = Image.new("RGBA", size)
    for y, row in enumerate(sprite.letters(), 1):
        for x, letter in enumerate(row, 1):
            if letter == "#" or letter.lower() in COLOURS:
                drawn.putpixel((x, y), rgb(letter))
    sticker = Image.new("RGBA", size, _OUTLINE)
    sticker.putalpha(drawn.getchannel("A").filter(ImageFilter.MaxFilter(3)))
    sticker.alpha_composite(drawn)
    return sticker.resize((size[0] * scale, size[1] * scale), Image.Resampling.NEAREST)


def _nobody() -> Image.Image:
    """A pale shadow of a person, for a seat that is free."""
    picture = Image.new("RGBA", (216, 216))
    draw = ImageDraw.Draw(picture)
    draw.ellipse((66, 28, 150, 112), _SHADOW)
    draw.rounded_rectangle((40, 122, 176, 190), 34, _SHADOW)
    return picture


def _icon() -> Image.Image:
    """A cockroach on a button, inside the circle that a launcher's mask is sure to leave."""
    icon = Image.new("RGBA", (1024, 1024), _CLOTH)
    draw = ImageDraw.Draw(icon)
    draw.ellipse((122, 142, 902, 922), (178, 108, 10))
    draw.ellipse((122, 106, 902, 886), (250, 184, 32))
    draw.ellipse((172, 156, 852, 836), (255, 243, 208))
    icon.alpha_composite(_sticker(emblem(Button.COCKROACH, 48), 10), (262, 246))
    return icon.convert("RGB")
