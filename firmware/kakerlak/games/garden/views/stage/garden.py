"""Draws a moment of a garden scene."""

from contextlib import nullcontext

from kakerlak.games.garden import sounds
from kakerlak.games.garden.animation import Show
from kakerlak.games.garden.controls.guide import GateOffer
from kakerlak.games.garden.tales import TALES
from kakerlak.games.garden.views.moment import Moment
from kakerlak.games.garden.views.stage import board, book, closeups, grounds, player
from kakerlak.games.garden.views.stage.art import MIDDLE, facing
from kakerlak.kit.stage import panels, rooms
from kakerlak.kit.views.facing import facing as whole_stage_facing
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.translation import _

_DIMMED = (Show.WANTED, Show.FIND, Show.JOIN)
_DUSK = "wsqxprdyaocthelgf12378", "sqxk3d0ao281e07fuhdmgt"
"""Each colour of the garden, and the next darker one."""
_FIND_SHOWS_PICTURE = 1.2
"""The seconds after which a steered mode's find gives way to the tale's picture."""


def draw(canvas: Canvas, moment: Moment) -> None:
    step = moment.step
    told = moment.show is Show.FIND and moment.seconds >= _FIND_SHOWS_PICTURE
    if step and (told or step.show is Show.PICTURE):
        with whole_stage_facing(canvas, moment.reader):
            book.draw_picture(canvas, step.page, _(TALES[step.page].title))
        return
    asks = isinstance(moment.offer, GateOffer) and moment.show in (Show.QUESTION, None)
    dimming = rooms.NIGHT if asks or moment.show is Show.PLAN else None
    dimming = _DUSK if moment.show in _DIMMED else dimming
    with canvas.recoloured(*dimming) if dimming else nullcontext():
        grounds.draw(canvas, moment)
        board.draw(canvas, moment)
        grounds.draw_king(canvas, moment)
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
    elif step.show is Show.WELCOME:
        with facing(canvas, moment.reader, MIDDLE, sideways=False):
            panels.caption(canvas, _(sounds.REMEMBER.words[0]), -16, 0, 170)
