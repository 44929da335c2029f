"""Turns the samples of one switch into a press and a release."""

from kakerlak.runner import NEVER
from kakerlak.ui.buttons import Button, Press, Release

BOUNCE_SECONDS = 0.0055
"""Closed samples up to this long before an open one were bounce. Older ones were noise."""

CONFIRM_SAMPLES = 2
WARY_SAMPLES = 3
"""A press on the matrix takes this many closed samples, the last two in a row."""

# A sample that ran late and the punctual one after it may both see the same spike.
_PROOF_SECONDS = {CONFIRM_SAMPLES: 0.0008, WARY_SAMPLES: 0.0016}
"""The least time between a press's first and last sample, by the number of samples."""

QUICK_SECONDS = 0.0003
"""The least time between the samples that confirm a press."""

_HURRY_SECONDS = 0.003
"""After this, samples keep their usual pace, or a train of pulses would add up to a press."""

PULSE_SECONDS = 0.00505
"""A direct contact must stay closed this long. Noise can last 5 ms, and no finger is as quick."""

STEADY_SECONDS = 0.007
"""A contact that has not changed for this long has stopped bouncing."""

LETTING_GO_SECONDS = 0.020
"""A switch that is open but for spikes is released after twice its release time, or after this.

A dimmer's spikes never let a line stay open for long.
"""

_LONGEST_SPIKE = 0.0025


class Debouncer:
    """Follows one switch. Polling and edge events both feed it samples."""

    def __init__(self, seat: int, button: Button, release_seconds: float) -> None:
        self._seat = seat
        self._button = button
        self._release_seconds = release_seconds
        self._letting_go_seconds = max(2 * release_seconds, LETTING_GO_SECONDS)
        self.pressed = False
        self.steady = True
        """Further samples like the last one would change nothing."""
        self.bouncing = False
        """The contact has just changed, or a press is still to be confirmed."""
        self._stamp = NEVER
        self._closed = False
        self._lasts_at = NEVER
        """When a direct contact will have outlasted a pulse."""
        self._sightings: list[float] = []
        self._needed = CONFIRM_SAMPLES
        self._chatter_began = self._changed_at = self._held_until = -NEVER
        self._bounce = 0.0

    @property
    def undecided_since(self) -> float:
        """The earliest stamp that a press still to be confirmed may get."""
        return self._stamp

    def proof_due(self, now: float, least: float) -> float:
        """Returns when the next sample should be, to confirm a press soonest, or NEVER.

        A press is confirmed no sooner than `least` after it was first seen.
        """
        if self._lasts_at != NEVER:
            return self._lasts_at
        if not self._sightings or now - self._sightings[0] > _HURRY_SECONDS:
            return NEVER
        missing = max(self._needed - len(self._sightings), 1 if self._closed else 2)
        proof = max(_PROOF_SECONDS[self._needed], least)
        return self._sightings[0] + proof - (missing - 1) * QUICK_SECONDS

    @property
    def release_due(self) -> float:
        """When the switch will count as released, if it stays as it is."""
        if self._closed or not self.pressed:
            return NEVER
        return min(
            self._changed_at + self._release_seconds, self._held_until + self._letting_go_seconds
        )

    def sample(
        self,
        closed: bool,
        now: float,
        *,
        wary: bool = False,
        edge: float = NEVER,
        direct: bool = False,
        still_since: float | None = None,
    ) -> Press | Release | None:
        """Takes one sample, and returns the press or release that it confirms.

        `wary` asks for one more sample, and `edge` is when the kernel saw the contact close.
        A `direct` contact must outlast a pulse, counted from `still_since` if the kernel knows it.
        """
        repeated = closed == self._closed
        if not repeated:
            self._note_change(closed, now)
        event: Press | Release | None = None
        self._lasts_at = NEVER
        if self.pressed:
            event = self._release(now) if now >= self.release_due else None
        elif closed:
            self._stamp = min(self._stamp, edge, now)
            self._sightings.append(now)
            self._needed = WARY_SAMPLES if wary else CONFIRM_SAMPLES
            if direct:
                self._lasts_at = self._pulse_ends(still_since)
            if repeated and self._is_proven(now):
                event = self._press(now)
        elif now - self._stamp >= BOUNCE_SECONDS:
            self._keep_sightings([at for at in self._sightings if now - at < BOUNCE_SECONDS])
        self.bouncing = now - self._changed_at < STEADY_SECONDS or bool(self._sightings)
        self.steady = not self.bouncing and closed == self.pressed
        return event

    def _note_change(self, closed: bool, now: float) -> None:
        if self.steady:
            self._chatter_began = now
            if not self.pressed:
                self._bounce = 0.0
        if not closed and now - self._changed_at > _LONGEST_SPIKE:
            self._held_until = now
        self._closed, self._changed_at = closed, now
        self._bounce = max(self._bounce, now - self._chatter_began)

    def _pulse_ends(self, still_since: float | None) -> float:
        if still_since is not None:
            return max(self._stamp, still_since) + PULSE_SECONDS
        # Samples alone can miss the gap between a pulse and the bounce that follows it.
        return max(self._stamp + PULSE_SECONDS, self._changed_at) + PULSE_SECONDS

    def _is_proven(self, now: float) -> bool:
        if self._lasts_at != NEVER:
            return now >= self._lasts_at
        enough = len(self._sightings) >= self._needed
        return enough and now >= self._sightings[0] + _PROOF_SECONDS[self._needed]

    def _press(self, now: float) -> Press:
        press = Press(self._seat, self._button, self._stamp)
        self.pressed = True
        self._held_until, self._lasts_at = now, NEVER
        self._keep_sightings([])
        return press

    def _keep_sightings(self, sightings: list[float]) -> None:
        self._sightings = sightings
        self._stamp = sightings[0] if sightings else NEVER

    def _release(self, now: float) -> Release:
        # Stamped when it is certain, so that no press has to wait behind it.
        self.pressed = False
        return Release(self._seat, self._button, now, self._bounce)
