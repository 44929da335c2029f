"""Looks into a save without changing it. Safe beside a running console."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from kakerlak.errors import FixableError
from kakerlak.storage import connection, tables
from kakerlak.storage.errors import DamagedError, NewerError, UnavailableError
from kakerlak.storage.rows import Json, MatchRow, State, StoredMatch
from kakerlak.storage.schema import FILE_NAME


class HistoryError(FixableError):
    """A save that cannot be looked into. The cause names the file."""


@dataclass(frozen=True, kw_only=True)
class MatchSummary:
    id: int
    game: str
    mode: str
    players: list[Json]
    state: State
    started: str
    entries: int


def list_matches(directory: Path) -> list[MatchSummary]:
    """Oldest first. A folder with no save has none."""
    with _opened(directory) as db:
        return [] if db is None else [_summary(db, row) for row in tables.read_matches(db)[::-1]]


def read_match(directory: Path, id: int | None = None) -> StoredMatch:
    """With no `id`, the newest."""
    with _opened(directory) as db:
        rows = [] if db is None else tables.read_matches(db)
        if db is None or not rows:
            raise HistoryError(f"{directory} holds no matches", "is it the console's data folder?")
        for row in rows:
            if id in (None, row.id):
                return tables.with_log(db, row).parse()
    raise HistoryError(
        f"{directory} holds no match {id}",
        f"its oldest is {rows[-1].id} and its newest {rows[0].id}",
    )


def check(directory: Path) -> str | None:
    """Returns the message of `find_fault`, if there is a fault."""
    fault = find_fault(directory)
    return None if fault is None else str(fault)


def find_fault(directory: Path) -> HistoryError | None:
    """Reads the whole save, and returns what is wrong with it. A missing save is no fault."""
    try:
        with _opened(directory) as db:
            if db is not None:
                _check_all(db)
    except HistoryError as error:
        return error
    return None


def _check_all(db: sqlite3.Connection) -> None:
    (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise DamagedError(verdict.splitlines()[-1])
    tables.read_snapshot(db)
    tables.check_logs(db)


def _summary(db: sqlite3.Connection, row: MatchRow) -> MatchSummary:
    return MatchSummary(
        id=row.id,
        game=row.game,
        mode=row.mode,
        players=row.parse().players,
        state=row.state,
        started=row.started,
        entries=tables.log_length(db, row.id),
    )


@contextmanager
def _opened(directory: Path) -> Iterator[sqlite3.Connection | None]:
    if os.path.isfile(directory):  # noqa: PTH113 (Path.is_file raises for a closed folder)
        raise HistoryError(f"{directory} is a file", f"name the folder that holds {FILE_NAME}")
    path = directory / FILE_NAME
    try:
        if connection.exists(path):
            with connection.reading(path, may_write=False) as db:
                yield db
        else:
            yield None
    except DamagedError as error:
        fix = "restore a copy, or move it away so that the console starts a new one"
        raise HistoryError(f"{path} is damaged ({error})", fix) from error
    except NewerError as error:
        raise HistoryError(
            f"{path} is from a newer release ({error})", "upgrade kakerlak"
        ) from error
    except UnavailableError as error:
        fix = "check the disk and the permissions, and close any program that holds it"
        raise HistoryError(f"{path} cannot be read ({error})", fix) from error
