"""A match as it is stored: the first position, and a line for each move."""

from collections.abc import Iterator
from dataclasses import dataclass

from kakerlak.games.garden import rules
from kakerlak.games.garden.controls.guide import Guide, Plan
from kakerlak.games.garden.layout import DETOURS, GUIDED
from kakerlak.games.garden.rules import (
    CELLS,
    COLUMNS,
    DIRECTIONS,
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    PAGES,
    ROWS,
    TREE,
    Cell,
    Flip,
    IllegalMoveError,
    Move,
    Outcome,
    Pass,
    Position,
    Reopen,
    Slide,
    Step,
)
from kakerlak.kit import checks
from kakerlak.ui.game import BadMatchError, Json, MatchRecord

LONGEST_PATH = 60
LARGEST_SEED = 2**31 - 1

OFFER_SEED = "offer_seed"

STUDY_TOGETHER = "study_together"
"""The set-up key for a study that ends only when every person is ready."""

CHOSEN_RUN = "chosen_run"
"""The set-up key for a guided run in which the players choose where to ride."""

_NAMES = dict(zip(DIRECTIONS, ("right", "down", "left", "up"), strict=True))
_DIRECTIONS = {name: direction for direction, name in _NAMES.items()}


@dataclass(frozen=True)
class Played:
    """A move, with the position before it and its outcome."""

    before: Position
    move: Move
    outcome: Outcome
    stand_in: bool = False
    """A bot made it for somebody who had left."""


def write_setup(position: Position) -> Json:
    return {
        "halves": position.grid,
        "open": [list(cell) for cell in sorted(position.open)],
        "path": position.path,
        "king_waits": position.king_waits,
        "choose_open": position.may_reopen,
    }


def write_played(played: Played) -> Json:
    return write_move(played.move) | ({"stand_in": True} if played.stand_in else {})


def write_move(move: Move) -> Json:
    match move:
        case Reopen(old, new):
            return {"move": "reopen", "old": list(old), "new": list(new)}
        case Slide(cell, direction, cells):
            return {"move": "slide", "cell": list(cell), "to": _NAMES[direction], "by": cells}
        case Flip(cell):
            return {"move": "flip", "cell": list(cell)}
        case Step(figure, direction):
            return {"move": "step", "figure": figure, "to": _NAMES[direction]}
        case Pass():
            return {"move": "pass"}


def write_plan(plan: Plan) -> Json:
    return {"move": "plan", "plan": plan.value}


def check_players(players: int) -> None:
    if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        raise BadMatchError(
            f"the garden takes {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {players}"
        )


def first_position(record: MatchRecord) -> Position:
    setup, players = record.setup, len(record.players)
    check_players(players)
    halves = _halves(setup.get("halves"))
    detour = DETOURS[players] * (record.mode == GUIDED and later_rule(record, CHOSEN_RUN))
    return Position(
        halves=halves,
        open=_open_cells(setup.get("open"), halves),
        figures=(TREE,) * players,
        path=checks.whole(setup.get("path"), "path", 1, LONGEST_PATH) + detour,
        king_waits=checks.flag(setup.get("king_waits"), "king_waits"),
        may_reopen=checks.flag(setup.get("choose_open"), "choose_open"),
    )


def later_rule(record: MatchRecord, key: str) -> bool:
    """Returns whether the match has a rule whose key older set-ups lack."""
    return checks.flag(record.setup.get(key, False), key)


def first_guide(record: MatchRecord) -> Guide:
    seed = checks.whole(record.setup.get(OFFER_SEED), OFFER_SEED, 0, LARGEST_SEED)
    return Guide(seed, later_rule(record, CHOSEN_RUN))


def history(record: MatchRecord) -> Iterator[Played]:
    """Yields every move of a match in any mode."""
    if record.mode == GUIDED:
        yield from (did for _, did, _ in guided_history(record) if isinstance(did, Played))
        return
    position = first_position(record)
    for number, entry in enumerate(record.log, 1):
        played = _played(position, entry, number)
        yield played
        position = played.outcome.position


def guided_history(record: MatchRecord) -> Iterator[tuple[Position, Played | Plan, Guide]]:
    """Yields each guided move and plan, with the position before it and the guide after."""
    position, guide = first_position(record), first_guide(record)
    for number, entry in enumerate(record.log, 1):
        guide = guide.at(position)
        plan = next((plan for plan in Plan if entry == write_plan(plan)), None)
        if plan and guide.asks_about_the_gate(position):
            guide = guide.answered(position, plan)
            yield position, plan, guide
        else:
            played = _played(position, entry, number)
            yield position, played, guide
            position = played.outcome.position


def _played(position: Position, entry: Json, number: int) -> Played:
    try:
        move = _move(entry)
        return Played(position, move, rules.play(position, move), entry.get("stand_in") is True)
    except IllegalMoveError as error:
        raise BadMatchError(f"move {number} of the garden's log: {error}") from None


def _move(entry: Json) -> Move:
    match entry:
        case {"move": "reopen", "old": [int(x), int(y)], "new": [int(to_x), int(to_y)]}:
            return Reopen((x, y), (to_x, to_y))
        case {"move": "slide", "cell": [int(x), int(y)], "to": str(to), "by": int(cells)} if (
            to in _DIRECTIONS
        ):
            return Slide((x, y), _DIRECTIONS[to], cells)
        case {"move": "flip", "cell": [int(x), int(y)]}:
            return Flip((x, y))
        case {"move": "step", "figure": int(figure), "to": str(to)} if to in _DIRECTIONS:
            return Step(figure, _DIRECTIONS[to])
        case {"move": "pass"}:
            return Pass()
    raise IllegalMoveError("it is no reopen, slide, flip, step or pass")


def _halves(given: object) -> tuple[int, ...]:
    rows = given if isinstance(given, list) and len(given) == ROWS else []
    full = [row for row in rows if isinstance(row, list) and len(row) == COLUMNS]
    halves = [page for row in full for page in row if type(page) is int]
    if sorted(halves) != sorted(2 * list(range(1, PAGES + 1))):
        raise BadMatchError(
            f"halves must be {ROWS} rows of {COLUMNS}, with each page from 1 to {PAGES} twice"
        )
    return tuple(halves)


def _open_cells(given: object, halves: tuple[int, ...]) -> frozenset[Cell]:
    listed = given if isinstance(given, list) else []
    whole = [cell for cell in listed if isinstance(cell, list) and {*map(type, cell)} == {int}]
    cells = frozenset(cell for cell in CELLS if list(cell) in whole)
    if len(cells) != len(listed) or not rules.may_start_open(halves, cells):
        raise BadMatchError(
            "open must be three cells [x, y] that show different pages, and not the tree's"
        )
    return cells
