"""A mistake on the OLED: the card, the word, the rule, and what was legal."""

from kakerlak.games.salad.rules import Card, Rule, Word
from kakerlak.games.salad.rules.referee import Answer
from kakerlak.games.salad.views.oled import art
from kakerlak.games.salad.views.oled.art import ART, BIG, HALF, SMALL
from kakerlak.games.salad.views.state import OOPS_SECONDS, MistakeState
from kakerlak.kit import art as kit_art
from kakerlak.ui import hand
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import face
from kakerlak.ui.scene import ticks
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import _

WOBBLE = 0.2
"""Seconds between the frames of the comic moment."""

_COLUMNS = (13, 45, 80, 113)


def rule_picture(rule: Rule, word: Word = Word.TOMATO) -> Bitmap:
    """Returns a rule's picture, about 24 pixels square. `word` is the barred vegetable."""
    match rule:
        case Rule.JUST_PLAYED:
            return art.struck(art.card_picture(Card(word), HALF))
        case Rule.JUST_SAID:
            return art.struck(art.bubble(word))
        case Rule.TABOO:
            return art.card_picture(Card(word, taboo=True), HALF)
        case Rule.COCKROACH:
            return art.word_picture(Word.COCKROACH, HALF)
        case Rule.NO_COCKROACH:
            return art.struck(art.word_picture(Word.COCKROACH, HALF))
        case Rule.TRUTH:
            return ART["eye"].scaled(2)
        case Rule.LATE | Rule.STAMMER:
            return ART[rule.value]


def draw(canvas: Canvas, state: MistakeState) -> None:
    if state.seconds < OOPS_SECONDS - 1e-6:
        _draw_oops(canvas, state)
        return
    turn, (card, said, why, right) = state.turn, _COLUMNS
    canvas.draw(art.card_picture(turn.card, HALF), card - 13, 1)
    _draw_answer(canvas, turn.answer, said, 0)
    canvas.draw(face(state.table.player), said - 28, 28)
    canvas.draw(ICONS["cross"], said + 2, 30)
    word = turn.answer.word or Word.TOMATO
    picture = kit_art.ART["stop"] if state.drummed else rule_picture(state.rule, word)
    canvas.draw(picture, why - picture.width // 2, 14 - picture.width // 2)
    if state.before:
        canvas.draw(face(state.before), why - 20, 29)
    _draw_legal(canvas, turn.position.legal(turn.card), right)
    canvas.draw(ICONS["tick"], right + 4, 30)
    canvas.paragraph(_(state.text), 0, 45, width=100, lines=2)
    if state.button:
        hand.draw(canvas, state.button, 102, 40, state.button_seconds, size=hand.SMALL)


def _draw_oops(canvas: Canvas, state: MistakeState) -> None:
    """Draws the word crossed out, and the cockroach hopping with glee."""
    hop = ticks(state.seconds, WOBBLE) % 2
    _draw_answer(canvas, state.turn.answer, 24, 8)
    canvas.draw(face(state.table.player), 4, 44)
    canvas.draw_centred(kit_art.ART["cross"], 54, 24)
    canvas.draw(art.word_picture(Word.COCKROACH, BIG), 76, 12 - 8 * hop)


def _draw_answer(canvas: Canvas, answer: Answer, middle: int, top: int) -> None:
    if answer.word and answer.also:
        canvas.draw(art.bubble(answer.word, SMALL), middle - 15, top)
        canvas.draw(art.bubble(answer.also, SMALL), middle, top + 10)
    elif answer.word:
        canvas.draw(art.bubble(answer.word), middle - 14, top)
    else:
        canvas.draw(ART["bubble-24"], middle - 14, top)
        canvas.text("…", middle, top + 4, align="centre", scale=2)


def _draw_legal(canvas: Canvas, legal: tuple[Word, ...], middle: int) -> None:
    if len(legal) == 1:
        canvas.draw(art.bubble(legal[0]), middle - 14, 0)
        return
    places = {2: ((-15, 0), (-1, 12)), 3: ((-16, 0), (-1, 0), (-9, 14))}[len(legal)]
    for word, (x, y) in zip(legal, places, strict=True):
        canvas.draw(art.bubble(word, SMALL), middle + x, y)
