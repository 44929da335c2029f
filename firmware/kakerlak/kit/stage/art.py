"""The stage's shared sprites: vegetables, buttons, icons, flags and large numbers."""

from collections.abc import Iterator
from functools import lru_cache

from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.sprites import Sheet

INK = "0"
"""The colour of every outline, and of text on a pale ground."""
FADED = "wcy8lzp4at76o1g3vjrmhbf2d9e5iun", "s" * 8 + "q" * 12 + "x" * 11
"""The swap of colours that makes a sprite grey, as in `sprite.recoloured(*FADED)`."""

VEGETABLES = Sheet("kakerlak.kit.stage", "assets/vegetables.txt")
BUTTONS = Sheet("kakerlak.kit.stage", "assets/buttons.txt")
ICONS = Sheet("kakerlak.kit.stage", "assets/icons.txt")
DIGITS = Sheet("kakerlak.kit.stage", "assets/digits.txt")


def vegetable(button: Button, size: int) -> Bitmap:
    """Returns a button's emblem, 64, 48, 32, 24, 16 or 12 pixels square."""
    return VEGETABLES[f"{button}-{size}"]


def growing(button: Button, size: int, seconds: float) -> Bitmap:
    """Returns a vegetable that came `seconds` ago. It starts whole, at 32 pixels, and grows."""
    return vegetable(button, min(size, 32 if seconds < 0.03 else 48 if seconds < 0.06 else 64))


def button(which: Button, size: int = 32, *, down: bool = False) -> Bitmap:
    """Returns a round button, 44, 32 or 20 pixels wide and 49, 36 or 22 tall."""
    return BUTTONS[f"{which}-{size}-down" if down else f"{which}-{size}"]


def icon(name: str, size: int = 32) -> Bitmap:
    """Returns an icon, 32 or 16 pixels square. A few have other sizes too."""
    return ICONS[f"{name}-{size}"]


def crossing(size: int) -> Bitmap:
    """Returns the cross with a white rim, which keeps it visible on top of a tomato."""
    return icon("cross", size).outlined("w")


def flag(language: str) -> Bitmap:
    """Returns a language's flag, 50 × 36."""
    return ICONS[f"flag-{language}"]


def stand(canvas: Canvas, sprite: Bitmap, x: int, y: int) -> None:
    """Draws a sprite with the middle of its bottom edge at (x, y)."""
    canvas.draw(sprite, x - sprite.width // 2, y - sprite.height)


@lru_cache(maxsize=64)
def number(value: int | str, size: int = 40) -> Bitmap:
    """Returns digits, "+" and "-" in gold, 40 or 20 pixels tall.

    A fifth more rows follow, for the bar that tells a 6 from a 9 across the table.
    """
    return in_a_row(*(DIGITS[f"{digit}-{size}"] for digit in str(value)))


@lru_cache(maxsize=8)
def in_a_row(*sprites: Bitmap) -> Bitmap:
    """Returns sprites of one height as a single sprite, which is quicker to draw."""
    rows = zip(*(sprite.letters() for sprite in sprites), strict=True)
    return Bitmap.from_rows(map("".join, rows))


@lru_cache(maxsize=64)
def from_oled(picture: Bitmap, *, double: bool = False) -> Bitmap:
    """Returns an OLED picture fit for the stage: its black is clear, and it has an outline.

    At `double` size its diagonals are smoothed, so that its pixels are no larger than the rest.
    """
    rows = [row.replace(".", "~") for row in picture.letters()]
    return Bitmap.from_rows(_doubled(rows) if double else rows).outlined(INK)


def _doubled(rows: list[str]) -> Iterator[str]:
    """Yields the rows at twice the size. A corner takes the colour that closes it in."""
    framed = [row[0] + row + row[-1] for row in (rows[0], *rows, rows[-1])]
    for above, row, below in zip(framed, framed[1:], framed[2:], strict=False):
        for near in (above, below):
            yield "".join(
                side if side == near[x] and on_edge else row[x]
                for x in range(1, len(row) - 1)
                for on_edge in [above[x] != below[x] and row[x - 1] != row[x + 1]]
                for side in (row[x - 1], row[x + 1])
            )
