"""Plays a buzzer's tune on something like a marimba."""

import math
from array import array
from functools import lru_cache

from kakerlak.ui.tunes import Note, Tune
from kakerlak.voice import FULL_SCALE, RATE, Samples

_LEVEL = 0.3 * FULL_SCALE
_STEPS = 1024
_SINE = [math.sin(2 * math.pi * step / _STEPS) for step in range(_STEPS)]
_STRIKE = [0.3 * _SINE[2 * at % _STEPS] + 0.22 * _SINE[4 * at % _STEPS] for at in range(_STEPS)]
"""The overtones of the mallet, which die away sooner than the note."""
_RING_FRAMES, _STRIKE_FRAMES = 0.35 * RATE, 0.05 * RATE
_ATTACK_FRAMES, _RELEASE_FRAMES = 48, 288
_BLOCK = 16
"""The loudness changes once in this many frames."""


class Chime:
    """A tune's samples. They are worked out as they are first played, so none starts late."""

    def __init__(self, tune: Tune) -> None:
        self._notes = [(note, round(note.seconds * RATE)) for note in tune]
        self._length = sum(frames for _, frames in self._notes)
        self._samples = array("h")
        self._note = self._frame = 0

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, span: slice) -> Samples:
        while len(self._samples) < min(span.stop, self._length):
            note, frames = self._notes[self._note]
            end = min(self._frame + _BLOCK, frames)
            self._samples.extend(_block(note, frames, self._frame, end))
            self._note, self._frame = (self._note + 1, 0) if end == frames else (self._note, end)
        return self._samples[span]


@lru_cache(maxsize=32)
def chime(tune: Tune) -> Chime:
    return Chime(tune)


def _block(note: Note, frames: int, start: int, end: int) -> list[int]:
    if not note.hz:
        return [0] * (end - start)
    edges = min(1.0, end / _ATTACK_FRAMES, (frames - start) / _RELEASE_FRAMES)
    ring = _LEVEL * edges * math.exp(-start / _RING_FRAMES)
    strike = _LEVEL * edges * math.exp(-start / _STRIKE_FRAMES)
    # An octave down: tunes are pitched for a piezo disc, and would be shrill.
    step = note.hz / 2 * _STEPS / RATE
    phases = [int(frame * step) % _STEPS for frame in range(start, end)]
    return [int(ring * _SINE[phase] + strike * _STRIKE[phase]) for phase in phases]
