"""Draws the figures in the garden, placed so that no friend and no button hides one."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from kakerlak.games.garden.animation import Show
from kakerlak.games.garden.controls.offers import Task
from kakerlak.games.garden.controls.picker import Picker
from kakerlak.games.garden.rules import Cell, Phase
from kakerlak.games.garden.views.stage.art import middle
from kakerlak.games.garden.views.state import State
from kakerlak.games.garden.views.still import draw_still
from kakerlak.kit.stage import animals, motion
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.art import INK
from kakerlak.kit.stage.motion import Point
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Player
from kakerlak.ui.scene import ticks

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
    ((-8, -3), (8, -3), (-10, 17)),
    ((-8, -3), (8, -3), (-18, 17), (18, 17)),
)
_VEGETABLE = ((0, 0), (8, 0), (8, 0), (8, 7), (0, 7))
"""Where a button lies on a tile that it shares with none to four figures."""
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


def button_place(state: State, cell: Cell) -> Point:
    """Returns the middle of a button on this cell, which is clear of any figures."""
    return _beside(cell, *_VEGETABLE[state.destinations.count(cell)])


def _beside(cell: Cell, across: int, down: int) -> Point:
    """Returns a place on a tile with a button. Rows swap sides, or their figures would collide."""
    x, y = middle(cell)
    return x + (-across if cell[1] % 2 else across), y + down


def feet(state: State) -> Sequence[Point]:
    """Returns where each figure stands just now. Friends duck under one who hops off their tile."""
    cells, push, walker = state.position.figures, state.moving, state.walker
    after = _arranged(state.destinations, tuple(state.marks.values()))
    if push is None:
        return after
    share, places = state.glided(motion.ease_in_out) / push.distance, []
    for figure, start in enumerate(_arranged(cells, ())):
        ducks = walker is not None and cells[figure] == cells[walker]
        arc = 16 if figure == walker else -7 * ducks
        places.append(motion.between(start, after[figure], share, arc=arc))
    return places


def draw(canvas: Canvas, state: State) -> None:
    """Draws the figures. They keep still, unless they are glad or alarmed."""
    cells, places, mood = state.destinations, feet(state), _MOODS.get(state.show)
    away = frozenset(filter(state.is_away, state.players))
    figures = tuple(zip(state.players, cells, places, strict=False))
    # Poses change only with the beat, so the frames between two beats are alike.
    beat = ticks(state.seconds, motion.BEAT) if mood or None in cells else 0
    draw_still(canvas, _draw_figures, figures, away, mood, beat)
    for figure in _meant(state):
        player, _cell, (x, y) = figures[figure]
        shown = Player(player.seat, bot=1) if player in away else player
        sprite = animals.figure(shown, Mood.WAIT, 0, small=True)
        canvas.draw_centred(sprite.outlined("w").outlined(INK), x, y - sprite.height // 2)


def _meant(state: State) -> list[int]:
    """Returns the figures that would step or be pushed, which are outlined."""
    if isinstance(state.controls, Picker) and state.position.phase is Phase.STEP:
        return [state.foremost]
    if state.task is not Task.PUSH or state.shot:
        return []
    return [figure for figure, cell in enumerate(state.position.figures) if cell]


def _draw_figures(
    canvas: Canvas,
    figures: Sequence[tuple[Player, Cell | None, Point]],
    away: Collection[Player],
    mood: Mood | None,
    beat: int,
) -> None:
    """Draws from the back to the front."""
    for player, cell, (x, y) in sorted(figures, key=lambda figure: figure[2][1]):
        act = Mood.WAVE if cell is None else mood
        seconds = beat * motion.BEAT if act else 0
        animals.draw(
            canvas, player, x, y, act or Mood.WAIT, seconds, away=player in away, small=True
        )


@lru_cache(maxsize=4)
def _arranged(cells: tuple[Cell | None, ...], marked: tuple[Cell, ...]) -> Sequence[Point]:
    """Returns the feet of figures that stand on these cells, of which the marked have a button."""
    places = []
    for figure, cell in enumerate(cells):
        spots = _OUT if cell is None else _BY_A_VEGETABLE if cell in marked else _TOGETHER
        across, down = spots[cells.count(cell) - 1][cells[:figure].count(cell)]
        x, y = middle(cell) if cell else (0, 0)
        places.append(_beside(cell, across, down) if cell in marked else (x + across, y + down))
    return places
