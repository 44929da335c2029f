"""What the scenes of one match share."""

from collections import Counter
from dataclasses import replace

from kakerlak.games.salad import log, records
from kakerlak.games.salad.events import Answered, Over
from kakerlak.games.salad.rules import Card
from kakerlak.games.salad.rules.drumming import Drumming
from kakerlak.games.salad.rules.referee import Answer, Turn
from kakerlak.games.salad.views.state import TableState
from kakerlak.kit.help import Ladder
from kakerlak.kit.stand_ins import Company
from kakerlak.ui.game import Json, Match, Player
from kakerlak.ui.scene import Stage


class Sitting:
    """Keeps a match between its scenes: it saves each verdict, and describes the table."""

    def __init__(self, stage: Stage, match: Match) -> None:
        self.match = match
        self.referee = log.read_referee(match.record)
        self.company = Company(match)
        self.ladder = Ladder(stage, match)
        self.drumming = Drumming()
        self.records_before: Json = {}
        """Once the match has finished, the records as they were without it."""
        self._shuffles = log.read_shuffles(match.record.setup)
        self._stage = stage

    @property
    def turns_own_card(self) -> bool:
        """Whether the next card waits for its player's slap."""
        return self.referee.terms.own_card and not self.company.playing(self.referee.seat).bot

    def who_played(self, turn: Turn) -> Player:
        company = self.company
        return company.stand_in(turn.seat) if turn.answer.stand_in else company.players[turn.seat]

    def credited(self, seat: int) -> bool:
        """Returns whether a win at this seat is its player's, and not a stand-in's."""
        stood_in = (turn.answer.stand_in for turn in self.referee.turns if turn.seat == seat)
        return self.company.credited(seat, stood_in)

    def judge(self, answer: Answer) -> Turn:
        """Judges an answer, reports it and saves it."""
        turn = self.referee.judge(answer, self._shuffle)
        word = answer.word.value if answer.word else None
        legal = [each.value for each in turn.position.legal(turn.card)]
        hands = list(self.referee.counts.values())
        self._stage.emit(Answered(turn.seat, word, turn.fault, legal, hands, answer.milliseconds))
        self.match.append(log.log_entry(turn))
        self.finish_if_won()
        return turn

    def finish_if_won(self) -> None:
        match, referee = self.match, self.referee
        if winner := referee.winner:
            self.records_before = before = match.records
            # A round of a party is too short to count as a win of Salad.
            won = winner if self.credited(winner) and not referee.terms.laps else None
            match.finish(records.after_match(before, match.record, referee, won, match.stood_in))
            self._stage.emit(Over(winner))

    def _shuffle(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        """Returns the replay's recorded shuffle if it has these cards, and else a random one."""
        mistakes = self.referee.mistakes
        if mistakes < len(self._shuffles) and Counter(self._shuffles[mistakes]) == Counter(cards):
            return self._shuffles[mistakes]
        return tuple(self._stage.random.sample(cards, len(cards)))

    def table(self) -> TableState:
        """Returns the table as it is between two cards."""
        referee, company = self.referee, self.company
        return TableState(
            now=self._stage.now,
            players={seat: company.players[seat] for seat in referee.seats},
            away=frozenset(filter(company.is_away, referee.seats)),
            counts=referee.counts,
            biggest_hand=referee.biggest_hand,
            seat=referee.seat,
            position=referee.state.position,
            pile=len(referee.state.piles),
            banks=referee.banks,
            full_banks=referee.terms.banks,
            streak=len(referee.state.piles) if referee.terms.sudden_death else None,
        )

    def table_at(self, turn: Turn) -> TableState:
        """Returns the table as it was when this turn's word had been said."""
        table = self.table()
        return replace(
            table,
            away=table.away | {turn.seat} if turn.answer.stand_in else table.away - {turn.seat},
            counts={**turn.counts, turn.seat: turn.counts[turn.seat] - 1},
            seat=turn.seat,
            position=turn.position,
            pile=turn.pile,
            card=turn.card,
            speaker=turn.seat,
            word=turn.answer.word,
            also=turn.answer.also,
            wrong=bool(turn.broken),
            streak=None if table.streak is None else turn.pile + (not turn.broken),
        )
