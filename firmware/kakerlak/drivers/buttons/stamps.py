"""Keeps the kernel's edge events until a sample shows which switch made them."""

import logging

from kakerlak.drivers.buttons.debounce import BOUNCE_SECONDS
from kakerlak.drivers.gpio.pins import EdgeLines
from kakerlak.runner import NEVER

log = logging.getLogger(__name__)

STORM_EDGES = 1000
"""More edges than this in a second, with no button down, are noise that polling handles better."""

STORM_SECONDS = 5.0
"""How long edge events then stay off."""


class EdgeStamps:
    """The recent edges of each input line. A line is named by its bit."""

    def __init__(self, lines: EdgeLines) -> None:
        self.lines = lines
        self.listening = True
        """False during a storm of noise."""
        self._edges: dict[int, list[float]] = {}
        self._last_edges: dict[int, float] = {}
        self._count = 0
        self._count_ends = self._storm_ends = -NEVER

    @property
    def earliest(self) -> float:
        """The earliest edge that may yet become the stamp of a press."""
        return min(edges[0] for edges in self._edges.values()) if self._edges else NEVER

    def fetch(self, now: float, busy_lines: int, *, any_down: bool) -> None:
        """Reads the new edges. Those on `busy_lines` come from a known switch, or from a sweep."""
        if not self.listening:
            if now < self._storm_ends:
                return
            self._listen(True)
        kept = 0
        for line, at in self.lines.read():
            self._last_edges[line] = at
            if not line & busy_lines:
                self._edges.setdefault(line, []).append(at)
                kept += 1
        if kept and not any_down:
            self._watch_for_storm(now, kept)

    def first_contact(self, line: int) -> float:
        """Returns the first edge of the line's latest burst, or NEVER."""
        edges = self._edges.get(line)
        return next(at for at in edges if edges[-1] - at < BOUNCE_SECONDS) if edges else NEVER

    def last_edge(self, line: int) -> float:
        return self._last_edges.get(line, -NEVER)

    def forget(self, now: float, busy_lines: int) -> None:
        """Drops the edges that have been used, and those that led to no closed switch."""
        if self._edges:
            self._edges = {
                line: recent
                for line, edges in self._edges.items()
                if not line & busy_lines
                and (recent := [at for at in edges if now < at + BOUNCE_SECONDS])
            }

    def _watch_for_storm(self, now: float, edges: int) -> None:
        if now >= self._count_ends:
            self._count, self._count_ends = 0, now + 1.0
        self._count += edges
        if self._count > STORM_EDGES:
            if self._storm_ends == -NEVER:
                log.warning("The buttons' wires pick up noise, so they are polled while it lasts")
            self._storm_ends = now + STORM_SECONDS
            self._edges = {}
            self._listen(False)

    def _listen(self, listening: bool) -> None:
        self.listening = listening
        self.lines.listen(listening)
