"""Keeps what has been learnt about this machine: its wiring, its panel and its gamepads.

That lies in a file beside the save and not in it, because a save can travel to another table.
"""

import json
import logging
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from kakerlak.runner import Outcome, Worker
from kakerlak.storage import files
from kakerlak.storage.errors import DamagedError
from kakerlak.storage.rows import Json, Snapshot, dump, parse_object

FILE_NAME = "machine.json"

_SAVED_BY_FORMAT_2 = ("build", "wires", "wires.pins", "pad-layouts", "pad-seats")

_log = logging.getLogger(__name__)


class MachineFile:
    """Answers from memory, and has the worker write each change. `save` is the folder's save."""

    def __init__(self, directory: Path, worker: Worker, save: Snapshot) -> None:
        # Importing lgpio may change the working directory.
        self._path = directory.absolute() / FILE_NAME
        self._worker = worker
        self._saved = read(directory)
        self._held = self._saved
        if self._saved is None and (inherited := _inherited(save)):
            self._change(inherited)

    def records(self, owner: str) -> Json:
        """Returns a copy of an owner's records, which are empty at first."""
        records: Json = json.loads((self._held or {}).get(owner, "{}"))
        return records

    def save_records(self, owner: str, records: Json) -> None:
        if records != self.records(owner):
            self._change({**(self._held or {}), owner: dump(records)})

    def close(self) -> None:
        """Writes what is left. Call it once the runner has stopped."""
        if self._held is not None and self._held is not self._saved:
            with suppress(OSError):
                _write(self._path, self._held)

    def _change(self, held: Mapping[str, str]) -> None:
        def done(outcome: Outcome) -> None:
            if outcome.error is None:
                self._saved = held
            else:
                _log.warning("not saving to %s: %s", self._path, outcome.error)

        self._held = held
        self._worker.submit(lambda: _write(self._path, held), done)


def read(directory: Path) -> Mapping[str, str] | None:
    """Returns each owner's records as JSON text, or None if the folder has no such file."""
    path = directory / FILE_NAME
    try:
        owners = parse_object(path.read_text("utf-8-sig"), FILE_NAME)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ValueError, DamagedError) as error:
        _log.warning("%s cannot be read, so the table is learnt again: %s", path, error)
        return {}
    return {owner: dump(part) for owner, part in owners.items() if isinstance(part, dict)}


def settle(directory: Path, save: Snapshot) -> None:
    """Writes the file if there is none, so that the save which replaces `save` adds nothing."""
    if read(directory) is None:
        _write(directory / FILE_NAME, _inherited(save))


def _inherited(save: Snapshot) -> dict[str, str]:
    """Returns what formats 1 and 2 kept about the machine in the save itself."""
    keys = (f"console.{name}" for name in _SAVED_BY_FORMAT_2)
    found = {key: save.records[key] for key in keys if key in save.records}
    if panel := save.settings.get("console.panel"):
        found["console.panel"] = dump({"family": json.loads(panel)})
    return found


def _write(path: Path, held: Mapping[str, str]) -> None:
    text = json.dumps({owner: json.loads(records) for owner, records in held.items()}, indent=2)
    path.parent.mkdir(parents=True, exist_ok=True)
    with files.draft(path.parent, text.encode()) as draft:
        draft.replace(path)
