"""Copies a save out of its folder and back. Both are safe while a console runs."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from kakerlak.errors import FixableError
from kakerlak.storage import connection, files, lock
from kakerlak.storage.errors import DamagedError, NewerError, SaveError
from kakerlak.storage.schema import FILE_NAME

PATIENCE_SECONDS = 6.0
"""How long a restore waits for a running console to let go of the folder."""

_CHECK = "check the name, the free space and the permissions (the Pi's saves need sudo)"


class BackupError(FixableError):
    """A backup or a restore that was not made. The save and any older backup are as they were."""


def back_up(directory: Path, target: Path) -> Path:
    """Writes the save as one file, and returns its name. An older backup there is replaced."""
    save = directory / FILE_NAME
    with _explained(f"{target} cannot be written"):
        if target.is_dir():
            target /= FILE_NAME
        # Through a link, the backup belongs where the link points.
        real = Path(os.path.realpath(target))
        content = _read(save, "is it the console's data folder?")
        if real.parent.exists() and real.parent.samefile(directory):
            raise BackupError(f"{target} is in the console's own folder", "name another place")
        if real.exists() and not _is_replaceable(real):
            raise BackupError(f"{target} exists and is no backup", "choose another name")
        # A file of this name may be another console's live save.
        guard = lock.locked(real.parent) if real.name == FILE_NAME else nullcontext()
        with _draft(real.parent, content) as draft, guard:
            for ending in files.COMPANIONS:
                Path(f"{real}{ending}").unlink(missing_ok=True)
            draft.replace(real)
    return target


def restore(directory: Path, backup: Path) -> Path | None:
    """Makes a backup the save. Returns the name under which the old save is kept, if any."""
    save = directory / FILE_NAME
    with _explained(f"{backup} cannot be read"):
        source = _save_in(backup) if backup.is_dir() else backup
    content = _read(source, "name a file that `kakerlak backup` wrote")
    with _explained(f"{directory} cannot be written"):
        directory.mkdir(parents=True, exist_ok=True)
        with (
            _draft(directory, content) as draft,
            lock.borrowed(directory, patience=PATIENCE_SECONDS),
        ):
            kept = files.set_aside(save, "replaced")
            draft.rename(save)
            files.sync_names(directory)
    return kept if kept and os.path.lexists(kept) else None


def _save_in(folder: Path) -> Path:
    """`cp -a`, run twice, puts the later copy of a data folder inside the earlier one."""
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
        return connection.copy_of(path)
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


@contextmanager
def _draft(folder: Path, content: bytes) -> Iterator[Path]:
    """Yields a synced file with this content, for the caller to rename."""
    handle, name = tempfile.mkstemp(prefix="kakerlak.", suffix=".part", dir=folder)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            file.flush()
            files.give_to_owner(handle, folder)
            with suppress(OSError, AttributeError):
                os.fchmod(handle, 0o644)
            os.fsync(handle)
        yield Path(name)
        files.sync_names(folder)
    finally:
        Path(name).unlink(missing_ok=True)
