"""Loops of music, written as text. Only a speaker plays them.

    tempo 120
    marimba  C5 E5 G5 -  | F5 . D5+F5 .
    bass     C3 . G2 .
    drums    k . h .

Each word is a quaver: a note, notes joined by `+`, `-` to hold the one before, or `.` for a rest.
Bar lines are only for the eye. An instrument's lines follow one another, and a part that is shorter
than the longest repeats. Lines that start with `;` are comments.
"""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache

from kakerlak.ui.package_files import read_package_text
from kakerlak.ui.tunes import hertz

INSTRUMENTS = ("marimba", "bell", "flute", "pluck", "bass", "drums")
DRUMS = ("k", "s", "h")
"""A soft kick, a brush and a shaker."""
LONGEST_SECONDS = 60

_PITCH = re.compile("[A-G]#?[1-7]")


@dataclass(frozen=True)
class Stroke:
    """One note. `start` and `length` count quavers, and `sound` is hertz or a drum's letter."""

    instrument: str
    sound: int | str
    start: int
    length: int


@dataclass(frozen=True, eq=False)
class Music:
    """A loop that is `length` quavers long."""

    name: str
    quaver_seconds: float
    length: int
    strokes: tuple[Stroke, ...]

    @property
    def seconds(self) -> float:
        return self.length * self.quaver_seconds


@cache
def load(package: str, path: str = "assets/music.txt") -> Music | None:
    """Returns a package's loop, or None if it has none. Raises ValueError."""
    try:
        return read(package, read_package_text(package, path))
    except FileNotFoundError:
        return None


def read(name: str, text: str) -> Music:
    """Raises ValueError, which names the line."""
    tempo, parts = 120, defaultdict[str, list[str]](list)
    for number, line in enumerate(text.splitlines(), 1):
        first, *words = line.replace("|", " ").split() or [";"]
        if first == "tempo" and re.fullmatch("[3-9][0-9]|[12][0-9][0-9]", " ".join(words)):
            tempo = int(words[0])
        elif first in INSTRUMENTS:
            if bad := [word for word in words if not _can_play(first, word)]:
                raise ValueError(f"{name}, line {number}: the {first} cannot play {bad[0]!r}")
            parts[first] += words
        elif not first.startswith(";"):
            known = ", ".join(INSTRUMENTS)
            raise ValueError(f"{name}, line {number}: write a tempo from 30 to 299, or {known}")
    length = max(map(len, parts.values()), default=0)
    if not 0 < length * 30 / tempo <= LONGEST_SECONDS:
        raise ValueError(f"{name}: a loop has notes, and lasts {LONGEST_SECONDS} s at most")
    strokes: list[Stroke] = []
    for instrument, words in parts.items():
        if not words or length % len(words):
            raise ValueError(f"{name}: the {instrument} has {len(words)} quavers, of {length}")
        strokes += _strokes(instrument, words * (length // len(words)))
    return Music(name, 30 / tempo, length, tuple(strokes))


def _can_play(instrument: str, word: str) -> bool:
    plays = DRUMS.__contains__ if instrument == "drums" else _PITCH.fullmatch
    return word in ("-", ".") or all(map(plays, word.split("+")))


def _strokes(instrument: str, words: list[str]) -> list[Stroke]:
    strokes = []
    for start, word in enumerate(words):
        length = 1
        while words[start + length : start + length + 1] == ["-"]:
            length += 1
        for name in () if word in ("-", ".") else word.split("+"):
            strokes.append(
                Stroke(instrument, name if name in DRUMS else hertz(name), start, length)
            )
    return strokes
