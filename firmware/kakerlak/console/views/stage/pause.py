"""Draws the pause: the players in a dim kitchen, how to go on, and whom a bot could relieve."""

from kakerlak.console.views import states
from kakerlak.console.views.stage import parts
from kakerlak.console.views.stage.parts import LEFT_EDGE, MIDDLE, RIGHT_EDGE, Choice
from kakerlak.console.views.states import PauseState
from kakerlak.kit.stage import animals, art, panels, places, prompts, rooms
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Player
from kakerlak.ui.translation import _

_ROBOT = Player(1, bot=1)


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
    panels.title(canvas, _("Pause"))
    parts.draw_hold(canvas, state, Choice(DOWN, _("Quit"), states.QUIT), LEFT_EDGE, 22)
    parts.draw_hold(canvas, state, _settings(), RIGHT_EDGE, 22, "right")
    if state.pointed:
        bot = Choice(UP, _("A bot takes over"), state.pointed, animals.head(_ROBOT))
        parts.draw_hold(canvas, state, bot, LEFT_EDGE, 104)
    if len(state.offered) > 1:
        prompts.hint(canvas, LEFT, _("Another player"), RIGHT_EDGE, 104, touch=LEFT, align="right")
    _draw_go_on(canvas, state, 56, 150)


def _draw_table(canvas: Canvas, state: PauseState) -> None:
    """Draws the choices in the cross that those round a flat screen leave free."""
    parts.draw_hold(canvas, state, Choice(DOWN, _("Quit"), states.QUIT), MIDDLE, 22, "centre")
    parts.draw_hold(canvas, state, _settings(), MIDDLE, 49, "centre")
    if state.pointed:
        bot = Choice(UP, "", state.pointed, animals.head(_ROBOT))
        parts.draw_hold(canvas, state, bot, MIDDLE + 8, 132, "centre")
    if len(state.offered) > 1:
        people = art.icon("people", 16)
        prompts.hint(canvas, LEFT, "", MIDDLE + 8, 159, touch=LEFT, picture=people, align="centre")
    _draw_go_on(canvas, state, 84, 108)


def _settings() -> Choice:
    return Choice(RIGHT, _("Settings"), states.GROWN_UPS)


def _draw_go_on(canvas: Canvas, state: PauseState, y: int, room: int) -> None:
    prompts.prompt(
        canvas,
        OK,
        _("Go on"),
        MIDDLE,
        y,
        touch=states.YES,
        seconds=state.seconds,
        picture=art.icon("play", 16),
        room=room,
    )
