"""What the page's speaker asks of Web Audio."""

import pytest

from kakerlak.ui import effects, music
from kakerlak.ui.cues import Cue, Talk
from kakerlak.ui.tunes import tune
from kakerlak_sim.frontends.web.speaker import Speaker
from tests.web.host import Host

WORD = Cue("tomato", tune("C6:100"), ("Tomato",), Talk.WORD)
LINE = Cue("go", words=("Go!", "Off you go!"))
TUNE = Cue("", tune("E6:50"))
LINES = {
    "en": {"tomato": [("tomato", "Tomato", 0.5)], "go": [("go", "Go!", 1), ("go-2", "Off", 2)]}
}


@pytest.fixture
def host():
    host = Host()
    host.time = 0
    host.speaker = Speaker(host, LINES, lambda: host.time, host.events.append)
    host.speaker.configure("en", 4, Talk.CHAT)
    return host


def play(host, cues, at):
    host.time = at
    return host.speaker.programme.play(cues)


def test_music_and_effects_are_asked_for_by_name(host):
    host.speaker.programme.set_music(music.read("hum", "tempo 120\nflute A4 - - -"))
    play(host, [effects.later(effects.POP, 0.3)], 0)
    asked = [(it["clip"], it.get("loop"), it["delay"]) for it in host.sounds]
    assert asked == [("music/hum", 1, 0.4), ("effects/pop", None, 0.3)]


def test_narration_waits_for_a_word_and_is_reported_as_it_begins(host):
    play(host, [WORD], 0)
    assert play(host, [LINE], 0.1) == pytest.approx(1.4)
    play(host, [TUNE], 0.2)
    assert [sound["delay"] for sound in host.sounds] == pytest.approx([0, 0.4, 0])
    assert host.stopped == set()
    assert host.speaker.step(0.45) == pytest.approx(0.5)
    assert [said.name for said in host.events] == ["tomato"]
    host.speaker.step(0.5)
    assert [said.name for said in host.events] == ["tomato", "go"]


def test_a_line_cuts_the_one_before_it_and_a_word_cuts_all(host):
    for at, cue in enumerate((LINE, LINE, TUNE, WORD)):
        play(host, [cue], at / 100)
    assert [it.get("clip") for it in host.sounds] == ["en/go", "en/go-2", None, "en/tomato"]
    assert host.stopped == {sound["number"] for sound in host.sounds[:3]}


def test_a_devices_voice_narrates_but_the_answers_keep_their_tunes(host):
    host.speaker.device_languages = ["nl"]
    for language in ("de", "nl"):
        host.speaker.configure(language, 4, Talk.CHAT)
        play(host, [WORD, LINE], 0)
    assert [sound.get("language") for sound in host.sounds] == [None, None, "nl"]
    assert not any("clip" in sound for sound in host.sounds)


def test_the_familys_recordings_replace_every_variant_of_their_lines(host):
    at_once = host.speaker.use_recordings({"en": {"go-2": 3, "tomato": 0.4}, "da": {"go": 1}})
    assert at_once == ["own/en/tomato"]
    for at, cue in enumerate((LINE, LINE, WORD)):
        play(host, [cue], at * 10)
    assert [it["clip"] for it in host.sounds] == ["own/en/go-2", "own/en/go-2", "own/en/tomato"]
