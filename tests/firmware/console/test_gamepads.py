"""Gamepads, from Linux's events to the games."""

import json
from contextlib import closing
from dataclasses import replace
from functools import partial

import pytest

from kakerlak.app import App, read_config
from kakerlak.console.gamepads.learn import PATIENCE_SECONDS
from kakerlak.drivers.buttons.builds import without_pins
from kakerlak.drivers.gpio.pin_factory import NoPins
from kakerlak.ui.buttons import Button, Press
from kakerlak_sim import cli
from kakerlak_sim.clock import VirtualRunner
from tests.rig import salad

NONE = 'buttons.wiring = "none"'
HANDS = ["tomato lettuce pepper cauliflower tomato lettuce"] * 2
ARCADE = ["BTN_TOP", "BTN_TRIGGER", "BTN_BASE6", "BTN_THUMB", "BTN_BASE"]


def tap(rig, pad, code="BTN_SOUTH", value=1, rest=0):
    rig.board.pads.report(pad, code, value)
    rig.wait(60)
    rig.board.pads.report(pad, code, rest)
    rig.wait(140)


def plug(rig, *pads, kind="gamepad", **options):
    for pad in pads:
        rig.board.pads.plug(pad, kind, **options)
    rig.wait(100)


def seats(rig):
    return [(event["pad"], event["seat"]) for event in rig.seen("pad")]


def listen(rig):
    """Collects the presses and releases that reach the console."""
    heard, step = [], rig.app.console.step
    rig.app.console.step = lambda now, events, settled: (
        heard.extend(events) or step(now, events, settled)
    )
    return heard


def buttons(heard):
    return [event.button.value for event in heard if isinstance(event, Press)]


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


def test_lost_events_are_made_up_from_the_devices_state(boot):
    rig = boot()
    plug(rig, 1)
    heard = listen(rig)
    rig.board.pads.report(1, "BTN_EAST", 1)
    for wobble in range(200):
        rig.board.pads.report(1, "ABS_RX", wobble)
    rig.wait(100)
    assert buttons(heard) == ["lettuce"]


def test_a_first_press_takes_a_seat_beside_the_wired_ones_and_joins(boot):
    rig = boot(config='buttons.wiring = "direct"')
    rig.join(1)
    plug(rig, 1, 2, 3, 4, 5, 6, udev_seconds=0.05)
    assert seats(rig) == []
    for pad in (3, 1, 2, 4, 5, 6):
        tap(rig, pad)
    assert seats(rig) == [(3, 5), (1, 6), (2, 2), (4, 3), (5, 4)]
    assert set(rig.app.console.stack.players) == {1, 2, 3, 4, 5, 6}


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


@pytest.mark.parametrize("port", [2, 5])
def test_a_pad_that_drops_out_costs_nothing_and_gets_its_seat_back(boot, port):
    rig = boot(salad(*HANDS), config=NONE)
    plug(rig, 2, 1)
    tap(rig, 2)
    tap(rig, 1)
    card = rig.until("card")
    rig.wait(1000)
    rig.board.pads.unplug(2)
    rig.wait(20_000)
    assert (rig.screen, rig.seen("answer")) == ("pause", [])
    plug(rig, 3)
    plug(rig, 2, port=port)
    tap(rig, 3, "BTN_EAST")
    tap(rig, 2, "BTN_START")
    assert sorted(seats(rig)) == [(1, 2), (2, 1), (2, 1), (3, 3)]
    assert rig.until("card", within=10_000)["vegetable"] == card["vegetable"]
    rig.wait(1000)
    rig.board.pads.report(2, "BTN_NORTH", 1)
    answer = rig.until("answer")
    assert (answer["ms"], answer["fault"]) == (1000, None)


def test_a_button_that_is_down_as_its_pad_drops_out_is_released(boot):
    rig = boot()
    plug(rig, 1)
    heard = listen(rig)
    rig.board.pads.report(1, "BTN_EAST", 1)
    rig.wait(50)
    rig.board.pads.unplug(1)
    rig.wait(15_000)
    assert (len(heard), rig.seen("notice")) == (2, [])


def test_after_a_power_cut_each_pad_has_its_seat_in_the_unfinished_game(boot):
    rig = boot(salad(*HANDS), config=NONE)
    plug(rig, 1, 2)
    tap(rig, 1)
    tap(rig, 2)
    rig.powercut()
    rig.wait(100)
    tap(rig, 2)
    tap(rig, 1)
    assert seats(rig) == [(1, 1), (2, 2), (2, 2), (1, 1)]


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
    assert "learn-pad" not in [event["name"] for event in rig.seen("screen")]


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


def script(tmp_path, capsys, text):
    (tmp_path / "script.txt").write_text(text)
    status = cli.main(["--script", str(tmp_path / "script.txt")])
    out, error = capsys.readouterr()
    return status, [json.loads(line) for line in out.splitlines()], error


def test_a_script_plugs_presses_and_unplugs(tmp_path, capsys):
    text = "plug pad 3\npad 3 BTN_SOUTH 1\nwait 50\npad 3 ABS_HAT0Y -1\nunplug pad 3\nwait 50\n"
    status, events, _ = script(tmp_path, capsys, text)
    assert (status, [(e["pad"], e["seat"]) for e in events if e["event"] == "pad"]) == (0, [(3, 1)])


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("plug pad 7", "the pads are 1 to 6"),
        ("plug pad", "plug pad N"),
        ("plug pad 2 wheel", "the kinds are"),
        ("unplug pad", "unplug pad N"),
        ("pad 2 BTN_SOUTH 1", "plug pad 2"),
        ("pad 1 SOUTH 1", "BTN_SOUTH"),
        ("pad 1 BTN_SOUTH on", "whole number"),
        ("pad 1 BTN_SOUTH", "pad N CODE VALUE"),
        ("stall -1", "milliseconds"),
    ],
)
def test_a_bad_line_is_named(tmp_path, capsys, line, named):
    status, _, error = script(tmp_path, capsys, f"plug pad 1\n{line}\n")
    assert (status, "line 2" in error, named in error) == (2, True, True)
