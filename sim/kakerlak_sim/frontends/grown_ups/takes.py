"""Makes clips of what the microphone hears, and of the files that are loaded. It needs numpy."""

import wave
from functools import cache
from typing import Literal

import numpy as np

from kakerlak.voice import RATE, VoiceError, pack, trim
from kakerlak.voice.cues import all_cues
from kakerlak.voice.pack import Line
from kakerlak.voice.speech import Floats, find_speech

PATIENCE = 12.0
"""Seconds for which the page listens to somebody who says nothing."""

# The seconds of quiet that end a take.
_AFTER_A_WORD, _AFTER_A_LINE, _AFTER_HALF_A_LINE = 0.7, 1.2, 3.0
_QUICKEST_LETTERS_A_SECOND = 20

Trouble = Literal["heardNothing", "tooLong"]
"""The key of a text that says why there is no clip."""


class Take:
    """One try at saying a line. `samples` is the path of the file in which the page passes them."""

    def __init__(self, language: str, name: str, rate: int, samples: str) -> None:
        self._line = _lines(language)[name]
        self._rate = rate
        self._samples = samples
        self._sound: Floats = np.zeros(0, np.float32)

    def hear(self) -> bool:
        """Takes the next samples, and returns whether the take is over."""
        self._sound = np.append(self._sound, np.fromfile(self._samples, np.float32))
        try:
            speech = find_speech(self._sound, self._rate)
        except VoiceError:
            return len(self._sound) > PATIENCE * self._rate
        spoken = (speech.stop - speech.start) / self._rate
        quiet = (len(self._sound) - speech.stop) / self._rate
        return bool(spoken > trim.longest(self._line) or quiet >= self._quiet_needed(spoken))

    def clip(self) -> bytes | Trouble:
        return _clip(self._sound, self._rate, self._line)

    def _quiet_needed(self, spoken: float) -> float:
        """Returns the pause that ends the take. It is longer if the line cannot be whole yet."""
        if self._line.is_word:
            return _AFTER_A_WORD
        may_be_whole = spoken * _QUICKEST_LETTERS_A_SECOND >= len(self._line.text)
        return _AFTER_A_LINE if may_be_whole else _AFTER_HALF_A_LINE


def from_samples(
    language: str, name: str, rate: int, samples: str, channels: int
) -> bytes | Trouble:
    """Returns the clip for a file that the browser has decoded, from its loudest channel."""
    sound = np.fromfile(samples, np.float32).reshape(channels, -1)
    return _clip(max(sound, key=np.ndarray.std), rate, _lines(language)[name])


def from_wav(language: str, name: str, path: str) -> bytes | Trouble | None:
    """Returns the clip for a WAV file like the page's own, and None for any other file.

    A browser's decoder rounds the samples, and an export must load as it was.
    """
    try:
        with wave.open(path) as file:
            if (file.getnchannels(), file.getsampwidth()) != (1, 2) or file.getframerate() < 8000:
                return None
            rate, samples = file.getframerate(), np.frombuffer(file.readframes(-1), "<i2")
    # `wave` raises RuntimeError for a chunk that claims more than the file holds.
    except (wave.Error, EOFError, ValueError, RuntimeError):
        return None
    return _clip((samples / 32768).astype(np.float32), rate, _lines(language)[name])


def _clip(sound: Floats, rate: int, line: Line) -> bytes | Trouble:
    try:
        clip = trim.trim(sound, rate, line)
    except VoiceError:
        return "heardNothing"
    return "tooLong" if len(clip) >= trim.longest(line) * RATE else trim.as_wav(clip)


@cache
def _lines(language: str) -> dict[str, Line]:
    return pack.lines(all_cues(), language)
