"""The OLED's sprites."""

from kakerlak.games.garden.rules import BLANK
from kakerlak.games.garden.tales import TALES
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.sprites import Sheet

ART = Sheet("kakerlak.games.garden", "assets/art.txt")
EMBLEMS = Sheet("kakerlak.games.garden", "assets/emblems.txt")
PICTURES = Sheet("kakerlak.games.garden", "assets/pictures.txt")


def full_page(page: int) -> Bitmap:
    """Returns the tale's picture, which fills the panel."""
    return PICTURES[TALES[page].key]


def half(page: int, size: int, *, right: bool) -> Bitmap:
    """Returns a half's emblem, 14 or 40 pixels square. A page's halves mirror each other."""
    if page == BLANK:
        return ART["blank"]
    emblem = EMBLEMS[f"{TALES[page].emblem}-{size}"]
    return emblem.mirrored() if right else emblem
