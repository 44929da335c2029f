"""The trimmer, on shipped clips with modelled rooms, taps and breaths."""

import subprocess
import sys

import numpy as np
import pytest

from kakerlak.voice import RATE, VoiceError
from kakerlak.voice.pack import Line
from kakerlak.voice.trim import trim
from tests.firmware.sound.desk import tone
from tools import trimming

LINE = Line("line", "A line.", False)


@pytest.mark.parametrize("name", [name for name in trimming.SETTINGS if "loud" not in name])
def test_speech_is_kept_whole_and_nothing_else(name):
    clips = trimming.shipped_clips(every=30)
    assert len(clips) > 8
    assert trimming.faults(trimming.SETTINGS[name], clips, seconds=0.15) == ([], [])


@pytest.mark.parametrize("pause", [0, 0.4])
@pytest.mark.parametrize("soft", [0.04, 0.12, 0.25])
def test_soft_syllables_are_not_taken_for_the_room(soft, pause):
    word = [*tone(0.15, level=soft / 2), *tone(0.2), *tone(0.35, level=soft / 2)]
    sound = np.pad(word, round(pause * RATE))
    sound += trimming.noise(np.random.default_rng(1), len(sound) / RATE, 0.0005)
    assert len(trim(sound, RATE, LINE)) / RATE == pytest.approx(0.7, abs=0.02)


@pytest.mark.parametrize("slope", [0, 0.5, 1], ids=["hiss", "fan", "rumble"])
@pytest.mark.parametrize("level", [0.01, 0.2])
def test_noise_alone_is_no_word_even_with_a_tap_or_padding(slope, level):
    random = np.random.default_rng(1)
    noise = trimming.noise(random, 1, level, slope)
    tapped = noise + np.pad(trimming.tap(random), (RATE // 3, RATE // 2))
    for sound in (noise, np.pad(noise, RATE // 3), tapped):
        with pytest.raises(VoiceError, match=r"only noise|silent"):
            trim(sound, RATE, LINE)


def test_a_faint_steady_whine_is_the_room():
    whine = tone(0.25, level=0.01)
    assert len(trim([*whine, *tone(0.3), *whine], RATE, LINE)) / RATE == pytest.approx(
        0.3, abs=0.02
    )


def test_a_whisper_is_a_word():
    random = np.random.default_rng(1)
    sound = np.pad(trimming.noise(random, 0.4, 0.05), RATE // 2) + trimming.noise(
        random, 1.4, 0.001
    )
    clip = trim(sound, RATE, LINE)
    assert len(clip) / RATE == pytest.approx(0.4, abs=0.02)
    assert np.array_equal(trim(clip / 32768, RATE, LINE), clip)


def test_a_clip_that_is_trimmed_again_stays_as_it_is():
    """The Pi trims what the site and `kakerlak card` have trimmed already."""
    for sound in trimming.shipped_clips(every=30).values():
        once = trim(sound, RATE, LINE)
        assert np.array_equal(trim(once / 32768, RATE, LINE), once)


def test_the_sites_recorder_needs_no_library_but_numpy():
    code = (
        "import sys; sys.modules.update(soundfile=None, PIL=None, tqdm=None, av=None);"
        "import kakerlak.voice.trim, kakerlak.voice.folder, kakerlak.bootfs.voice_files"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
