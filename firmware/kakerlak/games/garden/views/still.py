"""Repeats the parts of a picture that have not changed, which is quicker than drawing them."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from kakerlak.ui.canvas import Canvas
from kakerlak.ui.drawing import Drawing
from kakerlak.ui.table import Table


def draw_still(canvas: Canvas, draw: Callable[..., None], *facts: Hashable) -> None:
    """Calls `draw(canvas, *facts)`, or repeats what that drew. It may use only the facts."""
    canvas.include(_drawn(canvas.width, canvas.height, canvas.table, draw, facts))


@lru_cache(maxsize=32)
def _drawn(
    width: int, height: int, table: Table, draw: Callable[..., None], facts: tuple[Hashable, ...]
) -> Drawing:
    canvas = Canvas(width, height, table)
    draw(canvas, *facts)
    return canvas.drawing()
