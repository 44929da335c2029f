"""Who is in a lesson, and how it can be left."""

from kakerlak.games.garden.views.art import ART
from kakerlak.ui.game import Player
from kakerlak.ui.scene import HoldAction, Stage


class Learners:
    """The people that a lesson began with, and those who have joined since."""

    def __init__(self, stage: Stage, seats: tuple[int, ...]) -> None:
        self._stage = stage
        self._first = seats

    @property
    def seats(self) -> list[int]:
        joined = (seat for seat, player in self._stage.players.items() if not player.bot)
        return list(dict.fromkeys([*self._first, *joined]))

    def player(self, seat: int) -> Player:
        return self._stage.players.get(seat, Player(seat))

    def leaving(self, seat: int) -> HoldAction | None:
        """The hold that skips the lesson, which only the first learner has."""
        if seat != self._first[0]:
            return None
        return HoldAction(ART["skip"].scaled(2), self._stage.close)
