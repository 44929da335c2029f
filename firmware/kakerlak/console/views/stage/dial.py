"""Draws a value that is being changed, between the buttons that lower and raise it."""

from kakerlak.console.views import states
from kakerlak.console.views.stage import parts, pictures
from kakerlak.console.views.stage.parts import MIDDLE
from kakerlak.console.views.states import DialState
from kakerlak.kit.stage import art, panels, prompts, rooms
from kakerlak.kit.stage.art import INK
from kakerlak.runner import NEVER
from kakerlak.ui.buttons import DOWN, LEFT, OK, UP
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.translation import _

_WIDTH = 172
_TOP = 36


def draw(canvas: Canvas, state: DialState) -> None:
    rooms.draw(canvas, "wallpaper")
    panels.title(canvas, state.label, room=140)
    parts.draw_back(canvas, LEFT)
    left = MIDDLE - _WIDTH // 2
    canvas.draw(panels.panel(_WIDTH, 86), left, _TOP)
    taken = 0
    if state.picture:
        taken = 58
        canvas.draw_centred(pictures.for_stage(state.picture), left + 34, _TOP + 31)
    middle = MIDDLE + taken // 2
    if state.value.isascii() and state.value.lstrip("+-").isdigit() and len(state.value) < 3:
        canvas.draw_centred(panels.panel(80, 54, panels.BLUE), middle, _TOP + 32)
        canvas.draw_centred(art.number(state.value), middle, _TOP + 33)
    else:
        canvas.draw_centred(panels.panel(_WIDTH - taken - 16, 27, panels.BLUE), middle, _TOP + 33)
        panels.write(canvas, state.value, middle, _TOP + 28, room=_WIDTH - taken - 22, colour="w")
    _draw_scale(canvas, state)
    for x, button, name, touch, can in (
        (44, DOWN, "minus", states.LESS, state.place > 0),
        (276, UP, "plus", states.MORE, state.place < state.places - 1),
    ):
        if can:
            canvas.draw_centred(art.icon(name), x, _TOP + 18)
            prompts.draw_button(canvas, button, x, _TOP + 60, size=44)
            canvas.touchable(x - 28, _TOP, 56, 86, touch)
    tick = art.icon("tick", 16)
    canvas.text(state.line, MIDDLE, 127, align="centre", room=288, colour="w", outline=INK)
    prompts.prompt(canvas, OK, _("Keep"), MIDDLE, 155, touch=states.YES, seconds=None, picture=tick)


def next_frame(state: DialState) -> float:
    return NEVER


def _draw_scale(canvas: Canvas, state: DialState) -> None:
    """Draws a notch for each value, filled up to this one."""
    pitch = max(min((_WIDTH - 20) // state.places, 24), 3)
    left = MIDDLE - pitch * state.places // 2
    canvas.fill(left, _TOP + 66, pitch * state.places + 1, 10, colour=INK)
    for place in range(state.places):
        colour = "y" if place == state.place else "g" if place < state.place else "q"
        canvas.fill(left + place * pitch + 1, _TOP + 67, pitch - 1, 8, colour=colour)
    knob = panels.panel(max(pitch + 1, 8), 16, panels.GOLD)
    canvas.draw_centred(knob, left + state.place * pitch + (pitch + 1) // 2, _TOP + 71)
