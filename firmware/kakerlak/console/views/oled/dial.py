"""Draws a value that is being changed, beside the buttons that raise and lower it."""

from kakerlak.console.views.oled import parts
from kakerlak.console.views.states import DialState
from kakerlak.runner import NEVER
from kakerlak.ui import font, widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import DOWN, LEFT, OK, UP
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.sprites import ICONS

_TOP, _TALL = 14, 36
_KEYS = WIDTH - 26


def draw(canvas: Canvas, state: DialState) -> None:
    canvas.backdrop("n")
    widgets.title(canvas, state.label)
    left = 0
    if state.picture:
        canvas.draw_centred(state.picture, state.picture.width // 2, _TOP + _TALL // 2)
        left = state.picture.width + 2
    room = _KEYS - left - 2
    scale = 2 if 2 * font.text_width(state.value) <= room else 1
    y = _TOP + (_TALL - font.CAPITAL * scale) // 2
    if state.line:
        y, scale = _TOP, 1
        canvas.paragraph(state.line, left, _TOP + 11, width=room, lines=3, colour="s")
    canvas.text(state.value, left + room // 2, y, align="centre", room=room, scale=scale)
    if state.place < state.places - 1:
        parts.key(canvas, UP, ICONS["up"], _KEYS, _TOP + 2)
    if state.place > 0:
        parts.key(canvas, DOWN, ICONS["down"], _KEYS, _TOP + _TALL - 11)
    _draw_scale(canvas, state)
    widgets.steering(canvas, LEFT, OK)


def next_frame(state: DialState) -> float:
    return NEVER


def _draw_scale(canvas: Canvas, state: DialState) -> None:
    """Draws a notch for each value, with the lowest at the bottom and this one wide."""
    pitch = max(_TALL // state.places, 2)
    for place in range(state.places):
        width = 5 if place == state.place else 1
        y = _TOP + _TALL - (place + 1) * pitch
        canvas.fill(WIDTH - width, y, width, pitch - 1, colour="y")
