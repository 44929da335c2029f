"""Who plays each seat of a match just now: its person, its bot, or a stand-in."""

from collections.abc import Iterable

from kakerlak.ui.game import Match, Player


class Company:
    """The players of a match. A bot of `strength` stands in for anybody who is away."""

    def __init__(self, match: Match, *, strength: int = 1) -> None:
        self.players = {player.seat: player for player in match.record.players}
        """Who was dealt in, by seat, with the starter first."""
        self._match = match
        self._strength = strength

    def is_away(self, seat: int) -> bool:
        """Returns whether a stand-in plays for this seat's person."""
        return seat in self._match.away and not self.players[seat].bot

    def stand_in(self, seat: int) -> Player:
        return Player(seat, bot=self._strength)

    def playing(self, seat: int) -> Player:
        """Returns the seat's own player or its stand-in. Draw this one, and ask it for `bot`."""
        return self.stand_in(seat) if self.is_away(seat) else self.players[seat]

    @property
    def people(self) -> list[int]:
        """The seats at which a person is playing, with the starter first."""
        return [seat for seat in self.players if not self.playing(seat).bot]

    def credited(self, seat: int, stood_in: Iterable[bool] = ()) -> bool:
        """Returns whether a seat's result counts for its player's wins and handicap.

        It does not while they are away, nor if a stand-in played most of their turns. `stood_in`
        says for each of the seat's turns whether one did.
        """
        turns = list(stood_in)
        return not self.is_away(seat) and 2 * sum(turns) <= len(turns)
