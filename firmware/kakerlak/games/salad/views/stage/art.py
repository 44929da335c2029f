"""Salad's sprites for the stage: cards, speech bubbles and barred vegetables."""

from collections.abc import Collection
from functools import cache

from kakerlak.games.salad.rules import Card, Word
from kakerlak.kit.stage import art, cockroach
from kakerlak.kit.stage.places import grid
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.sprites import Sheet

ART = Sheet("kakerlak.games.salad", "assets/stage.txt")
COVERS = Sheet("kakerlak.games.salad", "assets/covers.txt")

BIG, SMALL = 76, 44
"""The sides of a card."""


def vegetable(word: Word, size: int) -> Bitmap:
    return art.vegetable(Button(word), size)


@cache
def card(shown: Card | None, side: int = BIG) -> Bitmap:
    """Returns a card's face as one sprite, or its back for None."""
    if shown is None:
        return ART[f"back-{side}"]
    canvas = Canvas(side, side)
    draw_face(canvas, shown, side, side // 2, side // 2)
    return canvas.picture().cut_out()


def draw_face(canvas: Canvas, shown: Card, side: int, x: int, y: int) -> None:
    """Draws a card's face centred on (x, y). A taboo card also has the cockroach."""
    canvas.draw_centred(ART[f"{'taboo' if shown.taboo else 'card'}-{side}"], x, y)
    left, top = x - side // 2, y - side // 2
    if not shown.taboo:
        canvas.draw_centred(vegetable(shown.vegetable, 64 if side == BIG else 32), x, y - 1)
    elif side == BIG:
        canvas.draw(vegetable(shown.vegetable, 48), left + 4, top + 22)
        canvas.draw(cockroach.figure(cockroach.Act.STAND, leftward=True), left + 31, top + 5)
    else:
        canvas.draw(vegetable(shown.vegetable, 24), left + 4, top + 15)
        canvas.draw(vegetable(Word.COCKROACH, 24), left + 18, top + 3)


def sized(sprite: Bitmap, start: int, end: int, share: float) -> Bitmap:
    """Returns a square sprite on its way between two sizes, in steps that stay in the cache."""
    side = start + (end - start) * round(share * 6) // 6
    return sprite.resized(side, side)


def draw_words(
    canvas: Canvas, x: int, y: int, word: Word | None, also: Word | None = None, *, tail: int = -1
) -> None:
    """Draws a round speech bubble with a vegetable, two for a stammer, or a clock for none.

    Its tail points left for -1, down for 0 and right for 1.
    """
    bubble = ART["bubble-left" if tail else "bubble-down"]
    canvas.draw_centred(bubble.mirrored() if tail > 0 else bubble, x, y)
    if word and also:
        canvas.draw_centred(vegetable(word, 24), x - 7, y - 4)
        canvas.draw_centred(vegetable(also, 24), x + 7, y + 4)
    else:
        canvas.draw_centred(vegetable(word, 32) if word else ART["silence"], x, y - 1)


def draw_barred(canvas: Canvas, words: Collection[Word], x: int, y: int, across: int = 3) -> None:
    """Draws rows of vegetables centred on (x, y), each on a grey disc with a small cross."""
    cross = -7 if across < 3 and x > 0 else 7  # Beside a player it keeps off the screen's edge.
    spots = grid(len(words), 27, across=across, down=22)
    for word, (right, down) in zip(words, spots, strict=True):
        canvas.draw_centred(ART["disc"], x + right, y + down)
        canvas.draw_centred(vegetable(word, 24), x + right, y + down)
    for right, down in spots:
        canvas.draw_centred(ART["barred"], x + right + cross, y + down + 7, figure=True)
