"""Runs the clock for `wait` and `until`, and passes on the events that come meanwhile."""

from collections.abc import Callable

from kakerlak.ui.game import Json
from kakerlak_sim.errors import NeverHappenedError
from kakerlak_sim.session import Session

PATIENCE_HOURS = 3
_LATE_SLAP = 2.0
"""Seconds after a game's end in which a press was still meant for that game."""


class Watch:
    """A boot's events wait until the clock runs, so that the first `until` can count them."""

    def __init__(self, session: Session, tell: Callable[[Json], None]) -> None:
        self._events = session.events
        self._clock = session.machine.clock
        self._tell = tell
        self._ended_at: float | None = None
        self._offering = False
        self._has_crashed = False

    def wait(self, seconds: float) -> None:
        end = self._clock.now + seconds
        while self._run_to_an_event(end):
            self.catch_up()

    def until(self, kinds: frozenset[str]) -> None:
        ended = "over" in kinds and self._ended_at is not None
        if not (ended or ("resume" in kinds and self._offering)):
            self._run_to(kinds)
        self._offering &= "resume" not in kinds

    def catch_up(self, awaited: frozenset[str] = frozenset()) -> bool:
        """Tells of all that has happened. True if an awaited event was among it."""
        happened = False
        while self._events:
            event = self._events.popleft()
            happened |= event["event"] in awaited
            self._note(event["event"])
            self._has_crashed |= (event["event"], event.get("name")) == ("screen", "crash")
            self._tell(event)
        return happened

    def note_press(self) -> None:
        """Forgets a game's end at a late press, which may ask for a rematch."""
        if self._ended_at is not None and self._clock.now - self._ended_at >= _LATE_SLAP:
            self._ended_at = None

    def forget(self) -> None:
        """Forgets the game's end and the offer, as the console is about to start afresh."""
        self.catch_up()
        self._ended_at, self._offering = None, False

    def _note(self, kind: str) -> None:
        if kind == "over":
            self._ended_at = self._clock.now
        elif kind in ("card", "board", "prompt") and self._ended_at != self._clock.now:
            self._ended_at = None
        elif kind in ("resume", "screen"):
            self._offering = kind == "resume"

    def _run_to(self, kinds: frozenset[str]) -> None:
        end = self._clock.now + PATIENCE_HOURS * 3600
        while self._run_to_an_event(end):
            if self.catch_up(kinds):
                return
        awaited = " or ".join(sorted(kinds))
        cause = "; a game has crashed, and its traceback is above" if self._has_crashed else ""
        raise NeverHappenedError(f"no {awaited} event in {PATIENCE_HOURS} virtual hours{cause}")

    def _run_to_an_event(self, end: float) -> bool:
        """Returns False if the clock reaches `end` with none."""
        self._clock.run_until(end, self._events.__len__)
        return bool(self._events)
