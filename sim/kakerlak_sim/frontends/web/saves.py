"""Looks into the browser's save, the saves that it has replaced, and a file that is offered."""

import tempfile
from pathlib import Path

from kakerlak.storage import backups, connection, tables
from kakerlak.storage.errors import NewerError, SaveError
from kakerlak.storage.schema import FILE_NAME
from kakerlak.ui.game import Json


def inspect(path: Path) -> Json | str:
    """Returns what a save holds, or else the key of the text that says why it is of no use."""
    try:
        content = connection.copy_of(path)
        with connection.in_memory(content) as db:
            tables.check_all(db)
            matches = tables.read_matches(db)
    except NewerError:
        return "tooNew"
    except SaveError:
        return "notASave"
    if backups.is_empty(content):
        return "emptySave"
    last = matches[0].started if matches else None
    return {"path": str(path), "matches": len(matches), "last": last}


def listing(data: Path) -> Json:
    """Returns what the present save holds, and each earlier one that could be brought back."""
    present = inspect(data / FILE_NAME)
    earlier = (inspect(path) for path in sorted(data.glob("*.*.db")))
    return {
        "present": present if isinstance(present, dict) else None,
        "earlier": [each for each in earlier if isinstance(each, dict)],
    }


def export(data: Path) -> bytes | None:
    """Returns the save as `kakerlak backup` writes it, or None if it holds no game yet."""
    if isinstance(inspect(data / FILE_NAME), str):
        return None
    with tempfile.TemporaryDirectory() as folder:
        return backups.back_up(data, Path(folder))[0].read_bytes()


def restore(data: Path, path: Path) -> None:
    """Makes a file the save, and keeps the old one beside it. No console may be running."""
    backups.restore(data, path)
    # An earlier save that is brought back would otherwise be listed twice.
    if path.parent == data:
        path.unlink()
