"""Describes a match that skips the menus, and checks its game and its players."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kakerlak.ui.game import BadMatchError, Game, Json, Player
from kakerlak.ui.table import Table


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
