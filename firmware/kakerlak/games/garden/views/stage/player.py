"""Draws the column beside the garden: who is asked, and what they are asked."""

from kakerlak.games.garden.animation import Show
from kakerlak.games.garden.controls.picker import Picker, StudyCursor
from kakerlak.games.garden.rules import BLANK, DIRECTIONS, Cell, Pass, Phase, shifted
from kakerlak.games.garden.views.stage.art import ART, CARD, LIT, draw_half
from kakerlak.games.garden.views.state import State
from kakerlak.games.garden.views.still import draw_still
from kakerlak.kit.stage import animals, panels, prompts
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.art import FADED, icon
from kakerlak.kit.views.facing import turned_to
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import OK, VEGETABLES, Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Player
from kakerlak.ui.table import Table

_ANIMAL = (CARD[0], 34)
_STEERING = (278, 35)
_MOODS = {
    Show.WELCOME: Mood.WAVE,
    Show.WANTED: Mood.WAVE,
    Show.PAIR: Mood.CHEER,
    Show.JOIN: Mood.CLAP,
    Show.KING: Mood.WINCE,
    None: Mood.THINK,
}


def draw(canvas: Canvas, state: State) -> None:
    awaited = state.awaited
    player = awaited[0] if awaited else state.asked
    mood = Mood.SLAP if state.picked else _MOODS.get(state.show, Mood.WAIT)
    if _is_steering(state):
        draw_still(canvas, _draw_steering, state.stage.table, player, state.hint)
    else:
        with turned_to(canvas, player.seat, _ANIMAL):
            feet, away = animals.HEIGHT // 2, state.is_away(player)
            animals.draw(canvas, player, 0, feet, mood, state.seconds, away=away)
    if state.position.phase is Phase.STUDY and state.ready:
        _draw_who_is_ready(canvas, state)
    with turned_to(canvas, state.reader, CARD):
        _draw_card(canvas, state)
    if awaited and state.show is Show.TOUR:
        draw_go_on(canvas, state)


def draw_go_on(canvas: Canvas, state: State) -> None:
    """Draws the cockroach button that cuts a tour or a rule short."""
    # Those who have left need the room by the gate.
    point = CARD if state.standing_on(None) else (291, 121)
    with turned_to(canvas, state.reader, point, sideways=False):
        canvas.draw_centred(panels.panel(26, 16), 5, 0, touch=OK)
        canvas.draw_centred(icon("play", 12), 11, 0)
        prompts.draw_button(canvas, OK, -7, 0, size=20, touch=OK)


def _is_steering(state: State) -> bool:
    has_a_choice = state.position.phase is not Phase.STUDY or state.position.may_reopen
    return bool(state.controls and state.awaited) and has_a_choice and state.hint is not OK


def _draw_steering(canvas: Canvas, table: Table, player: Player, hint: Button | None) -> None:
    """Draws the vegetables round the player's head, with arrows. Tiles have no room for them."""
    canvas.draw_centred(ART["pad"], *_STEERING)
    for button in VEGETABLES:
        way = table.direction(player.seat, button)
        arrow = ART["arrowhead"].turned(DIRECTIONS.index(way))
        canvas.draw_centred(arrow, *shifted(_STEERING, way, 24))
        tag = ART[f"tag-{button}"]
        with turned_to(canvas, player.seat, shifted(_STEERING, way, 14)):
            canvas.draw_centred(tag if hint in (None, button) else tag.recoloured(*FADED), 0, 0)
    with turned_to(canvas, player.seat, _STEERING):
        canvas.draw_centred(animals.head(player), 0, 0)


def _draw_card(canvas: Canvas, state: State) -> None:
    controls = state.controls
    if isinstance(controls, Picker) and controls.passing:
        # A hand would hide the pillow.
        canvas.draw_centred(panels.panel(46, 44, panels.GREEN), 0, -1)
        prompts.draw_button(canvas, state.hint or OK, 0, -2, touch=state.hint or OK)
    elif button := state.hint or (OK if state.cockroach_is_next else None):
        canvas.draw_centred(panels.panel(46, 46, panels.GREEN), 0, 0)
        robot = not state.awaited
        prompts.draw_press(canvas, button, 0, -3, state.seconds, robot=robot, touch=button)
        if isinstance(controls, StudyCursor) and controls.confirmed() == Pass():
            # The tick tells "I am ready" from the same press on a gap, which lifts it.
            canvas.draw_centred(panels.panel(20, 20), -15, 15)
            canvas.draw_centred(icon("tick", 16), -15, 14)
    elif state.sought and state.show is not Show.WANTED:
        age = state.seconds if state.show is Show.TOUR else 1
        draw_half(canvas, state.sought, 40, age=age, paper=LIT)
    elif picture := _task(state):
        canvas.draw_centred(panels.panel(46, 46), 0, 0)
        canvas.draw_centred(picture, 0, -1)
        if isinstance(controls, Picker):
            prompts.draw_button(canvas, OK, -19, -13, size=20, touch=OK)
            slides = {Phase.FIRST_SLIDE: 2, Phase.SECOND_SLIDE: 1}.get(state.position.phase, 0)
            for slide in range(slides):
                canvas.draw_centred(ART["slide-token"], 14 - 12 * slide, -14)
        elif state.offer and state.marks:
            _draw_riders(canvas, state, state.offer.riders)


def _draw_riders(canvas: Canvas, state: State, cells: frozenset[Cell]) -> None:
    """Draws the heads of those who would ride, in a row before the card's gate."""
    riders = [state.players[figure] for cell in sorted(cells) for figure in state.standing_on(cell)]
    for place, rider in enumerate(riders):
        canvas.draw_centred(animals.head(rider), 12 * place - 6 * (len(riders) - 1), 15)


def _task(state: State) -> Bitmap | None:
    """Returns the picture of what is going on, if the card has one just now."""
    phase = state.position.phase
    if phase is Phase.STUDY:
        return icon("eye", 32)
    if state.show is Show.KING:
        return ART["king-40"]
    if state.controls or phase is Phase.FLIP:
        return ART[f"{phase.task}-40"]
    if state.sought == BLANK and state.show is not Show.WANTED:
        return ART["glass-40"]
    return ART["run-40"] if state.running else None


def _draw_who_is_ready(canvas: Canvas, state: State) -> None:
    """Draws those who are ready at the gate, each with a tick."""
    for number, player in enumerate(p for p in state.players if p.seat in state.ready):
        with turned_to(canvas, player.seat, (294 - 16 * number, 144)):
            canvas.draw_centred(animals.head(player), 0, 2)
            canvas.draw_centred(icon("tick", 12), 0, -9)
