"""The pieces that several of the console's screens draw on the OLED."""

from collections.abc import Iterable, Sequence

from kakerlak.console.views.art import ART
from kakerlak.console.views.states import Figure, State
from kakerlak.runner import NEVER
from kakerlak.ui import characters, font, hand, widgets
from kakerlak.ui.bitmap import WIDTH, Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import FACE_SIZE, FACES
from kakerlak.ui.scene import ticks
from kakerlak.ui.sprites import ICONS, emblem
from kakerlak.ui.translation import _

_HOP_SECONDS = 0.1
_HOPS = (2, 3, 1)


def next_tick(state: State, since: float, every: float) -> float:
    """Returns when an animation that began at `since` takes its next step."""
    return since + (ticks(state.now - since, every) + 1) * every


def hop(state: State, figure: Figure) -> int:
    """Returns how many pixels a waving face is off the ground."""
    seconds = min(state.now - figure.waved_at, len(_HOPS) * _HOP_SECONDS)
    return (*_HOPS, 0)[ticks(seconds, _HOP_SECONDS)]


def next_hop(state: State, figures: Iterable[Figure]) -> float:
    hopping = (figure for figure in figures if hop(state, figure))
    return min((next_tick(state, each.waved_at, _HOP_SECONDS) for each in hopping), default=NEVER)


def beckon(canvas: Canvas, state: State, button: Button, x: int, y: int) -> None:
    """Draws a hand that presses a button, and then rests as long to spare eye and processor."""
    seconds = 0.0 if ticks(state.seconds, hand.PRESS_SECONDS) % 2 else state.seconds
    hand.draw(canvas, button, x, y, seconds, size=hand.SMALL)


def next_beckon(state: State) -> float:
    resting = ticks(state.seconds, hand.PRESS_SECONDS) % 2
    return next_tick(state, state.began_at, 2 * hand.PRESS_SECONDS if resting else hand.STEP)


def face(figure: Figure) -> Bitmap:
    return FACES["robot-1"] if figure.away else characters.face(figure.player)


def faces(
    canvas: Canvas, state: State, figures: Sequence[Figure], x: int, y: int, pitch: int
) -> None:
    """Draws a row of faces. A heart marks an assist, and a cross a gamepad that has gone."""
    for place, figure in enumerate(figures):
        left = x + place * pitch
        canvas.draw(face(figure), left, y - hop(state, figure))
        if figure.unplugged and not figure.away:
            canvas.draw(ICONS["cross"].outlined("k"), left + 6, y + 6)
        elif figure.assisted:
            canvas.draw(ART["assist"], left + 10, y + 12)


def face_pitch(count: int, room: int) -> int:
    return min(FACE_SIZE + 6, (room + 1) // max(count, 1))


def hold_hint(canvas: Canvas, state: State, hint: widgets.Hint, x: int, y: int) -> None:
    """Draws a button's emblem and meaning, after the word "Hold" while the child lock is on."""
    if state.child_lock:
        canvas.text(_("Hold"), x, y + 1, colour="s")
        x += font.text_width(_("Hold")) + 3
    widgets.hint(canvas, *hint, x, y, room=WIDTH - x)


def go_bar(canvas: Canvas, text: str, x: int, y: int) -> None:
    """Draws what the cockroach does, on a bar from `x` to the right edge."""
    canvas.fill(x, y, WIDTH - x, 11, colour="l")
    canvas.draw(ART["play"], x + 3, y + 1)
    canvas.text(text, x + 12, y + 2, room=WIDTH - x - 13, lit=False, colour="k")


def key(canvas: Canvas, button: Button, meaning: Bitmap, x: int, y: int) -> None:
    """Draws a button's emblem beside a small picture of what it does, in 20 × 9."""
    canvas.draw(emblem(button, 9), x, y)
    canvas.draw_centred(meaning, x + 15, y + 4)
