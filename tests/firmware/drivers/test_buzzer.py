from dataclasses import replace

import pytest

from kakerlak.drivers.gpio.lamps import Lamps
from kakerlak.drivers.gpio.wiring import BuzzerWiring, default_wiring
from kakerlak.drivers.sound.buzzer import READY_HZ, Buzzer
from kakerlak.runner import NEVER
from kakerlak.ui.tunes import Note, tune
from tests.firmware.drivers.bench import Bench

TUNE = tune("A6:100 A7:50 -:25 A5:100")


class BuzzerBench(Bench):
    def __init__(self, **wiring):
        self.tones = []
        super().__init__(
            replace(default_wiring(), buzzer=BuzzerWiring(**wiring)),
            on_tone=lambda hz: self.tones.append((round(self.clock.now * 1000), hz)),
        )
        self.buzzer = Buzzer(self.wiring.buzzer, self.ports.pins)
        self.loop = self.runner.loop("console", self.buzzer.step)

    def play(self, notes, seconds=1):
        self.buzzer.play(notes, self.clock.now)
        self.loop.wake()
        self.wait(seconds)


@pytest.mark.parametrize("ready", [False, True])
@pytest.mark.parametrize("active_low", [False, True])
def test_a_passive_buzzer_plays_the_pitches(active_low, ready):
    bench = BuzzerBench(active_low=active_low)
    bench.buzzer.set_ready(ready, 0)
    bench.play(TUNE)
    assert bench.tones == [(0, 1760), (100, 3520), (150, 0), (175, 880), (275, 0)]


@pytest.mark.parametrize("active_low", [False, True])
def test_an_active_buzzer_plays_the_rhythm(active_low):
    bench = BuzzerBench(kind="active", active_low=active_low)
    bench.play(TUNE)
    assert bench.tones == [(0, 2300), (150, 0), (175, 2300), (275, 0)]


@pytest.mark.parametrize("kind", ["passive", "active"])
@pytest.mark.parametrize("active_low", [False, True])
def test_at_rest_no_pwm_runs_and_no_current_flows(kind, active_low):
    bench = BuzzerBench(kind=kind, active_low=active_low)
    pin = bench.ports.pins.pin(18)
    assert (pin.frequency, pin.state) == (None, active_low)
    bench.play(TUNE, 0.16)
    assert (pin.frequency, pin.state) == (None, active_low)
    bench.wait(0.116)
    pin.state = 0  # As RPi.GPIO's PWM thread does when it ends.
    bench.wait(1)
    assert (pin.frequency, pin.state) == (None, active_low)
    assert bench.buzzer.step(bench.clock.now) == NEVER


def test_the_console_keeps_its_buzzer_ready_only_while_it_is_awake(boot):
    rig = boot()
    pin = rig._ports.pins.pin(18)
    assert (pin.frequency, pin.state) == (READY_HZ, 0)
    rig.until_screen("asleep")
    rig.wait(100)
    assert (pin.frequency, pin.state) == (None, 0)
    rig.press(1, "tomato")
    assert (pin.frequency, pin.state, rig.seen("tone")) == (READY_HZ, 0, [])


def test_a_tune_cuts_off_the_one_before_and_an_empty_one_silences():
    bench = BuzzerBench()
    bench.play(TUNE, 0.03)
    bench.play(tune("A5:500"), 0.2)
    bench.play(())
    assert bench.tones == [(0, 1760), (30, 880), (230, 0)]


def test_a_late_step_skips_notes_and_keeps_time():
    bench = BuzzerBench()
    bench.buzzer.play(TUNE, 0.0)
    assert bench.buzzer.step(0.2) == pytest.approx(0.275)
    assert [hz for _, hz in bench.tones] == [1760, 880]


@pytest.mark.parametrize(("asked", "played"), [(100, 100), (4000, 4000), (15_000, 10_000)])
def test_any_pitch_plays_up_to_lgpios_limit(asked, played):
    bench = BuzzerBench()
    bench.buzzer.play((Note(asked, 1),), 0.0)
    assert bench.board.hz == played


def test_closing_silences():
    bench = BuzzerBench()
    bench.play(TUNE, 0.05)
    bench.buzzer.close()
    bench.wait(1)
    assert bench.tones == [(0, 1760), (50, 0)]


def test_a_console_may_have_no_buzzer():
    bench = BuzzerBench(pin=None)
    bench.play(TUNE)
    bench.buzzer.close()
    assert bench.tones == []


def test_lamps_light_the_seats_that_have_one():
    bench = Bench(default_wiring(seats=3))
    lamps = Lamps(bench.wiring.lamps, bench.ports.pins)
    for asked, lit in [({1, 3}, {1, 3}), ({2, 3, 6}, {2, 3})]:
        lamps.light(frozenset(asked))
        assert bench.board.lamps == lit
    lamps.close()
    assert bench.board.lamps == frozenset()
