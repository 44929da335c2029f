"""Draws a message on a note, which the cockroach shrugs at."""

from kakerlak.console.views import states
from kakerlak.console.views.stage import parts, pictures
from kakerlak.console.views.states import NoticeState
from kakerlak.kit.stage import art, cockroach, panels, prompts, rooms
from kakerlak.ui.buttons import OK, Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.translation import _


def draw(canvas: Canvas, state: NoticeState) -> None:
    rooms.draw(canvas, "playroom")
    if state.stuck:
        _draw_stuck(canvas, state, state.stuck)
    else:
        parts.draw_message(canvas, pictures.for_stage(state.picture), state.text)
    cockroach.draw(canvas, 70, 168, cockroach.Act.SHRUG)
    prompts.prompt(canvas, OK, _("Go on"), 190, 138, touch=states.YES, seconds=state.seconds)


def next_frame(state: NoticeState) -> float:
    return parts.next_frame(state)


def _draw_stuck(canvas: Canvas, state: NoticeState, button: Button) -> None:
    """Draws the button held down under a cross, and then let go under a tick."""
    canvas.draw(panels.panel(264, 102), 28, 9)
    prompts.draw_press(canvas, button, 108, 38, 3 * prompts.BEAT, size=44, touch=states.YES)
    canvas.draw_centred(art.crossing(24), 80, 26)
    canvas.draw_centred(art.icon("right"), 160, 40)
    prompts.draw_button(canvas, button, 208, 38, size=44, touch=states.YES)
    canvas.draw_centred(art.icon("tick", 24), 238, 26)
    panels.paragraph(canvas, state.text, 34, 80, 252, 27)
