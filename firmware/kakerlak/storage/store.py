"""The console's settings, records and matches. It answers from memory and never waits."""

import json
import logging
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime
from itertools import count
from pathlib import Path
from types import UnionType

from kakerlak.runner import Worker
from kakerlak.storage import memory
from kakerlak.storage.machine import MachineFile
from kakerlak.storage.rows import Json, MatchRow, Snapshot, StoredMatch, Value, dump
from kakerlak.storage.savefile import SaveFile
from kakerlak.storage.saver import Saver, Trouble

__all__ = ["KEPT_MATCHES", "Store", "StoredMatch", "Trouble"]

KEPT_MATCHES = 200

_log = logging.getLogger(__name__)


class Store:
    """The settings, records and matches of one data folder.

    Use it from the loop that `worker` reports to, where `on_trouble` is called too.
    No method raises for trouble with the disk. Values are copied when they are handed in, and
    one that JSON cannot hold raises TypeError or ValueError there and then.

    `in_memory` says that the folder's disk is only memory. It is written to all the same, so that
    a game outlasts a restart of the service, but that does not count as saving.
    """

    def __init__(
        self,
        directory: Path,
        worker: Worker,
        on_trouble: Callable[[Trouble], None],
        *,
        kept_matches: int = KEPT_MATCHES,
        in_memory: bool = False,
    ) -> None:
        self._saver = Saver(SaveFile(directory, kept_matches=kept_matches), worker, on_trouble)
        self.trouble_at_start = self._saver.trouble_at_start
        self._in_memory = in_memory
        if in_memory:
            _log.warning("%s is only in memory, and is lost with the power", directory)
            self.trouble_at_start = self.trouble_at_start or Trouble.NOT_SAVING
        self.machine = MachineFile(directory, worker, self._held)
        """What belongs to this machine. No reset, backup or restore touches it."""

    @property
    def saving(self) -> bool:
        return self._saver.saving and not self._in_memory

    @property
    def settings(self) -> Mapping[str, Value]:
        return self._held.settings

    def set_setting(self, key: str, value: Value) -> None:
        # The values are compared as JSON text, because in Python True equals 1.
        if _dump(value, Value) != dump(self.settings.get(key)):
            self._saver.change(replace(self._held, settings={**self.settings, key: value}))

    def records(self, owner: str) -> Json:
        """Returns a copy of an owner's records, which are empty at first."""
        records: Json = json.loads(self._held.records.get(owner, "{}"))
        return records

    def save_records(self, owner: str, records: Json) -> None:
        self._saver.change(memory.with_records(self._held, owner, _dump(records, dict)))

    def set_aside(self, owner: str, part: object, why: str) -> None:
        """Keeps a bad part of an owner's records in the save, under the key "aside.OWNER".

        Call it before saving the records without that part. The same part is kept only once.
        """
        key = f"aside.{owner}"
        kept = self.records(key)
        text = dump(part)
        if not any(isinstance(each, dict) and each.get("part") == text for each in kept.values()):
            _log.warning("a part of the records of %s is set aside: %.200s", owner, why)
            number = next(str(n) for n in count(1) if str(n) not in kept)
            self.save_records(key, kept | {number: {"part": text, "why": why}})

    @property
    def unfinished(self) -> StoredMatch | None:
        """A copy of the match in progress. At start, that is the interrupted one."""
        match = memory.playing(self._held)
        return None if match is None else match.parse()

    def begin_match(self, game: str, mode: str, players: list[Json], setup: Json) -> None:
        """Stores a new match, and abandons any unfinished one."""
        seats = _dump_players(players)
        started = datetime.now().astimezone().isoformat(timespec="seconds")
        match = MatchRow(0, game, mode, seats, _dump(setup, dict), "playing", started)
        self._saver.change(memory.with_match(self._held, match))

    def set_players(self, players: list[Json]) -> None:
        """Changes who plays the match in progress, if there is one."""
        self._saver.change(memory.with_players(self._held, _dump_players(players)))

    def append(self, entry: Json) -> None:
        """Adds to the log of the match in progress, if there is one."""
        self._saver.change(memory.with_entry(self._held, _dump(entry, dict)))

    def finish_match(self, records: Json) -> None:
        """Ends the match and saves its game's records, both or neither."""
        if self._held.matches:
            game = self._held.matches[-1].game
            held = memory.with_records(self._held, game, _dump(records, dict))
            self._saver.change(memory.ended(held, "finished"))

    def abandon_match(self) -> None:
        self._saver.change(memory.ended(self._held, "abandoned"))

    def reset(self) -> None:
        """Starts an empty save, and sets the old one aside."""
        self._saver.change(Snapshot(resets=self._held.resets + 1))

    def close(self) -> None:
        """Writes what is left, and waits for it. Call it once the runner has stopped."""
        self._saver.close()
        self.machine.close()

    @property
    def _held(self) -> Snapshot:
        return self._saver.held


def _dump_players(players: list[Json]) -> str:
    return "[" + ",".join(_dump(player, dict) for player in players) + "]"


def _dump(value: object, shape: type | UnionType) -> str:
    """Returns JSON text. A wrong shape is refused here, or the next start would call it damage."""
    if not isinstance(value, shape):
        raise TypeError(f"expected {shape}, not {type(value).__name__}")
    return dump(value)
