"""Draws a question that the cockroach says yes to: the welcome, a lesson, or going on."""

from kakerlak.console.views import states
from kakerlak.console.views.stage import parts, pictures
from kakerlak.console.views.stage.parts import MIDDLE
from kakerlak.console.views.states import OfferState
from kakerlak.kit.stage import animals, art, cockroach, panels, places, prompts, rooms
from kakerlak.kit.stage.animals import Mood
from kakerlak.ui.buttons import LEFT, OK
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Player

_FLAG_PITCH = 68


def draw(canvas: Canvas, state: OfferState) -> None:
    if state.kind == "welcome":
        _draw_welcome(canvas, state)
        return
    rooms.draw(canvas, "playroom")
    panels.caption(canvas, state.question, 9)
    if state.game:
        canvas.draw(pictures.framed(state.game, panels.GOLD), 44, 46)
    if state.kind == "lesson":
        canvas.draw(art.icon("learn"), 28, 32)
        animals.draw(canvas, Player(1, bot=1), MIDDLE, 171, Mood.WAVE, state.seconds / 2)
    figures = {figure.player.seat: figure for figure in state.figures}
    for seat, place in places.row(sorted(figures)).items():
        with place.seen(canvas):
            parts.draw_figure(canvas, state, figures[seat])
    _draw_answers(canvas, state, 112, 62, (152, 94))


def next_frame(state: OfferState) -> float:
    return parts.next_frame(state)


def _draw_welcome(canvas: Canvas, state: OfferState) -> None:
    rooms.draw(canvas, "meadow")
    logo = art.ICONS["logo"]
    canvas.draw(logo, MIDDLE - logo.width // 2, 9, figure=True)
    lower = 0 if state.flags else 20
    cockroach.draw(canvas, 50, 126 + lower, seconds=state.seconds)
    _draw_answers(canvas, state, 88, 88 + lower, (130, 117 + lower))
    for place, (button, language) in enumerate(state.flags):
        x = MIDDLE + (2 * place + 1 - len(state.flags)) * _FLAG_PITCH // 2 + 4
        if language == state.language:
            canvas.draw_centred(panels.panel(56, 42, panels.GOLD), x, 151)
        canvas.draw_centred(art.flag(language), x, 151, touch=language)
        prompts.draw_held(canvas, button, x - 26, 157, state.seconds, touch=language)


def _draw_answers(
    canvas: Canvas, state: OfferState, x: int, y: int, no_at: tuple[int, int]
) -> None:
    seconds, hold = state.seconds, state.no_is_held and state.child_lock
    prompts.hint(canvas, LEFT, state.no, *no_at, touch=states.NO, seconds=seconds, hold=hold)
    prompts.prompt(
        canvas, OK, state.yes, x, y, touch=states.YES, seconds=seconds, align="left", room=140
    )
