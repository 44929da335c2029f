"""Moves a save's files about. SQLite must not have them open meanwhile."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

WAL_ENDINGS = ("-wal", "-shm")
COMPANIONS = ("-journal", *WAL_ENDINGS)
"""The endings of the files that SQLite keeps beside a save, and replays into it."""


@contextmanager
def draft(folder: Path, content: bytes) -> Iterator[Path]:
    """Yields a synced file with this content, for the caller to rename."""
    handle, name = tempfile.mkstemp(prefix="kakerlak.", suffix=".part", dir=folder)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            file.flush()
            give_to_owner(handle, folder)
            with suppress(OSError, AttributeError):
                os.fchmod(handle, 0o644)
            os.fsync(handle)
        yield Path(name)
        sync_names(folder)
    finally:
        Path(name).unlink(missing_ok=True)


def replace_keeping(path: Path, new: Path, reason: str) -> Path | None:
    """Renames `new` to `path`, and returns the name under which the old file is kept, if any.

    The old file gets its second name first, so there is a whole one at `path` at every moment.
    """
    kept = _free_name(path, reason) if os.path.lexists(path) else None
    if kept and path.is_file() and not path.is_symlink():
        try:
            os.link(path, kept)
        except (OSError, AttributeError):
            # A memory stick's FAT and a browser's storage have no links.
            with draft(path.parent, path.read_bytes()) as copy:
                copy.rename(kept)
    elif kept:
        path.rename(kept)
    # SQLite would replay an old journal into the new file.
    _rename(path, kept or _free_name(path, reason), COMPANIONS)
    new.replace(path)
    sync_names(path.parent)
    return kept


def set_stale_wal_aside(path: Path) -> None:
    _rename(path, _free_name(path, "stale"), WAL_ENDINGS)


def _free_name(path: Path, reason: str) -> Path:
    names = (path.with_name(f"{path.stem}.{reason}-{number}.db") for number in count(1))
    return next(
        name for name in names if not any(os.path.lexists(f"{name}{e}") for e in (*COMPANIONS, ""))
    )


def _rename(path: Path, target: Path, endings: Sequence[str]) -> None:
    for end in endings:
        if os.path.lexists(f"{path}{end}"):
            Path(f"{path}{end}").rename(f"{target}{end}")


def sync_names(directory: Path) -> None:
    """Makes the renames in a folder outlast a power cut."""
    # Windows and some file systems cannot sync a directory.
    with suppress(OSError):
        handle = os.open(directory, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def give_to_owner(handle: int, directory: Path) -> None:
    """Gives a file that root made to its folder's owner, or else to whoever ran sudo."""
    if not is_root():
        return
    # A memory stick's FAT has no owners.
    with suppress(OSError, ValueError):
        folder = directory.stat()
        if folder.st_uid:
            os.fchown(handle, folder.st_uid, folder.st_gid)
        else:
            sudo = os.environ.get
            os.fchown(handle, int(sudo("SUDO_UID", "-1")), int(sudo("SUDO_GID", "-1")))
