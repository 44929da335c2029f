"""The seats of a match that bots have taken over from people."""

from collections.abc import Iterable

from kakerlak.storage.store import Store
from kakerlak.ui.events import StandIn
from kakerlak.ui.game import Json, Player
from kakerlak.ui.scene import Stage

RECORDS = "console.stand-ins"


class StandIns:
    """Keeps one match's stand-ins. They are saved beside its log, so they outlast a restart."""

    def __init__(self, stage: Stage, store: Store) -> None:
        self.away: set[int] = set()
        """The seats that a bot is playing now."""
        self.ever: set[int] = set()
        """The seats that a bot has played at any time."""
        self._stage = stage
        self._store = store

    def take_over(self, seat: int) -> None:
        self.away.add(seat)
        self.ever.add(seat)
        self.save()
        self._stage.emit(StandIn(seat, away=True))

    def give_back(self, seat: int) -> None:
        self.away.remove(seat)
        self.save()
        self._stage.emit(StandIn(seat, away=False))

    def save(self) -> None:
        self._store.save_records(RECORDS, {str(seat): seat in self.away for seat in self.ever})

    def restore(self, saved: Json, players: Iterable[Player]) -> None:
        """Takes what `save` stored for a match of these players."""
        self.ever = {player.seat for player in players if str(player.seat) in saved}
        self.away = {seat for seat in self.ever if saved[str(seat)] is True}
