"""Draws what covers the garden for a moment: a half enlarged, a find, the king's walk."""

from functools import cache

from kakerlak.games.garden import sounds
from kakerlak.games.garden.controls.offers import GATE_OFFER, Plan
from kakerlak.games.garden.rules import BLANK, COLUMNS, Cell
from kakerlak.games.garden.tales import TALES
from kakerlak.games.garden.views.oled import art, board
from kakerlak.games.garden.views.oled.art import ART
from kakerlak.games.garden.views.oled.board import BOARD_WIDTH
from kakerlak.games.garden.views.state import State, is_right
from kakerlak.kit.stage.motion import Point
from kakerlak.ui import hand
from kakerlak.ui.bitmap import HEIGHT, WIDTH, Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.sprites import emblem
from kakerlak.ui.translation import _

_PAPER = 48
_TEAR = (0, 1, 2, 3, 2, 1)
_JOINING = 0.3
"""The share of a find's time in which the halves come together."""

_LAP_WIDTH, _LAP_HEIGHT = 60, 42


def _draw_half(canvas: Canvas, page: int, x: int, y: int, *, right: bool) -> None:
    """Draws the emblem on its paper, whose top left corner is at (x, y)."""
    canvas.draw(_paper(right=right), x, y)
    if page != BLANK:
        canvas.draw(art.half(page, 40, right=right), x + (5 if right else 3), y + 4)


@cache
def _paper(*, right: bool) -> Bitmap:
    """Returns an empty half, whose torn edge fits the other half's."""
    paper = Canvas(_PAPER, _PAPER)
    paper.fill(0, 0, _PAPER, _PAPER, lit=False)
    paper.fill(_PAPER - 1 if right else 0, 0, 1, _PAPER)
    for y in range(_PAPER):
        tear = _TEAR[y % len(_TEAR)] + (0 if right else _PAPER - 4)
        if y in (0, _PAPER - 1):
            paper.fill(tear if right else 0, y, _PAPER if right else tear, 1)
        paper.fill(tear, y, 1, 1)
    return paper.picture()


def draw_look(canvas: Canvas, state: State, cell: Cell) -> None:
    """Enlarges a half beside its cell, so that the picture and its place are seen together."""
    x, y = board.corner(state, cell)
    board.draw_half(canvas, state, cell)
    left = x + 19 if cell[0] < COLUMNS // 2 else x - 5 - _PAPER
    top = min(max(y + 7 - _PAPER // 2, 2), HEIGHT - _PAPER - 2)
    canvas.fill(left - 2, top - 2, _PAPER + 4, _PAPER + 4, lit=False)
    with canvas.turned(board.quarters(state), left + _PAPER // 2, top + _PAPER // 2):
        _draw_half(canvas, state.position.half(cell), left, top, right=is_right(state.laid, cell))
    board.draw_cursor(canvas, (x, y))


def draw_find(canvas: Canvas, page: int, progress: float) -> None:
    """Draws two halves that meet, and then their emblem beside the tale's title."""
    if progress < _JOINING:
        draw_join(canvas, page, progress / _JOINING)
        return
    canvas.box(0, 8, 47, _PAPER)
    canvas.box(46, 8, WIDTH - 46, _PAPER)
    canvas.draw(art.half(page, 40, right=False), 3, 12)
    canvas.paragraph(_(TALES[page].title), 49, 13, width=WIDTH - 52, lines=4)


def draw_join(canvas: Canvas, page: int, progress: float) -> None:
    gap = round(16 * max(0.0, 1 - 1.5 * progress))
    _draw_half(canvas, page, WIDTH // 2 - _PAPER - gap, 8, right=False)
    _draw_half(canvas, page, WIDTH // 2 + gap, 8, right=True)


def draw_king(canvas: Canvas, state: State) -> None:
    """Draws the king's whole lap, round the number of fields that he has left."""
    position, quarters = state.position, board.quarters(state)
    width, height = _LAP_WIDTH + 18, _LAP_HEIGHT + 18
    left, top = board.left(state) + (BOARD_WIDTH - width) // 2, (HEIGHT - height) // 2
    canvas.fill(left - 2, 0, width + 4, HEIGHT, lit=False)
    canvas.box(left, top, width, height)

    def place(field: float) -> Point:
        x, y = _on_lap(field / position.path)
        return left + 9 + x, top + 9 + y

    for field in range(1, position.path):
        size = 3 if field >= position.king else 1
        x, y = place(field)
        canvas.fill(x - size // 2, y - size // 2, size, size)
    canvas.draw_centred(ART["crown"].cut_out().turned(quarters), *place(0))
    middle = left + width // 2
    with canvas.turned(quarters, middle, HEIGHT // 2):
        canvas.text(str(position.fields_left), middle, HEIGHT // 2 - 7, align="centre", scale=2)
    walked = min(1.0, 2 * state.progress)
    x, y = place(position.king - 1 + walked)
    canvas.fill(x - 7, y - 7, 14, 14, lit=False)
    canvas.draw_centred(ART["king"].turned(quarters), x, y - (0.2 < walked < 0.8))


def draw_welcome(canvas: Canvas) -> None:
    canvas.draw(ART["book-40"], 2, 12)
    canvas.paragraph(_(sounds.REMEMBER.words[0]), 44, 13, width=WIDTH - 46, lines=4)


def draw_wanted(canvas: Canvas, face: Bitmap, page: int) -> None:
    """Draws who is asked, and the half whose partner they seek: a magnifying glass for BLANK."""
    canvas.draw(face.scaled(2), 0, 16)
    if page == BLANK:
        canvas.draw(ART["peek-28"].scaled(2), 54, 4)
        return
    _draw_half(canvas, page, WIDTH - 2 * _PAPER + 2, 8, right=False)
    _draw_half(canvas, BLANK, WIDTH - _PAPER, 8, right=True)
    canvas.draw(ART["unknown"].cut_out().scaled(3), WIDTH - _PAPER + 4, 11)


def draw_gate_offer(canvas: Canvas, state: State) -> None:
    """Draws the two plans over their buttons, and between them the king's fields left."""
    for side, (button, plan) in enumerate(GATE_OFFER.choices.items()):
        canvas.draw(ART[f"{plan}-40"], 2 + 84 * side, 0)
        if button is state.hint:
            hand.draw(canvas, button, 8 + 88 * side, 38, state.seconds, size=hand.SMALL)
        elif not state.shot and state.picked in (None, button):
            canvas.draw(emblem(button, 24), 8 + 88 * side, 40 - 2 * (button is state.nudged))
    canvas.draw_centred(ART["king"].scaled(2), WIDTH // 2, 22)
    canvas.text(str(state.position.fields_left), WIDTH // 2, 40, align="centre", scale=2)


def draw_plan(canvas: Canvas, *, running: bool) -> None:
    canvas.draw(ART["king-40"], 10, 12)
    canvas.draw(ART[f"{Plan.RUN if running else Plan.STAY}-40"], 74, 12)


def _on_lap(share: float) -> Point:
    """Returns the point that far round the lap, clockwise from the top left corner."""
    along = round(share * 2 * (_LAP_WIDTH + _LAP_HEIGHT))
    back = max(0, along - _LAP_WIDTH - _LAP_HEIGHT)
    x = min(along, _LAP_WIDTH) - min(back, _LAP_WIDTH)
    y = min(max(0, along - _LAP_WIDTH), _LAP_HEIGHT) - max(0, back - _LAP_WIDTH)
    return x, y
