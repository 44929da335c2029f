"""Gamepads, from Linux's events to the games."""

from contextlib import closing
from dataclasses import replace
from functools import partial

import pytest

from kakerlak.app import App, read_config
from kakerlak.drivers.buttons.builds import without_pins
from kakerlak.drivers.gpio.pin_factory import NoPins
from kakerlak.ui.buttons import Press
from kakerlak_sim.clock import VirtualRunner
from kakerlak_sim.pads import KINDS
from tests.firmware.console.pads import HANDS, NONE, buttons, listen, plug, seats, tap
from tests.rig import salad


@pytest.mark.parametrize(
    ("kind", "top", "left"), [("gamepad", "BTN_NORTH", "BTN_WEST"), ("xbox", "BTN_Y", "BTN_X")]
)
def test_a_gamepad_needs_no_set_up(boot, kind, top, left):
    rig = boot()
    plug(rig, 1, kind=kind)
    heard = listen(rig)
    for code in (top, "BTN_EAST", "BTN_SOUTH", left):
        tap(rig, 1, code)
    for across, down, far in (("ABS_HAT0X", "ABS_HAT0Y", 1), ("ABS_X", "ABS_Y", 30000)):
        for code, sign in ((down, -1), (across, 1), (down, 1), (across, -1)):
            tap(rig, 1, code, sign * far)
    for code in ("BTN_TL", "BTN_TR", "BTN_START", "BTN_SELECT", "BTN_MODE"):
        tap(rig, 1, code)
    tap(rig, 1, "ABS_RZ", 255)
    tap(rig, 1, "ABS_RX", 30000)
    assert buttons(heard) == ["tomato", "lettuce", "pepper", "cauliflower"] * 3 + ["cockroach"] * 4
    assert len(heard) == 32


def test_a_wobbling_stick_two_controls_or_a_worn_contact_press_once(boot):
    rig = boot()
    plug(rig, 1)
    heard = listen(rig)
    events = [("ABS_X", 9000), ("ABS_X", 21000), ("ABS_Y", 25000), ("ABS_X", 15000)]
    events += [("ABS_X", 21000), ("BTN_EAST", 1), ("ABS_Y", 0), ("ABS_X", 0)]
    for code, value in events:
        rig.board.pads.report(1, code, value)
        rig.wait(60)
    for value in (0, 1, 0):
        rig.board.pads.report(1, "BTN_EAST", value)
        rig.wait(25)
    rig.wait(100)
    assert (buttons(heard), len(heard)) == (["lettuce"], 2)


@pytest.mark.parametrize(
    "moves",
    [
        "ABS_HAT0Y -1, ABS_HAT0X 1, ABS_HAT0X 0, ABS_HAT0Y 0",
        "ABS_HAT0Y -1, ABS_HAT0X 1, ABS_HAT0Y 0, ABS_HAT0X 0",
        "ABS_HAT0Y -1 ABS_HAT0X -1, ABS_HAT0X 0 ABS_HAT0Y 0",
        "BTN_DPAD_UP 1, BTN_DPAD_LEFT 1, BTN_DPAD_UP 0, BTN_DPAD_LEFT 0",
        "ABS_X 21000 ABS_Y -25000, ABS_Y 0, ABS_X 30000, ABS_X 0",
    ],
)
def test_a_push_that_tips_into_a_diagonal_is_one_word(boot, moves):
    rig = boot()
    plug(rig, 1)
    heard = listen(rig)
    for report in moves.split(", "):
        words = report.split()
        for code, value in zip(words[::2], words[1::2], strict=True):
            rig.board.pads.report(1, code, int(value))
        rig.wait(16)
    tap(rig, 1, "ABS_HAT0X")
    assert buttons(heard) == ["tomato", "lettuce"]


def test_the_volume_keys_of_a_pads_headset_do_nothing(boot):
    rig = boot()
    plug(rig, 1, kind=replace(KINDS["arcade"], keys=KINDS["arcade"].keys | {114, 115}))
    tap(rig, 1, (1, 115))
    assert "learn-pad" not in rig.screens()


def test_a_pad_that_cannot_be_opened_is_tried_again_and_named_once(boot, caplog):
    rig = boot()
    plug(rig, 1, udev_seconds=1000)
    rig.wait(5000)
    rig.board.pads.plugged[1].allowed = True
    rig.wait(5000)
    tap(rig, 1)
    assert (seats(rig), caplog.text.count("Gamepad 1 cannot be used")) == ([(1, 1)], 1)
    caplog.clear()


def test_lost_events_are_made_up_from_the_devices_state(boot):
    rig = boot()
    plug(rig, 1)
    heard = listen(rig)
    rig.board.pads.report(1, "BTN_EAST", 1)
    for wobble in range(200):
        rig.board.pads.report(1, "ABS_RX", wobble)
    rig.wait(100)
    assert buttons(heard) == ["lettuce"]


def test_a_keyboard_is_never_opened(boot):
    rig = boot()
    plug(rig, 1, kind="keyboard")
    tap(rig, 1, "BTN_0")
    assert (rig.board.pads.plugged[1].queue, rig.screen) == (None, "welcome")


def test_a_buzz_set_is_four_seats_with_lamps(boot):
    rig = boot(config=NONE)
    plug(rig, 1, kind="buzz")
    heard = listen(rig)
    for number in (7, 8, 9, 10, 2, 12, 17):
        tap(rig, 1, f"BTN_TRIGGER_HAPPY{number}")
    assert buttons(heard)[:4] == ["pepper", "lettuce", "tomato", "cauliflower"]
    assert [event.seat for event in heard if isinstance(event, Press)] == [1, 1, 1, 1, 2, 3, 4]
    rig.app.start(salad(*HANDS))
    rig.until("card")
    rig.wait(10)
    assert rig.board.pads.plugged[1].lamps == {2}
    tap(rig, 1, "BTN_TRIGGER_HAPPY6")
    assert buttons(heard)[-1] == "cockroach"


def test_reaction_times_agree_with_a_wired_seat(boot):
    rig = boot(config='buttons.wiring = "matrix"')
    plug(rig, 1)
    tap(rig, 1)
    rig.app.start(salad(*HANDS))
    rig.until("card", seat=1)
    rig.wait(400)
    rig.board.pads.report(1, "BTN_NORTH", 1)
    on_pad = rig.until("answer")
    assert (on_pad["ms"], on_pad["fault"], rig.answer(after=400)["ms"]) == (400, None, 400)


def test_a_button_that_is_down_as_its_pad_drops_out_is_released(boot):
    rig = boot()
    plug(rig, 1)
    heard = listen(rig)
    rig.board.pads.report(1, "BTN_EAST", 1)
    rig.wait(50)
    rig.board.pads.unplug(1)
    rig.wait(15_000)
    assert (len(heard), rig.seen("notice")) == (2, [])


def test_a_bare_pi_plays_with_no_pins_no_oled_and_no_configuration(boot, tmp_path):
    rig = boot()
    rig.close()
    rig.board.unplug_display()
    rig.board.screen.plug()
    config, runner = read_config(None), VirtualRunner(rig.clock)
    config = replace(config, wiring=without_pins(config.wiring))
    ports = replace(rig.board.ports(), pins=NoPins())
    hear = partial(rig._hear, 0)
    with closing(
        App(config, runner, ports, tmp_path, seed=1, on_event=hear, power_off=print)
    ) as app:
        plug(rig, 1, 2)
        rig.wait(2000)
        tap(rig, 1)
        tap(rig, 2)
        rig.wait(1000)
        tap(rig, 1, "BTN_START")
        rig.wait(10_000)
        assert app.in_game
        runner.stop()
