"""Salad's sprites for the stage: cards, speech bubbles and barred vegetables."""

from functools import cache
from typing import Literal

from kakerlak.games.salad.rules import Card, Word
from kakerlak.games.salad.views.oled import art as oled_art
from kakerlak.kit.stage import art, cockroach, panels
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.sprites import Sheet

ART = Sheet("kakerlak.games.salad", "assets/stage.txt")

BIG, SMALL = 76, 44
"""The sides of a card."""


def vegetable(word: Word, size: int) -> Bitmap:
    return art.vegetable(Button(word), size)


@cache
def card(shown: Card | None, side: int = BIG) -> Bitmap:
    """Returns a card's face, or its back for None. A taboo card also has the cockroach."""
    if shown is None:
        return ART[f"back-{side}"]
    canvas, middle = Canvas(side, side), side // 2
    canvas.draw(ART[f"{'taboo' if shown.taboo else 'card'}-{side}"], 0, 0)
    if not shown.taboo:
        canvas.draw_centred(
            vegetable(shown.vegetable, 64 if side == BIG else 32), middle, middle - 1
        )
    elif side == BIG:
        canvas.draw(vegetable(shown.vegetable, 48), 4, 22)
        canvas.draw(cockroach.figure(cockroach.Act.STAND, leftward=True), 31, 5)
    else:
        canvas.draw(vegetable(shown.vegetable, 24), 4, 15)
        canvas.draw(vegetable(Word.COCKROACH, 24), 18, 3)
    return canvas.picture().cut_out()


@cache
def bubble(picture: Bitmap, tail: Literal["up", "right", "left"]) -> Bitmap:
    """Returns a picture in the middle of a speech bubble, which is round, unlike a card."""
    shape = ART[f"bubble-{tail}"]
    canvas = Canvas(shape.width, shape.height)
    canvas.draw(shape, 0, 0)
    canvas.draw_centred(picture, shape.width // 2, shape.height // 2 - 1)
    return canvas.picture().cut_out()


def prepare(step: int) -> None:
    """Makes one of the cards or bubbles ahead of time, as that takes a Pi half a frame."""
    word, kind = list(Word)[step % len(Word)], step // len(Word) % 3
    if kind == 2:
        bubble(vegetable(word, 32), "up")
    elif word is not Word.COCKROACH:
        card(face := Card(word, taboo=kind == 1))
        oled_art.card_picture(face, oled_art.BIG)


@cache
def said(word: Word | None, also: Word | None = None) -> Bitmap:
    """Returns an answer's picture: one vegetable, two for a stammer, or dots for no answer."""
    if word and not also:
        return vegetable(word, 32)
    canvas = Canvas(36, 32)
    if word and also:
        canvas.draw(vegetable(word, 24), -1, 0)
        canvas.draw(vegetable(also, 24), 13, 8)
    else:
        for x in (5, 15, 25):
            canvas.draw(panels.panel(8, 8, "qxx"), x - 1, 14)
    return canvas.picture().cut_out()


@cache
def barred(word: Word) -> Bitmap:
    """Returns a vegetable that is crossed out, on a white disc."""
    canvas = Canvas(30, 30)
    canvas.draw(ART["disc"], 0, 0)
    canvas.draw_centred(vegetable(word, 24), 15, 14)
    canvas.draw(art.crossing(16), 12, 12)
    return canvas.picture().cut_out()


def fan(cards: int) -> Bitmap:
    """Returns the backs of a hand of cards, as an animal holds them."""
    return ART[f"fan-{5 if cards > 4 else min(cards, 3)}"]
