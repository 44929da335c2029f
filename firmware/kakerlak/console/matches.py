"""Matches as games see them: new ones, stored ones, and the demo's."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache

from kakerlak.storage.store import Store, StoredMatch
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button, Press
from kakerlak.ui.ending import Result
from kakerlak.ui.game import BOT_STRENGTHS, BadMatchError, Game, Json, MatchRecord, Player
from kakerlak.ui.scene import HoldAction
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.table import Table

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Start:
    """A match that skips the menus, and ignores what was chosen in them.

    With no `mode` it follows the printed rules. `setup` overrides parts of the game's own.
    """

    game: str
    players: tuple[Player, ...]
    mode: str | None = None
    setup: Json = field(default_factory=dict)


def find_game(games: Mapping[str, Game], key: str) -> Game:
    if key not in games:
        raise BadMatchError(f"there is no game {key!r}; the games are {', '.join(games)}")
    return games[key]


@cache
def icon_of(game: Game) -> Bitmap:
    """Returns a game's icon, or a warning sign: one broken game must not break the menus."""
    try:
        return game.icon()
    except Exception:
        log.exception("The icon of %s cannot be drawn", game.key)
        return ICONS["warning-24"]


def check_players(game: Game, mode_key: str, players: tuple[Player, ...], table: Table) -> None:
    mode = game.mode(mode_key)
    seats = [player.seat for player in players]
    if not mode.fewest <= len(seats) <= mode.most:
        wanted = "one player" if mode.most == 1 else f"{mode.fewest} to {mode.most} players"
        raise BadMatchError(f"{game.key} {mode.key} takes {wanted}, not {len(seats)}")
    for seat in seats:
        if seat not in table.seats:
            raise BadMatchError(f"seat {seat} is not among the {len(table.seats)} that are wired")
        if seats.count(seat) > 1:
            raise BadMatchError(f"seat {seat} is taken twice")


def stored_players(players: tuple[Player, ...]) -> list[Json]:
    return [{"seat": player.seat, "bot": player.bot} for player in players]


def read_record(stored: StoredMatch) -> MatchRecord:
    players = []
    for player in stored.players:
        seat, bot = player.get("seat"), player.get("bot")
        if type(seat) is not int or type(bot) is not int or bot not in (0, *BOT_STRENGTHS):
            raise BadMatchError(f"match {stored.id} has a garbled player: {player}")
        players.append(Player(seat, bot))
    return MatchRecord(mode=stored.mode, players=tuple(players), setup=stored.setup, log=stored.log)


class SavedMatch:
    """A `Match` whose every step goes to the store."""

    def __init__(
        self,
        game: Game,
        record: MatchRecord,
        store: Store,
        *,
        rematch: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        self.record = record
        self.finished = False
        self.away: set[int] = set()
        self.rematch = rematch
        self.leave = leave
        self._game = game
        self._store = store

    @property
    def records(self) -> Json:
        return self._store.records(self._game.key)

    def append(self, entry: Json) -> None:
        self.record.log.append(entry)
        self._store.append(entry)

    def finish(self, records: Json) -> None:
        self.finished = True
        self._store.finish_match(records)

    def save_records(self, records: Json) -> None:
        self._store.save_records(self._game.key, records)

    def announce(self, result: Result) -> None:
        pass

    def show_standings(self) -> None:
        pass

    def between_games(self, press: Press) -> None:
        if press.button is Button.COCKROACH:
            self.rematch()

    def hold_between_games(self, seat: int, button: Button) -> HoldAction | None:
        return None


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

    def announce(self, result: Result) -> None:
        pass

    def show_standings(self) -> None:
        pass

    def between_games(self, press: Press) -> None:
        if press.button is Button.COCKROACH:
            self.rematch()

    def hold_between_games(self, seat: int, button: Button) -> HoldAction | None:
        return None
