"""Draws the gate for grown-ups: a word to read, beside buttons that give nothing away."""

from kakerlak.console.views import states
from kakerlak.console.views.stage import parts
from kakerlak.console.views.states import GateState
from kakerlak.kit.stage import art, panels, prompts, rooms
from kakerlak.runner import NEVER
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.translation import _

_CARD_X = 96
_POD_X, _POD_Y = 230, 92


def draw(canvas: Canvas, state: GateState) -> None:
    rooms.draw(canvas, "wallpaper")
    canvas.touchable(0, 0, canvas.width, canvas.height, states.BACK)
    panels.title(canvas, _("For grown-ups"))
    canvas.draw_centred(panels.panel(152, 104), _CARD_X, 108)
    canvas.draw_centred(art.icon("lock"), _CARD_X, 56)
    panels.write(canvas, _("Tap this button:"), _CARD_X, 80, room=144)
    canvas.draw_centred(panels.panel(128, 27, panels.BLUE), _CARD_X, 112)
    panels.write(canvas, state.word, _CARD_X, 107, room=120, colour="w")
    parts.draw_steps(canvas, state.done, state.steps, _CARD_X, 142)
    canvas.draw(panels.panel(24, 22), parts.LEFT_EDGE, 9)
    canvas.draw(art.icon("back", 16), parts.LEFT_EDGE + 4, 12)
    for button in Button:
        across, along = prompts.pod_offset(button, 32)
        prompts.draw_button(canvas, button, _POD_X + across, _POD_Y + along, touch=button.value)


def next_frame(state: GateState) -> float:
    return NEVER
