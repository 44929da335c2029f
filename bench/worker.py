"""A worker with no thread, so that its jobs can be timed."""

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

    def run_next(self) -> bool:
        """False if no job was waiting. What a job raises ends the benchmark."""
        if not self._jobs:
            return False
        job, done = self._jobs.popleft()
        value = job()
        done(Outcome(time.perf_counter(), value=value))
        return True

    def run_all(self) -> None:
        while self.run_next():
            pass
