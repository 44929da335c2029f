"""Turns a page, or a part of one, toward a player who sits round a flat screen."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from kakerlak.kit.stage.motion import Point
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.table import Side, Table


def half_turns(table: Table, seat: int | None) -> int:
    """Returns the quarter turns for what is too wide to lie sideways: 2 across the table, or 0."""
    return 2 if table.view(seat) is Side.TOP else 0


def sideways_turns(table: Table, seat: int | None) -> int:
    """Returns the quarter turns that a picture still needs, on a page that has had `half_turns`."""
    return table.view(seat).quarters - half_turns(table, seat)


def facing(canvas: Canvas, seat: int | None) -> AbstractContextManager[object]:
    """Draws the `with` block upside down if the seat is at the far edge of a flat screen."""
    return canvas.turned(half_turns(canvas.table, seat), canvas.width // 2, canvas.height // 2)


@contextmanager
def turned_to(
    canvas: Canvas, seat: int | None, point: Point, *, sideways: bool = True
) -> Iterator[None]:
    """Draws the `with` block turned toward a seat, with its origin at `point`.

    What is too wide to lie `sideways` turns only for a seat across the table.
    """
    quarters = canvas.table.view(seat).quarters if sideways else half_turns(canvas.table, seat)
    with canvas.turned(quarters, *point), canvas.moved(*point):
        yield
