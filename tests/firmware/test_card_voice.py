"""The voice that `kakerlak card` puts on a card, and what it and the doctor say of it."""

from pathlib import Path

import pytest

from kakerlak import cli
from kakerlak.app import all_cues, read_config
from kakerlak.checks.card import faults_of
from kakerlak.voice import files
from kakerlak.voice.library import read_whole
from tests.firmware.bootfs.cards import contents, flash
from tests.firmware.sound.desk import record
from tests.firmware.sound.piper import stand_in
from tests.firmware.sound.test_recordings import save
from tests.firmware.test_card import card, package  # noqa: F401


@pytest.fixture
def boot(tmp_path):
    return flash(tmp_path / "bootfs")


def played(boot):
    library = read_whole("da", read_config(boot / "kakerlak.toml").voices, all_cues())
    return library.clips, library.problems


def doctor(boot, capsys):
    capsys.readouterr()
    assert cli.main(["doctor", "--card", str(boot), "--model", "zero2"]) == 0
    return " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize("given", ["mine", "mine/da"])
def test_a_phones_recordings_are_converted_and_what_is_skipped_is_named(
    boot, tmp_path, capsys, given
):
    save(tmp_path / "mine/da/Tomato.m4a", "m4a")
    save(tmp_path / "mine/da/welcome.webm", "webm")
    (tmp_path / "mine/da/pepper.mp3").write_bytes(b"")
    options = "--language", "da", "--voices", given
    assert card(boot, *options) == 0
    printed = capsys.readouterr().out
    assert "pepper.mp3: it is empty" in printed
    assert "Dansk lacks" in printed
    clips, problems = played(boot)
    assert (clips.keys(), problems) == ({"tomato", "welcome"}, [])
    assert not any(files.phone_format(clip.path) for clip in clips.values())
    before = contents(boot)
    assert card(boot, *options) == 0
    assert contents(boot) == before


def test_recordings_that_are_on_the_card_already_are_not_replaced(boot):
    path = record(boot, "voices/da/tomato.wav")
    original = path.read_bytes()
    assert card(boot, "--voices", str(boot / "voices")) == 0
    assert (path.read_bytes(), played(boot)[0]["tomato"].path) == (original, path)


def test_a_folder_with_nothing_usable_stops_it_before_it_writes(boot, capsys):
    before = contents(boot)
    assert card(boot, "--voices", "nowhere") == 2
    assert "no such folder" in capsys.readouterr().out
    assert contents(boot) == before


def test_the_card_and_the_doctor_say_that_a_language_has_no_voice(boot, capsys):
    assert card(boot, "--language", "nl") == 0
    for printed in (capsys.readouterr().out, doctor(boot, capsys)):
        assert "no voice in Nederlands" in printed
        assert "kakerlak card --language nl" in printed
    assert card(boot, "--language", "en") == 0
    assert "no voice" not in capsys.readouterr().out + doctor(boot, capsys)


def test_with_the_renderer_it_renders_all_that_is_not_recorded(boot, tmp_path, monkeypatch, capsys):
    texts = stand_in(monkeypatch, can_get="da_DK")
    record(tmp_path, "mine/da/tomato.wav")
    assert card(boot, "--language", "da", "--voices", "mine", "--dry-run") == 0
    assert (texts, (boot / "voices").exists()) == ([], False)
    assert card(boot, "--language", "da", "--voices", "mine") == 0
    clips, problems = played(boot)
    assert (len(clips), problems) == (len(texts) + 1, [])
    assert clips["tomato"].recorded
    assert "WARN" not in doctor(boot, capsys)


def test_a_pack_in_another_voice_is_copied_as_it_is(boot, tmp_path, monkeypatch):
    texts = stand_in(monkeypatch, can_get="da_DK")
    make = ["voice", "make", "da", "--voice", "da_DK-other-low", "--words", "--out", "mine"]
    assert cli.main(make) == 0
    assert card(boot, "--language", "da", "--voices", "mine") == 0
    assert len(played(boot)[0]) == len(texts) == 5


@pytest.mark.parametrize(
    ("trouble", "cause", "count"),
    [
        ({"can_get": "en"}, "cannot get da_DK", 0),
        ({"can_get": "da", "fails_after": 7}, "No space", 7),
    ],
)
def test_a_rendering_that_fails_leaves_a_good_card_that_plays_what_was_made(
    boot, monkeypatch, capsys, trouble, cause, count
):
    stand_in(monkeypatch, **trouble)
    assert card(boot, "--language", "da") == 0
    printed = capsys.readouterr().out
    assert cause in printed
    assert ("Dansk lacks" if count else "no voice in Dansk") in printed
    assert (faults_of(boot), len(played(boot)[0])) == ([], count)


def test_a_card_that_is_named_by_a_relative_path_is_rendered_too(boot, tmp_path, monkeypatch):
    texts = stand_in(monkeypatch, can_get="da_DK")
    record(tmp_path, "mine/da/tomato.wav")
    assert card(Path("bootfs"), "--language", "da", "--voices", "mine") == 0
    assert len(played(boot)[0]) == len(texts) + 1 > 1
