"""Opens a save for one transaction, and tells damage from a disk that is merely unavailable.

No connection outlives its transaction. So none crosses threads, and a disk that comes back,
or a file that was swapped, is seen as it now is.
"""

import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from kakerlak.storage import schema
from kakerlak.storage.errors import DamagedError, NewerError, UnavailableError

BUSY_SECONDS = 2.0

_MAGIC = b"SQLite format 3\0"
_DAMAGE = {
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_MISMATCH,
    sqlite3.SQLITE_TOOBIG,
}


def exists(path: Path) -> bool:
    """Only a plain "no such file" is a no. A save out of reach is not a missing one."""
    with explained():
        try:
            path.lstat()
        except FileNotFoundError:
            return False
    return True


@contextmanager
def reading(path: Path, *, may_write: bool) -> Iterator[sqlite3.Connection]:
    """A save that was cut off in mid-write, or has an older format, must change to be read.

    Where that is not allowed or not possible, a private copy changes instead.
    """
    with explained(), ExitStack() as stack:
        _check_header(path)
        db = stack.enter_context(_connect(path, "rw" if may_write else "ro"))
        try:
            _begin(db, path, "DEFERRED")
        except sqlite3.OperationalError as error:
            if _code(error) not in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_FULL):
                raise
            db.close()
            copy = stack.enter_context(_private_copy(path))
            db = stack.enter_context(_connect(copy, "rw"))
            _begin(db, copy, "DEFERRED")
        yield db


@contextmanager
def writing(path: Path) -> Iterator[sqlite3.Connection]:
    with explained():
        _check_header(path)
        with _connect(path, "rw") as db:
            _sync_fully(db)
            _begin(db, path, "IMMEDIATE")
            yield db
            db.execute("COMMIT")


@contextmanager
def creating(path: Path) -> Iterator[sqlite3.Connection]:
    """The file is of no use until it is whole, so it needs no journal on the disk."""
    with explained(), _connect(path, "rwc") as db:
        db.execute("PRAGMA journal_mode = MEMORY")
        _sync_fully(db)
        db.execute("BEGIN")
        schema.migrate(db, 0)
        yield db
        db.execute("COMMIT")


@contextmanager
def explained() -> Iterator[None]:
    """Turns whatever the disk or SQLite raises into a SaveError."""
    try:
        yield
    except UnicodeDecodeError as error:
        raise DamagedError("it holds garbled text") from error
    except sqlite3.Error as error:
        kind = DamagedError if _code(error) in _DAMAGE else UnavailableError
        raise kind(str(error)) from error
    except OSError as error:
        raise UnavailableError(error.strerror or str(error)) from error


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _connect(path: Path, mode: str) -> closing[sqlite3.Connection]:
    # The slash comes before a Windows drive letter.
    location = quote(os.fsencode("/" + path.absolute().as_posix().removeprefix("/")))
    db = sqlite3.connect(
        f"file://{location}?mode={mode}", uri=True, isolation_level=None, timeout=BUSY_SECONDS
    )
    db.text_factory = bytes.decode
    return closing(db)


def _sync_fully(db: sqlite3.Connection) -> None:
    # FULL does not sync the journal's removal, so a power cut could undo a finished write.
    with _known_format():
        db.execute("PRAGMA synchronous = EXTRA")


def _check_header(path: Path) -> None:
    """Turns away files that are not ours to touch, before SQLite replays a journal into them.

    The offsets are those of "The Database Header" in SQLite's file format.
    """
    if not stat.S_ISREG(path.stat().st_mode):
        raise DamagedError("it is not a file")
    with path.open("rb") as file:
        header = file.read(100)
    if len(header) < 100:
        raise DamagedError("it is cut short")
    # A header that a power cut tore is fixed from the journal, so SQLite judges that case.
    if header.startswith(_MAGIC):
        _check_format(int.from_bytes(header[68:72]), int.from_bytes(header[60:64], signed=True))
        if header[18] > 2:
            raise DamagedError("its header is garbled")


def _check_format(application: int, version: int) -> None:
    if application != schema.APPLICATION_ID or version < 1:
        raise DamagedError("it is not a kakerlak save")
    if version > schema.current_version():
        raise NewerError(
            f"it has format {version}, and this release knows up to {schema.current_version()}"
        )


def _begin(db: sqlite3.Connection, path: Path, kind: str) -> None:
    with _known_format():
        # Without this, SQLite reads past a page's garbled pointers.
        db.execute("PRAGMA cell_size_check = ON")
        db.execute(f"BEGIN {kind}")
        version = _pragma(db, "user_version")
        _check_format(_pragma(db, "application_id"), version)
        if path.stat().st_size < _pragma(db, "page_count") * _pragma(db, "page_size"):
            raise DamagedError("it is cut short")
        if version < schema.current_version():
            schema.migrate(db, version)
        for table, columns in schema.COLUMNS.items():
            db.execute(f"SELECT {columns} FROM {table} LIMIT 0")


@contextmanager
def _known_format() -> Iterator[None]:
    """SQLite has only its generic code for a missing table or column."""
    try:
        yield
    except sqlite3.OperationalError as error:
        if _code(error) == sqlite3.SQLITE_ERROR:
            raise DamagedError(str(error)) from error
        raise


def _pragma(db: sqlite3.Connection, name: str) -> int:
    return int(db.execute(f"PRAGMA {name}").fetchone()[0])


@contextmanager
def _private_copy(path: Path) -> Iterator[Path]:
    import shutil
    import tempfile

    with tempfile.TemporaryDirectory() as folder:
        # The journal goes first: it can still fix the file if a console rolls back meanwhile.
        for name in (f"{path.name}-journal", path.name):
            if path.with_name(name).exists():
                shutil.copyfile(path.with_name(name), Path(folder, name))
        yield Path(folder, path.name)
