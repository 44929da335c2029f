"""Switches that bounce and wear, their diodes, and the cables between them and the header.

A wire is named by the GPIO number that it belongs on.
"""

import threading
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random
from typing import Protocol

from kakerlak.drivers.gpio.wiring import Direct, Matrix
from kakerlak.runner import NEVER
from kakerlak.ui.buttons import Button
from kakerlak_sim.board.timing import Clock

BOUNCE_SECONDS = (0.0005, 0.005)
"""Each closing and opening chatters for a time between these."""

DROPOUT_SECONDS = (0.010, 0.030)
"""A worn switch that is held opens for a time between these."""

RISE_SECONDS = 40e-6
"""A column with six cables on it, and only the Pi's own pull-up."""

_CONTACT_SECONDS = (0.008, 0.025)
_DROPOUTS = 3
_GROUND = -1


class ShortCircuitError(AssertionError):
    """An output is driven high into a closed switch, which on a Pi can burn the pin."""


def bounce(
    at: float, random: Random, seconds: tuple[float, float] = BOUNCE_SECONDS
) -> tuple[float, ...]:
    """Returns the times at which a moved contact changes: an odd number of them, from `at` on."""
    length = random.uniform(*seconds)
    chatter = [random.uniform(0, length) for _ in range(random.choice((1, 3, 5)))]
    return tuple(at + t for t in (0, *sorted(chatter), length))


class Watcher(Protocol):
    """Follows the wires' levels over time."""

    def catch_up(self) -> None:
        """Looks at the wires just before a change."""

    def notice(self, *, rewired: bool = False) -> None:
        """Looks at the wires just after a change."""


@dataclass(eq=False)
class _Switch:
    """One switch between two wires."""

    name: str
    line: int
    row: int
    diode: bool = True
    down: bool = False
    dropout_seconds: tuple[float, float] | None = None
    edges: tuple[float, ...] = ()
    """An odd number of changes, the last of them to `down`."""

    def conducts(self, at: float) -> bool:
        to_come = len(self.edges) - bisect_right(self.edges, at)
        return self.down != bool(to_come % 2)


class Switches:
    """Every button of the table, and the levels that they give the wires."""

    def __init__(self, wiring: Matrix | Direct, clock: Clock, random: Random) -> None:
        self.clock = clock
        self._random = random
        self.bounce_seconds = BOUNCE_SECONDS
        self.reports_edges = True
        """Whether the kernel has edge events. Set it before the firmware starts."""
        self.watchers: tuple[Watcher, ...] = ()
        self.lock = threading.RLock()
        """On the real clock, hands and the sampler have threads of their own."""
        self._switches = {
            (seat, button): _Switch(f"seat {seat}'s {button}", line, row)
            for seat, (row, lines) in enumerate(_cables(wiring), 1)
            for button, line in zip(Button, lines, strict=True)
        }
        self._lines = tuple(dict.fromkeys(s.line for s in self._switches.values()))
        # Replaced, never changed in place, as the sampler may be reading on another thread.
        self._live: dict[int, tuple[_Switch, ...]] = {}
        self._spike_edges: list[float] = []
        self._levels: dict[int, float | None] = {_GROUND: 0}
        self._risen_at = dict.fromkeys(self._lines, -NEVER)

    @property
    def active_wires(self) -> tuple[int, ...]:
        """The only wires that can be low."""
        return self._lines if self._spike_edges else tuple(self._live)

    def is_down(self, seat: int, button: Button) -> bool:
        return self._switch(seat, button).down

    def move(self, seat: int, button: Button, *, down: bool) -> None:
        switch = self._switch(seat, button)
        if switch.down == down:
            return
        with self.changing():
            now = self.clock.now
            edges = bounce(now, self._random, self.bounce_seconds)
            if down and switch.dropout_seconds:
                edges += self._dropouts(edges[-1], switch.dropout_seconds)
            # A finger that lifts during a dropout closes nothing on its way.
            lifted_open = not down and switch.dropout_seconds and not switch.conducts(now)
            switch.edges, switch.down = ((now,) if lifted_open else edges), down
            live: dict[int, tuple[_Switch, ...]] = {}
            for other in self._switches.values():
                if other.down or (other.edges and other.edges[-1] >= now):
                    live[other.line] = (*live.get(other.line, ()), other)
            self._live = live
            if self._spike_edges and self._spike_edges[-1] < now:
                self._spike_edges = []
            self.disturb(switch.edges[-1])
        self._refuse_short()

    def wear(
        self, seat: int, button: Button, seconds: tuple[float, float] = DROPOUT_SECONDS
    ) -> None:
        """Makes a switch drop out a few times while it is held, from its next press on."""
        self._switch(seat, button).dropout_seconds = seconds

    def remove_diode(self, seat: int, button: Button) -> None:
        with self.changing():
            self._switch(seat, button).diode = False
            self.disturb(self.clock.now)

    def add_noise(self, seconds: float, spike: float, every: float, *, regular: bool) -> None:
        """Replaces any noise that is still to come."""
        now = self.clock.now
        edges: list[float] = []
        at = now
        while at < now + seconds:
            edges += (at, at + spike)
            rest = every - spike
            at += spike + (rest if regular or not rest else self._random.expovariate(1 / rest))
        with self.changing():
            self._spike_edges = edges
            self.disturb(now + seconds + spike)

    def disturb(self, until: float) -> None:
        self.clock.inputs_still_from = max(self.clock.inputs_still_from, until)

    @contextmanager
    def changing(self, *, rewired: bool = False) -> Iterator[None]:
        """Lets the watchers see the wires before and after a change."""
        with self.lock:
            for watcher in self.watchers:
                watcher.catch_up()
            yield
            for watcher in self.watchers:
                watcher.notice(rewired=rewired)

    def drive(self, wire: int, level: float | None) -> None:
        at = self.clock.now + self.clock.spun
        on_row = [s for live in self._live.values() for s in live if s.row == wire]
        if any(s.down or s.edges[-1] >= self.clock.now for s in on_row):
            with self.changing():
                for switch in on_row:
                    if level != 0 and self._levels.get(wire) == 0 and switch.conducts(at):
                        self._risen_at[switch.line] = at + RISE_SECONDS
                self._levels[wire] = level
        else:
            self._levels[wire] = level
        if on_row or wire in self._live:
            self._refuse_short()

    def is_low(self, wire: int) -> bool:
        at = self.clock.now + self.clock.spun
        return self.is_pulled(wire, at) or (wire in self._live and at < self._risen_at[wire])

    def is_pulled(self, wire: int, at: float) -> bool:
        """Tells whether noise or a switch pulls the wire low at this moment."""
        if self._spike_edges and wire in self._lines and bisect_right(self._spike_edges, at) % 2:
            return True
        low = False
        for switch in self._live.get(wire, ()):
            if switch.conducts(at):
                level = self._levels.get(switch.row)
                # Two rows fight through their resistors, and the column stays above 0.8 V.
                if level and not switch.diode:
                    return False
                low = low or level == 0
        return low

    def changes(self, after: float, until: float) -> list[float]:
        """Returns when in this span a contact moves, or a spike begins or ends."""
        if after >= self.clock.inputs_still_from:
            return []
        return sorted(
            at
            for edges in self._timelines()
            for at in edges[bisect_right(edges, after) : bisect_right(edges, until)]
        )

    def next_change(self, after: float) -> float:
        coming = [e[bisect_right(e, after)] for e in self._timelines() if e and e[-1] > after]
        return min(coming, default=NEVER)

    def _timelines(self) -> list[tuple[float, ...] | list[float]]:
        return [self._spike_edges, *(s.edges for live in self._live.values() for s in live)]

    def _dropouts(self, at: float, seconds: tuple[float, float]) -> tuple[float, ...]:
        edges = [at]
        for span in (_CONTACT_SECONDS, seconds) * _DROPOUTS:
            edges.append(edges[-1] + self._random.uniform(*span))
        return tuple(edges[1:])

    def _refuse_short(self) -> None:
        for wire, live in self._live.items():
            for switch in live if self._levels.get(wire) else ():
                if switch.down and self._levels.get(switch.row) == 0:
                    self._fail(f"GPIO{wire} is driven high while {switch.name} shorts it")

    def _fail(self, message: str) -> None:
        """Raises from the clock, where none of the firmware's handlers can swallow the error."""

        def fail() -> None:
            raise ShortCircuitError(message)

        self.clock.call_at(self.clock.now, fail)

    def _switch(self, seat: int, button: Button) -> _Switch:
        try:
            return self._switches[seat, button]
        except KeyError:
            raise ValueError(f"seat {seat} has no {button} button on this wiring") from None


def _cables(wiring: Matrix | Direct) -> list[tuple[int, tuple[int, ...]]]:
    """Returns each seat's shared wire, and the five that its switches pull low."""
    if isinstance(wiring, Matrix):
        return [(row, wiring.columns) for row in wiring.rows]
    return [(_GROUND, lines) for lines in wiring.pins]
