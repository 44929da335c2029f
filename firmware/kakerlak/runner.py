"""How work gets its turn: threads on the real clock, or the simulator's timer queue.

Times are seconds on a monotonic clock, so a jump of the wall clock changes nothing.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

NEVER = float("inf")

Step = Callable[[float], float]
"""Does what is due at the given time and returns when it next wants to run, or NEVER."""

Job = Callable[[], object]
"""Slow work for a worker. What it returns comes back as its `Outcome.value`."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """When a job ended, and what it raised or returned."""

    at: float
    error: Exception | None = None
    value: Any = None


class Loop(Protocol):
    """A step that runs again and again, on a thread of its own."""

    def wake(self) -> None:
        """Run the step soon. Safe from any thread."""

    def post(self, action: Callable[[], None]) -> None:
        """Run `action` on the loop's thread, and then the step. Safe from any thread."""


class Worker(Protocol):
    """A queue of slow jobs, such as bus transfers, that must not hold up a loop."""

    def submit(self, job: Job, done: Callable[[Outcome], None]) -> None:
        """Run a slow job after the earlier ones. `done` is posted to the worker's loop."""


class Runner(Protocol):
    """The clock, and the maker of loops and workers."""

    def now(self) -> float: ...

    def spin(self, seconds: float) -> None:
        """Wait some microseconds without giving up the processor."""

    def sleep(self, seconds: float) -> None:
        """Wait inside a job, as for a reset pulse."""

    def loop(self, name: str, step: Step) -> Loop:
        """Run `step` at its deadlines, first as soon as the runner runs."""

    def worker(self, name: str, reports_to: Loop, *, urgent: bool = True) -> Worker:
        """Returns a worker. One that is not `urgent` gives way to the other threads."""

    def disk_worker(self, reports_to: Loop) -> Worker:
        """Returns a worker for writes, which the simulator makes as slow as an SD card's."""

    def poll_was_idle(self) -> None:
        """Says that the running step would do nothing more until an input pin changes.

        The simulator knows when that is, and so can leave out the polls before it.
        """
