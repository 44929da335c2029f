"""What a contest's drawing and sounds are told of the moment."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from kakerlak.kit.rounds.tally import Question, Round, Tally
from kakerlak.ui.game import Player

STILL_SECONDS = 0.1
"""The end of a lead-in has no frames, so that no display is busy when the question comes."""

_HURRY_SECONDS = 4.0


class Phase(Enum):
    """How far a round has come."""

    LEAD_IN = auto()
    ASK = auto()
    VERDICT = auto()


@dataclass(frozen=True)
class View:
    """One moment of a round. In the verdict, `tally` has the round in it."""

    phase: Phase
    seconds: float
    """How long the phase has lasted."""
    clock: float
    """Seconds for movements that repeat. Unlike `seconds`, it does not jump at the question.

    The fewer pixels that frame changes, the sooner it reaches a television.
    """
    round: Round
    tally: Tally
    players: Mapping[int, Player] = field(default_factory=dict)
    """Who plays each seat just now, which may be a stand-in. A lesson has nobody."""
    away: Mapping[int, Player] = field(default_factory=dict)
    """The people for whom a bot stands in."""
    stars: Mapping[int, int] = field(default_factory=dict)
    """How many more stars each seat has in this round than the seat with the fewest."""
    new_stars: Collection[int] = ()
    """The seats that have just got more stars."""
    spots: Mapping[int, tuple[int, int]] = field(default_factory=dict)
    """The middle of each player on the canvas that is being drawn, for things to fly to.

    In a lesson the stage has seat 1 alone, where the robot or the learner stands.
    """
    flat: bool = False
    """The stage lies amid the players, and has less room than when it stands before them."""

    @property
    def question(self) -> Question:
        return self.round.question

    @property
    def shows(self) -> Any:
        return self.round.question.shows

    @property
    def is_secret(self) -> bool:
        """Others may still answer, so nothing may tell whether an answer was right."""
        return self.round.hides_answers and self.phase is not Phase.VERDICT

    @property
    def time_left(self) -> float | None:
        """The share of a question's last four seconds that is left, once they have begun."""
        left = self.question.seconds - self.seconds
        hurry = self.phase is Phase.ASK and self.players and left < _HURRY_SECONDS
        return max(left, 0) / _HURRY_SECONDS if hurry else None

    @property
    def turn(self) -> int | None:
        """The one seat whose turn it is, in a game that takes turns."""
        seats = self.question.seats
        return seats[0] if seats and len(seats) == 1 else None
