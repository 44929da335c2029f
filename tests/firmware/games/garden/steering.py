"""Plays the garden on a Rig, with its buttons."""

from kakerlak.app import Start
from kakerlak.games.garden.lessons import START
from kakerlak.games.garden.log import write_setup
from kakerlak.games.garden.picker import button_for, presses
from kakerlak.ui.buttons import OK
from tests.rig import seated


def known_garden(people=2, bots=0, **setup):
    """The tutorial's garden, where sliding (3, 3) to the east saves the apple."""
    return Start("garden", seated(people, bots), "easy", write_setup(START) | setup)


def watch(rig):
    """Until the next move is asked for."""
    while getattr(rig.scene, "animation", None):
        if rig.scene.animation[0].waits_for_a_person and rig.scene.seat:
            rig.press(rig.scene.seat, OK)
        else:
            rig.wait(100)
    rig.wait(100)


def buttons_for(rig, move):
    way = presses(rig.scene.controls, move)
    return [button_for(press, rig.config.table, rig.scene.seat) for press in way]


def make(rig, *moves):
    for move in moves:
        watch(rig)
        rig.press(rig.scene.seat, *buttons_for(rig, move))
