"""How a game hands over to the console's standings and awards."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button, Press
from kakerlak.ui.cues import Cue
from kakerlak.ui.game import Match
from kakerlak.ui.scene import HoldAction, Scene, Stage


@dataclass(frozen=True)
class Award:
    """Praise for something that really happened. It never changes the score.

    `picture` is up to 32 × 32. `text` is marked with `N_`, and fits two lines of 128 pixels.
    `figure` is shown as it is, such as "0.8 s".
    """

    picture: Bitmap
    text: str
    cue: Cue
    figure: str = ""


@dataclass(frozen=True)
class HandicapChange:
    """A player's handicap before and after a match, as a count of `picture` (up to 12 × 12)."""

    picture: Bitmap
    before: int
    after: int


@dataclass(frozen=True)
class Result:
    """How a match ended, by seat.

    `details` makes a screen of figures for the seat that asks. `prize` makes one that follows the
    awards by itself. Both close themselves. In `scores` more is better, and they rank a party's
    round. `best` is the record that a lone player's score is shown against.
    """

    winners: tuple[int, ...]
    awards: Mapping[int, Award] = field(default_factory=dict)
    handicaps: Mapping[int, HandicapChange] = field(default_factory=dict)
    details: Callable[[int], Scene] | None = None
    prize: Callable[[], Scene] | None = None
    scores: Mapping[int, int] = field(default_factory=dict)
    best: int | None = None


class AfterMatch(Scene):
    """A screen after a match, on which people can join, leave or ask for a rematch."""

    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage)
        self.match = match

    def press(self, press: Press) -> None:
        self.match.between_games(press)

    def hold_action(self, seat: int, button: Button) -> HoldAction | None:
        return self.match.hold_between_games(seat, button)


class Celebration(AfterMatch):
    """A game's last screen. It gives way to the standings after `show_seconds`.

    Whoever is away at the end gets no award.
    """

    deaf_seconds = 2.0
    show_seconds = 3.0

    def __init__(self, stage: Stage, match: Match, result: Result) -> None:
        super().__init__(stage, match)
        # What a stand-in did is nobody's.
        awards = {seat: award for seat, award in result.awards.items() if seat not in match.away}
        self.result = replace(result, awards=awards)
        match.announce(self.result)

    def enter(self) -> None:
        self.after(self.show_seconds, self.match.show_standings)
