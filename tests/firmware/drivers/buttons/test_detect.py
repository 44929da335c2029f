"""With no wiring configured, the first press shows the build. The board raises on any short."""

from contextlib import closing
from dataclasses import replace

import pytest

from kakerlak.app import Start, read_config
from kakerlak.checks.configuration import likely_wiring
from kakerlak.commands import run
from kakerlak.drivers.buttons import builds
from kakerlak.drivers.buttons.detect import DetectingSampler
from kakerlak.drivers.gpio.lamps import Lamps
from kakerlak.drivers.gpio.pin_factory import NoPinFactoryError, PinsUnreachableError
from kakerlak.drivers.gpio.pins import PinBusyError
from kakerlak.drivers.gpio.wiring import default_wiring
from kakerlak.ui.buttons import Button
from kakerlak.ui.game import Player
from kakerlak_sim.board import Board
from kakerlak_sim.board.switches import ShortCircuitError
from kakerlak_sim.machine import Machine
from kakerlak_sim.realtime import RealClock
from tests.firmware.drivers.bench import Bench, ButtonBench

MATRIX, DIRECT = default_wiring("matrix"), default_wiring("direct")


class Detecting(ButtonBench):
    def __init__(self, kind, edges):
        Bench.__init__(self, default_wiring(kind))
        self.events, self.delivered_at, self.found, self.driven_high = [], {}, [], set()
        self.board.switches.reports_edges = edges
        drive = self.board.switches.drive

        def watch(wire, level):
            self.driven_high |= {wire} if level and not self.presses else set()
            drive(wire, level)

        self.board.switches.drive = watch
        loop = self.runner.loop("sampler", lambda now: self.sampler.step(now))
        self.sampler = DetectingSampler(
            *(MATRIX.buttons, DIRECT.buttons, MATRIX.lamps, self.ports, self.runner),
            *(self._collect, self.found.append),
            wake=loop.wake,
        )
        self.wait(0.1)


@pytest.mark.parametrize("edges", [False, True])
@pytest.mark.parametrize("kind", ["matrix", "direct"])
def test_any_first_press_counts_and_shows_the_build(kind, edges):
    wiring = default_wiring(kind)
    for seat in range(1, wiring.seats + 1):
        for button in Button:
            bench = Detecting(kind, edges)
            bench.tap(seat, button, 0.05)
            bench.tap(1, Button.COCKROACH, 0.02)
            assert bench.pressed == [(seat, button), (1, Button.COCKROACH)]
            assert len(bench.events) == 4
            assert 0.1 <= bench.presses[0].at < (0.106 if kind == "matrix" else 0.138)
            assert (bench.found, bench.driven_high) == ([wiring.buttons], set())


@pytest.mark.parametrize("edges", [False, True])
@pytest.mark.parametrize("kind", ["matrix", "direct"])
def test_noise_shows_no_build(kind, edges):
    bench = Detecting(kind, edges)
    for spike in (0.0001, 0.003, 0.05):
        bench.board.noise(0.2, spike=spike, every=3 * spike)
        bench.wait(0.3)
    assert (bench.found, bench.events) == ([], [])


@pytest.mark.parametrize("edges", [False, True])
def test_a_pulse_of_5_ms_on_any_direct_wire_shows_no_build(edges):
    bench = Detecting("direct", edges)
    for _ in range(6):
        for seat in range(1, 5):
            for button in Button:
                bench.tap(seat, button, 0.005, rest=0.0213)
    assert (bench.found, bench.events) == ([], [])


def test_a_palm_shows_direct_wiring():
    bench = Detecting("direct", edges=True)
    for button in Button:
        bench.board.down(1, button)
    bench.wait(0.06)
    assert (bench.found, len(bench.presses)) == ([DIRECT.buttons], 5)


def test_the_board_fails_an_output_that_fights_a_closed_switch():
    bench = Bench(DIRECT)
    lamps = Lamps(MATRIX.lamps, bench.ports.pins)
    lamps.light(frozenset({4}))
    bench.board.down(1, Button.TOMATO)
    bench.wait(0.1)
    bench.board.down(2, Button.TOMATO)
    with pytest.raises(ShortCircuitError, match=r"GPIO25 .* seat 2's tomato"):
        bench.wait(0.1)


def console(folder, built, config=None, start=None):
    """A console whose board need not be the one that its configuration describes."""
    path = folder / "kakerlak.toml"
    path.write_text(config or "")
    machine = Machine(
        read_config(path),
        folder / "data",
        seed=1,
        on_event=lambda at, event: None,
        start=start,
        make_board=lambda wiring, clock, **options: Board(built, clock, **options),
    )
    machine.run_for(0.2)
    return closing(machine)


def press(machine, seat, button=Button.COCKROACH):
    machine.tap(seat, button)
    machine.run_for(0.5)


def stored(folder):
    return likely_wiring(read_config(None), folder / "data")


SALAD = Start("salad", (Player(1), Player(2)), None, {})


def test_a_starter_is_found_and_remembered(tmp_path):
    with console(tmp_path, DIRECT) as machine:
        press(machine, 2)
        assert len(machine.app.console.stack.table.seats) == 4
        machine.powercut()
        assert len(machine.app.console.stack.table.seats) == 4
        for seat in range(1, 5):
            for button in Button:
                press(machine, seat, button)
    assert stored(tmp_path) == DIRECT


@pytest.mark.parametrize(("built", "listed"), [(MATRIX, True), (DIRECT, False)])
def test_the_diode_check_is_offered_only_on_a_matrix(tmp_path, built, listed):
    with console(tmp_path, built) as machine:
        press(machine, 2)
        machine.app.console._owner_menus._open_service(2)
        labels = [item.label for item in machine.app.console.stack.top.items]
    assert ("Diodes" in labels) == listed


@pytest.mark.parametrize("late", range(0, 1000, 130))
def test_with_a_pad_seated_a_first_tap_on_a_pin_of_a_row_still_joins(tmp_path, late):
    with console(tmp_path, DIRECT) as machine:
        machine.board.pads.plug(1, "gamepad")
        for value in (1, 0):
            machine.run_for(0.1)
            machine.board.pads.report(1, "BTN_SOUTH", value)
        machine.run_for(1 + late / 1000)
        press(machine, 2, Button.PEPPER)
        assert 2 in machine.app.console.stack.players
    assert stored(tmp_path) == DIRECT


def test_a_matrix_has_its_lamps_from_the_first_press_on(tmp_path):
    with console(tmp_path, MATRIX, start=SALAD) as machine:
        machine.run_for(3)
        assert not machine.board.lamps
        press(machine, 6)
        assert machine.board.lamps == {1}
    assert stored(tmp_path) == MATRIX


def test_a_save_that_was_used_before_any_press_still_waits_for_one(tmp_path):
    with console(tmp_path, DIRECT, start=SALAD):
        pass
    assert stored(tmp_path) is None
    with console(tmp_path, DIRECT) as machine:
        press(machine, 1)
    assert stored(tmp_path) == DIRECT


@pytest.mark.parametrize("record", [{"wiring": "direct", "seats": "4"}, {"wiring": 7}, {"x": []}])
def test_a_garbled_record_names_no_wiring(record):
    assert builds.last_found(MATRIX, record) is None


def test_direct_wiring_leaves_out_seats_whose_pins_have_other_uses():
    assert builds.direct_build(default_wiring(bus="spi")).seats == 3
    assert builds.direct_build(default_wiring(seats=2)).seats == 2


@pytest.mark.parametrize(
    ("config", "error", "pad", "plays"),
    [
        ("", PinsUnreachableError, False, True),
        ("", PinBusyError, True, True),
        ("", PinBusyError, False, False),
        ("", NoPinFactoryError, True, False),
        ('buttons.wiring = "none"', NoPinFactoryError, False, True),
        ('buttons.wiring = "matrix"', PinsUnreachableError, True, False),
    ],
)
def test_a_pi_that_may_have_no_wired_buttons_plays_without_its_pins(
    tmp_path, monkeypatch, config, error, pad, plays
):
    def open_ports(library):
        raise error("no pins")

    def ports_with(pins):
        return replace(Board(MATRIX, RealClock(), seed=1).ports(), pins=pins)

    monkeypatch.delenv("NOTIFY_SOCKET", raising=False)
    monkeypatch.setattr(run, "open_ports", open_ports)
    monkeypatch.setattr(run, "ports_with", ports_with)
    monkeypatch.setattr(run, "pad_numbers", lambda: [0] * pad)
    monkeypatch.setattr(run._Daemon, "_supervise", lambda *_: run.Status.STOPPED)
    (tmp_path / "kakerlak.toml").write_text(config)
    status = run.run(tmp_path / "kakerlak.toml", tmp_path / "data", None, seed=1)
    assert status == (run.Status.STOPPED if plays else run.Status.NO_PINS)
