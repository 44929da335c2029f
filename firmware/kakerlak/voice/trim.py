"""Turns a recording's samples into a clip: trimmed, levelled and at our rate.

It needs only numpy, so the site's recorder runs it too.
"""

import wave
from io import BytesIO
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from kakerlak.voice import FULL_SCALE, LOUDNESS, PEAK, RATE, VoiceError
from kakerlak.voice.pack import Line
from kakerlak.voice.speech import Floats, find_speech

Samples: TypeAlias = NDArray[np.int16]
"""A clip: mono, at RATE."""

LONGEST_WORD_SECONDS = 2.0
LONGEST_LINE_SECONDS = 30.0

_FADE_IN, _FADE_OUT = RATE // 1000, RATE // 100


def trim(sound: ArrayLike, rate: int, line: Line) -> Samples:
    """Returns the clip for a line, from mono samples whose full scale is 1. Raises VoiceError."""
    sound = np.asarray(sound, np.float32)
    speech = sound[part_to_keep(sound, rate)]
    return finish(speech[: round(longest(line) * rate)], rate)


def part_to_keep(sound: Floats, rate: int) -> slice:
    return slice(0, len(sound)) if _is_finished(sound, rate) else find_speech(sound, rate)


def longest(line: Line) -> float:
    """Returns the seconds after which a recording of this line is cut off."""
    return LONGEST_WORD_SECONDS if line.is_word else LONGEST_LINE_SECONDS


def finish(speech: Floats, rate: int) -> Samples:
    """Brings speech to our rate and loudness, and fades its ends so that they do not click."""
    if len(speech) < 2 or not 0 < np.ptp(speech) < np.inf:
        raise VoiceError("it is silent", "record it again, nearer the microphone")
    if _is_finished(speech, rate):
        return (speech * 32768).astype(np.int16)
    sound = resample(speech - speech.mean(), rate, RATE)
    sound[:_FADE_IN] *= np.linspace(0, 1, len(sound[:_FADE_IN]))
    sound[-_FADE_OUT:] *= np.linspace(1, 0, len(sound[-_FADE_OUT:]))
    return (sound * _gain(sound) * FULL_SCALE).astype(np.int16)


def _gain(sound: Floats) -> float:
    return float(min(LOUDNESS / sound.std(), PEAK / np.abs(sound).max()))


def _is_finished(sound: Floats, rate: int) -> bool:
    """Returns whether `finish` made these samples. A clip is trimmed again wherever it is read."""
    if rate != RATE or not (sound[:_FADE_IN].any() and sound[-_FADE_OUT:].any()):
        return False
    return bool(sound[0] == sound[-1] == 0 and abs(_gain(sound) - 1) < 0.001)


def resample(sound: Floats, rate: int, new_rate: int) -> Floats:
    if rate == new_rate:
        return sound
    # Whole seconds, so that the ratio of the rates is exact and the ends do not wrap round.
    seconds = int(len(sound) / rate + 0.1) + 1
    spectrum = np.fft.rfft(sound, seconds * rate, norm="forward")
    whole = np.fft.irfft(spectrum, seconds * new_rate, norm="forward")
    return whole[: len(sound) * new_rate // rate].astype(np.float32)


def as_wav(clip: Samples) -> bytes:
    """Returns a clip as the content of a WAV file."""
    content = BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(clip.tobytes())
    return content.getvalue()
