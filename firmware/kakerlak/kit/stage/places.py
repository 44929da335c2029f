"""Where the players stand: in a row for a sofa, or each at their own edge of a flat screen."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from kakerlak.kit.stage import animals
from kakerlak.kit.stage.motion import Point
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.drawing import SAFE, STAGE_HEIGHT, STAGE_WIDTH
from kakerlak.ui.table import Side, Table

_WIDEST = 64
"""The most room that one player takes along an edge."""
_MIDDLES = {
    Side.BOTTOM: (STAGE_WIDTH // 2, SAFE.y + SAFE.height),
    Side.LEFT: (SAFE.x, STAGE_HEIGHT // 2),
    Side.TOP: (STAGE_WIDTH // 2, SAFE.y),
    Side.RIGHT: (SAFE.x + SAFE.width, STAGE_HEIGHT // 2),
}
_ENDS = frozenset({Side.LEFT, Side.RIGHT})


class Place(NamedTuple):
    """Where a player's feet are, the side that they look from, and their room along it."""

    x: int
    y: int
    side: Side = Side.BOTTOM
    room: int = _WIDEST

    @property
    def small(self) -> bool:
        """Whether the edge is so crowded that only a small figure fits."""
        return self.room < animals.WIDTH

    def point(self, right: int = 0, up: int = 0) -> Point:
        """Returns the point of the stage that the player sees `right` of and `up` from the feet."""
        dx, dy = right, -up
        for _ in range(self.side.quarters):
            dx, dy = -dy, dx
        return self.x + dx, self.y + dy

    def seen(self, canvas: Canvas) -> AbstractContextManager[None]:
        """Draws the `with` block turned to the player, with its origin at their feet."""
        return canvas.moved(self.x, self.y) if self.side is Side.BOTTOM else self._turned(canvas)

    @contextmanager
    def _turned(self, canvas: Canvas) -> Iterator[None]:
        with canvas.turned(self.side.quarters, self.x, self.y), canvas.moved(self.x, self.y):
            yield


def places(table: Table, seats: Iterable[int], *, aside: bool = False) -> dict[int, Place]:
    """Returns a place for each seat, by `canvas.table`.

    With `aside`, those at a long edge stand at its ends and leave the middle of the stage free.
    """
    return dict(_places(table, tuple(sorted(seats)), aside))


def row(seats: Iterable[int], y: int = SAFE.y + SAFE.height) -> dict[int, Place]:
    """Returns places from left to right in the order given, whatever the table is like."""
    seats = tuple(seats)
    room = min(_WIDEST, SAFE.width // max(len(seats), 1))
    middle = STAGE_WIDTH // 2
    offsets = zip(seats, _offsets(len(seats), room), strict=True)
    return {seat: Place(middle + offset, y, room=room) for seat, offset in offsets}


@lru_cache(maxsize=32)
def grid(count: int, apart: int, *, across: int, down: int | None = None) -> list[Point]:
    """Returns the middles of things in even rows of at most `across`, centred on the origin."""
    rows = ceil(count / across)
    across = ceil(count / rows)
    return [
        (x, y)
        for row, y in enumerate(_offsets(rows, down or apart))
        for x in _offsets(min(across, count - row * across), apart)
    ]


@lru_cache(maxsize=8)
def is_sofa(table: Table) -> bool:
    """Returns whether everybody looks from the bottom edge."""
    return all(table.view(seat) is Side.BOTTOM for seat in table.seats)


@lru_cache(maxsize=32)
def _places(table: Table, seats: tuple[int, ...], aside: bool) -> dict[int, Place]:
    found = {}
    ends_taken = any(table.view(seat) in _ENDS for seat in seats)
    long_edge = SAFE.width - 2 * animals.HEIGHT if ends_taken else SAFE.width
    for side in {table.view(seat) for seat in seats}:
        here = [seat for seat in seats if table.view(seat) is side]
        if not is_sofa(table):
            # Seats count clockwise round a table, which is from right to left along each edge.
            here.reverse()
        length = SAFE.height if side in _ENDS else long_edge
        parted = aside and side not in _ENDS
        room = min(animals.WIDTH + 4 if parted else _WIDEST, length // len(here))
        gap = length - room * len(here) if parted else 0
        middle = Place(*_MIDDLES[side], side)
        for index, offset in enumerate(_offsets(len(here), room)):
            push = -gap // 2 if 2 * index < len(here) else gap // 2
            found[here[index]] = Place(*middle.point(offset + push), side, room)
    return {seat: found[seat] for seat in seats}


def _offsets(count: int, room: int) -> list[int]:
    return [(2 * index + 1 - count) * room // 2 for index in range(count)]
