"""A turn on the stage: the piles, the card that flies in and turns, its timer, and any help."""

from kakerlak.games.salad.rules import Card
from kakerlak.games.salad.views.stage import art, kitchen
from kakerlak.games.salad.views.stage.art import ART, BIG, SMALL
from kakerlak.games.salad.views.stage.kitchen import Acting, Layout
from kakerlak.games.salad.views.state import FLIGHT_SECONDS, TableState
from kakerlak.kit.art import STAGE_ART
from kakerlak.kit.stage import animals, cockroach, motion, panels, prompts, sparkle
from kakerlak.kit.stage import art as shared
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.cockroach import Act
from kakerlak.kit.stage.motion import Point
from kakerlak.kit.views.facing import turned_to
from kakerlak.runner import NEVER
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Button
from kakerlak.ui.canvas import Canvas

_SWAP_SECONDS = 0.22
_TIMER_BAND, _HURRY_SHARE = 10, 0.25
_FLIP_WIDTHS = (BIG, 48, 14)
_TAP = (2, 1, 0, 0, 1, 2)
CLIMB = 14
"""How many pixels the cockroach climbs out of its bowl as the time runs down."""


def draw(canvas: Canvas, state: TableState, acting: Acting | None = None) -> Layout:
    """Draws the whole table. `acting` replaces what those animals would do."""
    where = kitchen.draw(canvas, state, {**_acting(state), **(acting or {})})
    draw_piles(canvas, state, where)
    if state.limit or state.turning:
        _draw_timer(canvas, state, where.pile)
    if state.streak is not None:
        _draw_streak(canvas, state, where, state.streak)
    _draw_help(canvas, state, where)
    draw_next_card(canvas, state, where)
    return where


def _acting(state: TableState) -> Acting:
    if state.limit or state.turning:
        return {state.seat: (Mood.THINK, state.waited)}
    acting = {state.seat: (Mood.SLAP if state.throws else Mood.HOLD, 0.0)}
    if state.word:
        judged = state.now >= state.judged_at
        acting[state.speaker] = (Mood.CLAP if judged else Mood.SLAP, state.now - state.spoken_at)
    return acting


def _draw_cockroach(canvas: Canvas, state: TableState, where: Layout) -> None:
    """Draws the cockroach lurking in its bowl, hoping for a mistake, or shocked by a good fib."""
    if state.card and state.card.taboo and not state.turning:
        draw_bowl(canvas, where, None)
    elif state.card and state.now >= state.judged_at and state.word is not state.card.vegetable:
        draw_bowl(canvas, where, Act.SHOCK, climbed=CLIMB // 2)
    elif state.limit and state.waited:
        share = state.waited / state.limit
        act = Act.LAUGH if share > 1 - _HURRY_SHARE else Act.STAND
        draw_bowl(canvas, where, act, state.waited, climbed=2 * int(share * CLIMB / 2))
    else:
        draw_bowl(canvas, where)


def draw_bowl(
    canvas: Canvas, where: Layout, act: Act | None = Act.STAND, seconds: float = 0, climbed: int = 0
) -> None:
    """Draws the salad bowl, with the cockroach in it unless `act` is None."""
    x, y = where.bowl
    if act:
        with canvas.clipped(x - 26, y - 50, 52, 62):
            cockroach.draw(canvas, x, y + 27 - climbed, act, seconds, leftward=True)
    canvas.draw_centred(ART["bowl"], x, y + 12)


def draw_piles(canvas: Canvas, state: TableState, where: Layout) -> None:
    """Draws both piles, and a card that turns. Once a taboo card is named they change places."""
    top, closed = state.card or state.position.open, state.position.closed
    swapped = motion.ease_in_out(motion.progress(state.now, _SWAP_SECONDS, state.swaps_at))
    canvas.draw_centred(ART["board"], *where.pile)
    under = state.pile - (state.card is None) - (closed is not None)
    if closed:
        _draw_pile(canvas, closed, where, swapped)
    if state.flip_frame:
        # Its shadow hides the old face, which could be taken for the new one.
        canvas.draw_centred(ART["shadow"], *where.pile)
        back = art.card(None).resized(_FLIP_WIDTHS[state.flip_frame - 1], BIG)
        canvas.draw_centred(back, *where.pile)
    elif top:
        _draw_pile(canvas, top, where, 1 - swapped, under * bool(state.position.open))


def _draw_pile(canvas: Canvas, top: Card, where: Layout, share: float, under: int = 0) -> None:
    """Draws a pile `share` of the way from the closed place to the one in play."""
    x, y = motion.between(where.closed, where.pile, share)
    if 0 < share < 1:
        canvas.draw_centred(art.sized(art.card(top), SMALL, BIG, share), x, y)
        return
    for depth in range(min((under + 2) // 3, 2) if share else 0, 0, -1):
        canvas.draw_centred(ART["edge"], x + depth, y + 3 * depth)
    art.draw_face(canvas, top, BIG if share else SMALL, x, y)


def draw_next_card(canvas: Canvas, state: TableState, where: Layout) -> None:
    """Draws the next card face down, while it flies from its hand to the pile."""
    flown = motion.progress(state.now, FLIGHT_SECONDS, state.lands_at - FLIGHT_SECONDS)
    if state.throws and state.now < state.lands_at:
        at = motion.between(where.hand(state.seat), where.pile, 1 - (1 - flown) ** 2, arc=8)
        canvas.draw_centred(art.sized(art.card(None), 22, BIG, flown), *at)


def _draw_timer(canvas: Canvas, state: TableState, middle: Point) -> None:
    """Draws a frame round the card that burns down clockwise, so that it reads from every side."""
    full, share = ART["timer-full"], state.time_left if state.waited else 1
    if state.drumming or share <= _HURRY_SHARE:
        full = full.recoloured("cya", "sqx" if state.drumming else "prd")
    reach = full.width // 2
    canvas.draw_centred(ART["timer-empty"], *middle)
    for quarters in range(4):
        if left := round((2 * reach - _TIMER_BAND) * min(max(4 * share - 3 + quarters, 0), 1)):
            strip = full.cropped(2 * reach - left, 0, left, _TIMER_BAND)
            with canvas.turned(quarters, *middle):
                canvas.draw(strip, middle[0] + reach - left, middle[1] - reach)


def draw_coach(canvas: Canvas, state: TableState, where: Layout) -> None:
    """Draws a sofa's plate of four buttons, each in its own place, with the barred ones grey."""
    (x, y), safe = where.bowl, state.safe
    canvas.draw_centred(ART["plate"], x, y)
    crossed = tuple(map(Button, state.position.barred()))
    prompts.draw_pod(canvas, x, y, size=32, crossed=crossed, touchable=bool(safe))
    for right, down in (prompts.pod_offset(button, 32) for button in safe):
        canvas.draw_centred(shared.ICONS["right-14"], x + right + 10, y + down - 10)
    if safe and (seconds := state.waited - state.hand_seconds) >= 0:
        # The hand comes from outside, so that it lies on no other button. A large one would
        # cover the card, or leave the screen.
        hand = shared.BUTTONS["small-hand"].outlined(shared.INK)
        top = y + (29 if safe[0] in (UP, DOWN) else 34) + motion.cycle(_TAP, seconds)
        with canvas.turned((DOWN, LEFT, UP, RIGHT).index(safe[0]), x, y):
            canvas.draw(hand, x - 6, top, touch=safe[0])


def _draw_streak(canvas: Canvas, state: TableState, where: Layout, count: int) -> None:
    at = (
        where.places[state.seat].point(62, 44)
        if where.sofa
        else (160, where.margin(state.seat, far=True))
    )
    counted = state.now - state.judged_at
    digits = motion.squashed(shared.number(count, 40 if where.sofa else 20), counted)
    with turned_to(canvas, state.seat, at):
        canvas.draw_centred(digits, 0, 0)
        if count % 10 == 0:
            sparkle.burst(canvas, 0, 0, counted)


def _draw_help(canvas: Canvas, state: TableState, where: Layout) -> None:
    """Draws the coach, a stop sign, a card to turn or the safe buttons, or else the cockroach."""
    if state.coached and not where.sofa:
        barred = state.position.barred()
        plate = panels.panel(63 if len(barred) > 1 else 36, 58 if len(barred) > 2 else 36)
        x = -(25 + plate.width // 2) * where.inward(state.seat)
        with where.places[state.seat].seen(canvas):
            canvas.draw_centred(plate, x, -24)
            art.draw_barred(canvas, barred, x, -25, across=2)
    if state.drumming:
        with where.places[state.seat].seen(canvas):
            canvas.draw_centred(STAGE_ART["stop"], *where.speech(state.seat)[:2])
        draw_bowl(canvas, where)
    elif state.awaits_slap:
        with turned_to(canvas, state.seat, where.bowl):
            prompts.draw_press(canvas, OK, 0, 0, state.now, touch=OK)
        if state.lands_at == NEVER:
            # The card that the slap will turn must leave the last one in view.
            side, aside = (SMALL, 20) if state.card or state.position.open else (BIG, 0)
            canvas.draw_centred(art.card(None, side), where.pile[0] + aside, where.pile[1] - aside)
            canvas.draw(ART["turn-over"], where.bowl[0] - 52, where.bowl[1] - 30)
    elif state.coached and where.sofa:
        draw_coach(canvas, state, where)
    elif not state.safe:
        _draw_cockroach(canvas, state, where)
    elif (seconds := state.waited - state.hand_seconds) < 0:
        _draw_hint(canvas, state, where)
    elif where.sofa:
        draw_hand_on(canvas, where, state.seat, state.safe[0], seconds)
    else:
        button, x = state.safe[0], 48 * where.inward(state.seat)
        with where.places[state.seat].seen(canvas):
            canvas.draw_centred(panels.panel(40, 40, panels.GREEN), x, -15)
            prompts.draw_press(
                canvas, button, x, -15, seconds, from_left=x < 0, from_right=x > 0, touch=button
            )


def draw_hand_on(canvas: Canvas, where: Layout, seat: int, button: Button, seconds: float) -> None:
    """Draws a hand that presses a button beside the card, turned to a player."""
    size = 44 if where.sofa else 32
    with turned_to(canvas, seat, where.bowl):
        canvas.draw_centred(panels.panel(size + 10, size + 12, panels.GREEN), 0, -4)
        prompts.draw_press(canvas, button, 0, -4, seconds, size=size, touch=button)


def _draw_hint(canvas: Canvas, state: TableState, where: Layout) -> None:
    """Draws the safe buttons on a ticked tray: beside the card, or flat at the player's side."""
    seat, safe = state.seat, state.safe
    x, y = where.bowl if where.sofa else (160, where.margin(seat))
    quarters, tray = canvas.table.view(seat).quarters, panels.panel(32 * len(safe) + 8, 42)
    canvas.draw_centred(tray, x, y)
    for index, button in enumerate(safe):
        at = x + 16 * (2 * index + 1 - len(safe)), y
        canvas.draw_centred(shared.button(button).turned(quarters), *at, touch=button)
    across, top = tray.width // 2 - 8, max(y - 24, 12)
    canvas.draw_centred(STAGE_ART["right"].turned(quarters), x + across, top)
    if quarters % 2:
        # It is too long to lie beside a player at an end, so it says whose it is.
        head = animals.head(state.player).outlined("w")
        canvas.draw_centred(head.turned(quarters), x - across, top)
