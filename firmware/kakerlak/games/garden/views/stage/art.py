"""The stage's sprites, and the places of the garden on it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from kakerlak.games.garden.rules import BLANK, COLUMNS, ROWS, Cell
from kakerlak.games.garden.tales import TALES
from kakerlak.games.garden.views.moment import Point
from kakerlak.kit.stage.art import icon
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.sprites import Sheet

ART = Sheet("kakerlak.games.garden", "assets/stage.txt")
EMBLEMS = Sheet("kakerlak.games.garden", "assets/stage-emblems.txt")
PICTURES = Sheet("kakerlak.games.garden", "assets/stage-tales.txt")

CELL_WIDTH, CELL_HEIGHT = 36, 31
LEFT, TOP = 35, 31
MIDDLE: Point = (LEFT + COLUMNS * CELL_WIDTH // 2, TOP + ROWS * CELL_HEIGHT // 2)
"""The middle of the garden."""
CARD: Point = (281, 32)
"""The middle of the card beside the garden, which shows what is asked."""


def middle(cell: Cell) -> Point:
    x, y = cell
    return LEFT + CELL_WIDTH * x + CELL_WIDTH // 2, TOP + CELL_HEIGHT * y + CELL_HEIGHT // 2


def emblem(page: int, size: int) -> Bitmap:
    return EMBLEMS[f"{TALES[page].emblem}-{size}"]


@cache
def half(page: int, size: int, *, right: bool = False) -> Bitmap:
    """Returns torn paper with an emblem of 24, 40 or 64 pixels, or for BLANK a question mark."""
    paper = ART[f"paper-{'right' if right else 'left'}-{size}"]
    if page == BLANK:
        picture = icon("question", 16 if size == 24 else 32)
    else:
        picture = emblem(page, size).mirrored() if right else emblem(page, size)
    canvas = Canvas(paper.width, paper.height)
    canvas.draw(paper, 0, 0)
    canvas.draw_centred(picture, paper.width // 2 + (1 if right else -1), paper.height // 2)
    # A canvas is black wherever nothing was drawn.
    return canvas.picture().cut_out()


@contextmanager
def facing(
    canvas: Canvas, seat: int | None, point: Point, *, sideways: bool = True
) -> Iterator[None]:
    """Draws the `with` block turned toward a seat, with its origin at `point`.

    What is too wide to lie `sideways` turns only for a seat across the table.
    """
    quarters = canvas.table.view(seat).quarters
    with canvas.turned(quarters if sideways or quarters == 2 else 0, *point), canvas.moved(*point):
        yield
