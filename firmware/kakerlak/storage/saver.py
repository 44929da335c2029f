"""Keeps the file in step with memory, by one job at a time on the worker.

A write brings the file up to the snapshot that memory held when the write was submitted. So
changes made meanwhile share the next write, a slow disk builds up no queue, and the first write
that succeeds after a failure leaves no gap.
"""

import logging
import threading
from collections.abc import Callable
from enum import StrEnum
from functools import partial
from typing import Any

from kakerlak.runner import Outcome, Worker
from kakerlak.storage import memory
from kakerlak.storage.errors import NewerError, SaveError
from kakerlak.storage.rows import Snapshot
from kakerlak.storage.savefile import SaveFile

_log = logging.getLogger(__name__)

_CLOSE_SECONDS = 2.0


class Trouble(StrEnum):
    """What the players are told about the save. DAMAGED means that it has been set aside."""

    DAMAGED = "damaged"
    NEWER = "newer"
    NOT_SAVING = "not_saving"


class Saver:
    """Holds the snapshot in memory, and has the worker write each change to the file."""

    def __init__(
        self, file: SaveFile, worker: Worker, on_trouble: Callable[[Trouble], None]
    ) -> None:
        self.held = Snapshot()
        self.saving = True
        self._file = file
        self._worker = worker
        self._disk = threading.Lock()
        self._saved: Snapshot | None = None
        self._failed: Snapshot | None = None
        self._has_read = self._unchecked = self._busy = self._stopped = False
        self._damage_told = 0
        self.trouble_at_start: Trouble | None = None
        self._tell: Callable[[Trouble], None] = self._keep_for_start
        self._open()
        self._tell = on_trouble
        self._next_job()

    def change(self, held: Snapshot) -> None:
        self.held = held
        self._next_job()

    def close(self) -> None:
        """Writes what is left, unless the worker is stuck on the disk."""
        if self._stopped:
            return
        self._stopped = True
        self._tell = lambda trouble: None
        if self.held is self._saved or not self._disk.acquire(timeout=_CLOSE_SECONDS):
            return
        try:
            if not self._has_read:
                self._on_read(self._file.read())
            self._file.write(self.held)
        except SaveError as error:
            self._on_failure(error)
        finally:
            self._disk.release()

    def _keep_for_start(self, trouble: Trouble) -> None:
        """Keeps a trouble until the console exists and can ask for it."""
        self.trouble_at_start = trouble

    def _open(self) -> None:
        try:
            self._on_read(self._file.read())
            if self._file.is_damaged:
                self._on_written(self._write(self.held))
                self._tell_of_damage()
            else:
                self._file.check_room()
        except SaveError as error:
            self._failed = self.held
            self._on_failure(error)

    def _next_job(self) -> None:
        """Submits the job that is due. One that failed is tried again at the next change."""
        if self._busy or self._stopped or self.held is self._failed:
            return
        if not self._has_read:
            self._submit(self._file.read, self._on_read)
        elif self.held is not self._saved:
            self._submit(partial(self._write, self.held), self._on_written)
        elif self._unchecked:
            self._unchecked = False
            self._submit(self._file.check_history, self._on_checked, vital=False)

    def _submit(
        self, work: Callable[[], object], then: Callable[[Any], None], *, vital: bool = True
    ) -> None:
        tried = self.held

        def job() -> object:
            with self._disk:
                # Once closed, the file may be ahead of this job.
                return None if self._stopped else work()

        def done(outcome: Outcome) -> None:
            if self._stopped:
                return
            if outcome.error is None:
                then(outcome.value)
            elif vital:
                self._failed = tried
                self._on_failure(outcome.error)
            self._tell_of_damage()
            self._busy = False
            self._next_job()

        self._busy = True
        self._worker.submit(job, done)

    def _write(self, snapshot: Snapshot) -> Snapshot:
        self._file.write(snapshot)
        return snapshot

    def _on_read(self, stored: Snapshot | None) -> None:
        self._has_read = True
        if stored is None:
            return
        self.held = memory.merged(self.held, stored)
        self._unchecked = stored.last_id > 0
        if self.held == stored and self.saving and not self._file.is_damaged:
            self._saved = self.held

    def _on_written(self, snapshot: Snapshot) -> None:
        if not self.saving:
            _log.warning("saving to %s again", self._file.path)
        self.saving = True
        up_to_date = self.held is snapshot
        self.held = memory.without_saved(self.held, snapshot)
        self._saved = self.held if up_to_date else None
        self._failed = None

    def _on_checked(self, _: None) -> None:
        if self._file.is_damaged:
            self._saved = None

    def _on_failure(self, error: Exception) -> None:
        newer = isinstance(error, NewerError)
        self._stopped |= newer
        if self.saving or newer:
            self.saving = False
            unforeseen = None if isinstance(error, SaveError) else error
            _log.warning("not saving to %s: %s", self._file.path, error, exc_info=unforeseen)
            self._tell(Trouble.NEWER if newer else Trouble.NOT_SAVING)

    def _tell_of_damage(self) -> None:
        if self._file.replaced > self._damage_told:
            self._damage_told = self._file.replaced
            self._tell(Trouble.DAMAGED)
