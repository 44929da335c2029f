"""Draws what lies round the garden: the wall, the gate, and the king on his path.

The path runs from the castle round the wall to the gate, with a stepping stone for each field
that he has left, and the castle shows their number. The day ends as he walks.
"""

from itertools import pairwise

from kakerlak.games.garden.animation import KING_IS_CLOSE, Show
from kakerlak.games.garden.rules import Position
from kakerlak.games.garden.views.stage.art import ART, backdrop
from kakerlak.games.garden.views.state import State
from kakerlak.games.garden.views.still import draw_still
from kakerlak.kit.stage import art as kit
from kakerlak.kit.stage import motion, panels
from kakerlak.kit.stage.motion import Point
from kakerlak.kit.views.facing import turned_to
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import ticks

DAY, EVENING, NIGHT = ("", ""), ("7g86z", "gftvp"), ("7gf8t1hp3", "9fuqxhe3m")
"""The colours that change in the scenery, and what they change to."""

_CORNERS: tuple[Point, ...] = ((204, 22), (20, 22), (20, 171), (258, 171))
_LEGS = [(a, b, abs(b[0] - a[0]) + abs(b[1] - a[1])) for a, b in pairwise(_CORNERS)]
_LENGTH = sum(length for _start, _end, length in _LEGS)
_WALKING_SECONDS = 1.0
_ROSES = (96, 204, 60, 168, 132, 222, 42, 150, 78, 186, 114, 238)
"""Where a rose opens on the wall for each page that is saved."""


def light(position: Position) -> tuple[str, str]:
    if position.fields_left <= KING_IS_CLOSE and position.king:
        return NIGHT
    return EVENING if position.fields_left <= position.king else DAY


def draw(canvas: Canvas, state: State) -> None:
    position = state.position
    reached, saved = position.king - _is_walking(state), len(position.saved)
    draw_still(canvas, _draw_scenery, light(position), reached, position.path, saved, state.reader)


def draw_king(canvas: Canvas, state: State) -> None:
    walked: float = state.position.king
    if _is_walking(state):
        walked -= 1 - motion.ease_in_out(state.seconds / _WALKING_SECONDS)
    stride = ticks(state.seconds, 0.12) % 2 * _is_walking(state)
    x, y = _point(_LENGTH * walked / state.position.path)
    sprite = ART["king-walk" if stride else "king-wait"]
    sprite = sprite if y == _CORNERS[0][1] else sprite.mirrored()
    # On the top leg he keeps close to the wall, so that his crown is clear of the edge.
    canvas.draw(sprite, x - sprite.width // 2, max(y + 4, 31) - sprite.height - 2 * stride)


def _draw_scenery(
    canvas: Canvas, swap: tuple[str, str], king: int, path: int, saved: int, reader: int | None
) -> None:
    canvas.draw(backdrop("grounds").recoloured(*swap), 0, 0)
    for field in range(1, path + 1):
        stone = "last-stone" if field > path - KING_IS_CLOSE else "stone"
        canvas.draw_centred(
            ART[stone if field > king else "prints"], *_point(_LENGTH * field / path)
        )
    for number in range(saved):
        canvas.draw_centred(ART[f"rose-{'abc'[number % 3]}"], _ROSES[number], 160)
    canvas.draw(ART["gate-open" if saved else "gate-shut"], 249, 123)
    paint = panels.PAPER if path - king > KING_IS_CLOSE else panels.GOLD
    # The castle shows which way up this number is. A badge's underline would make it look turned.
    canvas.draw_centred(panels.panel(20, 16, paint), 234, 20)
    panels.write(canvas, str(path - king), 234, 15)
    with turned_to(canvas, reader, (287, 164), sideways=False):
        panels.badge(canvas, saved, 0, 0, picture=kit.icon("book", 16))


def _is_walking(state: State) -> bool:
    return state.show is Show.KING and state.seconds < _WALKING_SECONDS


def _point(along: float) -> Point:
    for start, end, length in _LEGS:
        if along <= length:
            return motion.between(start, end, along / length)
        along -= length
    return _CORNERS[-1]
