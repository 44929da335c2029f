"""Draws the console's name, over a cockroach that scuttles by."""

from kakerlak.console.views.oled import parts
from kakerlak.console.views.states import State
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import FRAME, ticks
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import _


def draw(canvas: Canvas, state: State) -> None:
    step = ticks(state.seconds, FRAME)
    canvas.draw_centred(ICONS["logo"], WIDTH // 2, 14)
    canvas.text(_("Slap a button to play"), WIDTH // 2, 54, align="centre")
    cockroach = ICONS[f"scuttle-{1 + step // 2 % 2}"]
    canvas.draw(cockroach, step * 2 % (WIDTH + 70) - cockroach.width, 31)


def next_frame(state: State) -> float:
    return parts.next_tick(state, state.began_at, FRAME)
