"""The format of a save."""

import sqlite3

from kakerlak.storage.migrations import MIGRATIONS

FILE_NAME = "kakerlak.db"
APPLICATION_ID = int.from_bytes(b"KKLK")

COLUMNS = {
    "settings": "key, value",
    "records": "key, value",
    "matches": "id, game, mode, players, setup, state, started",
    "entries": "match_id, number, entry",
    "writer": "id, token",
}


def current_version() -> int:
    return len(MIGRATIONS)


def migrate(db: sqlite3.Connection, version: int) -> None:
    """Runs in the caller's transaction, so a power cut leaves the old format or the new."""
    for step in MIGRATIONS[version:]:
        step(db)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {current_version()}")
