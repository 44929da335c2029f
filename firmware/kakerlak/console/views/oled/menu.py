"""Draws a menu: four of its rows, beside the picture of the one that is pointed at."""

from kakerlak.console.views.states import MenuState, Row
from kakerlak.runner import NEVER
from kakerlak.ui import font, widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.sprites import ICONS

_ROWS = 4
_TOP = 12
_RIGHT = WIDTH - 3


def draw(canvas: Canvas, state: MenuState) -> None:
    canvas.backdrop("n")
    widgets.title(canvas, state.title)
    left = 0
    if picture := state.rows[state.index].picture:
        canvas.draw(picture, 0, _TOP + 8)
        left = picture.width + 2
    # One row of what comes next stays in view.
    first = max(0, min(state.index - _ROWS + 2, len(state.rows) - _ROWS))
    for place, row in enumerate(state.rows[first : first + _ROWS]):
        _draw_row(canvas, row, left, _TOP + place * font.LINE)
    canvas.invert(left, _TOP + (state.index - first) * font.LINE, _RIGHT - left, font.LINE)
    if len(state.rows) > _ROWS:
        share = _ROWS * font.LINE / len(state.rows)
        canvas.fill(WIDTH - 2, _TOP + round(first * share), 2, round(_ROWS * share))
    widgets.steering(canvas, *Button)


def next_frame(state: MenuState) -> float:
    return NEVER


def _draw_row(canvas: Canvas, row: Row, left: int, y: int) -> None:
    right = _RIGHT - 1
    if row.locked:
        canvas.draw(ICONS["lock"], right - 9, y)
        right -= 10
    if taken := canvas.text(row.value, right, y + 1, align="right"):
        right -= taken + 3
    canvas.text(row.label, left + 1, y + 1, room=right - left - 1)
