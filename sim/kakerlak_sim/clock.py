"""Virtual time: a queue of timers, and a runner that needs no threads."""

import heapq
import itertools
import math
from collections import deque
from collections.abc import Callable
from functools import partial

from kakerlak.runner import NEVER, Job, Loop, Outcome, Step, Worker

Action = Callable[[], None]

DISK_SECONDS = 0.030
"""A synced write to an SD card."""

_MOST_STEPS_AT_ONCE = 10_000


class VirtualClock:
    """Jumps from one timer to the next. Timers for the same moment run in the order given."""

    def __init__(self) -> None:
        self.now = 0.0
        self.spun = 0.0
        """How long the running step has spun. Only the board's electrics notice so little."""
        self.poll_was_idle = False
        """The running step has said that it waits only for an input to change."""
        self.inputs_still_from = -NEVER
        """The board's promise that no input changes after this, until it is told otherwise."""
        self.job: _Timeline | None = None
        self._timers: list[tuple[float, int, Action]] = []
        self._order = itertools.count()
        self._end = 0.0

    def call_at(self, time: float, action: Action) -> None:
        heapq.heappush(self._timers, (max(time, self.now), next(self._order), action))

    def run_until(self, time: float, stop: Callable[[], object] | None = None) -> None:
        """Runs every timer up to and at `time`. `stop` is asked first, and after each timer."""
        timers = self._timers
        while stop is None or not stop():
            if not timers or timers[0][0] > time:
                self.now = max(self.now, time)
                return
            self._end = time
            self.now, _, action = heapq.heappop(timers)
            action()

    def take(self, seconds: float, effect: Action) -> None:
        """Runs `effect` after the running job's earlier waits and `seconds`, or else at once."""
        if self.job is None:
            effect()
        else:
            self.job.add(seconds, effect)

    def free_until(self) -> float:
        """Returns the time before which nothing but the running timer can happen."""
        return min(self._timers[0][0], self._end) if self._timers else self._end


class VirtualRunner:
    """Runs loops and workers as timers of a `VirtualClock`.

    With `skip_idle`, polls that can see nothing new are left out. No result changes.
    """

    def __init__(self, clock: VirtualClock, *, skip_idle: bool = True) -> None:
        self.clock = clock
        self.skip_idle = skip_idle
        self.running = True
        self._workers: list[_Worker] = []

    def now(self) -> float:
        return self.clock.now

    def spin(self, seconds: float) -> None:
        self.clock.spun += seconds

    def sleep(self, seconds: float) -> None:
        self.clock.take(seconds, lambda: None)

    def loop(self, name: str, step: Step) -> Loop:
        return _Loop(self, name, step)

    def worker(self, name: str, reports_to: Loop, *, urgent: bool = True) -> Worker:
        self._workers.append(_Worker(self, reports_to, on_disk=False))
        return self._workers[-1]

    def disk_worker(self, reports_to: Loop) -> Worker:
        """Returns a worker whose jobs take DISK_SECONDS. A power cut before then loses one."""
        self._workers.append(_Worker(self, reports_to, on_disk=True))
        return self._workers[-1]

    def poll_was_idle(self) -> None:
        self.clock.poll_was_idle = True

    def stall(self, loop: Loop, seconds: float) -> None:
        """Keeps one of this runner's loops busy from now. All else goes on."""
        assert isinstance(loop, _Loop)
        loop.busy_until = max(loop.busy_until, self.clock.now + seconds)

    def kill(self) -> None:
        """Cuts the power: nothing more runs, and unfinished jobs are lost."""
        self.running = False

    def stop(self) -> None:
        """Ends the loops, and finishes the workers' jobs at once. They no longer report."""
        if self.running:
            self.running = False
            for worker in self._workers:
                worker.finish()


class _Loop:
    """Runs a step at its deadlines, and when it is woken."""

    def __init__(self, runner: VirtualRunner, name: str, step: Step) -> None:
        self._runner = runner
        self._clock = runner.clock
        self._name = name
        self._step = step
        self._posted: deque[Action] = deque()
        self._due = NEVER
        self._timers: set[float] = set()
        self._last_step = -NEVER
        self._steps_at_once = 0
        self._idle = False
        self.busy_until = -NEVER
        self.wake()

    def wake(self) -> None:
        self._run_by(self._clock.now)

    def post(self, action: Action) -> None:
        self._posted.append(action)
        self.wake()

    def _run_by(self, time: float) -> None:
        if time < self._due:
            self._due = time
            if time not in self._timers:
                self._timers.add(time)
                self._clock.call_at(time, self._run)

    def _run(self) -> None:
        now = self._clock.now
        self._timers.remove(now)
        # A later step may have chosen another deadline.
        if now != self._due or not self._runner.running:
            return
        if now < self.busy_until:
            self._due = NEVER
            self._run_by(self.busy_until)
            return
        for _ in range(len(self._posted)):
            self._posted.popleft()()
            if not self._runner.running:
                return
        self._due = NEVER
        deadline = self._step_now()
        if self._idle and self._runner.skip_idle:
            deadline = self._skip_samples(deadline)
        self._run_by(now if self._posted else max(deadline, self._clock.now))

    def _step_now(self) -> float:
        clock = self._clock
        before, self._last_step = self._last_step, clock.now
        self._steps_at_once = self._steps_at_once + 1 if before == clock.now else 0
        if self._steps_at_once > _MOST_STEPS_AT_ONCE:
            raise RuntimeError(f"the {self._name} loop never gets past {clock.now} s")
        clock.poll_was_idle = False
        deadline = self._step(clock.now)
        clock.spun = 0.0
        regular = deadline - clock.now == clock.now - before > 0
        self._idle = clock.poll_was_idle and regular and before > clock.inputs_still_from
        return deadline

    def _skip_samples(self, deadline: float) -> float:
        """Goes to the last sample before anything else happens, which is the only one seen."""
        clock = self._clock
        free_until = clock.free_until()
        if not deadline < free_until < NEVER:
            return deadline
        # A change of pace may show only in the second sample after it.
        clock.now = deadline
        deadline = self._step_now()
        if not self._idle or deadline >= free_until:
            return deadline
        period = deadline - clock.now
        clock.now += (math.ceil((free_until - clock.now) / period) - 1) * period
        self._last_step = clock.now - period
        return self._step_now()


class _Timeline:
    """What a job does to the board, and when. The job's own code takes no time."""

    def __init__(self, start: float) -> None:
        self.end = start
        self.effects: deque[tuple[float, Action]] = deque()
        self.error: Exception | None = None
        self.value: object = None

    def run(self, job: Job) -> None:
        self.value = job()

    def add(self, seconds: float, effect: Action) -> None:
        self.end += seconds
        self.effects.append((self.end, effect))

    def attempt(self, action: Action) -> bool:
        try:
            action()
        except Exception as error:
            self.error = error
            return False
        return True

    def take_effect(self) -> None:
        # A cable can be pulled in the middle of a job, and then the rest never happens.
        if not self.attempt(self.effects.popleft()[1]):
            self.effects.clear()


class _Worker:
    """Runs jobs one after another, each for its modelled time."""

    def __init__(self, runner: VirtualRunner, reports_to: Loop, *, on_disk: bool) -> None:
        self._runner = runner
        self._clock = runner.clock
        self._reports_to = reports_to
        self._on_disk = on_disk
        self._jobs: deque[tuple[Job, Callable[[Outcome], None]]] = deque()
        self._timeline: _Timeline | None = None

    def submit(self, job: Job, done: Callable[[Outcome], None]) -> None:
        self._jobs.append((job, done))
        if len(self._jobs) == 1:
            self._clock.call_at(self._clock.now, self._proceed)

    def finish(self) -> None:
        while self._jobs:
            timeline = self._timeline or self._begin()
            while timeline.effects:
                timeline.take_effect()
            self._jobs.popleft()
            self._timeline = None

    def _begin(self) -> _Timeline:
        job, _ = self._jobs[0]
        self._timeline = timeline = _Timeline(self._clock.now)
        if self._on_disk:
            # The write happens last, so that a power cut before then loses it.
            timeline.add(DISK_SECONDS, partial(timeline.run, job))
        else:
            self._clock.job = timeline
            timeline.attempt(partial(timeline.run, job))
            self._clock.job = None
        return timeline

    def _proceed(self) -> None:
        if not self._runner.running:
            return
        timeline = self._timeline or self._begin()
        while timeline.effects and timeline.effects[0][0] <= self._clock.now:
            timeline.take_effect()
        if timeline.effects:
            self._clock.call_at(timeline.effects[0][0], self._proceed)
            return
        _, done = self._jobs.popleft()
        self._timeline = None
        outcome = Outcome(self._clock.now, timeline.error, timeline.value)
        self._reports_to.post(partial(done, outcome))
        if self._jobs:
            self._clock.call_at(self._clock.now, self._proceed)
