"""Learning the buttons of a device whose layout is not certain."""

import pytest

from kakerlak.app import Start
from kakerlak.console.gamepads.learn import PATIENCE_SECONDS
from kakerlak.ui.buttons import Button
from kakerlak_sim.rig import seated
from tests.firmware.console.pads import HANDS, NONE, buttons, listen, plug, seats, tap
from tests.rig import salad

ARCADE = ["BTN_TOP", "BTN_TRIGGER", "BTN_BASE6", "BTN_THUMB", "BTN_BASE"]
STICK = [("ABS_Y", 0, 128), ("ABS_X", 255, 128), ("ABS_Y", 255, 128), ("ABS_X", 0, 128)]
HAT = [("ABS_HAT0Y", -1), ("ABS_HAT0X", 1), ("ABS_HAT0Y", 1), ("ABS_HAT0X", -1)]


def learn(rig, pad, codes):
    tap(rig, pad, "BTN_TOP2")
    assert rig.screen == "learn-pad"
    for code in codes:
        tap(rig, pad, code)
    rig.wait(1100)


def test_two_encoders_are_learnt_and_told_apart_by_port(boot):
    rig = boot(config=NONE)
    plug(rig, 1, 2, kind="arcade")
    tap(rig, 1, "ABS_Z", 255)
    assert rig.screen == "welcome"
    learn(rig, 1, [ARCADE[0], *ARCADE])
    learn(rig, 2, ARCADE[::-1])
    for pad in (1, 2):
        rig.board.pads.unplug(pad)
    rig.powercut()
    plug(rig, 1, kind="arcade", port=2)
    plug(rig, 2, kind="arcade", port=1)
    heard = listen(rig)
    for pad, code in ((1, ARCADE[1]), (2, ARCADE[1]), (2, ARCADE[0])):
        tap(rig, pad, code)
    assert buttons(heard) == ["cauliflower", "lettuce", "tomato"]


def test_a_palm_teaches_one_button_and_a_forgotten_lesson_none(boot):
    rig = boot(config=NONE)
    plug(rig, 1, kind="arcade")
    tap(rig, 1, "BTN_TOP2")
    for value in (1, 0):
        for code in ARCADE:
            rig.board.pads.report(1, code, value)
        rig.wait(100)
    assert rig.scene.wanted == "lettuce"
    rig.wait(PATIENCE_SECONDS * 1000)
    assert rig.screen == "welcome"
    tap(rig, 1, ARCADE[0])
    assert rig.scene.wanted == "tomato"
    rig.board.pads.unplug(1)
    rig.wait(100)
    assert (rig.screen, seats(rig)) == ("welcome", [])


def test_learning_waits_for_the_verdict(boot):
    rig = boot(salad(*HANDS))
    plug(rig, 1, kind="arcade")
    rig.until("card")
    tap(rig, 1, "BTN_TOP")
    assert rig.screen == "salad"
    rig.tap(1, Button.TOMATO)
    rig.until_screen("learn-pad", within=1000)
    assert rig.seen("answer")[0]["fault"] is None


def test_a_device_that_goes_while_its_lesson_waits_gets_none(boot):
    rig = boot(salad(*HANDS))
    plug(rig, 1, kind="arcade")
    rig.until("card")
    tap(rig, 1, "BTN_TOP")
    rig.board.pads.unplug(1)
    rig.tap(1, Button.TOMATO)
    rig.until("card", seat=2, within=6000)
    assert "learn-pad" not in rig.screens()


def test_plugging_in_with_two_buttons_held_learns_again(boot):
    rig = boot(config=NONE)
    plug(rig, 1, udev_seconds=0.2)
    for value in (1, 0):
        for code in ("BTN_TL", "BTN_TR"):
            rig.board.pads.report(1, code, value)
        rig.wait(200)
    assert rig.screen == "learn-pad"
    for code in ("BTN_TL", "BTN_TR", "BTN_SOUTH", "BTN_NORTH", "BTN_EAST"):
        tap(rig, 1, code)
    rig.wait(1100)
    heard = listen(rig)
    tap(rig, 1, "BTN_TL")
    assert buttons(heard) == ["tomato"]


@pytest.mark.parametrize("stored", ["key 1", ["key 288"] * 5, [1, 2, 3, 4, 5], ["key 288"]])
def test_a_garbled_layout_is_learnt_again(boot, stored):
    rig = boot(config=NONE)
    key = "0079:0006 usb-1.1/input0 1 #1"
    rig.app.console._store.machine.save_records("console.pad-layouts", {key: stored})
    plug(rig, 1, kind="arcade")
    tap(rig, 1, "BTN_TRIGGER")
    assert rig.screen == "learn-pad"


def learn_stick(rig, pushes):
    plug(rig, 1, kind="arcade")
    for push in (["BTN_TOP2"], *pushes, ["BTN_TRIGGER"]):
        tap(rig, 1, *push)
    rig.wait(1100)


@pytest.mark.parametrize(("learnt", "played"), [(STICK, HAT), (HAT, STICK)])
@pytest.mark.parametrize("restarts", [False, True])
def test_a_learnt_stick_works_in_its_encoders_other_mode(boot, learnt, played, restarts):
    rig = boot(config=NONE)
    learn_stick(rig, learnt)
    if restarts:
        rig.powercut()
        rig.wait(100)
    heard = listen(rig)
    for push in played:
        tap(rig, 1, *push)
    assert buttons(heard) == ["tomato", "lettuce", "pepper", "cauliflower"]


@pytest.mark.parametrize("side", [0, 255])
def test_a_learnt_stick_pauses_sideways_with_the_cockroach(boot, side):
    rig = boot(config=NONE)
    learn_stick(rig, STICK)
    rig.app.start(salad(*HANDS))
    rig.board.pads.report(1, "ABS_X", side)
    rig.board.pads.report(1, "BTN_TRIGGER", 1)
    rig.until_screen("pause", within=1100)


def test_a_pad_with_five_buttons_does_not_pause_that_way(boot):
    rig = boot(salad(*HANDS), config=NONE)
    plug(rig, 1)
    rig.board.pads.report(1, "BTN_WEST", 1)
    rig.board.pads.report(1, "BTN_TL", 1)
    rig.wait(3000)
    assert "pause" not in rig.screens()


def test_the_cockroach_is_not_learnt_on_a_stick_that_needs_it_to_pause(boot):
    rig = boot(config=NONE)
    plug(rig, 1, kind="arcade")
    for push in (["BTN_TOP2"], ["BTN_TOP"], STICK[1], ["BTN_BASE"], STICK[3], STICK[0]):
        tap(rig, 1, *push)
    assert rig.scene.wanted == "cockroach"


def test_a_pause_by_stick_in_ones_own_turn_is_no_answer(boot):
    rig = boot(config=NONE)
    learn_stick(rig, STICK)
    tap(rig, 1, "BTN_TRIGGER")
    rig.app.start(Start("recipe", seated(1, 1), "family"))
    asked = rig.until("prompt", within=60_000)
    rig.wait(400)
    wrong_side = 255 if "cauliflower" in str(asked) else 0
    rig.board.pads.report(1, "ABS_X", wrong_side)
    rig.board.pads.report(1, "BTN_TRIGGER", 1)
    rig.until_screen("pause", within=10_000)
    assert not rig.seen("verdict")
