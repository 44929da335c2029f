"""Draws the gate for grown-ups: a word to read, and a box for each word."""

from kakerlak.console.views.states import GateState
from kakerlak.runner import NEVER
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import _


def draw(canvas: Canvas, state: GateState) -> None:
    canvas.backdrop("x")
    canvas.draw(ICONS["lock"], 0, 0)
    canvas.text(_("For grown-ups"), WIDTH // 2, 1, align="centre", room=WIDTH - 22)
    canvas.text(_("Tap this button:"), WIDTH // 2, 15, align="centre")
    canvas.text(state.word, WIDTH // 2, 29, align="centre", scale=2, colour="y")
    left = (WIDTH - 14 * state.steps + 4) // 2
    for step in range(state.steps):
        canvas.box(left + 14 * step, 53, 10, 10)
        canvas.fill(left + 14 * step + 2, 55, 6, 6, lit=step < state.done)


def next_frame(state: GateState) -> float:
    return NEVER
