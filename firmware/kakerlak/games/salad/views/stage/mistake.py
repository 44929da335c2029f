"""A mistake on the stage: the cockroach pounces, and then the table shows why, and what was right.

The explanation is laid out as a lesson is: what not to slap at the left of the card, and what to
slap at its right.
"""

from dataclasses import replace

from kakerlak.games.salad.rules import Card, Position, Rule, Word
from kakerlak.games.salad.rules.referee import Answer
from kakerlak.games.salad.views.stage import art, kitchen, table
from kakerlak.games.salad.views.stage.art import SMALL
from kakerlak.games.salad.views.stage.kitchen import Layout
from kakerlak.games.salad.views.state import (
    NOBODY,
    OOPS_SECONDS,
    POUNCE_SECONDS,
    MistakeState,
    TableState,
)
from kakerlak.kit.art import STAGE_ART
from kakerlak.kit.stage import animals, cockroach, motion, prompts
from kakerlak.kit.stage import art as shared
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.cockroach import Act
from kakerlak.kit.views.facing import turned_to
from kakerlak.ui.buttons import OK, Button
from kakerlak.ui.canvas import Canvas

MOVING_SECONDS = OOPS_SECONDS + 0.3
"""After this long only the hand and the animals move."""

_STOP_SECONDS = 2.0
_GO_ON = 280, 166


def draw(canvas: Canvas, state: MistakeState) -> None:
    turn, seconds = state.turn, state.seconds - OOPS_SECONDS
    if seconds < 0:
        draw_pounce(canvas, state.table, turn.answer, state.seconds)
        return
    silent = replace(state.table, speaker=NOBODY, position=Position(turn.position.open))
    where = kitchen.draw(canvas, silent, {turn.seat: (Mood.THINK, seconds)})
    table.draw_piles(canvas, silent, where)
    reader = state.reader or turn.seat
    if state.drummed and seconds < _STOP_SECONDS:
        # A drummer sees what to do while a card is face down, and only then what to press.
        canvas.draw_centred(art.card(None), *where.pile)
        with turned_to(canvas, reader, where.pile):
            canvas.draw_centred(STAGE_ART["stop"], 0, 0)
    else:
        if not state.drummed:
            _draw_wrong(canvas, state, where, reader)
        _draw_right(canvas, state, where, reader)
    kitchen.draw_caption(canvas, where, state.text, reader)


def _draw_wrong(canvas: Canvas, state: MistakeState, where: Layout, reader: int) -> None:
    x, y = where.closed
    y -= 4 + motion.hop(motion.progress(state.seconds, 0.25, OOPS_SECONDS), 8)
    with turned_to(canvas, reader, (x, y)):
        draw_reason(canvas, 0, 0, state.rule, state.turn.answer)
        if where.sofa and state.rule not in (Rule.TABOO, Rule.LATE):
            head = animals.head(state.before or state.table.player).outlined("w")
            canvas.draw_centred(head, -9, 32)


def _draw_right(canvas: Canvas, state: MistakeState, where: Layout, reader: int) -> None:
    """Draws what was right. Only what goes on is drawn as a button."""
    legal = state.turn.position.legal(state.turn.card)
    if state.button and Word(state.button) in legal:
        table.draw_hand_on(canvas, where, reader, state.button, state.button_seconds)
        return
    table.draw_tray(canvas, where, reader, list(map(Button, legal)), pressable=False)
    if state.button:
        play = shared.icon("play", 16)
        prompts.hint(canvas, OK, "", *_GO_ON, touch=OK, picture=play, align="centre")


def draw_pounce(canvas: Canvas, state: TableState, answer: Answer, seconds: float) -> None:
    """Draws the comic moment: the word is crossed out, and the cockroach leaps onto the card."""
    landed = seconds - POUNCE_SECONDS
    dozed = answer.word is None and landed < 0
    where = kitchen.draw(canvas, state, {state.seat: (Mood.SLEEP if dozed else Mood.WINCE, landed)})
    with canvas.moved(0, motion.shake(landed)):
        table.draw_piles(canvas, state, where)
    table.draw_bowl(canvas, where, None)
    start, end = (where.bowl[0], where.bowl[1] + 12), (where.pile[0] + 22, where.pile[1] + 34)
    x, y = motion.between(
        start, end, motion.progress(seconds, POUNCE_SECONDS), arc=44 if where.sofa else 16
    )
    if 0 <= landed < 0.15:
        canvas.draw_centred(shared.ICONS["bang"], x, y - 20)
    act = Act.CARRY if landed < 0 else Act.LAUGH
    sprite = motion.squashed(cockroach.figure(act, landed, leftward=True), landed)
    canvas.draw(sprite, x - sprite.width // 2, y - sprite.height)
    cross = STAGE_ART["wrong"]
    kitchen.draw_speech(
        canvas, where, state.seat, answer.word, seconds, also=answer.also, verdict=cross
    )


def draw_reason(canvas: Canvas, x: int, y: int, rule: Rule, answer: Answer) -> None:
    """Draws a crossed reason for a mistake: the card that barred it, a clock, or the words."""
    if rule in (Rule.JUST_PLAYED, Rule.TABOO):
        card = Card(answer.word or Word.TOMATO, taboo=rule is Rule.TABOO)
        canvas.draw_centred(art.card(card, SMALL), x, y)
    elif rule is Rule.LATE:
        canvas.draw_centred(shared.icon("clock"), x, y)
    else:
        art.draw_words(canvas, x, y, answer.word, answer.also, tail=0)
    canvas.draw_centred(STAGE_ART["wrong"], x + 18, y + 16)
