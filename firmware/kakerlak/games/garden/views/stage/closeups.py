"""Draws what lies over the garden for a moment: a half enlarged, a find, the gate's question."""

from kakerlak.games.garden.animation import JOIN_SECONDS, KING_IS_CLOSE, Shot, Show
from kakerlak.games.garden.controls.offers import GATE_OFFER, Plan
from kakerlak.games.garden.rules import BLANK, Cell, Phase
from kakerlak.games.garden.views.stage import art, grounds
from kakerlak.games.garden.views.stage.art import ART, CARD, MIDDLE, draw_half, middle
from kakerlak.games.garden.views.state import State
from kakerlak.kit.stage import animals, motion, panels, prompts, sparkle
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.views.facing import turned_to
from kakerlak.ui.canvas import Canvas

FLIGHT_SECONDS = 0.4
"""How long the wanted half takes to fly to the card."""


def draw_look(canvas: Canvas, state: State, cell: Cell) -> None:
    """Enlarges a half over its own cell, so that the picture and its place are seen as one."""
    if page := state.position.half(cell):
        with turned_to(canvas, state.reader, middle(cell)):
            canvas.draw_centred(
                motion.popped(panels.panel(56, 52, panels.GOLD), state.seconds), 0, 0
            )
            draw_half(canvas, page, 40, right=state.is_right(cell), age=state.seconds)
    if state.position.phase is Phase.FLIP:
        sparkle.burst(canvas, *middle(cell), state.seconds, 40)


def draw_wanted(canvas: Canvas, state: State, shot: Shot) -> None:
    """Draws the half whose partner is sought, or the magnifying glass. It ends on the card."""
    seconds = state.seconds
    flown = motion.progress(seconds, FLIGHT_SECONDS, shot.seconds - FLIGHT_SECONDS)
    with turned_to(canvas, state.reader, motion.between(MIDDLE, CARD, motion.ease_in_out(flown))):
        if flown and shot.page:
            draw_half(canvas, shot.page, 40)
        elif flown:
            canvas.draw_centred(ART["glass-40"], 0, 0)
        elif shot.page:
            canvas.draw_centred(motion.popped(panels.panel(174, 88, panels.BLUE), seconds), 0, 0)
            draw_half(canvas, shot.page, 64, (-41, 0), age=seconds)
            draw_half(canvas, BLANK, 64, (41, 0), right=True, age=seconds - 0.2)
        else:
            canvas.draw_centred(motion.popped(panels.panel(88, 88, panels.BLUE), seconds), 0, 0)
            canvas.draw_centred(motion.popped(ART["glass-64"], seconds), 3 * state.blink, 0)


def draw_join(canvas: Canvas, state: State, shot: Shot) -> None:
    """Draws two halves that fly from their cells, and become one page."""
    whole_for = state.seconds - JOIN_SECONDS
    if whole_for < 0:
        flown = motion.ease_in_out(state.seconds / JOIN_SECONDS)
        size = 24 if flown < 0.2 else 40 if flown < 0.6 else 64
        for cell, right in zip(shot.cells, (False, True), strict=True):
            beside = MIDDLE[0] + (30 if right else -30), MIDDLE[1]
            with turned_to(
                canvas, state.reader, motion.between(middle(cell), beside, flown, arc=16)
            ):
                draw_half(canvas, shot.page, size, right=right)
        return
    with turned_to(canvas, state.reader, MIDDLE):
        for sprite in (ART["page-64"], art.emblem(shot.page, 64)):
            canvas.draw_centred(motion.squashed(sprite, whole_for), 0, 0)
        sparkle.burst(canvas, 0, 0, whole_for, 70)
        sparkle.twinkle(canvas, 0, 0, whole_for, 52)


def draw_plans(canvas: Canvas, state: State) -> None:
    """Draws who is asked between the two plans, each over its button, or beside the one chosen."""
    seconds, decided = state.seconds, state.show is Show.PLAN
    art.draw_still(canvas, _draw_approach, state.position.fields_left)
    mood = Mood.CLAP if decided else Mood.THINK
    animals.draw(canvas, state.asked, 128, 128, mood, seconds, away=state.is_away(state.asked))
    for x, (button, plan) in zip((60, 196), GATE_OFFER.choices.items(), strict=True):
        if decided and state.running != (plan is Plan.RUN):
            continue
        age = seconds if state.show is Show.QUESTION else 1.0
        paint = panels.GOLD if decided or button is state.picked else panels.PAPER
        canvas.draw_centred(motion.popped(panels.panel(72, 72, paint), age), x, 44)
        canvas.draw_centred(motion.popped(ART[f"{plan}-64"], age), x, 43)
        if decided:
            sparkle.burst(canvas, x, 44, seconds, 64)
        elif button is state.hint:
            prompts.draw_press(canvas, button, x, 105, seconds, size=44)
        elif not state.shot:
            down = button in (state.picked, state.nudged)
            prompts.draw_button(canvas, button, x, 105, size=44, down=down)
        canvas.touchable(x - 44, 8, 88, 130, button)


def _draw_approach(canvas: Canvas, fields_left: int) -> None:
    """Draws the king on his way to the gate, behind a stone for each field that he has left."""
    canvas.draw(art.backdrop("outside").recoloured(*grounds.EVENING).mirrored(), 0, 0)
    pitch = min(20, 250 // max(fields_left, 1))
    # The path runs along the bottom, and climbs to the arch at its end.
    *stones, (x, y) = (
        (278 - along, min(126 + 2 * along // 3, 166))
        for along in range(0, pitch * fields_left + 1, pitch)
    )
    for field, point in enumerate(stones):
        canvas.draw_centred(ART["last-stone" if field < KING_IS_CLOSE else "stone"], *point)
    canvas.draw_centred(ART["king-wait"].mirrored(), x, y - 8)
