"""Tells a hand that is drumming from one that answers."""

from collections import defaultdict, deque
from itertools import pairwise

_ONE_SLAP_SECONDS = 0.08
"""A palm closes several buttons within this time."""
_SHORTEST_REST, _LONGEST_REST = 0.4, 0.75
_REST_IN_BEATS = 1.5
_REMEMBERED_SLAPS = 6


class Drumming:
    """Follows each seat's run of slaps. From its third slap on, the hand is drumming.

    A run ends with a rest that is clearly longer than its own beat, so a quick drummer who stops
    to look is heard again soon, and a slow one is not taken to have stopped.
    """

    def __init__(self) -> None:
        self._runs: dict[int, deque[float]] = defaultdict(lambda: deque(maxlen=_REMEMBERED_SLAPS))

    def note(self, seat: int, at: float) -> float | None:
        """Returns when the slap that a press is part of began, or None for a drummer's."""
        run = self._runs[seat]
        if run and at > run[-1] + _rest(run):
            run.clear()
        if not run or at > run[-1] + _ONE_SLAP_SECONDS:
            run.append(at)
        return None if len(run) > 2 else run[-1]

    def until(self, seat: int) -> float:
        """Returns the time at which this seat will have stopped drumming, if it slaps no more."""
        run = self._runs[seat]
        return run[-1] + _rest(run) if len(run) > 2 else float("-inf")


def _rest(run: deque[float]) -> float:
    beat = max((later - earlier for earlier, later in pairwise(run)), default=_LONGEST_REST)
    return min(max(_REST_IN_BEATS * beat, _SHORTEST_REST), _LONGEST_REST)
