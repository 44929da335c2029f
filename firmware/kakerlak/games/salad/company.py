"""Who is at the table during a match."""

from kakerlak.games.salad.drumming import Drumming
from kakerlak.games.salad.referee import Referee
from kakerlak.ui.game import Match, Player


def stand_in(seat: int) -> Player:
    """Returns the bot that plays for somebody who has left: the easy one."""
    return Player(seat, bot=1)


class Company:
    """The players of a match by seat, who plays for each just now, and whose hand is drumming."""

    def __init__(self, match: Match, referee: Referee) -> None:
        self.players = {player.seat: player for player in match.record.players}
        self.drumming = Drumming()
        self._match = match
        self._referee = referee

    def is_away(self, seat: int) -> bool:
        """Whether a stand-in plays this person's cards. None may run up a solo streak."""
        left = seat in self._match.away and not self.players[seat].bot
        return left and not self._referee.terms.sudden_death

    def playing(self, seat: int) -> Player:
        """Returns the seat's player, or its stand-in."""
        return stand_in(seat) if self.is_away(seat) else self.players[seat]

    @property
    def people(self) -> list[int]:
        """The seats at which somebody sits, the starter first."""
        return [seat for seat in self.players if not self.playing(seat).bot]
