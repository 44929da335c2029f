"""The models by themselves. The drivers' tests cover them in use."""

import gc
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from kakerlak.drivers.gpio.lamps import Lamps
from kakerlak.drivers.gpio.wiring import default_wiring
from kakerlak.drivers.sound.buzzer import Buzzer
from kakerlak.ui.buttons import Button
from kakerlak.ui.tunes import tune
from kakerlak_sim.board.controller import Panel
from tests.firmware.drivers.bench import (
    Bench,
    ButtonBench,
    PanelBench,
    box,
    frame,
    panel_wiring,
    speckles,
)


def dark_panel(controller="ssd1306"):
    panel = Panel(controller, Random(1))
    panel.command(b"\x8d\x14\xa1\xc8\xaf")
    for page in range(8):
        panel.command(bytes([0xB0 + page, 0x00, 0x10]))
        panel.data(bytes(132))
    panel.command(b"\xb0\x00\x10")
    return panel


@pytest.mark.parametrize(
    ("mode", "places"),
    [(0, [(4, 8), (5, 8), (4, 16)]), (1, [(4, 8), (4, 16), (5, 8)]), (2, [(4, 8), (5, 8), (6, 8)])],
)
def test_the_ssd1306_has_three_addressing_modes(mode, places):
    panel = dark_panel()
    panel.command(bytes([0x20, mode, 0x21, 4]))
    panel.command(bytes([5, 0x22, 1, 2]))
    panel.data(b"\x01\x01\x01")
    assert panel.picture() == frame(sum(box(x, y, 1, 1) for x, y in places))


def test_the_sh1106_hides_two_columns_on_each_side_and_stays_on_its_page():
    panel = dark_panel("sh1106")
    panel.data(b"\xff\xff\x01" + bytes(126) + b"\x80" + b"\xff" * 4)
    assert panel.picture() == frame(box(0, 0, 1, 1) | box(127, 7, 1, 1))


@pytest.mark.parametrize(
    ("commands", "bits"),
    [
        (b"\xa0", box(127, 0, 1, 1)),
        (b"\xc0", box(0, 63, 1, 1)),
        (b"\xa0\xc0", box(127, 63, 1, 1)),
        (b"\x42", box(0, 62, 1, 1)),
        (b"\xa7", box(0, 0, 128, 64) - 1),
        (b"\xa5", box(0, 0, 128, 64)),
        (b"\xae", 0),
        (b"\x8d\x10", 0),
    ],
    ids=["remap", "scan", "both", "start line", "invert", "all on", "off", "no charge pump"],
)
def test_settings_change_what_the_display_shows(commands, bits):
    panel = dark_panel()
    panel.data(b"\x01")
    panel.command(commands)
    assert panel.picture() == frame(bits)


@pytest.mark.parametrize(
    ("bus", "hz", "milliseconds", "count"),
    [("i2c", 400_000, 23.3, 1034), ("i2c", 100_000, 93.1, 1034), ("spi", 0, 1.03, 1030)],
)
def test_a_whole_frame_takes_its_time_on_the_bus(bus, hz, milliseconds, count):
    bench = PanelBench(panel_wiring(bus=bus), i2c_hz=hz)
    bench.wait(0.2)
    assert bench.show(speckles(1)) == (pytest.approx(milliseconds / 1000, rel=0.002), count)


def test_nothing_answers_at_another_address():
    with pytest.raises(OSError, match="Remote I/O") as caught:
        Bench(default_wiring()).ports.open_i2c(0x3D).write(b"\x00\xaf")
    assert caught.value.errno == 121


def test_a_switch_bounces_at_both_ends_for_at_most_5_ms():
    bench = Bench(default_wiring("direct"))
    pin = bench.ports.pins.pin(bench.wiring.buttons.pins[0][0])
    pin.pull = "up"
    for move, end in ((bench.board.down, False), (bench.board.up, True)):
        move(1, Button.TOMATO)
        assert bench.board.is_closed(1, Button.TOMATO) != end
        levels = []
        for _ in range(1000):
            levels.append(pin.state)
            bench.wait(10e-6)
        assert set(levels[:500]) == {False, True}
        assert set(levels[501:]) == {end}


def test_the_seed_decides_the_bounce():
    def run(seed):
        bench = ButtonBench(seed=seed)
        for _ in range(20):
            bench.tap(1, Button.TOMATO)
        return bench.events

    assert run(1) == run(1) != run(2)


def test_a_seat_that_is_not_wired_is_refused():
    with pytest.raises(ValueError, match="seat 5 has no tomato"):
        Bench(default_wiring("direct")).board.down(5, Button.TOMATO)


def test_a_power_cut_ends_all_and_the_dead_firmware_cannot_touch_the_next():
    bench = PanelBench()
    board, wiring = bench.board, bench.wiring

    def light_and_sound(ports):
        lamps, buzzer = Lamps(wiring.lamps, ports.pins), Buzzer(wiring.buzzer, ports.pins)
        lamps.light(frozenset({2}))
        buzzer.play(tune("A6:100"), 0)
        return lamps, buzzer

    drivers = light_and_sound(bench.ports)
    bench.show(speckles(1))
    bench.display.show(speckles(2).bits, untimed=True)
    bench.wait(0.005)
    bench.runner.kill()
    board.cut_power()
    bench.wait(1)
    assert (board.picture(), board.lamps, board.hz) == (frame(), frozenset(), 0)
    drivers = light_and_sound(board.ports())
    gc.collect()
    assert (board.lamps, board.hz) == ({2}, 1760)
    drivers[1].close()
    assert board.hz == 0


def test_the_board_needs_nothing_that_only_linux_has():
    code = """
import errno, sys
sys.modules.update(dict.fromkeys(["fcntl", "smbus2", "spidev", "lgpio", "RPi", "termios"]))
errno.__dict__.pop("EREMOTEIO", None)
from tests.firmware.drivers.bench import *
for bus in ("spi", "i2c"):
    bench = PanelBench(panel_wiring(bus=bus))
    bench.show(speckles(1))
    print(bench.board.picture() == speckles(1))
bench.board.unplug_display()
bench.wait(1)
print(*bench.connections)
"""
    root = Path(__file__).parents[2]
    output = subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True)
    assert output.split() == ["True", "True", "True", "False"]
