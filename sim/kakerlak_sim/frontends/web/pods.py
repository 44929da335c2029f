"""The pods on the page and the keyboard's keys, as an input source."""

from collections.abc import Callable

from kakerlak.ui.buttons import Press, Release, Switch


class Pods:
    """Turns fingers into presses. A button stays down while any finger is on it."""

    def __init__(self, now: Callable[[], float], on_change: Callable[[], None]) -> None:
        self._now = now
        self._on_change = on_change
        self._held: dict[str, Switch] = {}
        self._events: list[Press | Release] = []

    def down(self, finger: str, switch: Switch) -> None:
        self.up(finger)
        if switch not in self._held.values():
            self._report(Press(*switch, self._now()))
        self._held[finger] = switch

    def up(self, finger: str) -> None:
        switch = self._held.pop(finger, None)
        if switch is not None and switch not in self._held.values():
            self._report(Release(*switch, self._now()))

    def collect(self) -> tuple[list[Press | Release], float]:
        events, self._events = self._events, []
        return events, self._now()

    def _report(self, event: Press | Release) -> None:
        self._events.append(event)
        self._on_change()
