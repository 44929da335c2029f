"""A worker with no thread, so that its jobs can be timed."""

import time
from collections import deque
from collections.abc import Callable

from kakerlak.runner import Outcome


class QueuedWorker:
    """Keeps its jobs until it is told to run them."""

    def __init__(self) -> None:
        self._jobs: deque[tuple[Callable[[], None], Callable[[Outcome], None]]] = deque()

    def submit(self, job: Callable[[], None], done: Callable[[Outcome], None]) -> None:
        self._jobs.append((job, done))

    def run_next(self) -> bool:
        """False if no job was waiting. What a job raises ends the benchmark."""
        if not self._jobs:
            return False
        job, done = self._jobs.popleft()
        job()
        done(Outcome(time.perf_counter()))
        return True

    def run_all(self) -> None:
        while self.run_next():
            pass
