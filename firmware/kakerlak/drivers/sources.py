"""The seam between the console and anything that has buttons."""

import threading
from collections.abc import Callable, Sequence
from typing import Generic, Protocol, TypeVar

from kakerlak.runner import NEVER
from kakerlak.ui.buttons import Press, Release

REPORT_SECONDS = 0.0005
"""The kernel may take this long to queue an event that it has already stamped."""

_RECHECK_SECONDS = 0.001

_Event = TypeVar("_Event")


class InputSource(Protocol):
    """Yields timestamped presses and releases. It wakes the console's loop when it has some."""

    def collect(self) -> tuple[Sequence[Press | Release], float]:
        """Returns the new events in time order, and `settled`: no press up to then will follow."""


class Sources:
    """Merges any number of input sources into one, in time order.

    An event waits until every source is settled past it, so a quick source gains nothing.
    """

    def __init__(self, now: Callable[[], float], *sources: InputSource) -> None:
        self._now = now
        self._sources = list(sources)
        self._waiting: list[Press | Release] = []

    @property
    def deadline(self) -> float:
        """When to collect again, although no source has asked for it."""
        return self._now() + _RECHECK_SECONDS if self._waiting else NEVER

    def collect(self) -> tuple[list[Press | Release], float]:
        settled = self._now()
        for source in self._sources:
            events, its_settled = source.collect()
            self._waiting += events
            settled = min(settled, its_settled)
        if not self._waiting:
            return [], settled
        self._waiting.sort(key=lambda event: event.at)
        due = [event for event in self._waiting if event.at <= settled]
        del self._waiting[: len(due)]
        return due, settled


class Outbox(Generic[_Event]):
    """Carries a source's events from its own thread to the console's, and tracks `settled`."""

    def __init__(self, now: Callable[[], float], on_change: Callable[[], None]) -> None:
        self.settled = -NEVER
        self._now = now
        self._on_change = on_change
        self._lock = threading.Lock()
        self._ready: list[_Event] = []
        self._unread: Callable[[], bool] | None = None

    def put(self, events: Sequence[_Event], settled: float) -> None:
        with self._lock:
            self._ready += events
            self.settled = max(self.settled, settled)
        if events:
            self._on_change()

    def sleep(self, unread: Callable[[], bool]) -> None:
        """Keeps the source settled up to now, for as long as the kernel holds nothing `unread`."""
        with self._lock:
            self._unread = unread

    def wake(self) -> None:
        """Ends the sleep. Call it before reading from the kernel."""
        with self._lock:
            self._unread = None

    def collect(self) -> tuple[list[_Event], float]:
        with self._lock:
            now = self._now()
            if self._unread and not self._unread():
                self.settled = max(self.settled, now - REPORT_SECONDS)
            events, self._ready = self._ready, []
            return events, self.settled
