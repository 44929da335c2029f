"""Measures the trimmer on the shipped clips, with modelled rooms, taps and breaths round them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from kakerlak.voice import RATE
from kakerlak.voice.cues import all_cues
from kakerlak.voice.library import read_whole
from kakerlak.voice.speech import find_speech

Sound = NDArray[np.float64]


def noise(random: Generator, seconds: float, level: float, slope: float = 0.5) -> Sound:
    """Returns noise of this RMS level. A slope of 0 is hiss, and 1 is rumble."""
    length = round(seconds * RATE)
    size = 1 << length.bit_length()
    weights = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 30) ** -slope
    sound = np.fft.irfft(np.fft.rfft(random.normal(size=size)) * weights)[:length]
    return np.asarray(sound * level / sound.std())


def pause(random: Generator, least: float = 0.5, most: float = 0.8) -> Sound:
    return np.zeros(round(random.uniform(least, most) * RATE))


def tap(random: Generator) -> Sound:
    """Returns a click or a thump, which is louder than the speech."""
    time = np.arange(RATE // 6) / RATE
    ring = np.sin(2 * np.pi * random.uniform(120, 900) * time)
    sound = ring if random.random() < 0.5 else random.normal(size=len(time)) / 2
    return sound * random.uniform(0.3, 0.9) * np.exp(-time / random.uniform(0.004, 0.03))


def breath(random: Generator) -> Sound:
    """Returns a breath, 12 to 24 dB below the speech."""
    sound = noise(random, random.uniform(0.25, 0.5), random.uniform(0.01, 0.04), 0.3)
    return sound * np.sqrt(np.hanning(len(sound)))


@dataclass(frozen=True)
class Setting:
    """What comes before and after the speech, and the noise beneath. Speech has a level of 0.16."""

    before: Callable[[Generator], list[Sound]] = lambda random: [pause(random)]
    after: Callable[[Generator], list[Sound]] = lambda random: [pause(random)]
    room: float = 0.001
    slope: float = 0.5
    hum: float = 0.0


SETTINGS = {
    "cut tight": Setting(lambda random: [], lambda random: []),
    "a quiet room": Setting(),
    "mains hum": Setting(hum=0.008),
    "taps": Setting(
        lambda random: [tap(random), pause(random, 0.05, 0.5)],
        lambda random: [pause(random, 0.2), tap(random)],
    ),
    "breaths": Setting(
        lambda random: [pause(random), breath(random), pause(random, 0.03, 0.3)],
        lambda random: [pause(random, 0.2, 0.4), breath(random)],
    ),
    "loud hiss": Setting(room=0.016, slope=0),
}


def shipped_clips(every: int = 1) -> dict[str, Sound]:
    clips = list(read_whole("en", None, all_cues()).clips.values())
    return {clip.line.name: clip.load() / 32768 for clip in clips[::every]}


def faults(
    setting: Setting, clips: Mapping[str, Sound], seconds: float = 0.1
) -> tuple[list[str], list[str]]:
    """Returns the clips that lose this much speech, and those that keep this much of the rest."""
    random = np.random.default_rng(1)
    losing, keeping = [], []
    for name, speech in clips.items():
        before = setting.before(random)
        start = sum(map(len, before))
        stop = start + len(speech)
        sound = np.concatenate([*before, speech, *setting.after(random)])
        sound += noise(random, len(sound) / RATE, setting.room, setting.slope)
        turns = 2 * np.pi * 49.97 * np.arange(len(sound)) / RATE
        sound += setting.hum * (np.sin(turns) + np.sin(2 * turns) + np.sin(3 * turns) / 2)
        found = find_speech(sound.astype(np.float32), RATE)
        if max(0, found.start - start) + max(0, stop - found.stop) >= seconds * RATE:
            losing.append(name)
        if max(0, start - found.start) + max(0, found.stop - stop) >= seconds * RATE:
            keeping.append(name)
    return losing, keeping


def main() -> None:
    clips = shipped_clips()
    for name, setting in SETTINGS.items():
        losing, keeping = faults(setting, clips)
        print(f"{name}: of {len(clips)} clips, {len(losing)} lose 0.1 s, {len(keeping)} keep 0.1 s")


if __name__ == "__main__":
    main()
