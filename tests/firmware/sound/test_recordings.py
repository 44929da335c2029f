import sys
from pathlib import Path
from random import Random

import av
import numpy as np
import pytest
import soundfile

from kakerlak.ui.buttons import Button
from kakerlak.ui.words import WORDS
from kakerlak.voice import LOUDNESS, RATE, files, pack, trim
from kakerlak.voice.library import Library, read_whole, survey
from tests.firmware.sound.desk import CUES, HINT, PRAISE, TOMATO, pitch, record, rms, tone, wav

PHONES = {"m4a": ("mp4", "aac"), "webm": ("webm", "libopus"), "aac": ("adts", "aac")}


def clip(tmp_path, data):
    (tmp_path / "clip.wav").write_bytes(data)
    return trim.trim(*files.read(tmp_path / "clip.wav"), pack.Line("tomato", "tomato", True))


def save(path, kind, seconds=0.2):
    """Saves a tone between two pauses, in the format that usually has this ending."""
    path.parent.mkdir(parents=True, exist_ok=True)
    sound = np.pad(np.float32(tone(seconds)), RATE // 5)
    if kind not in PHONES:
        form = {"format": "OGG", "subtype": "OPUS"} if kind == "opus" else {"format": kind}
        soundfile.write(path, sound, RATE, **form)
        return path
    container, codec = PHONES[kind]
    with av.open(path, "w", format=container) as file:
        stream = file.add_stream(codec, rate=RATE)
        frame = av.AudioFrame.from_ndarray(sound[None], format="flt", layout="mono")
        frame.rate = RATE
        file.mux([*stream.encode(frame), *stream.encode()])
    return path


def assert_is_the_tone(samples):
    assert len(samples) / RATE == pytest.approx(0.2, abs=0.015)
    assert pitch(samples[RATE // 50 : RATE // 6]) == pytest.approx(440, abs=8)
    assert rms(samples) == pytest.approx(LOUDNESS, rel=0.1)
    assert max(samples[: RATE // 250]) > 3000


@pytest.mark.parametrize(
    "form",
    [
        *({"rate": rate} for rate in (8000, 11025, 22050, 44100, 48000, 96000, 192000)),
        *({"bits": bits} for bits in (8, 24, 32)),
        *({"bits": bits, "floats": True} for bits in (32, 64)),
        {"bits": 24, "extensible": True},
        {"bits": 32, "floats": True, "extensible": True},
        {"chunks": b"JUNK\x04\0\0\0\0\0\0\0LIST\x04\0\0\0INFO"},
    ],
    ids=str,
)
def test_every_form_gives_the_same_clip(tmp_path, form):
    form = {"rate": 16000, **form}
    rate = form["rate"]
    sound = [0] * (rate // 7) + tone(0.2, rate=rate) + [0] * (rate // 10)
    assert_is_the_tone(clip(tmp_path, wav(sound, **form)))


@pytest.mark.parametrize(("left", "right"), [(1, 1), (0, 1), (1, 0), (1, -1), (0.02, 0.02), (2, 2)])
def test_any_pair_of_channels_comes_out_at_one_level(tmp_path, left, right):
    channels = (tone(0.2, rate=8000, level=level / 2) for level in (left, right))
    assert_is_the_tone(clip(tmp_path, wav(*channels, rate=8000)))


def test_room_noise_an_offset_and_the_recorders_clicks_are_trimmed(tmp_path):
    random = Random(1)
    click, pause = [0.7, -0.7] * 20, [0] * 4000
    sound = click + pause + tone(0.2, rate=8000, level=0.2) + pause + click
    noisy = [value + 0.1 + random.uniform(-0.01, 0.01) for value in sound]
    assert_is_the_tone(clip(tmp_path, wav(noisy, rate=8000)))


@pytest.mark.parametrize("kind", ["mp3", "ogg", "opus", "flac", "aiff", "caf", "au", *PHONES])
def test_what_phones_save_is_played_under_its_own_ending_or_a_wrong_one(tmp_path, kind):
    paths = save(tmp_path / f"da/tomato.{kind}", kind), save(tmp_path / "da/pepper.wav", kind)
    library = read_whole("da", tmp_path, CUES)
    assert library.problems == []
    for path in paths:
        samples = library.clips[path.stem].samples
        assert len(samples) / RATE == pytest.approx(0.2, abs=0.04)
        assert pitch(samples[RATE // 20 : RATE // 6]) == pytest.approx(440, abs=10)


@pytest.mark.parametrize("kind", ["mp3", "ogg", "opus", "flac", *PHONES])
def test_a_file_that_is_cut_short_or_garbled_is_played_or_named(tmp_path, kind):
    path, random = tmp_path / f"da/tomato.{kind}", Random(1)
    whole = save(path, kind).read_bytes()
    for at in random.sample(range(len(whole)), 6):
        for data in (whole[:at], whole[:at] + random.randbytes(50) + whole[at + 50 :]):
            path.write_bytes(data)
            library = read_whole("da", tmp_path, CUES)
            assert library.clips or library.problems[0].path == path


def test_without_pyav_a_phones_file_is_named_with_the_way_to_convert_it(tmp_path, monkeypatch):
    save(tmp_path / "da/tomato.m4a", "m4a")
    monkeypatch.setitem(sys.modules, "av", None)
    assert "kakerlak card --voices" in str(read_whole("da", tmp_path, CUES).problems[0])


def test_a_phones_file_has_the_same_limit_of_length(tmp_path, monkeypatch):
    save(tmp_path / "da/tomato.m4a", "m4a", seconds=1)
    monkeypatch.setattr(files, "LONGEST_SECONDS", 1)
    assert "longer than 1 seconds" in str(read_whole("da", tmp_path, CUES).problems[0])


def test_a_file_that_was_written_as_a_stream_is_read(tmp_path):
    data, size = wav(tone(0.2, rate=8000), rate=8000), b"\xff" * 4
    assert_is_the_tone(clip(tmp_path, data[:4] + size + data[8:40] + size + data[44:]))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "it is empty"),
        (b"Dear Granny, " * 9, "not a sound file"),
        (b"\0\0\0\x20ftypM4A " + bytes(99), "damaged"),
        (wav([0.5] * 99)[:30], "damaged"),
        (wav([0.5, float("nan")] * 999, bits=32, floats=True), "damaged"),
        (wav([]), "no sound"),
        (wav([]) + b"\x00\x40\x00\xc0" * 999, "did not finish"),
        (wav([0] * 9999), "silent"),
        (wav([0.3] * 9999), "silent"),
        (wav([0.5, 0] * 99, rate=50), "rate is 50 Hz"),
        (wav([0], rate=4000, bits=8)[:40] + b"\xff" * 4 + bytes(500_000), "longer than 120"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_file_is_named_and_the_shipped_clip_stays(tmp_path, data, cause):
    (tmp_path / "en").mkdir()
    (tmp_path / "en/tomato.wav").write_bytes(data)
    library = read_whole("en", tmp_path, CUES)
    (problem,) = map(str, library.problems)
    assert problem.startswith(str(tmp_path / "en/tomato.wav"))
    assert cause in problem
    assert library.choose(TOMATO).path == pack.SHIPPED / "en/tomato.wav"


def test_a_long_word_is_cut_and_named(tmp_path):
    record(tmp_path, "en/tomato.wav", seconds=3)
    library = read_whole("en", tmp_path, CUES)
    assert len(library.choose(TOMATO).samples) == pytest.approx(2 * RATE, abs=20)
    assert "only its first 2 seconds" in str(library.problems[0])


@pytest.mark.parametrize(
    "name",
    ["en/TOMATO.WAV", "EN/Tomato.wav", "en/tomato .wav.wav", "en/tomato.m4a.wav", "en/tomato"],
)
def test_a_recording_wins_however_its_name_is_typed(tmp_path, name):
    path = record(tmp_path, name)
    (path.parent / "._tomato.wav").write_bytes(b"from a Mac")
    (path.parent / "Thumbs.db").write_bytes(b"from Windows")
    library = read_whole("en", tmp_path, CUES)
    assert (library.choose(TOMATO).path, library.problems) == (path, [])


def test_every_file_that_is_skipped_is_named_once_with_a_fix(tmp_path):
    names = "da/tomat.wav da/notes.txt da/old/pepper.wav pepper.wav dansk/pepper.wav nl/tomato.wav"
    for name in (*names.split(), "nl/tomato.aup3", "nl/Tomato.mp3", "da/blomka\u030al.wav"):
        record(tmp_path, name)
    found = survey(tmp_path, [*CUES, WORDS[Button.CAULIFLOWER]])
    assert found.counts == "1 in nl"
    assert sorted(problem.removeprefix(f"{tmp_path}/") for problem in found.problems) == [
        "da/blomka\u030al.wav: no line has this name; is it cauliflower.wav?",
        "da/notes.txt: no line has this name; run: kakerlak voice list",
        "da/old: it is a folder; move its recordings up into da",
        "da/tomat.wav: no line has this name; is it tomato.wav?",
        "dansk: it is no language's code; name it en, da, nl, de",
        "nl/Tomato.mp3: tomato.wav is the same line; remove one of them",
        "nl/tomato.aup3: tomato.wav is the same line; remove one of them",
        "pepper.wav: it is in no language's folder; move it into one of en, da, nl, de",
    ]


@pytest.mark.parametrize("given", ["DA", "DA/", "DA/../DA", "."])
def test_a_languages_own_folder_serves_that_language_alone(tmp_path, monkeypatch, given):
    record(tmp_path, "DA/tomato.wav")
    record(tmp_path, "nl/tomato.wav")
    monkeypatch.chdir(tmp_path / "DA" if given == "." else tmp_path)
    found = survey(Path(given), CUES)
    assert (found.counts, found.problems) == ("1 in da", [])


def test_a_missing_folder_is_named_and_the_shipped_voice_stays(tmp_path):
    library = read_whole("en", tmp_path / "gone", CUES)
    assert "no such folder" in str(library.problems[0])
    assert library.choose(TOMATO)


def test_a_line_can_be_played_before_it_has_been_read(tmp_path):
    record(tmp_path, "en/test-hint.wav", 0.2)
    library = Library("en", tmp_path, CUES)
    assert not library.is_read
    assert_is_the_tone(library.load(library.choose(HINT)))


def made_pack(folder, **texts):
    """Any Opus file will do for a rendered line."""
    opus = next((pack.SHIPPED / "en").glob("*.opus"))
    made = pack.Pack(folder, "voice")
    folder.mkdir(exist_ok=True)
    for name, text in texts.items():
        (folder / f"{name}.opus").write_bytes(opus.read_bytes())
        made.entries[name] = pack.Entry(f"{name}.opus", text, 1)
    made.write()


def test_a_made_clip_is_played_only_while_its_text_holds(tmp_path):
    made_pack(tmp_path / "da", tomato="tomat", pepper="an older text")
    library = read_whole("da", tmp_path, CUES)
    assert list(library.clips) == ["tomato"]
    assert "voice make da" in str(library.problems[0])


def test_one_recorded_variant_replaces_all_rendered_ones(tmp_path):
    made_pack(tmp_path / "en", **{"test-praise": "Good!", "test-praise-2": "Fine!"})
    path = record(tmp_path, "en/test-praise.wav")
    library = read_whole("en", tmp_path, CUES)
    assert [library.choose(PRAISE).path for _ in range(2)] == [path, path]


@pytest.mark.parametrize("index", ["", "[]", '{"clips": {"tomato": 1}}', "[" * 9999])
def test_a_damaged_index_is_named(tmp_path, index):
    (tmp_path / "da").mkdir()
    (tmp_path / "da/pack.json").write_text(index)
    assert "pack.json: it is damaged" in str(read_whole("da", tmp_path, CUES).problems[0])
