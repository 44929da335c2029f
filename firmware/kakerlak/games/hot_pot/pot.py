"""The pot, and how it heats. Heat is counted in tenths of a second in somebody's hands."""

from dataclasses import dataclass
from math import ceil

from kakerlak.kit.rounds import Round
from kakerlak.ui.buttons import Button

COCKROACH = 0
"""The seat of the cockroach, which plays against somebody who is alone."""
COCKROACH_TENTHS = 13
"""How long the cockroach holds the pot."""

LEAST_FUSE, MOST_FUSE = 35, 80
COOLING = 0.82
"""What is left of a player's heat after each of their stars."""

_FUMBLE = 25
"""The extra heat of a wrong button, which makes guessing slower than looking."""
_LONGEST_HOLD = 80


def heat_of_a_pass(tenths: float, slip_rate: float) -> float:
    """Returns the usual heat of a pass with no stars, with the fumbles that come before it."""
    slip_rate = min(slip_rate, 0.4)
    return (tenths + slip_rate * _FUMBLE) / (1 - slip_rate)


@dataclass(frozen=True)
class Pot:
    """A pot in somebody's hands. Its lid blows when `heat` reaches `fuse`, which nobody sees."""

    number: int
    holder: int
    vegetable: Button
    fuse: float
    heat: float = 0.0
    stars: int = 0
    """The holder's stars."""
    thrower: int | None = None
    pace: float = 0.0
    """The tenths of a second that the holder usually takes to pass it."""

    @property
    def tenths_left(self) -> int:
        """The tenths of a second until the lid blows in this holder's hands."""
        return min(max(ceil((self.fuse - self.heat) / COOLING**self.stars), 1), _LONGEST_HOLD)

    def warmed(self, tenths: int, *, fumbled: bool = False) -> float:
        """Returns the heat that a hold adds. Stars cool a quick hold no further than a usual one.

        Otherwise it would pay to dawdle for stars, and then to hurry.
        """
        cooling = COOLING**self.stars
        return min(tenths, max(tenths, self.pace) * cooling) + _FUMBLE * fumbled * cooling


def heat_added(round: Round) -> float:
    """Returns the heat of a turn that ended with a pass or a fumble."""
    pot: Pot = round.question.shows
    tenths = round.answer.tenths if round.answer else COCKROACH_TENTHS
    return pot.warmed(tenths, fumbled=bool(round.wrong))


def blew(round: Round) -> bool:
    """Returns whether the lid blew in this turn."""
    pot: Pot = round.question.shows
    if round.wrong or pot.holder == COCKROACH:
        return pot.heat + heat_added(round) >= pot.fuse
    return not round.takers
