"""Draws the book of tales."""

from kakerlak.games.garden.rules import PAGES
from kakerlak.games.garden.tales import SENTENCES
from kakerlak.games.garden.views.leaf import TITLE_SECONDS, Leaf
from kakerlak.games.garden.views.oled import art
from kakerlak.ui import font, widgets
from kakerlak.ui.bitmap import HEIGHT, WIDTH
from kakerlak.ui.buttons import DOWN, LEFT, RIGHT
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.sprites import emblem


def draw(canvas: Canvas, leaf: Leaf, seconds: float) -> None:
    if leaf.part is None:
        _draw_contents(canvas, leaf)
    elif leaf.part and not leaf.told:
        _draw_sentence(canvas, leaf)
    else:
        _draw_picture(canvas, leaf, seconds)


def _draw_contents(canvas: Canvas, leaf: Leaf) -> None:
    """Draws as much of the line of tales as fits, over the title of the one to be opened."""
    first = min(max(leaf.saved.index(leaf.page) - 3, 0), PAGES - 6)
    for place in range(first, first + 6):
        x, y = 5 + 20 * (place - first), 5
        if place >= len(leaf.saved):
            canvas.fill(x + 8, y + 8, 2, 2)
            continue
        if leaf.saved[place] == leaf.page:
            canvas.box(x - 1, y - 1, 20, 20)
        canvas.draw(art.half(leaf.saved[place], 14, right=False), x + 2, y + 2)
    canvas.paragraph(leaf.words, 2, 28, width=WIDTH - 4, lines=2)
    widgets.steering(canvas, LEFT, RIGHT, DOWN)


def _draw_picture(canvas: Canvas, leaf: Leaf, seconds: float) -> None:
    canvas.draw(art.full_page(leaf.page), 0, 0)
    if not leaf.part and seconds < TITLE_SECONDS:
        lines = len(font.wrap(leaf.words, WIDTH - 16))
        top = HEIGHT - 2 - lines * font.LINE
        canvas.fill(0, top, WIDTH, HEIGHT, lit=False)
        canvas.paragraph(leaf.words, 2, top + 2, width=WIDTH - 16, lines=lines)
    canvas.fill(WIDTH - 11, HEIGHT - 11, 11, 11, lit=False)
    canvas.draw(emblem(RIGHT, 9).cut_out(), WIDTH - 10, HEIGHT - 10)


def _draw_sentence(canvas: Canvas, leaf: Leaf) -> None:
    canvas.paragraph(leaf.words, 2, 5, width=WIDTH - 4, lines=4)
    widgets.steering(canvas, LEFT, RIGHT)
    canvas.draw(art.half(leaf.page, 14, right=False), 28, HEIGHT - 15)
    for number in range(1, SENTENCES + 1):
        size = 4 if number == leaf.part else 2
        canvas.fill(42 + 7 * number - size // 2, 59 - size // 2, size, size)
