"""Draws the shelf: the picture that is pointed at, between its neighbours."""

from kakerlak.console.views.art import ART
from kakerlak.console.views.oled import parts
from kakerlak.console.views.states import Box, ShelfState
from kakerlak.runner import NEVER
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.sprites import ICONS

_MIDDLE = WIDTH // 2
_RIGHT_KEYS = WIDTH - 20


def draw(canvas: Canvas, state: ShelfState) -> None:
    canvas.backdrop("n")
    if state.game:
        _draw_modes(canvas, state)
    else:
        _draw_games(canvas, state)


def next_frame(state: ShelfState) -> float:
    return NEVER


def _neighbours(state: ShelfState) -> tuple[Box, Box]:
    return state.boxes[state.index - 1], state.boxes[(state.index + 1) % len(state.boxes)]


def _draw_games(canvas: Canvas, state: ShelfState) -> None:
    box = state.boxes[state.index]
    canvas.draw_centred(box.picture, _MIDDLE, 24)
    if box.kind == "unfinished":
        canvas.fill(_MIDDLE + 10, 34, 14, 14, lit=False)
        canvas.box(_MIDDLE + 11, 35, 13, 13)
        canvas.draw_centred(ICONS["pause"], _MIDDLE + 17, 41)
    for x, neighbour in zip((12, WIDTH - 12), _neighbours(state), strict=True):
        canvas.draw_centred(neighbour.icon or neighbour.picture, x, 12)
    _draw_keys(canvas, 27, 39)
    # The plank has a notch for each box, and the one that is pointed at is thick.
    length = WIDTH // len(state.boxes)
    left = (WIDTH - length * len(state.boxes)) // 2 + 1
    for place in range(len(state.boxes)):
        here = place == state.index
        canvas.fill(left + place * length, 51 - here, length - 2, 1 + 2 * here, colour="t")
    canvas.text(box.title, _MIDDLE, 55, align="centre", colour="y")


def _draw_modes(canvas: Canvas, state: ShelfState) -> None:
    box = state.boxes[state.index]
    for x, neighbour in zip((_MIDDLE - 29, _MIDDLE + 29), _neighbours(state), strict=True):
        canvas.draw_centred(neighbour.picture, x, 14)
    canvas.box(_MIDDLE - 15, 0, 30, 30, colour="y")
    canvas.draw_centred(box.picture, _MIDDLE, 14)
    _draw_keys(canvas, 3, 16)
    canvas.fill(0, 29, WIDTH, 11, colour="y")
    canvas.text(box.title, _MIDDLE, 31, align="centre", lit=False, colour="k")
    canvas.paragraph(box.line, 0, 44, width=WIDTH, lines=2)


def _draw_keys(canvas: Canvas, upper: int, lower: int) -> None:
    parts.key(canvas, LEFT, ICONS["left"], 0, upper)
    parts.key(canvas, RIGHT, ICONS["right"], _RIGHT_KEYS, upper)
    parts.key(canvas, DOWN, ART["back"], 0, lower)
    parts.key(canvas, OK, ICONS["tick"], _RIGHT_KEYS, lower)
