"""The garden's events. Outside programs rely on these fields."""

from collections.abc import Sequence
from dataclasses import dataclass

from kakerlak.games.garden import rules
from kakerlak.games.garden.controls.offers import Offer, Plan, Task
from kakerlak.games.garden.rules import COLUMNS, ROWS, Cause, Cell, Phase, Position, Slide
from kakerlak.ui.events import Event
from kakerlak.ui.game import Json


@dataclass(frozen=True)
class BoardChanged(Event):
    """The garden after a change. Grids are [y][x], and `figures` go by seat."""

    kind = "board"
    cause: str
    turn: int
    seat: int
    tiles: list[str]
    halves: list[list[int]]
    figures: list[list[int] | None]
    king: int
    path: int
    pages: int


@dataclass(frozen=True)
class MoveDue(Event):
    """A move is awaited. `seat` is None while everyone studies."""

    kind = "turn"
    turn: int
    seat: int | None
    task: str


@dataclass(frozen=True)
class GardenOver(Event):
    """The game has ended."""

    kind = "over"
    escaped: bool
    pages: int


@dataclass(frozen=True)
class OfferMade(Event):
    """The guided mode awaits one of `choices`, which go by button.

    `wanted` is the page that one of the slides finds, if any does.
    """

    kind = "offer"
    seat: int
    task: str
    choices: dict[str, Json]
    wanted: int | None = None


def offer_made(offer: Offer, position: Position, seat: int) -> OfferMade:
    choices: dict[str, Json] = {}
    for button, move in offer.choices.items():
        told = choices[button.value] = {}
        if button in offer.marks and isinstance(move, Slide):
            told["open"] = [list(cell) for cell in sorted(rules.gaps_after(position, move))]
            told["mark"] = list(offer.marks[button])
        if offer.task is not Task.SLIDE:
            told["plan"] = move.value if isinstance(move, Plan) else "push"
    return OfferMade(seat, offer.task.value, choices, offer.wanted or None)


def board_changed(cause: Cause, position: Position, seats: Sequence[int]) -> BoardChanged:
    """Returns the event for a change. `seats` are in the order of play."""
    cells = dict(zip(seats, position.figures, strict=True))
    return BoardChanged(
        cause=cause.value,
        turn=position.turn,
        seat=seats[position.player],
        tiles=["".join(_tile(position, (x, y)) for x in range(COLUMNS)) for y in range(ROWS)],
        halves=position.grid,
        figures=[list(cell) if (cell := cells[seat]) else None for seat in sorted(seats)],
        king=position.king,
        path=position.path,
        pages=len(position.saved),
    )


def move_due(position: Position, seats: Sequence[int]) -> MoveDue:
    seat = None if position.phase is Phase.STUDY else seats[position.player]
    return MoveDue(position.turn, seat, position.phase.task)


def _tile(position: Position, cell: Cell) -> str:
    return "." if cell in position.open else "c" if cell in position.coloured else "g"
