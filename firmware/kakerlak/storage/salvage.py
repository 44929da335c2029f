"""Reads what is still sound in a save, so that one bad row costs only itself."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from kakerlak.storage import connection, tables
from kakerlak.storage.errors import DamagedError, SaveError
from kakerlak.storage.rows import MatchRow, Snapshot, parse_object, parse_value


def read_snapshot(path: Path) -> Snapshot:
    """Returns the sound settings and records, and the interrupted match if it is sound."""
    with suppress(DamagedError), connection.reading(path, may_write=False, whole=False) as db:
        ids = [id for id in match_ids(db) if 0 < id < tables.HIGHEST_ID]
        newest = [match for match in _sound_matches(db, ids[-1:]) if match.state == "playing"]
        settings = _sound_pairs(db, "settings", parse_value)
        return Snapshot(
            settings={key: parse_value(text, key) for key, text in settings.items()},
            records=_sound_pairs(db, "records", parse_object),
            matches=tuple(newest),
            last_id=max(ids, default=0),
        )
    return Snapshot()


def read_history(path: Path) -> list[MatchRow]:
    """Returns the sound matches with their logs, oldest first. None of them is playing."""
    with suppress(DamagedError), connection.reading(path, may_write=False, whole=False) as db:
        return [
            replace(match, state="abandoned") if match.state == "playing" else match
            for match in _sound_matches(db, match_ids(db))
        ]
    return []


def match_ids(db: sqlite3.Connection) -> list[int]:
    """Returns the numbers of the matches that can be found, in rising order."""
    return sorted({id for (id,) in _rows(db, "matches", "id") if isinstance(id, int)})


def _sound_matches(db: sqlite3.Connection, ids: list[int]) -> Iterator[MatchRow]:
    for id in ids:
        with suppress(SaveError), connection.explained():
            yield tables.with_log(db, tables.read_match(db, id))


def _sound_pairs(
    db: sqlite3.Connection, table: str, parse: Callable[[object, str], object]
) -> dict[str, str]:
    pairs = {}
    for key, value in _rows(db, table, "key, value"):
        with suppress(DamagedError):
            parse(value, table)
            if isinstance(key, str) and isinstance(value, str):
                pairs[key] = value
    return pairs


def _rows(db: sqlite3.Connection, table: str, columns: str) -> Iterator[tuple[object, ...]]:
    """Yields a table's rows. A bad page stops a scan, so the rest is read from the other end."""
    for direction in ("ASC", "DESC"):
        with suppress(sqlite3.DatabaseError, UnicodeDecodeError):
            yield from db.execute(f"SELECT {columns} FROM {table} ORDER BY 1 {direction}")
            return
