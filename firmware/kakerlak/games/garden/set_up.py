"""Lays out a new garden, and writes and reads it as a match's set-up."""

from random import Random

from kakerlak.games.garden import rules
from kakerlak.games.garden.controls.guide import Guide
from kakerlak.games.garden.rules import CELLS, COLUMNS, PAGES, ROWS, Cell, Position
from kakerlak.kit import checks
from kakerlak.ui.game import BadMatchError, Json, MatchRecord

GUIDED, EASY, NORMAL, HARDER = "guided", "easy", "normal", "harder"

PATHS = {
    GUIDED: {2: 10, 3: 12, 4: 15},
    EASY: {2: 30, 3: 30, 4: 30},
    NORMAL: {2: 16, 3: 16, 4: 17},
    HARDER: {2: 10, 3: 10, 4: 11},
}
"""Fields in the king's lap, by mode and number of figures. tools/garden_*.py find them."""

DETOURS = {2: 2, 3: 2, 4: 1}
"""The fields added where the players choose the run's way, which makes it longer.

Four figures get fewer, since they find pages while they queue at the gate.
"""

LONGEST_PATH = 60
LARGEST_SEED = 2**31 - 1

STUDY_TOGETHER = "study_together"
"""The set-up key for a study that ends only when every person is ready."""

CHOSEN_RUN = "chosen_run"
"""The set-up key for a guided run in which the players choose where to ride."""

_HALVES = 2 * list(range(1, PAGES + 1))


def lay_out(mode: str, players: int, random: Random) -> Position:
    figures = _figures(players)
    halves = tuple(random.sample(_HALVES, len(CELLS)))
    gaps: frozenset[Cell] = frozenset()
    while not rules.may_start_open(halves, gaps):
        gaps = frozenset(random.sample(CELLS, rules.OPEN_CELLS))
    path = PATHS[mode][players]
    return Position(halves=halves, open=gaps, figures=figures, path=path, king_waits=mode != HARDER)


def write_setup(position: Position) -> Json:
    return {
        "halves": position.grid,
        "open": [list(cell) for cell in sorted(position.open)],
        "path": position.path,
        "king_waits": position.king_waits,
        "choose_open": position.may_reopen,
    }


def first_position(record: MatchRecord) -> Position:
    setup, figures = record.setup, _figures(len(record.players))
    halves = _halves(setup.get("halves"))
    detour = DETOURS[len(figures)] * (record.mode == GUIDED and has_rule(record, CHOSEN_RUN))
    return Position(
        halves=halves,
        open=_open_cells(setup.get("open"), halves),
        figures=figures,
        path=checks.whole(setup.get("path"), "path", 1, LONGEST_PATH) + detour,
        king_waits=checks.flag(setup.get("king_waits"), "king_waits"),
        may_reopen=checks.flag(setup.get("choose_open"), "choose_open"),
    )


def first_guide(record: MatchRecord) -> Guide:
    seed = checks.whole(record.setup.get("offer_seed"), "offer_seed", 0, LARGEST_SEED)
    return Guide(seed, chosen_run=has_rule(record, CHOSEN_RUN))


def has_rule(record: MatchRecord, key: str) -> bool:
    """Returns whether the match has a rule whose key older set-ups lack."""
    return checks.flag(record.setup.get(key, False), key)


def _figures(players: int) -> tuple[Cell, ...]:
    fewest, most = rules.FEWEST_PLAYERS, rules.MOST_PLAYERS
    if not fewest <= players <= most:
        raise BadMatchError(f"the garden takes {fewest} to {most} players, not {players}")
    return (rules.TREE,) * players


def _halves(given: object) -> tuple[int, ...]:
    rows = given if isinstance(given, list) and len(given) == ROWS else []
    full = [row for row in rows if isinstance(row, list) and len(row) == COLUMNS]
    halves = [page for row in full for page in row if type(page) is int]
    if sorted(halves) != sorted(_HALVES):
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
