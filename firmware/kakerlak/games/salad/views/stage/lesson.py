"""The lessons on the stage. They are played at the game's table, where the robot has a seat."""

from collections.abc import Sequence
from dataclasses import replace

from kakerlak.games.salad.rules import Card, Position, Word
from kakerlak.games.salad.views.example import (
    GOAL_CAPTION,
    GOAL_CARD_SECONDS,
    GOAL_CARDS,
    Example,
    cards_left,
)
from kakerlak.games.salad.views.stage import art, kitchen, table
from kakerlak.games.salad.views.stage.art import SMALL
from kakerlak.games.salad.views.stage.kitchen import Layout
from kakerlak.games.salad.views.state import FLIP_SECONDS, TableState
from kakerlak.kit.art import STAGE_ART
from kakerlak.kit.sounds import INTRODUCTION
from kakerlak.kit.stage import animals, motion, panels, prompts, sparkle
from kakerlak.kit.stage import art as shared
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.cockroach import Act
from kakerlak.kit.stage.places import is_sofa
from kakerlak.kit.views.facing import half_turns, turned_to
from kakerlak.kit.views.goes import TEACHER, TEACHER_SEAT, GoState, Phase, draw_board
from kakerlak.ui.buttons import LEFT, RIGHT, UP
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Player
from kakerlak.ui.translation import _

_ROBOT_SECONDS = 1.1
"""How long the introduction shows the robot before the players."""


def _table(people: Sequence[Player], seat: int, seconds: float) -> TableState:
    """Returns an empty table at which it is this seat's turn."""
    players = {player.seat: player for player in people} | {TEACHER_SEAT: TEACHER}
    return TableState(now=seconds, players=players, counts={}, seat=seat)


def draw_cast(canvas: Canvas, people: Sequence[Player], seconds: float) -> None:
    """Draws the robot waving as its blue hand presses, and then the players with a white one."""
    robots_go, reader = seconds < _ROBOT_SECONDS, people[0].seat
    waving = [TEACHER_SEAT] if robots_go else [player.seat for player in people]
    acting = dict.fromkeys(waving, (Mood.WAVE, seconds))
    where = kitchen.draw(canvas, _table(people, waving[0], seconds), acting)
    canvas.draw_centred(art.ART["board"], *where.pile)
    table.draw_bowl(canvas, where, seconds=seconds)
    with turned_to(canvas, reader, where.pile):
        prompts.draw_press(canvas, UP, 0, -6, seconds, size=44, robot=robots_go)
    kitchen.draw_caption(canvas, where, INTRODUCTION.words[0], reader)


def draw_go(canvas: Canvas, example: Example, go: GoState, seconds: float) -> None:
    """Draws the robot's turn before the example, the example's card, and the help or verdict."""
    seat = go.doer.seat if go.learners else TEACHER_SEAT
    state = _table([*go.people, *go.learners], seat, seconds)
    last, said = example.position.last_card, example.position.said
    if seconds < example.turns_at:
        state = replace(state, seat=TEACHER_SEAT, speaker=TEACHER_SEAT, spoken_at=0)
        # The same card beside it is the reason for the robot's fib.
        same = Position(closed=last if example.follows_fib and is_sofa(canvas.table) else None)
        table.draw(canvas, replace(state, card=last, word=said, position=same))
        return
    if go.phase is Phase.LEAD_IN:
        where = table.draw(canvas, replace(state, lands_at=example.lead_in - FLIP_SECONDS))
    else:
        where = kitchen.draw(canvas, state, {s: (go.mood(s), go.seconds) for s in go.trying})
        table.draw_piles(canvas, replace(state, card=example.card), where)
        with turned_to(canvas, go.seat, where.bowl):
            if where.sofa:
                canvas.draw_centred(art.ART["plate"], 0, 0)
            draw_board(canvas, go, 0, 0, pod_size=32 if where.sofa else 20)
        kitchen.draw_caption(canvas, where, example.caption, go.seat or seat)
    if last and said:
        moved = motion.ease_in_out(motion.progress(seconds, 0.25, example.turns_at))
        word = said if example.follows_fib else None
        _draw_barred(canvas, where, go.seat or seat, last, word, moved)


def _draw_barred(
    canvas: Canvas, where: Layout, reader: int, card: Card, word: Word | None, moved: float
) -> None:
    """Draws the robot's card, and any fib that it told, moving aside to be crossed out."""
    x, y = (66 if word else 86, 128) if where.sofa else (160, where.margin(reader))
    apart = (-24 if half_turns(canvas.table, reader) else 24) if word else 0
    # On a sofa the word lies lower than the card, clear of it and of the jug.
    lower = 11 if word and where.sofa else 0
    spot = motion.between(where.pile, (x + apart, y - lower), moved)
    with turned_to(canvas, reader, spot):
        canvas.draw_centred(art.card(card, SMALL), 0, 0)
        canvas.draw_centred(STAGE_ART["wrong"], 15, 16)
    if word:
        spoken = where.places[TEACHER_SEAT].point(3, 58)
        spot = motion.between(spoken, (x - apart, y + lower), moved)
        with turned_to(canvas, reader, spot):
            art.draw_words(canvas, 0, 0, word, tail=0)
            if where.sofa:
                canvas.draw_centred(animals.head(TEACHER).outlined("w"), -9, 32)
            canvas.draw_centred(STAGE_ART["wrong"], 15, 16)


def draw_goal(canvas: Canvas, people: Sequence[Player], seconds: float) -> None:
    """Draws the first player laying their last cards, and then winning the trophy."""
    seat, left = people[0].seat, cards_left(seconds)
    played = len(GOAL_CARDS) - left
    since = seconds - played * GOAL_CARD_SECONDS
    top = Card(GOAL_CARDS[played - 1]) if played else None
    state = replace(_table(people, seat, since), card=top)
    if left:
        state = replace(state, lands_at=GOAL_CARD_SECONDS)
        table.draw(canvas, replace(state, counts={seat: left - state.throws}))
        return
    acting = dict.fromkeys(state.players, (Mood.CLAP, since)) | {seat: (Mood.WIN, since)}
    where = kitchen.draw(canvas, state, acting)
    table.draw_bowl(canvas, where, Act.SHOCK)
    canvas.draw_centred(art.ART["board"], *where.pile)
    with turned_to(canvas, seat, where.pile):
        canvas.draw_centred(motion.popped(shared.icon("trophy", 56), since), 0, 0)
        sparkle.twinkle(canvas, 0, 0, since, 36)
    sparkle.confetti(canvas, since + 0.6)
    at = (68, 150) if where.sofa else (160, where.margin(seat))
    with turned_to(canvas, seat, at, sideways=False):
        canvas.draw_centred(panels.panel(84, 46), 0, -1)
        for button, x in ((LEFT, -26), (RIGHT, 0)):
            prompts.draw_button(canvas, button, x, -10, size=20, down=True)
            canvas.draw(shared.BUTTONS["small-hand"], x + 2, -9)
        canvas.draw_centred(shared.icon("pause", 16), 28, -8)
        canvas.text(_("hold to pause"), 0, 9, align="centre", room=80, colour=shared.INK)
    kitchen.draw_caption(canvas, where, GOAL_CAPTION, seat)
