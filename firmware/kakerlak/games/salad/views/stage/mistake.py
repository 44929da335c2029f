"""A mistake on the stage: the cockroach pounces on the card, and then two boards explain."""

from dataclasses import replace

from kakerlak.games.salad.rules import Card, Rule, Word
from kakerlak.games.salad.rules.referee import Turn
from kakerlak.games.salad.views.stage import art, seats, table
from kakerlak.games.salad.views.stage.art import ART, SMALL
from kakerlak.games.salad.views.state import OOPS_SECONDS, POUNCE_SECONDS, MistakeState, TableState
from kakerlak.kit import art as kit_art
from kakerlak.kit.stage import animals, cockroach, motion, panels, prompts, rooms
from kakerlak.kit.stage import art as shared
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.cockroach import Act
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.translation import _

MOVING_SECONDS = OOPS_SECONDS + 0.8
"""After this long only the hand and the animals move."""

_WHY_WIDTH, _RIGHT_WIDTH, _HEIGHT, _GAP = 160, 124, 86, 4
_ANSWER_SPOTS = {
    1: (48, ((0, 11),)),
    2: (32, ((-18, 10), (18, 10))),
    3: (32, ((-8, -15), (-19, 20), (19, 20))),
}
"""By the number of right answers: their size, and where each lies."""
_SLIDE_SECONDS, _RIGHT_DELAY = 0.25, 0.08


def draw(canvas: Canvas, state: MistakeState) -> None:
    seconds = state.seconds - OOPS_SECONDS
    if seconds < 0:
        draw_pounce(canvas, state.table, state.turn, state.seconds)
        return
    where = seats.layout(canvas, state.table.players)
    if seconds < _RIGHT_DELAY + _SLIDE_SECONDS / 2:
        draw_pounce(canvas, state.table, state.turn, state.seconds)
    elif where.sofa:
        silent = replace(state.table, speaker=0)
        seats.draw(canvas, silent, where, {silent.seat: (Mood.THINK, seconds)})
        seats.draw_numbers(canvas, silent, where)
    else:
        rooms.draw(canvas, "table")
    x, y = (160, 128) if where.sofa else where.pile
    quarters = canvas.table.view(state.reader).quarters
    # Seen from an end of the table the boards go one above the other.
    stacked = quarters % 2
    why = (0, -(_HEIGHT + _GAP) // 2) if stacked else (-(_RIGHT_WIDTH + _GAP) // 2, 0)
    right = (0, (_HEIGHT + _GAP) // 2) if stacked else ((_WHY_WIDTH + _GAP) // 2, 0)
    with canvas.turned(quarters, x, y), canvas.moved(x, y):
        if not where.sofa and seconds >= _SLIDE_SECONDS:
            feet = (0, -_HEIGHT - 1) if stacked else (why[0], 4 - _HEIGHT // 2)
            animals.draw(canvas, state.table.player, *feet, Mood.THINK, seconds)
        for board, (across, down), delay in (
            (_draw_why, why, 0),
            (_draw_right, right, _RIGHT_DELAY),
        ):
            slid = motion.ease_out(motion.progress(seconds, _SLIDE_SECONDS, delay))
            if slid:
                with canvas.moved(across, down + round(100 * (1 - slid))):
                    board(canvas, state, slid == 1)


def draw_pounce(canvas: Canvas, state: TableState, turn: Turn, seconds: float) -> None:
    """Draws the comic moment: the word is crossed out, and the cockroach leaps onto the card."""
    where, landed = seats.layout(canvas, state.players), seconds - POUNCE_SECONDS
    dozed = turn.answer.word is None and landed < 0
    seats.draw(canvas, state, where, {turn.seat: (Mood.SLEEP if dozed else Mood.WINCE, landed)})
    with canvas.moved(0, motion.shake(landed)):
        table.draw_piles(canvas, state, where)
        table.draw_bowl(canvas, where, None, 0)
    start, end = (where.bowl[0], where.bowl[1] + 12), (where.pile[0] + 47, where.pile[1] + 34)
    x, y = motion.between(start, end, motion.progress(seconds, POUNCE_SECONDS), arc=44)
    if 0 <= landed < 0.25:
        canvas.draw_centred(shared.ICONS["bang"], x, y - 20)
    act = Act.CARRY if landed < 0 else Act.LAUGH
    sprite = motion.squashed(cockroach.figure(act, landed, leftward=True), landed)
    canvas.draw(sprite, x - sprite.width // 2, y - sprite.height)
    words = art.said(turn.answer.word, turn.answer.also)
    seats.draw_bubble(canvas, where, turn.seat, words, seconds, wrong=True)
    seats.draw_numbers(canvas, state, where)


def reason(rule: Rule, word: Word, card: Card) -> Bitmap:
    """Returns a picture of why `word` was wrong: what barred it, a clock, or else the card."""
    match rule:
        case Rule.JUST_PLAYED | Rule.TABOO:
            return art.card(Card(word, taboo=rule is Rule.TABOO), SMALL)
        case Rule.JUST_SAID:
            return art.bubble(art.vegetable(word, 32), "left")
        case Rule.LATE:
            return shared.icon("clock")
        case _:
            return art.card(card, SMALL)


def _draw_why(canvas: Canvas, state: MistakeState, at_rest: bool) -> None:
    """Draws the board with the reason and the wrong word, centred on the origin."""
    turn, rule = state.turn, state.rule
    canvas.draw_centred(panels.panel(_WHY_WIDTH, _HEIGHT), 0, 0)
    picture = reason(rule, turn.answer.word or Word.TOMATO, turn.card)
    canvas.draw_centred(kit_art.ART["stop-48"] if state.drummed else picture, -36, -16)
    if state.before:
        canvas.draw_centred(animals.head(state.before), -69, -4 if rule is Rule.JUST_SAID else 0)
    if rule not in (Rule.LATE, Rule.STAMMER):
        barred = rule in (Rule.JUST_PLAYED, Rule.JUST_SAID, Rule.TABOO)
        canvas.draw_centred(ART["equals" if barred else "unequal"], 0, -16)
    canvas.draw_centred(art.bubble(art.said(turn.answer.word, turn.answer.also), "right"), 36, -16)
    canvas.draw_centred(animals.head(state.table.player), 69, -4)
    canvas.draw_centred(shared.icon("cross", 24), 58, -31)
    if at_rest:
        panels.paragraph(canvas, _(state.text), -74, 13, 148, 25)


def _draw_right(canvas: Canvas, state: MistakeState, at_rest: bool) -> None:
    """Draws the board with the words that were right, and the button that goes on."""
    legal = state.turn.position.legal(state.turn.card)
    size, spots = _ANSWER_SPOTS[len(legal)]
    canvas.draw_centred(panels.panel(80, _HEIGHT, panels.GREEN), -22, 0)
    for word, (x, y) in zip(legal, spots, strict=True):
        canvas.draw_centred(art.vegetable(word, size), x - 22, y)
    canvas.draw_centred(shared.icon("tick", 24), -22 + 24 * (len(legal) == 3), -29)
    # This button is outside the board, or its cockroach would be taken for a right answer.
    if state.button and at_rest:
        canvas.draw_centred(shared.icon("play", 16), 43, -16)
        prompts.draw_press(canvas, state.button, 43, 12, state.button_seconds, touch=state.button)
