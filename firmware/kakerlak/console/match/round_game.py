"""What the console keeps for a game, offered to a party that plays a round of it."""

from collections.abc import Iterable
from random import Random

from kakerlak.console.match.roster import Roster
from kakerlak.console.match.stored import load_records
from kakerlak.console.settings import Settings
from kakerlak.storage.store import Store
from kakerlak.ui.game import Game, Json, MatchRecord, Player


class RoundGame:
    """The console's `OtherGame`. That of a demo never `saves`."""

    def __init__(
        self,
        game: Game,
        settings: Settings,
        roster: Roster,
        store: Store,
        random: Random,
        *,
        saves: bool,
    ) -> None:
        self._game = game
        self._settings = settings
        self._roster = roster
        self._store = store
        self._random = random
        self._saves = saves

    @property
    def records(self) -> Json:
        return load_records(self._store, self._game)

    def save_records(self, records: Json) -> None:
        if self._saves:
            self._store.save_records(self._game.key, records)

    def set_up_round(self, players: Iterable[Player]) -> MatchRecord:
        game, roster = self._game, self._roster
        cast = tuple(roster.with_assists(game, player) for player in players)
        setup = game.set_up_round(cast, self._settings.for_game(game), self.records, self._random)
        cast = tuple(roster.for_lesson(game, player) for player in cast)
        mode = game.party_mode or game.printed_mode
        return MatchRecord(mode=mode, players=cast, setup=setup, log=[])

    def is_new_to(self, player: Player) -> bool:
        return self._roster.is_new(self._game, player)

    def note_met(self, players: Iterable[Player]) -> None:
        self._roster.note_met(self._game, players)
