"""The pictures of a lesson: what went before at the left, the card, and a button at the right."""

from collections.abc import Sequence

from kakerlak.games.salad import art, prompts
from kakerlak.games.salad.art import ART, BIG, HALF
from kakerlak.games.salad.lessons import Example
from kakerlak.games.salad.rules import Card, Word
from kakerlak.games.salad.table_view import CARD_SIDE
from kakerlak.ui import hand
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import ticks
from kakerlak.ui.sprites import ICONS

_CARD_X, _RIGHT = 41, 96
_MIDDLE = CARD_SIDE // 2


def draw_card(canvas: Canvas, card: Card | None) -> None:
    canvas.draw(art.card_picture(card, BIG), _CARD_X, 0)


def draw_card_before(canvas: Canvas, example: Example, speaker: Bitmap) -> None:
    """Draws the turn before the example's as the robot plays it, and for a fib, the reason."""
    last = example.position.last_card
    draw_card(canvas, last)
    if example.follows_fib:
        canvas.draw(art.card_picture(last, HALF), 0, _MIDDLE - 13)
        _draw_equals(canvas, _MIDDLE)
    if example.position.said:
        canvas.draw(art.bubble(example.position.said), _RIGHT + 2, 6)
    canvas.draw(speaker, _RIGHT, 42)


def draw_memory(canvas: Canvas, example: Example, share: float | None = None) -> None:
    """Draws the card and word that bar the example, `share` of their way over to the left.

    Once they are there, an equals sign joins the card to its like. A pair is struck out, as the
    coach shows it, lest the one without a bar be taken for the answer.
    """
    last, said = example.position.last_card, example.position.said
    if last is None or said is None:
        return
    card, word = art.card_picture(last, HALF), art.bubble(said)
    like_card = last.vegetable is example.card.vegetable
    top, to_go = 0 if example.follows_fib else _MIDDLE - 13, 0 if share is None else 1 - share
    if share is None:
        _draw_equals(canvas, top + 13 if like_card else 41)
        if example.follows_fib:
            card, word = art.struck(card), art.struck(word)
    canvas.draw(card, round(to_go * 54), top)
    if example.follows_fib:
        canvas.draw(word, round(to_go * _RIGHT), 27)


def _draw_equals(canvas: Canvas, y: int) -> None:
    canvas.draw_centred(ART["equals"], 34, y)


def draw_face(canvas: Canvas, portrait: Bitmap) -> None:
    """Draws whose hand it is, beside the wrist."""
    canvas.draw(portrait, _RIGHT - 2, 48)


def draw_your_go(canvas: Canvas, portrait: Bitmap, seconds: float) -> None:
    """Draws a large face, and a person's hand that is ready to slap."""
    canvas.draw(portrait.scaled(2), _RIGHT, 0)
    canvas.draw(hand.pointer(), _RIGHT + 5, 40 - 3 * (ticks(seconds, 3 * hand.STEP) % 2))


def draw_choices(canvas: Canvas, example: Example, *, ticked: bool) -> None:
    """Draws every button that is right: alone, or among the crossed-out ones."""
    if example.needs_fib:
        canvas.draw(prompts.choices(frozenset(example.position.barred())), _RIGHT, 0)
        if ticked:
            canvas.draw(ART["tick"], _RIGHT + 6, 31)
    else:
        hand.draw_button(canvas, Button(example.legal[0]), _RIGHT, 0)


def draw_press(canvas: Canvas, word: Word, seconds: float, *, robot: bool) -> None:
    hand.draw(canvas, Button(word), _RIGHT, 0, seconds, robot=robot)


def draw_verdict(canvas: Canvas, word: Word, *, right: bool) -> None:
    """Draws a button that is pressed and ticked, or else crossed out."""
    hand.draw_button(canvas, Button(word), _RIGHT, 0, pressed=right)
    canvas.draw_centred(ART["tick" if right else "cross"], _RIGHT + 20, 37)


def draw_caption(canvas: Canvas, example: Example, text: str) -> None:
    left = 14 if example.follows_fib else 0
    canvas.text(text, left, 55, room=_RIGHT - 4 - left)


def draw_cast(canvas: Canvas, robot: Bitmap, people: Sequence[Bitmap]) -> None:
    """Draws the robot over its hand, and beside it the players over a person's hand."""
    canvas.draw(robot.scaled(2), 8, 2)
    canvas.draw(hand.pointer(robot=True), 2, 39)
    canvas.fill(54, 4, 1, 56, colour="g")
    scale = 2 if len(people) <= 2 else 1
    left = 93 - min(len(people), 3) * 9 * scale
    for place, portrait in enumerate(people):
        canvas.draw(portrait.scaled(scale), left + place % 3 * 18 * scale, 2 + place // 3 * 17)
    canvas.draw(hand.pointer(), 72, 39)


def draw_goal(canvas: Canvas, portrait: Bitmap, cards: int) -> None:
    """Draws a player with this many cards. With none left, they have the trophy."""
    canvas.draw(portrait.scaled(2), 8, 1)
    for place in range(cards):
        canvas.draw(art.card_picture(None, HALF), 46 + 28 * place, 4)
    if not cards:
        canvas.draw(ART["trophy"], 62, 1)
        for x, y in ((50, 20), (99, 3)):
            canvas.draw(ICONS["star"], x, y, colour="y")
