"""The two kinds of `Match` that a game is given: a saved one, and the demo's."""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

from kakerlak.console.match.between_games import BetweenGames
from kakerlak.console.match.matches import read_records
from kakerlak.console.match.stand_ins import StandIns
from kakerlak.storage.store import Store
from kakerlak.ui.buttons import Button, Press
from kakerlak.ui.game import Game, Json, MatchRecord
from kakerlak.ui.scene import HoldAction

if TYPE_CHECKING:
    from kakerlak.ui.ending import Result


class SavedMatch:
    """A `Match` whose every step goes to the store."""

    def __init__(
        self,
        game: Game,
        record: MatchRecord,
        store: Store,
        between: BetweenGames,
        stand_ins: StandIns,
        *,
        rematch: Callable[[], None],
        leave: Callable[[], None],
        on_end: Callable[[set[int]], None],
    ) -> None:
        self.game = game
        self.record = record
        self.finished = False
        self.stand_ins = stand_ins
        self.rematch = rematch
        self.leave = leave
        self._store = store
        self._between = between
        self._on_end = on_end

    @property
    def away(self) -> Collection[int]:
        return self.stand_ins.away

    @property
    def stood_in(self) -> Collection[int]:
        return self.stand_ins.ever

    def can_stand_in(self, seat: int) -> bool:
        """Returns whether a bot could take this seat, and leave a person at the table."""
        present = {each.seat for each in self.record.players if not each.bot} - self.stand_ins.away
        return self.game.takes_stand_ins and not self.finished and present > {seat}

    def stand_in(self, seat: int) -> bool:
        allowed = self.can_stand_in(seat)
        if allowed:
            self.stand_ins.take_over(seat)
        return allowed

    @property
    def records(self) -> Json:
        return read_records(self._store, self.game)

    def append(self, entry: Json) -> None:
        self.record.log.append(entry)
        self._store.append(entry)

    def finish(self, records: Json) -> None:
        self.finished = True
        self._store.finish_match(records)
        self._on_end(self.stand_ins.away)

    def abandon(self) -> None:
        self._store.abandon_match()
        self._on_end(self.stand_ins.away)

    def save_records(self, records: Json) -> None:
        self._store.save_records(self.game.key, records)

    def announce(self, result: "Result") -> None:
        self._between.announce(self, result)

    def show_standings(self) -> None:
        self._between.show_standings(self)

    def between_games(self, press: Press) -> None:
        self._between.press(self, press)

    def hold_between_games(self, seat: int, button: Button) -> HoldAction | None:
        return self._between.hold_action(self, seat, button)


class DemoMatch:
    """A `Match` that leaves no trace."""

    def __init__(self, record: MatchRecord) -> None:
        self.record = record
        self.records: Json = {}
        self.away: set[int] = set()
        self.stood_in: set[int] = set()

    def stand_in(self, seat: int) -> bool:
        return False

    def append(self, entry: Json) -> None:
        self.record.log.append(entry)

    def finish(self, records: Json) -> None:
        self.records = records

    save_records = finish

    def rematch(self) -> None:
        """Nobody's presses reach a demo."""

    leave = rematch

    def announce(self, result: "Result") -> None:
        pass

    def show_standings(self) -> None:
        pass

    def between_games(self, press: Press) -> None:
        pass

    def hold_between_games(self, seat: int, button: Button) -> HoldAction | None:
        return None
