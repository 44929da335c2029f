"""Presses that come close together reach the scene in their true order, though the loops stall."""

from functools import partial
from random import Random

import pytest

from kakerlak.ui.buttons import OK, Button
from kakerlak.ui.scene import Scene
from tests.firmware.console.pads import NONE, plug, tap

USB_POLL = 0.008
HEATS = [60, pytest.param(1000, marks=pytest.mark.soak)]


class Listener(Scene):
    name = "listener"

    def __init__(self, stage):
        super().__init__(stage)
        self.heard = []

    def press(self, press):
        self.heard.append((press.seat, press.button))

    def draw(self, canvas):
        pass


def wrong_heats(rig, heats, choose, move, span, *, stalled_driver):
    """Runs heats of the switches that `choose` gives, spread evenly over `span` seconds."""
    random, wrong = Random(1), []
    scene = Listener(rig.app.console.stack)
    rig.app.console.stack.open(scene)
    for _ in range(heats):
        rig.run_for(random.uniform(0.06, 0.07))
        switches = choose(random)
        for place, switch in enumerate(switches):
            at = rig.clock.now + 0.005 + span * place / (len(switches) - 1)
            rig.clock.call_at(at, partial(move, *switch, True))
            rig.clock.call_at(at + 0.08, partial(move, *switch, False))
        rig.stall(random.choice((0, 0.006, 0.03, 0.15)))
        if stalled_driver:
            rig._runner.stall(stalled_driver, random.choice((0, 0.006, 0.03)))
        rig.run_for(0.2)
        if scene.heard != switches:
            wrong.append((switches, scene.heard))
        scene.heard = []
    return wrong


def on_wires(rig):
    return lambda seat, button, down: (rig.board.down if down else rig.board.up)(seat, button)


@pytest.mark.parametrize("heats", HEATS)
def test_six_presses_within_2_ms_on_direct_wiring(boot, heats):
    rig = boot(config='buttons.wiring = "direct"')
    switches = [(seat, button) for seat in range(1, 5) for button in (Button.TOMATO, OK)]
    choose = partial(Random.sample, population=switches, k=6)
    loop = rig.app._wired._loop
    assert wrong_heats(rig, heats, choose, on_wires(rig), 0.002, stalled_driver=loop) == []


@pytest.mark.parametrize("heats", HEATS)
def test_five_different_buttons_within_2_ms_on_the_matrix(boot, heats):
    """A first contact that falls inside a sweep makes no edge, so a few are stamped late."""

    def choose(random):
        return list(zip(random.sample(range(1, 7), 5), random.sample(list(Button), 5), strict=True))

    rig = boot(config='buttons.wiring = "matrix"')
    loop = rig.app._wired._loop
    wrong = wrong_heats(rig, heats, choose, on_wires(rig), 0.002, stalled_driver=loop)
    assert len(wrong) <= heats // 50
    assert all(sorted(pressed) == sorted(heard) for pressed, heard in wrong)


def six_cockroaches(random):
    return [(seat, OK) for seat in random.sample(range(1, 7), 6)]


@pytest.mark.parametrize("heats", HEATS)
def test_the_same_button_at_six_seats_of_the_matrix_a_bounce_apart(boot, heats):
    """They share a wire, so only the first has an edge, and bounce can hide the others."""
    rig = boot(config='buttons.wiring = "matrix"')
    assert wrong_heats(rig, heats, six_cockroaches, on_wires(rig), 0.03, stalled_driver=None) == []


@pytest.mark.parametrize("heats", HEATS)
def test_six_pads_a_usb_poll_apart(boot, heats):
    def move(pad, button, down):
        rig.board.pads.report(pad, "BTN_TL", int(down))

    rig = boot(config=NONE)
    plug(rig, *range(1, 7))
    for pad in range(1, 7):
        tap(rig, pad)
    loop = rig.app._pads._handsets._loop
    assert wrong_heats(rig, heats, six_cockroaches, move, 5 * USB_POLL, stalled_driver=loop) == []
