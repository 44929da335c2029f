"""The steps that bring an older save up to date. machine.py takes over its wiring and gamepads.

Step N takes a save from format N - 1 to N. To change the format add a step, and never edit one that
has been released: a new save is made by running them all. A step passes over a garbled row, which
the checks then find.
"""

import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import suppress

from kakerlak.storage.errors import DamagedError
from kakerlak.storage.rows import Json, dump, parse_object, parse_players

_FIRST_CHARACTERS = dict(
    zip("123456", ("cat", "frog", "rabbit", "pig", "owl", "elephant"), strict=True)
)


def _make_tables(db: sqlite3.Connection) -> None:
    for table in (
        "settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
        "records (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
        "matches (id INTEGER PRIMARY KEY, game TEXT NOT NULL, mode TEXT NOT NULL,"
        " players TEXT NOT NULL, setup TEXT NOT NULL, state TEXT NOT NULL, started TEXT NOT NULL)",
        "entries (match_id INTEGER, number INTEGER, entry TEXT NOT NULL,"
        " PRIMARY KEY (match_id, number)) WITHOUT ROWID",
        "writer (id INTEGER PRIMARY KEY, token TEXT NOT NULL)",
    ):
        db.execute(f"CREATE TABLE {table}")


def _allow_characters(db: sqlite3.Connection) -> None:
    """Changes nothing: format 2 added characters, but kept format 1's rows as they were."""


def _give_seats_their_characters(db: sqlite3.Connection) -> None:
    """Gives all that format 1 kept for a seat to the character that the seat starts with."""
    for change in (_name_players, _move_assists, _move_salad_records):
        try:
            change(db)
        except sqlite3.DatabaseError as error:
            # What is left of a damaged save must still be readable.
            if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT):
                raise


def _name_players(db: sqlite3.Connection) -> None:
    for id, text in db.execute("SELECT id, players FROM matches").fetchall():
        with suppress(DamagedError):
            players = parse_players(text, "")
            named = [_named(player) for player in players]
            if named != players:
                db.execute("UPDATE matches SET players = ? WHERE id = ?", (dump(named), id))


def _named(player: Json) -> Json:
    first = "robot" if player.get("bot") else _FIRST_CHARACTERS.get(str(player.get("seat")))
    return player if "character" in player or not first else player | {"character": first}


def _move_assists(db: sqlite3.Connection) -> None:
    for key, value in db.execute("SELECT key, value FROM settings").fetchall():
        if found := re.fullmatch(r"(?!console\.)([^.]+)\.seat([1-6])\.(.+)", str(key)):
            moved = f"{found[1]}.{_FIRST_CHARACTERS[found[2]]}.{found[3]}"
            db.execute("INSERT OR IGNORE INTO settings VALUES (?, ?)", (moved, value))
            db.execute("DELETE FROM settings WHERE key = ?", (key,))


def _move_salad_records(db: sqlite3.Connection) -> None:
    stored = dict(db.execute("SELECT key, value FROM records").fetchall())
    with suppress(DamagedError):
        old = parse_object(stored.get("salad"), "")
        new = {key: part for key, part in old.items() if key != "initials"}
        for key in ("wins", "leads"):
            if isinstance(old.get(key), dict):
                new[key] = dict(_by_character(old[key]))
        if new != old:
            # A character keeps only its latest handicap, so the old form is kept too.
            rows = (("salad", dump(new)), ("format-1.salad", stored["salad"]))
            db.executemany("REPLACE INTO records VALUES (?, ?)", rows)


def _by_character(counts: Json) -> Iterator[tuple[str, object]]:
    """Reads wins by seat, and handicaps by table: "1:0 2:0 3:1" is each seat and its bot."""
    for key, count in counts.items():
        places = re.findall("([1-6]):([0-3])", key)
        if isinstance(count, list) and len(count) == len(places) > 0:
            for (seat, bot), lead in zip(places, count, strict=True):
                yield _FIRST_CHARACTERS[seat] if bot == "0" else f"robot-{bot}", lead
        else:
            yield _FIRST_CHARACTERS.get(key, key), count


MIGRATIONS: tuple[Callable[[sqlite3.Connection], None], ...] = (
    _make_tables,
    _allow_characters,
    _give_seats_their_characters,
)
