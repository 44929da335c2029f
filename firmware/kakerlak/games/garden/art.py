"""The sprites, and the tale on each page."""

from functools import cache, lru_cache
from typing import NamedTuple

from kakerlak.games.garden.rules import BLANK
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.sprites import Sheet
from kakerlak.ui.translation import N_

ART = Sheet("kakerlak.games.garden", "art.txt")
EMBLEMS = Sheet("kakerlak.games.garden", "tales.txt")
PICTURES = Sheet("kakerlak.games.garden", "pictures.txt")

FIGURES = ("gnome", "rabbit", "bear", "child")


class Tale(NamedTuple):
    """A tale's title, and the name of its sprites."""

    emblem: str
    title: str


TALES = {
    1: Tale("basket", N_("Little Red Riding Hood")),
    2: Tale("slipper", N_("Cinderella")),
    3: Tale("house", N_("Hansel and Gretel")),
    4: Tale("tower", N_("Rapunzel")),
    5: Tale("apple", N_("Snow White")),
    6: Tale("frog", N_("The Frog King")),
    7: Tale("rose", N_("Sleeping Beauty")),
    8: Tale("cat", N_("Puss in Boots")),
    9: Tale("fish", N_("The Fisherman and His Wife")),
    10: Tale("star", N_("The Star Money")),
    11: Tale("scissors", N_("The Brave Little Tailor")),
    12: Tale("goose", N_("The Golden Goose")),
}
"""By page number, which saves and events hold."""


def picture(page: int) -> Bitmap:
    return EMBLEMS[f"{TALES[page].emblem}-40"]


def full_page(page: int) -> Bitmap:
    """The tale's picture, which fills the panel."""
    return PICTURES[TALES[page].emblem]


@cache
def half(page: int, size: int, *, right: bool) -> Bitmap:
    """A half's emblem, 14 or 40 pixels square. A page's two halves mirror each other."""
    if page == BLANK:
        return ART["blank"]
    emblem = EMBLEMS[f"{TALES[page].emblem}-{size}"]
    return emblem.mirrored() if right else emblem


@lru_cache(maxsize=64)
def grounded(sprite: Bitmap, colour: str = "k") -> Bitmap:
    """The sprite with its plain dark pixels in this colour, so that no backdrop shows through."""
    return Bitmap.from_rows(row.replace(".", colour) for row in sprite.letters())


def figure(look: int, size: int) -> Bitmap:
    """A pawn, 12 or 5 pixels square, for other programs. The garden draws characters' faces."""
    return ART[f"{FIGURES[look]}-{size}"]
