"""Turns the samples of one switch into a press and a release."""

from kakerlak.runner import NEVER
from kakerlak.ui.buttons import Button, Press, Release

BOUNCE_SECONDS = 0.0055
"""An open sample keeps the closed ones this long before it, as bounce. Older ones were noise."""

CONFIRM_SAMPLES = 2
WARY_SAMPLES = 3
"""A press takes this many closed samples, the last two in a row."""

# A sample that ran late and the punctual one after it may both see the same spike.
_PROOF_SECONDS = {CONFIRM_SAMPLES: 0.0008, WARY_SAMPLES: 0.0016}
"""From the first of those samples to the last, at least."""

QUICK_SECONDS = 0.0003
"""The least time between the samples that confirm a press."""

_HURRY_SECONDS = 0.003
"""After this, samples keep their usual pace, or a train of pulses would add up to a press."""

SUSPECT_SECONDS = 0.0082
"""A suspect contact must still be closed this long after it was first seen.

That outlasts a 3 ms pulse together with its bounce.
"""

STEADY_SECONDS = 0.007
"""A contact that has not changed for this long has stopped bouncing."""

RELEASE_SECONDS = 0.045
"""A switch is released once it has been open this long, unless the builder sets another time.

A worn switch drops out for up to 30 ms, and a quick double slap is open for 60 ms.
"""

LETTING_GO_SECONDS = 0.020
"""A dimmer's spikes never let a line stay open. Open but for spikes, a switch is released after
twice its release time, and no sooner than this."""

_LONGEST_SPIKE = 0.0025


class Debouncer:
    """The state of one switch. Polling and edge events both feed it samples."""

    def __init__(self, seat: int, button: Button, release_seconds: float = RELEASE_SECONDS) -> None:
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
        self._suspect = False
        self._sightings: list[float] = []
        self._needed = CONFIRM_SAMPLES
        self._chatter_began = self._changed_at = self._held_until = -NEVER
        self._bounce = 0.0

    @property
    def undecided_since(self) -> float:
        """The earliest stamp that a press still to be confirmed may get."""
        return self._stamp

    def proof_due(self, now: float, least: float) -> float:
        """When a sample would bring an unconfirmed press nearest, or NEVER if none is in a hurry.

        A press is to be proven no sooner than `least` after it was first seen.
        """
        if not self._sightings or now - self._sightings[0] > _HURRY_SECONDS:
            return NEVER
        missing = max(self._needed - len(self._sightings), 1 if self._closed else 2)
        return self._sightings[0] + max(self._proof, least) - (missing - 1) * QUICK_SECONDS

    @property
    def _proof(self) -> float:
        return SUSPECT_SECONDS if self._suspect else _PROOF_SECONDS[self._needed]

    @property
    def release_due(self) -> float:
        """When the switch will count as released, if it stays as it is."""
        if self._closed or not self.pressed:
            return NEVER
        return min(
            self._changed_at + self._release_seconds, self._held_until + self._letting_go_seconds
        )

    def sample(
        self, closed: bool, now: float, *, wary: bool, suspect: bool = False, edge: float = NEVER
    ) -> Press | Release | None:
        """`wary` and `suspect` each ask for more proof of a press.

        `edge` is when the kernel saw the contact close, if it did.
        """
        repeated = closed == self._closed
        if not repeated:
            self._note_change(closed, now)
        event: Press | Release | None = None
        if self.pressed:
            event = self._release(now) if now >= self.release_due else None
        elif closed:
            self._suspect |= suspect
            self._stamp = min(self._stamp, edge, now)
            event = self._sight(now, repeated, WARY_SAMPLES if wary else CONFIRM_SAMPLES)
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

    def _sight(self, now: float, repeated: bool, needed: int) -> Press | None:
        # The kernel's edge was the first sighting, which a slow processor takes a moment to repeat.
        first = needed == WARY_SAMPLES and not self._sightings
        self._sightings.append(max(self._stamp, now - QUICK_SECONDS) if first else now)
        self._needed = needed
        if not repeated or now < self._sightings[0] + self._proof or len(self._sightings) < needed:
            return None
        press = Press(self._seat, self._button, self._stamp)
        self.pressed = True
        self._held_until = now
        self._keep_sightings([])
        return press

    def _keep_sightings(self, sightings: list[float]) -> None:
        self._sightings = sightings
        self._stamp = sightings[0] if sightings else NEVER
        self._suspect &= bool(sightings)

    def _release(self, now: float) -> Release:
        # Stamped when it is certain, so that no press has to wait behind it.
        self.pressed = False
        return Release(self._seat, self._button, now, self._bounce)
