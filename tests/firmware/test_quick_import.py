"""What the daemon's start leaves out. Each of these costs a Pi 10 ms or more."""

import json
import subprocess
import sys

LOAD = "import json, sys; from kakerlak import cli; cli._load('run'); "


def printed(program):
    return json.loads(subprocess.check_output([sys.executable, "-c", LOAD + program]))


def test_the_start_imports_no_rules_no_menus_and_no_optional_device():
    left_out = {
        *("email", "importlib.metadata", "importlib_metadata", "PIL", "evdev", "alsaaudio"),
        *("gpiozero.boards", "gpiozero.internal_devices", "subprocess", "statistics"),
        *("kakerlak.games.salad.rules", "kakerlak.games.garden.rules", "kakerlak.ui.menu"),
        *("kakerlak.drivers.sound.speaker", "kakerlak.drivers.tv.painter"),
    }
    assert left_out & set(printed("print(json.dumps([*sys.modules]))")) == set()


def test_a_gamepad_can_take_a_seat_in_a_timed_turn_with_nothing_left_to_import():
    assert "pad" in printed(
        "from kakerlak.ui.events import Event; "
        "print(json.dumps([event.kind for event in Event.__subclasses__()]))"
    )


def test_gpiozero_can_still_find_a_pin_library_by_name():
    program = (
        "import os, gpiozero; os.environ['GPIOZERO_PIN_FACTORY'] = 'mock'; "
        "print(json.dumps(type(gpiozero.LED(5).pin_factory).__name__))"
    )
    assert printed(program) == "MockFactory"


def test_gpiozero_can_still_smooth_a_sensor():
    program = (
        "from gpiozero.input_devices import mean, median; "
        "print(json.dumps([mean([1, 2, 9]), median([1, 2, 9])]))"
    )
    assert printed(program) == [4, 2]


def test_gpiozero_still_has_every_name():
    program = "from gpiozero import *; print(json.dumps([TrafficLights.__name__, Button.__name__]))"
    assert printed(program) == ["TrafficLights", "Button"]
