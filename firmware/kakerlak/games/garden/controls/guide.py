"""The guided mode's steering: what the console does by itself, and what it asks the table.

It depends on nothing but the set-up and the log, so that a resumed or replayed game gets the
same offers. A change here or in the planner changes what exported replays do.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from random import Random
from types import MappingProxyType

from kakerlak.games.garden import rules
from kakerlak.games.garden.controls.offers import (
    VEGETABLES,
    RideOffer,
    SlideOffer,
    offer_rides,
    offer_slides,
    ride_worths,
    second_ride,
)
from kakerlak.games.garden.rules import (
    GATE,
    PAGES,
    PAGES_PER_STAR,
    Cell,
    Flip,
    Move,
    Pass,
    Phase,
    Position,
    Slide,
    distance,
)
from kakerlak.games.garden.rules.planner import journey, route, step_gain
from kakerlak.ui.buttons import Button

ASK_WITH = 1
"""The table is asked when the king has this many more fields left than a run is likely to take."""

ASK_SOONER_WITH = 4

DETOUR_FIELDS = 2
"""A run begins this many fields sooner if the players choose its way, as it then takes longer."""


class Plan(StrEnum):
    """The table's answer when the king comes close."""

    RUN = "run"
    STAY = "stay"


class GateOffer:
    """The question whether to run for the gate, or to try for one more page."""

    choices = MappingProxyType({Button.TOMATO: Plan.STAY, Button.PEPPER: Plan.RUN})
    best = Button.PEPPER


@dataclass(frozen=True)
class PushOffer:
    """A turn of the run with nothing to choose: any vegetable sets off the console's `move`."""

    move: Move

    @property
    def choices(self) -> dict[Button, Move]:
        return dict.fromkeys(VEGETABLES, self.move)


Offer = SlideOffer | RideOffer | GateOffer | PushOffer


@dataclass(frozen=True)
class Guide:
    """What the console remembers in a guided game, beside the position.

    Without `chosen_run`, every turn of the run is a `PushOffer`.
    """

    seed: int
    chosen_run: bool = False
    running: bool = False
    stayed_in_turn: int | None = None
    stayed_with_king: int | None = None

    def answered(self, position: Position, plan: Plan) -> "Guide":
        if plan is Plan.RUN:
            return replace(self, running=True)
        return replace(self, stayed_in_turn=position.turn, stayed_with_king=position.king)

    def at(self, position: Position) -> "Guide":
        """Returns the guide for this position: running, if no time or no page is left."""
        if position.phase is Phase.FIRST_SLIDE and position.gate_is_open:
            late = self._fields_to_spare(position) < ASK_WITH
            if late or len(position.saved) == PAGES:
                return replace(self, running=True)
        return self

    def asks_about_the_gate(self, position: Position) -> bool:
        """Returns whether to ask if the table will run: the king is close, and it has a star.

        With two stars the table is asked sooner too, but only once for each of the king's steps.
        """
        stars = len(position.saved) // PAGES_PER_STAR
        if position.phase is not Phase.FIRST_SLIDE or self.running or not stars:
            return False
        spare = self._fields_to_spare(position)
        if spare == ASK_WITH:
            return self.stayed_in_turn != position.turn
        return stars > 1 and spare <= ASK_SOONER_WITH and self.stayed_with_king != position.king

    def next(self, position: Position) -> Offer | Move:
        """Returns what to ask the player, or the move that the console makes itself."""
        match position.phase:
            case Phase.FIRST_SLIDE | Phase.SECOND_SLIDE if self.running and self.chosen_run:
                return self._run(position)
            case Phase.FIRST_SLIDE if self.running:
                return PushOffer(_ride(position))
            case Phase.SECOND_SLIDE if self.running:
                return _ride(position)
            case Phase.FIRST_SLIDE if self.asks_about_the_gate(position):
                return GateOffer()
            case Phase.FIRST_SLIDE | Phase.SECOND_SLIDE:
                return offer_slides(position, self._random(position))
            case Phase.FLIP:
                return Flip(max(position.grey, key=lambda cell: _flip_worth(position, cell)))
            case Phase.STEP:
                return self._step(position)
            case _:
                return Pass()

    def _fields_to_spare(self, position: Position) -> int:
        return fields_to_spare(position) - DETOUR_FIELDS * self.chosen_run

    def _random(self, position: Position) -> Random:
        slide = 2 * position.turn + (position.phase is Phase.SECOND_SLIDE)
        return Random(1000 * self.seed + slide)

    def _run(self, position: Position) -> Offer | Move:
        """Asks where the figures shall ride. At the gate, the slides look for pages again."""
        second = position.phase is Phase.SECOND_SLIDE
        if set(position.inside) == {GATE}:
            search = offer_slides(position, self._random(position), still=True)
            if search.choices and len(position.saved) < PAGES:
                return search
            return Pass() if second else PushOffer(Pass())
        if second:
            return second_ride(position)
        return offer_rides(position, self._random(position))

    def _step(self, position: Position) -> Move:
        """Returns the step that gains most. The last figure leaves only when it must."""
        last_chance = position.fields_left == 1 and not position.found
        may_end = self.running or last_chance or len(position.saved) == PAGES
        gain = partial(step_gain, position, may_end=may_end)
        onward = [step for step in rules.steps(position) if sum(step.direction) > 0]
        step = max(onward, key=gain, default=None)
        return step if step and gain(step) > 0.1 else Pass()


def fields_to_spare(position: Position) -> int:
    """Returns the king's fields left, less the turns that a run for the gate is likely to take.

    The weights were fitted to the guide's own runs, and the estimate is good to about a turn.
    """
    inside = position.inside
    eighths = 4 * route(inside) + sum(distance(cell, GATE) for cell in inside)
    return position.fields_left - (eighths + 2) // 8 - len(inside)


def _ride(position: Position) -> Slide | Pass:
    """Returns the best slide of a run. Of second slides, it prefers one that allows a step."""
    if set(position.inside) == {GATE}:
        return Pass()
    worths = ride_worths(position)
    if position.phase is Phase.FIRST_SLIDE:
        with_second = ride_worths(position, depth=2)
        return max(worths, key=lambda slide: (round(with_second[slide], 6), worths[slide]))

    def with_step(slide: Slide) -> float:
        after = rules.slid(position, slide)
        journeys = [journey(rules.stepped(after, step).inside) for step in rules.steps(after)]
        here = journey(after.inside)
        return worths[slide] + here - min([here, *journeys])

    return max(sorted(worths, key=worths.__getitem__, reverse=True)[:12], key=with_step)


def _flip_worth(position: Position, cell: Cell) -> tuple[bool, int]:
    """Ranks a tile that a figure can step onto first, and then one near the hindmost figure."""
    hindmost = min(position.inside, key=sum)
    return rules.paves_the_way(position, cell), -distance(cell, hindmost) - distance(cell, GATE)
