"""The runner of the real console: a thread for each loop and each worker, on the real clock."""

import os
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue

from kakerlak.inbox import Inbox
from kakerlak.runner import Job, Loop, Outcome, Step, Worker

# Python's default of 5 ms would let a thread that is drawing hold up five samples.
SWITCH_SECONDS = 0.0005
STOP_SECONDS = 5.0
"""How long `stop` waits for the loops, and then for the workers."""

_LONGEST_WAIT = 3600.0
_GIVING_WAY = 10

# Monotonic, and unlike time.monotonic also fine-grained on Windows.
_now = time.perf_counter


class ThreadRunner:
    """Runs loops and workers on threads.

    A loop that raises ends, and leaves its exception in `failure` for the supervisor.
    """

    def __init__(self) -> None:
        self.failure: BaseException | None = None
        self._loops: list[tuple[_Loop, threading.Thread]] = []
        self._workers: list[tuple[_Worker, threading.Thread]] = []
        self._running = False
        self._usual_switch_seconds = sys.getswitchinterval()

    def now(self) -> float:
        return _now()

    def spin(self, seconds: float) -> None:
        # Sleeping would hand the interpreter to another thread for far longer.
        end = _now() + seconds
        while _now() < end:
            pass

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    def loop(self, name: str, step: Step) -> Loop:
        loop = _Loop(step)
        self._loops.append((loop, self._thread(name, loop.run)))
        return loop

    def worker(self, name: str, reports_to: Loop, *, urgent: bool = True) -> Worker:
        worker = _Worker(reports_to, urgent)
        self._workers.append((worker, self._thread(name, worker.run)))
        return worker

    def disk_worker(self, reports_to: Loop) -> Worker:
        return self.worker("disk", reports_to, urgent=False)

    def poll_was_idle(self) -> None:
        pass

    def start(self) -> None:
        sys.setswitchinterval(SWITCH_SECONDS)
        threads = [thread for _, thread in (*self._workers, *self._loops)]
        self._running = True
        for thread in threads:
            thread.start()

    def stop(self) -> None:
        """Ends the loops, then lets the workers finish their jobs, which no longer report."""
        if not self._running:
            return
        self._running = False
        for group in (self._loops, self._workers):
            for member, _ in group:
                member.end()
            give_up = _now() + STOP_SECONDS
            for _, thread in group:
                thread.join(max(0.0, give_up - _now()))
        sys.setswitchinterval(self._usual_switch_seconds)

    def _thread(self, name: str, run: Callable[[], None]) -> threading.Thread:
        # A daemon thread, so that one that hangs cannot keep the process from ending.
        thread = threading.Thread(target=self._guard, args=(run,), name=name, daemon=True)
        if self._running:
            thread.start()
        return thread

    def _guard(self, run: Callable[[], None]) -> None:
        try:
            run()
        except BaseException as error:
            if self.failure is None:
                self.failure = error


class _Loop:
    """Sleeps until its deadline or a message, and then runs the step."""

    def __init__(self, step: Step) -> None:
        self._step = step
        self._inbox: Inbox[Callable[[], None] | None] = Inbox()
        self._ended = False

    def wake(self) -> None:
        self._inbox.put(None)

    def post(self, action: Callable[[], None]) -> None:
        self._inbox.put(action)

    def end(self) -> None:
        self.post(self._end)

    def _end(self) -> None:
        self._ended = True

    def run(self) -> None:
        deadline = 0.0
        while not self._ended:
            for action in self._inbox.take(min(max(deadline - _now(), 0.0), _LONGEST_WAIT)):
                if action is not None:
                    action()
            if not self._ended:
                deadline = self._step(_now())


class _Worker:
    """Runs jobs in order, and posts each outcome to its loop."""

    def __init__(self, reports_to: Loop, urgent: bool) -> None:
        self._reports_to = reports_to
        self._urgent = urgent
        self._jobs: SimpleQueue[tuple[Job, Callable[[Outcome], None]] | None] = SimpleQueue()

    def submit(self, job: Job, done: Callable[[Outcome], None]) -> None:
        self._jobs.put((job, done))

    def end(self) -> None:
        self._jobs.put(None)

    def run(self) -> None:
        # Only on Linux does each thread have a priority of its own.
        if not self._urgent and sys.platform == "linux":
            os.nice(_GIVING_WAY)
        for job, done in iter(self._jobs.get, None):
            self._reports_to.post(partial(done, _attempt(job)))


def _attempt(job: Job) -> Outcome:
    try:
        value = job()
    except Exception as error:
        return Outcome(_now(), error)
    return Outcome(_now(), value=value)
