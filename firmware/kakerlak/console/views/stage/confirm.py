"""Draws a question whose two answers are large pictures, with the cockroach waiting beside them."""

from kakerlak.console.views import states
from kakerlak.console.views.stage import parts
from kakerlak.console.views.stage.parts import RIGHT_EDGE
from kakerlak.console.views.states import MenuState
from kakerlak.kit.stage import art, cockroach, panels, prompts, rooms
from kakerlak.ui.buttons import DOWN, OK, UP
from kakerlak.ui.canvas import Canvas

_LEFT, _WIDTH, _HEIGHT = 96, 140, 46
_TOP, _PITCH = 48, 54


def draw(canvas: Canvas, state: MenuState) -> None:
    rooms.draw(canvas, "playroom")
    panels.caption(canvas, state.title, 9)
    act = cockroach.Act.SHOCK if state.index else cockroach.Act.STAND
    cockroach.draw(canvas, 52, 164, act, state.seconds)
    for index, row in enumerate(state.rows):
        y = _TOP + index * _PITCH
        paint = panels.GREEN if index == state.index else panels.PAPER
        canvas.draw(panels.panel(_WIDTH, _HEIGHT, paint), _LEFT, y, touch=index)
        canvas.draw_centred(art.icon(row.icon), _LEFT + 52, y + _HEIGHT // 2)
        panels.write(canvas, row.label, _LEFT + 102, y + 18, room=60)
    for index, (button, name, touch) in enumerate(
        ((UP, "up", states.LESS), (DOWN, "down", states.MORE))
    ):
        y, arrow = _TOP + index * _PITCH + _HEIGHT // 2, art.icon(name, 16)
        prompts.hint(canvas, button, "", RIGHT_EDGE, y, touch=touch, picture=arrow, align="right")
    y = _TOP + state.index * _PITCH + _HEIGHT // 2
    prompts.draw_press(canvas, OK, _LEFT + 4, y, state.seconds, touch=state.index)


def next_frame(state: MenuState) -> float:
    return parts.next_frame(state)
