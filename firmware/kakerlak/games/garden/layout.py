"""Lays out a new garden."""

from random import Random

from kakerlak.games.garden.rules import CELLS, OPEN_CELLS, PAGES, TREE, Position, may_start_open

GUIDED, EASY, NORMAL, HARDER = "guided", "easy", "normal", "harder"

PATHS = {
    EASY: {2: 30, 3: 30, 4: 30},
    NORMAL: {2: 16, 3: 16, 4: 17},
    HARDER: {2: 10, 3: 10, 4: 11},
}
"""Fields in the king's lap, by mode and number of figures. tools/garden_paths.py finds them."""

GUIDED_PATHS = {2: 10, 3: 12, 4: 15}
"""The same for the guided mode, before DETOURS. tools/garden_guided.py compares them."""

DETOURS = {2: 2, 3: 2, 4: 1}
"""The fields added where the players choose the run's way, which makes it longer.

Four figures get fewer, since they find pages while they queue at the gate.
"""


def lay_out(mode: str, figures: int, random: Random) -> Position:
    halves = tuple(random.sample(2 * list(range(1, PAGES + 1)), len(CELLS)))
    open_cells = frozenset(random.sample(CELLS, OPEN_CELLS))
    while not may_start_open(halves, open_cells):
        open_cells = frozenset(random.sample(CELLS, OPEN_CELLS))
    return Position(
        halves=halves,
        open=open_cells,
        figures=(TREE,) * figures,
        path=(GUIDED_PATHS if mode == GUIDED else PATHS[mode])[figures],
        king_waits=mode != HARDER,
    )
