"""The stage's countdown, with the deal, the sweep of the piles, or the last word again."""

from dataclasses import replace

from kakerlak.games.salad.views.stage import art, kitchen, table
from kakerlak.games.salad.views.stage.art import ART, BIG
from kakerlak.games.salad.views.stage.kitchen import Layout
from kakerlak.games.salad.views.state import SWEEP_SECONDS, TableState
from kakerlak.kit.stage import art as shared
from kakerlak.kit.stage import cockroach, motion, panels
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.cockroach import Act
from kakerlak.kit.views.facing import turned_to
from kakerlak.ui.canvas import Canvas

_HOME_SECONDS = 0.35
_FLIGHT_SECONDS, _CARD_GAP = 0.3, 0.045
_MOST_FLYING, _DEALT_SECONDS = 5, 0.6


def draw(
    canvas: Canvas, state: TableState, count: int, counted: float, taken: int, seconds: float
) -> None:
    """Draws a countdown `seconds` in, whose number has been up for `counted` seconds.

    The number is 0 while the `taken` cards are swept up.
    """
    acting = {state.seat: (Mood.HOLD if count else Mood.WINCE, seconds)}
    lit = replace(state, lands_at=state.now)  # As if their card flew, the next player is lit.
    # The hands come last, so that flying cards end up in them and hide no number.
    where = kitchen.draw(canvas, replace(lit, counts={}), acting)
    table.draw_piles(canvas, state, where)
    at = where.pile
    if state.word:
        at = where.bowl
    elif taken:
        _draw_sweep(canvas, state, where, seconds, taken)
    else:
        table.draw_bowl(canvas, where)
        _draw_deal(canvas, state, where, seconds)
    if count:
        with turned_to(canvas, state.seat, at):
            canvas.draw_centred(motion.popped(shared.number(count), counted, 0.2), 0, 4)
    table.draw_next_card(canvas, state, where)
    kitchen.draw_hands(canvas, lit, where)


def _draw_deal(canvas: Canvas, state: TableState, where: Layout, seconds: float) -> None:
    order = list(state.players) * 3
    for index, seat in enumerate(order):
        flown = motion.progress(seconds, _FLIGHT_SECONDS, _DEALT_SECONDS * index / len(order))
        if 0 < flown < 1:
            at = motion.between(where.pile, where.hand(seat), flown)
            canvas.draw_centred(ART["back-22"], *at)


def _draw_sweep(
    canvas: Canvas, state: TableState, where: Layout, seconds: float, taken: int
) -> None:
    """Draws the cockroach as it sweeps the cards to their taker, and hops back into its bowl."""
    hand, (x, y) = where.hand(state.seat), where.pile
    swept = motion.ease_out(motion.progress(seconds, SWEEP_SECONDS))
    home = motion.progress(seconds, _HOME_SECONDS, SWEEP_SECONDS)
    table.draw_bowl(canvas, where, Act.STAND if home == 1 else None)
    for index in reversed(range(min(taken, _MOST_FLYING))):
        flown = motion.ease_in_out(motion.progress(seconds, _FLIGHT_SECONDS, _CARD_GAP * index))
        if flown < 1:
            at = motion.between((x + 2 * index, y + index), hand, flown)
            canvas.draw_centred(art.sized(art.card(None), BIG, 22, flown), *at)
    ahead = 1 if hand[0] > x else -1
    feet = x - ahead * (66 - round(20 * swept)), y + 34
    if not home:
        swing = motion.sway(seconds, 6, SWEEP_SECONDS / 2)
        broom = ART["broom"].mirrored() if ahead > 0 else ART["broom"]
        canvas.draw_centred(broom, feet[0] + 24 * ahead + swing, feet[1] - 20)
        cockroach.draw(canvas, *feet, Act.SNEAK, seconds, leftward=ahead < 0)
    elif home < 1:
        bowl = where.bowl[0], where.bowl[1] + 12
        cockroach.draw(canvas, *motion.between(feet, bowl, home, arc=24), Act.LAUGH)
    if home and seconds < SWEEP_SECONDS + 1:
        with where.places[state.seat].seen(canvas):
            cards = shared.icon("cards", 16)
            panels.badge(canvas, f"+{taken}", 0, -58, picture=cards, paint=panels.WHITE)
