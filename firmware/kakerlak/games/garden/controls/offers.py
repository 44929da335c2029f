"""Picks the few slides that the guided mode offers, and the button for each."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from kakerlak.games.garden import rules
from kakerlak.games.garden.rules import BLANK, Cell, Phase, Position, Slide
from kakerlak.games.garden.rules.planner import Planner, journey, next_slide_can_find
from kakerlak.ui.buttons import Button

T = TypeVar("T")

VEGETABLES = (Button.TOMATO, Button.LETTUCE, Button.PEPPER, Button.CAULIFLOWER)

# What uncovering a half is worth beside an empty cell, in slides toward the gate.
_LIVE_HALF = 1.0


@dataclass(frozen=True)
class Choice:
    """A slide on offer. `mark` is a cell that it uncovers, and `open` the gaps after it."""

    slide: Slide
    mark: Cell
    open: frozenset[Cell]


@dataclass(frozen=True)
class SlideOffer:
    """Up to four slides. Exactly one finds the page `wanted`; with BLANK, none finds any."""

    choices: Mapping[Button, Choice]
    wanted: int = BLANK


@dataclass(frozen=True)
class RideOffer:
    """Up to four ways to go in the run. Each `mark` is the cell to which figures will ride."""

    choices: Mapping[Button, Choice]
    best: Button


def ride_worths(position: Position, *, depth: int = 1) -> dict[Slide, float]:
    """Rates each slide by how near it leaves the figures to the gate, whatever the halves."""
    return Planner({}, 0, 1.0).weigh(position.open, position.inside, depth=depth)


def page_found(position: Position, choice: Choice) -> int:
    """Returns the page that this choice would save, or BLANK."""
    return rules.page_showing(position, choice.open)


def offer_slides(position: Position, random: Random, *, still: bool = False) -> SlideOffer:
    """Offers slides that look for a page. With `still`, none of them moves a figure."""
    worths = ride_worths(position)
    choices = _shuffled(_all_choices(position), random)
    if still:
        choices = [choice for choice in choices if not rules.carries(position, choice.slide)]
    finds = [choice for choice in choices if page_found(position, choice) != BLANK]
    wanted = BLANK
    if finds:
        # A page that has a half showing can be asked for, so it goes before a lucky pair.
        showing = {position.half(cell) for cell in position.open}
        pages = sorted({page_found(position, choice) for choice in finds})
        wanted = max(_shuffled(pages, random), key=showing.__contains__)
        picked = _one_right(position, choices, wanted, worths, random)
    else:
        picked = _peeks(position, choices, worths)
    return SlideOffer(_with_buttons(picked, random), wanted)


def offer_rides(position: Position, random: Random) -> RideOffer:
    """Offers the best first slide for each cell that this turn can carry figures on to.

    All lead toward the gate, so that a child who slaps blindly gets there too. Only where there is
    just one such way is the next best offered beside it.
    """
    worths = ride_worths(position, depth=2)
    onward: list[Choice] = []
    others: list[Choice] = []
    for slide in sorted(worths, key=lambda slide: -round(worths[slide], 6)):
        end = first = rules.slid(position, slide)
        if rules.page_showing(first, first.open) == BLANK:
            end = rules.slid(first, second_ride(first))
        moved = [now for was, now in zip(position.inside, end.inside, strict=True) if was != now]
        choice = Choice(slide, min(moved or end.inside, key=sum), first.open)
        (onward if journey(end.inside) < journey(position.inside) else others).append(choice)
    choices = _distinct(onward)
    if len(choices) < 2:
        choices = _distinct(onward + others)[:2]
    by_button = _with_buttons(choices, random)
    return RideOffer(by_button, next(key for key in by_button if by_button[key] is choices[0]))


def second_ride(position: Position) -> Slide:
    """Returns the slide with which the console completes a ride."""
    worths = ride_worths(position)
    return max(worths, key=lambda slide: round(worths[slide], 6))


def _with_buttons(choices: list[Choice], random: Random) -> dict[Button, Choice]:
    """Gives each of the first four choices a vegetable, by lot."""
    by_button = dict(zip(_shuffled(VEGETABLES, random), choices, strict=False))
    return {button: by_button[button] for button in VEGETABLES if button in by_button}


def _all_choices(position: Position) -> list[Choice]:
    choices = []
    for slide in rules.slides(position.open):
        after = rules.slid(position, slide).open
        choices += [Choice(slide, mark, after) for mark in sorted(after - position.open)]
    return choices


def _one_right(
    position: Position,
    choices: list[Choice],
    wanted: int,
    worths: Mapping[Slide, float],
    random: Random,
) -> list[Choice]:
    """Returns the slide that finds the page, and three that could be taken for it.

    All leave the wanted half open, each cell gets its slide by the same rule, and the wrong
    cells are drawn by lot. So only memory tells the right one from the others.
    """
    kept = {cell for cell in position.open if position.half(cell) == wanted}
    alike = sorted(
        (choice for choice in choices if kept <= choice.open),
        key=lambda choice: (len(choice.open - position.open), -worths[choice.slide]),
    )
    right = next(
        choice
        for choice in alike
        if position.half(choice.mark) == wanted == page_found(position, choice)
    )
    misses = _distinct(choice for choice in alike if page_found(position, choice) == BLANK)
    wrong = _shuffled((choice for choice in misses if choice.mark != right.mark), random)
    wrong.sort(key=lambda choice: position.half(choice.mark) == BLANK)
    return [right, *wrong][: len(VEGETABLES)]


def _peeks(
    position: Position, choices: list[Choice], worths: Mapping[Slide, float]
) -> list[Choice]:
    """Returns slides that find nothing, preferring those after which the second slide can."""
    if position.phase is Phase.FIRST_SLIDE:
        leading = [c for c in choices if next_slide_can_find(position.halves, c.open)]
        choices = leading or choices

    def worth(choice: Choice) -> float:
        return worths[choice.slide] + _LIVE_HALF * (position.half(choice.mark) != BLANK)

    return _distinct(sorted(choices, key=worth, reverse=True))[: len(VEGETABLES)]


def _distinct(choices: Iterable[Choice]) -> list[Choice]:
    """Returns the first choice for each cell, with no slide twice."""
    by_mark: dict[Cell, Choice] = {}
    slides = set()
    for choice in choices:
        if choice.mark not in by_mark and choice.slide not in slides:
            by_mark[choice.mark] = choice
            slides.add(choice.slide)
    return list(by_mark.values())


def _shuffled(things: Iterable[T], random: Random) -> list[T]:
    """Shuffles with `random()` alone, which stays the same between Pythons, as replays need."""
    return sorted(things, key=lambda _thing: random.random())
