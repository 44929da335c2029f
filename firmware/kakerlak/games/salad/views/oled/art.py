"""Pictures of cards and speech bubbles. Only a bubble has a tail, so the two are told apart."""

from functools import cache

from kakerlak.games.salad.rules import Card, Word
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.sprites import ICONS, Sheet, emblem

ART = Sheet("kakerlak.games.salad", "assets/art.txt")

BIG, HALF, SMALL = 48, 24, 12
_MARGINS = {BIG: 2, HALF: 1, SMALL: 1}
"""What a card's frame adds on each side."""


def word_picture(word: Word, size: int) -> Bitmap:
    return emblem(Button(word), size)


@cache
def card_picture(card: Card | None, size: int) -> Bitmap:
    """Returns what `draw_card` draws, as one sprite."""
    side = size + 2 * _MARGINS[size]
    canvas = Canvas(side, side)
    draw_card(canvas, card, size, 0, 0)
    return canvas.picture()


def draw_card(canvas: Canvas, card: Card | None, size: int, x: int, y: int) -> None:
    """Draws a framed card, or its back for None, with the frame's corner at (x, y)."""
    if card is None:
        face = ART[f"back-{size}"]
    elif not card.taboo or size == SMALL:
        face = word_picture(card.vegetable, size)
    else:
        face = ART[f"taboo-{card.vegetable}-{size}"]
    margin = _MARGINS[size]
    canvas.box(x, y, size + 2 * margin, size + 2 * margin)
    canvas.draw(face, x + margin, y + margin)
    if card and card.taboo and size == SMALL:
        canvas.invert(x + margin, y + margin, size, size)


@cache
def bubble(word: Word, size: int = HALF, *, tail_up: bool = False) -> Bitmap:
    """Returns a word in a speech bubble, 4 pixels wider than `size` and taller by its tail."""
    shape = ART[f"bubble-{size}"]
    canvas = Canvas(shape.width, shape.height)
    canvas.draw(shape.upside_down() if tail_up else shape, 0, 0)
    top = shape.height - size - 2 if tail_up else 2
    canvas.draw(word_picture(word, size).cut_out(), 2, top)
    return canvas.picture()


@cache
def struck(picture: Bitmap) -> Bitmap:
    """Returns a half-size or small picture with a bar across it."""
    canvas = Canvas(picture.width, picture.height)
    canvas.draw(picture, 0, 0)
    bar = ICONS["bar-24" if picture.width >= HALF else "bar-12"]
    canvas.draw_centred(bar, picture.width // 2, picture.width // 2)
    return canvas.picture()
