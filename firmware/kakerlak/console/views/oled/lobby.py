"""Draws the lobby: the game, the players, and a hand that shows how to start or choose another."""

from kakerlak.console.views.art import ART
from kakerlak.console.views.oled import parts
from kakerlak.console.views.states import Figure, LobbyState
from kakerlak.runner import NEVER
from kakerlak.ui import characters, hand, widgets
from kakerlak.ui.bitmap import HEIGHT, WIDTH
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import FACE_SIZE, FACES
from kakerlak.ui.scene import ticks
from kakerlak.ui.sprites import ICONS, emblem
from kakerlak.ui.translation import _

CLOSE_UP_SECONDS = 1.0
TURNED_AWAY_SECONDS = 2.5
HINT_SECONDS = 16 * hand.STEP

_LEFT = 27
_ROOM = WIDTH - _LEFT
_FACES_Y = 21
_BUTTONS_Y = 41
_SHELF_X = 62
# The hand presses the cockroach, holds the cauliflower, and then rests.
_ROUND_SECONDS = 2 * HINT_SECONDS


def draw(canvas: Canvas, state: LobbyState) -> None:
    canvas.backdrop("n")
    if newcomer := _newcomer(state):
        _draw_close_up(canvas, newcomer)
        return
    canvas.draw(state.game.icon or state.mode.picture, 0, 0)
    canvas.text(state.game.title, _LEFT, 1, room=_ROOM, colour="y")
    _draw_second_line(canvas, state)
    if not state.figures:
        canvas.fill(0, 27, WIDTH, 1, colour="b")
        parts.beckon(canvas, state, UP, 0, 34)
        invitation = _("Slap a button to join.\nThe youngest first!")
        canvas.paragraph(invitation, _LEFT, 32, width=_ROOM, lines=3)
        return
    _draw_players(canvas, state)
    if state.count:
        canvas.text(str(state.count), 12, 32, align="centre", scale=4, colour="y")
        parts.hold_hint(canvas, state, (LEFT, _("Wait")), _LEFT, widgets.FOOTER)
    elif _turns_away(state):
        canvas.draw(ICONS["clock"].scaled(2), 3, 44)
        canvas.paragraph(_("One at a time. You are next!"), _LEFT, 43, width=_ROOM, lines=2)
    else:
        _draw_choices(canvas, state)


def next_frame(state: LobbyState) -> float:
    if newcomer := _newcomer(state):
        return newcomer.joined_at + CLOSE_UP_SECONDS
    if not state.figures:
        return parts.next_beckon(state)
    moving = state.seconds % _ROUND_SECONDS < hand.PRESS_SECONDS + hand.HOLD_SECONDS
    step = parts.next_tick(state, state.began_at, hand.STEP if moving else _ROUND_SECONDS)
    told = state.turned_away_at + TURNED_AWAY_SECONDS if _turns_away(state) else NEVER
    return min(NEVER if state.count else step, told, parts.next_hop(state, state.figures))


def _newcomer(state: LobbyState) -> Figure | None:
    last = max(state.figures, key=lambda figure: figure.joined_at, default=None)
    fresh = last and state.now < last.joined_at + CLOSE_UP_SECONDS
    return last if fresh and not state.count else None


def _turns_away(state: LobbyState) -> bool:
    return state.now < state.turned_away_at + TURNED_AWAY_SECONDS


def _draw_close_up(canvas: Canvas, figure: Figure) -> None:
    character = characters.character(figure.player)
    canvas.draw(characters.face(figure.player).scaled(3), (WIDTH - 3 * FACE_SIZE) // 2, 2)
    canvas.text(_(character.name), WIDTH // 2, 54, align="centre", colour=character.colour)


def _draw_second_line(canvas: Canvas, state: LobbyState) -> None:
    """Draws the mode's title, and by turns the holds that have no picture."""
    if state.offers_lesson:
        tomato = _("Lesson")
    else:
        tomato = _("Other animal") if state.child_lock else _("Add a bot")
    if state.count:
        _draw_how_to_pause(canvas)
        return
    hints = [None, (RIGHT, _("Grown-ups")), (UP, tomato), (DOWN, _("Leave"))]
    hint = hints[ticks(state.seconds, HINT_SECONDS) % len(hints)]
    if hint and state.figures:
        parts.hold_hint(canvas, state, hint, _LEFT, 10)
    else:
        canvas.text(state.mode.title, _LEFT, 11, room=_ROOM)


def _draw_how_to_pause(canvas: Canvas) -> None:
    """Shows the pause's two buttons, as no game has room to."""
    x = _LEFT + canvas.text(_("Pause") + ":", _LEFT, 11) + 3
    x += canvas.text(_("Hold").lower(), x, 11, colour="s") + 3
    canvas.draw(emblem(LEFT, 9), x, 10)
    canvas.text("+", x + 11, 11)
    canvas.draw(emblem(RIGHT, 9), x + 18, 10)


def _draw_players(canvas: Canvas, state: LobbyState) -> None:
    """Draws the faces, with the leader underlined, and after them any bot that will be added."""
    pitch = parts.face_pitch(len(state.figures), _ROOM)
    parts.faces(canvas, state, state.figures, _LEFT, _FACES_Y, pitch)
    for place, figure in enumerate(state.figures):
        if figure.leads:
            canvas.fill(_LEFT + place * pitch, _FACES_Y + FACE_SIZE + 1, FACE_SIZE, 1, colour="y")
    if state.needs_bots:
        x = _LEFT + len(state.figures) * pitch
        canvas.text("+", x - 2, _FACES_Y + 5)
        canvas.draw(FACES["robot-1"], x + 6, _FACES_Y)


def _draw_choices(canvas: Canvas, state: LobbyState) -> None:
    """Draws the cockroach that starts, and the cauliflower beside a shelf of the other games."""
    seconds = state.seconds % _ROUND_SECONDS
    holding = seconds - hand.PRESS_SECONDS
    canvas.draw(ART["play-18"], 25, _BUTTONS_Y + 2)
    _draw_shelf(canvas, state)
    if 0 <= holding < hand.HOLD_SECONDS:
        hand.draw_button(canvas, OK, 0, _BUTTONS_Y, size=hand.SMALL)
        hand.draw(
            canvas, LEFT, _SHELF_X, _BUTTONS_Y, holding, size=hand.SMALL, hold=state.child_lock
        )
    else:
        hand.draw(canvas, OK, 0, _BUTTONS_Y, seconds if holding < 0 else 0, size=hand.SMALL)
        hand.draw_button(canvas, LEFT, _SHELF_X, _BUTTONS_Y, size=hand.SMALL)


def _draw_shelf(canvas: Canvas, state: LobbyState) -> None:
    boxes = (*state.others, state.game)
    first = ticks(state.seconds, _ROUND_SECONDS)
    for place in range(2):
        box = boxes[(first + place) % len(boxes)]
        canvas.draw(box.icon or box.picture, _SHELF_X + 27 + 27 * place, HEIGHT - 25)
    canvas.fill(_SHELF_X + 24, HEIGHT - 1, WIDTH, 1, colour="t")
