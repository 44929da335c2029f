"""Draws a moment of a garden scene."""

from contextlib import nullcontext

from kakerlak.games.garden import sounds
from kakerlak.games.garden.animation import Show
from kakerlak.games.garden.tales import TALES
from kakerlak.games.garden.views.stage import board, book, closeups, king, player
from kakerlak.games.garden.views.stage.art import ART, MIDDLE, facing
from kakerlak.games.garden.views.state import State
from kakerlak.kit.stage import motion, panels
from kakerlak.kit.stage.art import icon
from kakerlak.kit.views.facing import facing as whole_stage_facing
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import Cue
from kakerlak.ui.translation import _

_DIMMED = (Show.WANTED, Show.FIND, Show.JOIN, Show.PLAN)
_DUSK = "wsqxprdyaocthelgf12378", "sqxk3d0ao281e07fuhdmgt"
"""Each colour of the garden, and the next darker one."""
_FIND_SHOWS_PICTURE = 1.2
"""The seconds after which a steered mode's find gives way to the tale's picture."""
_ROSES = (96, 204, 60, 168, 132, 222, 42, 150, 78, 186, 114, 238)
"""Where a rose opens on the wall for each page that is saved."""
_BOOK = (286, 163)


def draw(canvas: Canvas, state: State) -> None:
    shot = state.shot
    told = state.show is Show.FIND and state.seconds >= _FIND_SHOWS_PICTURE
    if shot and (told or shot.show is Show.PICTURE):
        with whole_stage_facing(canvas, state.reader):
            book.draw_picture(canvas, shot.page, _(TALES[shot.page].title))
        return
    asks = state.asks_about_the_gate
    with canvas.recoloured(*_DUSK) if asks or state.show in _DIMMED else nullcontext():
        _draw_grounds(canvas, state)
        if not asks:
            board.draw(canvas, state)
            king.draw(canvas, state)
    player.draw(canvas, state)
    if asks:
        closeups.draw_gate_offer(canvas, state)
    elif shot is None:
        return
    elif shot.show in (Show.LOOK, Show.GLIMPSE):
        closeups.draw_look(canvas, state, shot)
    elif shot.show in (Show.FIND, Show.JOIN):
        closeups.draw_join(canvas, state, shot)
    elif shot.show is Show.WANTED:
        closeups.draw_wanted(canvas, state, shot)
    elif shot.show is Show.PLAN:
        closeups.draw_plan(canvas, state)
    elif shot.show is Show.KING:
        arrived = motion.ease_out(motion.progress(state.seconds, 0.2))
        king.draw_road(canvas, state, motion.between((MIDDLE[0], -40), MIDDLE, arrived))
    elif shot.show is Show.WELCOME:
        draw_caption(canvas, state, sounds.REMEMBER)


def is_moving(state: State) -> bool:
    return state.seconds < (state.shot.seconds if state.shot else 0.5)


def draw_rule(canvas: Canvas, state: State, line: Cue) -> None:
    draw(canvas, state)
    draw_caption(canvas, state, line)
    player.draw_go_on(canvas, state)


def draw_caption(canvas: Canvas, state: State, line: Cue) -> None:
    """Writes a spoken line above the wall, where it hides no tile."""
    with facing(canvas, state.reader, (135, 18), sideways=False):
        canvas.draw_centred(panels.panel(242, 26), 0, 0)
        panels.paragraph(canvas, _(line.words[0]), -117, -10, 234, 20)


def _draw_grounds(canvas: Canvas, state: State) -> None:
    position = state.position
    canvas.draw(ART["grounds"].recoloured(*king.light(position).swap), 0, 0)
    king.draw_carpet(canvas, state)
    for number in range(len(position.saved)):
        canvas.draw_centred(ART[f"rose-{'abc'[number % 3]}"], _ROSES[number], 159)
    canvas.draw(ART["gate-open" if position.gate_is_open else "gate-shut"], 248, 121)
    with facing(canvas, state.reader, _BOOK, sideways=False):
        panels.badge(canvas, len(position.saved), 0, 0, picture=icon("book", 16))
