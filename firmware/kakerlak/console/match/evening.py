"""The wins of one evening. They outlast a restart, and end with a long break or a new group."""

from collections.abc import Iterable
from datetime import datetime

from kakerlak.console.match.roster import stored_name
from kakerlak.storage.store import Store
from kakerlak.ui.game import Player

BREAK_SECONDS = 3 * 3600

_WINS = "console.evening"
_LAST_GAME = "console.evening.last-game"


class Evening:
    """Counts wins by character, whatever the game and the chair."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._wins = {who: wins for who, wins in store.records(_WINS).items() if type(wins) is int}

    def wins(self, player: Player) -> int:
        return self._wins.get(stored_name(player), 0)

    def count(self, winners: Iterable[Player], now: float) -> None:
        # The console's own clock starts again at a boot, and the date is wrong on a Pi with no
        # network. A break that either of them shows is real.
        clocks = {"uptime": now, "date": datetime.now().timestamp()}
        last = self._store.records(_LAST_GAME)
        known = (name for name in clocks if type(last.get(name)) in (int, float))
        if any(clocks[name] - last[name] > BREAK_SECONDS for name in known):
            self._wins.clear()
        for player in winners:
            self._wins[stored_name(player)] = self.wins(player) + 1
        self._store.save_records(_LAST_GAME, clocks)
        self._save()

    def forget(self, character: str) -> None:
        self._wins.pop(character, None)
        self._save()

    def clear(self) -> None:
        self._wins.clear()
        self._save()

    def _save(self) -> None:
        self._store.save_records(_WINS, self._wins)
