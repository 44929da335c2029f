"""Notices buttons that have jammed."""

from kakerlak.runner import NEVER
from kakerlak.ui.buttons import Press, Release, Switch

STUCK_SECONDS = 10.0
# A jammed switch can flicker open without being free.
_FREED_SECONDS = 0.25


class StuckButtons:
    """Shuts out a switch that has been down for too long, until it comes free."""

    def __init__(self) -> None:
        self._down_since: dict[Switch, float] = {}
        self._stuck_until: dict[Switch, float] = {}

    @property
    def deadline(self) -> float:
        jams_at = min(self._down_since.values(), default=NEVER) + STUCK_SECONDS
        return min([jams_at, *self._stuck_until.values()])

    def admit(self, event: Press | Release) -> bool:
        """Notes the event. Returns false if its button is stuck, and must be ignored."""
        switch = (event.seat, event.button)
        pressed = isinstance(event, Press)
        if event.at < self._stuck_until.get(switch, -NEVER):
            self._stuck_until[switch] = NEVER if pressed else event.at + _FREED_SECONDS
            return False
        if pressed:
            self._down_since[switch] = event.at
        else:
            self._down_since.pop(switch, None)
        return True

    def is_stuck(self, switch: Switch) -> bool:
        return self._stuck_until.get(switch) == NEVER

    def take_stuck(self, now: float) -> list[Switch]:
        """Returns the switches that have just been down for too long."""
        stuck = [key for key, since in self._down_since.items() if since + STUCK_SECONDS <= now]
        for switch in stuck:
            del self._down_since[switch]
            self._stuck_until[switch] = NEVER
        return stuck

    def take_freed(self, now: float) -> set[int]:
        """Returns the seats whose last stuck switch has just come free."""
        freed = [switch for switch, until in self._stuck_until.items() if until <= now]
        for switch in freed:
            del self._stuck_until[switch]
        return {seat for seat, _ in freed} - {seat for seat, _ in self._stuck_until}

    def forget(self) -> None:
        self._down_since.clear()
        self._stuck_until.clear()
