import logging
from itertools import pairwise

import pytest

from kakerlak.drivers.sound.programme import PAUSE_SECONDS
from kakerlak.ui.cues import Talk
from kakerlak.voice import files, pack
from tests.firmware.sound.desk import BEEP, HINT, OOPS, PEPPER, PRAISE, TOMATO, Desk, pitch, record

HINT_HZ, HINT_SECONDS = 300, 0.6


@pytest.fixture(scope="module")
def voices(tmp_path_factory):
    folder = tmp_path_factory.mktemp("voices")
    record(folder, "en/test-hint.wav", HINT_SECONDS, HINT_HZ)
    for name in ("test-praise", "test-praise-2", "test-oops"):
        record(folder, f"en/{name}.wav", 0.1, 600)
    record(folder, "da/pepper.wav")
    return folder


@pytest.fixture
def desk(voices):
    return Desk(voices=voices)


def test_with_only_a_buzzer_tunes_play_and_words_neither_sound_nor_cut():
    desk = Desk(plugged=False)
    assert desk.play(OOPS, TOMATO, wait=0.1) == pytest.approx(0.3)
    assert desk.play(HINT, wait=1) == 0
    assert (desk.tones, desk.said, desk.sounds.speaker) == ([880, 1760, 0], [], None)


@pytest.mark.parametrize("skip_idle", [True, False])
def test_a_word_is_the_shipped_clip_whole_and_is_reported_as_it_leaves(skip_idle):
    desk = Desk(skip_idle=skip_idle)
    desk.sounds.configure("en", 5, Talk.WORD)
    desk.wait(0.1234)
    asked = desk.clock.now
    desk.play(TOMATO, wait=1)
    ((at, event),) = desk.said
    clip = files.load(pack.SHIPPED / "en/tomato.wav")
    assert (event.name, event.text, event.language) == ("tomato", "tomato", "en")
    assert 0.012 <= at - asked <= 0.020
    assert desk.ear.between(at, at + 1)[: len(clip)].tolist() == clip.tolist()
    assert (desk.tones, desk.speaker.underruns) == ([], 0)


def test_a_word_cuts_the_word_before_it():
    desk = Desk()
    desk.sounds.configure("en", 5, Talk.WORD)
    desk.play(TOMATO, wait=0.1)
    desk.play(PEPPER, wait=1)
    (first, _), (second, _) = desk.said
    assert second - first == pytest.approx(0.1, abs=0.005)
    clip = files.load(pack.SHIPPED / "en/pepper.wav")
    assert desk.ear.between(second, second + 1)[100 : len(clip)].tolist() == clip[100:].tolist()


def test_a_word_cuts_narration_and_all_that_was_to_follow(desk):
    desk.play(HINT, PRAISE, wait=0.2)
    asked = desk.clock.now
    desk.play(TOMATO, wait=2)
    assert desk.names == ["test-hint", "tomato"]
    assert desk.said[1][0] - asked <= 0.020


def test_narration_lets_a_word_finish_and_says_how_long_that_takes(desk):
    desk.play(TOMATO, wait=0.1)
    asked = desk.clock.now
    seconds = desk.play(HINT, wait=2)
    (word_at, _), (hint_at, _) = desk.said
    assert hint_at - word_at == pytest.approx(
        len(files.load(pack.SHIPPED / "en/tomato.wav")) / 48e3
    )
    assert desk.ear.end == pytest.approx(asked + seconds, abs=0.01)


def test_new_narration_cuts_the_old(desk):
    desk.play(HINT, wait=0.1)
    desk.play(PRAISE, wait=1)
    at = desk.said[1][0]
    assert pitch(desk.ear.between(at, at + 0.1)) == pytest.approx(600, abs=15)
    assert desk.ear.end == pytest.approx(at + 0.1, abs=0.01)


def test_cues_follow_each_other_and_words_follow_their_tune(desk):
    asked = desk.clock.now
    seconds = desk.play(OOPS, HINT, wait=2)
    (oops_at, _), (hint_at, _) = desk.said
    assert oops_at - asked == pytest.approx(0.018 + 0.2 + PAUSE_SECONDS, abs=0.003)
    assert hint_at - oops_at == pytest.approx(0.1 + PAUSE_SECONDS, abs=0.003)
    assert desk.ear.end == pytest.approx(asked + seconds, abs=0.01)


def test_a_bare_tune_sounds_beside_words(desk):
    desk.play(HINT, wait=0.05)
    desk.play(BEEP, wait=1)
    at = desk.said[0][0]
    assert desk.ear.end == pytest.approx(at + HINT_SECONDS, abs=0.01)
    assert max(desk.ear.between(at + 0.06, at + 0.1)) > 1.5 * max(desk.ear.between(at, at + 0.04))


def test_a_tune_is_an_octave_below_the_buzzer_and_dies_away(desk):
    desk.play(BEEP, wait=1)
    at = desk.ear.first_after(0)
    assert pitch(desk.ear.between(at + 0.1, at + 0.3)) == pytest.approx(880, abs=10)
    assert max(desk.ear.between(at + 0.25, at + 0.3)) < 0.6 * max(desk.ear.between(at, at + 0.05))
    assert (desk.tones, desk.said) == ([], [])


@pytest.mark.parametrize(
    ("cues", "lasts"), [((HINT,), 0.05), ((OOPS,), 0.2), ((BEEP,), 0.3), ((PEPPER, HINT), None)]
)
def test_hush_stops_narration_but_no_word_or_tune(desk, cues, lasts):
    lasts = lasts or len(files.load(pack.SHIPPED / "en/pepper.wav")) / 48e3
    asked = desk.clock.now
    desk.play(*cues, wait=0.05)
    desk.sounds.hush()
    desk.wait(2)
    assert desk.ear.end == pytest.approx(asked + 0.02 + lasts, abs=0.01)


@pytest.mark.parametrize("after", [0.101, 0.105, 0.109])
def test_a_cut_does_not_click(desk, after):
    desk.play(HINT, wait=after)
    desk.sounds.hush()
    desk.wait(0.1)
    steps = [abs(a - b) for a, b in pairwise([*desk.ear.samples, 0])]
    assert max(steps) < 0.1 * max(desk.ear.samples)


def test_variants_take_turns(desk):
    for _ in range(3):
        desk.play(PRAISE, wait=0.2)
    assert [event.text for _, event in desk.said] == ["Good!", "Fine!", "Good!"]
    assert desk.names == ["test-praise", "test-praise-2", "test-praise"]


@pytest.mark.parametrize("talk", Talk)
def test_the_talk_setting_leaves_lines_out(desk, talk):
    desk.sounds.configure("en", 3, talk)
    desk.play(PEPPER, HINT, PRAISE, wait=2)
    assert desk.names == ["pepper", "test-hint", "test-praise"][:talk]


def test_each_volume_is_louder_and_the_owners_limit_scales_them():
    def peak(volume, limit):
        desk = Desk(max_volume=limit)
        desk.sounds.configure("en", volume, Talk.WORD)
        desk.play(PEPPER, wait=0.5)
        return max(desk.ear.samples, default=0)

    peaks = [peak(volume, 100) for volume in range(6)]
    assert peaks[0] == 0
    assert peaks == sorted(set(peaks))
    assert peak(5, 25) == pytest.approx(peaks[5] / 4, abs=1)


def test_another_language_says_what_it_has_and_otherwise_keeps_its_tunes(desk):
    desk.sounds.configure("da", 3, Talk.CHAT)
    desk.wait(0.1)
    assert desk.play(HINT) == 0
    desk.play(TOMATO, wait=0.5)
    assert desk.said == []
    assert desk.ear.end - desk.ear.first_after(0) == pytest.approx(0.1, abs=0.01)
    desk.play(PEPPER, wait=0.5)
    assert [(e.name, e.text, e.language) for _, e in desk.said] == [("pepper", "peberfrugt", "da")]


@pytest.mark.parametrize(("hushed", "said"), [(False, ["test-oops"]), (True, [])])
def test_narration_from_just_before_the_speaker_was_ready_is_still_said(voices, hushed, said):
    desk = Desk(plugged=False, voices=voices)
    desk.speaker.plug()
    desk.play(OOPS)
    if hushed:
        desk.sounds.hush()
    desk.wait(1)
    assert desk.names == said


def test_a_speaker_is_found_within_two_seconds_each_time():
    desk = Desk(plugged=False)
    for gone in (0.01, 0.3, 0.7, 1.1, 4, 0.01):
        desk.wait(gone)
        desk.speaker.plug()
        desk.wait(2)
        desk.play(TOMATO, wait=0.13)
        desk.wait(0.5)
        desk.speaker.unplug()
    assert (desk.names, desk.tones) == (["tomato"] * 6, [])


@pytest.mark.parametrize("later", [0, 0.01, 2])
def test_the_buzzer_takes_over_from_an_unplugged_speaker_and_misses_no_word(later):
    desk = Desk()
    desk.speaker.unplug()
    desk.wait(later)
    desk.play(TOMATO, wait=0.001)
    assert (desk.tones, desk.said) == ([1760], [])


def test_the_buzzer_takes_over_from_a_stalled_speaker_until_it_plays_again(caplog):
    caplog.set_level(logging.INFO)
    desk = Desk()
    desk.speaker.stalled = True
    desk.play(TOMATO, wait=1)
    for _ in range(40):
        desk.play(PEPPER, wait=0.25)
    assert (desk.tones, desk.said) == ([1760, 0] + [3520, 0] * 40, [])
    assert desk.sounds.speaker.name == ""
    assert caplog.text.count("has gone") == caplog.text.count("cannot be used") == 1
    desk.speaker.stalled = False
    desk.wait(31)
    desk.play(TOMATO, wait=0.1)
    assert desk.names == ["tomato"]


def test_usb_is_preferred_to_a_television_and_an_empty_port_is_ignored():
    desk = Desk(plugged=False)
    names = []
    tv = desk.speaker.television
    for change in (lambda: None, tv.plug, desk.speaker.plug, desk.speaker.unplug, tv.unplug):
        change()
        desk.wait(4)
        names.append(desk.sounds.speaker and desk.sounds.speaker.name)
    assert names == [None, "HDMI 0", "USB speaker", "HDMI 0", None]


def test_a_television_is_used_while_the_usb_speaker_is_stalled():
    desk = Desk()
    desk.speaker.television.plug()
    desk.speaker.stalled = True
    desk.wait(12)
    assert desk.sounds.speaker.name == "HDMI 0"


@pytest.mark.parametrize("told_first", [True, False])
def test_a_television_gets_no_line_until_it_has_woken(voices, told_first):
    desk = Desk(plugged=False, voices=voices)
    desk.speaker.television.plug()
    desk.play(HINT, wait=5)
    assert desk.said[0][0] > 1.5
    desk.sounds.set_awake(False, desk.clock.now)
    desk.wait(60)
    woken = desk.clock.now
    if told_first:
        desk.sounds.set_awake(True, woken)
    seconds = desk.play(HINT)
    desk.sounds.set_awake(True, woken)
    desk.wait(5)
    assert desk.said[1][0] - woken > 1.5
    assert desk.ear.end == pytest.approx(woken + seconds, abs=0.02)


def test_a_card_that_the_system_turns_down_is_turned_up_again():
    desk = Desk(plugged=False)
    desk.speaker.plug()
    for later in (0, 0.5, 40):
        desk.wait(later)
        desk.speaker.level = 0.1
        desk.wait(5.1)
        assert desk.speaker.level == 1


def test_silence_is_fed_while_awake_and_nothing_while_asleep():
    desk = Desk(skip_idle=False)
    before = desk.speaker.frames_taken
    desk.wait(1)
    assert desk.speaker.frames_taken - before == pytest.approx(48_000, abs=400)
    desk.sounds.set_awake(False, desk.clock.now)
    desk.wait(0.1)
    before = desk.speaker.frames_taken
    desk.wait(10)
    assert desk.speaker.frames_taken == before
    desk.sounds.set_awake(True, desk.clock.now)
    desk.play(TOMATO, wait=0.02)
    assert desk.names == ["tomato"]


def test_a_recording_that_vanishes_is_named_and_the_next_line_is_said(tmp_path, caplog):
    record(tmp_path, "en/test-praise.wav")
    gone = record(tmp_path, "en/test-hint.wav")
    desk = Desk(voices=tmp_path)
    gone.unlink()
    desk.play(HINT, PRAISE, wait=1)
    assert desk.names == ["test-praise"]
    assert "test-hint.wav: it cannot be read" in caplog.text
