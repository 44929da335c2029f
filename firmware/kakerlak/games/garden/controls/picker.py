"""Turns presses into moves in the steered modes. Each legal move can be made, and no other.

The vegetables move a cursor among the things that can move. The cockroach takes hold of one,
which shows its move; the vegetables then change that move or take it back, and the cockroach
makes it. So only the cockroach ever does what cannot be undone.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from kakerlak.games.garden import rules
from kakerlak.games.garden.controls.cursor import Spot, neighbour
from kakerlak.games.garden.rules import Cell, Direction, Move, Pass, Phase, Position, Push, shifted
from kakerlak.games.garden.rules.planner import paves_the_way
from kakerlak.ui.buttons import OK, VEGETABLES, Button
from kakerlak.ui.table import Table

_MIDDLE: Spot = (5, 3)


def spot(cell: Cell, figure: int = 0) -> Spot:
    """Returns the cursor's place for a tile or figure. Each figure has a quarter of its cell."""
    return 2 * cell[0] + figure % 2, 2 * cell[1] + figure // 2


@dataclass(frozen=True)
class Picker:
    """The cursor of a turn.

    While `holding`, `preview` is the move that the cockroach would make; with none, it lets go.
    """

    position: Position
    cursor: Spot
    passing: bool = False
    holding: bool = False
    preview: Push | None = None

    @property
    def cell(self) -> Cell:
        return self.cursor[0] // 2, self.cursor[1] // 2

    @property
    def pushes(self) -> list[Push]:
        """What the tile or figure under the cursor can do, toward the gate first."""
        moves = _moves_by_spot(self.position).get(self.cursor, [])
        return [move for move in moves if isinstance(move, Push)]

    @property
    def ways_on(self) -> set[Direction]:
        """The directions in which the tile or figure can go further."""
        if self.preview is None:
            return {push.direction for push in self.pushes}
        further = (push for push in self.pushes if push.distance > self.preview.distance)
        return {push.direction for push in further if push.direction == self.preview.direction}

    def touched(self, cell: Cell | None) -> "Picker | Move":
        """Returns what follows a touch of a cell, or with None of the skip sign.

        A tile or figure is taken hold of at once, and moves when it is touched where it is shown.
        Where it was, a touch tries its next move, and after the last one lets go.
        """
        if cell is None:
            return Pass()
        if (held := self.preview) and cell == shifted(self.cell, held.direction, held.distance):
            return held
        if self.position.phase is Phase.FLIP:
            return rules.Flip(cell) if cell in self.position.grey else self
        holds = [
            Picker(self.position, place, holding=True, preview=move)
            for place, moves in _moves_by_spot(self.position).items()
            for move in moves
            if isinstance(move, Push) and Picker(self.position, place).cell == cell
        ]
        later = holds[holds.index(self) + 1 :] if self in holds else holds
        return later[0] if later else replace(self, holding=False, preview=None)

    def steered(self, direction: Direction) -> "Picker":
        """Returns the cursor after a vegetable press: unchanged if that direction leads nowhere."""
        if self.passing:
            return self if direction == rules.EAST else replace(self, passing=False)
        if self.holding:
            return self._pushed(direction)
        if ahead := neighbour(self.cursor, direction, _moves_by_spot(self.position)):
            return replace(self, cursor=ahead)
        return replace(self, passing=direction == rules.EAST)

    def confirmed(self) -> "Picker | Move":
        if self.passing:
            return Pass()
        if self.holding:
            return self.preview or replace(self, holding=False)
        if self.position.phase is Phase.FLIP:
            return rules.Flip(self.cell)
        return self.holding_out(self.pushes[0])

    def holding_out(self, push: Push) -> "Picker":
        return replace(self, holding=True, preview=push)

    def _pushed(self, direction: Direction) -> "Picker":
        onward = [push for push in self.pushes if push.direction == direction]
        now = self.preview
        if now and shifted(now.direction, direction) == (0, 0):
            if now.distance > 1:
                return replace(self, preview=self.pushes[self.pushes.index(now) - 1])
            return replace(self, holding=bool(onward), preview=None)
        gone = now.distance if now and now.direction == direction else 0
        if gone < len(onward):
            return replace(self, preview=onward[gone])
        return self if now else replace(self, holding=False)


@dataclass(frozen=True)
class StudyCursor:
    """The cursor of the study. The cockroach covers the halves, or lifts a gap to move it."""

    position: Position
    cell: Cell = rules.TREE
    lifted: Cell | None = None
    preview = None

    @property
    def staying_open(self) -> list[Cell]:
        return sorted(self.position.open - {self.lifted} | ({self.cell} if self.lifted else set()))

    @property
    def _reachable(self) -> Sequence[Cell]:
        if self.lifted is None:
            return rules.CELLS
        moves = rules.reopenings(self.position)
        return [self.lifted, *(move.new for move in moves if move.old == self.lifted)]

    def steered(self, direction: Direction) -> "StudyCursor":
        return replace(self, cell=neighbour(self.cell, direction, self._reachable) or self.cell)

    def touched(self, cell: Cell | None) -> "StudyCursor":
        return replace(self, cell=cell) if cell and cell in self._reachable else self

    def confirmed(self) -> "StudyCursor | Move":
        if self.lifted == self.cell:
            return replace(self, lifted=None)
        if self.lifted:
            return rules.Reopen(self.lifted, self.cell)
        can_lift = self.position.may_reopen and self.cell in self.position.open
        return replace(self, lifted=self.cell) if can_lift else Pass()


Controls = Picker | StudyCursor


def controls_for(position: Position) -> Controls:
    """Returns a new cursor, placed where the fewest presses are likely to be needed."""
    if position.phase is Phase.STUDY:
        return StudyCursor(position)
    if position.phase is Phase.STEP:
        # The step that ends the game is suggested only when no page or no time is left.
        ends = position.inside == [rules.GATE] and len(position.saved) < rules.PAGES
        too_soon = ends and position.fields_left > 1
        onward = [step for step in rules.steps(position) if step.is_onward and not too_soon]
        step = min(onward, key=lambda step: step.figure != position.player, default=None)
        return pointing_at(position, step or Pass())
    paving = [spot(cell) for cell in position.grey if paves_the_way(position, cell)]
    likely = paving if position.phase is Phase.FLIP and paving else _moves_by_spot(position)
    return Picker(position, min(likely, key=lambda place: rules.distance(place, _MIDDLE)))


def pointing_at(position: Position, move: Move) -> Picker:
    for place, moves in _moves_by_spot(position).items():
        if move in moves:
            return Picker(position, place)
    return Picker(position, max(_moves_by_spot(position)), passing=True)


def pressed(controls: Controls, button: Button, table: Table, seat: int) -> Controls | Move:
    return controls.confirmed() if button is OK else controls.steered(table.direction(seat, button))


def presses(start: Controls, move: Move, table: Table, seat: int) -> list[Button]:
    """Returns the fewest presses with which this seat makes a legal move."""
    ways: dict[Controls, list[Button]] = {start: []}
    waiting = deque([start])
    # West sorts first, so a hint leaves the skip sign toward the garden.
    buttons = sorted(VEGETABLES, key=lambda button: table.direction(seat, button))
    while waiting:
        controls = waiting.popleft()
        for button in (OK, *buttons):
            after = pressed(controls, button, table, seat)
            if after == move:
                return [*ways[controls], button]
            if isinstance(after, Controls) and after not in ways:
                ways[after] = [*ways[controls], button]
                waiting.append(after)
    raise rules.IllegalMoveError(f"no presses lead to {move}")


@lru_cache(maxsize=4)
def _moves_by_spot(position: Position) -> dict[Spot, list[Move]]:
    moves: dict[Spot, list[Move]] = {}
    for move in rules.legal_moves(position):
        if isinstance(move, rules.Slide | rules.Flip):
            moves.setdefault(spot(move.cell), []).append(move)
        elif isinstance(move, rules.Step) and (cell := position.figures[move.figure]):
            moves.setdefault(spot(cell, move.figure), []).append(move)
    return moves
