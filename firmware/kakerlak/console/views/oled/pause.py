"""Draws the pause: who is playing, how to go on, and by turns what each hold does."""

from kakerlak.console.views.oled import parts
from kakerlak.console.views.states import PauseState
from kakerlak.ui import widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import FACE_SIZE
from kakerlak.ui.scene import ticks
from kakerlak.ui.sprites import ICONS, emblem
from kakerlak.ui.translation import _

HINT_SECONDS = 3.0

_LEFT = 27
_FACES_Y = 4


def draw(canvas: Canvas, state: PauseState) -> None:
    canvas.backdrop("x")
    canvas.draw(ICONS["pause-24"], 0, 2)
    pitch = parts.face_pitch(len(state.figures), WIDTH - _LEFT)
    parts.faces(canvas, state, state.figures, _LEFT, _FACES_Y, pitch)
    about_bots = state.offered and ticks(state.seconds, HINT_SECONDS) % 2 == 0
    for place, figure in enumerate(state.figures):
        if about_bots and figure.player.seat == state.pointed:
            middle = _LEFT + place * pitch + FACE_SIZE // 2
            canvas.draw_centred(ICONS["up"], middle, _FACES_Y + FACE_SIZE + 5, colour="y")
    canvas.draw(emblem(OK, 12), 2, 30)
    parts.go_bar(canvas, _("Go on"), 17, 31)
    if about_bots:
        parts.hold_hint(canvas, state, (UP, _("A bot takes over")), 2, 44)
        widgets.hint(canvas, LEFT, _("Another player"), 2, widgets.FOOTER)
    else:
        parts.hold_hint(canvas, state, (DOWN, _("Quit")), 2, 44)
        parts.hold_hint(canvas, state, (RIGHT, _("Settings")), 2, widgets.FOOTER)


def next_frame(state: PauseState) -> float:
    turn = parts.next_tick(state, state.began_at, HINT_SECONDS)
    return min(turn, parts.next_hop(state, state.figures))
