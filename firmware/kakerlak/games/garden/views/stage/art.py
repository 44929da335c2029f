"""The stage's sprites, and the places of the garden on it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from kakerlak.games.garden.rules import BLANK, COLUMNS, ROWS, Cell
from kakerlak.games.garden.tales import TALES
from kakerlak.games.garden.views.state import Point
from kakerlak.kit.stage import motion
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


def draw_half(
    canvas: Canvas,
    page: int,
    size: int,
    point: Point = (0, 0),
    *,
    right: bool = False,
    effect: Callable[[Bitmap], Bitmap] = lambda sprite: sprite,
) -> None:
    """Draws torn paper with an emblem of 24, 40 or 64 pixels, or for BLANK a question mark.

    They stay two sprites, since joining them takes several frames on a Pi.
    """
    if page == BLANK:
        picture = icon("question", 32)
    else:
        picture = emblem(page, size).mirrored() if right else emblem(page, size)
    x, y = point
    canvas.draw_centred(effect(ART[f"paper-{'right' if right else 'left'}-{size}"]), x, y)
    canvas.draw_centred(effect(picture), x + (1 if right else -1), y)


def popping(seconds: float) -> Callable[[Bitmap], Bitmap]:
    """Returns the effect for a half that appeared `seconds` ago."""
    return lambda sprite: motion.popped(sprite, seconds)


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
