"""What the scoreboard shows. The OLED's view and the stage's draw the same."""

from collections.abc import Collection
from enum import Enum, auto

from kakerlak.games.party import rules
from kakerlak.games.party.host import Host

COUNTED_SECONDS = 1.6
"""When a round's points have flown to their players, and are added."""


class Phase(Enum):
    """What the scoreboard is doing."""

    POINTS = auto()
    NEXT = auto()
    DRUM_ROLL = auto()


class Board:
    """The scoreboard, `seconds` into a phase. `newcomers` are the seats that have just joined."""

    def __init__(
        self, host: Host, phase: Phase, seconds: float, newcomers: Collection[int]
    ) -> None:
        self.host, self.phase, self.seconds, self.newcomers = host, phase, seconds, newcomers
        self.players = sorted(host.players, key=lambda player: player.seat)
        self.played = [round.game for round in host.rounds]
        self.is_last = len(self.played) == rules.ROUNDS - 1
        self.winners = host.rounds[-1].winners if phase is Phase.POINTS else ()
        is_counting = phase is Phase.POINTS and seconds < COUNTED_SECONDS
        self.gains = (host.rounds[-1].gains or {}) if phase is Phase.POINTS else {}
        self.points = {
            seat: points - self.gains.get(seat, 0) * is_counting
            for seat, points in host.points.items()
        }
        """The points as far as they have been counted."""
        self.leaders = rules.leaders(self.points) if any(self.points.values()) else ()
