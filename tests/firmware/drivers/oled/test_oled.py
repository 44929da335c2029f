"""The OLED's driver, with the picture decoded from the bus."""

import gc
import tracemalloc
from dataclasses import replace
from random import Random

import pytest

from kakerlak.drivers.oled.oled import HEAL_SECONDS, PROBE_SECONDS, RETRY_SECONDS
from kakerlak.drivers.ports import BusError
from tests.firmware.drivers.bench import (
    CONTROLLERS,
    PanelBench,
    box,
    frame,
    panel_wiring,
    speckles,
)

PICTURE = speckles(1)
CARD = frame(PICTURE.bits ^ box(40, 4, 48, 48))


def started(wiring=None, *, untimed=False, **options):
    bench = PanelBench(wiring, **options)
    bench.show(PICTURE, untimed=untimed)
    bench.wait(0.01)
    assert bench.connections.pop(0) is True
    return bench


@pytest.mark.parametrize("bus", ["i2c", "spi"])
@pytest.mark.parametrize("controller", CONTROLLERS)
def test_any_change_arrives_whole(controller, bus):
    bench, random, bits = PanelBench(panel_wiring(controller, bus)), Random(2), 0
    for seed in range(150):
        for _ in range(random.randint(1, 5)):
            x, y = random.randrange(128), random.randrange(64)
            patch = box(x, y, random.randint(1, 128 - x), random.randint(1, 64 - y))
            bits ^= patch & speckles(seed).bits if seed % 2 else patch & ~(patch << 1 & patch << 64)
        bench.show(frame(bits))
        assert bench.board.picture() == frame(bits)


@pytest.mark.parametrize("controller", CONTROLLERS)
def test_a_card_takes_under_10_ms_at_400_khz(controller):
    seconds, _ = started(panel_wiring(controller)).show(CARD)
    assert 0.007 < seconds < 0.010


def test_a_step_of_the_timer_bar_takes_11_bytes():
    assert started().show(frame(PICTURE.bits ^ box(100, 61, 1, 3)))[1] == 11


@pytest.mark.parametrize("bus", ["i2c", "spi"])
def test_shown_is_when_the_last_byte_arrives(bus):
    bench, shown = started(panel_wiring(bus=bus)), []
    bench.display.show(CARD.bits, untimed=False, on_shown=shown.append)
    began = bench.clock.now
    assert bench.board.picture() == PICTURE
    bench.clock.run_until(began + 1, lambda: bench.board.picture() != PICTURE)
    arrived = bench.clock.now
    assert bench.board.picture() == CARD
    bench.wait(0.1)
    assert shown == [arrived]
    assert arrived > began


def test_an_unchanged_frame_costs_nothing_and_is_still_shown():
    assert started().show(PICTURE) == (0, 0)


def test_the_newest_frame_wins_and_serves_those_it_replaces():
    bench, shown = started(), []
    before = bench.board.bus_bytes
    for seed in range(2, 8):
        bench.display.show(speckles(seed).bits, untimed=False, on_shown=shown.append)
    bench.wait(0.1)
    assert bench.board.picture() == speckles(7)
    assert bench.board.bus_bytes - before == 2 * 1034
    assert len(shown) == 6
    assert shown[0] < shown[1] == shown[5]


def test_brightness_rises_with_each_level():
    bench, seen = started(), []
    for level in range(1, 6):
        bench.display.set_brightness(level)
        bench.show(PICTURE)
        seen.append(bench.board.brightness)
    assert seen == sorted(set(seen))
    assert seen[0] > 0
    assert seen[-1] == 1


@pytest.mark.parametrize("bus", ["i2c", "spi"])
def test_a_dark_panel_is_left_alone_and_wakes_whole_even_if_replugged(bus):
    bench = started(panel_wiring(bus=bus), needs_reset=True)
    bench.display.set_lit(False)
    _, before = bench.show(PICTURE, untimed=True), bench.board.bus_bytes
    bench.board.unplug_display()
    bench.board.plug_display()
    bench.wait(3600)
    assert (bench.board.picture(), bench.board.bus_bytes) == (frame(), before)
    bench.display.set_lit(True)
    bench.show(CARD)
    assert bench.board.picture() == CARD
    assert bench.connections == []


def test_closing_blanks_the_panel_and_gives_its_pins_back():
    bench = started(panel_wiring(bus="spi"))
    bench.display.show(CARD.bits, untimed=True)
    bench.runner.stop()
    bench.display.close()
    bench.wait(1)
    assert bench.board.brightness == 0
    assert bench.ports.pins.pin(bench.wiring.display.data_command).function == "input"


def test_closing_an_unplugged_display_is_no_error():
    bench = started()
    bench.board.unplug_display()
    bench.display.close()
    assert bench.ports.pins.pin(bench.wiring.display.reset).function == "input"


@pytest.mark.parametrize("controller", CONTROLLERS)
@pytest.mark.parametrize("away", [0, 0.1, 5])
def test_a_still_picture_comes_back_whole_after_a_loose_cable(controller, away):
    bench = started(panel_wiring(controller), needs_reset=True)
    bench.display.set_brightness(2)
    bench.show(PICTURE)
    brightness = bench.board.brightness
    for times in (1, 2):
        bench.board.unplug_display()
        bench.wait(away)
        bench.board.plug_display()
        bench.wait(PROBE_SECONDS + RETRY_SECONDS + 0.05)
        assert bench.connections == [False, True] * times
        assert (bench.board.picture(), bench.board.brightness) == (PICTURE, brightness)


def test_a_frame_that_is_cut_off_is_shown_only_once_the_panel_is_back():
    bench, shown = started(), []
    bench.display.show(CARD.bits, untimed=False, on_shown=shown.append)
    bench.wait(0.004)
    bench.board.unplug_display()
    bench.wait(0.01)
    assert bench.connections == [False]
    bench.wait(3)
    assert shown == []
    bench.board.plug_display()
    bench.clock.run_until(10, lambda: bool(shown))
    assert (bench.connections, bench.board.picture()) == ([False, True], CARD)


def test_a_display_that_is_missing_at_boot_is_reported_once_and_found_later(caplog):
    bench = PanelBench()
    bench.board.unplug_display()
    bench.display.show(PICTURE.bits, untimed=True)
    bench.wait(10)
    assert bench.connections == [False]
    assert len(caplog.messages) == 1
    assert "I2C address 0x3c" in caplog.text
    bench.board.plug_display()
    bench.wait(0.5)
    assert (bench.connections, bench.board.picture()) == ([False, True], PICTURE)


def test_a_bus_that_cannot_be_opened_is_explained_and_tried_again(caplog):
    problems = [BusError("I2C is off.")] * 8

    def late_bus(ports):
        def open_i2c(address):
            if problems:
                raise problems.pop()
            return ports.open_i2c(address)

        return replace(ports, open_i2c=open_i2c)

    bench = PanelBench(ports=late_bus)
    bench.display.show(PICTURE.bits, untimed=True)
    bench.wait(3)
    assert "I2C is off." in caplog.text
    assert (bench.connections, bench.board.picture()) == ([False, True], PICTURE)


def reading(read):
    def change(ports):
        def open_i2c(address):
            bus = ports.open_i2c(address)
            bus.read = read
            return bus

        return replace(ports, open_i2c=open_i2c)

    return change


def test_a_panel_that_cannot_be_read_still_works():
    def refuse(count):
        raise OSError(95, "Operation not supported")

    bench = started(ports=reading(refuse))
    bench.wait(5)
    assert bench.connections == []
    bench.board.unplug_display()
    bench.wait(PROBE_SECONDS + 0.01)
    assert bench.connections == [False]


def test_a_panel_that_always_says_it_is_off_is_reset_only_once():
    bench = started(ports=reading(lambda count: b"\xff"))
    bench.wait(30)
    assert (bench.connections, bench.board.picture()) == ([False, True], PICTURE)


def test_a_bug_in_a_job_is_not_taken_for_a_loose_cable(caplog):
    started(ports=reading(lambda count: 1 / 0))
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize("bus", ["i2c", "spi"])
@pytest.mark.parametrize("controller", ["ssd1306", "sh1106"])
def test_a_glitch_heals_without_a_blink_but_never_in_a_turn(controller, bus):
    bench = started(panel_wiring(controller, bus))
    bench.board.glitch_display(commands=b"\xa7\xc0\x45\xb3\x10", data=b"\x55" * 9)
    bench.wait(2 * HEAL_SECONDS[bus])
    assert bench.board.picture() != PICTURE
    bench.display.show(PICTURE.bits, untimed=True)
    bench.clock.run_until(bench.clock.now + 0.1, lambda: not bench.board.brightness)
    assert bench.board.picture() == PICTURE


def test_on_spi_a_replugged_panel_goes_unnoticed_and_heals():
    bench = started(panel_wiring(bus="spi"), untimed=True)
    bench.board.unplug_display()
    bench.wait(1)
    bench.board.plug_display()
    bench.wait(HEAL_SECONDS["spi"])
    assert (bench.connections, bench.board.picture()) == ([], PICTURE)


def test_housekeeping_costs_under_40_bytes_a_second():
    bench = started(untimed=True)
    before = bench.board.bus_bytes
    bench.wait(600)
    assert bench.board.bus_bytes - before < 40 * 600


@pytest.mark.parametrize("bus", ["i2c", "spi"])
def test_a_large_panel_starts_only_with_its_reset_pin(bus):
    assert started(panel_wiring(bus=bus), needs_reset=True).board.picture() == PICTURE
    bench = PanelBench(panel_wiring(bus=bus, reset=None), needs_reset=True)
    bench.display.show(PICTURE.bits, untimed=True)
    bench.wait(1)
    assert bench.board.picture() == frame()


def test_an_sh1106_driven_as_an_ssd1306_shows_one_strip_and_noise():
    bench = PanelBench(panel="sh1106")
    bench.show(frame())
    clean = [y for y, row in enumerate(bench.board.picture().rows()) if "#" not in row[8:]]
    assert clean == list(range(1, 9))


def test_an_ssd1306_driven_as_an_sh1106_is_two_columns_out():
    bench = PanelBench(panel_wiring("sh1106"), panel="ssd1306")
    bench.show(frame(box(10, 10, 20, 20)))
    assert bench.board.picture() == frame(box(12, 10, 20, 20))


def test_reconnecting_and_rebooting_leak_nothing(caplog):
    caplog.set_level("ERROR")

    def live_a_life():
        bench = started()
        for _ in range(5):
            bench.board.unplug_display()
            bench.wait(0.6)
            bench.board.plug_display()
            bench.wait(0.6)
        assert bench.connections == [False, True] * 5

    live_a_life()
    tracemalloc.start()
    for _ in range(10):
        live_a_life()
    gc.collect()
    grown, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert grown < 20_000
