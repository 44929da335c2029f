"""Draws a moment of a garden scene."""

from contextlib import nullcontext

from kakerlak.games.garden import sounds
from kakerlak.games.garden.animation import Show
from kakerlak.games.garden.tales import TALES
from kakerlak.games.garden.views.moment import Moment
from kakerlak.games.garden.views.stage import board, book, closeups, king, player
from kakerlak.games.garden.views.stage.art import ART, MIDDLE, facing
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


def draw(canvas: Canvas, moment: Moment) -> None:
    step = moment.step
    told = moment.show is Show.FIND and moment.seconds >= _FIND_SHOWS_PICTURE
    if step and (told or step.show is Show.PICTURE):
        with whole_stage_facing(canvas, moment.reader):
            book.draw_picture(canvas, step.page, _(TALES[step.page].title))
        return
    asks = moment.asks_about_the_gate
    with canvas.recoloured(*_DUSK) if asks or moment.show in _DIMMED else nullcontext():
        _draw_grounds(canvas, moment)
        if not asks:
            board.draw(canvas, moment)
            king.draw(canvas, moment)
    player.draw(canvas, moment)
    if asks:
        closeups.draw_gate_offer(canvas, moment)
    elif step is None:
        return
    elif step.show in (Show.LOOK, Show.GLIMPSE):
        closeups.draw_look(canvas, moment, step)
    elif step.show in (Show.FIND, Show.JOIN):
        closeups.draw_join(canvas, moment, step)
    elif step.show is Show.WANTED:
        closeups.draw_wanted(canvas, moment, step)
    elif step.show is Show.PLAN:
        closeups.draw_plan(canvas, moment)
    elif step.show is Show.KING:
        arrived = motion.ease_out(motion.progress(moment.seconds, 0.2))
        king.draw_road(canvas, moment, motion.between((MIDDLE[0], -40), MIDDLE, arrived))
    elif step.show is Show.WELCOME:
        draw_caption(canvas, moment, sounds.REMEMBER)


def draw_caption(canvas: Canvas, moment: Moment, line: Cue) -> None:
    """Writes a spoken line above the wall, where it hides no tile."""
    with facing(canvas, moment.reader, (135, 18), sideways=False):
        canvas.draw_centred(panels.panel(242, 26), 0, 0)
        panels.paragraph(canvas, _(line.words[0]), -117, -10, 234, 20)


def _draw_grounds(canvas: Canvas, moment: Moment) -> None:
    position = moment.position
    canvas.draw(ART["grounds"].recoloured(*king.light(position).swap), 0, 0)
    king.draw_carpet(canvas, moment)
    for number in range(len(position.saved)):
        canvas.draw_centred(ART[f"rose-{'abc'[number % 3]}"], _ROSES[number], 159)
    canvas.draw(ART["gate-open" if position.gate_is_open else "gate-shut"], 248, 121)
    with facing(canvas, moment.reader, _BOOK, sideways=False):
        panels.badge(canvas, len(position.saved), 0, 0, picture=icon("book", 16))
