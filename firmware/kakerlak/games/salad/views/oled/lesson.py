"""A lesson on the OLED: what went before is at the left, and the card in the middle."""

from collections.abc import Sequence

from kakerlak.games.salad.views.example import GOAL_CAPTION, Example, cards_left
from kakerlak.games.salad.views.oled import art
from kakerlak.games.salad.views.oled.art import ART, BIG, HALF
from kakerlak.kit import art as kit_art
from kakerlak.kit.goes import TEACHER
from kakerlak.ui import hand, widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import LEFT, RIGHT
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import face
from kakerlak.ui.game import Player
from kakerlak.ui.sprites import ICONS, emblem
from kakerlak.ui.translation import _

_CARD_X, _RIGHT, _MIDDLE = 41, 96, 26


def draw_cast(canvas: Canvas, people: Sequence[Player], seconds: float) -> None:
    """Draws the robot over its hand, and beside it the players over a person's hand."""
    canvas.draw(face(TEACHER).scaled(2), 8, 2)
    canvas.draw(hand.pointer(robot=True), 2, 39)
    canvas.fill(54, 4, 1, 56)
    scale = 2 if len(people) <= 2 else 1
    left = 93 - min(len(people), 3) * 9 * scale
    for place, player in enumerate(people):
        canvas.draw(face(player).scaled(scale), left + place % 3 * 18 * scale, 2 + place // 3 * 17)
    canvas.draw(hand.pointer(), 72, 39)
    canvas.text(_("First"), 24, 49, room=29)
    canvas.text(_("You"), 96, 49, room=32)


def draw_example(example: Example, canvas: Canvas, seconds: float) -> None:
    if seconds < example.turns_at:
        _draw_turn_before(canvas, example)
        return
    turned = seconds >= example.lead_in - 1e-6
    canvas.draw(art.card_picture(example.card if turned else None, BIG), _CARD_X, 0)
    _draw_memory(canvas, example, None if turned else min((seconds - example.turns_at) * 4, 1))
    if turned:
        left = 14 if example.follows_fib else 0
        canvas.text(_(example.caption), left, 55, room=_RIGHT - 4 - left)


def _draw_turn_before(canvas: Canvas, example: Example) -> None:
    """Draws the turn before the example's as the robot plays it, and for a fib, the reason."""
    last = example.position.last_card
    canvas.draw(art.card_picture(last, BIG), _CARD_X, 0)
    if example.follows_fib:
        canvas.draw(art.card_picture(last, HALF), 0, _MIDDLE - 13)
        canvas.draw_centred(ART["equals"], 34, _MIDDLE)
    if example.position.said:
        canvas.draw(art.bubble(example.position.said), _RIGHT + 2, 6)
    canvas.draw(face(TEACHER), _RIGHT, 42)


def _draw_memory(canvas: Canvas, example: Example, share: float | None) -> None:
    """Draws the card and word that bar the example, `share` of their way over to the left.

    Once they are there, an equals sign joins the card to its like. A pair is struck out, as the
    coach shows it, so that neither is taken for the answer.
    """
    last, said = example.position.last_card, example.position.said
    if last is None or said is None:
        return
    card, word = art.card_picture(last, HALF), art.bubble(said)
    like_card = last.vegetable is example.card.vegetable
    top, to_go = 0 if example.follows_fib else _MIDDLE - 13, 0 if share is None else 1 - share
    if share is None:
        canvas.draw_centred(ART["equals"], 34, top + 13 if like_card else 41)
        if example.follows_fib:
            card, word = art.struck(card), art.struck(word)
    canvas.draw(card, round(to_go * 54), top)
    if example.follows_fib:
        canvas.draw(word, round(to_go * _RIGHT), 27)


def draw_goal(canvas: Canvas, people: Sequence[Player], seconds: float) -> None:
    """Draws the first player laying their last cards, and then winning the trophy."""
    cards = cards_left(seconds)
    canvas.draw(face(people[0]).scaled(2), 8, 1)
    for place in range(cards):
        canvas.draw(art.card_picture(None, HALF), 46 + 28 * place, 4)
    if not cards:
        canvas.draw(kit_art.ART["trophy"], 62, 1)
        for x, y in ((50, 20), (99, 3)):
            canvas.draw(ICONS["star"], x, y)
    canvas.text(_(GOAL_CAPTION), WIDTH // 2, 38, align="centre")
    canvas.draw(emblem(LEFT, 9), 0, widgets.FOOTER)
    taken = widgets.hint(canvas, RIGHT, _("hold to pause"), 10, widgets.FOOTER, room=106)
    canvas.draw(ICONS["pause"], taken + 13, widgets.FOOTER)
