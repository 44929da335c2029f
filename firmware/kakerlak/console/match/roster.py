"""What the console keeps for each character, and which one each seat had last."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import cache

from kakerlak.console.settings import CONSOLE, Settings
from kakerlak.storage.store import Store
from kakerlak.ui.buttons import MAX_SEATS
from kakerlak.ui.characters import CHARACTERS, character_of, first_character
from kakerlak.ui.game import Game, Player
from kakerlak.ui.options import Option, Value

_MET = "console.met"


class Roster:
    """Keeps each character's assists, and the games that it has met. Records are the games' own."""

    def __init__(self, settings: Settings, store: Store) -> None:
        self._settings = settings
        self._store = store
        self.read()

    def read(self) -> None:
        stored = self._store.records(_MET)
        self._met = {game: met for game, met in stored.items() if isinstance(met, list)}

    def usual(self, seat: int, taken: Collection[str]) -> str:
        """Returns the seat's last character or, if that is taken, one that no seat had last."""
        last = [self._last(other) for other in range(1, MAX_SEATS + 1)]
        spare = [key for key in CHARACTERS if key not in last]
        return next(key for key in (last[seat - 1], *spare, *CHARACTERS) if key not in taken)

    def remember(self, player: Player) -> None:
        if not player.bot and player.character != self._last(player.seat):
            self._settings.set(CONSOLE, _last_character(player.seat), player.character)

    def with_assists(self, game: Game, player: Player) -> Player:
        return replace(player, choices=self._assists(game, player))

    def for_lesson(self, game: Game, player: Player) -> Player:
        """Adds the game's options too, so that a lesson can give no less time than the game."""
        choices = self._settings.for_game(game) | self._assists(game, player)
        return replace(player, choices=choices)

    def is_assisted(self, game: Game, player: Player) -> bool:
        assists = self._assists(game, player)
        return any(assists[option.key] != option.default for option in game.seat_options)

    def is_new(self, game: Game, player: Player) -> bool:
        """Returns whether the game has a lesson, and this person has never met the game."""
        met = self._met.get(game.key, [])
        return game.has_lesson and not player.bot and player.character not in met

    def note_met(self, game: Game, players: Iterable[Player]) -> None:
        if new := [player.character for player in players if self.is_new(game, player)]:
            self._met[game.key] = self._met.get(game.key, []) + new
            self._store.save_records(_MET, self._met)

    def forget(self, games: Iterable[Game], character: str) -> None:
        self._met = {game: [c for c in met if c != character] for game, met in self._met.items()}
        self._store.save_records(_MET, self._met)
        for game in games:
            for option in game.seat_options:
                self._settings.set(f"{game.key}.{character}", option, option.default)

    def _assists(self, game: Game, player: Player) -> dict[str, Value]:
        return self._settings.choices(section_of(game, player), game.seat_options)

    def _last(self, seat: int) -> str:
        return str(self._settings.get(CONSOLE, _last_character(seat)))


def stored_name(player: Player) -> str:
    """Returns the name that a player's things are kept under. Bots look alike, so go by seat."""
    return f"{character_of(player)}{player.seat if player.bot else ''}"


def section_of(game: Game, player: Player) -> str:
    """Returns the section of the settings that holds a player's assists."""
    return f"{game.key}.{stored_name(player)}"


@cache
def _last_character(seat: int) -> Option:
    key = f"seat{seat}.character"
    return Option(key=key, label="", default=first_character(seat), choices=tuple(CHARACTERS))
