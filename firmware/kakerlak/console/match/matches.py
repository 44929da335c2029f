"""Checks and reads what a match is made of: its game, its players and its stored record."""

import json
import logging
from collections.abc import Mapping
from dataclasses import dataclass, field

from kakerlak.console.match.unfinished import UnfinishedMatch
from kakerlak.storage.store import Store, StoredMatch
from kakerlak.ui.buttons import MAX_SEATS
from kakerlak.ui.characters import character_of
from kakerlak.ui.game import BOT_STRENGTHS, BadMatchError, Game, Json, MatchRecord, Player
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


def missing_seat(stored: UnfinishedMatch, table: Table) -> int | None:
    """Returns a seat of a stored match that this table lacks, but a larger one has."""
    seats = [player.get("seat") for player in stored.players]
    return next(
        (seat for seat in range(len(table.seats) + 1, MAX_SEATS + 1) if seat in seats), None
    )


def stored_players(players: tuple[Player, ...]) -> list[Json]:
    return [{"seat": p.seat, "bot": p.bot, "character": character_of(p)} for p in players]


def read_records(store: Store, game: Game) -> Json:
    """Returns a game's records in today's format. What that changes is first set aside whole."""
    stored = store.records(game.key)
    try:
        sound: Json = json.loads(json.dumps(game.read_records(store.records(game.key))))
    except Exception:
        log.exception("The records of %s cannot be read", game.key)
        sound = {}
    if changed := {key: part for key, part in stored.items() if sound.get(key) != part}:
        store.set_aside(game.key, changed, "it has a wrong shape")
        store.save_records(game.key, sound)
    return sound


def read_record(stored: StoredMatch | UnfinishedMatch) -> MatchRecord:
    players = []
    for player in stored.players:
        seat, bot = player.get("seat"), player.get("bot")
        if type(seat) is not int or type(bot) is not int or bot not in (0, *BOT_STRENGTHS):
            raise BadMatchError(f"the match has a garbled player: {player}")
        players.append(Player(seat, bot, character=str(player.get("character"))))
    return MatchRecord(
        mode=stored.mode, players=tuple(players), setup=stored.setup, log=[*stored.log]
    )
