"""Where the seats are, as seen on the panel."""

from dataclasses import dataclass
from enum import StrEnum

from kakerlak.ui.buttons import DOWN, LEFT, RIGHT, UP, Button


class Side(StrEnum):
    """An edge of the display. They are listed clockwise, as play goes."""

    BOTTOM = "bottom"
    LEFT = "left"
    TOP = "top"
    RIGHT = "right"

    @property
    def quarters(self) -> int:
        """The clockwise turns that make a picture upright for someone on this side."""
        return _CLOCKWISE.index(self)


_CLOCKWISE = tuple(Side)
_B, _L, _T, _R = _CLOCKWISE
_DEFAULT_SIDES = {
    1: (_B,),
    2: (_B, _T),
    3: (_B, _L, _T),
    4: (_B, _L, _T, _R),
    5: (_B, _B, _L, _T, _R),
    6: (_B, _B, _L, _T, _T, _R),
}
_DIAMOND = (UP, RIGHT, DOWN, LEFT)
_STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))


def default_sides(seats: int) -> tuple[Side, ...]:
    return _DEFAULT_SIDES[seats]


@dataclass(frozen=True)
class Table:
    """The side at which each seat is. With `flip` off, everybody reads from the bottom."""

    sides: tuple[Side, ...] = _DEFAULT_SIDES[6]
    flip: bool = True

    @property
    def seats(self) -> range:
        return range(1, len(self.sides) + 1)

    def side(self, seat: int) -> Side:
        return self.sides[seat - 1]

    def view(self, seat: int | None) -> Side:
        """Returns the side from which this seat looks at the panel."""
        return self.side(seat) if self.flip and seat is not None else Side.BOTTOM

    def place(self, seat: int) -> tuple[int, int]:
        """Returns the seat's place along its side, clockwise from 0, and how many share it."""
        neighbours = [other for other in self.seats if self.side(other) is self.side(seat)]
        return neighbours.index(seat), len(neighbours)

    def direction(self, seat: int, button: Button) -> tuple[int, int]:
        """Returns the step on the display that a vegetable button means to this seat."""
        return _STEPS[(_DIAMOND.index(button) + self.view(seat).quarters) % 4]
