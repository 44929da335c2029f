"""A save's contents, frozen so that the worker can write while play goes on."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from kakerlak.storage.errors import DamagedError

Json = dict[str, Any]
Value = bool | int | float | str
State = Literal["playing", "finished", "abandoned"]

DEEPEST = 64
"""Levels of lists and objects. Much deeper JSON can be read, but overflows the stack later."""


@dataclass(frozen=True, kw_only=True)
class StoredMatch:
    """A stored match. `id` gives the order, as `started` is wrong on a Pi with no clock."""

    id: int
    game: str
    mode: str
    players: list[Json]
    setup: Json
    log: list[Json]
    state: State
    started: str


@dataclass(frozen=True)
class MatchRow:
    """A row of the matches table, with its JSON still as text."""

    id: int
    game: str
    mode: str
    players: str
    setup: str
    state: State
    started: str
    log: tuple[str, ...] = ()

    def parse(self) -> StoredMatch:
        """Returns a fresh copy with its JSON read, or raises DamagedError."""
        where = f"match {self.id}"
        words = (self.game, self.mode, self.started)
        if self.state not in get_args(State) or not all(isinstance(w, str) for w in words):
            raise DamagedError(f"{where} is garbled")
        return StoredMatch(
            id=self.id,
            game=self.game,
            mode=self.mode,
            players=parse_players(self.players, where),
            setup=parse_object(self.setup, where),
            log=[parse_object(entry, f"the log of {where}") for entry in self.log],
            state=self.state,
            started=self.started,
        )


@dataclass(frozen=True, kw_only=True)
class Snapshot:
    """What a console holds in memory.

    Its `records` are JSON text, by owner. Its `matches` are the latest few, oldest first.
    """

    settings: Mapping[str, Value] = field(default_factory=dict)
    records: Mapping[str, str] = field(default_factory=dict)
    matches: tuple[MatchRow, ...] = ()
    last_id: int = 0
    resets: int = 0


def dump(value: object) -> str:
    if is_deeper(value, DEEPEST):
        raise ValueError("the value is nested too deeply to be stored")
    return json.dumps(value, separators=(",", ":"), allow_nan=False)


def is_deeper(value: object, levels: int) -> bool:
    """Tells whether lists and objects are nested more than `levels` deep."""
    if not isinstance(value, dict | list | tuple):
        return False
    inside = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(is_deeper(each, levels - 1) for each in inside)


def parse_object(text: object, where: str) -> Json:
    found: Json = _parse(text, dict, where)
    return found


def parse_players(text: object, where: str) -> list[Json]:
    players: list[Json] = _parse(text, list, where)
    if not all(isinstance(player, dict) for player in players):
        raise DamagedError(f"{where} is garbled")
    return players


def parse_value(text: object, where: str) -> Value:
    found: Value = _parse(text, (bool, int, float, str), where)
    return found


def _parse(text: object, shape: type | tuple[type, ...], where: str) -> Any:
    try:
        value = _DECODER.decode(text) if isinstance(text, str) else None
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, shape) or is_deeper(value, DEEPEST):
        raise DamagedError(f"{where} is garbled")
    return value


def _finite(text: str) -> float:
    """Refuses NaN and infinity, which could not be written again."""
    number = float(text)
    if not math.isfinite(number):
        raise ValueError(text)
    return number


_DECODER = json.JSONDecoder(parse_float=_finite, parse_constant=_finite)
