"""Draws the figures in the garden, placed so that no friend and no vegetable hides one."""

from kakerlak.games.garden.animation import Show
from kakerlak.games.garden.rules import OUTSIDE, Cell, Phase, shifted
from kakerlak.games.garden.views.stage.art import CELL, middle
from kakerlak.games.garden.views.state import Point, State
from kakerlak.kit.stage import animals, motion
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.art import icon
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
    ((-18, -3), (18, -3), (-18, 17)),
    ((-18, -3), (18, -3), (-18, 17), (18, 17)),
)
_OUT: tuple[Point, ...] = ((300, 154), (284, 154), (300, 134), (284, 134))
"""The feet of each figure that has left by the gate."""

_MOODS: dict[Show | None, Mood] = {
    Show.PAIR: Mood.WAVE,
    Show.JOIN: Mood.WAVE,
    Show.KING: Mood.WINCE,
}


def vegetable_offset(state: State, cell: Cell) -> int:
    """Returns how far to the right of the cell's middle a vegetable lies, beside any figures."""
    return 8 * _side(state, cell) if len(state.standing_on(cell)) in (1, 2) else 0


def feet(state: State) -> dict[int, Point]:
    """Returns where each figure stands just now."""
    places = {figure: _OUT[figure] for figure in state.standing_on(None)}
    marked, sliding = state.marks.values(), state.sliding
    for cell in set(state.position.inside):
        x, y = (
            state.moved(middle(cell), CELL, motion.ease_in_out) if cell in sliding else middle(cell)
        )
        here = state.standing_on(cell)
        spots = (_BY_A_VEGETABLE if cell in marked else _TOGETHER)[len(here) - 1]
        side = _side(state, cell) if cell in marked else 1
        for figure, (across, down) in zip(here, spots, strict=False):
            places[figure] = x + side * across, y + down
    if state.walker is not None:
        places |= _walking(state, state.walker)
    return places


def draw(canvas: Canvas, state: State) -> None:
    """Draws the figures from the back. They keep still, unless they are glad or alarmed."""
    mood = _MOODS.get(state.show)
    places = feet(state)
    for figure in sorted(places, key=lambda figure: (figure == state.walker, places[figure][1])):
        player, (x, y) = state.players[figure], places[figure]
        act = Mood.WAVE if state.position.figures[figure] is None else mood
        seconds, away = state.seconds if act else 0, state.is_away(player)
        animals.draw(canvas, player, x, y, act or Mood.WAIT, seconds, away=away, small=True)
        if state.controls and state.position.phase is Phase.STEP and figure == state.foremost:
            # On a shared tile the cursor alone does not say who is meant.
            canvas.draw_centred(icon("down", 12), x, y - 25 + 2 * state.blink)


def _walking(state: State, walker: int) -> dict[int, Point]:
    """Returns the feet of a figure that hops to the next cell, and of those who make room there."""
    assert state.moving
    cell = state.position.figures[walker] or OUTSIDE
    target, share = shifted(cell, state.moving.direction), state.glided(motion.ease_in_out)
    leaving, arriving = state.standing_on(cell), state.standing_on(target)
    before = _group(cell, sorted([*leaving, walker])) | _group(target, arriving)
    after = _group(cell, leaving) | _group(target, sorted([*arriving, walker]))
    return {
        figure: motion.between(before[figure], after[figure], share, arc=12 * (figure == walker))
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
