"""Sets up, starts and resumes matches."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from kakerlak.console.match.after_game import AfterGame
from kakerlak.console.match.evening import Evening
from kakerlak.console.match.greeter import Greeter
from kakerlak.console.match.lineup import Lineup
from kakerlak.console.match.round_game import RoundGame
from kakerlak.console.match.running_match import DemoMatch, SavedMatch
from kakerlak.console.match.start import Start, check_players, find_game
from kakerlak.console.match.stored import load_records, parse_match
from kakerlak.console.match.unfinished import Unfinished, UnfinishedMatch
from kakerlak.console.routes import Routes
from kakerlak.console.settings import CONSOLE, WELCOMED, Settings
from kakerlak.kit.checks import stored_players
from kakerlak.storage.store import Store
from kakerlak.ui.events import MatchBegan
from kakerlak.ui.game import BOT_STRENGTHS, Game, Json, MatchRecord, Player
from kakerlak.ui.options import HANDICAP, Value
from kakerlak.ui.scene import Scene, Stage

_DEMO_BOTS = 3


class MatchRunner:
    """Sets matches up, stores them and seats their players. `show` puts up a match's scene."""

    def __init__(
        self,
        stage: Stage,
        lineup: Lineup,
        settings: Settings,
        store: Store,
        greeter: Greeter,
        routes: Routes,
        show: Callable[..., None],
    ) -> None:
        self.evening = Evening(store)
        self.unfinished = Unfinished(store)
        self._stage = stage
        self._lineup = lineup
        self._settings = settings
        self._store = store
        self._greeter = greeter
        self._routes = routes
        self._show = show
        self._start: Start | None = None

    def begin(self) -> None:
        """Starts the lineup's game, with all that the menus and the records say."""
        lineup, game = self._lineup, self._lineup.game
        if not lineup.can_start:
            self._routes.to_lobby()
            return
        players = tuple(lineup.roster.with_assists(game, player) for player in lineup.players())
        choices, records = self._settings.for_game(game), load_records(self._store, game)
        self._play(game, self._set_up(game, lineup.mode.key, players, choices, records))

    def rematch(self, players: tuple[Player, ...]) -> None:
        # A script's set-up is made for its players, and fits no others.
        if self._start and set(self._lineup.seated.values()) == set(players):
            self.start(replace(self._start, players=(*players[1:], players[0])))
        else:
            self.begin()

    def start(self, start: Start) -> None:
        """Starts a match that skips the menus. Raises BadMatchError, and then changes nothing."""
        game = find_game(self._lineup.all_games, start.game)
        mode = start.mode or game.printed_mode
        choices = {HANDICAP.key: self._settings.configured(CONSOLE, HANDICAP)}
        choices |= {o.key: self._settings.configured(game.key, o) for o in game.options}
        check_players(game, mode, start.players, self._stage.table)
        players = self._lineup.with_characters(start.players)
        records = load_records(self._store, game) if game.starts_with_records else {}
        record = self._set_up(game, mode, players, choices, records)
        setup = {key: value for key, value in record.setup.items() if key not in game.later_keys}
        self._play(game, replace(record, setup=setup | start.setup), start=start)

    def resume(self, stored: UnfinishedMatch) -> None:
        """Goes on with an unfinished match. Raises BadMatchError, and then changes nothing."""
        game = find_game(self._lineup.all_games, stored.game)
        record = parse_match(stored)
        check_players(game, record.mode, record.players, self._stage.table)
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

    def forget(self, character: str) -> None:
        """Erases a character's wins, records, handicaps and assists, and which games it has met."""
        games = self._lineup.all_games.values()
        self.evening.forget(character)
        self._lineup.roster.forget(games, character)
        for game in games:
            records = game.forget(load_records(self._store, game), character)
            self._store.save_records(game.key, records)

    def _other_game(self, game: Game, *, saves: bool) -> RoundGame:
        roster, random = self._lineup.roster, self._stage.random
        return RoundGame(game, self._settings, roster, self._store, random, saves=saves)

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
        stage, lineup, routes = self._stage, self._lineup, self._routes
        match = SavedMatch(
            stage,
            self._store,
            routes,
            AfterGame(stage, lineup, self._greeter, self.evening, routes, record.players),
            game=game,
            record=record,
            stand_ins=resumed.stand_ins if resumed else {},
            other_game=partial(self._other_game, saves=True),
        )
        # The game checks the record here, before anything is changed.
        scene = game.play(stage, match)
        if resumed:
            self.unfinished.take_up(resumed)
        else:
            players = stored_players(record.players)
            self.unfinished.begin(game.key, record.mode, players, record.setup)
            stage.emit(MatchBegan(game.key, record.mode, players))
        self._start = start
        lineup.begin(game, record)
        self._settings.set(CONSOLE, WELCOMED, True)
        self._show(scene, match=match)
