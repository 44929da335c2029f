"""A worker with no thread, to fill a save with."""

import time
from collections import deque
from collections.abc import Callable

from kakerlak.runner import Job, Outcome


class QueuedWorker:
    """Keeps its jobs until it is told to run them."""

    def __init__(self) -> None:
        self._jobs: deque[tuple[Job, Callable[[Outcome], None]]] = deque()

    def submit(self, job: Job, done: Callable[[Outcome], None]) -> None:
        self._jobs.append((job, done))

    def run_all(self) -> None:
        """Runs the waiting jobs, and any that those submit. An error ends the benchmark."""
        while self._jobs:
            job, done = self._jobs.popleft()
            value = job()
            done(Outcome(time.perf_counter(), value=value))
