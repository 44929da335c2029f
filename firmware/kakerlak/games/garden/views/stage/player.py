"""Draws the column beside the garden: what is asked, who is asked, and the skip sign."""

from kakerlak.games.garden.animation import Show
from kakerlak.games.garden.controls.guide import GateOffer
from kakerlak.games.garden.controls.picker import Picker, StudyCursor
from kakerlak.games.garden.rules import BLANK, Phase
from kakerlak.games.garden.views.moment import Moment
from kakerlak.games.garden.views.stage.art import ART, CARD, draw_half, facing, popping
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


def draw(canvas: Canvas, moment: Moment) -> None:
    figure = moment.unready[0] if moment.unready else moment.asked
    mood = Mood.SLAP if moment.picked else _MOODS.get(moment.show, Mood.WAIT)
    if mood is Mood.WINCE and moment.seconds > 1:
        mood = Mood.WAIT
    player, away = moment.players[figure], figure in moment.away
    with facing(canvas, player.seat, _ANIMAL):
        animals.draw(canvas, player, 0, animals.HEIGHT // 2, mood, moment.seconds, away=away)
    with facing(canvas, moment.reader, CARD):
        _draw_card(canvas, moment)
    _draw_skip(canvas, moment)


def _draw_card(canvas: Canvas, moment: Moment) -> None:
    if isinstance(moment.offer, GateOffer) or moment.show is Show.KING:
        return
    if button := moment.hint or (OK if moment.cockroach_is_next else None):
        canvas.draw_centred(panels.panel(46, 46, panels.GREEN), 0, 0)
        robot = not moment.awaits_a_person
        prompts.draw_press(canvas, button, -2, -5, moment.seconds, robot=robot, touch=button)
    elif moment.sought and moment.show is not Show.WANTED:
        there_for = moment.seconds if moment.show is Show.TOUR else 1.0
        draw_half(canvas, moment.sought, 40, effect=popping(there_for))
    elif picture := _task(moment):
        canvas.draw_centred(panels.panel(46, 46), 0, 0)
        canvas.draw_centred(picture, 0, -1)
        if moment.controls and picture is ART["slide-40"]:
            panels.badge(canvas, 2 if moment.position.phase is Phase.FIRST_SLIDE else 1, -15, 15)


def _task(moment: Moment) -> Bitmap | None:
    """Returns the picture of what is going on, if the card has one just now."""
    phase = moment.position.phase
    if phase is Phase.STUDY:
        return icon("eye", 32)
    if moment.show in (Show.POINT, Show.TURN_OVER, Show.GLIMPSE) and phase is Phase.FLIP:
        return ART["flip-40"]
    if moment.guided:
        if moment.sought == BLANK and moment.show is not Show.WANTED:
            return ART["glass-40"]
        return ART["run-40"] if moment.running else None
    if moment.controls is None:
        return None
    return ART[{Phase.FLIP: "flip-40", Phase.STEP: "step-40"}.get(phase, "slide-40")]


def _draw_skip(canvas: Canvas, moment: Moment) -> None:
    controls = moment.controls
    if isinstance(controls, Picker):
        paint = panels.GOLD if controls.passing else panels.PAPER
        size = (32, 20) if controls.passing else (26, 16)
        canvas.draw_centred(panels.panel(*size, paint), *_SKIP, touch="skip")
        nudge = controls.passing and moment.blink
        for arrow in (-4, 4):
            canvas.draw_centred(icon("play", 12), _SKIP[0] + arrow + nudge, _SKIP[1])
    elif moment.unready and moment.show is Show.TOUR:
        draw_go_on(canvas, moment)
    elif moment.unready and isinstance(controls, StudyCursor):
        with facing(canvas, moment.reader, (CARD[0], 126)):
            _draw_who_is_ready(canvas, moment)


def draw_go_on(canvas: Canvas, moment: Moment) -> None:
    """Draws the cockroach button that cuts a tour or a rule short."""
    with facing(canvas, moment.reader, (295, 121), sideways=False):
        canvas.draw_centred(panels.panel(26, 16), 5, 0, touch=OK)
        canvas.draw_centred(icon("play", 12), 11, 0)
        prompts.draw_button(canvas, OK, -7, 0, size=20, touch=OK)


def _draw_who_is_ready(canvas: Canvas, moment: Moment) -> None:
    for figure, player in enumerate(moment.players):
        x, y = -5 + 17 * (figure % 2), -10 + 17 * (figure // 2)
        canvas.draw(animals.head(player), x, y)
        if figure not in moment.unready:
            canvas.draw(icon("tick", 12), x + 8, y + 5)
