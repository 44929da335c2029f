"""Moves a save's files about. SQLite must not have them open meanwhile."""

import os
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

WAL_ENDINGS = ("-wal", "-shm")
COMPANIONS = ("-journal", *WAL_ENDINGS)
"""The endings of the files that SQLite keeps beside a save, and replays into it."""


def set_aside(path: Path, reason: str, endings: Sequence[str] = (*COMPANIONS, "")) -> Path | None:
    """Renames a save and its companions to NAME.REASON-N.db. Returns that name, if any was there.

    A journal is moved even with no save, as SQLite would replay it into the next one.
    """
    present = [end for end in endings if os.path.lexists(f"{path}{end}")]
    if not present:
        return None
    names = (path.with_suffix(f".{reason}-{number}.db") for number in count(1))
    target = next(
        name for name in names if not any(os.path.lexists(f"{name}{e}") for e in (*COMPANIONS, ""))
    )
    for end in present:
        Path(f"{path}{end}").rename(f"{target}{end}")
    return target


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
