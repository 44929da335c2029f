"""Reads and writes what the store keeps of matches: players, logs and the games' records."""

import json
import logging

from kakerlak.console.match.unfinished import UnfinishedMatch
from kakerlak.kit.checks import read_players
from kakerlak.storage.store import Store, StoredMatch
from kakerlak.ui.game import Game, Json, MatchRecord

log = logging.getLogger(__name__)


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
    players = read_players(stored.players)
    return MatchRecord(mode=stored.mode, players=players, setup=stored.setup, log=[*stored.log])
