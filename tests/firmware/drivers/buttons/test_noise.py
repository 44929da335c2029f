"""Noise on the wires presses no button, and hides no press."""

from random import Random

import pytest

from kakerlak.drivers.buttons import scanners
from kakerlak.drivers.buttons.sampler import Pace
from kakerlak.drivers.gpio.pins import Claims
from kakerlak.drivers.gpio.wiring import default_wiring
from kakerlak.ui.buttons import Button, Press
from tests.firmware.drivers.bench import Bench, ButtonBench, pulse

TOMATO, LETTUCE, PEPPER, CAULIFLOWER, COCKROACH = Button
SAMPLE = Pace.PLAY.value


def test_one_closed_sample_is_not_a_press(bench):
    bench.board.switches.bounce_seconds = (0, 0)
    for _ in range(200):
        bench.tap(1, TOMATO, 0.999 * SAMPLE, rest=0.0031)
    assert bench.events == []


def test_a_late_sample_and_a_punctual_one_do_not_make_a_spike_a_press():
    bench = ButtonBench()
    bench.runner.kill()
    bench.board.switches.bounce_seconds = (0, 0)
    bench.board.down(1, TOMATO)
    for now in (0.0019, 0.00195):
        bench.sampler.step(now)
    bench.board.up(1, TOMATO)
    for now in (0.003, 0.02):
        bench.sampler.step(now)
    assert bench.events == []


NOISE = {
    "a fridge's relay": {"spike": 20e-6, "every": 200e-6},
    "a brushed motor": {"spike": 100e-6, "every": 1e-3},
    "a switching supply": {"spike": 5e-6, "every": 50e-6, "regular": True},
    "a dimmer at 50 Hz": {"spike": 1e-3, "every": 1 / 100, "regular": True},
    "a dimmer at 60 Hz": {"spike": 1.5e-3, "every": 1 / 120, "regular": True},
}


@pytest.mark.parametrize("source", NOISE)
def test_noise_makes_no_press_and_hides_none(bench, source):
    bench.board.noise(1.4, **NOISE[source])
    bench.wait(1)
    assert bench.events == []
    bench.tap(2, LETTUCE, 0.1, rest=0.11)
    bench.tap(3, PEPPER, 0.015, rest=0.11)
    assert bench.pressed == [(2, LETTUCE), (3, PEPPER)]
    assert len(bench.events) == 4


@pytest.mark.parametrize("spike", [0.0005, 0.005, 0.05])
def test_the_matrix_rejects_noise_of_any_length(spike, edges):
    bench = ButtonBench(edges=edges)
    bench.board.down(4, PEPPER)
    bench.wait(0.1)
    bench.board.noise(1, spike=spike, every=3 * spike)
    bench.wait(1.2)
    assert [(type(event), event.seat) for event in bench.events] == [(Press, 4)]


@pytest.mark.parametrize("bounces", [False, True])
def test_a_pulse_of_up_to_5_ms_is_no_press_on_direct_wiring(edges, bounces):
    bench, random = ButtonBench("direct", edges=edges), Random(1)
    if not bounces:
        bench.board.switches.bounce_seconds = (0, 0)
    for seconds in (0.001, 0.002, 0.003, 0.004, 0.0049, 0.005) * 40:
        bench.runner.stall(bench.loop, random.choice((0, 0, 0.0003, 0.003)))
        bench.tap(random.randint(1, 4), TOMATO, seconds, rest=random.uniform(0.02, 0.03))
    assert bench.events == []


def test_a_pulse_after_an_answer_is_no_second_word_on_direct_wiring(edges):
    bench = ButtonBench("direct", edges=edges)
    for _ in range(30):
        bench.board.down(1, TOMATO)
        bench.wait(0.03)
        bench.tap(1, PEPPER, 0.005, rest=0.03)
        bench.board.up(1, TOMATO)
        bench.wait(0.3003)
    assert bench.pressed == [(1, TOMATO)] * 30


def test_a_5_ms_pulse_on_every_wire_is_no_press(bench):
    bench.board.noise(1, spike=0.005, every=0.0503, regular=True)
    bench.wait(1.1)
    assert bench.events == []


def test_two_pulses_do_not_add_up_across_a_stall(monkeypatch):
    bench = ButtonBench("direct", edges=True)
    pulse(bench, monkeypatch, 0.005)
    bench.wait(0.002)
    bench.runner.stall(bench.loop, 0.049)
    bench.wait(0.048)
    pulse(bench, monkeypatch, 0.005)
    bench.wait(0.1)
    assert bench.events == []


def test_a_direct_press_keeps_the_stamp_of_its_first_contact():
    bench = ButtonBench("direct", edges=True)
    for _ in range(100):
        bench.wait(0.0103)
        closed = bench.clock.now
        bench.tap(1, TOMATO, 0.015)
        assert bench.presses[-1].at == pytest.approx(closed, abs=0.00005)


def test_two_spikes_of_half_a_millisecond_are_no_press_on_direct_wiring(monkeypatch):
    bench = ButtonBench("direct", edges=True)
    for step in range(100):
        for rest in (0.0006 + step * 30e-6, 0.02):
            pulse(bench, monkeypatch, 0.0005)
            bench.wait(rest)
    assert bench.events == []


def test_short_spikes_do_not_confirm_a_direct_contact_that_has_opened_again(monkeypatch):
    bench = ButtonBench("direct", edges=True)
    for step in range(100):
        pulse(bench, monkeypatch, 0.0012)
        bench.wait(0.00125 + step * 3e-6)
        for _ in range(5):
            pulse(bench, monkeypatch, 0.0002)
            bench.wait(0.0003)
        bench.wait(2)
    assert bench.events == []


def test_noise_does_not_confirm_a_contact_that_has_opened_again():
    bench = ButtonBench(edges=True)
    bench.board.switches.bounce_seconds = (0, 0)
    for step in range(100):
        bench.tap(1, TOMATO, 0.0004, rest=step * 10e-6)
        bench.board.noise(0.0007, spike=0.0007, every=1)
        bench.wait(6)
    assert bench.events == []


def test_a_spike_that_ends_as_the_row_rises_is_not_the_switch_that_was_sighted():
    bench = ButtonBench()
    bench.runner.kill()
    bench.board.noise(30e-6, spike=30e-6, every=1)
    assert bench.sampler._scanner.read(0, sighted=0b11111) == 0


@pytest.mark.parametrize(("seconds_a_wait", "waits"), [(50e-6, 5), (90e-6, 3)])
def test_a_slow_processor_reads_a_direct_switch_for_no_longer(seconds_a_wait, waits):
    bench, waited = Bench(default_wiring("direct")), []
    bench.board.down(1, TOMATO)
    bench.wait(0.01)
    scanner = scanners.DirectScanner(
        *(bench.wiring.buttons, Claims(bench.ports.pins)),
        *(waited.append, lambda: len(waited) * seconds_a_wait),
    )
    assert (scanner.read(0), len(waited)) == (1, waits)


@pytest.mark.parametrize("seconds_a_read", [10e-6, 250e-6, 600e-6])
def test_a_slow_first_read_does_not_shorten_the_look_at_a_direct_switch(seconds_a_read):
    bench, spent, read_at = Bench(default_wiring("direct")), [], []
    bench.board.down(1, TOMATO)
    bench.wait(0.01)
    scanner = scanners.DirectScanner(
        bench.wiring.buttons, Claims(bench.ports.pins), spent.append, lambda: sum(spent)
    )
    low = scanner.inputs.low

    def slow_low(*lines):
        spent.append(seconds_a_read)
        read_at.append(sum(spent))
        return low(*lines)

    scanner.inputs.low = slow_low
    assert scanner.read(0) == 1
    assert read_at[-1] - read_at[0] >= 250e-6
