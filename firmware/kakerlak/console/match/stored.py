"""Reads and writes what the store keeps of matches: players, logs and the games' records."""

import json
import logging

from kakerlak.console.match.unfinished import UnfinishedMatch
from kakerlak.storage.store import Store, StoredMatch
from kakerlak.ui.characters import character_of
from kakerlak.ui.game import BOT_STRENGTHS, BadMatchError, Game, Json, MatchRecord, Player

log = logging.getLogger(__name__)


def stored_players(players: tuple[Player, ...]) -> list[Json]:
    return [{"seat": p.seat, "bot": p.bot, "character": character_of(p)} for p in players]


def load_records(store: Store, game: Game) -> Json:
    """Returns a game's records in today's format. Any part that this changes is set aside."""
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


def parse_match(stored: StoredMatch | UnfinishedMatch) -> MatchRecord:
    players = []
    for player in stored.players:
        seat, bot = player.get("seat"), player.get("bot")
        if type(seat) is not int or type(bot) is not int or bot not in (0, *BOT_STRENGTHS):
            raise BadMatchError(f"the match has a garbled player: {player}")
        players.append(Player(seat, bot, character=str(player.get("character"))))
    return MatchRecord(
        mode=stored.mode, players=tuple(players), setup=stored.setup, log=[*stored.log]
    )
