"""The one way in which a match is set up, started, resumed and left."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from kakerlak.console.match import matches
from kakerlak.console.match.between_games import BetweenGames
from kakerlak.console.match.lineup import Lineup
from kakerlak.console.match.matches import Start
from kakerlak.console.match.running_match import DemoMatch, SavedMatch
from kakerlak.console.match.stand_ins import StandIns
from kakerlak.console.runtime.scene_stack import SceneStack
from kakerlak.console.settings import CONSOLE, WELCOMED, Settings
from kakerlak.storage.store import Store, StoredMatch
from kakerlak.ui.events import MatchBegan
from kakerlak.ui.game import BOT_STRENGTHS, Game, Json, MatchRecord, Player
from kakerlak.ui.options import Value
from kakerlak.ui.scene import Scene

_DEMO_BOTS = 3


class MatchRunner:
    """Runs matches. `show` puts one's scene up, and `to_lobby` follows when it is left."""

    def __init__(
        self,
        stack: SceneStack,
        games: Mapping[str, Game],
        lineup: Lineup,
        settings: Settings,
        store: Store,
        between: BetweenGames,
        *,
        show: Callable[[Scene, SavedMatch], None],
        to_lobby: Callable[[], None],
    ) -> None:
        self._stack = stack
        self._games = games
        self._lineup = lineup
        self._settings = settings
        self._store = store
        self._between = between
        self._show = show
        self._to_lobby = to_lobby

    def begin(self) -> None:
        """Starts the lineup's game, with all that the menus and the records say."""
        lineup, game = self._lineup, self._lineup.game
        players = tuple(map(lineup.with_choices, lineup.players()))
        choices = self._settings.choices(game.key, game.options)
        records = matches.read_records(self._store, game)
        record = self._set_up(game, lineup.mode.key, players, choices, records)
        self._play(game, record)

    def start(self, start: Start) -> None:
        """Starts a match that skips the menus. Raises BadMatchError, and then changes nothing."""
        game = matches.find_game(self._games, start.game)
        mode = start.mode or game.printed_mode
        choices = {o.key: self._settings.configured(game.key, o) for o in game.options}
        matches.check_players(game, mode, start.players, self._stack.table)
        record = self._set_up(game, mode, self._lineup.with_characters(start.players), choices, {})
        setup = {key: value for key, value in record.setup.items() if key not in game.later_keys}
        self._play(game, replace(record, setup=setup | start.setup), start=start)

    def resume(self, stored: StoredMatch) -> None:
        """Raises BadMatchError, and then changes nothing."""
        game, record = matches.find_game(self._games, stored.game), matches.read_record(stored)
        matches.check_players(game, record.mode, record.players, self._stack.table)
        self._play(game, record, new=False)

    def demo(self, game: Game) -> Scene | None:
        """Returns a match of bots that leaves no trace, if the game's first mode takes bots."""
        mode = game.modes[0]
        seats = self._stack.table.seats[: min(max(_DEMO_BOTS, mode.fewest), mode.most)]
        if len(seats) < mode.fewest or not mode.bots:
            return None
        players = tuple(Player(seat, BOT_STRENGTHS[-1]) for seat in seats)
        choices = {option.key: option.default for option in game.options}
        return game.play(self._stack, DemoMatch(self._set_up(game, mode.key, players, choices, {})))

    def leave(self) -> None:
        if not self._lineup.people:
            self._lineup.clear()
        self._to_lobby()

    def _unseat(self, seats: set[int]) -> None:
        """Whoever is still away at the end has left."""
        for seat in seats:
            self._lineup.leave(seat)

    def _set_up(
        self,
        game: Game,
        mode: str,
        players: tuple[Player, ...],
        choices: Mapping[str, Value],
        records: Json,
    ) -> MatchRecord:
        setup = game.set_up(mode, players, choices, records, self._stack.random)
        return MatchRecord(mode=mode, players=players, setup=setup, log=[])

    def _play(
        self, game: Game, record: MatchRecord, *, start: Start | None = None, new: bool = True
    ) -> None:
        def rematch() -> None:
            # A script's set-up is made for its players, and fits no others.
            if start and set(self._lineup.seated.values()) == set(record.players):
                self.start(replace(start, players=(*record.players[1:], record.players[0])))
            else:
                self.begin()

        stand_ins = StandIns(self._stack, self._store)
        if not new:
            stand_ins.restore(record.players)
        match = SavedMatch(
            game,
            record,
            self._store,
            self._between,
            stand_ins,
            rematch=rematch,
            leave=self.leave,
            on_end=self._unseat,
        )
        scene = game.play(self._stack, match)
        if new:
            players = matches.stored_players(record.players)
            stand_ins.save()
            self._store.begin_match(game.key, record.mode, players, record.setup)
            self._stack.emit(MatchBegan(game.key, record.mode, players))
        self._lineup.seat_all(record.players)
        self._lineup.last_starter = record.players[0].seat
        self._lineup.choose(game, game.mode(record.mode))
        self._settings.set(CONSOLE, WELCOMED, True)
        self._show(scene, match)
