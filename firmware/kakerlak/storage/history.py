"""Looks into a save without changing it. Safe beside a running console."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from kakerlak.errors import FixableError
from kakerlak.storage import connection, salvage, tables
from kakerlak.storage.errors import DamagedError, NewerError, UnavailableError
from kakerlak.storage.rows import Json, MatchRow, Snapshot, State, StoredMatch
from kakerlak.storage.schema import FILE_NAME


class HistoryError(FixableError):
    """A save that cannot be looked into. The cause names the file."""


@dataclass(frozen=True, kw_only=True)
class MatchSummary:
    """A stored match, with the length of its log in place of the log and the set-up."""

    id: int
    game: str
    mode: str
    players: list[Json]
    state: State
    started: str
    entries: int


def list_matches(
    directory: Path, on_garbled: Callable[[int], None] = lambda id: None
) -> list[MatchSummary]:
    """Returns the matches, oldest first. `on_garbled` gets the number of each that is left out."""
    summaries = []
    with _opened(directory) as db:
        if db is None:
            return []
        for id in _match_ids(db):
            try:
                with connection.explained():
                    summaries.append(_summary(db, tables.read_match(db, id)))
            except DamagedError:
                on_garbled(id)
    return summaries


def read_match(directory: Path, id: int | None = None) -> StoredMatch:
    """Returns the match with this number, or else the newest."""
    with _opened(directory) as db:
        ids = [] if db is None else _match_ids(db)
        if db is None or not ids:
            raise HistoryError(f"{directory} holds no matches", "is it the console's data folder?")
        if id is None:
            id = max(ids, key=lambda each: (each < tables.HIGHEST_ID, each))
        if id not in ids:
            known = f"its oldest is {ids[0]} and its newest {ids[-1]}"
            raise HistoryError(f"{directory} holds no match {id}", known)
        try:
            with connection.explained():
                return tables.with_log(db, tables.read_match(db, id)).parse()
        except DamagedError as error:
            cause = f"match {id} in {directory} is damaged ({error})"
            raise HistoryError(cause, "choose another from `kakerlak matches`") from error


def _match_ids(db: sqlite3.Connection) -> list[int]:
    # If none can be found, the strict read tells an empty table from a damaged one.
    return salvage.match_ids(db) or [match.id for match in tables.read_matches(db)]


def read_snapshot(directory: Path) -> Snapshot:
    """Returns the settings, the records and any unfinished match. With no save, none."""
    with _opened(directory) as db:
        return Snapshot() if db is None else tables.read_snapshot(db)


def find_fault(directory: Path) -> HistoryError | None:
    """Reads the whole save, and returns what is wrong with it. A missing save is no fault."""
    try:
        with _opened(directory) as db:
            if db is not None:
                tables.check_all(db)
    except HistoryError as error:
        return error
    return None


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
        fix = "restore a copy with `kakerlak restore`, or move it away to start a new one"
        raise HistoryError(f"{path} is damaged ({error})", fix) from error
    except NewerError as error:
        raise HistoryError(
            f"{path} is from a newer release ({error})", "upgrade kakerlak"
        ) from error
    except UnavailableError as error:
        fix = "check the disk and the permissions, and close any program that holds it"
        raise HistoryError(f"{path} cannot be read ({error})", fix) from error
