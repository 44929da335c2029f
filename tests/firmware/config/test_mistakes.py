"""A wrong file gets one line that names the place and the fix."""

import re
from dataclasses import replace
from random import Random

import pytest

from kakerlak.config import KEYS, SIZE_LIMIT, ConfigError, load_config
from kakerlak.drivers.gpio.wiring import BUS_PINS, default_wiring
from tests.firmware.config.conftest import SECTIONS
from tests.firmware.config.test_reading import TEXT

SPI = 'display.bus = "spi"\n'
DIRECT = 'buttons.wiring = "direct"\n'
ALL_KEYS = [f"{section}.{key}" for section, keys in KEYS.items() for key in keys] + [
    f"{section}.{option.key}" for section, options in SECTIONS.items() for option in options
]

NAMES = [
    ("salad.second = 3", "salad.second: unknown key", "did you mean salad.seconds?"),
    ("display.brightness = 3", "display.brightness: unknown key", "belongs under [console]"),
    ("buzzer.zzz = 3", "buzzer.zzz: unknown key", "[buzzer] takes pin, kind, active_low"),
    ("[buzer]", "[buzer]: unknown section", "did you mean [buzzer]?"),
    ("[wifi]", "[wifi]: unknown section", "the sections are [display], [buttons]"),
    ("seconds = 3", "seconds: is in no section", "put it under [salad]"),
    ("buzzer = 18", "buzzer: is a section", "write [buzzer]"),
    ("[[buzzer]]", "buzzer: is a section", "write [buzzer]"),
    ('owner.locked = ["soud"]', 'owner.locked: "soud" is no setting', 'did you mean "sound"?'),
    ('owner.locked = ["coach"]', "owner.locked:", 'use "salad.coach" or "garden.coach"'),
]
VALUES = [
    ("salad.seconds = 10.5", "salad.seconds: cannot be 10.5", "a number from 0.5 to 10"),
    ("salad.seconds = 0.4", "salad.seconds: cannot be 0.4", "a number from 0.5 to 10"),
    ('salad.seconds = "3"', 'salad.seconds: cannot be "3"', "without quotes"),
    ("console.brightness = 2.5", "console.brightness: cannot be 2.5", "whole number from 1 to 5"),
    ("console.brightness = true", "console.brightness: cannot be true", "whole number"),
    ("console.rotation = 90", "console.rotation: cannot be 90", "use 0 or 180"),
    ("console.rotation = false", "console.rotation: cannot be false", "use 0 or 180"),
    ('console.rotation = "180"', 'console.rotation: cannot be "180"', "0 or 180, without quotes"),
    ("console.sound = 1", "console.sound: cannot be 1", "true or false"),
    ('console.language = "fr"', 'console.language: cannot be "fr"', 'use "en" or "da"'),
    ("display.address = 0x78", "display.address:", "marked 0x78 is 0x3C"),
    ("display.dc = 14", "display.dc: only SPI", 'add bus = "spi"'),
    ("buttons.seats = 7", "buttons.seats: cannot be 7", "from 2 to 6"),
    (DIRECT + "buttons.seats = 5", "buttons.seats:", "4 seats at most; lower it"),
    (DIRECT + SPI + "buttons.seats = 4", "buttons.seats:", "3 seats at most; lower it"),
    (DIRECT + "buttons.seats = 4\nlamps.enabled = true", "lamps.enabled:", "set it to false"),
    ("buttons.columns = [4, 5]", "buttons.columns: a list of 2", "give 5 pins (tomato,"),
    ("buttons.pins = [4, 5]", "buttons.pins: cannot be 4", "a list of 5 pins"),
    ("lamps.pins = [7, 8]", "lamps.pins: a list of 2 for 6 seats", "set buttons.seats = 2"),
    ('table.sides = "top"', "table.sides:", 'use "sofa", or a list'),
    ('owner.code = ["tomato"]', "owner.code: a list of 1", "give 4 to 8 button names"),
]
PINS = [
    ("buzzer.pin = 28", "buzzer.pin: cannot be 28", 'GPIO 2 to 27, written as 18, "GPIO18"'),
    ("buzzer.pin = true", "buzzer.pin: cannot be true", "GPIO 2 to 27"),
    ("buzzer.pin = 1", "buzzer.pin: GPIO1 is kept for a HAT", "GPIO 2 to 27"),
    ('buzzer.pin = "BOARD6"', 'buzzer.pin: "board6" is a ground pin', "GPIO 2 to 27"),
    ('buzzer.pin = "BOARD2"', 'buzzer.pin: "board2" is a 5V power pin', "GPIO 2 to 27"),
    ('buzzer.pin = "BOARD3"', "buzzer.pin: GPIO2 is the I2C bus's SDA", "use a free GPIO (7,"),
    (SPI + "buzzer.pin = 10", "buzzer.pin: GPIO10 is the SPI bus's MOSI", "use a free GPIO (3,"),
    ("buzzer.pin = 4", "buzzer.pin: GPIO4 is also in buttons.columns by default", "or change"),
    ("display.reset = 18", "display.reset: GPIO18 is also in buzzer.pin", "buzzer.pin = false"),
    ('buttons.rows = [16, "BOARD36"]', "buttons.rows: GPIO16 is listed twice", "a free GPIO"),
    (SPI + "buttons.columns = [3, 5, 6, 12, 13]", "buttons.columns: GPIO3 has a fixed", "free"),
]
SYNTAX = [
    ("[buzzer]\npin = GPIO18", "line 2: cannot read `pin = GPIO18`", '"a word in quotes"'),
    ("[salad]\nseconds = 2,5", "line 2:", "write a decimal point"),
    ("[console]\r\n\r\nsound = nej\r\n", "line 3: cannot read `sound = nej`", "true, false"),
    ("; note\n[salad]", "line 1:", "a # comment"),
    ("[salad]\nseconds =", "line 2:", "write a value"),
    ("[salad]\nseconds: 3", "line 2:", "key = value"),
    ("[buttons]\nrows = 16, 17", "line 2:", "[a, list]"),
    ("[buttons]\nrows = [16, 17\n[lamps]", "line 3:", "lacks a comma or its closing ]"),
    ("[salad]\nseconds = 3\nSeconds = 4", "line 3: `Seconds = 4` repeats", "keep only one"),
    ("[salad]\n[Salad]", "line 2: `[Salad]` repeats", "keep only one"),
    ("a = " + "[" * 5000, "line 1: is nested too deeply", "a plain number or list"),
    ("a = " + "9" * 5000, "a value:", "write a plain number or list"),
    ("#" * (SIZE_LIMIT + 1), "it is over the limit of 65,536 bytes", "is it the right file?"),
]


@pytest.fixture
def refusal(read, path):
    def refusal(text):
        with pytest.raises(ConfigError) as caught:
            read(text)
        assert_one_line(caught.value, path)
        return caught.value

    return refusal


def assert_one_line(error, path):
    assert str(error).startswith(f"{path}: ")
    assert str(error).isprintable()
    assert "; " in str(error)
    assert len(str(error)) < len(str(path)) + 300


@pytest.mark.parametrize(
    ("text", "fault", "fix"), NAMES + VALUES + PINS + SYNTAX, ids=lambda text: text[:30]
)
def test_the_message_names_the_place_and_the_fix(refusal, path, text, fault, fix):
    error = refusal(text)
    assert str(error).startswith(f"{path}: {fault}")
    assert fix in str(error)


@pytest.mark.parametrize("key", ALL_KEYS)
def test_each_key_refuses_nonsense_by_name(refusal, path, key):
    bus = "" if key == "display.bus" else SPI
    huge, escape, long = "0x" + "f" * 5000, r'"\u001b[2J\n"', f'"{"x" * 999}"'
    for value in ("-1", "nan", "inf", "1979-05-27", "{}", "[[]]", '""', huge, escape, long):
        assert str(refusal(f"{bus}{key} = {value}")).startswith(f"{path}: {key}: ")


@pytest.mark.parametrize("bus", ["i2c", "spi"])
def test_each_taken_pin_is_refused_and_each_offered_one_works(read, refusal, bus):
    start = f'display.bus = "{bus}"\nbuzzer.pin = '
    taken = {pin for pin, use in default_wiring(bus=bus).uses() if use != "buzzer"}
    assert taken > BUS_PINS[bus].keys()
    for pin in taken:
        message = str(refusal(f"{start}{pin}"))
        assert f"buzzer.pin: GPIO{pin} is " in message
        offered = {int(free) for free in re.search(r"free GPIO \((.*?)\)", message)[1].split(",")}
        assert offered == set(range(2, 28)) - taken
    assert {read(f"{start}{pin}").wiring.buzzer.pin for pin in offered} == offered


@pytest.mark.parametrize("fault", ["kind = 3", "zzz = 1", "pin == [", "pin = 10", "[buzzer]"])
def test_the_panel_can_still_be_found_to_show_the_message(refusal, fault):
    text = f'[buzzer]\n{fault}\n[Display]\nbus = "SPI"\ncontroller = "sh1106"\nreset = 99\n'
    assert refusal(text).display == replace(default_wiring(bus="spi").display, controller="sh1106")


def test_a_missing_file_is_named(path):
    with pytest.raises(ConfigError, match="there is no such file") as caught:
        load_config(path, SECTIONS)
    assert_one_line(caught.value, path)
    assert caught.value.display == default_wiring().display


def test_any_slip_of_the_fingers_gives_a_message_or_a_usable_wiring(read, path):
    random, refused = Random(1), 0
    for _ in range(1000):
        at = random.randrange(len(TEXT))
        slip = random.choice(["", *"0127 \n\"'[]{}.,=#\\e-ß"])
        try:
            config = read(TEXT[:at] + slip + TEXT[at + random.choice((0, 1, 1, 9)) :])
        except ConfigError as error:
            assert_one_line(error, path)
            refused += 1
        else:
            pins = [pin for pin, _ in config.wiring.uses()]
            assert len(pins) == len(set(pins) & set(range(2, 28)))
            assert len(config.table.sides) == config.wiring.seats
    assert 0 < refused < 1000
