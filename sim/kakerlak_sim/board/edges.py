"""The kernel's edge events on the modelled header."""

from collections import deque
from collections.abc import Callable, Sequence

from kakerlak.runner import NEVER
from kakerlak_sim.board.switches import Switches

STAMP_SECONDS = 20e-6
"""From an edge until the interrupt handler stamps it."""

WAKE_SECONDS = 100e-6
"""From an edge until a sleeping thread runs."""

QUEUE_LENGTH = 1024


class ModelLines:
    """Watches some pins. A full queue drops its oldest edge, as the kernel's does.

    It works out the edges since it last looked whenever it is asked, and just before anything
    changes on the wires.
    """

    def __init__(
        self,
        switches: Switches,
        wire_of: Callable[[int], int],
        pins: Sequence[int],
        *,
        always_low: int = 0,
    ) -> None:
        self._switches = switches
        self._clock = switches.clock
        self._wire_of = wire_of
        self._pins = pins
        self._always_low = always_low
        self._queue: deque[tuple[int, float]] = deque(maxlen=QUEUE_LENGTH)
        self._listening = True
        self._wake: Callable[[], None] | None = None
        self._alarm = NEVER
        self._seen_until = self._now
        self._bits = self._find_wires()
        self._low = self._levels(self._seen_until)
        with switches.lock:
            switches.watchers += (self,)

    def low(self) -> int:
        is_low = self._switches.is_low
        low = sum(self._bits.get(wire, 0) for wire in self._switches.active_wires if is_low(wire))
        return low | self._always_low

    def read(self) -> list[tuple[int, float]]:
        with self._switches.lock:
            self.catch_up()
            edges = list(self._queue)
            self._queue.clear()
            return edges

    def pending(self) -> bool:
        with self._switches.lock:
            self.catch_up()
            return bool(self._queue)

    def wake_on_edge(self, wake: Callable[[], None]) -> None:
        with self._switches.lock:
            self._wake = wake
            self.catch_up()
            self._set_alarm()

    def listen(self, on: bool) -> None:
        with self._switches.lock:
            self._listening = on
            self._seen_until = self._now
            self._low = self._levels(self._seen_until)

    def close(self) -> None:
        with self._switches.lock:
            self._wake = None
            self._switches.watchers = tuple(w for w in self._switches.watchers if w is not self)

    def catch_up(self) -> None:
        now = self._now
        if self._listening and now > self._seen_until:
            for at in self._switches.changes(self._seen_until, now):
                self._look(at)
            self._seen_until = now

    def notice(self, *, rewired: bool = False) -> None:
        """Looks at the wires just after a change."""
        if rewired:
            self._bits = self._find_wires()
        if self._listening:
            self._look(max(self._now, self._seen_until))
            self._set_alarm()

    @property
    def _now(self) -> float:
        return self._clock.now + self._clock.spun

    def _find_wires(self) -> dict[int, int]:
        return {self._wire_of(pin): 1 << index for index, pin in enumerate(self._pins)}

    def _levels(self, at: float) -> int:
        switches = self._switches
        wires = switches.active_wires
        return sum(self._bits.get(wire, 0) for wire in wires if switches.is_pulled(wire, at))

    def _look(self, at: float) -> None:
        low = self._levels(at)
        if changed := low ^ self._low:
            self._low = low
            self._queue += [
                (bit, at + STAMP_SECONDS) for bit in self._bits.values() if bit & changed
            ]

    def _set_alarm(self) -> None:
        if self._wake is None or not self._listening:
            return
        at = self._seen_until if self._queue else self._switches.next_change(self._seen_until)
        if at + WAKE_SECONDS < self._alarm:
            self._alarm = due = at + WAKE_SECONDS
            self._clock.call_at(due, lambda: self._ring(due))

    def _ring(self, due: float) -> None:
        with self._switches.lock:
            if due != self._alarm:
                return
            self._alarm = NEVER
            if not self.pending():
                self._set_alarm()
            elif wake := self._wake:
                self._wake = None
                wake()
