"""The one way in which an optional device is found, lost and tried again."""

import logging
from collections.abc import Callable, Sequence

from kakerlak.runner import NEVER

log = logging.getLogger(__name__)

RETRY_SECONDS = (0.5, 1.0, 2.0, 5.0, 10.0, 30.0)
"""The usual waits after each failure in a row. The last one repeats."""

GRACE_SECONDS = 1.0
"""A failure is logged once it has lasted this long, as udev takes a moment to grant access."""


class Connection:
    """Tracks whether one device works, and when to try it again. Use it from one thread.

    A driver tries its device from `retry_at` on, and reports each outcome here.
    `on_change` gets the outcome of the first try, and every change after that.
    """

    def __init__(
        self,
        name: str,
        on_change: Callable[[bool], None] = lambda works: None,
        *,
        retry_seconds: Sequence[float] = RETRY_SECONDS,
    ) -> None:
        self.works: bool | None = None
        """None until the first try."""
        self.retry_at = -NEVER
        self.failures = 0
        """How many tries in a row have failed."""
        self.trouble = ""
        """Why the last try failed."""
        self._name = name
        self._on_change = on_change
        self._retry_seconds = retry_seconds
        self._warn_at = NEVER

    def succeeded(self) -> None:
        self.retry_at, self.failures, self.trouble = -NEVER, 0, ""
        if not self.works:
            log.info("%s is connected.", self._name)
            self.works = True
            self._on_change(True)

    def failed(self, error: Exception, now: float) -> None:
        """Notes a failure. FileNotFoundError means that the device is absent, which is no fault."""
        waits = self._retry_seconds
        self.retry_at = now + waits[min(self.failures, len(waits) - 1)]
        self._warn(error, now)
        self.failures += 1
        self.trouble = str(error)
        if self.works:
            log.info("%s has gone: %s", self._name, error)
        if self.works is not False:
            self.works = False
            self._on_change(False)

    def _warn(self, error: Exception, now: float) -> None:
        """Logs each lasting trouble once. Any error but an OSError is a bug, and gets its trace."""
        is_bug = not isinstance(error, OSError)
        if not self.failures or str(error) != self.trouble:
            self._warn_at = now if is_bug else now + GRACE_SECONDS
        if now >= self._warn_at and not isinstance(error, FileNotFoundError):
            self._warn_at = NEVER
            log.warning("%s cannot be used: %s", self._name, error, exc_info=is_bug and error)
