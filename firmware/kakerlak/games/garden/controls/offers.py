"""Picks the few slides that the guided mode offers, and the button for each."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, TypeVar

from kakerlak.games.garden import rules
from kakerlak.games.garden.rules import BLANK, Cell, Phase, Position, Slide
from kakerlak.games.garden.rules.planner import Planner, next_slide_can_find
from kakerlak.ui.buttons import Button

T = TypeVar("T")

VEGETABLES = (Button.TOMATO, Button.LETTUCE, Button.PEPPER, Button.CAULIFLOWER)

# What uncovering a half is worth beside an empty cell, in slides toward the gate.
_LIVE_HALF = 1.0


class Choice(NamedTuple):
    """A slide on offer. `mark` is a cell that it uncovers, and `open` the gaps after it."""

    slide: Slide
    mark: Cell
    open: frozenset[Cell]


@dataclass(frozen=True)
class SlideOffer:
    """Up to four slides. Exactly one finds the page `wanted`; with BLANK, none finds any."""

    choices: Mapping[Button, Choice]
    wanted: int = BLANK


def ride_worths(position: Position, *, depth: int = 1) -> dict[Slide, float]:
    """How near each slide leaves the figures to the gate. It takes no notice of the halves."""
    return Planner({}, 0, 1.0).weigh(position.open, position.inside, depth=depth)


def page_found(position: Position, choice: Choice) -> int:
    """The page that this choice would save, or BLANK."""
    showing = [position.half(cell) for cell in choice.open]
    return max(page if showing.count(page) == 2 else BLANK for page in showing)


def offer_slides(position: Position, random: Random) -> SlideOffer:
    worths = ride_worths(position)
    choices = _shuffled(_all_choices(position), random)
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
    by_button = dict(zip(_shuffled(VEGETABLES, random), picked, strict=False))
    in_order = {button: by_button[button] for button in VEGETABLES if button in by_button}
    return SlideOffer(in_order, wanted)


def _all_choices(position: Position) -> list[Choice]:
    choices = []
    for slide in rules.slides(position.open):
        tiles = rules.run(position.open, slide.cell, slide.direction)
        moved = [rules.shifted(tile, slide.direction, slide.distance) for tile in tiles]
        after = position.open.union(tiles).difference(moved)
        choices += [Choice(slide, mark, after) for mark in sorted(after - position.open)]
    return choices


def _one_right(
    position: Position,
    choices: list[Choice],
    wanted: int,
    worths: Mapping[Slide, float],
    random: Random,
) -> list[Choice]:
    """The slide that finds the page, and three that could be taken for it.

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
    """Slides that find nothing: those after which the second slide can, and the best rides."""
    if position.phase is Phase.FIRST_SLIDE:
        leading = [c for c in choices if next_slide_can_find(position.halves, c.open)]
        choices = leading or choices

    def worth(choice: Choice) -> float:
        return worths[choice.slide] + _LIVE_HALF * (position.half(choice.mark) != BLANK)

    return _distinct(sorted(choices, key=worth, reverse=True))[: len(VEGETABLES)]


def _distinct(choices: Iterable[Choice]) -> list[Choice]:
    """The first choice for each cell, with no slide twice."""
    by_mark: dict[Cell, Choice] = {}
    slides = set()
    for choice in choices:
        if choice.mark not in by_mark and choice.slide not in slides:
            by_mark[choice.mark] = choice
            slides.add(choice.slide)
    return list(by_mark.values())


def _shuffled(things: Iterable[T], random: Random) -> list[T]:
    """Replays depend on the order, and Python keeps only `random()` the same between versions."""
    return sorted(things, key=lambda _thing: random.random())
