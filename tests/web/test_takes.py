"""The Python that listens, and that looks through loaded files, for the page for grown-ups."""

import json
import zipfile

import numpy as np
import pytest

from kakerlak.voice import RATE, trim
from kakerlak_sim.frontends.grown_ups import archive, takes
from tools.web.grown_ups.props import spoken_word

WORD = spoken_word() / 32768 / 4
WORD_SECONDS = len(WORD) / RATE


def quiet(seconds):
    return np.zeros(round(seconds * RATE))


def listen(tmp_path, name, *parts):
    """Returns the seconds after which the take ended by itself, and its clip."""
    sound = np.concatenate([*parts, quiet(15)])
    sound += np.random.default_rng(1).normal(0, 0.0005, len(sound))
    take = takes.Take("en", name, RATE, str(path := tmp_path / "samples"))
    for end in range(RATE // 4, len(sound), RATE // 4):
        sound[end - RATE // 4 : end].astype(np.float32).tofile(path)
        if take.hear():
            return end / RATE, take.clip()
    pytest.fail("the take never ended")


def seconds_of(wav):
    return (len(wav) - 44) / 2 / RATE


def test_a_word_ends_its_take_within_a_second(tmp_path):
    ended, wav = listen(tmp_path, "tomato", quiet(2), WORD)
    assert 0.5 < ended - 2 - WORD_SECONDS < 1
    assert seconds_of(wav) == pytest.approx(WORD_SECONDS, abs=0.1)


def test_a_reader_may_pause_in_the_middle_of_a_line(tmp_path):
    _, wav = listen(tmp_path, "garden-run-or-stay", quiet(1), WORD, quiet(2), WORD)
    assert seconds_of(wav) == pytest.approx(2 + 2 * WORD_SECONDS, abs=0.1)


def test_silence_and_chatter_give_no_clip(tmp_path):
    assert listen(tmp_path, "tomato")[1] == "heardNothing"
    assert listen(tmp_path, "tomato", quiet(1), *[WORD, quiet(0.2)] * 8)[1] == "tooLong"


def test_an_exported_clip_loads_as_it_was_and_another_file_is_left_to_the_browser(tmp_path):
    _, wav = listen(tmp_path, "tomato", quiet(1), WORD)
    for content, expected in (
        (wav, wav),
        (trim.as_wav(np.zeros(0, np.int16)), "heardNothing"),
        (wav[:30], None),
        (b"", None),
    ):
        (path := tmp_path / "tomato.wav").write_bytes(content)
        assert takes.from_wav("en", "tomato", str(path)) == expected


def look(tmp_path, members):
    (tmp_path / "chosen").mkdir()
    with zipfile.ZipFile(tmp_path / "chosen/Mine (1).ZIP", "w") as file:
        for name in members:
            file.writestr(name, b"sound")
    return json.loads(archive.look(str(tmp_path / "chosen"), str(tmp_path / "work"), "nl"))


def test_a_zip_is_read_however_it_was_packed_again(tmp_path):
    names = [
        "voices/",
        "voices/DA/Tomato.m4a",
        "__MACOSX/voices/DA/._Tomato.m4a",
        "voices\\de\\pepper.wav",
        "../../lettuce.wav",
        "copy/lettuce.wav",
        "voices/da/notes.txt",
    ]
    found = look(tmp_path, names)
    lines = [(language, name) for language, name, path in found["sounds"]]
    assert sorted(lines) == [("da", "tomato"), ("de", "pepper"), ("nl", "lettuce")]
    assert found["skipped"] == ["lettuce.wav", "notes.txt"]


def test_a_zip_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "MOST_BYTES", 9)
    assert look(tmp_path, ["tomato.wav", "pepper.wav"]) == {"trouble": "loadTooLarge"}
