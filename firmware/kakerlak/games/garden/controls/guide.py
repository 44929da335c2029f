"""The guided mode's steering: what the console does by itself, and what it asks the table.

It depends on nothing but the set-up and the log, so that a resumed or replayed game gets the
same offers. A change here or in the planner changes what exported replays do.
"""

from functools import partial
from random import Random

from kakerlak.games.garden import rules
from kakerlak.games.garden.controls import offers
from kakerlak.games.garden.controls.offers import Offer, Plan
from kakerlak.games.garden.rules import GATE, PAGES, Cell, Move, Pass, Phase, Position, distance
from kakerlak.games.garden.rules.planner import (
    journey,
    paves_the_way,
    ride_worths,
    route,
    step_gain,
)

_ASK_WITH, _ASK_SOONER_WITH = 1, 4
"""The table is asked when the king has this many more fields left than a run is likely to take."""

_DETOUR_FIELDS = 2
"""A run begins this many fields sooner if the players choose its way, as it then takes longer."""


class Guide:
    """Steers a guided game. Without `chosen_run`, the players only push in the run."""

    def __init__(self, seed: int, *, chosen_run: bool = False) -> None:
        self.running = False
        self._seed = seed
        self._chosen_run = chosen_run
        self._stayed: Position | None = None
        """The position in which the table last chose to stay."""

    def follow(self, plan: Plan, position: Position) -> None:
        self.running, self._stayed = plan is Plan.RUN, position

    def must_run(self, position: Position) -> bool:
        """Returns whether the run begins unasked, because no time or no page is left."""
        if position.phase is not Phase.FIRST_SLIDE or self.running or not position.gate_is_open:
            return False
        return self._fields_to_spare(position) < _ASK_WITH or len(position.saved) == PAGES

    def asks_about_the_gate(self, position: Position) -> bool:
        """Returns whether to ask if the table will run: the king is close, and it has a star.

        With two stars the table is asked sooner too, but only once for each of the king's steps.
        """
        stars = len(position.saved) // rules.PAGES_PER_STAR
        if position.phase is not Phase.FIRST_SLIDE or self.running or not stars:
            return False
        spare, stayed = self._fields_to_spare(position), self._stayed
        if spare == _ASK_WITH:
            return not stayed or stayed.turn != position.turn
        soon = stars > 1 and spare <= _ASK_SOONER_WITH
        return soon and (not stayed or stayed.king != position.king)

    def next(self, position: Position) -> Offer | Move:
        """Returns what to ask the player, or the move that the console makes itself."""
        match position.phase:
            case Phase.STUDY:
                return Pass()
            case Phase.FLIP:
                return rules.Flip(max(position.grey, key=partial(_flip_worth, position)))
            case Phase.STEP:
                return self._step(position)
        if self.running:
            run = self._run(position)
            # Every turn begins with a slap, even if there is nothing to choose.
            first = position.phase is Phase.FIRST_SLIDE
            return offers.offer_push(run) if first and isinstance(run, Move) else run
        if self.asks_about_the_gate(position):
            return offers.GATE_OFFER
        return offers.offer_slides(position, self._random(position))

    def _fields_to_spare(self, position: Position) -> int:
        """Returns the king's fields left, less the turns that a run is likely to take.

        The weights were fitted to the guide's own runs, and the estimate is good to about a turn.
        """
        inside = position.inside
        eighths = 4 * route(inside) + sum(distance(cell, GATE) for cell in inside)
        turns = (eighths + 2) // 8 + len(inside) + _DETOUR_FIELDS * self._chosen_run
        return position.fields_left - turns

    def _random(self, position: Position) -> Random:
        slide = 2 * position.turn + (position.phase is Phase.SECOND_SLIDE)
        return Random(1000 * self._seed + slide)

    def _run(self, position: Position) -> Offer | Move:
        """Asks where the figures shall ride. At the gate, the slides look for pages again."""
        if set(position.inside) == {GATE}:
            search = offers.offer_slides(position, self._random(position), still=True)
            worthwhile = self._chosen_run and search.choices and len(position.saved) < PAGES
            return search if worthwhile else Pass()
        if not self._chosen_run:
            return _ride(position)
        if position.phase is Phase.SECOND_SLIDE:
            return offers.second_ride(position)
        return offers.offer_rides(position, self._random(position))

    def _step(self, position: Position) -> Move:
        """Returns the step that gains most. The last figure leaves only when it must."""
        last_chance = position.fields_left == 1 and not position.found
        may_end = self.running or last_chance or len(position.saved) == PAGES
        gain = partial(step_gain, position, may_end=may_end)
        step = max((s for s in rules.steps(position) if s.is_onward), key=gain, default=None)
        return step if step and gain(step) > 0.1 else Pass()


def _ride(position: Position) -> rules.Slide:
    """Returns the best slide of a run. Of second slides, it prefers one that allows a step."""
    worths = ride_worths(position)
    if position.phase is Phase.FIRST_SLIDE:
        with_second = ride_worths(position, depth=2)
        return max(worths, key=lambda slide: (round(with_second[slide], 6), worths[slide]))

    def with_step(slide: rules.Slide) -> float:
        after = rules.slid(position, slide)
        journeys = [journey(rules.stepped(after, step).inside) for step in rules.steps(after)]
        here = journey(after.inside)
        return worths[slide] + here - min([here, *journeys])

    return max(sorted(worths, key=worths.__getitem__, reverse=True)[:12], key=with_step)


def _flip_worth(position: Position, cell: Cell) -> tuple[bool, int]:
    """Ranks a tile that a figure can step onto first, and then one near the hindmost figure."""
    hindmost = min(position.inside, key=sum)
    return paves_the_way(position, cell), -distance(cell, hindmost) - distance(cell, GATE)
