"""Weighs slides from what a bot remembers.

A turn has some 500 pairs of slides and is weighed on the game loop, so cells are numbers here,
and sets of cells are bit masks.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import pairwise

from kakerlak.games.garden.rules import (
    BLANK,
    CELLS,
    COLUMNS,
    GATE,
    ROWS,
    Cell,
    Position,
    Slide,
    Step,
    distance,
    run,
    slides,
    stepped,
)

_NUMBER = {cell: number for number, cell in enumerate(CELLS)}

# Worth, where a saved page is 1.
_NEW_HALF = 0.06
_LIVE_HALF = 0.01

# Cost, in slides.
_CELL_OF_ROUTE = 2.0
_CELL_OF_WALK = 0.2


def mask(cells: Iterable[Cell]) -> int:
    return sum(1 << _NUMBER[cell] for cell in set(cells))


def route(figures: Iterable[Cell]) -> int:
    """Counts the cells from the hindmost figure, by way of the others, to the gate."""
    stops = [*sorted(figures, key=sum), GATE]
    return sum(distance(*leg) for leg in pairwise(stops))


def journey(figures: list[Cell]) -> float:
    """Returns the cost of getting out. Figures can ride as one, so the route counts most."""
    walks = sum(distance(cell, GATE) + 1 for cell in figures)
    return _CELL_OF_ROUTE * route(figures) + _CELL_OF_WALK * walks


def step_gain(position: Position, step: Step, *, may_end: bool) -> float:
    """Returns how much a step shortens the journey. The last figure leaves only if `may_end`."""
    inside = stepped(position, step).inside
    if not inside:
        return 1.0 if may_end else -1.0
    own = 0.01 * (step.figure == position.player)
    return journey(position.inside) - journey(inside) + own


def _cells(bits: int) -> list[Cell]:
    return [cell for number, cell in enumerate(CELLS) if bits >> number & 1]


_ROWS = [mask((x, y) for x in range(COLUMNS)) for y in range(ROWS)]
_COLUMNS = [mask((x, y) for y in range(ROWS)) for x in range(COLUMNS)]
_LINES = (*_ROWS, *_COLUMNS)


_Push = tuple[Slide, int, int, int]
"""A slide, a mask of the cells that it opens or shuts, a mask of its tiles, and their shift."""


def _moved(bits: int, shift: int) -> int:
    return bits << shift if shift > 0 else bits >> -shift


@lru_cache(maxsize=512)
def _pushes_along(line: int, gaps: int) -> tuple[_Push, ...]:
    """Returns the slides along one row or column. Caching by line keeps the table small."""
    open_cells, pushes = frozenset(_cells(gaps)), []
    for slide in slides(open_cells):
        tiles = mask(run(open_cells, slide.cell, slide.direction))
        shift = (slide.direction[0] + slide.direction[1] * COLUMNS) * slide.distance
        if not (tiles | _moved(tiles, shift)) & ~line:
            pushes.append((slide, tiles ^ _moved(tiles, shift), tiles, shift))
    return tuple(pushes)


def _pushes(gaps: int) -> list[_Push]:
    return [push for line in _LINES if gaps & line for push in _pushes_along(line, gaps & line)]


def next_slide_can_find(halves: tuple[int, ...], open_cells: frozenset[Cell]) -> bool:
    """Returns whether any one slide from these gaps shows both halves of a page."""
    gaps, pairs = mask(open_cells), _pairs(halves)
    afterwards = (gaps ^ toggled for _slide, toggled, _tiles, _shift in _pushes(gaps))
    return any(after & pair == pair for after in afterwards for pair in pairs)


@lru_cache(maxsize=2)
def _pairs(halves: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(
        sum(1 << number for number, half in enumerate(halves) if half == page)
        for page in set(halves) - {BLANK}
    )


@lru_cache(maxsize=512)
def _ride(riders: int) -> tuple[float, int, int]:
    """Returns the journey's cost, and the gaps that let the hindmost go on in 1 or 2 slides."""
    figures = _cells(riders)
    x, y = min(figures, key=sum, default=GATE)
    ahead = [cell for cell in CELLS if cell[0] > x or cell[1] > y]
    in_line = [cell for cell in ahead if cell[0] == x or cell[1] == y]
    return journey(figures), mask(in_line), mask(ahead)


class Planner:
    """Rates slides. `haste` is what one slide's progress toward the gate is worth."""

    def __init__(self, known: Mapping[Cell, int], pages_left: int, haste: float) -> None:
        self._haste = haste
        self._pages = {1 << _NUMBER[cell]: page for cell, page in known.items()}
        live = [page for page in known.values() if page != BLANK]
        self._lonely = {page for page in live if live.count(page) == 1}
        self._unknown = max(1, len(CELLS) - len(known))
        self._new_half = _NEW_HALF * (2 * pages_left - len(live)) / self._unknown
        self._sights: dict[int, float] = {}

    def weigh(
        self, open_cells: Iterable[Cell], figures: Iterable[Cell], *, depth: int
    ) -> dict[Slide, float]:
        """Returns what each slide is worth, with the best second slide if `depth` is 2."""
        gaps, riders = mask(open_cells), mask(figures)
        worth = self._worth_with_second if depth > 1 else self._worth
        return {
            slide: worth(gaps ^ toggled, riders & ~tiles | _moved(riders & tiles, shift))
            for slide, toggled, tiles, shift in _pushes(gaps)
        }

    def worth_of_passing(self, open_cells: Iterable[Cell], figures: Iterable[Cell]) -> float:
        return self._worth(mask(open_cells), mask(figures))

    def _worth_with_second(self, gaps: int, riders: int) -> float:
        best, first = self._worth(gaps, riders), self._sight(gaps)
        if first >= 1:
            return best
        for _slide, toggled, tiles, shift in _pushes(gaps):
            carried = riders & tiles
            after = riders ^ carried | _moved(carried, shift) if carried else riders
            best = max(best, first + (1 - first) * self._sight(gaps ^ toggled)
                       - self._cost(gaps ^ toggled, after))  # fmt: skip
        return best

    def _worth(self, gaps: int, riders: int) -> float:
        return self._sight(gaps) - self._cost(gaps, riders)

    def _cost(self, gaps: int, riders: int) -> float:
        cost, in_line, ahead = _ride(riders)
        if ahead and not gaps & in_line:
            cost += 0.9 if gaps & ahead else 1.5
        return self._haste * cost

    def _sight(self, gaps: int) -> float:
        if gaps not in self._sights:
            self._sights[gaps] = self._chance(gaps)
        return self._sights[gaps]

    def _chance(self, gaps: int) -> float:
        """Returns the chance that these gaps show a page, and a little for what they teach."""
        showing, unknown, lonely = [], 0, 0
        while gaps:
            bit = gaps & -gaps
            gaps ^= bit
            page = self._pages.get(bit)
            if page is None:
                unknown += 1
            elif page in showing:
                return 1.0
            elif page != BLANK:
                showing.append(page)
                lonely += page in self._lonely
        luck = unknown * (lonely / self._unknown + self._new_half)
        return min(0.9, luck + _LIVE_HALF * len(showing))
