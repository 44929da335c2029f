"""How a game hands over to the console's standings and awards."""

from dataclasses import replace

from kakerlak.ui.buttons import Button, Press
from kakerlak.ui.game import Match
from kakerlak.ui.result import Award, HandicapChange, Result
from kakerlak.ui.scene import HoldAction, Scene, Stage

__all__ = ["AfterMatch", "Award", "Celebration", "HandicapChange", "Result"]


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
