"""Picks the few slides that the guided mode offers, and the button for each."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from random import Random
from typing import NamedTuple, TypeVar

from kakerlak.games.garden import rules
from kakerlak.games.garden.rules import BLANK, Cell, Move, Phase, Position, Slide, planner
from kakerlak.games.garden.rules.planner import journey, ride_worths
from kakerlak.ui.buttons import VEGETABLES, Button

T = TypeVar("T")

_LIVE_HALF = 1.0
"""What uncovering a half is worth beside an empty cell, in slides toward the gate."""


class Plan(StrEnum):
    """The table's answer when the king comes close."""

    RUN = auto()
    STAY = auto()


class Task(StrEnum):
    """What an offer asks. The `offer` event names it."""

    SLIDE = auto()  # Which slide shows a page's other half, or where to peek.
    GATE = auto()  # Whether to run for the gate, or to try for one more page.
    RIDE = auto()  # Where the running figures shall ride.
    PUSH = auto()  # Nothing: any vegetable sets off the console's move.


@dataclass(frozen=True)
class Offer:
    """The `choices` that a player has, with one slap each."""

    task: Task
    choices: Mapping[Button, Move | Plan]
    best: Button | None = None
    marks: Mapping[Button, Cell] = field(default_factory=dict)
    """The cell that each slide uncovers, or to which the figures will ride."""
    wanted: int | None = None
    """The page that only the `best` slide finds, or BLANK if none finds any."""
    riders: frozenset[Cell] = frozenset()
    """The cells from which figures ride to the marks."""

    def button_for(self, choice: Move | Plan) -> Button | None:
        return next((button for button in self.choices if self.choices[button] == choice), None)


GATE_OFFER = Offer(Task.GATE, {Button.TOMATO: Plan.STAY, Button.PEPPER: Plan.RUN}, Button.PEPPER)


class _Choice(NamedTuple):
    """A slide that could be offered, with its mark, the gaps after it, and the page it finds."""

    slide: Slide
    mark: Cell
    open: frozenset[Cell] = frozenset()
    page: int = BLANK
    rider: Cell | None = None


def offer_push(move: Move) -> Offer:
    return Offer(Task.PUSH, dict.fromkeys(VEGETABLES, move), Button.TOMATO)


def offer_slides(position: Position, random: Random, *, still: bool = False) -> Offer:
    """Offers slides that look for a page. With `still`, none of them moves a figure."""
    choices = _shuffled(_all_choices(position), random)
    if still:
        choices = [c for c in choices if planner.spares_the_figures(position, c.slide)]
    pages = sorted({choice.page for choice in choices} - {BLANK})
    if not pages:
        peeks = _offer(Task.SLIDE, _peeks(position, choices), random)
        return replace(peeks, wanted=BLANK, best=None)
    # A page that has a half showing can be asked for, so it goes before a lucky pair.
    showing = {position.half(cell) for cell in position.open}
    wanted = max(_shuffled(pages, random), key=showing.__contains__)
    picked = _one_right(position, choices, wanted, random)
    return replace(_offer(Task.SLIDE, picked, random), wanted=wanted)


def offer_rides(position: Position, random: Random) -> Offer:
    """Offers the best first slide for each cell that this turn can carry figures on to.

    All lead toward the gate, so that a child who slaps blindly gets there too. Only where there is
    just one such way is the next best offered beside it.
    """
    worths, start = ride_worths(position, depth=2), position.inside
    onward: list[_Choice] = []
    others: list[_Choice] = []
    for slide in sorted(worths, key=lambda slide: -round(worths[slide], 6)):
        end = halfway = rules.slid(position, slide)
        if rules.page_showing(halfway) == BLANK:
            end = rules.slid(halfway, second_ride(halfway))
        routes = list(zip(start, end.inside, strict=True))
        moved = [route for route in routes if route[0] != route[-1]]
        rider, mark = min(moved or routes, key=lambda route: sum(route[-1]))
        choice = _Choice(slide, mark, rider=rider)
        (onward if moved and journey(end.inside) < journey(start) else others).append(choice)
    choices = _distinct(onward)
    if len(choices) < 2:
        choices = _distinct(onward + others)[:2]
    return _offer(Task.RIDE, choices, random)


def second_ride(position: Position) -> Slide:
    """Returns the slide with which the console completes a ride: the first of the best."""
    worths = ride_worths(position)
    good_enough = max(worths.values()) - 1e-6
    return next(slide for slide, worth in worths.items() if worth > good_enough)


def _offer(task: Task, choices: list[_Choice], random: Random) -> Offer:
    """Gives each of the first four choices a vegetable, by lot. The first is the best."""
    drawn = dict(zip(_shuffled(VEGETABLES, random), choices, strict=False))
    slides = {button: drawn[button].slide for button in VEGETABLES if button in drawn}
    marks = {button: drawn[button].mark for button in slides}
    riders = frozenset(choice.rider for choice in drawn.values() if choice.rider)
    return Offer(task, slides, next(iter(drawn), None), marks, riders=riders)


def _all_choices(position: Position) -> list[_Choice]:
    choices = []
    for slide in rules.slides(position.open):
        gaps = rules.gaps_after(position, slide)
        page = rules.page_showing(position, gaps)
        choices += [_Choice(slide, mark, gaps, page) for mark in sorted(gaps - position.open)]
    return choices


def _one_right(
    position: Position, choices: list[_Choice], wanted: int, random: Random
) -> list[_Choice]:
    """Returns the slide that finds the page, and then others that could be taken for it.

    All leave the wanted half open, each cell gets its slide by the same rule, and the wrong
    cells are drawn by lot. So only memory tells the right one from the others.
    """
    kept, worths = position.open.intersection(position.cells_of(wanted)), ride_worths(position)
    alike = sorted(
        (choice for choice in choices if kept <= choice.open),
        key=lambda choice: (len(choice.open - position.open), -worths[choice.slide]),
    )
    right = next(choice for choice in alike if position.half(choice.mark) == wanted == choice.page)
    misses = _distinct(choice for choice in alike if choice.page == BLANK)
    wrong = _shuffled((choice for choice in misses if choice.mark != right.mark), random)
    return [right, *sorted(wrong, key=lambda choice: position.half(choice.mark) == BLANK)]


def _peeks(position: Position, choices: list[_Choice]) -> list[_Choice]:
    """Returns slides that find nothing, preferring those after which the second slide can."""
    if position.phase is Phase.FIRST_SLIDE:
        leading = planner.slides_toward_a_find(position)
        choices = [choice for choice in choices if choice.slide in leading] or choices
    worths = ride_worths(position)

    def worth(choice: _Choice) -> float:
        return worths[choice.slide] + _LIVE_HALF * (position.half(choice.mark) != BLANK)

    return _distinct(sorted(choices, key=worth, reverse=True))


def _distinct(choices: Iterable[_Choice]) -> list[_Choice]:
    """Returns the first choice for each cell, with no slide twice."""
    kept: list[_Choice] = []
    for choice in choices:
        if all(choice.mark != other.mark and choice.slide is not other.slide for other in kept):
            kept.append(choice)
    return kept


def _shuffled(things: Iterable[T], random: Random) -> list[T]:
    """Shuffles with `random()` alone, which stays the same between Pythons, as replays need."""
    return sorted(things, key=lambda _thing: random.random())
