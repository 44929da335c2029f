"""Polls the switches, and hands debounced presses and releases to another thread."""

import math
import threading
from collections.abc import Callable
from enum import Enum
from random import Random

from kakerlak.drivers.gpio.pins import Claims
from kakerlak.drivers.gpio.wiring import Direct, Matrix
from kakerlak.drivers.input.debounce import Debouncer
from kakerlak.drivers.input.matrix import DirectScanner, MatrixScanner
from kakerlak.drivers.ports import Ports
from kakerlak.runner import NEVER, Runner
from kakerlak.ui.buttons import Button, Press, Release

SETTLE_SECONDS = 0.010
"""At PLAY pace, `settled` has passed any moment this long after it."""

WARY_SECONDS = 5.0
"""For this long after noise, a press needs one more sample."""


class Pace(Enum):
    """Seconds between samples. Their multiples are exact in floating point."""

    PLAY = 1 / 1024
    ASLEEP = 3 / 64
    """A 60 ms press outlasts its bounce, this wait and the samples that confirm it."""


_FAST = Pace.PLAY.value


class Sampler:
    """`step` and `on_change` run on the sampler's thread. The rest is safe from any other."""

    def __init__(
        self, wiring: Matrix | Direct, ports: Ports, runner: Runner, on_change: Callable[[], None]
    ) -> None:
        self._claims = Claims(ports.pins)
        self._scanner = (
            MatrixScanner(wiring, self._claims, runner.spin)
            if isinstance(wiring, Matrix)
            else DirectScanner(wiring, self._claims, runner.spin)
        )
        self._on_change = on_change
        self._switches = [
            Debouncer(seat, button) for seat in range(1, wiring.seats + 1) for button in Button
        ]
        self._period = _FAST
        self._held = 0
        self._unsteady = 0
        self._wary_until = -NEVER
        # Lots decide between switches that closed in the same sample, so no seat is favoured.
        self._lots = Random(0)
        self._waiting: list[Press | Release] = []
        self._lock = threading.Lock()
        self._ready: list[Press | Release] = []
        self._settled = -NEVER
        # A switch that is closed already is stamped before the start, so no screen takes it.
        self.step(runner.now() - _FAST)

    def step(self, now: float) -> float:
        closed = self._scanner.read(self._held)
        if self._scanner.doubtful:
            self._wary_until = now + WARY_SECONDS
        if closed != self._held or self._unsteady:
            self._debounce(closed, now)
        else:
            self._settled = now
        period = _FAST if self._unsteady else self._period
        return (now // period + 1) * period

    def collect(self) -> tuple[list[Press | Release], float]:
        """The events since the last call, in time order, and how far they are complete."""
        with self._lock:
            events, self._ready = self._ready, []
            return events, self._settled

    def set_pace(self, pace: Pace) -> None:
        """Takes effect after the next sample."""
        self._period = pace.value

    def close(self) -> None:
        self._claims.close()

    def _debounce(self, closed: int, now: float) -> None:
        changing = closed ^ self._held | self._unsteady
        undecided = NEVER
        while changing:
            bit = changing & -changing
            changing ^= bit
            switch = self._switches[bit.bit_length() - 1]
            if event := switch.sample(bool(closed & bit), now, wary=now < self._wary_until):
                self._waiting.append(event)
                self._held ^= bit
            self._unsteady = self._unsteady & ~bit if switch.steady else self._unsteady | bit
            undecided = min(undecided, switch.undecided_since)
        self._deliver(min(now, math.nextafter(undecided, -NEVER)))

    def _deliver(self, settled: float) -> None:
        """A press waits for any earlier contact that is still bouncing."""
        due = [event for event in self._waiting if event.at <= settled]
        if due:
            self._waiting = [event for event in self._waiting if event.at > settled]
            due.sort(key=lambda event: (event.at, self._lots.random()))
        with self._lock:
            self._ready += due
            self._settled = settled
        if due:
            self._on_change()
