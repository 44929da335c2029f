"""Turns a whole page of the stage toward a player."""

from contextlib import AbstractContextManager

from kakerlak.ui.canvas import Canvas
from kakerlak.ui.table import Side


def facing(canvas: Canvas, seat: int | None) -> AbstractContextManager[object]:
    """Draws the `with` block upside down if the seat is at the far edge of a flat screen.

    A page is too wide to be turned toward the ends of the table.
    """
    across = canvas.table.view(seat) is Side.TOP
    return canvas.turned(2 * across, canvas.width // 2, canvas.height // 2)
