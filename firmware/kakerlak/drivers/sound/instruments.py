"""Makes the samples of tunes and of music. The site's build uses it too."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from random import Random

import numpy as np
from numpy.typing import NDArray

from kakerlak.ui.music import Music
from kakerlak.ui.tunes import Tune
from kakerlak.voice import FULL_SCALE, RATE

Wave = NDArray[np.floating]

MUSIC_LOUDNESS, MUSIC_PEAK = 0.04, 0.2
"""12 dB below speech. Ducked, it still fits beneath the loudest word."""

_TUNE_LEVEL = 0.3
_TUNE_RELEASE_SECONDS = 0.006


@dataclass(frozen=True)
class _Instrument:
    """Each partial is a multiple of the pitch, a level, and the seconds in which it dies away."""

    partials: tuple[tuple[float, float, float], ...]
    attack: float = 0.001
    ring: float = 0.2
    """How long it sounds on after its note."""


_INSTRUMENTS = {
    "marimba": _Instrument(((1, 1.0, 0.35), (2, 0.3, 0.05), (4, 0.22, 0.05))),
    "bell": _Instrument(((1, 0.6, 0.7), (2, 0.15, 0.3), (5.4, 0.05, 0.08)), ring=0.6),
    "flute": _Instrument(((1, 0.5, 3.0), (2, 0.1, 2.0), (3, 0.04, 1.0)), attack=0.04, ring=0.06),
    "pluck": _Instrument(
        ((1, 0.3, 0.25), (2, 0.16, 0.15), (3, 0.08, 0.08), (4, 0.04, 0.05)), 0.003, 0.1
    ),
    # A small speaker plays only the overtones.
    "bass": _Instrument(((1, 0.7, 0.5), (2, 0.4, 0.3), (3, 0.15, 0.15)), attack=0.006, ring=0.05),
}
_LOUDEST_NOTE = max(sum(level for _, level, _ in each.partials) for each in _INSTRUMENTS.values())
_LONGEST_RING = max(each.ring for each in _INSTRUMENTS.values())


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float32) / RATE


def shaped(wave: Wave, rise: float, fall: float) -> Wave:
    """Returns the wave with straight fades at its ends, so that neither clicks."""
    at = times(len(wave) / RATE)
    faded: Wave = wave * np.minimum(1, np.minimum(at / rise, at[::-1] / fall))
    return faded


def glide(seconds: float, *hertz: float) -> Wave:
    """Returns a tone whose pitch passes through these, evenly."""
    at = times(seconds)
    pitches = np.interp(at, np.linspace(0, seconds, len(hertz)), hertz)
    return np.sin(2 * np.pi * np.cumsum(pitches) / RATE)


def hiss(seconds: float, hertz: float, seed: int = 0) -> Wave:
    """Returns noise that is strongest round this pitch, with a peak of 1."""
    # numpy's own generator would load 6 MB of libraries.
    white = np.frombuffer(Random(seed).randbytes(2 * round(seconds * RATE)), "<i2")
    octaves = np.log2(np.maximum(np.fft.rfftfreq(len(white), 1 / RATE), 1) / hertz)
    noise: Wave = np.fft.irfft(np.fft.rfft(white) * np.exp(-(octaves**2)), len(white))
    return noise / float(abs(noise).max())


def dying(wave: Wave, seconds: float) -> Wave:
    return shaped(wave * np.exp(-times(len(wave) / RATE) / seconds), 0.001, 0.005)


def note(instrument: str, hertz: float, seconds: float, ring: float | None = None) -> Wave:
    voice = _INSTRUMENTS[instrument]
    ring = voice.ring if ring is None else ring
    at = times(seconds + ring)
    wave = np.zeros_like(at)
    for multiple, level, life in voice.partials:
        wave += level * np.exp(-at / life) * np.sin(2 * np.pi * hertz * multiple * at)
    return shaped(wave, voice.attack, ring)


def samples_of(wave: Wave) -> NDArray[np.int16]:
    return (wave * FULL_SCALE).astype(np.int16)


def play_tune(tune: Tune) -> NDArray[np.int16]:
    """Plays a buzzer's tune on the marimba. It is an octave down, as a piezo's pitch is shrill."""
    release = _TUNE_RELEASE_SECONDS
    notes = [note("marimba", each.hz / 2, each.seconds - release, release) for each in tune]
    return samples_of(np.concatenate(notes) * _TUNE_LEVEL)


@lru_cache(maxsize=2)
def play_music(music: Music) -> NDArray[np.int16]:
    """Returns one round of a loop. What rings past its end sounds at its start.

    That takes a Pi a second, so the lobby's loop and the game's are kept.
    """
    # It is added up in its final 16 bits, one note at a time, to spare a Pi's memory.
    loop = np.zeros(round(music.seconds * RATE), np.int16)
    share = 1 / (_LOUDEST_NOTE * _most_at_once(music))
    alike: defaultdict[tuple[str, int | str, int], list[int]] = defaultdict(list)
    for stroke in music.strokes:
        alike[stroke.instrument, stroke.sound, stroke.length].append(stroke.start)
    for (instrument, sound, length), starts in alike.items():
        seconds = length * music.quaver_seconds
        wave = _drum(sound) if isinstance(sound, str) else note(instrument, sound, seconds)
        samples = samples_of(wave * share)
        for start in starts:
            _add_round(loop, samples, round(start * music.quaver_seconds * RATE))
    if peak := int(max(loop.max(), -loop.min())):
        loudness = np.sqrt(np.einsum("i,i", loop, loop, dtype=float) / len(loop))
        gain = FULL_SCALE * min(MUSIC_LOUDNESS / loudness, MUSIC_PEAK / peak)
        np.multiply(loop, gain, out=loop, casting="unsafe")
    return loop


def _most_at_once(music: Music) -> int:
    ringing = ceil(_LONGEST_RING / music.quaver_seconds)
    sounding = Counter(
        (stroke.start + later) % music.length
        for stroke in music.strokes
        for later in range(stroke.length + ringing)
    )
    return max(sounding.values(), default=1)


def _add_round(loop: NDArray[np.int16], wave: NDArray[np.int16], start: int) -> None:
    while len(wave):
        fits = min(len(wave), len(loop) - start)
        loop[start : start + fits] += wave[:fits]
        wave, start = wave[fits:], 0


def _drum(letter: str) -> Wave:
    if letter == "k":
        return 0.7 * dying(glide(0.15, 150, 70, 55, 50), 0.06)
    return (
        0.35 * dying(hiss(0.15, 2500), 0.04)
        if letter == "s"
        else 0.2 * dying(hiss(0.06, 8000), 0.015)
    )
