"""A mistake on the stage: the cockroach pounces, and then the table shows why, and what was right.

The explanation is laid out as a lesson is: what not to slap at the left of the card, and what to
slap at its right.
"""

from dataclasses import replace

from kakerlak.games.salad.rules import Card, Position, Rule, Word
from kakerlak.games.salad.rules.referee import Answer
from kakerlak.games.salad.views.stage import art, kitchen, table
from kakerlak.games.salad.views.stage.art import SMALL
from kakerlak.games.salad.views.state import OOPS_SECONDS, POUNCE_SECONDS, MistakeState, TableState
from kakerlak.kit.art import STAGE_ART
from kakerlak.kit.stage import animals, cockroach, motion, prompts
from kakerlak.kit.stage import art as shared
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.cockroach import Act
from kakerlak.ui.buttons import OK, Button
from kakerlak.ui.canvas import Canvas

MOVING_SECONDS = OOPS_SECONDS + 0.3
"""After this long only the hand and the animals move."""
_GO_ON = 16, 164


def draw(canvas: Canvas, state: MistakeState) -> None:
    turn, seconds = state.turn, state.seconds - OOPS_SECONDS
    if seconds < 0:
        draw_pounce(canvas, state.table, turn.answer, state.seconds)
        return
    where = kitchen.draw(canvas, state.table, {turn.seat: (Mood.THINK, seconds)})
    table.draw_piles(canvas, replace(state.table, position=Position(turn.position.open)), where)
    reader = state.reader or turn.seat
    left, y = where.closed
    y -= motion.hop(motion.progress(seconds, 0.25), 8)
    with canvas.turned(where.quarters(reader), left, y):
        if state.drummed:
            canvas.draw_centred(STAGE_ART["stop"], left, y)
        else:
            draw_reason(canvas, left, y, state.rule, turn.answer)
            canvas.draw_centred(STAGE_ART["wrong"], left + 17, y + 17)
            if state.rule not in (Rule.TABOO, Rule.LATE):
                head = animals.head(state.before or state.table.player).outlined("w")
                canvas.draw_centred(head, left - 26, y + 8)
    legal = tuple(map(Button, turn.position.legal(turn.card)))
    pressing = state.button_seconds if state.button in legal else -1
    table.draw_answers(canvas, where, reader, legal, pressing)
    if state.button is OK and OK not in legal:
        prompts.hint(canvas, OK, "", *_GO_ON, touch=OK, picture=shared.icon("play", 16))
    kitchen.draw_caption(canvas, where, state.text, reader)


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
    cross = motion.popped(STAGE_ART["wrong"], seconds)
    kitchen.draw_speech(
        canvas, where, state.seat, answer.word, seconds, also=answer.also, verdict=cross
    )


def draw_reason(canvas: Canvas, x: int, y: int, rule: Rule, answer: Answer) -> None:
    """Draws why an answer was wrong: the card that barred it, a clock, or else the words."""
    if rule in (Rule.JUST_PLAYED, Rule.TABOO):
        card = Card(answer.word or Word.TOMATO, taboo=rule is Rule.TABOO)
        canvas.draw_centred(art.card(card, SMALL), x, y)
    elif rule is Rule.LATE:
        canvas.draw_centred(shared.icon("clock"), x, y)
    else:
        art.draw_words(canvas, x, y, answer.word, answer.also)
