"""Copies a save out of its folder and back. Both are safe while a console runs."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from kakerlak.errors import FixableError
from kakerlak.storage import connection, files, lock, machine, salvage, tables
from kakerlak.storage.errors import DamagedError, NewerError, SaveError
from kakerlak.storage.rows import Snapshot
from kakerlak.storage.schema import FILE_NAME

PATIENCE_SECONDS = 6.0
"""How long a restore waits for a running console to let go of the folder."""

_CHECK = "check the name, the free space and the permissions (the Pi's saves need sudo)"


class BackupError(FixableError):
    """A backup or a restore that was not made. The save and any older backup are as they were."""


def back_up(directory: Path, target: Path) -> tuple[Path, Path | None]:
    """Writes the save as one file. Returns its name, and that of an older backup if one is kept.

    An older backup is replaced only by a save that has all that it has.
    """
    with _explained(f"{target} cannot be written"):
        if target.is_dir():
            target /= FILE_NAME
        # Through a link, the backup belongs where the link points.
        real = Path(os.path.realpath(target))
        content = _read(directory / FILE_NAME, "is it the console's data folder?")
        if real.parent.exists() and real.parent.samefile(directory):
            raise BackupError(f"{target} is in the console's own folder", "name another place")
        if real.exists() and not _is_replaceable(real):
            raise BackupError(f"{target} exists and is no backup", "choose another name")
        loses = real.exists() and real.stat().st_size > 0 and _has_more(real, content)
        if loses and is_empty(content):
            cause = f"the console's save is empty, and {target} is not"
            raise BackupError(
                cause, "nothing was changed; to use that backup, `kakerlak restore` it"
            )
        # A file of this name may be another console's live save.
        guard = lock.locked(real.parent) if real.name == FILE_NAME else nullcontext()
        with files.draft(real.parent, content) as draft, guard:
            if loses:
                return target, files.replace_keeping(real, draft, "older")
            for ending in files.COMPANIONS:
                Path(f"{real}{ending}").unlink(missing_ok=True)
            draft.replace(real)
    return target, None


def restore(directory: Path, backup: Path) -> Path | None:
    """Makes a backup the save. Returns the name under which the old save is kept, if any."""
    save = directory / FILE_NAME
    with _explained(f"{backup} cannot be read"):
        source = _save_in(backup) if backup.is_dir() else backup
    content = _read(source, "name a file that `kakerlak backup` wrote")
    with _explained(f"{directory} cannot be written"):
        directory.mkdir(parents=True, exist_ok=True)
        with (
            files.draft(directory, content) as draft,
            lock.borrowed(directory, patience=PATIENCE_SECONDS),
        ):
            machine.settle(directory, _last_look(save))
            return files.replace_keeping(save, draft, "replaced")


def is_empty(content: bytes) -> bool:
    """Tells whether a sound save holds no match and no record."""
    with connection.in_memory(content) as db:
        records = tables.read_records(db)
        games = [owner for owner in records if not owner.startswith("console.")]
        return not tables.read_matches(db, most=1) and all(records[key] == "{}" for key in games)


def _last_look(save: Path) -> Snapshot:
    """Reads the save that is about to be replaced. That also undoes a write that was cut off."""
    with suppress(SaveError):
        with suppress(DamagedError), connection.reading(save, may_write=True) as db:
            return tables.read_snapshot(db)
        return salvage.read_snapshot(save)
    return Snapshot()


def _has_more(older: Path, content: bytes) -> bool:
    """Tells whether a backup holds anything that the save `content` has not, or may do so."""
    try:
        with (
            connection.reading(older, may_write=False) as old,
            connection.in_memory(content) as new,
        ):
            return not _facts(old) <= _facts(new)
    except SaveError:
        return True


def _facts(db: sqlite3.Connection) -> set[tuple[object, ...]]:
    """Returns all that playing on never changes: the matches, their moves, and what has a value."""
    queries = (
        "SELECT id, game, setup, started FROM matches",
        "SELECT match_id, number, entry FROM entries",
        "SELECT 'records', key FROM records",
        "SELECT 'settings', key FROM settings",
    )
    return {row for query in queries for row in db.execute(query)}


def _save_in(folder: Path) -> Path:
    """Returns a folder's save. `cp -a`, run twice, puts the later copy inside the earlier one."""
    save, nested = folder / FILE_NAME, folder / "kakerlak" / FILE_NAME
    if save.exists() and nested.exists():
        raise BackupError(f"{folder} holds two saves", f"name {save}, or {nested} (likely newer)")
    return nested if nested.exists() else save


def _is_replaceable(path: Path) -> bool:
    return path.is_file() and (path.stat().st_size == 0 or connection.is_ours(path))


def _read(path: Path, if_missing: str) -> bytes:
    try:
        if not connection.exists(path):
            raise BackupError(f"there is no {path}", if_missing)
        content = connection.copy_of(path)
        # The copy is checked, so that a console need not wait for that.
        with connection.in_memory(content) as db:
            tables.check_all(db)
        return content
    except DamagedError as error:
        raise BackupError(f"{path} is no sound save ({error})", "nothing was changed") from error
    except NewerError as error:
        cause = f"{path} is from a newer release ({error})"
        raise BackupError(cause, "upgrade kakerlak") from error
    except SaveError as error:
        raise BackupError(f"{path} cannot be read ({error})", _CHECK) from error


@contextmanager
def _explained(what: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BackupError(f"{what} ({error.strerror})", _CHECK) from error
