"""Sets up, starts, resumes and ends matches."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial

from kakerlak.console.match import matches
from kakerlak.console.match.evening import Evening
from kakerlak.console.match.greeter import Greeter
from kakerlak.console.match.kept_game import KeptGame
from kakerlak.console.match.lineup import Lineup
from kakerlak.console.match.matches import Start
from kakerlak.console.match.running_match import DemoMatch, SavedMatch
from kakerlak.console.match.stand_ins import StandIns
from kakerlak.console.match.unfinished import Unfinished, UnfinishedMatch
from kakerlak.console.match.wind_down import WindDown
from kakerlak.console.settings import CONSOLE, WELCOMED, Settings
from kakerlak.storage.store import Store
from kakerlak.ui.events import MatchBegan
from kakerlak.ui.game import BOT_STRENGTHS, Game, Json, MatchRecord, Player
from kakerlak.ui.options import HANDICAP, Value
from kakerlak.ui.scene import Scene, Stage

_DEMO_BOTS = 3


@dataclass(frozen=True, kw_only=True)
class MatchScreens:
    """How a match's scene is put up, and the screens that can follow it."""

    show: Callable[[Scene, SavedMatch], None]
    standings: Callable[[WindDown], None]
    lobby: Callable[[], None]
    lesson: Callable[[], None]


class MatchRunner:
    """Sets matches up, stores them, and seats and unseats their players."""

    def __init__(
        self,
        stage: Stage,
        games: Mapping[str, Game],
        lineup: Lineup,
        settings: Settings,
        store: Store,
        greeter: Greeter,
        screens: MatchScreens,
    ) -> None:
        self.evening = Evening(store)
        self.unfinished = Unfinished(store)
        self._stage = stage
        self._games = games
        self._lineup = lineup
        self._settings = settings
        self._store = store
        self._greeter = greeter
        self._screens = screens

    def choices(self, game: Game) -> dict[str, Value]:
        """Returns the values of a game's options, and of the family handicap's switch."""
        settings = self._settings
        return settings.choices(CONSOLE, (HANDICAP,)) | settings.choices(game.key, game.options)

    def begin(self) -> None:
        """Starts the lineup's game, with all that the menus and the records say."""
        lineup, game = self._lineup, self._lineup.game
        players = tuple(map(lineup.with_choices, lineup.players()))
        records = matches.read_records(self._store, game)
        record = self._set_up(game, lineup.mode.key, players, self.choices(game), records)
        self._play(game, record)

    def start(self, start: Start) -> None:
        """Starts a match that skips the menus. Raises BadMatchError, and then changes nothing."""
        game = matches.find_game(self._games, start.game)
        mode = start.mode or game.printed_mode
        choices = {HANDICAP.key: self._settings.configured(CONSOLE, HANDICAP)}
        choices |= {o.key: self._settings.configured(game.key, o) for o in game.options}
        matches.check_players(game, mode, start.players, self._stage.table)
        players = self._lineup.with_characters(start.players)
        records = matches.read_records(self._store, game) if game.starts_with_records else {}
        record = self._set_up(game, mode, players, choices, records)
        setup = {key: value for key, value in record.setup.items() if key not in game.later_keys}
        self._play(game, replace(record, setup=setup | start.setup), start=start)

    def resume(self, stored: UnfinishedMatch) -> None:
        """Goes on with an unfinished match. Raises BadMatchError, and then changes nothing."""
        game, record = matches.find_game(self._games, stored.game), matches.read_record(stored)
        matches.check_players(game, record.mode, record.players, self._stage.table)
        self._play(game, record, resumed=stored)

    def demo(self, game: Game) -> Scene | None:
        """Returns a match of bots that leaves no trace, if the game's first mode takes bots."""
        mode = game.modes[0]
        seats = self._stage.table.seats[: min(max(_DEMO_BOTS, mode.fewest), mode.most)]
        if len(seats) < mode.fewest or not mode.bots:
            return None
        players = tuple(Player(seat, BOT_STRENGTHS[-1]) for seat in seats)
        choices = {option.key: option.default for option in (HANDICAP, *game.options)}
        record = self._set_up(game, mode.key, players, choices, {})
        return game.play(self._stage, DemoMatch(record, partial(self._other_game, saves=False)))

    def quit(self, match: SavedMatch | None) -> None:
        """Returns to the lobby. A match is put aside, so that it can be taken up again."""
        if match:
            self.unfinished.put_aside()
            self._unseat_absent(match.stand_ins)
        self._leave()

    def forget(self, character: str) -> None:
        """Erases a character's wins, records, handicaps and assists, and which games it has met."""
        self.evening.forget(character)
        self._lineup.first_times.forget(character)
        for game in self._games.values():
            self._lineup.roster.forget(game, character)
            records = game.forget(matches.read_records(self._store, game), character)
            self._store.save_records(game.key, records)

    def _leave(self) -> None:
        if not self._lineup.people:
            self._lineup.clear()
        self._screens.lobby()

    def _finish(self, stand_ins: StandIns) -> None:
        self.unfinished.clear()
        self._unseat_absent(stand_ins)

    def _unseat_absent(self, stand_ins: StandIns) -> None:
        """Unseats whoever is still away or has no gamepad, so that they are not dealt in again."""
        for seat in self._lineup.people:
            if seat in stand_ins.away or not self._lineup.has_device(seat):
                self._lineup.leave(seat)

    def _other_game(self, game: Game, *, saves: bool) -> KeptGame:
        random = self._stage.random
        return KeptGame(game, self.choices(game), self._lineup, self._store, random, saves)

    def _set_up(
        self,
        game: Game,
        mode: str,
        players: tuple[Player, ...],
        choices: Mapping[str, Value],
        records: Json,
    ) -> MatchRecord:
        setup = game.set_up(mode, players, choices, records, self._stage.random)
        return MatchRecord(mode=mode, players=players, setup=setup, log=[])

    def _play(
        self,
        game: Game,
        record: MatchRecord,
        *,
        start: Start | None = None,
        resumed: UnfinishedMatch | None = None,
    ) -> None:
        match = self._saved_match(game, record, start)
        if resumed:
            match.stand_ins.restore(resumed.stand_ins, record.players)
        # The game checks the record here, before anything is changed.
        scene = game.play(self._stage, match)
        if resumed:
            self.unfinished.take_up(resumed)
        else:
            players = matches.stored_players(record.players)
            self.unfinished.put_aside()
            match.stand_ins.save()
            self._store.begin_match(game.key, record.mode, players, record.setup)
            self._stage.emit(MatchBegan(game.key, record.mode, players))
        self._lineup.seat_all(record.players)
        self._lineup.last_starter = record.players[0].seat
        if not self._lineup.lesson_put_off:
            self._lineup.first_times.note(game, record.players)
        self._lineup.choose(game, game.mode(record.mode))
        self._lineup.remember_game()
        self._settings.set(CONSOLE, WELCOMED, True)
        self._screens.show(scene, match)

    def _saved_match(self, game: Game, record: MatchRecord, start: Start | None) -> SavedMatch:
        def rematch() -> None:
            # A script's set-up is made for its players, and fits no others.
            if start and set(self._lineup.seated.values()) == set(record.players):
                self.start(replace(start, players=(*record.players[1:], record.players[0])))
            else:
                self.begin()

        stand_ins = StandIns(self._stage, self._store)
        wind_down = WindDown(
            stage=self._stage,
            lineup=self._lineup,
            greeter=self._greeter,
            evening=self.evening,
            players=record.players,
            rematch=rematch,
            leave=self._leave,
            lesson=self._screens.lesson,
        )
        return SavedMatch(
            game,
            record,
            self._store,
            stand_ins,
            wind_down,
            other_game=partial(self._other_game, saves=True),
            on_finish=partial(self._finish, stand_ins),
            show_standings=partial(self._screens.standings, wind_down),
        )
