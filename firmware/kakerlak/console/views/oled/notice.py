"""Draws a message beside its picture."""

from kakerlak.console.views.states import NoticeState
from kakerlak.runner import NEVER
from kakerlak.ui import widgets
from kakerlak.ui.buttons import OK
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.translation import _


def draw(canvas: Canvas, state: NoticeState) -> None:
    widgets.message(canvas, state.picture, state.text)
    widgets.footer(canvas, None, (OK, _("Go on")))


def next_frame(state: NoticeState) -> float:
    return NEVER
