"""The format of a save, and the steps that bring an older one up to date."""

import sqlite3

FILE_NAME = "kakerlak.db"
APPLICATION_ID = int.from_bytes(b"KKLK")

# Step N takes a save from version N - 1 to N. To change the format add a step, and never edit
# one that has been released: a new save is made by running them all.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
        "CREATE TABLE records (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
        "CREATE TABLE matches (id INTEGER PRIMARY KEY, game TEXT NOT NULL, mode TEXT NOT NULL,"
        " players TEXT NOT NULL, setup TEXT NOT NULL, state TEXT NOT NULL, started TEXT NOT NULL)",
        "CREATE TABLE entries (match_id INTEGER, number INTEGER, entry TEXT NOT NULL,"
        " PRIMARY KEY (match_id, number)) WITHOUT ROWID",
        "CREATE TABLE writer (id INTEGER PRIMARY KEY, token TEXT NOT NULL)",
    ),
    # Players and records gain characters. Both are JSON, and are upgraded by whoever reads them.
    (),
)

COLUMNS = {
    "settings": "key, value",
    "records": "key, value",
    "matches": "id, game, mode, players, setup, state, started",
    "entries": "match_id, number, entry",
    "writer": "id, token",
}


def current_version() -> int:
    return len(MIGRATIONS)


def tables_change_after(version: int) -> bool:
    """Tells whether a save of this format must be migrated before it can be read."""
    return any(MIGRATIONS[version:])


def migrate(db: sqlite3.Connection, version: int) -> None:
    """Runs in the caller's transaction, so a power cut leaves the old format or the new."""
    for step in MIGRATIONS[version:]:
        for statement in step:
            db.execute(statement)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {current_version()}")
