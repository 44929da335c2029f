"""Modules that differ from the usual one: slow, at the other address, or on a long cable."""

import pytest

from kakerlak_sim.board.buses import Quirks
from tests.firmware.drivers.bench import PanelBench, frame, panel_wiring, speckles

PICTURE = speckles(1)


def after(seconds, wiring=None, **options):
    bench = PanelBench(wiring, **options)
    bench.display.show(PICTURE.bits, untimed=True)
    bench.wait(seconds)
    return bench


@pytest.mark.parametrize("bus", ["i2c", "spi"])
@pytest.mark.parametrize(("pulse", "start"), [(0, 0.003), (0.005, 0), (0.02, 0.05), (0.1, 0.09)])
def test_a_slow_panel_starts_and_wakes_with_nothing_reported(bus, pulse, start, caplog):
    quirks = Quirks(pulse_seconds=pulse, start_seconds=start)
    bench = after(0.3, panel_wiring(bus=bus), needs_reset=True, quirks=quirks)
    assert bench.board.picture() == PICTURE
    for lit in (False, True):
        bench.display.set_lit(lit)
        bench.show(PICTURE)
    assert (bench.board.picture(), bench.connections, caplog.text) == (PICTURE, [True], "")


@pytest.mark.parametrize("bus", ["i2c", "spi"])
@pytest.mark.parametrize("start", [0.1, 0.15, 0.8])
def test_a_very_slow_panel_is_not_reset_for_ever(bus, start):
    bench = after(3.5, panel_wiring(bus=bus), quirks=Quirks(start_seconds=start))
    assert bench.board.picture() == PICTURE


def test_an_ordinary_panel_does_not_wait_for_the_slow_ones():
    assert PanelBench(needs_reset=True).show(PICTURE)[0] < 0.06


def test_the_other_address_is_found_unless_one_is_configured():
    moved = Quirks(address=0x3D)
    found = after(0.06, panel_wiring(find_address=True), quirks=moved)
    assert (found.board.picture(), found.connections) == (PICTURE, [True])
    found.board.unplug_display()
    found.wait(1)
    found.board.plug_display()
    found.wait(1)
    assert (found.board.picture(), found.connections) == (PICTURE, [True, False, True])
    told = after(2, panel_wiring(find_address=False), quirks=moved)
    assert (told.board.picture(), told.connections) == (frame(), [False])


@pytest.mark.parametrize(("hz", "works"), [(8_000_000, False), (2_000_000, True)])
def test_a_long_spi_cable_works_at_a_lower_speed(hz, works):
    bench = after(1, panel_wiring(bus="spi", spi_hz=hz), quirks=Quirks(fastest_spi_hz=4_000_000))
    assert (bench.board.picture() == PICTURE) == works
    assert bench.show(speckles(2))[0] == pytest.approx(1030 * 8 / hz)


@pytest.mark.parametrize(("fitted", "assumed"), [("sh1106", "ssd1306"), ("ssd1306", "sh1106")])
def test_the_controller_can_be_changed_while_running(fitted, assumed):
    bench = after(0.1, panel_wiring(assumed), panel=fitted)
    assert bench.board.picture() != PICTURE
    bench.display.set_controller(fitted)
    bench.show(PICTURE)
    assert (bench.board.picture(), bench.connections) == (PICTURE, [True])
