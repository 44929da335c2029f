"""Draws the shelf of games, or the modes of one game over a line that explains them.

The boxes stand in one row, as only left and right move among them.
"""

from kakerlak.console.views.stage import parts, pictures
from kakerlak.console.views.stage.parts import LEFT_EDGE, MIDDLE, RIGHT_EDGE
from kakerlak.console.views.stage.pictures import BOX
from kakerlak.console.views.states import Box, ShelfState
from kakerlak.kit.stage import animals, art, motion, panels, prompts, rooms
from kakerlak.kit.stage.animals import Mood
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.drawing import STAGE_WIDTH

_IN_VIEW = 5
_PITCH = BOX + 2
_PLANK_Y = 96
_KEYS_Y = 146
_SLIDE_SECONDS = 0.25


def draw(canvas: Canvas, state: ShelfState) -> None:
    rooms.draw(canvas, "wallpaper" if state.game else "playroom")
    box = state.boxes[state.index]
    parts.draw_back(canvas, DOWN)
    _draw_row(canvas, state)
    panels.title(canvas, (state.game or box).title, room=140)
    if state.game:
        parts.draw_corner(canvas, animals.head(state.chooser))
        _draw_line(canvas, box)
    else:
        _draw_chooser(canvas, state)
    left, right = art.icon("left", 16), art.icon("right", 16)
    prompts.hint(canvas, LEFT, "", LEFT_EDGE, _KEYS_Y, touch=LEFT, picture=left)
    prompts.hint(canvas, RIGHT, "", RIGHT_EDGE, _KEYS_Y, touch=RIGHT, picture=right, align="right")


def next_frame(state: ShelfState) -> float:
    return parts.next_frame(state, state.moved_at)


def _column(state: ShelfState, index: int, chosen: int) -> int:
    """Returns the middle of a box while the row rests round the `chosen` one."""
    count = len(state.boxes)
    first = max(min(chosen - _IN_VIEW // 2, count - _IN_VIEW), 0)
    # At either end the row leans away from what follows, so that more of that peeps in.
    lean = 5 * ((first > 0) - (first + _IN_VIEW < count))
    return MIDDLE + lean + (2 * (index - first) + 1 - min(count, _IN_VIEW)) * _PITCH // 2


def _slid(state: ShelfState, before: int, after: int) -> int:
    share = motion.ease_out(motion.progress(state.now - state.moved_at, _SLIDE_SECONDS))
    return round(before + (after - before) * share)


def _draw_row(canvas: Canvas, state: ShelfState) -> None:
    parts.draw_plank(canvas, -1, _PLANK_Y - 1, STAGE_WIDTH + 2)
    for index in sorted(range(len(state.boxes)), key=lambda index: index == state.index):
        x = _slid(state, _column(state, index, state.came_from), _column(state, index, state.index))
        if index == state.index:
            _draw_chosen(canvas, state, x, _PLANK_Y)
        elif -BOX < x < STAGE_WIDTH + BOX:
            _draw_box(canvas, state, index, x, _PLANK_Y)


def _draw_chooser(canvas: Canvas, state: ShelfState) -> None:
    """Draws the animal that chooses, under a star for each game."""
    for index in range(len(state.boxes)):
        star = art.icon("star" if index == state.index else "star-empty", 12)
        canvas.draw_centred(star, MIDDLE + (2 * index + 1 - len(state.boxes)) * 7, 109)
    moved = state.now - state.moved_at
    mood = Mood.SLAP if moved < _SLIDE_SECONDS else Mood.THINK
    animals.draw(canvas, state.chooser, MIDDLE, 171, mood, min(moved, state.seconds))


def _draw_line(canvas: Canvas, box: Box) -> None:
    if box.line:
        canvas.draw(panels.panel(184, 56), MIDDLE - 92, 115)
    canvas.draw(panels.panel(184, 20, panels.GOLD), MIDDLE - 92, 115)
    panels.write(canvas, box.title, MIDDLE, 120, room=176)
    panels.paragraph(canvas, box.line, MIDDLE - 87, 137, 174, 30)


def _draw_box(canvas: Canvas, state: ShelfState, index: int, x: int, y: int) -> None:
    box, left, top = state.boxes[index], x - BOX // 2, y - BOX
    if box.kind == "unfinished":
        parts.draw_cover(canvas, pictures.framed(box), "pause", left, top)
    else:
        canvas.draw(pictures.framed(box), left, top)
    canvas.touchable(left, top, BOX, BOX, index)


def _draw_chosen(canvas: Canvas, state: ShelfState, x: int, y: int) -> None:
    """Draws the chosen box in a broad frame, with the button that picks it."""
    y -= motion.hop(motion.progress(state.now - state.moved_at, _SLIDE_SECONDS), 5)
    canvas.draw_centred(panels.panel(BOX + 12, BOX + 12, panels.GOLD), x, y - BOX // 2)
    canvas.draw_centred(panels.panel(BOX + 6, BOX + 6, panels.RED), x, y - BOX // 2)
    _draw_box(canvas, state, state.index, x, y)
    prompts.draw_press(canvas, OK, x + 19, y - 4, state.seconds, size=20, touch=state.index)
