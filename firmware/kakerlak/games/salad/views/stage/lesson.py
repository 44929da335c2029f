"""The lessons on the stage. They are played at the game's table, where the robot has a seat."""

from collections.abc import Sequence
from dataclasses import replace

from kakerlak.games.salad.rules import Position
from kakerlak.games.salad.views.stage import art, seats, table
from kakerlak.games.salad.views.stage.art import ART, BIG, SMALL
from kakerlak.games.salad.views.stage.seats import Acting, Layout
from kakerlak.games.salad.views.state import (
    FLIP_SECONDS,
    GOAL_CAPTION,
    GOAL_CARD_SECONDS,
    GOAL_CARDS,
    Example,
    TableState,
    cards_left,
)
from kakerlak.kit.sounds import INTRODUCTION
from kakerlak.kit.stage import animals, motion, panels, places, prompts, sparkle
from kakerlak.kit.stage import art as shared
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.cockroach import Act
from kakerlak.kit.stage.places import Place
from kakerlak.kit.views.goes import TEACHER, GoState, Phase, draw_board
from kakerlak.ui.buttons import LEFT, RIGHT
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.drawing import SAFE
from kakerlak.ui.game import Player
from kakerlak.ui.table import Side
from kakerlak.ui.translation import _

_ROBOT = -1
"""The robot's seat, which comes before every real one."""
_HAND = 3
_ROBOT_SECONDS = 1.1
"""How long the introduction shows the robot before the players."""


def _table(people: Sequence[Player], seat: int, seconds: float) -> TableState:
    """Returns an empty table at which it is this seat's turn."""
    players = {player.seat: player for player in people} | {_ROBOT: TEACHER}
    return TableState(
        now=seconds,
        players=players,
        away={},
        counts=dict.fromkeys(players, _HAND),
        biggest_hand=_HAND,
        seat=seat,
        position=Position(),
        pile=0,
    )


def _draw_table(canvas: Canvas, state: TableState, acting: Acting) -> Layout:
    """Draws the players and the pile. On a flat screen the robot sits opposite the caption."""
    where = seats.layout(canvas, state.players.keys() - {_ROBOT})
    if where.sofa:
        row = places.row(sorted(state.players), seats.FEET)
        # Seven stand shoulder to shoulder, and are not drawn small.
        where = where._replace(places={s: at._replace(room=animals.WIDTH) for s, at in row.items()})
    else:
        where = where._replace(places={**where.places, _ROBOT: Place(160, SAFE.y - 6, Side.TOP)})
    seats.draw(canvas, state, where, acting)
    if state.card:
        canvas.draw_centred(art.card(state.card), *where.pile)
    table.draw_next_card(canvas, state, where)
    return where


def _draw_caption(canvas: Canvas, where: Layout, text: str, reader: int | None) -> None:
    if where.sofa:
        panels.caption(canvas, _(text), 69)
        return
    with canvas.turned(2 * (canvas.table.view(reader) is Side.TOP), 160, 152):
        canvas.draw_centred(panels.panel(92, 38), 160, 152)
        panels.paragraph(canvas, _(text), 118, 136, 84, 31)


def draw_cast(canvas: Canvas, people: Sequence[Player], seconds: float) -> None:
    """Draws the robot waving over its blue hand, and then the players over a white one."""
    since = seconds - _ROBOT_SECONDS
    waving = [_ROBOT] if since < 0 else [player.seat for player in people]
    state = replace(_table(people, waving[0], seconds), counts={})
    where = _draw_table(canvas, state, dict.fromkeys(waving, (Mood.WAVE, seconds)))
    with canvas.moved(*where.pile):
        canvas.draw_centred(shared.icon("right", 16), motion.sway(seconds, 2, 0.8), 0)
        _draw_hand_of(canvas, [TEACHER], -46, seconds if since < 0 else 0)
        _draw_hand_of(canvas, people, 46, since)
    _draw_caption(canvas, where, INTRODUCTION.words[0], people[0].seat)


def _draw_hand_of(canvas: Canvas, players: Sequence[Player], x: int, seconds: float) -> None:
    """Draws these players' heads over the hand that stands for them in the lessons."""
    canvas.draw_centred(panels.panel(64, 72), x, 0)
    across, top = (3, -33) if len(players) > 3 else (len(players), -27)
    for index, player in enumerate(players):
        row, column = divmod(index, 3)
        canvas.draw(animals.head(player), x - 9 * across + 18 * column + 1, top + 14 * row)
    prompts.draw_hand(canvas, x - 3, -5, seconds, robot=players[0] is TEACHER)


def draw_go(canvas: Canvas, example: Example, go: GoState, seconds: float) -> None:
    """Draws the robot's turn before the example, the example's card, and the help or verdict."""
    seat = go.doer.seat if go.learners else _ROBOT
    state = _table([*go.people, *go.learners], seat, seconds)
    acting = {player.seat: (go.mood(player.seat), go.seconds) for player in go.learners}
    if go.phase is not Phase.LEAD_IN:
        state = replace(state, card=example.card)
    elif seconds < example.turns_at:
        state, acting = replace(state, seat=_ROBOT), {_ROBOT: (Mood.SLAP, seconds)}
    else:
        lands_at = example.lead_in - FLIP_SECONDS
        state = replace(state, lands_at=lands_at, flipping=seconds >= lands_at)
    if not go.learners and state.card:
        acting = {_ROBOT: (Mood.CLAP if go.phase is Phase.DONE else Mood.THINK, go.seconds)}
    where = _draw_table(canvas, state, acting)
    if state.card:
        _draw_caption(canvas, where, example.caption, go.seat)
        x, y = where.bowl
        with canvas.turned(canvas.table.view(go.seat).quarters, x, y):
            draw_board(canvas, go, x, y, pod_size=32 if where.sofa else 20)
    else:
        table.draw_bowl(canvas, where, Act.STAND, seconds)
    _draw_turn_before(canvas, example, where, seconds, compared=state.card is not None)


def _draw_turn_before(
    canvas: Canvas, example: Example, where: Layout, seconds: float, *, compared: bool
) -> None:
    """Draws the robot's card and word, and moves whatever bars the example to the left of it."""
    last, said = example.position.last_card, example.position.said
    if last is None or said is None:
        return
    moved = motion.ease_in_out(motion.progress(seconds, 0.25, example.turns_at))
    word = art.vegetable(said, 32)
    x, y = (80, 127) if where.sofa else where.closed
    apart = (23 if where.sofa else 20) * example.follows_fib
    card = art.card(last, SMALL) if moved == 1 else table.sized(art.card(last), BIG, SMALL, moved)
    canvas.draw_centred(card, *motion.between(where.pile, (x, y + apart), moved))
    equals = (x + SMALL // 2 + where.pile[0] - BIG // 2) // 2
    if not moved:
        if example.follows_fib:
            # The same card twice is the reason for the robot's fib.
            canvas.draw_centred(art.card(last, SMALL), x, y)
            canvas.draw_centred(ART["equals"], equals, y)
        seats.draw_bubble(canvas, where, _ROBOT, word, seconds)
    elif example.follows_fib:
        start = where.places[_ROBOT].point(*where.speech(_ROBOT))
        canvas.draw_centred(art.bubble(word, "up"), *motion.between(start, (x, y - apart), moved))
    if compared:
        like_card = last.vegetable is example.card.vegetable
        canvas.draw_centred(ART["equals"], equals, y + (apart if like_card else -apart))
        for row in (y - apart, y + apart) if example.follows_fib else ():
            canvas.draw_centred(shared.crossing(16), x - 18, row + 10)


def draw_goal(canvas: Canvas, people: Sequence[Player], seconds: float) -> None:
    """Draws the first player laying their last cards, and then winning the trophy."""
    seat, left = people[0].seat, cards_left(seconds)
    played = len(GOAL_CARDS) - left
    since = seconds - played * GOAL_CARD_SECONDS
    state = _table(people, seat, since)
    top = GOAL_CARDS[played - 1] if played else None
    state = replace(state, counts={**state.counts, seat: left}, card=top)
    if left:
        state, acting = replace(state, lands_at=GOAL_CARD_SECONDS), {seat: (Mood.HOLD, since)}
    else:
        acting = dict.fromkeys(state.players, (Mood.CLAP, since)) | {seat: (Mood.WIN, since)}
    where = _draw_table(canvas, state, acting)
    quarters = where.places[seat].side.quarters
    with canvas.turned(quarters, *where.bowl):
        if left:
            x, y = where.bowl
            canvas.draw_centred(art.fan(left), x, y + 20)
            canvas.draw_centred(motion.squashed(shared.number(left), since), x, y - 8)
        else:
            canvas.draw_centred(motion.popped(shared.icon("trophy", 56), since), *where.bowl)
            sparkle.twinkle(canvas, *where.bowl, since, 36)
    with canvas.turned(quarters, *where.closed):
        _draw_how_to_pause(canvas, *where.closed)
    _draw_caption(canvas, where, GOAL_CAPTION, seat)


def _draw_how_to_pause(canvas: Canvas, x: int, y: int) -> None:
    canvas.draw_centred(panels.panel(56, 50), x, y)
    pictures = shared.vegetable(LEFT, 16), shared.vegetable(RIGHT, 16), shared.icon("pause", 16)
    for picture, across in zip(pictures, (-17, -1, 17), strict=True):
        canvas.draw_centred(picture, x + across, y - 13)
    panels.paragraph(canvas, _("hold to pause"), x - 25, y - 3, 50, 23)
