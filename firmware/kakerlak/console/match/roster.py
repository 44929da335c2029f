"""Which character each seat had last, and each character's assists."""

from collections.abc import Collection

from kakerlak.console.settings import CONSOLE, Settings
from kakerlak.ui.buttons import MAX_SEATS
from kakerlak.ui.characters import CHARACTERS, character_of, first_character
from kakerlak.ui.game import Game, Player
from kakerlak.ui.options import Option, Value


class Roster:
    """Keeps what belongs to characters in the settings. Records are the games' own."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def usual(self, seat: int, taken: Collection[str]) -> str:
        """Returns the seat's last character or, if that is taken, one that no seat had last."""
        last = [self._last(other) for other in range(1, MAX_SEATS + 1)]
        spare = [key for key in CHARACTERS if key not in last]
        return next(key for key in (last[seat - 1], *spare, *CHARACTERS) if key not in taken)

    def remember(self, player: Player) -> None:
        if not player.bot and player.character != self._last(player.seat):
            self._settings.set(CONSOLE, _last_character(player.seat), player.character)

    def choices(self, game: Game, player: Player) -> dict[str, Value]:
        return self._settings.choices(section_of(game, player), game.seat_options)

    def is_assisted(self, game: Game, player: Player) -> bool:
        choices = self.choices(game, player)
        return any(choices[option.key] != option.default for option in game.seat_options)

    def forget(self, game: Game, character: str) -> None:
        for option in game.seat_options:
            self._settings.set(f"{game.key}.{character}", option, option.default)

    def _last(self, seat: int) -> str:
        return str(self._settings.get(CONSOLE, _last_character(seat)))


def section_of(game: Game, player: Player) -> str:
    """Returns where a player's seat options are kept. Bots share a character, so go by seat."""
    return f"{game.key}.{character_of(player)}{player.seat if player.bot else ''}"


def _last_character(seat: int) -> Option:
    key = f"seat{seat}.character"
    return Option(key=key, label="", default=first_character(seat), choices=tuple(CHARACTERS))
