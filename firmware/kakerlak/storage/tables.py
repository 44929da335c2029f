"""Reads and writes a save's tables. Whatever is read is checked, and raises DamagedError."""

import sqlite3
from collections.abc import Mapping
from dataclasses import replace

from kakerlak.storage.errors import DamagedError
from kakerlak.storage.rows import MatchRow, Snapshot, dump, parse_object, parse_value
from kakerlak.storage.schema import COLUMNS

# Counting on from here cannot overflow SQLite's integers.
HIGHEST_ID = 2**62


def read_records(db: sqlite3.Connection) -> dict[str, str]:
    records = _read_pairs(db, "records")
    for owner, text in records.items():
        parse_object(text, f"{owner!r} in the records")
    return records


def read_snapshot(db: sqlite3.Connection) -> Snapshot:
    """Returns what a console needs at start: settings, records and any interrupted match."""
    newest = read_matches(db, most=1)
    settings = _read_pairs(db, "settings").items()
    return Snapshot(
        settings={key: parse_value(text, f"{key!r} in the settings") for key, text in settings},
        records=read_records(db),
        matches=tuple(with_log(db, match) for match in newest if match.state == "playing"),
        last_id=newest[0].id if newest else 0,
    )


def read_matches(db: sqlite3.Connection, *, most: int = -1) -> list[MatchRow]:
    """Returns the matches, newest first, without their logs."""
    rows = db.execute(f"SELECT {COLUMNS['matches']} FROM matches ORDER BY id DESC LIMIT ?", (most,))
    matches = [MatchRow(*row) for row in rows.fetchall()]
    above = HIGHEST_ID
    for match in matches:
        if not isinstance(match.id, int) or not 0 < match.id < above:
            raise DamagedError("the matches' numbers are garbled")
        match.parse()
        above = match.id
    return matches


def read_match(db: sqlite3.Connection, id: int) -> MatchRow:
    """Returns one match, without its log."""
    row = db.execute(f"SELECT {COLUMNS['matches']} FROM matches WHERE id = ?", (id,)).fetchone()
    if row is None or not 0 < id < HIGHEST_ID:
        raise DamagedError(f"the number of match {id} is garbled")
    match = MatchRow(*row)
    match.parse()
    return match


def with_log(db: sqlite3.Connection, match: MatchRow) -> MatchRow:
    rows = db.execute(
        "SELECT number, entry FROM entries WHERE match_id = ? ORDER BY number", (match.id,)
    ).fetchall()
    if [number for number, _ in rows] != list(range(1, len(rows) + 1)):
        raise DamagedError(f"the log of match {match.id} has a gap")
    whole = replace(match, log=tuple(entry for _, entry in rows))
    whole.parse()
    return whole


def check_all(db: sqlite3.Connection) -> None:
    """Has SQLite check every page, and then reads every row."""
    (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise DamagedError(str(verdict).splitlines()[-1])
    read_snapshot(db)
    check_logs(db)


def check_logs(db: sqlite3.Connection, *, most: int = -1) -> None:
    """Checks the logs of the `most` newest matches."""
    matches = read_matches(db, most=most)
    expected = sum(_checked_length(db, match) for match in matches)
    # An entry with a garbled key is in no log, and would misdirect the writes that follow it.
    oldest = matches[-1].id if matches else 0
    (found,) = db.execute("SELECT count(*) FROM entries WHERE match_id >= ?", (oldest,)).fetchone()
    if found != expected:
        raise DamagedError("it holds entries of no match")


def _checked_length(db: sqlite3.Connection, match: MatchRow) -> int:
    """Checks a log inside SQLite, which frees the interpreter's lock for the button sampler."""
    entries, sound = db.execute(
        "SELECT count(*), total(CASE WHEN typeof(entry) = 'text' AND json_valid(entry)"
        " THEN json_type(entry) = 'object' END) FROM entries WHERE match_id = ?",
        (match.id,),
    ).fetchone()
    if not entries == sound == log_length(db, match.id):
        raise DamagedError(f"the log of match {match.id} is garbled")
    return int(entries)


def log_length(db: sqlite3.Connection, match_id: int) -> int:
    (length,) = db.execute(
        "SELECT coalesce(max(number), 0) FROM entries WHERE match_id = ?", (match_id,)
    ).fetchone()
    if not isinstance(length, int) or length < 0:
        raise DamagedError(f"the log of match {match_id} is garbled")
    return length


def read_writer(db: sqlite3.Connection) -> object:
    return db.execute("SELECT max(token) FROM writer WHERE id = 1").fetchone()[0]


def write_writer(db: sqlite3.Connection, token: str) -> None:
    db.execute("REPLACE INTO writer VALUES (1, ?)", (token,))


def write_snapshot(db: sqlite3.Connection, snapshot: Snapshot, *, kept_matches: int) -> None:
    """Writes only what the file lacks, so a write that failed is simply tried again."""
    _write_pairs(db, "settings", {key: dump(value) for key, value in snapshot.settings.items()})
    _write_pairs(db, "records", snapshot.records)
    changed = [_write_match(db, match) for match in snapshot.matches]
    if any(changed):
        _drop_oldest(db, kept_matches)


def _drop_oldest(db: sqlite3.Connection, kept: int) -> None:
    """Deletes all but `kept` finished matches and `kept` others."""
    query = (
        "SELECT id FROM matches WHERE (state = 'finished') = ? ORDER BY id DESC LIMIT -1 OFFSET ?"
    )
    for finished in (True, False):
        old = db.execute(query, (finished, kept)).fetchall()
        db.executemany("DELETE FROM entries WHERE match_id = ?", old)
        db.executemany("DELETE FROM matches WHERE id = ?", old)


def _read_pairs(db: sqlite3.Connection, table: str) -> dict[str, str]:
    pairs = dict(db.execute(f"SELECT key, value FROM {table}").fetchall())
    if not all(isinstance(key, str) for key in pairs):
        raise DamagedError(f"a key of the {table} is garbled")
    return pairs


def _write_pairs(db: sqlite3.Connection, table: str, pairs: Mapping[str, str]) -> None:
    stored = dict(db.execute(f"SELECT key, value FROM {table}").fetchall())
    changed = [(key, value) for key, value in pairs.items() if stored.get(key) != value]
    db.executemany(f"REPLACE INTO {table} (key, value) VALUES (?, ?)", changed)


def _write_match(db: sqlite3.Connection, match: MatchRow) -> bool:
    """Returns whether the match is new, has ended, or has taken in a player."""
    stored = db.execute("SELECT state, players FROM matches WHERE id = ?", (match.id,)).fetchone()
    changed: bool = stored != (match.state, match.players)
    if changed:
        head = (match.id, match.game, match.mode, match.players, match.setup)
        db.execute(
            f"REPLACE INTO matches ({COLUMNS['matches']}) VALUES (?, ?, ?, ?, ?, ?, ?)",
            (*head, match.state, match.started),
        )
    length = log_length(db, match.id)
    if length > len(match.log):
        raise DamagedError(f"the log of match {match.id} has entries that nobody played")
    db.executemany(
        f"INSERT INTO entries ({COLUMNS['entries']}) VALUES (?, ?, ?)",
        ((match.id, number, entry) for number, entry in enumerate(match.log[length:], length + 1)),
    )
    return changed
