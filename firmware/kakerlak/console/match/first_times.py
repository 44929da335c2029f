"""Which games each character has met, so that a lesson is offered only the first time."""

from collections.abc import Iterable

from kakerlak.storage.store import Store
from kakerlak.ui.game import Game, Player

_RECORDS = "console.met"


class FirstTimes:
    """Keeps, for each game, the characters that have played it or been offered its lesson."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._met: dict[str, list[str]] = {}
        self.read()

    def read(self) -> None:
        stored = self._store.records(_RECORDS)
        self._met = {game: met for game, met in stored.items() if isinstance(met, list)}

    def is_new(self, game: Game, player: Player) -> bool:
        met = self._met.get(game.key, [])
        return game.has_lesson and not player.bot and player.character not in met

    def note(self, game: Game, players: Iterable[Player]) -> None:
        if new := [player.character for player in players if self.is_new(game, player)]:
            self._met[game.key] = self._met.get(game.key, []) + new
            self._store.save_records(_RECORDS, self._met)

    def forget(self, character: str) -> None:
        self._met = {game: [c for c in met if c != character] for game, met in self._met.items()}
        self._store.save_records(_RECORDS, self._met)
