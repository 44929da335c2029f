"""Tunes for a buzzer: one note at a time."""

from dataclasses import dataclass

_SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


@dataclass(frozen=True, slots=True)
class Note:
    """A tone and its length. A rest has 0 Hz."""

    hz: int
    seconds: float


Tune = tuple[Note, ...]


def tune(score: str) -> Tune:
    """Reads pitches and milliseconds, as `C6:80 -:20 F#6:120`, where `-` is a rest.

    Piezo discs are loudest near 2 kHz, so stay in octaves 5 to 7. An active buzzer has one
    pitch, so tunes that must be told apart need rests that give each its own rhythm.
    """
    notes = (token.split(":") for token in score.split())
    return tuple(Note(hertz(pitch), int(milliseconds) / 1000) for pitch, milliseconds in notes)


def hertz(pitch: str) -> int:
    if pitch == "-":
        return 0
    semitones = _SEMITONES[pitch[0]] + ("#" in pitch) + 12 * (int(pitch[-1]) - 4)
    return round(440 * 2 ** (semitones / 12))


MOVE = tune("A6:15")
CONFIRM = tune("E6:40 A6:60")
BACK = tune("A6:40 E6:60")
REFUSE = tune("C5:60 -:30 C5:60")
TICK = tune("E6:50")
