"""Draws the figures in the garden, placed so that no friend and no vegetable hides one."""

from kakerlak.games.garden import rules
from kakerlak.games.garden.animation import Show
from kakerlak.games.garden.rules import Cell, Phase, Slide, shifted
from kakerlak.games.garden.views.stage.art import middle
from kakerlak.games.garden.views.state import State
from kakerlak.kit.stage import animals, motion
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.art import icon
from kakerlak.kit.stage.motion import Point
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Player

# Where the feet of one to four figures are, from the middle of their tile.
_TOGETHER = (
    ((0, 8),),
    ((-8, 8), (8, 8)),
    ((0, -3), (-8, 17), (8, 17)),
    ((-8, -3), (8, -3), (-8, 17), (8, 17)),
)
_BY_A_VEGETABLE = (
    ((-10, 8),),
    ((-10, 0), (-10, 14)),
    ((-18, 0), (18, 0), (-18, 14)),
    ((-18, 0), (18, 0), (-18, 14), (18, 14)),
)
_OUT = (
    ((299, 154),),
    ((293, 154), (308, 154)),
    ((293, 154), (308, 154), (301, 146)),
    ((293, 154), (308, 154), (293, 146), (308, 146)),
)
"""The feet of one to four figures that have left by the gate, clear of its open door."""

_MOODS: dict[Show | None, Mood] = {
    Show.PAIR: Mood.WAVE,
    Show.JOIN: Mood.WAVE,
    Show.KING: Mood.WINCE,
}


def vegetable_offset(state: State, cell: Cell) -> int:
    """Returns how far right of the cell's middle a vegetable lies, to be clear of figures."""
    return 8 * _side(state, cell) if len(state.standing_on(cell)) in (1, 2) else 0


def shows_only_heads(state: State, cell: Cell | None) -> bool:
    """Returns whether several figures share the cell with a vegetable, and so lack room."""
    return state.position.figures.count(cell) > 1 and cell in state.marks.values()


def rider(state: State) -> Player:
    """Returns the player of the hindmost figure, whom a ride is meant to carry."""
    return state.players[state.position.figures.index(min(state.position.inside, key=sum))]


def feet(state: State) -> dict[int, Point]:
    """Returns where each figure stands just now, on its way if a slide or step moves it."""
    position, push = state.position, state.moving
    before = _arranged(state, position.figures)
    if push is None:
        return before
    moved = rules.slid(position, push) if isinstance(push, Slide) else rules.stepped(position, push)
    after, share = _arranged(state, moved.figures), state.glided(motion.ease_in_out) / push.distance
    return {
        figure: motion.between(start, after[figure], share, arc=12 * (figure == state.walker))
        for figure, start in before.items()
    }


def draw(canvas: Canvas, state: State) -> None:
    """Draws the figures from the back. They keep still, unless they are glad or alarmed."""
    mood = _MOODS.get(state.show)
    places = feet(state)
    for figure in sorted(places, key=lambda figure: (figure == state.walker, places[figure][1])):
        player, (x, y) = state.players[figure], places[figure]
        if shows_only_heads(state, state.position.figures[figure]):
            canvas.draw_centred(animals.head(player), x, y - 7)
            continue
        act = Mood.WAVE if state.position.figures[figure] is None else mood
        seconds, away = state.seconds if act else 0, state.is_away(player)
        animals.draw(canvas, player, x, y, act or Mood.WAIT, seconds, away=away, small=True)
        if state.controls and state.position.phase is Phase.STEP and figure == state.foremost:
            # On a shared tile the cursor alone does not say who is meant.
            canvas.draw_centred(icon("down", 12), x, y - 25 + 2 * state.blink)


def _arranged(state: State, cells: tuple[Cell | None, ...]) -> dict[int, Point]:
    """Returns the feet of figures that stand on these cells."""
    places, marked = {}, state.marks.values()
    for figure, cell in enumerate(cells):
        spots = _OUT if cell is None else _BY_A_VEGETABLE if cell in marked else _TOGETHER
        across, down = spots[cells.count(cell) - 1][cells[:figure].count(cell)]
        x, y = middle(cell) if cell else (0, 0)
        side = _side(state, cell) if cell and cell in marked else 1
        places[figure] = x + across * side, y + down
    return places


def _side(state: State, cell: Cell) -> int:
    """Returns 1 if figures stand left of their vegetable, and else -1: away from any neighbours."""
    if shifted(cell, (-1, 0)) in state.position.inside:
        return -1
    return 1 if shifted(cell, (1, 0)) in state.position.inside or cell[1] % 2 == 0 else -1
