"""The rules, as immutable positions and one function from a move to what it changes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from functools import lru_cache

Cell = tuple[int, int]
Direction = tuple[int, int]

COLUMNS, ROWS = 6, 4
CELLS: tuple[Cell, ...] = tuple((x, y) for y in range(ROWS) for x in range(COLUMNS))
EAST: Direction = (1, 0)
DIRECTIONS: tuple[Direction, ...] = (EAST, (0, 1), (-1, 0), (0, -1))
TREE: Cell = (0, 0)
GATE: Cell = (5, 3)
OUTSIDE: Cell = (6, 3)

FEWEST_PLAYERS, MOST_PLAYERS = 2, 4
PAGES = 12
BLANK = 0
OPEN_CELLS = 3
PAGES_PER_STAR = 4
KING_WALKS_BY_TURN = 4


class IllegalMoveError(ValueError):
    """A move that the rules do not allow in this position."""


class Phase(Enum):
    """The kind of move that is due."""

    STUDY = auto()
    FIRST_SLIDE = auto()
    SECOND_SLIDE = auto()
    FLIP = auto()
    STEP = auto()
    OVER = auto()

    @property
    def task(self) -> str:
        """Its name in events, lines and sprites, where both slides are "slide"."""
        return self.name.lower().rpartition("_")[2]


class Cause(StrEnum):
    """What changed the garden. The `board` event names it."""

    SETUP = "setup"
    SLIDE = "slide"
    PAGE = "page"
    FLIP = "flip"
    STEP = "step"
    KING = "king"


@dataclass(frozen=True)
class Reopen:
    """A move in the study: `new` will stay open, in place of `old`."""

    old: Cell
    new: Cell


@dataclass(frozen=True)
class Slide:
    """A move that pushes the tile on `cell`, and the unbroken run ahead of it."""

    cell: Cell
    direction: Direction
    distance: int = 1


@dataclass(frozen=True)
class Flip:
    """A move that turns a grey tile to its colour side."""

    cell: Cell


@dataclass(frozen=True)
class Step:
    """A move that takes a figure one cell on, or out through the gate."""

    figure: int
    direction: Direction
    distance = 1

    @property
    def is_onward(self) -> bool:
        """Whether it leads toward the gate."""
        return sum(self.direction) > 0


@dataclass(frozen=True)
class Pass:
    """A move that ends the study, or gives up the turn's remaining slides, its flip or its step."""


Push = Slide | Step
Move = Reopen | Slide | Flip | Step | Pass


@dataclass(frozen=True, kw_only=True)
class Position:
    """The whole state of a game.

    `halves` has a page number for each of CELLS. A figure that is out has no cell.
    """

    halves: tuple[int, ...]
    open: frozenset[Cell]
    figures: tuple[Cell | None, ...]
    path: int
    king_waits: bool = True
    may_reopen: bool = False
    coloured: frozenset[Cell] = frozenset({TREE})
    saved: tuple[int, ...] = ()
    king: int = 0
    turn: int = 1
    phase: Phase = Phase.STUDY
    found: bool = False

    def half(self, cell: Cell) -> int:
        return self.halves[cell[1] * COLUMNS + cell[0]]

    def cells_of(self, page: int) -> tuple[Cell, ...]:
        return tuple(cell for cell in CELLS if self.half(cell) == page)

    @property
    def grid(self) -> list[list[int]]:
        return [list(self.halves[y * COLUMNS : (y + 1) * COLUMNS]) for y in range(ROWS)]

    @property
    def player(self) -> int:
        """Whose turn it is, counted clockwise from the starter. Figures count the same way."""
        return (self.turn - 1) % len(self.figures)

    @property
    def grey(self) -> list[Cell]:
        return [cell for cell in CELLS if cell not in self.open and cell not in self.coloured]

    @property
    def inside(self) -> list[Cell]:
        return [cell for cell in self.figures if cell is not None]

    @property
    def escaped(self) -> bool:
        return not self.inside

    @property
    def gate_is_open(self) -> bool:
        return bool(self.saved)

    @property
    def fields_left(self) -> int:
        return self.path - self.king

    @property
    def stars(self) -> int:
        return len(self.saved) // PAGES_PER_STAR if self.escaped else 0


Change = tuple[Cause, Position]
"""The garden just after one change, still in the turn that made it."""


@dataclass(frozen=True)
class Played:
    """A move that was made: its `changes` in order, and the position `after`, for the next move."""

    before: Position
    move: Move
    changes: tuple[Change, ...]
    after: Position
    stand_in: bool = False
    """A bot made it for somebody who had left."""

    @property
    def ends_the_study(self) -> bool:
        return self.before.phase is Phase.STUDY and self.after.phase is not Phase.STUDY


def shifted(cell: Cell, direction: Direction, distance: int = 1) -> Cell:
    return cell[0] + direction[0] * distance, cell[1] + direction[1] * distance


def distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def run(open_cells: frozenset[Cell], cell: Cell, direction: Direction) -> list[Cell]:
    """Returns the tile on `cell` and all that it would push."""
    tiles = []
    while 0 <= cell[0] < COLUMNS and 0 <= cell[1] < ROWS and cell not in open_cells:
        tiles.append(cell)
        cell = shifted(cell, direction)
    return tiles


@lru_cache(maxsize=16)
def slides(gaps: frozenset[Cell], ways: Iterable[Direction] = DIRECTIONS) -> tuple[Slide, ...]:
    found: list[Slide] = []
    for direction in ways:
        backwards = (-direction[0], -direction[1])
        for gap in sorted(gaps):
            width = 1
            while shifted(gap, direction, width) in gaps:
                width += 1
            for tile in run(gaps, shifted(gap, backwards), backwards):
                found += (Slide(tile, direction, cells) for cells in range(1, width + 1))
    return tuple(found)


def steps(position: Position) -> list[Step]:
    ground = position.coloured | {OUTSIDE} if position.gate_is_open else position.coloured
    return [
        Step(figure, direction)
        for figure, cell in enumerate(position.figures)
        for direction in DIRECTIONS
        if cell is not None and shifted(cell, direction) in ground
    ]


def may_start_open(halves: tuple[int, ...], cells: frozenset[Cell]) -> bool:
    pages = {page for cell, page in zip(CELLS, halves, strict=True) if cell in cells}
    return len(cells) == len(pages) == OPEN_CELLS and TREE not in cells


def reopenings(position: Position) -> list[Reopen]:
    return [
        Reopen(old, new)
        for old in sorted(position.open)
        for new in position.grey
        if position.may_reopen and may_start_open(position.halves, position.open ^ {old, new})
    ]


def legal_moves(position: Position) -> list[Move]:
    match position.phase:
        case Phase.STUDY:
            return [*reopenings(position), Pass()]
        case Phase.FIRST_SLIDE | Phase.SECOND_SLIDE:
            return [*slides(position.open), Pass()]
        case Phase.FLIP:
            return [*map(Flip, position.grey), Pass()]
        case Phase.STEP:
            return [*steps(position), Pass()]
        case Phase.OVER:
            return []


def play(position: Position, move: Move) -> Played:
    """Makes the move and all that follows by itself. A step that nobody can take is skipped."""
    if move not in legal_moves(position):
        raise IllegalMoveError(f"{move} is not possible in turn {position.turn}")
    changes = list(_changes(position, move))
    after = changes[-1][1] if changes else position
    after = replace(after, phase=_next_phase(after, move))
    if position.phase is Phase.STEP or (after.phase is Phase.STEP and not steps(after)):
        set_off = after.saved or not after.king_waits or after.turn >= KING_WALKS_BY_TURN
        if after.inside and not after.found and set_off:
            after = replace(after, king=after.king + 1)
            changes.append((Cause.KING, after))
        after = _next_turn(after)
    return Played(position, move, tuple(changes), after)


def _changes(position: Position, move: Move) -> Iterator[Change]:
    match move:
        case Reopen(old, new):
            yield Cause.SETUP, replace(position, open=position.open ^ {old, new})
        case Slide():
            position = slid(position, move)
            yield Cause.SLIDE, position
            if page := page_showing(position):
                halves = tuple(BLANK if half == page else half for half in position.halves)
                saved = (*position.saved, page)
                yield Cause.PAGE, replace(position, halves=halves, saved=saved, found=True)
        case Flip(cell):
            yield Cause.FLIP, replace(position, coloured=position.coloured | {cell})
        case Step():
            yield Cause.STEP, stepped(position, move)


def pushed(position: Position, slide: Slide) -> dict[Cell, Cell]:
    """Returns the cell of each tile that a slide moves, and the cell where it comes to rest."""
    tiles = run(position.open, slide.cell, slide.direction)
    return {cell: shifted(cell, slide.direction, slide.distance) for cell in tiles}


def gaps_after(position: Position, slide: Slide) -> frozenset[Cell]:
    moved = pushed(position, slide)
    return position.open.union(moved).difference(moved.values())


def slid(position: Position, slide: Slide) -> Position:
    moved = pushed(position, slide)
    return replace(
        position,
        open=gaps_after(position, slide),
        coloured=frozenset(moved.get(cell, cell) for cell in position.coloured),
        figures=tuple(cell and moved.get(cell, cell) for cell in position.figures),
    )


def page_showing(position: Position, gaps: Iterable[Cell] = ()) -> int:
    """Returns the page whose halves both lie open, or would with these gaps, or else BLANK."""
    showing = [position.half(cell) for cell in gaps or position.open]
    return max(page if showing.count(page) == 2 else BLANK for page in showing)


def stepped(position: Position, step: Step) -> Position:
    figures = list(position.figures)
    cell = figures[step.figure]
    target = cell and shifted(cell, step.direction)
    figures[step.figure] = None if target == OUTSIDE else target
    return replace(position, figures=tuple(figures))


def _next_phase(position: Position, move: Move) -> Phase:
    if position.phase is Phase.STUDY:
        return Phase.STUDY if isinstance(move, Reopen) else Phase.FIRST_SLIDE
    if isinstance(move, Slide) and position.found:
        return Phase.FLIP
    if isinstance(move, Slide) and position.phase is Phase.FIRST_SLIDE:
        return Phase.SECOND_SLIDE
    return Phase.STEP


def _next_turn(position: Position) -> Position:
    if position.escaped or not position.fields_left:
        return replace(position, phase=Phase.OVER)
    return replace(position, phase=Phase.FIRST_SLIDE, turn=position.turn + 1, found=False)
