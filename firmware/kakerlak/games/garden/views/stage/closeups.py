"""Draws what lies over the garden for a state: a half enlarged, a find, the gate's question."""

from functools import partial

from kakerlak.games.garden.animation import JOIN_SECONDS, Shot
from kakerlak.games.garden.controls.offers import GATE_OFFER, Plan
from kakerlak.games.garden.rules import BLANK, Phase
from kakerlak.games.garden.views.stage import king
from kakerlak.games.garden.views.stage.art import (
    ART,
    CARD,
    MIDDLE,
    draw_half,
    facing,
    middle,
    popping,
)
from kakerlak.games.garden.views.state import Point, State
from kakerlak.kit.stage import motion, panels, prompts, sparkle
from kakerlak.kit.stage.art import INK
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.table import Side

_HALF_WIDTH = 74
_FLIGHT_SECONDS = 0.35


def draw_look(canvas: Canvas, state: State, shot: Shot) -> None:
    """Enlarges a half beside its cell, so that the picture and its place are seen together."""
    (cell,) = shot.cells
    x, y = middle(cell)
    if shot.position.phase is Phase.FLIP:
        sparkle.burst(canvas, x, y, state.seconds)
    if page := shot.position.half(cell):
        grown = motion.ease_out(motion.progress(state.seconds, 0.25))
        right, effect = state.is_right(cell), popping(state.seconds)
        paper = ART[f"paper-{'right' if right else 'left'}-64"]
        with facing(canvas, state.reader, motion.between((x, y), _beside(shot), grown)):
            canvas.draw_centred(effect(paper).silhouette(INK), 2, 3)
            draw_half(canvas, page, 64, right=right, effect=effect)


def _beside(shot: Shot) -> Point:
    """Returns the place for a close-up: on the side of its cell where it hides fewer halves."""
    x, y = middle(shot.cells[0])
    y = min(max(y, 70), 116)
    showing = [middle(cell) for cell in shot.position.open if shot.position.half(cell)]

    def rank(side: int) -> tuple[int, int]:
        hidden = sum(abs(side - across) < 50 and abs(y - down) < 46 for across, down in showing)
        return hidden, abs(side - MIDDLE[0])

    return min((side for side in (x + 62, x - 62) if 55 < side < 231), key=rank), y


def draw_wanted(canvas: Canvas, state: State, shot: Shot) -> None:
    """Draws the half whose partner is sought, or the magnifying glass. It ends on the card."""
    left = shot.seconds - state.seconds
    flown = motion.ease_in_out(1 - motion.progress(left, _FLIGHT_SECONDS))
    with facing(canvas, state.reader, motion.between(MIDDLE, CARD, flown)):
        if flown and shot.page:
            draw_half(canvas, shot.page, 40)
        elif flown:
            canvas.draw_centred(ART["glass-40"], 0, 0)
        elif shot.page == BLANK:
            canvas.draw_centred(motion.popped(panels.panel(84, 84), state.seconds), 0, 0)
            glass = motion.popped(ART["glass-64"], state.seconds)
            canvas.draw_centred(glass, motion.sway(state.seconds, 4, 1.2), 0)
        else:
            apart = _HALF_WIDTH // 2 + 4
            draw_half(canvas, shot.page, 64, (-apart, 0), effect=popping(state.seconds))
            swaying = apart, motion.sway(state.seconds, 2, 1.2)
            draw_half(canvas, BLANK, 64, swaying, right=True, effect=popping(state.seconds - 0.2))


def draw_join(canvas: Canvas, state: State, shot: Shot) -> None:
    """Draws two halves that fly from their cells, and meet."""
    flown = motion.ease_in_out(motion.progress(state.seconds, JOIN_SECONDS))
    size = 24 if flown < 0.2 else 40 if flown < 0.6 else 64
    squash = partial(motion.squashed, seconds=state.seconds - JOIN_SECONDS)
    for right, cell in enumerate(shot.cells):
        with facing(canvas, state.reader, motion.between(middle(cell), MIDDLE, flown, arc=16)):
            point = round(flown * _HALF_WIDTH * (right - 0.5)), 0
            draw_half(canvas, shot.page, size, point, right=bool(right), effect=squash)
    sparkle.burst(canvas, *MIDDLE, state.seconds - JOIN_SECONDS, 70)
    if flown == 1:
        sparkle.twinkle(canvas, *MIDDLE, state.seconds, 60)


def draw_gate_offer(canvas: Canvas, state: State) -> None:
    """Draws the king on his way, and under him the two plans with their buttons."""
    seconds = state.seconds if state.shot else 1.0
    x, y = MIDDLE
    near = -1 if canvas.table.view(state.reader) is Side.TOP else 1
    king.draw_road(canvas, state, (x, y - 53 * near))
    for side, (button, plan) in zip((-near, near), GATE_OFFER.choices.items(), strict=True):
        with facing(canvas, state.reader, (x + 42 * side, y + 24 * near)):
            paint = panels.GOLD if button is state.picked else panels.PAPER
            canvas.draw_centred(motion.popped(panels.panel(78, 78, paint), seconds), 0, 0)
            canvas.draw_centred(motion.popped(ART[f"{plan}-64"], seconds), 0, -1)
            canvas.touchable(-39, -39, 78, 78, button)
        with facing(canvas, state.reader, (x + 92 * side, y + 42 * near)):
            if button is state.hint:
                prompts.draw_press(canvas, button, 0, 0, state.seconds, size=44, touch=button)
            elif not state.shot:
                down = button in (state.picked, state.nudged)
                prompts.draw_button(canvas, button, 0, 0, size=44, down=down, touch=button)


def draw_plan(canvas: Canvas, state: State) -> None:
    picture = ART[f"{Plan.RUN if state.running else Plan.STAY}-64"]
    with facing(canvas, state.reader, MIDDLE):
        canvas.draw_centred(motion.popped(panels.panel(84, 84, panels.GOLD), state.seconds), 0, 0)
        canvas.draw_centred(motion.popped(picture, state.seconds), 0, -1)
        sparkle.twinkle(canvas, 0, 0, state.seconds, 52)
