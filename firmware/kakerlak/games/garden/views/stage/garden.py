"""Draws a garden scene: the garden in its grounds, or a picture that takes its place."""

import math

from kakerlak.games.garden import sounds
from kakerlak.games.garden.animation import JOIN_SECONDS, Shot, Show
from kakerlak.games.garden.tales import TALES
from kakerlak.games.garden.views.stage import board, book, closeups, grounds, player
from kakerlak.games.garden.views.state import State
from kakerlak.kit.stage import motion, panels
from kakerlak.kit.views.facing import facing, turned_to
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import Cue
from kakerlak.ui.translation import _

_JOIN_SHOWS_PICTURE = JOIN_SECONDS + 0.4
"""The steered modes have no shot for the tale's picture, so it follows within their longer JOIN."""

_MOVES_FOR: dict[Show | None, float] = {
    **dict.fromkeys((Show.COVER, Show.GLIDE, Show.PAIR, Show.JOIN, Show.TURN_OVER), math.inf),
    **dict.fromkeys((Show.STUDY, Show.REST, Show.POINT, Show.QUESTION), 0),
    Show.WELCOME: 1.1,
    Show.KING: 1.0,
    Show.TOUR: 0.25,
    None: 0.25,
}
"""The seconds for which something moves in each kind of shot, where that is not half a second."""


def is_moving(state: State) -> bool:
    """Returns whether anything glides, flies or pops just now, and so needs every frame."""
    left = state.shot.seconds - state.seconds if state.shot else 0
    flies = state.show is Show.WANTED and left < closeups.FLIGHT_SECONDS + 0.01
    return flies or state.seconds < _MOVES_FOR.get(state.show, 0.5)


def draw(canvas: Canvas, state: State) -> None:
    shot = state.shot
    told = state.seconds - _JOIN_SHOWS_PICTURE * (state.show is Show.JOIN)
    if shot and shot.show is (Show.PICTURE if state.guided else Show.JOIN) and told >= 0:
        with facing(canvas, state.reader):
            book.draw_picture(canvas, shot.page, _(TALES[shot.page].title), told)
            book.draw_opening(canvas, motion.progress(told, 0.3))
    elif state.asks_about_the_gate or state.show is Show.PLAN:
        with facing(canvas, state.reader):
            closeups.draw_plans(canvas, state)
    else:
        grounds.draw(canvas, state)
        board.draw(canvas, state)
        grounds.draw_king(canvas, state)
        player.draw(canvas, state)
        if shot:
            _draw_shot(canvas, state, shot)


def draw_rule(canvas: Canvas, state: State, line: Cue) -> None:
    """Draws a garden in which the robot shows a rule, under that rule's words."""
    draw(canvas, state)
    _draw_caption(canvas, state, line)
    player.draw_go_on(canvas, state)


def _draw_shot(canvas: Canvas, state: State, shot: Shot) -> None:
    match shot.show:
        case Show.LOOK | Show.GLIMPSE:
            closeups.draw_look(canvas, state, shot.cells[0])
        case Show.JOIN:
            closeups.draw_join(canvas, state, shot)
        case Show.WANTED:
            closeups.draw_wanted(canvas, state, shot)
        case Show.WELCOME:
            _draw_caption(canvas, state, sounds.REMEMBER)


def _draw_caption(canvas: Canvas, state: State, line: Cue) -> None:
    """Writes a spoken line below the garden, or above it if the king is on his way."""
    if state.position.king:
        x, y, width, height = 143, 21, 136, 26
        canvas.draw_centred(panels.panel(width, height), x, y)
    else:
        x, y, width, height = 160, 165, 304, 17
        # It reaches beyond the edges, so that no slivers of the king's stones show round it.
        canvas.draw(panels.panel(328, 28), -4, 156)
    with turned_to(canvas, state.reader, (x, y), sideways=False):
        panels.paragraph(
            canvas, _(line.words[0]), 8 - width // 2, 3 - height // 2, width - 16, height - 8
        )
