"""The pieces that several of the console's screens draw on the OLED."""

from collections.abc import Iterable, Sequence

from kakerlak.console.art import ART
from kakerlak.console.match.greeter import Figure
from kakerlak.console.views.screen import Screen
from kakerlak.runner import NEVER
from kakerlak.ui import characters, hand, widgets
from kakerlak.ui.bitmap import WIDTH, Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import FACE_SIZE, FACES
from kakerlak.ui.scene import ticks
from kakerlak.ui.sprites import ICONS, emblem
from kakerlak.ui.translation import _

INDENT = 27
"""Where the text starts, beside a picture of 24 × 24."""
ROOM = WIDTH - INDENT

# A waiting screen shows only these steps of the hand's animation, as each frame costs a Pi dearly.
_PRESS_STEPS, _HOLD_STEPS = (0, 3, 7), (0, 4, 6, 8, 10, 15)
_ROUND_STEPS = 16
ROUND_SECONDS = _ROUND_STEPS * hand.STEP

_HOP_SECONDS = 0.1
_HOPS = (2, 3, 1)


def hop(screen: Screen, figure: Figure) -> int:
    """Returns how many pixels a waving face is off the ground."""
    seconds = min(screen.stage.now - figure.waved_at, len(_HOPS) * _HOP_SECONDS)
    return (*_HOPS, 0)[ticks(seconds, _HOP_SECONDS)]


def next_hop(screen: Screen, figures: Iterable[Figure]) -> float:
    hopping = (figure for figure in figures if hop(screen, figure))
    return min((screen.next_tick(each.waved_at, _HOP_SECONDS) for each in hopping), default=NEVER)


def beckon(
    canvas: Canvas, screen: Screen, button: Button, x: int, y: int, *, hold: bool = False
) -> None:
    """Draws a hand that presses or holds a button once in each round."""
    steps = ticks(screen.seconds, hand.STEP) % _ROUND_STEPS
    step = max(step for step in (_HOLD_STEPS if hold else _PRESS_STEPS) if step <= steps)
    hand.draw(canvas, button, x, y, step * hand.STEP, size=hand.SMALL, hold=hold)


def next_beckon(screen: Screen, *, hold: bool = False) -> float:
    rounds, steps = divmod(ticks(screen.seconds, hand.STEP), _ROUND_STEPS)
    moves = (*(_HOLD_STEPS if hold else _PRESS_STEPS), _ROUND_STEPS + _PRESS_STEPS[1])
    step = next(step for step in moves if step > steps)
    return screen.began_at + rounds * ROUND_SECONDS + step * hand.STEP


def face_pitch(figures: Sequence[Figure]) -> int:
    return min(FACE_SIZE + 6, (ROOM + 1) // max(len(figures), 1))


def faces(canvas: Canvas, screen: Screen, figures: Sequence[Figure], x: int, y: int) -> None:
    """Draws a row of faces. A heart marks an assist, and a cross a gamepad that has gone."""
    for place, figure in enumerate(figures):
        left = x + place * face_pitch(figures)
        face = FACES["robot-1"] if figure.away else characters.face(figure.player)
        canvas.draw(face, left, y - hop(screen, figure))
        if figure.unplugged:
            canvas.draw(ICONS["cross"].outlined("k"), left + 6, y + 6)
        elif figure.assisted:
            canvas.draw(ART["assist"], left + 10, y + 12)


def hold_hint(canvas: Canvas, screen: Screen, hint: widgets.Hint, x: int, y: int) -> None:
    """Draws a button's emblem and meaning, after the word "Hold" while the child lock is on."""
    if screen.stage.child_lock:
        x += canvas.text(_("Hold"), x, y + 1, colour="s") + 3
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


def steps(canvas: Canvas, done: int, count: int, y: int) -> None:
    """Draws a box for each step of a code, and fills those that are done."""
    left = (WIDTH - 14 * count + 4) // 2
    for step in range(count):
        canvas.box(left + 14 * step, y, 10, 10)
        canvas.fill(left + 14 * step + 2, y + 2, 6, 6, lit=step < done)
