"""The two kinds of `Match` that a game is given: a saved one, and the demo's."""

from collections.abc import Callable, Collection
from dataclasses import replace

from kakerlak.console.match.matches import read_records, stored_players
from kakerlak.console.match.stand_ins import StandIns
from kakerlak.console.match.wind_down import WindDown
from kakerlak.storage.store import Store
from kakerlak.ui.buttons import Button, Press
from kakerlak.ui.ending import Result
from kakerlak.ui.game import Game, Json, MatchRecord, OtherGame
from kakerlak.ui.scene import HoldAction


class SavedMatch:
    """A `Match` whose every step goes to the store."""

    def __init__(
        self,
        game: Game,
        record: MatchRecord,
        store: Store,
        stand_ins: StandIns,
        wind_down: WindDown,
        *,
        other_game: Callable[[Game], OtherGame],
        on_finish: Callable[[], None],
        show_standings: Callable[[], None],
    ) -> None:
        self.game = game
        self.record = record
        self.finished = False
        self.stand_ins = stand_ins
        self.wind_down = wind_down
        self.rematch = wind_down.rematch
        self.leave = wind_down.leave
        self.show_standings = show_standings
        self.other_game = other_game
        self._store = store
        self._on_finish = on_finish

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

    def join(self, press: Press) -> bool:
        lineup = self.wind_down.lineup
        if press.seat in lineup.people or not self.wind_down.greeter.join(press):
            return False
        others = (each for each in self.record.players if each.seat != press.seat)
        first = self.record.players[0].seat
        players = [*others, lineup.seated[press.seat]]
        players.sort(key=lambda player: (player.seat < first, player.seat))
        self.record = replace(self.record, players=tuple(players))
        self.wind_down.players = self.record.players
        lineup.first_times.note(self.game, players)
        self._store.set_players(stored_players(self.record.players))
        return True

    @property
    def records(self) -> Json:
        return read_records(self._store, self.game)

    def append(self, entry: Json) -> None:
        self.record.log.append(entry)
        self._store.append(entry)

    def finish(self, records: Json) -> None:
        self.finished = True
        self._store.finish_match(records)
        self._on_finish()

    def save_records(self, records: Json) -> None:
        self._store.save_records(self.game.key, records)

    def announce(self, result: Result) -> None:
        self.wind_down.begin(result, self.away)

    def between_games(self, press: Press) -> None:
        self.wind_down.press(press)

    def hold_between_games(self, seat: int, button: Button) -> HoldAction | None:
        return self.wind_down.hold_action(seat, button)


class DemoMatch:
    """A `Match` that leaves no trace."""

    def __init__(
        self, record: MatchRecord, other_game: Callable[[Game], OtherGame] | None = None
    ) -> None:
        self.record = record
        self._other_game = other_game
        self.records: Json = {}
        self.away: set[int] = set()
        self.stood_in: set[int] = set()

    def stand_in(self, seat: int) -> bool:
        return False

    def join(self, press: Press) -> bool:
        return False

    def other_game(self, game: Game) -> OtherGame:
        assert self._other_game, "a party needs a console"
        return self._other_game(game)

    def append(self, entry: Json) -> None:
        self.record.log.append(entry)

    def finish(self, records: Json) -> None:
        self.records = records

    save_records = finish

    def rematch(self) -> None:
        """Nobody's presses reach a demo."""

    leave = rematch

    def announce(self, result: Result) -> None:
        pass

    def show_standings(self) -> None:
        pass

    def between_games(self, press: Press) -> None:
        pass

    def hold_between_games(self, seat: int, button: Button) -> HoldAction | None:
        return None
