"""The real clock for a `Board`, so that the firmware can run on it with `ThreadRunner`."""

import threading
import time
from collections.abc import Callable

from kakerlak.runner import NEVER


class RealClock:
    """Tells the same time as `ThreadRunner.now`. Close it to cancel its timers."""

    def __init__(self) -> None:
        self.spun = 0.0
        self.inputs_still_from = -NEVER
        self._timers: list[threading.Timer] = []

    @property
    def now(self) -> float:
        return time.perf_counter()

    def call_at(self, time: float, action: Callable[[], None]) -> None:
        """Runs `action` at that time, on a thread of its own."""
        timer = threading.Timer(max(0.0, time - self.now), action)
        timer.daemon = True
        timer.start()
        self._timers = [*(other for other in self._timers if other.is_alive()), timer]

    def take(self, seconds: float, effect: Callable[[], None]) -> None:
        """Blocks as a write to the kernel does, with other threads running meanwhile."""
        if seconds:
            time.sleep(seconds)
        effect()

    def close(self) -> None:
        for timer in self._timers:
            timer.cancel()
