"""Draws the console's name, over a cockroach that runs off with a vegetable and is chased."""

from kakerlak.console.views.stage.parts import MIDDLE
from kakerlak.console.views.states import State
from kakerlak.kit.stage import animals, art, cockroach, motion, panels, rooms
from kakerlak.kit.stage.animals import Mood
from kakerlak.ui.buttons import OK, Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import CHARACTERS
from kakerlak.ui.drawing import STAGE_WIDTH
from kakerlak.ui.game import Player
from kakerlak.ui.scene import STAGE_FRAME
from kakerlak.ui.translation import _

_SPEED = 60
"""Pixels a second."""
_CHASERS = [Player(1, character=key) for key in CHARACTERS]
_GAP = 48
_LAP = STAGE_WIDTH + (len(_CHASERS) + 2) * _GAP
_GROUND = 150


def draw(canvas: Canvas, state: State) -> None:
    rooms.draw(canvas, "meadow")
    lap, x = divmod(round(state.seconds * _SPEED) + 140, _LAP)
    loot = art.vegetable(list(Button)[lap % 4], 32)
    cockroach.draw(canvas, x - 24, _GROUND, cockroach.Act.CARRY, state.seconds, load=loot)
    for place, player in enumerate(_CHASERS, 1):
        behind = x - 40 - place * _GAP
        if -animals.WIDTH < behind < STAGE_WIDTH + animals.WIDTH:
            animals.draw(canvas, player, behind, _GROUND, Mood.CHEER, state.seconds + place * 0.2)
    logo = art.ICONS["logo"]
    dropped = motion.overshoot(motion.progress(state.seconds, 0.5))
    canvas.draw(logo, MIDDLE - logo.width // 2, 11 - round(24 * (1 - dropped)))
    panels.caption(canvas, _("Slap a button to play"), 152)
    canvas.touchable(0, 0, canvas.width, canvas.height, OK)


def next_frame(state: State) -> float:
    return state.now + STAGE_FRAME
