"""The save as one console sees it. Every method waits for the disk, and may raise SaveError."""

import logging
import os
import sqlite3
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from kakerlak.storage import connection, files, salvage, tables
from kakerlak.storage.errors import DamagedError, UnavailableError
from kakerlak.storage.rows import Snapshot
from kakerlak.storage.schema import FILE_NAME

_log = logging.getLogger(__name__)

# Older ones cannot harm play, and reading them would make each start cost more than the last.
_CHECKED_MATCHES = 20
# A card that garbles whatever is written must not be filled with damaged saves.
_MOST_DAMAGE = 3
# A write's journal holds a few pages of 4 KiB.
_LEAST_FREE_BYTES = 32 * 1024


class SaveFile:
    """The save file of one folder.

    `damage` counts the damaged saves found. The next write that succeeds sets such a save aside,
    carries over what is sound in it, and counts it in `replaced`.
    """

    def __init__(self, directory: Path, *, kept_matches: int) -> None:
        # Importing lgpio may change the working directory.
        self.path = directory.absolute() / FILE_NAME
        self.damage = self.replaced = 0
        self._kept_matches = kept_matches
        self.is_damaged = self._reset_waits = False
        self._resets = 0
        self._name = os.urandom(8).hex()
        self._writes = count(1)
        self._token_at_start: object = None

    def read(self) -> Snapshot | None:
        """Returns the save, or its sound parts if it is damaged, or None if there is none yet."""
        self.is_damaged = False
        if not connection.exists(self.path):
            return None
        try:
            with connection.reading(self.path, may_write=True) as db:
                self._token_at_start = tables.read_writer(db)
                return tables.read_snapshot(db)
        except DamagedError as error:
            self._found(error)
            return salvage.read_snapshot(self.path)

    def check_room(self) -> None:
        """Raises if it is plain, without a write, that none could succeed."""
        with connection.explained():
            folder = self.path.parent
            folder.mkdir(parents=True, exist_ok=True)
            needed = [folder, self.path] if self.path.exists() else [folder]
            if not all(os.access(path, os.W_OK) for path in needed):
                raise UnavailableError("it is read-only")
            if hasattr(os, "statvfs"):
                disk = os.statvfs(folder)
                # The last blocks are kept for root.
                free = disk.f_bfree if files.is_root() else disk.f_bavail
                # Some file systems report no sizes at all.
                if disk.f_blocks and free * disk.f_frsize < _LEAST_FREE_BYTES:
                    raise UnavailableError("the disk is full")

    def check_history(self) -> None:
        """Looks for damage in the latest matches."""
        try:
            with connection.reading(self.path, may_write=True) as db:
                tables.check_logs(db, most=_CHECKED_MATCHES)
        except DamagedError as error:
            self._found(error)

    def write(self, snapshot: Snapshot) -> None:
        """Brings the file up to `snapshot`, wholly or not at all."""
        if snapshot.resets != self._resets:
            self._resets = snapshot.resets
            self._reset_waits = True
        if not (self.is_damaged or self._reset_waits) and connection.exists(self.path):
            try:
                self._update(snapshot)
                return
            except DamagedError as error:
                self._found(error)
        self._start_afresh(snapshot)

    def _update(self, snapshot: Snapshot) -> None:
        with connection.writing(self.path) as db:
            self._check_writer(db)
            self._write_tables(db, snapshot)

    def _check_writer(self, db: sqlite3.Connection) -> None:
        """Raises if another console has written.

        Each write leaves a new token, which shows that.
        """
        token = tables.read_writer(db)
        if token != self._token_at_start and not str(token).startswith(self._name):
            raise UnavailableError("another console is using it")

    def _write_tables(self, db: sqlite3.Connection, snapshot: Snapshot) -> None:
        tables.write_writer(db, f"{self._name}-{next(self._writes)}")
        tables.write_snapshot(db, snapshot, kept_matches=self._kept_matches)

    def _start_afresh(self, snapshot: Snapshot) -> None:
        """Writes a new save, which takes the old one's name only when it is whole."""
        if self.damage > _MOST_DAMAGE:
            raise UnavailableError("the disk keeps damaging it")
        if connection.exists(self.path):
            with suppress(DamagedError), connection.reading(self.path, may_write=False) as db:
                self._check_writer(db)
            if not self._reset_waits:
                snapshot = self._with_history(snapshot)
        draft = self.path.with_suffix(".new")
        reason = "reset" if self._reset_waits and not self.is_damaged else "damaged"
        with connection.explained():
            draft.parent.mkdir(parents=True, exist_ok=True)
            draft.unlink(missing_ok=True)
            try:
                with connection.creating(draft) as db:
                    self._write_tables(db, snapshot)
                kept = files.replace_keeping(self.path, draft, reason)
            finally:
                draft.unlink(missing_ok=True)
        if kept:
            _log.warning("the old save is kept as %s", kept)
            self.replaced += self.is_damaged
        self.is_damaged = self._reset_waits = False

    def _with_history(self, snapshot: Snapshot) -> Snapshot:
        """Adds the sound matches of the damaged save that are older than those in memory."""
        first = min((match.id for match in snapshot.matches), default=snapshot.last_id + 1)
        older = [match for match in salvage.read_history(self.path) if match.id < first]
        return replace(snapshot, matches=(*older, *snapshot.matches))

    def _found(self, error: DamagedError) -> None:
        _log.warning("%s is damaged: %s", self.path, error)
        self.damage += not self.is_damaged
        self.is_damaged = True
