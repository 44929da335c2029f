"""Draws a menu: six of its rows, beside the buttons that steer it."""

from kakerlak.console.views import states
from kakerlak.console.views.stage import parts, pictures
from kakerlak.console.views.stage.parts import LEFT_EDGE, RIGHT_EDGE
from kakerlak.console.views.states import MenuState, Row
from kakerlak.kit.stage import art, panels, prompts, rooms
from kakerlak.runner import NEVER
from kakerlak.ui import font
from kakerlak.ui.buttons import DOWN, LEFT, OK, UP
from kakerlak.ui.canvas import Canvas

_ROWS = 6
_TOP, _PITCH = 38, 22
_LEFT, _WIDTH = LEFT_EDGE + 8, 218


def draw(canvas: Canvas, state: MenuState) -> None:
    rooms.draw(canvas, "wallpaper")
    panels.title(canvas, state.title, room=160)
    parts.draw_back(canvas, LEFT)
    # One row of what comes next stays in view.
    first = max(0, min(state.index - _ROWS + 2, len(state.rows) - _ROWS))
    shown = range(len(state.rows))[first : first + _ROWS]
    top = _TOP + (_ROWS - len(shown)) * _PITCH // 2
    icons = [
        art.icon(row.icon, 16) if row.icon else pictures.small(row.picture) for row in state.rows
    ]
    if icons[0] and len(icons) > 1 and len(set(icons)) == 1:
        # A menu about one animal shows it once.
        parts.draw_corner(canvas, icons[0])
        icons = [None] * len(icons)
    for place, index in enumerate(shown):
        y = top + place * _PITCH
        _draw_row(canvas, state.rows[index], y, chosen=index == state.index, indent=any(icons))
        if icon := icons[index]:
            canvas.draw_centred(icon, _LEFT + 17, y + 10)
        canvas.touchable(_LEFT, y, _WIDTH, _PITCH, index)
    if len(state.rows) > _ROWS:
        tall, x = _ROWS * _PITCH - 1, _LEFT + _WIDTH + 3
        share = tall / len(state.rows)
        canvas.draw(panels.panel(8, tall, panels.NIGHT), x, _TOP)
        thumb = panels.panel(8, round(_ROWS * share), panels.GOLD)
        canvas.draw(thumb, x, _TOP + round(first * share))
    for y, button, name, touch in (
        (66, UP, "up", states.LESS),
        (96, DOWN, "down", states.MORE),
        (140, OK, "tick", state.index),
    ):
        picture = art.icon(name, 16)
        prompts.hint(canvas, button, "", RIGHT_EDGE, y, touch=touch, picture=picture, align="right")


def next_frame(state: MenuState) -> float:
    return NEVER


def _draw_row(canvas: Canvas, row: Row, y: int, *, chosen: bool, indent: bool) -> None:
    paint = panels.GOLD if chosen else panels.GREY if row.locked else panels.PAPER
    canvas.draw(panels.panel(_WIDTH, _PITCH - 1, paint), _LEFT, y)
    left, right = _LEFT + 9, _LEFT + _WIDTH - 7
    if chosen:
        canvas.draw(art.icon("play", 16), LEFT_EDGE - 1, y + 2)
    if indent:
        left += 21
    if row.locked:
        canvas.draw(art.icon("lock", 12), right - 11, y + 4)
        right -= 14
    if row.value:
        room = max(right - left - font.LARGE.width(row.label) - 8, font.SMALL.width(row.value))
        right -= panels.write(canvas, row.value, right, y + 5, room=room, align="right") + 6
    panels.write(canvas, row.label, left, y + 5, room=right - left, align="left")
