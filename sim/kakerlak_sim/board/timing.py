"""What the models need of a clock. `VirtualClock` and `RealClock` both provide it."""

from collections.abc import Callable
from typing import Protocol


class Clock(Protocol):
    """Time and timers. `VirtualClock` says what the attributes mean."""

    spun: float
    polled: bool
    inputs_still_from: float

    @property
    def now(self) -> float: ...

    def call_at(self, time: float, action: Callable[[], None]) -> None: ...

    def take(self, seconds: float, effect: Callable[[], None]) -> None:
        """Keeps the calling job busy for `seconds`, and then `effect` happens."""
