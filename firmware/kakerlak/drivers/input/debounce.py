"""Turns the samples of one switch into a press and a release."""

from kakerlak.runner import NEVER
from kakerlak.ui.buttons import Button, Press, Release

BOUNCE_SECONDS = 0.0055
"""An open sample forgives the closed ones this long before it, as bounce. Older ones were noise."""

CONFIRM_SAMPLES = 2
WARY_SAMPLES = 3
"""A press takes this many closed samples, the last two in a row."""

# A sample that ran late and the punctual one after it may both see the same spike.
_SECONDS_A_SAMPLE = 0.0008

STEADY_SECONDS = 0.007
"""A contact that has not changed for this long has stopped bouncing."""

LETTING_GO_SECONDS = 0.020
"""A dimmer's spikes never let a line be steady. Open but for spikes this long, it is released."""

_LONGEST_SPIKE = 0.0025


class Debouncer:
    def __init__(self, seat: int, button: Button) -> None:
        self._seat = seat
        self._button = button
        self.pressed = False
        self.steady = True
        """Further samples like the last one would change nothing."""
        self._closed = False
        self._sightings: list[float] = []
        self._chatter_began = self._changed_at = self._held_until = -NEVER
        self._bounce = 0.0

    @property
    def undecided_since(self) -> float:
        """The earliest stamp that a press still to be confirmed may get."""
        return self._sightings[0] if self._sightings else NEVER

    def sample(self, closed: bool, now: float, *, wary: bool) -> Press | Release | None:
        repeated = closed == self._closed
        if not repeated:
            self._note_change(closed, now)
        self.steady = now - self._changed_at >= STEADY_SECONDS
        if self.pressed:
            let_go = self.steady or now - self._held_until >= LETTING_GO_SECONDS
            return self._release(now) if let_go and not closed else None
        if closed:
            return self._sight(now, repeated, WARY_SAMPLES if wary else CONFIRM_SAMPLES)
        self._sightings = [at for at in self._sightings if now - at < BOUNCE_SECONDS]
        self.steady = self.steady and not self._sightings
        return None

    def _note_change(self, closed: bool, now: float) -> None:
        if self.steady:
            self._chatter_began = now
            if not self.pressed:
                self._bounce = 0.0
        if not closed and now - self._changed_at > _LONGEST_SPIKE:
            self._held_until = now
        self._closed, self._changed_at = closed, now
        self._bounce = max(self._bounce, now - self._chatter_began)

    def _sight(self, now: float, repeated: bool, needed: int) -> Press | None:
        self._sightings.append(now)
        first = self._sightings[0]
        long_enough = now - first >= (needed - 1) * _SECONDS_A_SAMPLE
        if repeated and long_enough and len(self._sightings) >= needed:
            self.pressed = True
            self._held_until = now
            self._sightings = []
            return Press(self._seat, self._button, first)
        self.steady = False
        return None

    def _release(self, now: float) -> Release:
        # Stamped when it is certain, so that no press has to wait behind it.
        self.pressed = False
        return Release(self._seat, self._button, now, self._bounce)
