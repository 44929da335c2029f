"""The two kinds of `Match` that a game is given: a saved one, and the demo's."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from kakerlak.console.match.between_games import BetweenGames
from kakerlak.console.match.matches import read_records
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
        *,
        rematch: Callable[[], None],
        leave: Callable[[], None],
        on_end: Callable[[set[int]], None],
    ) -> None:
        self.game = game
        self.record = record
        self.finished = False
        self.away: set[int] = set()
        self.rematch = rematch
        self.leave = leave
        self._store = store
        self._between = between
        self._on_end = partial(on_end, self.away)

    @property
    def records(self) -> Json:
        return read_records(self._store, self.game)

    def append(self, entry: Json) -> None:
        self.record.log.append(entry)
        self._store.append(entry)

    def finish(self, records: Json) -> None:
        self.finished = True
        self._store.finish_match(records)
        self._on_end()

    def abandon(self) -> None:
        self._store.abandon_match()
        self._on_end()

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
