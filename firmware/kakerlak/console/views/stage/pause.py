"""Draws the pause: the players in a dim kitchen, how to go on, and whom a bot could relieve."""

from kakerlak.console.views import states
from kakerlak.console.views.stage import parts, pictures
from kakerlak.console.views.stage.parts import LEFT_EDGE, MIDDLE, RIGHT_EDGE, Choice
from kakerlak.console.views.states import PauseState
from kakerlak.kit.stage import animals, art, panels, places, prompts, rooms
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Player
from kakerlak.ui.translation import _

_ROBOT = Player(1, bot=1)
_LIST_X, _PITCH = 158, 26


def draw(canvas: Canvas, state: PauseState) -> None:
    rooms.draw_kitchen(canvas, dark=True)
    figures = {figure.player.seat: figure for figure in state.figures}
    sofa = places.is_sofa(canvas.table)
    for seat, place in places.places(canvas.table, figures, aside=not sofa).items():
        touch = seat if seat in state.offered else None
        with place.seen(canvas):
            if seat == state.pointed:
                canvas.draw_centred(art.ICONS["spot"], 0, -3)
            parts.draw_figure(canvas, state, figures[seat], small=place.small, touch=touch)
            if seat == state.pointed:
                canvas.draw(panels.panel(20, 17, panels.GOLD), 8, -15)
                canvas.draw(animals.head(_ROBOT), 10, -14)
    with parts.facing(canvas, parts.leader(state.figures)):
        if sofa:
            _draw_wall(canvas, state)
        else:
            _draw_table(canvas, state)


def next_frame(state: PauseState) -> float:
    return parts.next_frame(state, *parts.movements(state.figures))


def _draw_wall(canvas: Canvas, state: PauseState) -> None:
    """Draws one board: the game and how to go on at its left, and the other choices in a list."""
    canvas.draw(panels.panel(RIGHT_EDGE - LEFT_EDGE, 108, panels.NIGHT), LEFT_EDGE, 9)
    parts.draw_cover(canvas, pictures.framed(state.game, panels.GOLD), "pause", 26, 15)
    panels.write(canvas, _("Pause"), 86, 37, room=70, align="left", colour="w")
    choices = [_quit(), _settings()._replace(picture=art.icon("gear", 16))]
    if state.pointed:
        choices.append(Choice(UP, _("A bot takes over"), state.pointed, animals.head(_ROBOT)))
    rows = len(choices) + (len(state.offered) > 1)
    top = 63 - (rows - 1) * _PITCH // 2
    for place, choice in enumerate(choices):
        parts.draw_hold(canvas, state, choice, _LIST_X, top + place * _PITCH)
    if len(state.offered) > 1:
        y, people = top + len(choices) * _PITCH, art.icon("people", 16)
        prompts.hint(canvas, LEFT, _("Another player"), _LIST_X, y, touch=LEFT, picture=people)
    _draw_go_on(canvas, state, 88, 89, 62)


def _draw_table(canvas: Canvas, state: PauseState) -> None:
    """Draws the choices in the cross that those round a flat screen leave free."""
    parts.draw_hold(canvas, state, _quit(), MIDDLE, 22, "centre")
    parts.draw_hold(canvas, state, _settings(), MIDDLE, 49, "centre")
    if state.pointed:
        bot = Choice(UP, "", state.pointed, animals.head(_ROBOT))
        parts.draw_hold(canvas, state, bot, MIDDLE + 8, 132, "centre")
    if len(state.offered) > 1:
        people = art.icon("people", 16)
        prompts.hint(canvas, LEFT, "", MIDDLE + 8, 159, touch=LEFT, picture=people, align="centre")
    _draw_go_on(canvas, state, MIDDLE, 84, 108)


def _quit() -> Choice:
    return Choice(DOWN, _("Quit"), states.QUIT, art.icon("door", 16))


def _settings() -> Choice:
    return Choice(RIGHT, _("Settings"), states.GROWN_UPS)


def _draw_go_on(canvas: Canvas, state: PauseState, x: int, y: int, room: int) -> None:
    prompts.prompt(
        canvas,
        OK,
        _("Go on"),
        x,
        y,
        touch=states.YES,
        seconds=state.seconds,
        picture=art.icon("play", 16),
        room=room,
    )
