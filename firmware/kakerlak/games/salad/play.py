"""Plays a match, from the end of its log until somebody wins."""

from collections import Counter

from kakerlak.games.salad import log, records, stored
from kakerlak.games.salad.company import Company
from kakerlak.games.salad.endings import ending
from kakerlak.games.salad.events import Over
from kakerlak.games.salad.mistake import Mistake
from kakerlak.games.salad.names import Assist
from kakerlak.games.salad.referee import Turn
from kakerlak.games.salad.rules import Card
from kakerlak.games.salad.turns import Turns
from kakerlak.games.salad.tutorial import TabooLessons
from kakerlak.ui.game import Json, Match, Player
from kakerlak.ui.scene import Stage


class Play(Turns):
    """The scene of a match. It saves each verdict, and leads to mistakes and the ending."""

    name = "salad"

    def __init__(self, stage: Stage, match: Match) -> None:
        referee = log.read_referee(match.record)
        super().__init__(stage, referee, Company(match, referee))
        self._match = match
        self._shuffles = log.read_shuffles(match.record.setup)
        self._records_before: Json = {}

    def enter(self) -> None:
        # The power may have gone between the last answer and the end of the match.
        if self.referee.winner:
            self._finish(self.referee.winner)
            self._go_on()
        else:
            super().enter()

    def flip(self) -> None:
        # A lesson comes before its card is turned, so it takes nobody's time.
        if learners := self._new_to_taboos():
            self.stage.replace(TabooLessons(self.stage, learners, lambda: self._taught(learners)))
        else:
            super().flip()

    def _new_to_taboos(self) -> list[Player]:
        terms, company = self.referee.terms, self.company
        if not (terms.teach and self.referee.state.card.taboo):
            return []
        taught = stored.read(self._match.records).get("taught", [])
        seats = [seat for seat in company.people if not terms.helps(seat, Assist.NO_FIBS)]
        players = [company.players[seat] for seat in seats]
        return [player for player in players if stored.owner(player) not in taught]

    def _taught(self, learners: list[Player]) -> None:
        kept = stored.read(self._match.records)
        taught = [*kept.get("taught", []), *map(stored.owner, learners)]
        self._match.save_records(kept | {"taught": taught})
        self.count_in()

    def shuffle(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        """Uses a replay's own shuffles, for as long as it goes as the match did."""
        mistakes = sum(turn.broken is not None for turn in self.referee.turns)
        for fixed in self._shuffles[mistakes : mistakes + 1]:
            if Counter(fixed) == Counter(cards):
                return fixed
        return super().shuffle(cards)

    def judged(self, turn: Turn) -> None:
        self._match.append(log.log_entry(turn))
        if winner := self.referee.winner:
            self._finish(winner)
        if turn.broken:
            drummed = self.drummed and not turn.answer.word
            self.stage.replace(
                Mistake(self.stage, self.referee, self.company, self._go_on, drummed=drummed)
            )
        elif winner:
            self._go_on()
        else:
            self.beat(self.flip)

    def _finish(self, winner: int) -> None:
        match = self._match
        self._records_before = stored.read(match.records)
        match.finish(records.after_match(match.records, match.record, self.referee, winner))
        self.stage.emit(Over(winner))

    def _go_on(self) -> None:
        if winner := self.referee.winner:
            stage = self.stage
            stage.replace(ending(stage, self._match, self.referee, winner, self._records_before))
        else:
            self.count_in()
