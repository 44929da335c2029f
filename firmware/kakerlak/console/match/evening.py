"""The wins of one evening. They go with the power, or after a long break."""

from collections import Counter
from collections.abc import Iterable

from kakerlak.runner import NEVER
from kakerlak.ui.characters import character_of
from kakerlak.ui.game import Player

BREAK_SECONDS = 3 * 3600


class Evening:
    """Counts wins by character, whatever the game and the chair."""

    def __init__(self) -> None:
        self._wins: Counter[tuple[str, int]] = Counter()
        self._last_game_at = -NEVER

    def wins(self, player: Player) -> int:
        return self._wins[_who(player)]

    def count(self, winners: Iterable[Player], now: float) -> None:
        if now - self._last_game_at > BREAK_SECONDS:
            self.clear()
        self._last_game_at = now
        self._wins.update(map(_who, winners))

    def forget(self, character: str) -> None:
        del self._wins[character, 0]

    def clear(self) -> None:
        self._wins.clear()


def _who(player: Player) -> tuple[str, int]:
    """Bots share a character, so they go by seat."""
    return character_of(player), player.seat if player.bot else 0
