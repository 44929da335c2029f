"""The byte that holds one pixel of a sprite, and tables for `bytes.translate` that change it.

Its low six bits are the ink, which is the colour's number in the palette. The high two are for the
OLED.
"""

from collections.abc import Callable
from functools import cache

from kakerlak.ui.palette import COLOURS, INKS, ON_WHITE, PLAIN_DARK, PLAIN_LIT

INK = 0x3F
LIT = 0x40
CUT_OUT = 0x80
"""The OLED shows what lies beneath this pixel."""
CLEAR = CUT_OUT | PLAIN_DARK
"""Every display shows what lies beneath this pixel."""

BY_LETTER = {
    "#": PLAIN_LIT | LIT,
    ".": PLAIN_DARK,
    "~": CLEAR,
    **{letter.upper(): INKS[letter] | LIT for letter in COLOURS},
    **{letter: INKS[letter] for letter in COLOURS},
}
"""The pixel for each character of a sprite sheet."""

_LETTERS = dict(enumerate(COLOURS, 2))


def table(change: Callable[[int], int]) -> bytes:
    return bytes(map(change, range(256)))


def _on_oled(pixel: int) -> str:
    return "#" if pixel & LIT else "~" if pixel & CUT_OUT else "."


def _letter(pixel: int) -> str:
    letter = _LETTERS.get(pixel & INK, _on_oled(pixel))
    return letter.upper() if pixel & LIT else letter


TO_INK = table(lambda pixel: pixel & INK)
TO_LETTER = table(lambda pixel: ord(_letter(pixel)))
TO_OLED_LETTER = table(lambda pixel: ord(_on_oled(pixel)))
TO_CUT_OUT = table(lambda pixel: pixel if pixel & LIT else pixel | CUT_OUT)
TO_SOLID = table(lambda pixel: 0 if pixel == CLEAR else 0xFF)


@cache
def tinting(colour: str) -> bytes:
    """Gives every lit pixel this colour."""
    ink = INKS[colour]
    return table(lambda pixel: ink | LIT if pixel & LIT else pixel)


@cache
def flooding(colour: str) -> bytes:
    """Gives every pixel that is not clear this colour."""
    ink = INKS[colour]
    return table(lambda pixel: pixel if pixel == CLEAR else pixel & ~INK | ink)


@cache
def darkening(colour: str | None) -> bytes:
    """Makes every lit pixel dark, in this colour."""
    ink = INKS[colour]
    return table(lambda pixel: ink if pixel & LIT else pixel)


@cache
def swapping(old: str, new: str) -> bytes:
    """Changes each colour of `old` to the one at its place in `new`."""
    swaps = {INKS[one]: INKS[other] for one, other in zip(old, new, strict=True)}
    return table(lambda pixel: pixel & ~INK | swaps.get(pixel & INK, pixel & INK))


@cache
def inverting(ink: int = PLAIN_LIT) -> bytes:
    """Swaps lit and dark. Plain dark takes `ink`, and pale colours darken to show on white."""
    swaps = {PLAIN_DARK: ink, PLAIN_LIT: PLAIN_DARK}
    swaps |= {INKS[pale]: INKS[darker] for pale, darker in ON_WHITE.items()}
    return table(
        lambda pixel: (
            pixel if pixel & CUT_OUT else ~pixel & LIT | swaps.get(pixel & INK, pixel & INK)
        )
    )
