"""The stage's sprites, and the places of the garden on it."""

from functools import cache

from kakerlak.games.garden.rules import BLANK, Cell
from kakerlak.games.garden.tales import TALES
from kakerlak.kit.stage import motion
from kakerlak.kit.stage.art import icon
from kakerlak.kit.stage.motion import Point
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.sprites import Sheet

ART = Sheet("kakerlak.games.garden", "assets/stage.txt")
EMBLEMS = Sheet("kakerlak.games.garden", "assets/stage-emblems.txt")

CELL = CELL_WIDTH, CELL_HEIGHT = 36, 31
MIDDLE: Point = (143, 95)
"""The middle of the garden."""
CARD: Point = (281, 86)
"""The middle of the card beside the garden, which shows what is asked."""
PILLOW: Point = (291, 121)
"""The middle of the skip sign."""
PLAIN, LIT = "c8", "4v"
"""The colour and shade of a half's paper: as usual, and pointed out."""


def middle(cell: Cell) -> Point:
    return 53 + CELL_WIDTH * cell[0], 48 + CELL_HEIGHT * cell[1]


@cache
def backdrop(name: str) -> Bitmap:
    """Returns a picture that fills the stage. Each has its own file, as one is quick to read."""
    return Sheet("kakerlak.games.garden", f"assets/backdrops/{name}.txt")[name]


def emblem(page: int, size: int) -> Bitmap:
    return EMBLEMS[f"{TALES[page].emblem}-{size}"]


def draw_half(
    canvas: Canvas,
    page: int,
    size: int,
    point: Point = (0, 0),
    *,
    right: bool = False,
    age: float = 1.0,
    paper: str = PLAIN,
) -> None:
    """Draws torn paper with an emblem of 24, 40 or 64 pixels, or for BLANK a question mark.

    It pops up in the first moments of its `age`. The two stay separate sprites, since joining
    them takes several frames on a Pi.
    """
    if age <= 0:
        return
    if page == BLANK:
        picture = icon("question", 32)
    else:
        picture = emblem(page, size).mirrored() if right else emblem(page, size)
    sheet = ART[f"paper-{'right' if right else 'left'}-{size}"].recoloured(PLAIN, paper)
    x, y = point
    canvas.draw_centred(motion.popped(sheet, age), x, y)
    canvas.draw_centred(motion.popped(picture, age), x + (1 if right else -1), y)
