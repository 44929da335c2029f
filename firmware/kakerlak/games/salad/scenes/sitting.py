"""What the scenes of one match share."""

from dataclasses import replace

from kakerlak.games.salad import log
from kakerlak.games.salad.rules.drumming import Drumming
from kakerlak.games.salad.rules.referee import Turn
from kakerlak.games.salad.views.state import TableState
from kakerlak.kit.help import Ladder
from kakerlak.kit.stand_ins import Company
from kakerlak.ui.game import Match, Player
from kakerlak.ui.scene import Stage


class Sitting:
    """Holds a match's referee, players, help ladder and drumming detector for its scenes."""

    def __init__(self, stage: Stage, match: Match) -> None:
        self.match = match
        self.referee = log.read_referee(match.record)
        self.company = Company(match)
        self.ladder = Ladder(stage, match)
        self.drumming = Drumming()
        self._stage = stage

    @property
    def turns_own_card(self) -> bool:
        """Whether the next card waits for its player's slap."""
        return self.referee.terms.own_card and not self.company.playing(self.referee.seat).bot

    def who_played(self, turn: Turn) -> Player:
        company = self.company
        return company.stand_in(turn.seat) if turn.answer.stand_in else company.players[turn.seat]

    def table(self) -> TableState:
        """Returns the table as it is between two cards."""
        referee, terms, company = self.referee, self.referee.terms, self.company
        return TableState(
            now=self._stage.now,
            players={seat: company.playing(seat) for seat in referee.seats},
            away={
                seat: player for seat, player in company.players.items() if company.is_away(seat)
            },
            counts=referee.counts,
            biggest_hand=referee.biggest_hand,
            seat=referee.seat,
            position=referee.state.position,
            pile=len(referee.state.piles),
            banks=referee.banks,
            biggest_bank=max(terms.banks.values(), default=0),
            streak=len(referee.state.piles) if terms.sudden_death else None,
        )

    def table_at(self, turn: Turn) -> TableState:
        """Returns the table as it was when this turn's card lay face up."""
        table = self.table()
        return replace(
            table,
            players={**table.players, turn.seat: self.who_played(turn)},
            counts={**turn.counts, turn.seat: turn.counts[turn.seat] - 1},
            seat=turn.seat,
            position=turn.position,
            pile=turn.pile,
            card=turn.card,
            speaker=turn.seat,
            word=turn.answer.word,
            streak=None if table.streak is None else turn.pile + (not turn.broken),
        )
