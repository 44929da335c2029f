"""Draws what lies round the tiles: the wall and its gate, and the king on his red carpet.

The carpet runs from the castle round the wall to the gate. It is gone wherever the king has been,
so its length is the time that is left.
"""

from itertools import pairwise

from kakerlak.games.garden.animation import KING_IS_CLOSE, Show
from kakerlak.games.garden.views.moment import Moment, Point
from kakerlak.games.garden.views.stage.art import ART, BOOK, facing
from kakerlak.kit.stage import motion, panels
from kakerlak.kit.stage.art import icon
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import ticks

_CORNERS: tuple[Point, ...] = ((233, 21), (21, 21), (21, 170), (262, 170), (262, 159))
_LEGS = [(a, b, abs(b[0] - a[0]) + abs(b[1] - a[1])) for a, b in pairwise(_CORNERS)]
_LENGTH = sum(length for _start, _end, length in _LEGS)
_WALKING = 0.7
"""The share of the king's step of an animation in which he walks."""
_ROSES = (96, 204, 60, 168, 132, 222, 42, 150, 78, 186, 114, 238)
"""Where a rose opens on the wall for each page that is saved."""


def draw(canvas: Canvas, moment: Moment) -> None:
    position = moment.position
    canvas.draw(ART["grounds"], 0, 0)
    _draw_carpet(canvas, _walked(moment), "r" if position.fields_left <= KING_IS_CLOSE else "d")
    for field in range(position.king + (not _is_walking(moment)), position.path + 1):
        canvas.draw_centred(ART["stone"], *_point(field / position.path))
    for number in range(len(position.saved)):
        canvas.draw_centred(ART[f"rose-{'abc'[number % 3]}"], _ROSES[number], 159)
    canvas.draw(ART["gate-open" if position.gate_is_open else "gate-shut"], 248, 121)
    with facing(canvas, moment.reader, BOOK, sideways=False):
        panels.badge(canvas, len(position.saved), 0, 0, picture=icon("book", 16))


def draw_king(canvas: Canvas, moment: Moment) -> None:
    """Draws the king, and beside him the number of fields that he has left."""
    position, walked = moment.position, _walked(moment)
    x, y = _point(walked)
    # On the top leg he stands close behind the wall, which keeps his crown clear of the edge.
    y += 8 if y == _CORNERS[0][1] else 2
    walking = _is_walking(moment)
    sprite = ART["king-walk" if walking else "king-wait"]
    beat = ticks(moment.seconds, 0.12) % 2 if walking else 0
    sprite = sprite.mirrored() if beat else sprite
    canvas.draw(sprite, x - sprite.width // 2, y - sprite.height - beat)
    # The number follows him, but goes ahead while he stands at his door.
    x, y = _point(walked + (-29 if walked * _LENGTH > 16 else 26) / _LENGTH)
    left = position.fields_left + walking
    with facing(canvas, moment.reader, (max(x, 24), min(y - 2, 163)), sideways=False):
        paint = panels.PAPER if left > KING_IS_CLOSE else panels.GOLD
        panels.badge(canvas, left, 0, 0, paint=paint)


def _is_walking(moment: Moment) -> bool:
    return moment.show is Show.KING and moment.progress < _WALKING


def _walked(moment: Moment) -> float:
    """Returns the share of his lap that the king has behind him."""
    fields: float = moment.position.king
    if moment.show is Show.KING:
        fields += motion.ease_in_out(min(1.0, moment.progress / _WALKING)) - 1
    return fields / moment.position.path


def _point(share: float) -> Point:
    along = share * _LENGTH
    for start, end, length in _LEGS:
        if along <= length:
            return motion.between(start, end, along / length)
        along -= length
    return _CORNERS[-1]


def _draw_carpet(canvas: Canvas, walked: float, colour: str) -> None:
    along = walked * _LENGTH
    for start, end, length in _LEGS:
        if along < length:
            x, y = motion.between(start, end, max(along, 0) / length)
            left, top = min(x, end[0]) - 2, min(y, end[1]) - 2
            canvas.fill(left, top, abs(x - end[0]) + 5, abs(y - end[1]) + 5, colour=colour)
        along -= length
