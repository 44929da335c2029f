"""Bots that know only what a player has seen, and forget it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import TypeVar

from kakerlak.games.garden import rules
from kakerlak.games.garden.rules import (
    PAGES,
    Cell,
    Flip,
    Move,
    Pass,
    Phase,
    Played,
    Position,
    planner,
)

T = TypeVar("T")

GOOD_BOOK = 8
"""The pages that a bot wants before the gate matters more."""

_LEISURE, _HURRY = 0.12, 0.6
_TURNS_PER_CELL = 1.3
_RESTLESSNESS = 0.02


@dataclass(frozen=True, kw_only=True)
class Strength:
    """How well a bot remembers and plans."""

    studied: float
    """The chance to remember a half from before it was covered."""

    forgets: float
    """The chance, for each half and each turn, to forget it."""

    whims: float
    """The chance to make a slide without thinking."""

    depth: int
    """Slides planned at a time."""


STRENGTHS = {
    1: Strength(studied=0.1, forgets=0.3, whims=0.5, depth=1),
    2: Strength(studied=0.15, forgets=0.2, whims=0.3, depth=2),
    3: Strength(studied=0.2, forgets=0.1, whims=0.1, depth=2),
}


class Bot:
    """A computer player. It learns halves in `watch` alone: `choose` never looks under a tile."""

    def __init__(self, strength: Strength, random: Random) -> None:
        self._strength = strength
        self._random = random
        self.known: dict[Cell, int] = {}

    def watch(self, played: Played) -> None:
        """Learns the halves that a move showed to the table, and forgets some with each turn."""
        after = played.after
        if played.ends_the_study:
            self._see(after, self._some(rules.CELLS, self._strength.studied))
        if isinstance(played.move, Flip):
            self._see(after, [played.move.cell])
        if after.turn != played.before.turn:
            for cell in self._some(sorted(self.known), self._strength.forgets):
                del self.known[cell]
        if after.phase is not Phase.STUDY:
            self._see(after, after.open)

    def choose(self, position: Position) -> Move:
        match position.phase:
            case Phase.FIRST_SLIDE | Phase.SECOND_SLIDE:
                return self._slide(position)
            case Phase.FLIP:
                return Flip(self._best(position.grey, partial(self._flip_worth, position)))
            case Phase.STEP:
                return self._step(position)
            case _:
                return Pass()

    def pick(self, cells: Mapping[T, Cell], wanted: int | None) -> T:
        """Returns the choice where it remembers the wanted half, or else one it does not know."""
        worths = {wanted: 2, None: 1}
        return self._best(cells, lambda choice: worths.get(self.known.get(cells[choice]), 0))

    def haste(self, position: Position) -> float:
        riding = _TURNS_PER_CELL * planner.route(position.inside) / (1 - self._strength.whims)
        late = position.fields_left <= riding + len(position.inside)
        return _HURRY if late or len(position.saved) >= GOOD_BOOK else _LEISURE

    def may_end_the_game(self, position: Position) -> bool:
        """Returns whether the last figure should leave, which it does only at the end."""
        king_is_close = position.fields_left <= 2 and not position.found
        return king_is_close or position.fields_left == 1 or len(position.saved) == PAGES

    def _see(self, position: Position, cells: Iterable[Cell]) -> None:
        self.known.update((cell, position.half(cell)) for cell in cells)

    def _some(self, cells: Sequence[Cell], chance: float) -> list[Cell]:
        return [cell for cell in cells if self._random.random() < chance]

    def _best(self, choices: Iterable[T], worth: Callable[[T], float]) -> T:
        return max(choices, key=lambda choice: worth(choice) + self._random.random() * 1e-3)

    def _slide(self, position: Position) -> Move:
        if self._random.random() < self._strength.whims:
            return self._whim(position)
        sight = planner.sight_of(self.known, PAGES - len(position.saved))
        haste = self.haste(position)
        depth = self._strength.depth if position.phase is Phase.FIRST_SLIDE else 1
        worths = planner.weigh(position, sight, haste, depth)
        slide = self._best(worths, worths.__getitem__)
        passing = planner.worth_of_passing(position, sight, haste)
        return slide if worths[slide] > passing - _RESTLESSNESS else Pass()

    def _whim(self, position: Position) -> Move:
        """Returns any slide that moves no figure, so that a weak partner spoils nothing."""
        slides = rules.slides(position.open)
        harmless: list[Move] = [s for s in slides if planner.spares_the_figures(position, s)]
        return self._random.choice(harmless or [Pass()])

    def _flip_worth(self, position: Position, cell: Cell) -> float:
        paves = planner.paves_the_way(position, cell)
        return 1.5 * paves + (cell not in self.known) - 0.05 * rules.distance(cell, rules.GATE)

    def _step(self, position: Position) -> Move:
        worth = partial(planner.step_gain, position, may_end=self.may_end_the_game(position))
        step = self._best(rules.steps(position), worth)
        return step if worth(step) > 0.1 else Pass()
