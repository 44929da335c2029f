"""The runner on real threads. Tests wait for things to happen, and time nothing."""

import os
import sys
import threading
from itertools import count
from queue import SimpleQueue

import pytest

from kakerlak.drivers.buttons.sampler import Sampler
from kakerlak.drivers.gpio.wiring import default_wiring
from kakerlak.drivers.oled.oled import Oled
from kakerlak.drivers.sound.buzzer import Buzzer
from kakerlak.runner import NEVER
from kakerlak.threads import SWITCH_SECONDS, ThreadRunner
from kakerlak.ui.buttons import Button, Press
from kakerlak.ui.tunes import tune
from kakerlak_sim.board import Board
from kakerlak_sim.realtime import RealClock
from tests.firmware.drivers.bench import speckles

PATIENCE = 20


@pytest.fixture
def runner():
    runner = ThreadRunner()
    yield runner
    runner.stop()


def test_a_loop_runs_at_once_and_never_before_its_deadline(runner):
    steps = SimpleQueue()
    runner.loop("clock", lambda now: steps.put(now) or now + 0.01)
    assert steps.empty()
    runner.start()
    first, second = steps.get(timeout=PATIENCE), steps.get(timeout=PATIENCE)
    assert second >= first + 0.01


def test_a_loop_never_sleeps_through_a_deadline_that_is_microseconds_away(runner):
    steps, done = count(), threading.Event()

    def step(now):
        number = next(steps)
        if number == 20_000:
            done.set()
            return NEVER
        if number % 2:
            loop.wake()
        return runner.now() + number % 101 * 1e-7

    loop = runner.loop("sampler", step)
    runner.start()
    assert done.wait(PATIENCE), f"it stopped before step {next(steps)}"


def test_a_post_runs_on_the_loops_thread_and_then_the_step(runner):
    heard = SimpleQueue()
    runner.start()
    loop = runner.loop("console", lambda now: heard.put("step") or NEVER)
    assert heard.get(timeout=PATIENCE) == "step"
    loop.post(lambda: heard.put(threading.current_thread().name))
    assert [heard.get(timeout=PATIENCE) for _ in range(2)] == ["console", "step"]
    loop.wake()
    assert heard.get(timeout=PATIENCE) == "step"


def test_jobs_run_in_order_and_report_their_errors(runner):
    outcomes = SimpleQueue()
    worker = runner.worker("disk", runner.loop("console", lambda now: NEVER))
    worker.submit(lambda: 1 / 0, outcomes.put)
    worker.submit(lambda: runner.sleep(0.002), outcomes.put)
    runner.start()
    failed, fine = outcomes.get(timeout=PATIENCE), outcomes.get(timeout=PATIENCE)
    assert isinstance(failed.error, ZeroDivisionError)
    assert (fine.error, runner.failure) == (None, None)
    assert fine.at >= failed.at + 0.002


def test_a_job_that_hangs_holds_up_no_loop(runner):
    gate, posted = threading.Event(), threading.Event()
    loop = runner.loop("console", lambda now: NEVER)
    runner.worker("disk", loop).submit(gate.wait, lambda outcome: None)
    runner.start()
    loop.post(posted.set)
    assert posted.wait(PATIENCE)
    gate.set()


def test_stopping_finishes_the_jobs_and_leaves_nothing_behind(runner):
    threads, interval, saved = set(threading.enumerate()), sys.getswitchinterval(), []
    worker = runner.worker("disk", runner.loop("console", lambda now: NEVER))
    runner.start()
    assert sys.getswitchinterval() == pytest.approx(SWITCH_SECONDS, abs=2e-6)
    worker.submit(lambda: runner.sleep(0.02), lambda outcome: None)
    worker.submit(lambda: saved.append("last"), lambda outcome: None)
    runner.stop()
    assert saved == ["last"]
    assert set(threading.enumerate()) <= threads
    assert sys.getswitchinterval() == pytest.approx(interval, abs=2e-6)


def test_a_loop_that_raises_leaves_its_failure(runner):
    reached = threading.Event()
    runner.loop("console", lambda now: reached.set() or 1 / 0)
    runner.start()
    assert reached.wait(PATIENCE)
    runner.stop()
    assert isinstance(runner.failure, ZeroDivisionError)


@pytest.mark.parametrize("bus", ["i2c", "spi"])
def test_a_press_sounds_and_shows_on_the_real_clock(runner, bus):
    wiring, clock, tones, shown = default_wiring(bus=bus), RealClock(), SimpleQueue(), SimpleQueue()
    board = Board(wiring, clock, seed=1, on_tone=tones.put)
    ports = board.ports()

    def step(now):
        for event in sampler.collect()[0]:
            if isinstance(event, Press):
                buzzer.play(tune("A6:15"), now)
                display.show(speckles(event.seat).bits, untimed=False, on_shown=shown.put)
        return min(buzzer.step(now), display.step(now))

    console = runner.loop("console", step)
    sampler = Sampler(wiring.buttons, ports, runner, console.wake)
    buzzer = Buzzer(wiring.buzzer, ports.pins)
    display = Oled(wiring.display, ports, runner, runner.worker("display", console), print)
    runner.loop("sampler", sampler.step)
    runner.start()
    pressed_at = clock.now + 0.01
    clock.call_at(pressed_at, lambda: board.down(5, Button.PEPPER))
    assert [tones.get(timeout=PATIENCE) for _ in range(2)] == [1760, 0]
    assert shown.get(timeout=PATIENCE) > pressed_at
    assert board.picture() == speckles(5)
    runner.stop()
    display.close()
    clock.close()
    assert (board.brightness, runner.failure) == (0, None)


@pytest.mark.skipif(sys.platform != "linux", reason="only there has each thread its own priority")
def test_only_a_worker_that_is_not_urgent_gives_way(runner):
    usual, found = os.nice(0), SimpleQueue()
    loop = runner.loop("console", lambda now: NEVER)
    for urgent in (True, False):
        worker = runner.worker("jobs", loop, urgent=urgent)
        worker.submit(lambda urgent=urgent: found.put((urgent, os.nice(0))), lambda outcome: None)
    runner.start()
    niceness = dict(found.get(timeout=PATIENCE) for _ in range(2))
    assert niceness == {True: usual, False: min(usual + 10, 19)}
    assert os.nice(0) == usual
