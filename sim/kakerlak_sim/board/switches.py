"""Switches that bounce, their diodes, and the cables between them and the header.

A wire is named by the GPIO number that it belongs on.
"""

from bisect import bisect_right
from dataclasses import dataclass
from random import Random

from kakerlak.drivers.gpio.wiring import Direct, Matrix
from kakerlak.runner import NEVER
from kakerlak.ui.buttons import Button
from kakerlak_sim.board.timing import Clock

BOUNCE_SECONDS = (0.0005, 0.005)
"""Each closing and opening chatters for a time between these."""

RISE_SECONDS = 40e-6
"""A column with six cables on it, and only the Pi's own pull-up."""

_GROUND = -1


def bounce(
    at: float, random: Random, seconds: tuple[float, float] = BOUNCE_SECONDS
) -> tuple[float, ...]:
    """The times at which a moved contact changes: an odd number of them, from `at` on."""
    length = random.uniform(*seconds)
    chatter = [random.uniform(0, length) for _ in range(random.choice((1, 3, 5)))]
    return tuple(at + t for t in (0, *sorted(chatter), length))


@dataclass(eq=False)
class _Switch:
    line: int
    row: int
    diode: bool = True
    down: bool = False
    edges: tuple[float, ...] = ()
    """An odd number of changes, the last of them to `down`."""

    def conducts(self, at: float) -> bool:
        to_come = len(self.edges) - bisect_right(self.edges, at)
        return self.down != bool(to_come % 2)


class Switches:
    def __init__(self, wiring: Matrix | Direct, clock: Clock, random: Random) -> None:
        self._clock = clock
        self._random = random
        self.bounce_seconds = BOUNCE_SECONDS
        self._switches = {
            (seat, button): _Switch(line, row)
            for seat, (row, lines) in enumerate(_cables(wiring), 1)
            for button, line in zip(Button, lines, strict=True)
        }
        # Replaced, never changed in place, as the sampler may be reading on another thread.
        self._live: dict[int, tuple[_Switch, ...]] = {s.line: () for s in self._switches.values()}
        self._spike_edges: list[float] = []
        self._rows: dict[int, float | None] = {s.row: None for s in self._switches.values()}
        self._rows[_GROUND] = 0
        self._risen_at = dict.fromkeys(self._live, -NEVER)

    def is_down(self, seat: int, button: Button) -> bool:
        return self._switch(seat, button).down

    def move(self, seat: int, button: Button, *, down: bool) -> None:
        switch = self._switch(seat, button)
        if switch.down == down:
            return
        now = self._clock.now
        switch.edges, switch.down = bounce(now, self._random, self.bounce_seconds), down
        others = [s for s in self._live[switch.line] if s.down or s.edges[-1] > now]
        self._live[switch.line] = tuple(dict.fromkeys((*others, switch)))
        self.disturb(switch.edges[-1])

    def remove_diode(self, seat: int, button: Button) -> None:
        self._switch(seat, button).diode = False
        self.disturb(self._clock.now)

    def add_noise(self, seconds: float, spike: float, every: float, *, regular: bool) -> None:
        """Replaces any noise that is still to come."""
        now = self._clock.now
        edges: list[float] = []
        at = now
        while at < now + seconds:
            edges += (at, at + spike)
            rest = every - spike
            at += spike + (rest if regular or not rest else self._random.expovariate(1 / rest))
        self._spike_edges = edges
        self.disturb(now + seconds + spike)

    def disturb(self, until: float) -> None:
        self._clock.inputs_still_from = max(self._clock.inputs_still_from, until)

    def drive(self, wire: int, level: float | None) -> None:
        if wire not in self._rows:
            return
        if level != 0 and self._rows[wire] == 0:
            at = self._clock.now + self._clock.spun
            for line, live in self._live.items():
                if live and any(s.row == wire and s.conducts(at) for s in live):
                    self._risen_at[line] = at + RISE_SECONDS
        self._rows[wire] = level

    def is_low(self, wire: int) -> bool:
        self._clock.polled = True
        live = self._live.get(wire)
        if not live and not self._spike_edges:
            return False
        at = self._clock.now + self._clock.spun
        if bisect_right(self._spike_edges, at) % 2:
            return True
        if not live:
            return False
        low = at < self._risen_at[wire]
        for switch in live:
            if switch.conducts(at):
                level = self._rows[switch.row]
                # Two rows fight through their resistors, and the column stays above 0.8 V.
                if level and not switch.diode:
                    return False
                low = low or level == 0
        return low

    def _switch(self, seat: int, button: Button) -> _Switch:
        try:
            return self._switches[seat, button]
        except KeyError:
            raise ValueError(f"seat {seat} has no {button} button on this wiring") from None


def _cables(wiring: Matrix | Direct) -> list[tuple[int, tuple[int, ...]]]:
    """For each seat, the wire that its switches share and the five that they pull low."""
    if isinstance(wiring, Matrix):
        return [(row, wiring.columns) for row in wiring.rows]
    return [(_GROUND, lines) for lines in wiring.pins]
