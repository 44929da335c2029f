"""Draws the figures in the garden, placed so that no friend and no vegetable hides one."""

from kakerlak.games.garden.animation import Show
from kakerlak.games.garden.rules import OUTSIDE, Cell, shifted
from kakerlak.games.garden.views.stage.art import CELL_HEIGHT, CELL_WIDTH, middle
from kakerlak.games.garden.views.state import Point, State
from kakerlak.kit.stage import animals, motion
from kakerlak.kit.stage.animals import Mood
from kakerlak.ui.canvas import Canvas

# Where the feet of one to four figures are, from the middle of their tile.
_TOGETHER = (
    ((0, 8),),
    ((-8, 8), (8, 8)),
    ((0, -3), (-8, 17), (8, 17)),
    ((-8, -3), (8, -3), (-8, 17), (8, 17)),
)
_BY_A_VEGETABLE = (
    ((-10, 8),),
    ((-10, -3), (-10, 17)),
    ((-17, -3), (17, -3), (-17, 17)),
    ((-17, -3), (17, -3), (-17, 17), (17, 17)),
)
_OUT: tuple[Point, ...] = ((300, 153), (284, 153), (300, 133), (284, 133))
"""The feet of each figure that has left by the gate."""

_FINDS = (Show.PAIR, Show.FIND, Show.JOIN)


def vegetable_offset(state: State, cell: Cell) -> int:
    """Returns how far to the right of the cell's middle a vegetable lies, beside any figures."""
    return 8 * _side(state, cell) if len(state.standing_on(cell)) in (1, 2) else 0


def feet(state: State) -> dict[int, Point]:
    """Returns where each figure stands just now."""
    places = {figure: _OUT[figure] for figure in state.standing_on(None)}
    marked = state.marks.values()
    for cell in set(state.position.inside):
        x, y = carried(state, cell) if cell in state.sliding else middle(cell)
        here = state.standing_on(cell)
        spots = (_BY_A_VEGETABLE if cell in marked else _TOGETHER)[len(here) - 1]
        side = _side(state, cell) if cell in marked else 1
        for figure, (across, down) in zip(here, spots, strict=False):
            places[figure] = x + side * across, y + down
    if state.walker is not None:
        places |= _walking(state, state.walker)
    return places


def carried(state: State, cell: Cell) -> Point:
    """Returns the middle of a cell, moved along by any slide or step that is under way."""
    return state.moved(middle(cell), (CELL_WIDTH, CELL_HEIGHT), motion.ease_in_out)


def draw(canvas: Canvas, state: State) -> None:
    for figure, (x, y) in sorted(feet(state).items(), key=lambda placed: placed[1][1]):
        cell = state.position.figures[figure]
        glad = cell is None or state.show in _FINDS
        player = state.players[figure]
        mood = Mood.WAVE if glad else Mood.WAIT
        animals.draw(
            canvas, player, x, y, mood, state.stage.now, away=state.is_away(player), small=True
        )


def _walking(state: State, walker: int) -> dict[int, Point]:
    """Returns the feet of a figure that hops to the next cell, and of those who make room there."""
    assert state.moving
    cell = state.position.figures[walker] or OUTSIDE
    target, share = shifted(cell, state.moving.direction), state.glided(motion.ease_in_out)
    leaving, arriving = state.standing_on(cell), state.standing_on(target)
    before = _group(cell, sorted([*leaving, walker])) | _group(target, arriving)
    after = _group(cell, leaving) | _group(target, sorted([*arriving, walker]))
    return {
        figure: motion.between(before[figure], after[figure], share, arc=8 * (figure == walker))
        for figure in before
    }


def _group(cell: Cell, figures: list[int]) -> dict[int, Point]:
    if cell == OUTSIDE:
        return {figure: _OUT[figure] for figure in figures}
    x, y = middle(cell)
    spots = zip(figures, _TOGETHER[len(figures) - 1], strict=False)
    return {figure: (x + across, y + down) for figure, (across, down) in spots}


def _side(state: State, cell: Cell) -> int:
    """Returns 1 if figures stand left of their vegetable, and else -1: away from any neighbours."""
    if shifted(cell, (-1, 0)) in state.position.inside:
        return -1
    return 1 if shifted(cell, (1, 0)) in state.position.inside or cell[1] % 2 == 0 else -1
