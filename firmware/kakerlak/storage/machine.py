"""Keeps what has been learnt about this machine: its wiring, its panel and its gamepads.

That lies in a file beside the save and not in it, because a save can travel to another table.
"""

import json
import logging
from contextlib import suppress
from copy import deepcopy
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
        stored = read(directory)
        self._held = self._saved = stored or {}
        if stored is None and (inherited := _inherited(save)):
            self._change(inherited)

    def records(self, owner: str) -> Json:
        """Returns a copy of an owner's records, which are empty at first."""
        return deepcopy(self._held.get(owner, {}))

    def save_records(self, owner: str, records: Json) -> None:
        if records != self.records(owner):
            self._change({**self._held, owner: json.loads(dump(records))})

    def close(self) -> None:
        """Writes what is left. Call it once the runner has stopped."""
        if self._held is not self._saved:
            with suppress(OSError):
                _write(self._path, self._held)

    def _change(self, held: dict[str, Json]) -> None:
        def done(outcome: Outcome) -> None:
            if outcome.error is None:
                self._saved = held
            else:
                _log.warning("not saving to %s: %s", self._path, outcome.error)

        self._held = held
        self._worker.submit(lambda: _write(self._path, held), done)


def read(directory: Path) -> dict[str, Json] | None:
    """Returns each owner's records, or None if the folder has no such file."""
    path = directory / FILE_NAME
    try:
        owners = parse_object(path.read_text("utf-8-sig"), FILE_NAME)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ValueError, DamagedError) as error:
        _log.warning("%s cannot be read, so the table is learnt again: %s", path, error)
        return {}
    return {owner: part for owner, part in owners.items() if isinstance(part, dict)}


def settle(directory: Path, save: Snapshot) -> None:
    """Writes the file if there is none, so that the save which replaces `save` adds nothing."""
    if read(directory) is None:
        _write(directory / FILE_NAME, _inherited(save))


def _inherited(save: Snapshot) -> dict[str, Json]:
    """Returns what formats 1 and 2 kept about the machine in the save itself."""
    keys = (f"console.{name}" for name in _SAVED_BY_FORMAT_2)
    found = {key: json.loads(save.records[key]) for key in keys if key in save.records}
    if panel := save.settings.get("console.panel"):
        found["console.panel"] = {"family": panel}
    return found


def _write(path: Path, held: dict[str, Json]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with files.draft(path.parent, json.dumps(held, indent=2).encode()) as draft:
        draft.replace(path)
