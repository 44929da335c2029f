"""Draws a question that the cockroach says yes to: the welcome, a lesson, or going on."""

from kakerlak.console.views import states
from kakerlak.console.views.stage import parts, pictures
from kakerlak.console.views.stage.parts import MIDDLE
from kakerlak.console.views.states import OfferState
from kakerlak.kit.stage import animals, art, cockroach, panels, places, prompts, rooms
from kakerlak.kit.stage.animals import Mood
from kakerlak.ui.buttons import LEFT, OK, VEGETABLES
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Player
from kakerlak.ui.translation import _

_FLAG_PITCH = 46
_CARD_WIDTH, _CARD_HEIGHT = 104, 60
_ICONS = {
    "welcome": ("learn", "play"),
    "lesson": ("learn", "play"),
    "resume": ("play", "shelf"),
    "next-group": ("play", "door"),
}
"""The pictures of yes and of no."""
_TEACHER = Player(1, bot=1)


def draw(canvas: Canvas, state: OfferState) -> None:
    if state.kind == "welcome":
        _draw_welcome(canvas, state)
        return
    sofa = places.is_sofa(canvas.table)
    rooms.draw(canvas, "playroom" if sofa else "table")
    figures = {figure.player.seat: figure for figure in state.figures}
    for seat, place in places.places(canvas.table, figures, aside=not sofa).items():
        with place.seen(canvas):
            parts.draw_figure(canvas, state, figures[seat], small=place.small)
    if sofa:
        panels.caption(canvas, state.question, 9)
        _draw_game(canvas, state, 20, 46)
        _draw_answers(canvas, state, 196, 39)
    else:
        with parts.facing(canvas, parts.leader(state.figures)):
            _draw_table(canvas, state)


def next_frame(state: OfferState) -> float:
    return parts.next_frame(state)


def _draw_table(canvas: Canvas, state: OfferState) -> None:
    """Draws the question in the cross that those round a flat screen leave free."""
    canvas.draw(panels.panel(88, 48), 116, 9)
    panels.paragraph(canvas, state.question, 119, 12, 82, 42)
    _draw_game(canvas, state, MIDDLE - pictures.BOX // 2, 120)
    _draw_answers(canvas, state, MIDDLE, 60, width=90)


def _draw_game(canvas: Canvas, state: OfferState, x: int, y: int) -> None:
    if state.game and state.kind == "resume":
        parts.draw_cover(canvas, pictures.framed(state.game, panels.GOLD), "pause", x, y)
    elif state.game:
        canvas.draw(pictures.framed(state.game, panels.GOLD), x, y)


def _draw_welcome(canvas: Canvas, state: OfferState) -> None:
    rooms.draw(canvas, "meadow")
    logo = art.ICONS["logo"]
    canvas.draw(logo, MIDDLE - logo.width // 2, 9, figure=True)
    top = 78 if state.flags else 92
    cockroach.draw(canvas, 32, top + 58, seconds=state.seconds)
    animals.draw(canvas, _TEACHER, 286, top + 58, Mood.WAVE, state.seconds / 2, whole=False)
    _draw_answers(canvas, state, MIDDLE, top)
    if state.flags:
        _draw_flags(canvas, state)


def _draw_flags(canvas: Canvas, state: OfferState) -> None:
    """Draws the languages on a bar of their own, where they are not taken for the answers."""
    canvas.draw(panels.panel(268, 32, panels.NIGHT), 26, 142)
    canvas.paragraph(_("Language: hold one"), 30, 148, width=54, lines=2, colour="c")
    for place, (button, language) in enumerate(state.flags):
        x = 100 + place * (_FLAG_PITCH + 5)
        if language == state.language:
            canvas.draw(panels.panel(_FLAG_PITCH + 4, 28, panels.GOLD), x - 15, 144)
        prompts.draw_held(canvas, button, x, 156, state.seconds)
        canvas.draw_centred(art.icon(f"flag-{language}", 16), x + 23, 157)
        canvas.touchable(x - 15, 142, _FLAG_PITCH + 4, 38, language)


def _draw_answers(
    canvas: Canvas, state: OfferState, middle: int, top: int, width: int = _CARD_WIDTH
) -> None:
    """Draws a card for yes and one for no, each with its buttons beside a picture."""
    yes, no = _ICONS[state.kind]
    cards = (
        (middle - width - 2, panels.GREEN, yes, state.yes, states.YES),
        (middle + 2, panels.PAPER, no, state.no, states.NO),
    )
    for left, paint, icon, label, touch in cards:
        canvas.draw(panels.panel(width, _CARD_HEIGHT, paint), left, top, touch=touch)
        canvas.draw_centred(art.icon(icon), left + width - 22, top + 36)
        panels.write(canvas, label, left + width // 2, top + 5, room=width - 6)
    x, y = middle + 28, top + 37
    if not state.no_is_held:
        _draw_any_vegetable(canvas, x, y)
    elif state.child_lock:
        prompts.draw_held(canvas, LEFT, x, y - 1, state.seconds)
    else:
        prompts.draw_button(canvas, LEFT, x, y, size=20)
    prompts.draw_press(canvas, OK, middle - width + 20, y - 1, state.seconds)


def _draw_any_vegetable(canvas: Canvas, x: int, y: int) -> None:
    for button in VEGETABLES:
        across, along = prompts.pod_offset(button, 12)
        canvas.draw_centred(art.vegetable(button, 16), x + across, y + along)
