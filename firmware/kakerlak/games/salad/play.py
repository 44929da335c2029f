"""Plays a match, from the end of its log until somebody wins."""

from collections import Counter

from kakerlak.games.salad import log, records
from kakerlak.games.salad.endings import Winner
from kakerlak.games.salad.events import Over
from kakerlak.games.salad.high_scores import Initials, StreakEnding
from kakerlak.games.salad.mistake import Mistake
from kakerlak.games.salad.referee import Turn
from kakerlak.games.salad.rules import Card
from kakerlak.games.salad.turns import Turns
from kakerlak.ui.game import Match
from kakerlak.ui.scene import Stage


class Play(Turns):
    """The scene of a match. It saves each verdict, and leads to mistakes and the ending."""

    name = "salad"

    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage, log.read_referee(match.record))
        self._match = match
        self._shuffles = log.read_shuffles(match.record.setup)
        self._place: int | None = None

    def enter(self) -> None:
        # The power may have gone between the last answer and the end of the match.
        if self.referee.winner:
            self._finish(self.referee.winner)
            self._celebrate(self.referee.winner)
        else:
            super().enter()

    def shuffle(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        """A replay brings its shuffles, which hold for as long as it goes the same way."""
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
            self.stage.replace(Mistake(self.stage, self.referee, self._after_mistake))
        elif winner:
            self._celebrate(winner)
        else:
            self.beat(self.flip)

    def _after_mistake(self) -> None:
        if self.referee.winner:
            self._celebrate(self.referee.winner)
        else:
            self.count_in()

    def _finish(self, winner: int) -> None:
        match, referee = self._match, self.referee
        self._place = records.rank(match.records, records.streak(referee.turns))
        match.finish(records.after_match(match.records, match.record, referee, winner))
        self.stage.emit(Over(winner))

    def _celebrate(self, winner: int) -> None:
        stage, match, referee = self.stage, self._match, self.referee
        if not referee.terms.sudden_death:
            stage.replace(Winner(stage, match, referee, winner))
        elif self._place is None or referee.bots[winner]:
            stage.replace(StreakEnding(stage, match, referee, self._place))
        else:
            last = str(match.records.get("initials", ""))
            stage.replace(Initials(stage, winner, records.streak(referee.turns), last, self._sign))

    def _sign(self, initials: str) -> None:
        match = self._match
        if self._place is not None:
            signed = records.with_initials(match.records, self._place, initials)
            match.save_records(signed | {"initials": initials})
        self.stage.replace(StreakEnding(self.stage, match, self.referee, self._place))
