"""Draws the shelf of games, or the modes of one game over a line that explains them."""

import math
from collections.abc import Sequence

from kakerlak.console.views.stage import parts, pictures
from kakerlak.console.views.stage.parts import LEFT_EDGE, MIDDLE, RIGHT_EDGE
from kakerlak.console.views.stage.pictures import BOX
from kakerlak.console.views.states import Box, ShelfState
from kakerlak.kit.stage import animals, art, motion, panels, prompts, rooms
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.drawing import STAGE_WIDTH

_PER_ROW = 5
_PITCH = BOX + 4
_KEYS_Y = 160


def draw(canvas: Canvas, state: ShelfState) -> None:
    rooms.draw(canvas, "wallpaper")
    box = state.boxes[state.index]
    parts.draw_back(canvas, DOWN)
    parts.draw_corner(canvas, animals.head(state.chooser))
    spots = _draw_modes(canvas, state) if state.game else _draw_games(canvas, state)
    _draw_chosen(canvas, state, *spots[state.index])
    left, right = art.icon("left", 16), art.icon("right", 16)
    prompts.hint(canvas, LEFT, "", LEFT_EDGE, _KEYS_Y, touch=LEFT, picture=left)
    prompts.hint(canvas, RIGHT, "", RIGHT_EDGE, _KEYS_Y, touch=RIGHT, picture=right, align="right")
    panels.title(canvas, (state.game or box).title, room=140)
    if state.game:
        _draw_line(canvas, box)


def next_frame(state: ShelfState) -> float:
    return parts.next_frame(state, state.moved_at)


def _draw_games(canvas: Canvas, state: ShelfState) -> dict[int, tuple[int, int]]:
    """Draws the page of ten games that holds the chosen one. Returns the foot of each."""
    first = state.index - state.index % (2 * _PER_ROW)
    shown = range(len(state.boxes))[first : first + 2 * _PER_ROW]
    if len(shown) < _PER_ROW:
        return _draw_row(canvas, state, shown, 112)
    half = math.ceil(len(shown) / 2)
    return _draw_row(canvas, state, shown[:half], 91) | _draw_row(canvas, state, shown[half:], 152)


def _draw_modes(canvas: Canvas, state: ShelfState) -> dict[int, tuple[int, int]]:
    """Draws the modes round the chosen one. Returns the foot of each."""
    count = len(state.boxes)
    first = max(min(state.index - _PER_ROW // 2, count - _PER_ROW), 0)
    spots = _draw_row(canvas, state, range(count)[first : first + _PER_ROW], 96)
    # The boxes beyond the row peep in at the edges.
    for index, x in ((first - 1, MIDDLE - 3 * _PITCH), (first + _PER_ROW, MIDDLE + 3 * _PITCH)):
        if 0 <= index < count:
            canvas.draw(pictures.framed(state.boxes[index]), x - BOX // 2, 96 - BOX, touch=index)
    return spots


def _draw_line(canvas: Canvas, box: Box) -> None:
    if box.line:
        canvas.draw(panels.panel(184, 56), MIDDLE - 92, 115)
    canvas.draw(panels.panel(184, 20, panels.GOLD), MIDDLE - 92, 115)
    panels.write(canvas, box.title, MIDDLE, 120, room=176)
    panels.paragraph(canvas, box.line, MIDDLE - 87, 137, 174, 30)


def _draw_row(
    canvas: Canvas, state: ShelfState, shown: Sequence[int], y: int
) -> dict[int, tuple[int, int]]:
    parts.draw_plank(canvas, -1, y - 1, STAGE_WIDTH + 2)
    pitch = _PITCH if len(shown) == _PER_ROW else _PITCH + 4
    spots = {}
    for place, index in enumerate(shown):
        x = MIDDLE + (2 * place + 1 - len(shown)) * pitch // 2
        spots[index] = x, y
        if index != state.index:
            _draw_box(canvas, state, index, x, y)
    return spots


def _draw_box(canvas: Canvas, state: ShelfState, index: int, x: int, y: int) -> None:
    box = state.boxes[index]
    canvas.draw(pictures.framed(box), x - BOX // 2, y - BOX, touch=index)
    if box.kind == "unfinished":
        canvas.draw(panels.panel(22, 22, panels.RED), x - BOX // 2, y - 22)
        canvas.draw(art.icon("pause", 16), x - BOX // 2 + 3, y - 19)


def _draw_chosen(canvas: Canvas, state: ShelfState, x: int, y: int) -> None:
    """Draws the chosen box in a broad frame, with the button that picks it."""
    y -= motion.hop(motion.progress(state.now - state.moved_at, 0.25), 5)
    canvas.draw_centred(panels.panel(BOX + 12, BOX + 12, panels.GOLD), x, y - BOX // 2)
    canvas.draw_centred(panels.panel(BOX + 6, BOX + 6, panels.RED), x, y - BOX // 2)
    _draw_box(canvas, state, state.index, x, y)
    prompts.draw_press(canvas, OK, x + 19, y - 12, state.seconds, size=20, touch=state.index)
