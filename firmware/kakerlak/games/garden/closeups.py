"""Draws what covers the garden for a moment: a half enlarged, a find, the king's walk."""

from functools import lru_cache

from kakerlak.games.garden import art, board
from kakerlak.games.garden.art import ART, TALES
from kakerlak.games.garden.board import Appearance, Point
from kakerlak.games.garden.rules import BLANK, COLUMNS, Cell, Position
from kakerlak.ui.bitmap import HEIGHT, WIDTH, Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.translation import _

_PAPER = 48
_TEAR = (0, 1, 2, 3, 2, 1)
_JOINING = 0.3
"""The share of a find's time in which the halves come together."""

_LAP_WIDTH, _LAP_HEIGHT = 60, 42


@lru_cache(maxsize=4)
def torn_half(page: int, *, right: bool) -> Bitmap:
    """The emblem on its paper, whose torn edge fits the other half's."""
    paper = Canvas(_PAPER, _PAPER)
    if page != BLANK:
        paper.draw(art.half(page, 40, right=right), 5 if right else 3, 4)
    paper.fill(_PAPER - 1 if right else 0, 0, 1, _PAPER)
    for y in range(_PAPER):
        tear = _TEAR[y % len(_TEAR)] + (0 if right else _PAPER - 4)
        if y in (0, _PAPER - 1):
            paper.fill(tear if right else 0, y, _PAPER if right else tear, 1)
        paper.fill(tear, y, 1, 1)
    return paper.picture()


def draw_look(
    canvas: Canvas, appearance: Appearance, position: Position, cell: Cell, quarters: int
) -> None:
    """Enlarges a half beside its cell, so that the picture and its place are seen together."""
    x, y = board.corner(cell)
    canvas.draw(appearance.half(position, cell), x, y)
    left = x + 19 if cell[0] < COLUMNS // 2 else x - 5 - _PAPER
    top = min(max(y + 7 - _PAPER // 2, 2), HEIGHT - _PAPER - 2)
    canvas.fill(left - 2, top - 2, _PAPER + 4, _PAPER + 4, lit=False)
    half = torn_half(position.half(cell), right=appearance.is_right(cell))
    canvas.draw(half.turned(quarters), left, top)
    board.draw_cursor(canvas, (x, y))


def draw_find(canvas: Canvas, page: int, progress: float) -> None:
    """Draws two halves that meet, and then the whole page."""
    if progress >= _JOINING:
        draw_page(canvas, page, 8)
        return
    gap = round(16 * max(0.0, 1 - 1.5 * progress / _JOINING))
    canvas.draw(torn_half(page, right=False), WIDTH // 2 - _PAPER - gap, 8)
    canvas.draw(torn_half(page, right=True), WIDTH // 2 + gap, 8)


def draw_page(canvas: Canvas, page: int, top: int) -> None:
    """Draws the open book, 48 pixels high."""
    canvas.box(0, top, 47, _PAPER)
    canvas.box(46, top, WIDTH - 46, _PAPER)
    canvas.draw(art.picture(page), 3, top + 4)
    canvas.paragraph(_(TALES[page].title), 49, top + 5, width=WIDTH - 52, lines=4)


def draw_king(canvas: Canvas, position: Position, progress: float, quarters: int) -> None:
    """Draws the king's whole lap, round the number of fields that he has left."""
    width, height = _LAP_WIDTH + 18, _LAP_HEIGHT + 18
    left, top = (board.LEFT + board.RIGHT - width) // 2, (HEIGHT - height) // 2
    canvas.fill(left - 2, 0, width + 4, HEIGHT, lit=False)
    canvas.box(left, top, width, height)

    def place(field: float) -> Point:
        x, y = _on_lap(field / position.path)
        return left + 9 + x, top + 9 + y

    for field in range(1, position.path):
        size = 3 if field >= position.king else 1
        x, y = place(field)
        canvas.fill(x - size // 2, y - size // 2, size, size)
    canvas.draw_centred(ART["crown"].turned(quarters), *place(0))
    count = Canvas(24, 24)
    count.text(str(position.fields_left), 12, 5, align="centre", scale=2)
    canvas.draw_centred(count.picture().turned(quarters), left + width // 2, HEIGHT // 2)
    walked = min(1.0, 2 * progress)
    x, y = place(position.king - 1 + walked)
    canvas.fill(x - 7, y - 7, 14, 14, lit=False)
    canvas.draw_centred(ART["king"].turned(quarters), x, y - (0.2 < walked < 0.8))


def draw_banner(canvas: Canvas, text: str) -> None:
    canvas.draw(ART["book-40"], 2, 12)
    canvas.paragraph(text, 44, 13, width=WIDTH - 46, lines=4)


def _on_lap(share: float) -> Point:
    """The point that far round the lap, clockwise from the top left corner."""
    along = round(share * 2 * (_LAP_WIDTH + _LAP_HEIGHT))
    back = max(0, along - _LAP_WIDTH - _LAP_HEIGHT)
    x = min(along, _LAP_WIDTH) - min(back, _LAP_WIDTH)
    y = min(max(0, along - _LAP_WIDTH), _LAP_HEIGHT) - max(0, back - _LAP_WIDTH)
    return x, y
