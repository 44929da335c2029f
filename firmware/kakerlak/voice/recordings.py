"""Turns a recording, as a phone saved it, into a clip: trimmed, levelled and at our rate.

No step holds the interpreter for long, since the buttons are sampled meanwhile.
"""

import math
from array import array
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

from kakerlak.voice import FULL_SCALE, LOUDNESS, PEAK, RATE, Samples, VoiceError
from kakerlak.voice.sndfile import SoundFile

LONGEST_FILE_SECONDS = 120
LONGEST_WORD_SECONDS = 2.0
LONGEST_LINE_SECONDS = 30.0

_LOWEST_RATE, _HIGHEST_RATE = 4_000, 384_000
_MOST_CHANNELS = 8
_BLOCKS_A_SECOND = 100
_SILENT = 0.002
"""A file whose level never reaches this holds nothing but hiss."""
_SPEECH = 0.04
"""Speech is what reaches this share of the loudest block."""
_CLICK_BLOCKS, _GAP_BLOCKS = 3, 15
"""A sound this short, with a gap this long beside it, is a finger on the recorder's button."""
_FADE_IN, _FADE_OUT = RATE // 1000, RATE // 100


@dataclass(frozen=True)
class Recording:
    """Where the speech lies in a file, in the file's own frames. It is louder than `floor`."""

    path: Path
    channel: int
    start: int
    frames: int
    rate: int
    floor: float
    was_cut: bool

    @property
    def seconds(self) -> float:
        return self.frames / self.rate

    def load(self) -> Samples:
        with SoundFile(self.path) as file:
            if file.rate != self.rate or file.channels <= self.channel:
                raise VoiceError("it has changed", "restart the console")
            file.seek(self.start)
            sound = array("f")
            for done in range(0, self.frames, self.rate):
                piece = file.floats(min(self.rate, self.frames - done))
                sound += piece[self.channel :: file.channels]
        return _level(_resample(sound, self.rate), self.floor)


def inspect(path: Path, longest: float) -> Recording:
    """Finds the speech in a file, and keeps `longest` seconds of it. Raises VoiceError."""
    with SoundFile(path) as file:
        _check(file)
        block = file.rate // _BLOCKS_A_SECOND
        levels: list[list[float]] = [[] for _ in range(file.channels)]
        frames = 0
        while data := file.floats(block):
            if not math.isfinite(sum(data)):
                raise VoiceError("it is damaged", "save it again as a WAV file")
            frames += len(data) // file.channels
            for channel, heard in enumerate(levels):
                own = data[channel :: file.channels]
                # Half the swing, so that a microphone's constant offset does not count.
                heard.append((max(own) - min(own)) / 2)
    if not frames:
        raise VoiceError("it holds no sound, or its recorder did not finish it", "record it again")
    # Mixing the channels would cancel a pair that is out of phase, so the loudest is taken.
    channel = max(range(file.channels), key=lambda each: sum(levels[each]))
    first, last, floor = _speech(levels[channel])
    start = first * block
    length, limit = min((last + 1) * block, frames) - start, round(longest * file.rate)
    return Recording(path, channel, start, min(length, limit), file.rate, floor, length > limit)


def _check(file: SoundFile) -> None:
    if not _LOWEST_RATE <= file.rate <= _HIGHEST_RATE:
        raise VoiceError(f"its rate is {file.rate} Hz", "save it at 44100 or 48000 Hz")
    if file.channels > _MOST_CHANNELS:
        raise VoiceError(f"it has {file.channels} channels", "save it as mono")
    if file.frames > LONGEST_FILE_SECONDS * file.rate:
        raise VoiceError(f"it is longer than {LONGEST_FILE_SECONDS} seconds", "cut it shorter")


def _speech(levels: list[float]) -> tuple[int, int, float]:
    """Returns the first and last block of speech, and the level that counts as speech."""
    ranked = sorted(levels)
    # The very loudest blocks may be a click, and the quietest tenth is the room.
    loudest = ranked[-_CLICK_BLOCKS - 1] if len(ranked) > _GAP_BLOCKS else ranked[-1]
    if loudest < _SILENT:
        raise VoiceError("it is silent", "record it again, nearer the microphone")
    heard = [level for level in ranked if level] or ranked
    room = heard[len(heard) // 10]
    # With no quiet part, the quietest tenth is speech too.
    threshold = max(loudest * _SPEECH, 2 * room if room < loudest / 5 else 0)
    runs: list[list[int]] = []
    for block in (block for block, level in enumerate(levels) if level >= threshold):
        if runs and block - runs[-1][-1] <= _GAP_BLOCKS:
            runs[-1].append(block)
        else:
            runs.append([block])
    spoken = [run for run in runs if len(run) > _CLICK_BLOCKS] or runs
    return spoken[0][0], spoken[-1][-1], threshold


def _resample(sound: "array[float]", rate: int) -> "array[float]":
    if rate == RATE:
        return sound
    if (width := round(rate / RATE)) > 1:
        # A running mean keeps what is too high for our rate from folding down as noise.
        sums = array("d", (total for total in accumulate(sound, initial=0.0)))
        pairs = zip(sums, sums[width:], strict=False)
        sound = array("f", ((later - earlier) / width for earlier, later in pairs))
    step = rate / RATE
    places = (number * step for number in range(int((len(sound) - 1) / step)))
    return array("f", (sound[i := int(at)] + (sound[i + 1] - sound[i]) * (at - i) for at in places))


def _level(sound: "array[float]", floor: float) -> Samples:
    pieces = [sound[at : at + 2048] for at in range(0, len(sound), 2048)]
    offset = sum(sum(piece) for piece in pieces) / max(1, len(sound))
    peak = max((max(max(piece) - offset, offset - min(piece)) for piece in pieces), default=0)
    if not 0 < peak < math.inf:
        raise VoiceError("it is silent", "record it again, nearer the microphone")
    power = sum(math.hypot(*piece) ** 2 for piece in pieces) / len(sound) - offset * offset
    gain = FULL_SCALE * min(LOUDNESS / math.sqrt(max(power, 1e-12)), PEAK / peak)
    samples = array("h", (int((value - offset) * gain) for value in sound))
    # Speech may begin late in its first block, and a word must sound at once.
    faint = min(floor, peak / 2) * gain
    del samples[: next(at for at, value in enumerate(samples) if abs(value) >= faint)]
    for at in range(min(_FADE_IN, len(samples))):
        samples[at] = samples[at] * (at + 1) // _FADE_IN
    for at in range(min(_FADE_OUT, len(samples))):
        samples[-1 - at] = samples[-1 - at] * at // _FADE_OUT
    return samples
