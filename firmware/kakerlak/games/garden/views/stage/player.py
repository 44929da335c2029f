"""Draws the column beside the garden: what is asked, who is asked, and the skip sign."""

from kakerlak.games.garden.animation import Show
from kakerlak.games.garden.controls.offers import Task
from kakerlak.games.garden.controls.picker import Picker, StudyCursor
from kakerlak.games.garden.rules import BLANK, Phase
from kakerlak.games.garden.views.stage.art import ART, CARD, draw_half, facing, popping
from kakerlak.games.garden.views.state import State
from kakerlak.kit.stage import animals, panels, prompts
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.art import icon
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import OK
from kakerlak.ui.canvas import Canvas

_ANIMAL = (CARD[0], 82)
_SKIP = (CARD[0] + 9, 116)
_MOODS = {
    Show.WELCOME: Mood.WAVE,
    Show.WANTED: Mood.WAVE,
    Show.GLIDE: Mood.SLAP,
    Show.PAIR: Mood.CHEER,
    Show.FIND: Mood.CHEER,
    Show.JOIN: Mood.CHEER,
    Show.KING: Mood.WINCE,
    Show.PLAN: Mood.CLAP,
    None: Mood.THINK,
}


def draw(canvas: Canvas, state: State) -> None:
    mood = Mood.SLAP if state.picked else _MOODS.get(state.show, Mood.WAIT)
    if mood is Mood.WINCE and state.seconds > 1:
        mood = Mood.WAIT
    player = next(iter(state.awaited), state.asked)
    away = state.is_away(player)
    with facing(canvas, player.seat, _ANIMAL):
        animals.draw(canvas, player, 0, animals.HEIGHT // 2, mood, state.seconds, away=away)
    with facing(canvas, state.reader, CARD):
        _draw_card(canvas, state)
    _draw_skip(canvas, state)


def _draw_card(canvas: Canvas, state: State) -> None:
    if state.task is Task.GATE or state.show is Show.KING:
        return
    if button := state.hint or (OK if state.cockroach_is_next else None):
        canvas.draw_centred(panels.panel(46, 46, panels.GREEN), 0, 0)
        robot = not state.awaited
        prompts.draw_press(canvas, button, -2, -5, state.seconds, robot=robot, touch=button)
    elif state.sought and state.show is not Show.WANTED:
        there_for = state.seconds if state.show is Show.TOUR else 1.0
        draw_half(canvas, state.sought, 40, effect=popping(there_for))
    elif picture := _task(state):
        canvas.draw_centred(panels.panel(46, 46), 0, 0)
        canvas.draw_centred(picture, 0, -1)
        if state.controls and picture is ART["slide-40"]:
            panels.badge(canvas, 2 if state.position.phase is Phase.FIRST_SLIDE else 1, -15, 15)


def _task(state: State) -> Bitmap | None:
    """Returns the picture of what is going on, if the card has one just now."""
    phase = state.position.phase
    if phase is Phase.STUDY:
        return icon("eye", 32)
    if state.show in (Show.POINT, Show.TURN_OVER, Show.GLIMPSE) and phase is Phase.FLIP:
        return ART["flip-40"]
    if state.guided:
        if state.sought == BLANK and state.show is not Show.WANTED:
            return ART["glass-40"]
        return ART["run-40"] if state.running else None
    if state.controls is None:
        return None
    return ART[{Phase.FLIP: "flip-40", Phase.STEP: "step-40"}.get(phase, "slide-40")]


def _draw_skip(canvas: Canvas, state: State) -> None:
    controls = state.controls
    if isinstance(controls, Picker):
        paint = panels.GOLD if controls.passing else panels.PAPER
        size = (32, 20) if controls.passing else (26, 16)
        canvas.draw_centred(panels.panel(*size, paint), *_SKIP, touch="skip")
        nudge = controls.passing and state.blink
        for arrow in (-4, 4):
            canvas.draw_centred(icon("play", 12), _SKIP[0] + arrow + nudge, _SKIP[1])
    elif state.awaited and state.show is Show.TOUR:
        draw_go_on(canvas, state)
    elif state.awaited and isinstance(controls, StudyCursor):
        with facing(canvas, state.reader, (CARD[0], 126)):
            _draw_who_is_ready(canvas, state)


def draw_go_on(canvas: Canvas, state: State) -> None:
    """Draws the cockroach button that cuts a tour or a rule short."""
    with facing(canvas, state.reader, (295, 121), sideways=False):
        canvas.draw_centred(panels.panel(26, 16), 5, 0, touch=OK)
        canvas.draw_centred(icon("play", 12), 11, 0)
        prompts.draw_button(canvas, OK, -7, 0, size=20, touch=OK)


def _draw_who_is_ready(canvas: Canvas, state: State) -> None:
    for figure, player in enumerate(state.players):
        x, y = -5 + 17 * (figure % 2), -10 + 17 * (figure // 2)
        canvas.draw(animals.head(player), x, y)
        if player not in state.awaited:
            canvas.draw(icon("tick", 12), x + 8, y + 5)
