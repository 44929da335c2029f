"""Draws the king's walk, and the daylight that goes with it.

His carpet runs from the castle round the wall to the gate. It is gone wherever he has been, so its
length is the time that is left. The sun sinks with each of his steps.
"""

from enum import Enum
from functools import lru_cache
from itertools import pairwise

from kakerlak.games.garden.animation import KING_IS_CLOSE, Show
from kakerlak.games.garden.rules import Position
from kakerlak.games.garden.views.stage.art import ART, facing
from kakerlak.games.garden.views.state import Point, State
from kakerlak.kit.stage import motion, panels, rooms
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import ticks

_CORNERS: tuple[Point, ...] = ((233, 21), (21, 21), (21, 170), (262, 170), (262, 159))
_LEGS = [(a, b, abs(b[0] - a[0]) + abs(b[1] - a[1])) for a, b in pairwise(_CORNERS)]
_LENGTH = sum(length for _start, _end, length in _LEGS)
_WALKING = 0.7
"""The share of the king's animation in which he walks."""


class Light(Enum):
    """A time of day: the colour of the sky, and the colours that change in the scenery."""

    DAY = "z", ("", "")
    EVENING = "o", ("7gfut8", "gfu01t")
    NIGHT = "i", rooms.NIGHT

    def __init__(self, sky: str, swap: tuple[str, str]) -> None:
        self.sky, self.swap = sky, swap


def light(position: Position) -> Light:
    if position.fields_left <= KING_IS_CLOSE:
        return Light.NIGHT
    return Light.EVENING if position.fields_left <= position.king else Light.DAY


def draw_carpet(canvas: Canvas, state: State) -> None:
    """Draws the way that the king still has to go, with a stone for each field."""
    along = _walked(state) * _LENGTH
    for start, end, length in _LEGS:
        if along < length:
            x, y = motion.between(start, end, max(along, 0) / length)
            left, top = min(x, end[0]) - 2, min(y, end[1]) - 2
            canvas.fill(left, top, abs(x - end[0]) + 5, abs(y - end[1]) + 5, colour="r")
        along -= length
    for share in _stones(state):
        canvas.draw_centred(ART["stone"], *_point(share))


def draw(canvas: Canvas, state: State) -> None:
    """Draws the king, and beside him the number of fields that he has left."""
    walked, stride = _walked(state), _stride(state)
    x, y = _point(walked)
    # On the top leg he stands close behind the wall, which keeps his crown clear of the edge.
    y += 8 if y == _CORNERS[0][1] else 2
    sprite = ART["king-walk" if _is_walking(state) else "king-wait"]
    sprite = sprite.mirrored() if stride else sprite
    canvas.draw(sprite, x - sprite.width // 2, y - sprite.height - stride)
    # The number follows him, but goes ahead while he stands at his door.
    x, y = _point(walked + (-29 if walked * _LENGTH > 16 else 26) / _LENGTH)
    left = len(_stones(state))
    with facing(canvas, state.reader, (max(x, 24), min(y - 2, 163)), sideways=False):
        paint = panels.PAPER if left > KING_IS_CLOSE else panels.GOLD
        panels.badge(canvas, left, 0, 0, paint=paint)


def draw_road(canvas: Canvas, state: State, point: Point) -> None:
    """Draws his walk from the side, centred on `point`: he takes his key to the gate."""
    road, walked, now = ART["road"], _walked(state), light(state.position)
    left, top = -road.width // 2, -road.height // 2
    start, end = (left + 22, 24), (left + 176, 24)
    x, y = motion.between(start, end, walked)
    with facing(canvas, state.reader, point, sideways=False):
        canvas.draw_centred(panels.panel(road.width + 8, road.height + 9), 0, 0)
        canvas.fill(left, top, road.width, road.height, colour=now.sky)
        canvas.draw_centred(ART["sun"], *motion.between((20, top + 13), (52, 14), walked))
        canvas.draw(road, left, top)
        canvas.fill(x, y - 2, end[0] - x, 5, colour="r")
        for share in _stones(state):
            canvas.draw_centred(ART["stone"], *motion.between(start, end, share))
        canvas.draw_centred(ART["king-40"], x, y - 17 - 2 * _stride(state))


def _is_walking(state: State) -> bool:
    return state.show is Show.KING and state.progress < _WALKING


def _stride(state: State) -> int:
    """Returns 0 and 1 by turns while he walks, and else 0."""
    return ticks(state.seconds, 0.12) % 2 if _is_walking(state) else 0


def _walked(state: State) -> float:
    """Returns the share of his lap that the king has behind him."""
    fields: float = state.position.king
    if state.show is Show.KING:
        fields += motion.ease_in_out(min(1.0, state.progress / _WALKING)) - 1
    return fields / state.position.path


def _stones(state: State) -> list[float]:
    """Returns the fields that he has yet to reach, as shares of his lap."""
    king, path = state.position.king, state.position.path
    return [field / path for field in range(king + (not _is_walking(state)), path + 1)]


@lru_cache(maxsize=128)
def _point(share: float) -> Point:
    along = share * _LENGTH
    for start, end, length in _LEGS:
        if along <= length:
            return motion.between(start, end, along / length)
        along -= length
    return _CORNERS[-1]
