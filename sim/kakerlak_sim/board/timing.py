"""What the models need of a clock, and the timing of taps."""

from collections.abc import Callable
from typing import Protocol

from kakerlak.drivers.buttons.debounce import STEADY_SECONDS
from kakerlak.drivers.gpio.wiring import RELEASE_SECONDS
from kakerlak.runner import NEVER
from kakerlak.ui.buttons import Button, Switch

# Through a shorter gap, the contact is still bouncing.
_SHORTEST_GAP = 0.0095
_SHORTEST_TAP = 0.015
_IN_TURN = 0.001


class Clock(Protocol):
    """Time and timers. `VirtualClock` says what the attributes mean."""

    spun: float
    inputs_still_from: float

    @property
    def now(self) -> float: ...

    def call_at(self, time: float, action: Callable[[], None]) -> None: ...

    def take(self, seconds: float, effect: Callable[[], None]) -> None:
        """Keeps the calling job busy for `seconds`, and then `effect` happens."""


class Buttons(Protocol):
    """What a finger can move."""

    def down(self, seat: int, button: Button) -> None: ...

    def up(self, seat: int, button: Button) -> None: ...


class Taps:
    """Closes switches for a moment. Two taps with a gap between them are always two presses.

    A very short gap would look like a worn switch's, so the second tap then waits until the
    firmware has seen the first one end, and taps that follow it keep their order.
    """

    def __init__(self, buttons: Buttons, clock: Clock) -> None:
        self._buttons = buttons
        self._clock = clock
        self._ends: dict[Switch, tuple[float, float]] = {}
        """When each switch's last tap was meant to end, and when it does."""
        self._last_begins = -NEVER

    def tap(self, seat: int, button: Button, seconds: float) -> None:
        switch, clock = (seat, button), self._clock
        begins = now = clock.now
        meant_to_end, ends = self._ends.get(switch, (-NEVER, -NEVER))
        if now - meant_to_end >= _SHORTEST_GAP:
            begins = max(now, ends + RELEASE_SECONDS + STEADY_SECONDS)
            if ends > now:
                clock.call_at(ends, lambda: self._buttons.up(*switch))
        if self._last_begins > now:
            begins = max(begins, self._last_begins + _IN_TURN)
        if begins > now:
            self._last_begins = begins
            clock.call_at(begins, lambda: self._buttons.down(*switch))
        else:
            self._buttons.down(*switch)
        self._ends[switch] = mine = (now + seconds, max(now + seconds, begins + _SHORTEST_TAP))

        def lift() -> None:
            if self._ends[switch] is mine:
                self._buttons.up(*switch)

        clock.call_at(mine[1], lift)
