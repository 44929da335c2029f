"""Samples the wired switches, and hands debounced presses and releases to another thread."""

import math
from collections.abc import Callable, Iterator
from enum import Enum
from random import Random

from kakerlak.drivers.buttons.debounce import (
    BOUNCE_SECONDS,
    QUICK_SECONDS,
    Debouncer,
)
from kakerlak.drivers.buttons.scanners import DirectScanner, MatrixScanner, Scanner
from kakerlak.drivers.buttons.stamps import EdgeStamps
from kakerlak.drivers.gpio.pins import Claims
from kakerlak.drivers.gpio.wiring import RELEASE_SECONDS, Direct, Matrix
from kakerlak.drivers.ports import Ports
from kakerlak.drivers.sources import Outbox
from kakerlak.runner import NEVER, Runner
from kakerlak.ui.buttons import Button, Press, Release

SETTLE_SECONDS = 0.010
"""While the console is awake, `settled` usually lags by less than this."""

WARY_SECONDS = 5.0
"""For this long after noise, a press needs one more sample."""


class Pace(Enum):
    """Seconds between samples while polling. Their multiples are exact in floating point."""

    PLAY = 1 / 1024
    ASLEEP = 5 / 128
    """A 60 ms press outlasts its bounce, this wait and the samples that confirm it."""


_FAST = Pace.PLAY.value


class Sampler:
    """The input source of the wired buttons.

    `collect` is safe from any thread. The rest, and `on_change`, run on the sampler's.
    `wake` must make `step` run soon. With it, the sampler sleeps until the kernel reports an edge,
    if the pins allow that. Otherwise it polls.
    """

    def __init__(
        self,
        wiring: Matrix | Direct,
        ports: Ports,
        runner: Runner,
        on_change: Callable[[], None],
        *,
        release_seconds: float = RELEASE_SECONDS,
        wake: Callable[[], None] | None = None,
    ) -> None:
        self._claims = Claims(ports.pins)
        self._runner = runner
        self._wake = wake
        self._switches = [
            Debouncer(seat, button, release_seconds)
            for seat in range(1, wiring.seats + 1)
            for button in Button
        ]
        self._period = _FAST
        self._closed = self._held = self._unsteady = self._bouncing = self._sighted = 0
        self._wary_until = -NEVER
        # Lots decide between switches that closed at the same moment, so no seat is favoured.
        self._lots = Random(0)
        self._waiting: list[Press | Release] = []
        self._outbox: Outbox[Press | Release] = Outbox(runner.now, on_change)
        self._use(self._open_scanner(wiring))
        # A switch that is closed already is stamped before the start, so no screen takes it.
        self.step(runner.now() - _FAST)

    @property
    def uses_edges(self) -> bool:
        """Whether it sleeps until the kernel reports an edge. Otherwise it polls."""
        return self._edges is not None

    def step(self, now: float) -> float:
        edges, known = self._edges, self._closed & self._held
        if edges:
            self._outbox.wake()
            edges.fetch(now, self._busy_lines(), any_down=bool(self._held))
            if self._hears_every_edge:
                known = -1  # Any gap shows as an edge, so no switch needs reading twice.
        closed = self._scanner.read(known, self._sighted)
        if self._scanner.doubtful:
            self._wary_until = now + WARY_SECONDS
        changed = closed != self._closed or self._unsteady
        undecided = self._debounce(closed, now) if changed else NEVER
        if edges:
            edges.forget(now, self._busy_lines())
            undecided = min(undecided, edges.earliest)
        self._deliver(now if undecided > now else math.nextafter(undecided, -NEVER))
        return self._next_sample(now)

    def collect(self) -> tuple[list[Press | Release], float]:
        """Returns the events since the last call, in time order, and how far they are complete."""
        return self._outbox.collect()

    def set_pace(self, pace: Pace) -> None:
        self._period = pace.value

    def close(self) -> None:
        self._outbox.wake()
        self._claims.close()

    def _open_scanner(self, wiring: Matrix | Direct) -> Scanner:
        if isinstance(wiring, Matrix):
            return MatrixScanner(wiring, self._claims, self._runner.spin)
        return DirectScanner(wiring, self._claims, self._runner.spin, self._runner.now)

    def _use(self, scanner: Scanner) -> None:
        self._scanner = scanner
        lines = scanner.inputs.watch() if self._wake else None
        self._edges = EdgeStamps(lines) if lines else None

    @property
    def _hears_every_edge(self) -> bool:
        """Whether the kernel reports each change of each switch."""
        return bool(self._edges and self._edges.listening and not self._scanner.shares_lines)

    def _busy_lines(self) -> int:
        lines = 0
        for index in _indices(self._closed | self._bouncing):
            lines |= self._scanner.line_of[index]
        return lines

    def _debounce(self, closed: int, now: float) -> float:
        """Returns the earliest stamp that a press still to be confirmed may get."""
        changing, self._closed = closed ^ self._closed | self._unsteady, closed
        fresh = closed & ~self._held
        undecided = NEVER
        self._unsteady = self._bouncing = self._sighted = 0
        for index in _indices(changing):
            bit, switch = 1 << index, self._switches[index]
            if fresh & bit:
                event = self._sight(index, now)
            else:
                event = switch.sample(bool(closed & bit), now)
            if event:
                self._waiting.append(event)
                self._held ^= bit
            self._unsteady |= 0 if switch.steady else bit
            self._bouncing |= bit if switch.bouncing else 0
            if (since := switch.undecided_since) != NEVER:
                self._sighted |= bit
                undecided = min(undecided, since)
        return undecided

    def _sight(self, index: int, now: float) -> Press | Release | None:
        """Gives a closed sample to a switch that is not yet pressed, with what the kernel saw."""
        line = self._scanner.line_of[index]
        edge, still_since = NEVER, None
        if self._edges:
            # An edge that the kernel was slow to report must not undo what was declared settled.
            earliest = math.nextafter(self._outbox.settled, NEVER)
            edge = max(self._edges.first_contact(line), earliest)
            still_since = self._edges.last_edge(line) if self._hears_every_edge else None
        return self._switches[index].sample(
            True,
            now,
            wary=now < self._wary_until,
            edge=edge,
            direct=not self._scanner.sees_noise,
            still_since=still_since,
        )

    def _deliver(self, settled: float) -> None:
        """Hands over the events up to `settled`. Later ones wait for a contact that bounces."""
        due = []
        if self._waiting:
            due = [event for event in self._waiting if event.at <= settled]
            self._waiting = [event for event in self._waiting if event.at > settled]
            due.sort(key=lambda event: (event.at, self._lots.random()))
        self._outbox.put(due, settled)

    def _next_sample(self, now: float) -> float:
        edges = self._edges
        if not (edges and edges.listening and self._wake):
            return self._poll(now, steady=not self._unsteady, skippable=not edges)
        if self._bouncing:
            due = now + _FAST
            for index in _indices(self._sighted):
                due = min(due, self._switches[index].proof_due(now, _FAST))
            # Two closed samples must lie apart. After an open one, only the CPU's rest matters.
            return max(due, now + QUICK_SECONDS / (1 if self._sighted & self._closed else 2))
        if self._closed and self._scanner.shares_lines:
            return self._poll(now, steady=not self._unsteady and edges.earliest == NEVER)
        due = min(self._next_look(now), edges.earliest + BOUNCE_SECONDS)
        for index in _indices(self._unsteady):
            due = min(due, self._switches[index].release_due)
        if edges.earliest == NEVER:
            self._outbox.sleep(edges.lines.pending)
        edges.lines.wake_on_edge(self._wake)
        return due

    def _poll(self, now: float, *, steady: bool, skippable: bool = True) -> float:
        if steady and skippable:
            self._runner.poll_was_idle()
        period = self._period if steady else _FAST
        return (now // period + 1) * period

    def _next_look(self, now: float) -> float:
        """Returns when to sample although no edge has come, to show that the loop is alive."""
        return now + 1.0


def _indices(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest
