"""Files that are right, however they are typed and saved."""

import sys
from dataclasses import replace

import pytest
from gpiozero.pins.mock import MockFactory

from kakerlak.config import Config, load_config
from kakerlak.drivers.gpio.wiring import (
    BuzzerWiring,
    Direct,
    DisplayWiring,
    Matrix,
    Wiring,
    default_wiring,
)
from kakerlak.ui.buttons import Button
from kakerlak.ui.table import Side, Table

TEXT = """\
# Søren’s table
[display]
controller = "sh1106"
address = 0x3d
reset = "board37"

[buttons]
rows = ["GPIO16", "BCM17", 19]
columns = [
    13, 12, 6,  # the cable is the wrong way round
    5, 4,
]

[buzzer]
pin = "J8:8"
kind = "active"
active_low = true

[lamps]
pins = [7, 8, 9]

[gpio]
factory = "rpi-gpio"

[table]
sides = ["top", "top", "left"]
flip = false

[owner]
code = ["pepper", "pepper", "cockroach", "tomato"]
boot_into = "learn"
locked = ["sound", "salad.coach"]

[console]
language = "da"

[salad]
seconds = 2.5
"""
MEANING = Config(
    wiring=Wiring(
        buttons=Matrix(rows=(16, 17, 19), columns=(13, 12, 6, 5, 4)),
        display=DisplayWiring(controller="sh1106", address=0x3D, reset=26),
        buzzer=BuzzerWiring(pin=14, kind="active", active_low=True),
        lamps=(7, 8, 9),
    ),
    pin_factory="rpi-gpio",
    table=Table((Side.TOP, Side.TOP, Side.LEFT), flip=False),
    choices={"console.language": "da", "salad.seconds": 2.5},
    locked=frozenset({"console.sound", "salad.coach"}),
    owner_code=(Button.PEPPER, Button.PEPPER, Button.COCKROACH, Button.TOMATO),
    boot_into="learn",
)


@pytest.mark.parametrize("case", [str, str.upper, str.title])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
def test_encoding_line_ends_and_case_make_no_difference(read, encoding, line_end, case):
    assert read(case(TEXT).replace("\n", line_end), encoding) == MEANING


@pytest.mark.parametrize(
    ("plain", "typed"),
    [
        ('= "', "= “"),
        ('"', "'"),
        ('"', "’"),
        (" ", "\u00a0"),
        (" ", "\t"),
        ("\n", "  \n  "),
        ("[display]", "\u200b[ display ]"),
        ('"\n', ' "\n'),
    ],
)
def test_typography_makes_no_difference(read, plain, typed):
    assert read(TEXT.replace(plain, typed)) == MEANING


def test_no_file_and_an_empty_one_give_the_defaults(read):
    config = load_config(None, {})
    assert config == read("") == read("[display]\n[salad]\n")
    assert (config.wiring, config.table) == (default_wiring(), Table())
    assert (config.choices, config.locked) == ({}, frozenset())


def test_every_name_that_gpiozero_has_for_a_pin(read, monkeypatch):
    small = '[display]\nbus = "{}"\nreset = false\ndc = {}\n[buttons]\nrows = {}\ncolumns = {}\n'
    board, tried = MockFactory().board_info, set()
    # The site checks a card's file too, and has no gpiozero.
    monkeypatch.setitem(sys.modules, "gpiozero.pins.pi", None)
    for info in board.headers["J8"].pins.values():
        if not info.name.startswith("GPIO") or (number := int(info.name[4:])) < 2:
            continue
        rest = [pin for pin in range(12, 28) if pin != number]
        text = small.format("spi" if number < 4 else "i2c", rest[0], rest[1:3], rest[3:8])
        for name in info.names:
            config = read(f"{text}[lamps]\nenabled = false\n[buzzer]\npin = {name!r}")
            assert config.wiring.buzzer.pin == number
            tried.add(name)
    assert {18, "18", "GPIO18", "BCM18", "BOARD12", "J8:12", "WPI1", *range(2, 28)} <= tried


@pytest.mark.parametrize("address", ["0x3D", "61", '"0x3d"', '"3d"'])
def test_an_address_as_tools_print_it(read, address):
    assert read(f"display.address = {address}").wiring.display.address == 0x3D


@pytest.mark.parametrize("lamps", [False, True])
@pytest.mark.parametrize("bus", ["i2c", "spi"])
@pytest.mark.parametrize("wiring", ["matrix", "direct"])
def test_each_standard_build_needs_no_pin_in_the_file(read, wiring, bus, lamps):
    text = f'display.bus = "{bus}"\nbuttons.wiring = "{wiring}"\nlamps.enabled = {lamps}\n'
    usual = default_wiring(wiring, bus, lamps=lamps)
    assert read(text).wiring == usual
    for seats in range(2, usual.seats + 1):
        config = read(f"{text}buttons.seats = {seats}")
        assert config.wiring == default_wiring(wiring, bus, seats=seats, lamps=lamps)
        assert len(config.table.sides) == seats


def test_direct_pins_imply_direct_wiring_without_lamps(read):
    wiring = read("buttons.pins = [[4, 5, 6, 7, 8], [20, 21, 22, 23, 24]]").wiring
    assert wiring.buttons == Direct(pins=((4, 5, 6, 7, 8), (20, 21, 22, 23, 24)))
    assert wiring.lamps == ()


def test_fewer_seats_need_no_other_edit(read):
    config = read(TEXT.replace("[buttons]", "[buttons]\nseats = 2"))
    assert (config.wiring.buttons.rows, config.wiring.lamps) == ((16, 17), (7, 8))
    assert config.table.sides == (Side.TOP, Side.TOP)


@pytest.mark.parametrize("nothing", ["false", '"none"'])
def test_a_part_that_is_left_out_frees_its_pin(read, nothing):
    wiring = read(f"display.reset = {nothing}\nbuzzer.pin = 11").wiring
    assert (wiring.display.reset, wiring.buzzer.pin) == (None, 11)
    assert read(f"buzzer.pin = {nothing}").wiring == replace(
        default_wiring(), buzzer=BuzzerWiring(pin=None)
    )


def test_a_sofa_has_every_seat_at_the_bottom(read):
    assert read('table.sides = "sofa"').table.sides == (Side.BOTTOM,) * 6


def test_the_file_outranks_the_callers_flip(read):
    assert not read("", flip=False).table.flip
    assert read("table.flip = true", flip=False).table.flip


@pytest.mark.parametrize(
    ("key", "written", "value"),
    [
        ("salad.seconds", "4", 4.0),
        ("salad.seconds", "0.5", 0.5),
        ("salad.seconds", "10", 10.0),
        ("console.brightness", "2.0", 2),
        ("console.rotation", "180.0", 180),
        ("console.sound", "False", False),
    ],
)
def test_an_option_arrives_in_its_own_type(read, key, written, value):
    found = read(f"{key} = {written}").choices[key]
    assert (found, type(found)) == (value, type(value))


def test_true_locks_every_setting(read):
    locked = read("owner.locked = true").locked
    assert len(locked) == 7
    assert {"console.language", "garden.coach"} < locked
