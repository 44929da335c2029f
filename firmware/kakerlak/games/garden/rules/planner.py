"""Weighs slides by how near they bring the figures to the gate, and by what they may uncover.

A turn has some 500 pairs of slides and is weighed on the game loop, so cells are numbers here,
and sets of cells are bit masks.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from itertools import chain, pairwise

from kakerlak.games.garden import rules
from kakerlak.games.garden.rules import BLANK, CELLS, COLUMNS, GATE, Cell, Position, Slide, distance

_BITS = {cell: 1 << number for number, cell in enumerate(CELLS)}

# Worth, where a saved page is 1.
_NEW_HALF = 0.06
_LIVE_HALF = 0.01

# Cost, in slides.
_CELL_OF_ROUTE = 2.0
_CELL_OF_WALK = 0.2

Sight = Callable[[int], float]
"""Gives the chance that the gaps in a mask show a page, and a little for what they teach."""

_Push = tuple[Slide, int, int, int]
"""A slide, a mask of the cells that it opens or shuts, a mask of its tiles, and their shift."""


def route(figures: Iterable[Cell]) -> int:
    """Counts the cells from the hindmost figure, by way of the others, to the gate."""
    stops = [*sorted(figures, key=sum), GATE]
    return sum(distance(*leg) for leg in pairwise(stops))


def journey(figures: list[Cell]) -> float:
    """Returns the cost of getting out. Figures can ride as one, so the route counts most."""
    walks = sum(distance(cell, GATE) + 1 for cell in figures)
    return _CELL_OF_ROUTE * route(figures) + _CELL_OF_WALK * walks


def step_gain(position: Position, step: rules.Step, *, may_end: bool) -> float:
    """Returns how much a step shortens the journey. The last figure leaves only if `may_end`."""
    inside = rules.stepped(position, step).inside
    if not inside:
        return 1.0 if may_end else -1.0
    own = 0.01 * (step.figure == position.player)
    return journey(position.inside) - journey(inside) + own


def paves_the_way(position: Position, cell: Cell) -> bool:
    """Returns whether a figure could step toward the gate onto this cell, were it coloured."""
    return any(
        distance(cell, figure) == 1 and distance(cell, GATE) < distance(figure, GATE)
        for figure in position.inside
    )


def spares_the_figures(position: Position, slide: Slide) -> bool:
    return set(position.inside).isdisjoint(rules.pushed(position, slide))


def slides_toward_a_find(position: Position) -> set[Slide]:
    """Returns the slides that find a page, or after which a second one can."""
    sight = sight_of(dict(zip(CELLS, position.halves, strict=True)), pages_left=0)
    return {slide for slide, worth in weigh(position, sight, 0, depth=2).items() if worth > 0.5}


def ride_worths(position: Position, *, depth: int = 1) -> dict[Slide, float]:
    """Rates each slide by how near it leaves the figures to the gate, whatever the halves."""
    return weigh(position, lambda gaps: 0.0, 1.0, depth)


def weigh(position: Position, sight: Sight, haste: float, depth: int) -> dict[Slide, float]:
    """Returns what each slide is worth, with the best second slide if `depth` is 2.

    `haste` is what one slide's progress toward the gate is worth.
    """
    worths = {}
    for slide, gaps, cost, riders in _outcomes(_mask(position.open), _mask(position.inside)):
        first = sight(gaps)
        worths[slide] = first - haste * cost
        if depth > 1 and first < 1:
            seconds = _outcomes(gaps, riders)
            both = [first + (1 - first) * sight(end) - haste * left for _, end, left, _ in seconds]
            worths[slide] = max(worths[slide], *both)
    return worths


def worth_of_passing(position: Position, sight: Sight, haste: float) -> float:
    gaps = _mask(position.open)
    return sight(gaps) - haste * _cost(gaps, *_ride(_mask(position.inside)))


def sight_of(known: Mapping[Cell, int], pages_left: int) -> Sight:
    """Returns the sight of somebody who remembers these halves."""
    pages = {_BITS[cell]: page for cell, page in known.items()}
    live = [page for page in known.values() if page != BLANK]
    lonely_pages = {page for page in live if live.count(page) == 1}
    unknown_cells = max(1, len(CELLS) - len(known))
    new_half = _NEW_HALF * (2 * pages_left - len(live)) / unknown_cells

    @cache
    def sight(gaps: int) -> float:
        showing, unknown, lonely = [], 0, 0
        while gaps:
            bit = gaps & -gaps
            gaps ^= bit
            page = pages.get(bit)
            if page is None:
                unknown += 1
            elif page in showing:
                return 1.0
            elif page != BLANK:
                showing.append(page)
                lonely += page in lonely_pages
        luck = unknown * (lonely / unknown_cells + new_half)
        return min(0.9, luck + _LIVE_HALF * len(showing))

    return sight


def _mask(cells: Iterable[Cell]) -> int:
    return sum(_BITS[cell] for cell in set(cells))


def _cells(bits: int) -> list[Cell]:
    return [cell for cell, bit in _BITS.items() if bits & bit]


def _moved(bits: int, shift: int) -> int:
    return bits << shift if shift > 0 else bits >> -shift


_ROWS = [_mask(cell for cell in CELLS if cell[1] == y) for y in range(rules.ROWS)]
_COLUMNS = [_mask(cell for cell in CELLS if cell[0] == x) for x in range(COLUMNS)]
_LINES = (*_ROWS, *_COLUMNS)


@lru_cache(maxsize=64)
def _outcomes(gaps: int, riders: int) -> list[tuple[Slide, int, float, int]]:
    """Returns each slide with the gaps after it, the journey's cost then, and the figures."""
    outcomes, unmoved = [], _ride(riders)
    along_lines = (_pushes_along(line, gaps & line) for line in _LINES if gaps & line)
    for slide, toggled, tiles, shift in chain.from_iterable(along_lines):
        carried = riders & tiles
        after = riders ^ carried | _moved(carried, shift) if carried else riders
        cost = _cost(gaps ^ toggled, *(_ride(after) if carried else unmoved))
        outcomes.append((slide, gaps ^ toggled, cost, after))
    return outcomes


def _cost(gaps: int, cost: float, in_line: int, ahead: int) -> float:
    """Adds to a journey's cost the slides that first have to bring a gap into line."""
    if ahead and not gaps & in_line:
        return cost + (0.9 if gaps & ahead else 1.5)
    return cost


@lru_cache(maxsize=512)
def _ride(riders: int) -> tuple[float, int, int]:
    """Returns the journey's cost, and the gaps that let the hindmost go on in 1 or 2 slides."""
    figures = _cells(riders)
    x, y = min(figures, key=sum, default=GATE)
    ahead = sum(_COLUMNS[x + 1 :]) | sum(_ROWS[y + 1 :])
    return journey(figures), ahead & (_COLUMNS[x] | _ROWS[y]), ahead


@lru_cache(maxsize=512)
def _pushes_along(line: int, gaps: int) -> tuple[_Push, ...]:
    """Returns the slides along one row or column. Caching by line keeps the table small."""
    open_cells, pushes = frozenset(_cells(gaps)), []
    ways = ((1, 0), (-1, 0)) if line in _ROWS else ((0, 1), (0, -1))
    for slide in rules.slides(open_cells, ways):
        tiles = _mask(rules.run(open_cells, slide.cell, slide.direction))
        shift = (slide.direction[0] + slide.direction[1] * COLUMNS) * slide.distance
        pushes.append((slide, tiles ^ _moved(tiles, shift), tiles, shift))
    return tuple(pushes)
