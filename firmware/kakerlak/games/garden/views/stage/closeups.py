"""Draws what lies over the garden for a moment: a half enlarged, a find, the gate's question."""

from kakerlak.games.garden.animation import JOIN_SECONDS, KING_IS_CLOSE, Shot, Show
from kakerlak.games.garden.controls.offers import GATE_OFFER, Plan
from kakerlak.games.garden.rules import BLANK, Cell, Move, Phase
from kakerlak.games.garden.views.stage import art
from kakerlak.games.garden.views.stage.art import ART, CARD, MIDDLE, draw_half, middle
from kakerlak.games.garden.views.state import State, is_right
from kakerlak.games.garden.views.still import draw_still
from kakerlak.kit.stage import animals, motion, panels, prompts, sparkle
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.views.facing import turned_to
from kakerlak.ui.canvas import Canvas

FLIGHT_SECONDS = 0.4
"""How long the wanted half takes to fly to the card."""

_SPREAD = 37
"""How far the middle of a half is from the tear, when the two have met."""
_PLACES: dict[Move | Plan, int] = {Plan.STAY: 68, Plan.RUN: 252}
_FEET = (160, 158)


def draw_look(canvas: Canvas, state: State, cell: Cell) -> None:
    """Enlarges a half over its own cell, so that the picture and its place are seen as one."""
    if page := state.position.half(cell):
        with turned_to(canvas, state.reader, middle(cell)):
            canvas.draw_centred(
                motion.popped(panels.panel(56, 52, panels.GOLD), state.seconds), 0, 0
            )
            right = is_right(state.laid, cell)
            paper = art.LIT if page == state.sought else art.PLAIN
            draw_half(canvas, page, 40, right=right, age=state.seconds, paper=paper)
    if state.position.phase is Phase.FLIP:
        sparkle.burst(canvas, *middle(cell), state.seconds, 40)


def draw_wanted(canvas: Canvas, state: State, shot: Shot) -> None:
    """Draws the half whose partner is sought, or the magnifying glass. It ends on the card."""
    seconds = state.seconds
    flown = motion.progress(seconds, FLIGHT_SECONDS, shot.seconds - FLIGHT_SECONDS)
    with turned_to(canvas, state.reader, motion.between(MIDDLE, CARD, motion.ease_in_out(flown))):
        if flown and shot.page:
            draw_half(canvas, shot.page, 40, paper=art.LIT)
        elif flown:
            canvas.draw_centred(ART["glass-40"], 0, 0)
        elif shot.page:
            canvas.draw_centred(motion.popped(panels.panel(174, 88, panels.BLUE), seconds), 0, 0)
            draw_half(canvas, shot.page, 64, (-41, 0), age=seconds, paper=art.LIT)
            draw_half(canvas, BLANK, 64, (41, 0), right=True, age=seconds - 0.2, paper=art.LIT)
        else:
            canvas.draw_centred(motion.popped(panels.panel(88, 88, panels.BLUE), seconds), 0, 0)
            canvas.draw_centred(motion.popped(ART["glass-64"], seconds), 3 * state.blink, 0)


def draw_join(canvas: Canvas, state: State, shot: Shot) -> None:
    """Draws two halves that fly from their cells, and meet in a book."""
    whole_for = state.seconds - JOIN_SECONDS
    if whole_for < 0:
        flown = motion.ease_in_out(state.seconds / JOIN_SECONDS)
        size = 24 if flown < 0.2 else 40 if flown < 0.6 else 64
        for cell, right in zip(shot.cells, (False, True), strict=True):
            beside = MIDDLE[0] + (_SPREAD if right else -_SPREAD), MIDDLE[1]
            with turned_to(
                canvas, state.reader, motion.between(middle(cell), beside, flown, arc=16)
            ):
                draw_half(canvas, shot.page, size, right=right)
        return
    with turned_to(canvas, state.reader, MIDDLE):
        canvas.draw_centred(motion.squashed(panels.panel(164, 86, panels.RED), whole_for), 0, 1)
        picture = art.emblem(shot.page, 64)
        for x, half in ((-_SPREAD, picture), (_SPREAD, picture.mirrored())):
            canvas.draw_centred(panels.panel(75, 76), x, 0)
            canvas.draw_centred(half, x, -1)
        sparkle.burst(canvas, 0, 0, whole_for, 70)
        sparkle.twinkle(canvas, 0, 0, whole_for, 52)


def draw_plans(canvas: Canvas, state: State) -> None:
    """Draws who is asked between the tiles and the gate. They walk to the one that is chosen."""
    seconds, asked = state.seconds, state.asked
    draw_still(canvas, _draw_crossroads, state.position.fields_left)
    if state.show is Show.PLAN:
        goal = _PLACES[Plan.RUN if state.running else Plan.STAY], _FEET[1] + 8
        point = motion.between(_FEET, goal, motion.ease_out(motion.progress(seconds, 0.4)), arc=12)
        animals.draw(canvas, asked, *point, Mood.CLAP, seconds, away=state.is_away(asked))
        sparkle.burst(canvas, goal[0], 90, seconds, 64)
        return
    animals.draw(canvas, asked, *_FEET, Mood.THINK, seconds, away=state.is_away(asked))
    for button, plan in GATE_OFFER.choices.items():
        x = _PLACES[plan]
        if button is state.hint:
            prompts.draw_press(canvas, button, x, 147, seconds, size=44, from_left=True)
        elif not state.shot:
            down = button in (state.picked, state.nudged)
            prompts.draw_button(canvas, button, x, 147, size=44, down=down)
        canvas.touchable(x - 56, 56, 112, 118, button)


def _draw_crossroads(canvas: Canvas, fields_left: int) -> None:
    """Draws the king beyond the wall, with a stone for each field that he is from the gate."""
    canvas.draw(art.backdrop("crossroads"), 0, 0)
    pitch = min(20, 160 // max(fields_left, 1))
    for field in range(fields_left):
        stone = ART["last-stone" if field < KING_IS_CLOSE else "stone"]
        canvas.draw_centred(stone, 204 - pitch * field, 46)
    canvas.draw_centred(ART["king-40"], 190 - pitch * fields_left, 31)
