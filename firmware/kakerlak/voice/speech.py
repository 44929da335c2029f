"""Finds where the speech lies in a recording.

The recording is measured in blocks of 10 ms, and a sound is a run of blocks that stand out from the
room. Speech reaches from the first sound that has a voice in it to the last, with the consonants
that lie close by. Loudness alone cannot tell a soft consonant from a breath or a tap.
"""

from dataclasses import dataclass
from itertools import pairwise
from typing import TypeAlias

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from kakerlak.voice import VoiceError

Floats: TypeAlias = NDArray[np.float32]
_Flags: TypeAlias = NDArray[np.bool_]

_BLOCKS_A_SECOND = 100
_SILENT = 0.0014
"""A recording whose RMS level never reaches this is silent."""
_NOTHING = 1e-5
"""Below this is a recorder's padding, which says nothing about the room."""

# Shares of the loudest speech.
_FAINT = 0.012
_QUIET_ROOM, _NOISY_ROOM = 0.03, 0.3
_LOUDER_THAN_A_BREATH = 0.4

# Lengths, in blocks.
_PAUSE = 2
"""A dip this short does not end a sound."""
_VOWEL = 3
_HIDDEN_END = 8
_TAP = 3
"""A tap has lost half of its level by then."""
_SHORT_WORD = 16
"""A word such as "a" may be too short to show a pitch."""
_CONSONANTS = 25
"""The most that comes before a word's first vowel, as in "stop". A breath is longer."""
_GAP_BEFORE, _GAP_AFTER = 11, 17
"""The silences inside a word, as before the t of "stop" and of "last"."""

_PITCH_RATE = 6_000
_HIGHEST_PITCH, _LOWEST_PITCH = 500, 65
_PITCHED = 0.4
"""A block has a pitch if it differs less than this from itself one period later (YIN)."""


@dataclass(frozen=True)
class _Sound:
    """The blocks from `start` up to `stop`."""

    start: int
    stop: int
    levels: Floats
    pitched: _Flags

    @property
    def is_tap(self) -> bool:
        """A tap is loudest at once, and dies away. A short word such as "a" swells first."""
        peak, later = self.levels[:2].max(), self.levels[2:]
        return bool((later < 0.8 * peak).all() and (later[_TAP - 1 :] < peak / 2).all())

    @property
    def vowel(self) -> int | None:
        """The first block at which the sound holds a pitch for a vowel's length."""
        held = np.convolve(self.pitched, np.ones(_VOWEL)) >= _VOWEL
        return self.start + int(held.argmax()) - _VOWEL + 1 if held.any() else None


def find_speech(sound: Floats, rate: int) -> slice:
    """Returns the part of mono samples that is speech. Raises VoiceError if there is none."""
    quarter = rate // _BLOCKS_A_SECOND // 4
    block = 4 * quarter
    if len(sound) < block:
        raise VoiceError("it holds no sound, or its recorder did not finish it", "record it again")
    if not np.isfinite(sound).all():
        raise VoiceError("it is damaged", "record it again")
    # The variance of 2.5 ms at a time leaves out a microphone's offset, and most rumble and hum.
    quarters = sound[: len(sound) // block * block].reshape(-1, 4, quarter)
    levels = np.sqrt(quarters.var(axis=2).mean(axis=1))
    # The very loudest blocks may be a tap.
    loudest = float(np.sort(levels)[-2 * _TAP :][0])
    if loudest < _SILENT:
        raise VoiceError("it is silent", "record it again, nearer the microphone")
    pitched = _pitched(sound, rate, np.arange(len(levels)) * block + block // 2)
    room = _room(levels, pitched, loudest)
    threshold = max(_FAINT * loudest, 1.2 * room)
    # A hum swells and fades a little, so a sound's peak must lie well above the room.
    sounds = [each for each in _sounds(levels, pitched, threshold) if each.levels.max() > 2 * room]
    ends_in_quiet = 0 < room < loudest / 10 and (levels[-30:] < threshold).any()
    first, last = _spoken(sounds, loudest, may_whisper=bool(ends_in_quiet))
    start = _start(sounds, first, loudest) * block
    # Loud noise hides a word's soft end.
    stop = _stop(sounds, last) + (_HIDDEN_END if room > 2 * _QUIET_ROOM * loudest else 0)
    # Speech may begin late in its first block, and a word must sound at once.
    opening = sound[start : start + block]
    start += int((np.abs(opening - np.median(opening)) >= max(threshold, 3 * room)).argmax())
    return slice(start, stop * block if stop < len(levels) else len(sound))


def _pitched(sound: Floats, rate: int, middles: NDArray[np.int_]) -> _Flags:
    """Returns whether the 45 ms round each of these samples have a pitch, as a voice has."""
    step = max(1, rate // _PITCH_RATE)
    low = sound[: len(sound) // step * step].reshape(-1, step).mean(axis=1)
    shortest, longest = (rate // step // pitch for pitch in (_HIGHEST_PITCH, _LOWEST_PITCH))
    size = 3 * longest
    taper = np.hanning(size)
    # The difference flattens the spectrum of rumble, which would else pass for a low voice.
    windows = sliding_window_view(np.pad(np.diff(low), (size // 2, size)), size)
    taper_likeness = _likeness(taper[None], longest)
    found = []
    # A few seconds at a time, to spare a Pi's memory.
    for part in np.array_split(middles // step, len(middles) // 500 + 1):
        unlike = np.abs(1 - _likeness(windows[part] * taper, longest) / taper_likeness)[:, 1:]
        usual = unlike.cumsum(axis=1) / np.arange(1, longest)
        found.append((unlike < _PITCHED * usual)[:, shortest:].any(axis=1))
    return np.concatenate(found)


def _likeness(rows: NDArray[np.float64], lags: int) -> NDArray[np.float64]:
    """Returns each row's autocorrelation, which is 1 at a lag of 0."""
    size = 1 << (rows.shape[1] + lags).bit_length()
    sums = np.fft.irfft(np.abs(np.fft.rfft(rows, size)) ** 2)[:, :lags]
    return sums / (sums[:, :1] + 1e-20)


def _room(levels: Floats, pitched: _Flags, loudest: float) -> float:
    """Returns the top level of the quietest steady stretch, or 0 if the recording is cut tight.

    The louder a stretch is, the longer it must last, or a soft syllable would pass for the room.
    """
    heard = levels > _NOTHING
    for blocks, ceiling, may_hum in (
        (50, _NOISY_ROOM, True),
        (30, _NOISY_ROOM, False),
        (20, _QUIET_ROOM, True),
        (12, _QUIET_ROOM, False),
    ):
        if heard.sum() < blocks:
            continue
        stretches = sliding_window_view(levels[heard], blocks)
        hums = sliding_window_view(pitched[heard], blocks).mean(axis=1) > 0.3
        tops = stretches.max(axis=1)
        is_room = (tops < 2.5 * np.percentile(stretches, 20, axis=1)) & (tops < ceiling * loudest)
        is_room &= may_hum | ~hums
        if is_room.any():
            return float(np.median(tops[is_room & (tops < 2.5 * tops[is_room].min())]))
    return 0.0


def _sounds(levels: Floats, pitched: _Flags, threshold: float) -> list[_Sound]:
    audible = np.flatnonzero(levels >= threshold)
    runs = np.split(audible, np.flatnonzero(np.diff(audible) > _PAUSE + 1) + 1)
    spans = [(int(run[0]), int(run[-1]) + 1) for run in runs]
    return [_Sound(start, stop, levels[start:stop], pitched[start:stop]) for start, stop in spans]


def _spoken(sounds: list[_Sound], loudest: float, *, may_whisper: bool) -> tuple[int, int]:
    """Returns the places of the first and the last sound that is surely speech."""
    lasting = {at: sound for at, sound in enumerate(sounds) if not sound.is_tap}
    voiced = [at for at, sound in lasting.items() if sound.vowel is not None]
    # A whisper has no pitch. It differs from hiss by standing far above the room, and ending.
    whispered = [
        at
        for at, sound in lasting.items()
        if (voiced or may_whisper) and (sound.levels > _LOUDER_THAN_A_BREATH * loudest).sum() > 9
    ]
    if not (spoken := voiced + whispered):
        raise VoiceError("it holds only noise", "record it again, nearer the microphone")
    return min(spoken), max(spoken)


def _start(sounds: list[_Sound], first: int, loudest: float) -> int:
    """Returns the block at which the consonants before the first vowel begin."""
    sound = sounds[first]
    if sound.vowel is None:
        return sound.start
    lead = sound.levels[: sound.vowel - sound.start]
    if len(lead) > _CONSONANTS and lead[:-_CONSONANTS].max() < _LOUDER_THAN_A_BREATH * loudest:
        # A breath runs into the word, which begins at the dip between them.
        return sound.vowel - _CONSONANTS + int(lead[-_CONSONANTS:].argmin())
    start = sound.start
    for before, after in reversed(list(pairwise(sounds[: first + 1]))):
        is_near = sound.vowel - before.start <= _CONSONANTS + _PAUSE
        is_short = before.stop - before.start <= _SHORT_WORD
        if after.start - before.stop > _GAP_BEFORE or not (is_near or is_short):
            break
        # What sounds like a tap is a t or a k, if more of the word comes before it.
        if not before.is_tap:
            start = before.start
    return start


def _stop(sounds: list[_Sound], last: int) -> int:
    """Returns the block at which the consonants after the last vowel end."""
    spoken = sounds[last]
    stop = spoken.stop
    for sound in sounds[last + 1 :]:
        # The burst of a last t is shaped like a tap, but is softer than the word.
        is_knock = sound.is_tap and sound.levels.max() > spoken.levels.max() / 2
        is_far = sound.start - stop > _GAP_AFTER or sound.stop - spoken.stop > 2 * _CONSONANTS
        if is_knock or is_far:
            break
        stop = sound.stop
    return stop
