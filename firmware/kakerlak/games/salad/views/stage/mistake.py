"""A mistake on the stage: the cockroach pounces, and then the table shows why, and what was right.

The wrong word stays by its speaker. What was barred lies at one side of the card, and what was
right at the other.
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
from kakerlak.kit.stage import animals, motion, panels, prompts
from kakerlak.kit.stage import art as shared
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.cockroach import Act
from kakerlak.kit.views.facing import turned_to
from kakerlak.ui.buttons import OK
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.table import Side

MOVING_SECONDS = OOPS_SECONDS + 0.3
"""After this long only the hand and the animals move."""

_STOP_SECONDS = 2.0
_SPOTS = {1: ((0, 0),), 2: ((-1, 0), (1, 0)), 3: ((0, -1), (-1, 1), (1, 1))}
"""Where one, two or three words lie, in half a picture's steps from the middle."""
_BARRED = (), ((0, 0),), ((0, -15), (0, 15)), ((0, -22), (20, 0), (0, 22))
"""Where up to three barred words lie, outward and down. A straight column would reach a player."""


def draw(canvas: Canvas, state: MistakeState) -> None:
    turn, seconds = state.turn, state.seconds - OOPS_SECONDS
    if seconds < 0:
        draw_pounce(canvas, state.table, state.seconds)
        return
    shown = replace(state.table, counts={}, position=Position(turn.position.open))
    if state.drummed:
        # A bubble with a clock would tell a drummer to press sooner.
        shown = replace(shown, speaker=NOBODY)
    mood = Mood.WINCE if seconds < 1 else Mood.THINK
    where = kitchen.draw(canvas, shown, {turn.seat: (mood, 1)}, alone=True)
    table.draw_piles(canvas, shown, where)
    reader = state.reader or turn.seat
    if state.drummed and seconds < _STOP_SECONDS:
        # A drummer sees what to do while a card is face down, and only then what to press.
        with turned_to(canvas, reader, where.pile):
            canvas.draw_centred(art.card(None), 0, 0)
            canvas.draw_centred(STAGE_ART["stop"], 0, 0)
    else:
        if where.places[turn.seat].side is Side.LEFT:
            # What was right lies in front of whoever slipped.
            x, y = where.closed
            where = replace(where, closed=where.bowl, bowl=(x, y + 6))
        _draw_why(canvas, state, where, reader)
        _draw_right(canvas, state, where, reader)
    kitchen.draw_caption(canvas, where, state.text, reader, clear_of=turn.seat)


def _draw_why(canvas: Canvas, state: MistakeState, where: Layout, reader: int) -> None:
    """Draws all that was barred if the card needed a fib, with the reason for the wrong word."""
    turn, (x, y) = state.turn, where.closed
    barred = list(turn.position.barred()) if turn.position.needs_fib(turn.card) else []
    if turn.answer.word in barred and (state.before or state.rule is Rule.TABOO):
        with turned_to(canvas, reader, where.closed):
            draw_reason(canvas, 0, -4, state.rule, turn.answer)
            canvas.draw_centred(STAGE_ART["wrong"], 15, 14)
            if state.before:
                canvas.draw_centred(animals.head(state.before).outlined("w"), -9, 26)
        barred.remove(turn.answer.word)
        x, y = x + (45 if x > panels.MIDDLE else -45), y - 9 * where.sofa
    for word, (out, down) in zip(barred, _BARRED[len(barred)], strict=True):
        with turned_to(canvas, reader, (x + (out if x > panels.MIDDLE else -out), y + down)):
            art.draw_barred(canvas, [word], 0, 0)


def _draw_right(canvas: Canvas, state: MistakeState, where: Layout, reader: int) -> None:
    """Draws what was right. Only what goes on is drawn as a button."""
    legal = state.turn.position.legal(state.turn.card)
    if state.button and Word(state.button) in legal:
        table.draw_hand_on(canvas, where, reader, state.button, state.button_seconds)
        return
    size = 48 if len(legal) == 1 and where.sofa else 32 if where.sofa or len(legal) == 1 else 24
    side = 70 if where.sofa else 52
    with turned_to(canvas, reader, where.bowl):
        canvas.draw_centred(panels.panel(side, side, panels.GREEN), 0, 0)
        for word, (x, y) in zip(legal, _SPOTS[len(legal)], strict=True):
            canvas.draw_centred(art.vegetable(word, size), x * size // 2, y * (size // 2 - 1))
        canvas.draw_centred(STAGE_ART["right"], side // 2 - 4, 4 - side // 2)
    # The cockroach that goes on would contradict a crossed-out one, and the wait is short.
    if state.button and state.rule is not Rule.NO_COCKROACH:
        play = shared.icon("play", 16)
        prompts.hint(canvas, OK, "", 40, 163, touch=OK, picture=play, align="centre")


def draw_pounce(canvas: Canvas, state: TableState, seconds: float) -> None:
    """Draws the comic moment: the word is crossed out, and the cockroach leaps up to laugh.

    It keeps to its bowl, since on the card it would look like a taboo card.
    """
    landed = seconds - POUNCE_SECONDS
    dozed = state.word is None and landed < 0
    where = kitchen.draw(canvas, state, {state.seat: (Mood.SLEEP if dozed else Mood.WINCE, landed)})
    with canvas.moved(0, motion.shake(landed)):
        table.draw_piles(canvas, state, where)
    if 0 <= landed < 0.15:
        canvas.draw_centred(shared.ICONS["bang"], where.bowl[0], where.bowl[1] - 10)
    risen = motion.progress(seconds, POUNCE_SECONDS)
    climbed = round(table.CLIMB * risen) + motion.hop(risen, 12)
    table.draw_bowl(canvas, where, Act.CARRY if landed < 0 else Act.LAUGH, landed, climbed)


def draw_reason(canvas: Canvas, x: int, y: int, rule: Rule, answer: Answer) -> None:
    """Draws the reason for a mistake: the card that barred it, or the words."""
    if rule in (Rule.JUST_PLAYED, Rule.TABOO):
        card = Card(answer.word or Word.TOMATO, taboo=rule is Rule.TABOO)
        canvas.draw_centred(art.card(card, SMALL), x, y)
    else:
        art.draw_words(canvas, x, y, answer.word, answer.also, tail=0)
