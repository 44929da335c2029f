"""Plays the garden on a Rig, with its buttons."""

from kakerlak.app import Start
from kakerlak.games.garden.controls.picker import presses
from kakerlak.games.garden.scenes.lesson import START
from kakerlak.games.garden.set_up import write_setup
from kakerlak.ui.buttons import OK, Button
from tests.rig import seated


def known_garden(people=2, bots=0, **setup):
    """The tutorial's garden, where sliding (3, 3) to the east saves the apple."""
    return Start("garden", seated(people, bots), "easy", write_setup(START) | setup)


def watch(rig):
    """Until the next move is asked for."""
    while getattr(rig.scene, "animation", None):
        if rig.scene.state.cockroach_is_next:
            rig.press(rig.scene.seat, OK)
        else:
            rig.wait(100)
    rig.wait(100)


def buttons_for(scene, move):
    return presses(scene.state.controls, move, scene.stage.table, scene.seat)


def make(rig, *moves):
    for move in moves:
        watch(rig)
        rig.press(rig.scene.seat, *buttons_for(rig.scene, move))


def guided_garden(people=2, bots=0, **setup):
    setup = write_setup(START) | {"offer_seed": 1, "path": 12} | setup
    return Start("garden", seated(people, bots), "guided", setup)


def finders(offer, halves):
    """The buttons of an offer that would find a page, worked out as an outside program would."""
    showing = {
        button: [halves[y][x] for x, y in choice.get("open", ()) if halves[y][x]]
        for button, choice in offer.items()
    }
    return [button for button, pages in showing.items() if len(set(pages)) < len(pages)]


def answer(rig, offer, *, rightly=True):
    right = finders(offer["choices"], rig.seen("board")[-1]["halves"])
    liked = [button for button in offer["choices"] if (button in right) == rightly]
    rig.tap(offer["seat"], Button((liked or list(offer["choices"]))[0]))
