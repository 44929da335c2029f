"""Draws a question that the cockroach says yes to."""

from kakerlak.console.views.art import ART
from kakerlak.console.views.oled import parts
from kakerlak.console.views.states import OfferState
from kakerlak.ui import hand, widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import LEFT, OK, VEGETABLES
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import ticks
from kakerlak.ui.sprites import ICONS, emblem
from kakerlak.ui.translation import _

HINT_SECONDS = 2 * hand.PRESS_SECONDS

_LEFT = 27
_ROOM = WIDTH - _LEFT


def draw(canvas: Canvas, state: OfferState) -> None:
    canvas.backdrop("n")
    if state.kind == "welcome":
        canvas.draw_centred(ICONS["logo"], WIDTH // 2, 11 if state.flags else 17)
        _draw_flags(canvas, state)
    else:
        _draw_question(canvas, state)
    parts.beckon(canvas, state, OK, 0, 38)
    parts.go_bar(canvas, state.yes, _LEFT, 41)
    if state.flags and ticks(state.seconds, HINT_SECONDS) % 2:
        canvas.text(_("Language: hold one"), _LEFT, widgets.FOOTER + 1, room=_ROOM)
    elif state.no_is_held:
        parts.hold_hint(canvas, state, (LEFT, state.no), _LEFT, widgets.FOOTER)
    else:
        # Any vegetable says no, so they take turns.
        button = VEGETABLES[ticks(state.seconds, 2 * HINT_SECONDS) % len(VEGETABLES)]
        widgets.hint(canvas, button, state.no, _LEFT, widgets.FOOTER, room=_ROOM)


def next_frame(state: OfferState) -> float:
    return parts.next_beckon(state)


def _draw_flags(canvas: Canvas, state: OfferState) -> None:
    for place, (button, language) in enumerate(state.flags):
        canvas.draw(emblem(button, 9), 33 * place, 26)
        canvas.draw(ART[f"flag-{language}"], 33 * place + 10, 25)


def _draw_question(canvas: Canvas, state: OfferState) -> None:
    if state.game:
        canvas.draw(state.game.icon or state.game.picture, 0, 5)
    if state.kind == "lesson":
        canvas.draw(ICONS["learn-24"], WIDTH - 24, 5)
        canvas.paragraph(state.question, _LEFT, 3, width=_ROOM - 26, lines=3)
    else:
        canvas.paragraph(state.question, _LEFT, 1, width=_ROOM, lines=2)
        pitch = parts.face_pitch(len(state.figures), _ROOM)
        left = _LEFT + (_ROOM + 1 - pitch * len(state.figures)) // 2
        parts.faces(canvas, state, state.figures, left, 23, pitch)
