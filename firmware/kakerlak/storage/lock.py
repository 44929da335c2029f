"""Lets one console at a time use a data folder.

The operating system holds the lock, so it ends with its process, however that ends. Where nothing
can be locked (a browser, some network drives, a folder that cannot be made), the lock is granted,
and the writer token in the save still keeps two consoles from mixing their logs.
"""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from kakerlak.errors import FixableError
from kakerlak.storage.files import give_to_owner

POLL_SECONDS = 0.05

_REQUEST = "kakerlak.restoring"
_HELD_ELSEWHERE = {errno.EAGAIN, errno.EACCES}


class FolderInUseError(FixableError):
    """Another process has locked the data folder."""

    def __init__(self, directory: Path) -> None:
        super().__init__(
            f"another console is using {directory}",
            "stop it first (on a Pi: sudo systemctl stop kakerlak), or name another --data",
        )


@contextmanager
def locked(directory: Path, *, patience: float = 0.0) -> Iterator[None]:
    """Holds the folder, which is made if need be. Waits up to `patience` seconds for it."""
    with _holding(_open_folder(directory), directory, patience):
        yield


@contextmanager
def borrowed(directory: Path, *, patience: float) -> Iterator[None]:
    """Asks a running console to let go of the folder, and holds it meanwhile.

    The request is a locked file, so one that a killed process left behind asks nothing.
    """
    request = directory / _REQUEST
    directory.mkdir(parents=True, exist_ok=True)
    handle = os.open(request, os.O_RDWR | os.O_CREAT | getattr(os, "O_NOFOLLOW", 0), 0o644)
    try:
        with _holding(handle, directory, patience):
            give_to_owner(handle, directory)
            with locked(directory, patience=patience):
                yield
    finally:
        with suppress(OSError):
            request.unlink()


def is_wanted(directory: Path) -> bool:
    """Tells whether another process is borrowing the folder, or waiting to."""
    try:
        handle = os.open(directory / _REQUEST, os.O_RDONLY)
    except OSError:
        return False
    try:
        return not _try_lock(handle)
    finally:
        os.close(handle)


@contextmanager
def _holding(handle: int | None, directory: Path, patience: float) -> Iterator[None]:
    if handle is None:
        yield
        return
    try:
        deadline = time.monotonic() + patience
        while not _try_lock(handle):
            if time.monotonic() >= deadline:
                raise FolderInUseError(directory)
            time.sleep(POLL_SECONDS)
        yield
    finally:
        os.close(handle)


def _open_folder(directory: Path) -> int | None:
    try:
        directory.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            return os.open(directory / "kakerlak.lock", os.O_RDWR | os.O_CREAT)
        # Locking the folder itself needs no room on the disk and no right to write.
        return os.open(directory, os.O_RDONLY)
    except OSError:
        return None


def _try_lock(handle: int) -> bool:
    """Returns False only if somebody else holds the lock."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return error.errno not in _HELD_ELSEWHERE
    except (ImportError, AttributeError):
        pass
    return True
