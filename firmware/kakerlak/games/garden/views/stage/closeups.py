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
    """Draws the king between the two plans, each over its button, or beside the one chosen."""
    position, seconds = state.position, state.seconds
    decided = state.show is Show.PLAN
    canvas.draw(art.backdrop("outside").recoloured(*grounds.EVENING).mirrored(), 0, 0)
    canvas.draw_centred(ART["king-64"], 160, 84 - state.blink)
    stone = ART["stone" if position.fields_left > KING_IS_CLOSE else "last-stone"]
    panels.badge(canvas, position.fields_left, 160, 40, picture=stone)
    mood = Mood.CLAP if decided else Mood.THINK
    animals.draw(canvas, state.asked, 160, 171, mood, seconds, away=state.is_away(state.asked))
    for x, (button, plan) in zip((82, 238), GATE_OFFER.choices.items(), strict=True):
        if decided and state.running != (plan is Plan.RUN):
            continue
        age = seconds if state.show is Show.QUESTION else 1.0
        paint = panels.GOLD if decided or button is state.picked else panels.PAPER
        canvas.draw_centred(motion.popped(panels.panel(78, 78, paint), age), x, 66)
        canvas.draw_centred(motion.popped(ART[f"{plan}-64"], age), x, 65)
        if decided:
            sparkle.burst(canvas, x, 66, seconds, 64)
        elif button is state.hint:
            prompts.draw_press(canvas, button, x, 136, seconds, size=44)
        elif not state.shot:
            down = button in (state.picked, state.nudged)
            prompts.draw_button(canvas, button, x, 136, size=44, down=down)
        canvas.touchable(x - 44, 24, 88, 138, button)
