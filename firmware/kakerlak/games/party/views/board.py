"""What the scoreboard shows. The OLED's view and the stage's draw the same."""

from dataclasses import dataclass
from enum import Enum, auto

from kakerlak.ui.game import Game, Player
from kakerlak.ui.translation import _

COUNTED_SECONDS = 1.6
"""When a round's points have flown to their players, and are added."""


class Phase(Enum):
    """What the scoreboard is doing."""

    POINTS = auto()
    NEXT = auto()
    DRUM_ROLL = auto()


@dataclass(frozen=True, kw_only=True)
class Guest:
    """A player and their points, which include the `gain` of the round just played."""

    player: Player
    points: int
    gain: int = 0
    won: bool = False
    away: bool = False
    is_new: bool = False
    """They have joined this moment."""


@dataclass(frozen=True, kw_only=True)
class Board:
    """The scoreboard, `seconds` into a phase. Before the last round it has a `stake`."""

    phase: Phase
    seconds: float
    guests: tuple[Guest, ...]
    played: tuple[Game, ...]
    coming: Game | None
    stake: int | None
    has_room: bool

    @property
    def heading(self) -> str:
        if self.stake:
            return _("Last game!")
        return _("Game {number}").format(number=len(self.played) + 1)

    def shown_points(self, guest: Guest) -> int:
        """Returns the points as far as they are counted. The last round's wait for the ceremony."""
        is_counted = self.seconds >= COUNTED_SECONDS and self.phase is not Phase.DRUM_ROLL
        return guest.points if is_counted else guest.points - guest.gain
