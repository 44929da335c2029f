"""The stage's countdowns: the deal, the sweep of the piles, and the reminder."""

from dataclasses import replace

from kakerlak.games.salad.views.stage import art, seats, table
from kakerlak.games.salad.views.stage.art import ART, BIG
from kakerlak.games.salad.views.stage.seats import Layout
from kakerlak.games.salad.views.state import TableState
from kakerlak.kit.stage import art as shared
from kakerlak.kit.stage import cockroach, motion, panels
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.cockroach import Act
from kakerlak.kit.stage.motion import Point
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import STAGE_FRAME, ticks
from kakerlak.ui.translation import _

_SWEEP_SECONDS, _HOME_SECONDS = 0.55, 0.35
_FLIGHT_SECONDS, _CARD_GAP = 0.35, 0.05
_MOST_FLYING, _DEALT_SECONDS = 5, 0.6


def draw_new_round(
    canvas: Canvas, state: TableState, seconds: float, taken: int, count: int, counted: float
) -> None:
    """Draws a round's opening, `seconds` in: `taken` cards are swept up, or else all are dealt.

    The number `count` has been up for `counted` seconds. It is 0 until the count begins.
    """
    where, sweeping = seats.layout(canvas, state.players), bool(taken) and seconds < _SWEEP_SECONDS
    shown = {**state.counts, state.seat: state.counts[state.seat] - taken * sweeping}
    acting = {state.seat: (Mood.WINCE if sweeping else Mood.HOLD, seconds)}
    state = replace(state, counts=shown)
    seats.draw(canvas, state, where, acting)
    table.draw_piles(canvas, state, where)
    at_home = not taken or seconds >= _SWEEP_SECONDS + _HOME_SECONDS
    table.draw_bowl(canvas, where, Act.STAND if at_home else None, state.now)
    if taken:
        _draw_sweep(canvas, state, where, seconds, taken)
    else:
        _draw_deal(canvas, state, where, seconds)
    if count:
        _draw_count(canvas, state, where, where.pile, count, counted)
    table.draw_next_card(canvas, state, where)
    seats.draw_numbers(canvas, state, where)


def _draw_deal(canvas: Canvas, state: TableState, where: Layout, seconds: float) -> None:
    order = list(state.players) * 3
    for index, seat in enumerate(order):
        flown = motion.progress(seconds, _FLIGHT_SECONDS, _DEALT_SECONDS * index / len(order))
        if 0 < flown < 1:
            canvas.draw_centred(
                ART["back-22"], *motion.between(where.pile, where.hand(seat), flown)
            )


def _draw_sweep(
    canvas: Canvas, state: TableState, where: Layout, seconds: float, taken: int
) -> None:
    """Draws the cockroach as it sweeps the cards to their taker, and hops back into its bowl."""
    hand, (x, y) = where.hand(state.seat), where.pile
    for index in reversed(range(min(taken, _MOST_FLYING))):
        flown = motion.ease_in_out(motion.progress(seconds, _FLIGHT_SECONDS, _CARD_GAP * index))
        if flown < 1:
            at = motion.between((x + 2 * index, y + index), hand, flown)
            canvas.draw_centred(table.sized(art.card(None), BIG, 22, flown), *at)
    swept = motion.ease_out(motion.progress(seconds, _SWEEP_SECONDS))
    home = motion.progress(seconds, _HOME_SECONDS, _SWEEP_SECONDS)
    ahead = 1 if hand[0] > x else -1
    feet = x - ahead * (66 - round(20 * swept)), y + 34
    if not home:
        swing = motion.sway(seconds, 6, _SWEEP_SECONDS / 2)
        broom = ART["broom"].mirrored() if ahead > 0 else ART["broom"]
        canvas.draw_centred(broom, feet[0] + 24 * ahead + swing, feet[1] - 20)
        cockroach.draw(canvas, *feet, Act.SNEAK, seconds, leftward=ahead < 0)
    elif home < 1:
        bowl = where.bowl[0], where.bowl[1] + 12
        cockroach.draw(canvas, *motion.between(feet, bowl, home, arc=24), Act.LAUGH)
    if home and seconds < _SWEEP_SECONDS + 1:
        with where.places[state.seat].seen(canvas):
            gain, y = f"+{taken}", 32 if where.sofa else -58
            panels.badge(canvas, gain, 0, y, picture=shared.icon("cards", 16), paint=panels.WHITE)


def _draw_count(
    canvas: Canvas, state: TableState, where: Layout, at: Point, count: int, seconds: float
) -> None:
    art.prepare(ticks(seconds, STAGE_FRAME))
    with canvas.turned(where.places[state.seat].side.quarters, *at):
        canvas.draw_centred(motion.popped(shared.number(count), seconds, 0.2), at[0], at[1] + 4)


def draw_reminder(canvas: Canvas, state: TableState, count: int, counted: float) -> None:
    """Draws the table as it was left, with the last word up again."""
    where = seats.layout(canvas, state.players)
    seats.draw(canvas, state, where, {state.seat: (Mood.HOLD, 0)})
    table.draw_piles(canvas, state, where)
    if state.position.said:
        seats.draw_bubble(canvas, where, state.speaker, art.vegetable(state.position.said, 32), 1)
    _draw_count(
        canvas, state, where, (where.bowl[0], where.bowl[1] - 6 * where.sofa), count, counted
    )
    if where.sofa:
        panels.write(canvas, _("Remember"), where.bowl[0], 158, room=100, colour="w")
    table.draw_next_card(canvas, state, where)
    seats.draw_numbers(canvas, state, where)
