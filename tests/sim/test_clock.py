from random import Random

import pytest

from kakerlak.drivers.buttons.sampler import Pace
from kakerlak.runner import NEVER
from kakerlak.ui.buttons import Button
from kakerlak_sim.clock import VirtualClock, VirtualRunner
from tests.firmware.drivers.bench import ButtonBench


@pytest.fixture
def clock():
    return VirtualClock()


@pytest.fixture
def runner(clock):
    return VirtualRunner(clock)


def idle(now):
    return NEVER


def test_timers_run_by_time_and_then_in_the_order_given(clock):
    ran = []
    for time, name in [(2, "c"), (1, "a"), (1, "b"), (3, "d")]:
        clock.call_at(time, lambda name=name: ran.append((clock.now, name)))
    clock.run_until(2)
    assert ran == [(1, "a"), (1, "b"), (2, "c")]
    clock.run_until(9, stop=lambda: len(ran) == 4)
    assert clock.now == 3


def test_time_never_goes_back(clock):
    ran = []
    clock.run_until(5)
    clock.call_at(1, lambda: ran.append(clock.now))
    clock.run_until(4)
    clock.run_until(5)
    assert (clock.now, ran) == (5, [5])


def test_a_loop_keeps_only_its_newest_deadline(clock, runner):
    steps, deadlines = [], iter([5, 8, 9, NEVER])
    loop = runner.loop("console", lambda now: steps.append(now) or next(deadlines))
    clock.run_until(2)
    loop.post(lambda: steps.append("posted"))
    loop.wake()
    clock.run_until(20)
    assert steps == [0, "posted", 2, 8, 9]


def test_a_loop_that_wakes_itself_runs_again(clock, runner):
    steps = []

    def step(now):
        steps.append(now)
        if len(steps) == 1:
            loop.wake()
        return NEVER

    loop = runner.loop("console", step)
    clock.run_until(1)
    assert steps == [0, 0]


def test_a_loop_that_never_lets_time_pass_is_named(clock, runner):
    runner.loop("console", lambda now: now)
    with pytest.raises(RuntimeError, match="console loop"):
        clock.run_until(1)


def test_jobs_take_their_modelled_time_one_after_another(clock, runner):
    loop, disk, display = runner.loop("console", idle), [], []
    for worker, outcomes in (
        (runner.disk_worker(loop), disk),
        (runner.worker("bus", loop), display),
    ):
        worker.submit(lambda: runner.sleep(0.002), outcomes.append)
        worker.submit(lambda: 1 / 0, outcomes.append)
    clock.run_until(1)
    assert [outcome.at for outcome in disk + display] == [0.03, 0.06, 0.002, 0.002]
    assert [bool(outcome.error) for outcome in disk + display] == [False, True] * 2


@pytest.mark.parametrize(("ending", "written"), [("kill", [1]), ("stop", [1, 2, 3])])
def test_a_power_cut_loses_unfinished_jobs_and_a_stop_finishes_them(clock, runner, ending, written):
    steps, disk, reports = [], [], []
    worker = runner.disk_worker(runner.loop("console", lambda now: steps.append(now) or now + 1))
    for number in (1, 2, 3):
        worker.submit(lambda number=number: disk.append(number), reports.append)
    clock.run_until(0.059)
    getattr(runner, ending)()
    runner.stop()
    clock.run_until(10)
    assert (disk, len(reports), steps) == (written, 1, [0, 0.03])


def test_a_stalled_loop_runs_nothing_until_the_stall_is_over(clock, runner):
    steps = []
    loop = runner.loop("console", lambda now: steps.append(now) or now + 1)
    runner.loop("other", lambda now: steps.append("other") or (NEVER if now else 2))
    clock.run_until(0.5)
    runner.stall(loop, 2)
    runner.stall(loop, 1)
    loop.post(lambda: steps.append("posted"))
    clock.run_until(3)
    assert steps == [0, "other", "other", "posted", 2.5]


def all_that_is_seen(kind, seed, *, skip_idle):
    bench, random, seen = (
        ButtonBench(kind, seed=seed, edges=seed % 2 == 1, skip_idle=skip_idle),
        Random(seed),
        [],
    )

    def look():
        seen.append((bench.clock.now, bench.sampler.collect()[1], len(bench.events)))

    def switch():
        return random.randint(1, 2), random.choice(list(Button)[:2])

    deeds = [
        lambda: bench.board.down(*switch()),
        lambda: bench.board.up(*switch()),
        lambda: bench.board.up(*switch()),
        lambda: bench.sampler.set_pace(random.choice(list(Pace))),
        lambda: bench.board.noise(0.05, spike=random.choice([1e-4, 3e-3]), every=5e-3),
    ]
    for _ in range(60):
        # Some things happen at the very moment of a sample.
        at = random.choice([random.uniform(0, 12), random.randrange(12 * 32) / 32])
        bench.clock.call_at(at, random.choice(deeds))
        bench.clock.call_at(at + random.choice([0, 1 / 1024, 0.1, 0.125]), look)
    while bench.clock.now < 12:
        bench.wait(random.choice([0.5, 0.3]))
        look()
        random.choice(deeds)()
    return seen, bench.events, bench.delivered_at


@pytest.mark.parametrize("kind", ["matrix", "direct"])
@pytest.mark.parametrize("seed", [0, 1, 3, 44])
def test_skipping_idle_samples_changes_no_result(kind, seed):
    skipped = all_that_is_seen(kind, seed, skip_idle=True)
    assert skipped == all_that_is_seen(kind, seed, skip_idle=False)
    assert len(skipped[1]) > 5


def test_an_idle_hour_takes_a_few_samples_even_with_a_button_stuck():
    bench, samples = ButtonBench(), []
    bench.runner.kill()
    VirtualRunner(bench.clock).loop(
        "any name", lambda now: samples.append(now) or bench.sampler.step(now)
    )
    bench.board.down(1, Button.TOMATO)
    bench.wait(3600)
    assert len(samples) < 20
    assert bench.sampler.collect()[1] == 3600


def test_a_loop_that_reads_no_pin_is_never_skipped():
    bench, steps = ButtonBench(), []
    bench.runner.loop("console", lambda now: steps.append(now) or now + 0.25)
    bench.wait(25)
    assert len(steps) == 101
