"""The shipped pack, and the commands that list, check and make clips."""

import pytest

from kakerlak import cli
from kakerlak.app import all_cues
from kakerlak.ui.buttons import Button
from kakerlak.voice import RATE, files, pack
from kakerlak.voice.library import read_whole
from tests.firmware.sound.desk import record
from tests.firmware.sound.piper import stand_in
from tools import voices
from tools.voices_listener import is_right

SHIPPED = pack.Pack.read(pack.SHIPPED / "en")
WORDS = {button.value for button in Button}


def test_every_line_has_a_clip_of_its_text_and_nothing_else_is_shipped():
    packs = voices.shipped_packs()
    for shipped, lines in packs:
        assert [name for name, line in lines.items() if not shipped.has(line)] == [], "make voices"
        names = {shipped.entries[name].file for name in lines} | {pack.INDEX}
        assert {path.name for path in shipped.folder.iterdir()} == names, "make voices"
    assert sum(voices.size(shipped) for shipped, _ in packs) < voices.MOST_BYTES
    library = read_whole("en", None, all_cues())
    assert library.clips.keys() == library.lines.keys()


def test_each_line_has_a_name_of_its_own_and_no_fields():
    cues = all_cues()
    lines = pack.lines(cues, "en")
    assert len(lines) == sum(len(cue.words) for cue in cues)
    assert {name for name, line in lines.items() if line.is_word} == WORDS
    for name, line in lines.items():
        assert set(name) <= set("abcdefghijklmnopqrstuvwxyz0123456789-")
        assert "{" not in line.text


def test_whisper_has_understood_the_words_and_nearly_every_line():
    heard, wrong = [], []
    for shipped, _ in voices.shipped_packs():
        results = voices.read_heard(shipped)
        assert results.keys() == shipped.entries.keys(), "make voices"
        heard += results
        wrong += voices.misheard(shipped, results)
    assert not WORDS.intersection(wrong)
    assert 1 - len(wrong) / len(heard) >= voices.LEAST_RIGHT


@pytest.mark.parametrize("word", sorted(WORDS))
def test_a_word_starts_at_once_and_fits_the_fastest_beat(word):
    samples = files.load(SHIPPED.folder / SHIPPED.entries[word].file)
    assert len(samples) / RATE <= 0.5
    assert max(map(abs, samples[: RATE // 500])) > 300


def test_lines_decode_to_the_length_that_the_index_gives():
    for entry in list(SHIPPED.entries.values())[::25]:
        samples = files.load(SHIPPED.folder / entry.file)
        assert len(samples) / RATE == pytest.approx(entry.seconds, abs=0.002)
        assert max(samples) > 8000


def test_a_wrong_extra_or_missing_word_counts_and_spelling_does_not():
    assert is_right("Fairy-Tale Garden, seat two!", "Fairytale garden. Seat 2")
    for heard in ("Try paper.", "Try pepper, you.", "Pepper."):
        assert not is_right("Try pepper.", heard)


def test_list_prints_each_name_and_its_text_with_the_words_first(capsys):
    assert cli.main(["voice", "list", "DA"]) == 0
    rows = dict(line.split(maxsplit=1) for line in capsys.readouterr().out.splitlines())
    assert set(list(rows)[:5]) == WORDS
    assert rows["cauliflower"] == "blomkål"
    assert rows.keys() == pack.lines(all_cues(), "en").keys()


def test_check_names_a_bad_file_and_fails(tmp_path, capsys):
    record(tmp_path, "da/tomato.wav")
    assert cli.main(["voice", "check", str(tmp_path)]) == 0
    (tmp_path / "da/pepper.wav").write_bytes(b"")
    assert cli.main(["voice", "check", str(tmp_path)]) == 1
    *_, problem, total = capsys.readouterr().out.splitlines()
    assert "pepper.wav: it is empty" in problem
    assert total.endswith("1 in da")


@pytest.fixture
def make(tmp_path, monkeypatch):
    """Runs `voice make da` with a stand-in for Piper, and returns the texts that it was given."""
    texts = stand_in(monkeypatch)

    def make(voice):
        texts.clear()
        (tmp_path / voice).mkdir(exist_ok=True)
        (tmp_path / voice / f"{voice}.onnx").touch()
        options = ["--voice", str(tmp_path / voice), "--out", str(tmp_path / "out"), "--words"]
        assert cli.main(["voice", "make", "da", *options]) == 0
        return list(texts)

    return make


def test_make_renders_only_what_is_missing_and_leaves_recordings_alone(make, tmp_path):
    own = record(tmp_path, "out/da/pepper.wav")
    assert "blomkål" in make("first")
    assert make("first") == []
    (tmp_path / "out/da/tomato.opus").unlink()
    assert make("first") == ["tomat"]
    assert len(make("second")) == 5
    clips = read_whole("da", tmp_path / "out", all_cues()).clips
    assert (clips.keys(), clips["pepper"].path) == (WORDS, own)


def test_make_never_replaces_a_recording_that_has_a_rendered_clips_name(make, tmp_path):
    before = record(tmp_path, "out/da/pepper.opus")
    make("first")
    after = record(tmp_path, "out/da/tomato.opus")
    content = after.read_bytes()
    assert len(make("second")) == 3
    assert before.read_bytes() == after.read_bytes() == content
    clips = read_whole("da", tmp_path / "out", all_cues()).clips
    assert {name for name, clip in clips.items() if clip.recorded} == {"pepper", "tomato"}


@pytest.mark.parametrize(("voice", "cause"), [("", "holds 0 .onnx files"), ("x", "is no file")])
def test_make_names_a_voice_that_is_not_there(tmp_path, capsys, voice, cause):
    options = ["--voice", str(tmp_path / voice), "--out", str(tmp_path)]
    assert cli.main(["voice", "make", "nl", *options]) == 2
    assert cause in capsys.readouterr().err
