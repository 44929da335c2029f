"""Plays a match, from the end of its log until somebody wins."""

from collections import Counter
from functools import partial

from kakerlak.games.salad import log, records
from kakerlak.games.salad.events import Over
from kakerlak.games.salad.rules import Card
from kakerlak.games.salad.rules.referee import Assist, Turn
from kakerlak.games.salad.scenes.endings import credited, ending
from kakerlak.games.salad.scenes.lessons import taboo_lessons
from kakerlak.games.salad.scenes.mistake import Mistake
from kakerlak.games.salad.scenes.sitting import Sitting
from kakerlak.games.salad.scenes.turns import Turns
from kakerlak.kit.records import owner
from kakerlak.ui.game import Json, Match, Player
from kakerlak.ui.scene import Stage


class Play(Turns):
    """The scene of a match. It saves each verdict, and leads to mistakes and the ending."""

    name = "salad"

    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage, Sitting(stage, match))
        self.match = match
        self._shuffles = log.read_shuffles(match.record.setup)
        self._records_before: Json = {}

    def enter(self) -> None:
        # The power may have gone between the last answer and the end of the match.
        if winner := self.referee.winner:
            self._finish(winner)
            self._go_on()
        else:
            super().enter()

    def next_card(self) -> None:
        # A lesson comes before its card is turned, so it takes nobody's time.
        if learners := self._new_to_taboos():
            limits = self.referee.terms.seconds.values()
            seconds = 0 if self.referee.banks else max(limits)
            then = partial(self._taught, learners)
            self.stage.replace(taboo_lessons(self.stage, learners, seconds, then))
        else:
            super().next_card()

    def _new_to_taboos(self) -> list[Player]:
        terms, company = self.referee.terms, self.sitting.company
        if not (terms.teach and self.referee.state.card.taboo):
            return []
        taught = self.match.records.get("taught", [])
        seats = [seat for seat in company.people if not terms.helps(seat, Assist.NO_FIBS)]
        return [
            company.players[seat] for seat in seats if owner(company.players[seat]) not in taught
        ]

    def _taught(self, learners: list[Player]) -> None:
        kept = self.match.records
        self.match.save_records(kept | {"taught": [*kept.get("taught", []), *map(owner, learners)]})
        self.count_in()

    def shuffle(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        """Returns the replay's recorded shuffle if it has these cards, and else a random one."""
        mistakes = sum(turn.broken is not None for turn in self.referee.turns)
        for fixed in self._shuffles[mistakes : mistakes + 1]:
            if Counter(fixed) == Counter(cards):
                return fixed
        return super().shuffle(cards)

    def judged(self, turn: Turn) -> None:
        self.match.append(log.log_entry(turn))
        if winner := self.referee.winner:
            self._finish(winner)
        if turn.broken:
            drummed = self.drummed and not turn.answer.word
            self.stage.replace(Mistake(self.stage, self.sitting, self._go_on, drummed=drummed))
        elif winner:
            self._go_on()
        else:
            self.beat()

    def _finish(self, winner: int) -> None:
        match, referee = self.match, self.referee
        self._records_before = before = match.records
        # A round of a party is too short to count as a win of Salad.
        counts = credited(self.sitting, winner) and not referee.terms.laps
        won = winner if counts else None
        match.finish(records.after_match(before, match.record, referee, won, match.stood_in))
        self.stage.emit(Over(winner))

    def _go_on(self) -> None:
        if self.referee.winner:
            self.stage.replace(ending(self.stage, self.sitting, self._records_before))
        else:
            self.count_in()
