"""Draws a message on a note, which the cockroach shrugs at."""

from kakerlak.console.views import states
from kakerlak.console.views.stage import parts, pictures
from kakerlak.console.views.states import NoticeState
from kakerlak.kit.stage import cockroach, prompts, rooms
from kakerlak.ui.buttons import OK
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.translation import _


def draw(canvas: Canvas, state: NoticeState) -> None:
    rooms.draw(canvas, "playroom")
    parts.draw_message(canvas, pictures.for_stage(state.picture), state.text)
    cockroach.draw(canvas, 70, 168, cockroach.Act.SHRUG)
    prompts.prompt(canvas, OK, _("Go on"), 190, 146, touch=states.YES, seconds=state.seconds)


def next_frame(state: NoticeState) -> float:
    return parts.next_frame(state)
