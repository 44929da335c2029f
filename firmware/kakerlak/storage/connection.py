"""Opens a save for one transaction, and tells damage from a disk that is merely unavailable.

No connection outlives its transaction. So none crosses threads, and a disk that comes back,
or a file that was swapped, is seen as it now is.
"""

import os
import shutil
import sqlite3
import stat
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from kakerlak.storage import files, schema
from kakerlak.storage.errors import DamagedError, NewerError, UnavailableError

BUSY_SECONDS = 2.0

_MAGIC = b"SQLite format 3\0"
# The header's byte 18 tells the kind of journal.
_ROLLBACK, _WAL = 1, 2
_DAMAGE = {
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_MISMATCH,
    sqlite3.SQLITE_TOOBIG,
}


def exists(path: Path) -> bool:
    """Tells whether the file is there. One that is out of reach raises UnavailableError."""
    with explained():
        try:
            path.lstat()
        except FileNotFoundError:
            return False
    return True


def is_ours(path: Path) -> bool:
    """Tells whether a file begins like a save, of any format."""
    with path.open("rb") as file:
        header = file.read(100)
    return header.startswith(_MAGIC) and int.from_bytes(header[68:72]) == schema.APPLICATION_ID


@contextmanager
def reading(path: Path, *, may_write: bool, whole: bool = True) -> Iterator[sqlite3.Connection]:
    """Opens a save for reading, in today's format. With `whole` off, it may lack tables."""
    with _as_stored(path, may_write=may_write) as stored, ExitStack() as stack:
        is_old = _pragma(stored, "user_version") < schema.current_version()
        db = stack.enter_context(in_memory(_bytes_of(stored), whole=False)) if is_old else stored
        if whole:
            _check_tables(db)
        yield db


@contextmanager
def _as_stored(path: Path, *, may_write: bool) -> Iterator[sqlite3.Connection]:
    """Opens a save in its own format.

    A save that was cut off in mid-write must change to be read. Where that is not allowed or not
    possible, a private copy changes instead.
    """
    with explained(), ExitStack() as stack:
        db, header = None, _check_header(path)
        if may_write and _has_stale_wal(path, header):
            with suppress(OSError):
                files.set_stale_wal_aside(path)
        if not _has_stale_wal(path, header):
            db = stack.enter_context(_connect(path, "rw" if may_write else "ro"))
            try:
                _begin(db, path, writes=False)
            except sqlite3.OperationalError as error:
                if _code(error) not in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_FULL):
                    raise
                db.close()
                db = None
        if db is None:
            copy = stack.enter_context(_private_copy(path))
            db = stack.enter_context(_connect(copy, "rw"))
            _begin(db, copy, writes=False)
        yield db


@contextmanager
def writing(path: Path) -> Iterator[sqlite3.Connection]:
    """Opens a save for one synced transaction, which also upgrades an older format."""
    with explained():
        if _has_stale_wal(path, _check_header(path)):
            files.set_stale_wal_aside(path)
        with _connect(path, "rw") as db:
            _sync_fully(db)
            _begin(db, path, writes=True)
            _upgrade(db)
            _check_tables(db)
            yield db
            db.execute("COMMIT")


def copy_of(path: Path) -> bytes:
    """Returns a save as one file that needs no journal, in its own format and at one moment."""
    with _as_stored(path, may_write=False) as db:
        return _bytes_of(db)


def _bytes_of(db: sqlite3.Connection) -> bytes:
    content = bytearray(db.serialize())
    content[18:20] = bytes((_ROLLBACK, _ROLLBACK))
    return bytes(content)


@contextmanager
def in_memory(content: bytes, *, whole: bool = True) -> Iterator[sqlite3.Connection]:
    """Opens what `copy_of` returned, in today's format."""
    with explained(), closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        db.text_factory = _text
        db.deserialize(content)
        db.execute("PRAGMA cell_size_check = ON")
        _upgrade(db)
        if whole:
            _check_tables(db)
        yield db


@contextmanager
def creating(path: Path) -> Iterator[sqlite3.Connection]:
    """Makes a new save. It is of no use until it is whole, so it needs no journal on the disk."""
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
    db.text_factory = _text
    return closing(db)


def _text(data: bytes) -> str | bytes:
    """Decodes a value. Garbled text stays bytes, so that it spoils one row and not the query."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data


def _sync_fully(db: sqlite3.Connection) -> None:
    # FULL does not sync the journal's removal, so a power cut could undo a finished write.
    with _known_format():
        db.execute("PRAGMA synchronous = EXTRA")


def _check_header(path: Path) -> bytes:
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
        if header[18] > _WAL:
            raise DamagedError("its header is garbled")
    return header


def _has_stale_wal(path: Path, header: bytes) -> bool:
    """Tells whether a -wal file lies beside a save that cannot own it. SQLite would replay it."""
    return header[18] != _WAL and os.path.lexists(f"{path}-wal")


def _check_format(application: int, version: int) -> None:
    if application != schema.APPLICATION_ID or version < 1:
        raise DamagedError("it is not a kakerlak save")
    if version > schema.current_version():
        raise NewerError(
            f"it has format {version}, and this release knows up to {schema.current_version()}"
        )


def _begin(db: sqlite3.Connection, path: Path, *, writes: bool) -> None:
    with _known_format():
        # Without this, SQLite reads past a page's garbled pointers.
        db.execute("PRAGMA cell_size_check = ON")
        db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
        version = _pragma(db, "user_version")
        _check_format(_pragma(db, "application_id"), version)
        if path.stat().st_size < _pragma(db, "page_count") * _pragma(db, "page_size"):
            raise DamagedError("it is cut short")


def _upgrade(db: sqlite3.Connection) -> None:
    with _known_format():
        if (version := _pragma(db, "user_version")) < schema.current_version():
            schema.migrate(db, version)


def _check_tables(db: sqlite3.Connection) -> None:
    with _known_format():
        for table, columns in schema.COLUMNS.items():
            db.execute(f"SELECT {columns} FROM {table} LIMIT 0")


@contextmanager
def _known_format() -> Iterator[None]:
    """Takes SQLite's generic error for damage, as a missing table or column has no other code."""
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
    with tempfile.TemporaryDirectory() as folder:
        # The journal goes first: it can still fix the file if a console rolls back meanwhile.
        wal = [f"{path.name}-wal"] if _check_header(path)[18] == _WAL else []
        for name in (f"{path.name}-journal", *wal, path.name):
            if path.with_name(name).exists():
                shutil.copyfile(path.with_name(name), Path(folder, name))
        yield Path(folder, path.name)
