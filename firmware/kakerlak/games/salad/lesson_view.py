"""The pictures of a lesson: what went before at the left, the card, and a button at the right."""

from kakerlak.games.salad import art, prompts
from kakerlak.games.salad.art import ART, BIG, HALF, SMALL
from kakerlak.games.salad.lessons import Example
from kakerlak.games.salad.rules import Card, Word
from kakerlak.games.salad.table_view import CARD_SIDE
from kakerlak.ui import hand
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.sprites import ICONS

_CARD_X, _RIGHT = 41, 96
_MIDDLE = CARD_SIDE // 2


def draw_card(canvas: Canvas, card: Card | None) -> None:
    canvas.draw(art.card_picture(card, BIG), _CARD_X, 0)


def draw_card_before(canvas: Canvas, example: Example, speaker: Bitmap) -> None:
    """Draws the turn before the example's, as somebody else plays it."""
    draw_card(canvas, example.position.last_card)
    if example.position.said:
        canvas.draw(art.bubble(example.position.said), _RIGHT + 2, 6)
    canvas.draw(speaker, _RIGHT, 42)


def draw_memory(canvas: Canvas, example: Example, share: float = 1.0) -> None:
    """Draws the card or word that bars the example, `share` of its way over to the left."""
    last, said = example.position.last_card, example.position.said
    if last is None or said is None:
        return
    if last.vegetable is example.card.vegetable:
        canvas.draw(art.card_picture(last, HALF), round((1 - share) * 54), _MIDDLE - 13)
    else:
        canvas.draw(art.struck(art.card_picture(last, SMALL)), 14, 0)
        canvas.draw(art.bubble(said), round((1 - share) * _RIGHT), _MIDDLE - 11)


def draw_match(canvas: Canvas, example: Example) -> None:
    """Draws an equals sign between the card and what bars it."""
    if example.needs_fib:
        canvas.draw_centred(ART["equals"], 34, _MIDDLE + 1)


def draw_face(canvas: Canvas, portrait: Bitmap) -> None:
    """Draws whose hand it is, beside the wrist."""
    canvas.draw(portrait, _RIGHT - 2, 48)


def draw_your_go(canvas: Canvas, portrait: Bitmap, seconds: float) -> None:
    """Draws a large face over a hand that presses a button with a question mark."""
    canvas.draw(portrait.scaled(2), _RIGHT, 0)
    hand.draw(canvas, None, _RIGHT + 6, 36, seconds, size=hand.SMALL)


def draw_choices(canvas: Canvas, example: Example) -> None:
    """Draws the buttons to choose from, over a question mark."""
    if example.card.taboo:
        hand.draw_button(canvas, Button.COCKROACH, _RIGHT, 0)
        return
    canvas.draw(prompts.choices(frozenset(example.position.barred())), _RIGHT, 0)
    hand.draw_button(canvas, None, _RIGHT + 14, 38, size=hand.SMALL)


def draw_press(canvas: Canvas, word: Word, seconds: float) -> None:
    hand.draw(canvas, Button(word), _RIGHT, 0, seconds)


def draw_verdict(canvas: Canvas, word: Word, *, right: bool) -> None:
    """Draws a button that is pressed and ticked, or else crossed out."""
    hand.draw_button(canvas, Button(word), _RIGHT, 0, pressed=right)
    canvas.draw_centred(ART["tick" if right else "cross"], _RIGHT + 20, 37)


def draw_caption(canvas: Canvas, text: str) -> None:
    canvas.text(text, 0, 55, room=_RIGHT - 4)


def draw_goal(canvas: Canvas, portrait: Bitmap, cards: int) -> None:
    """Draws a player with this many cards. With none left, they have the trophy."""
    canvas.draw(portrait.scaled(2), 8, 1)
    for place in range(cards):
        canvas.draw(art.card_picture(None, HALF), 46 + 28 * place, 4)
    if not cards:
        canvas.draw(ART["trophy"], 62, 1)
        for x, y in ((50, 20), (99, 3)):
            canvas.draw(ICONS["star"], x, y, colour="y")
