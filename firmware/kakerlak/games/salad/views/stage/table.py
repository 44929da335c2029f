"""A turn on the stage: the piles, the card that flies in and turns, its timer, and any help."""

from kakerlak.games.salad.rules import Card
from kakerlak.games.salad.views.stage import art, seats
from kakerlak.games.salad.views.stage.art import ART, BIG, SMALL
from kakerlak.games.salad.views.stage.seats import Acting, Layout
from kakerlak.games.salad.views.state import FLIGHT_SECONDS, FLIP_SECONDS, TableState
from kakerlak.kit import art as kit_art
from kakerlak.kit.stage import art as shared
from kakerlak.kit.stage import cockroach, motion, prompts, sparkle
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.cockroach import Act
from kakerlak.kit.stage.motion import Point
from kakerlak.kit.views.goes import draw_safe_buttons
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import OK
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.table import Side

_SWAP_SECONDS = 0.22
_TIMER_BAND, _HURRY_SHARE = 10, 0.25


def draw(
    canvas: Canvas, state: TableState, acting: Acting | None = None, act: Act | None = None
) -> Layout:
    """Draws the whole table. `acting` and the cockroach's `act` replace what they would do."""
    where = seats.layout(canvas, state.players)
    seats.draw(canvas, state, where, {**_acting(state), **(acting or {})})
    draw_piles(canvas, state, where)
    if state.time_left is not None:
        _draw_timer(canvas, where.pile, state.time_left)
    if state.coach and not state.word:
        _draw_coach(canvas, state, where)
    if state.streak is not None:
        _draw_streak(canvas, state, where, state.streak)
    if state.drumming or state.safe or state.awaits_slap:
        _draw_help(canvas, state, where)
    else:
        draw_bowl(canvas, where, act or _cockroach(state), state.now)
    if state.word:
        seconds = state.now - state.spoken_at
        seats.draw_bubble(canvas, where, state.speaker, art.vegetable(state.word, 32), seconds)
    draw_next_card(canvas, state, where)
    seats.draw_numbers(canvas, state, where)
    return where


def _acting(state: TableState) -> Acting:
    acting = {state.seat: (Mood.THINK if state.card and not state.word else Mood.HOLD, state.now)}
    if state.word:
        judged = state.now >= state.judged_at
        acting[state.speaker] = (Mood.CLAP if judged else Mood.SLAP, state.now - state.spoken_at)
    return acting


def _cockroach(state: TableState) -> Act | None:
    """Returns what the cockroach does in its bowl. It is out while it sits on the card in play."""
    if state.card and state.card.taboo:
        return None
    if state.card and state.now >= state.judged_at and state.word is not state.card.vegetable:
        return Act.SHOCK
    hopeful = state.time_left is not None and state.time_left < _HURRY_SHARE
    return Act.LAUGH if hopeful else Act.STAND


def draw_bowl(canvas: Canvas, where: Layout, act: Act | None, seconds: float) -> None:
    """Draws the salad bowl, with the cockroach in it unless `act` is None."""
    x, y = where.bowl
    if act:
        with canvas.clipped(x - 28, y - 50, 56, 66):
            cockroach.draw(canvas, x, y + 20, act, seconds, leftward=True)
    canvas.draw_centred(ART["bowl"], x, y + 14)


def draw_piles(canvas: Canvas, state: TableState, where: Layout) -> None:
    """Draws both piles. Once a taboo card is named they change places."""
    top, closed = state.card or state.position.open, state.position.closed
    swapped = motion.ease_in_out(motion.progress(state.now, _SWAP_SECONDS, state.swaps_at))
    canvas.draw_centred(ART[f"place-{SMALL}"], *where.closed)
    canvas.draw_centred(ART[f"place-{BIG}"], *where.pile)
    under = state.pile - (state.card is None) - (closed is not None)
    if closed:
        _draw_pile(canvas, closed, where, swapped, 1)
    if top:
        _draw_pile(canvas, top, where, 1 - swapped, under * bool(state.position.open))


def _draw_pile(canvas: Canvas, top: Card, where: Layout, share: float, under: int) -> None:
    """Draws a pile `share` of the way from the closed place to the one in play."""
    at = motion.between(where.closed, where.pile, share)
    if 0 < share < 1:
        canvas.draw_centred(sized(art.card(top), SMALL, BIG, share), *at)
        return
    side = BIG if share else SMALL
    if under > 0:
        canvas.draw_centred(ART[f"under-{'few' if under < 4 else 'many'}-{side}"], *at)
    canvas.draw_centred(art.card(top, side), *at)


def sized(sprite: Bitmap, start: int, end: int, share: float) -> Bitmap:
    """Returns a square sprite on its way between two sizes, in steps that stay in the cache."""
    side = start + (end - start) * round(share * 6) // 6
    return sprite.resized(side, side)


def draw_next_card(canvas: Canvas, state: TableState, where: Layout) -> None:
    """Draws the next card face down, as it flies from its hand and then turns on its edge."""
    back = art.card(None)
    if state.flipping:
        # The old face stays hidden, or it could be taken for the new one.
        canvas.draw_centred(ART[f"card-{BIG}"], *where.pile)
        turned = motion.progress(state.now, FLIP_SECONDS, state.lands_at)
        width = BIG - 12 * round(5.4 * turned)
        canvas.draw_centred(back.resized(width, BIG + 4 * (width < BIG)), *where.pile)
    elif flown := motion.progress(state.now, FLIGHT_SECONDS, state.lands_at - FLIGHT_SECONDS):
        at = motion.between(where.hand(state.seat), where.pile, 1 - (1 - flown) ** 2, arc=8)
        canvas.draw_centred(sized(back, 22, BIG, flown), *at)


def _draw_timer(canvas: Canvas, middle: Point, share: float) -> None:
    """Draws a frame round the card that burns down clockwise, so that it reads from every side."""
    full = ART["timer-full"] if share > _HURRY_SHARE else ART["timer-full"].recoloured("cl7", "prd")
    reach = full.width // 2
    canvas.draw_centred(ART["timer-empty"], *middle)
    for quarters in range(4):
        if left := round((2 * reach - _TIMER_BAND) * min(max(4 * share - 3 + quarters, 0), 1)):
            strip = full.cropped(2 * reach - left, 0, left, _TIMER_BAND)
            with canvas.turned(quarters, *middle):
                canvas.draw(strip, middle[0] + reach - left, middle[1] - reach)


def _draw_coach(canvas: Canvas, state: TableState, where: Layout) -> None:
    """Draws the barred vegetables: left of the piles, or at the player's side of a flat screen."""
    barred, side = list(state.position.barred()), where.places[state.seat].side
    for index, word in enumerate(barred):
        along = 31 * (2 * index + 1 - len(barred)) // 2
        at = (44, 125 + along) if where.sofa else (160 + along, 26 if side is Side.TOP else 154)
        canvas.draw_centred(art.barred(word).turned(side.quarters), *at, figure=True)


def _draw_streak(canvas: Canvas, state: TableState, where: Layout, count: int) -> None:
    place = where.places[state.seat]
    at = place.point(56, 26) if where.sofa else (160, 26 if place.side is Side.TOP else 154)
    counted = state.now - state.judged_at
    digits = motion.squashed(shared.number(count, 20), counted)
    canvas.draw_centred(digits.turned(place.side.quarters), *at)
    if count % 10 == 0:
        sparkle.burst(canvas, *at, counted)


def _draw_help(canvas: Canvas, state: TableState, where: Layout) -> None:
    """Draws a stop sign, the safe buttons or a slap in the bowl's place, turned to the player."""
    x, y = where.bowl
    size = 32 if where.sofa else 20
    with canvas.turned(where.places[state.seat].side.quarters, x, y):
        if state.drumming:
            canvas.draw_centred(kit_art.ART["stop-48"], x, y)
        elif state.awaits_slap:
            prompts.draw_press(canvas, OK, x, y - 6, state.now, touch=OK)
        else:
            draw_safe_buttons(canvas, state.safe, x, y, size=size)
            if state.now >= state.hand_from:
                button, seconds = state.safe[0], state.now - state.hand_from
                across, down = (0, 0) if button is OK else prompts.pod_offset(button, size)
                prompts.draw_press(canvas, button, x + across, y + down, seconds, size=size)
