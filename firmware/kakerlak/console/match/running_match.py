"""The two kinds of `Match` that a game is given: a saved one, and the demo's."""

from collections.abc import Callable
from dataclasses import replace

from kakerlak.console.match.after_game import AfterGame
from kakerlak.console.match.lineup import clockwise
from kakerlak.console.match.stored import load_records
from kakerlak.console.match.unfinished import Unfinished
from kakerlak.console.routes import Routes
from kakerlak.kit.checks import stored_players
from kakerlak.storage.store import Store
from kakerlak.ui.buttons import Button, Press
from kakerlak.ui.ending import Result
from kakerlak.ui.events import StandIn
from kakerlak.ui.game import Game, Json, MatchRecord, OtherGame
from kakerlak.ui.scene import HoldAction, Stage


class SavedMatch:
    """A `Match` whose every step goes to the store. `stand_ins` is what an earlier run stored."""

    def __init__(
        self,
        stage: Stage,
        store: Store,
        routes: Routes,
        after_game: AfterGame,
        *,
        game: Game,
        record: MatchRecord,
        stand_ins: Json,
        other_game: Callable[[Game], OtherGame],
    ) -> None:
        self.game = game
        self.record = record
        self.finished = False
        self.stood_in = {player.seat for player in record.players if str(player.seat) in stand_ins}
        self.away = {seat for seat in self.stood_in if stand_ins[str(seat)] is True}
        self.after_game = after_game
        self.other_game = other_game
        self.rematch = routes.rematch
        self.leave = routes.to_lobby
        self.show_standings = routes.show_standings
        self.between_games = after_game.press
        self.hold_between_games = after_game.hold_action
        self._stage = stage
        self._store = store
        self._unfinished = Unfinished(store)
        self._lineup = after_game.lineup

    def can_stand_in(self, seat: int) -> bool:
        """Returns whether a bot could take this seat, and leave a person at the table."""
        present = {each.seat for each in self.record.players if not each.bot} - self.away
        return self.game.takes_stand_ins and not self.finished and present > {seat}

    def stand_in(self, seat: int) -> bool:
        allowed = self.can_stand_in(seat)
        if allowed:
            self.away.add(seat)
            self.stood_in.add(seat)
            self._tell_stand_in(seat)
        return allowed

    def give_back(self, seat: int) -> None:
        self.away.remove(seat)
        self._tell_stand_in(seat)

    def unseat_absent(self) -> None:
        """Unseats whoever is still away or has no gamepad, so that they are not dealt in again."""
        for seat in self._lineup.people:
            if seat in self.away or not self._lineup.has_device(seat):
                self._lineup.leave(seat)

    def join(self, press: Press) -> bool:
        lineup = self._lineup
        if press.seat in lineup.people or not self.after_game.greeter.join(press):
            return False
        others = (each for each in self.record.players if each.seat != press.seat)
        players = clockwise([*others, lineup.seated[press.seat]], self.record.players[0].seat)
        self.record = replace(self.record, players=players)
        self.after_game.players = players
        lineup.roster.note_met(self.game, players)
        self._store.set_players(stored_players(players))
        return True

    @property
    def records(self) -> Json:
        return load_records(self._store, self.game)

    def append(self, entry: Json) -> None:
        self.record.log.append(entry)
        self._store.append(entry)

    def finish(self, records: Json) -> None:
        self.finished = True
        self._store.finish_match(records)
        self._unfinished.clear()
        self.unseat_absent()

    def save_records(self, records: Json) -> None:
        self._store.save_records(self.game.key, records)

    def announce(self, result: Result) -> None:
        self.after_game.begin(result, self.away)

    def _tell_stand_in(self, seat: int) -> None:
        """Saves the stand-ins beside the log, so that they outlast a restart, and emits one."""
        away = {str(each): each in self.away for each in self.stood_in}
        self._unfinished.save_stand_ins(away)
        self._stage.emit(StandIn(seat, away=seat in self.away))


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
        """Does nothing, as nobody's presses reach a demo."""

    leave = show_standings = rematch

    def announce(self, result: Result) -> None:
        pass

    def between_games(self, press: Press) -> None:
        pass

    def hold_between_games(self, seat: int, button: Button) -> HoldAction | None:
        return None
