"""What the page's speaker asks of Web Audio."""

import pytest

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
    host.speaker = Speaker(host, LINES, host.events.append)
    host.speaker.configure("en", 4, Talk.CHAT)
    return host


def test_narration_waits_for_a_word_and_is_reported_as_it_begins(host):
    host.speaker.play([WORD], 0)
    assert host.speaker.play([LINE], 0.1) == pytest.approx(1.4)
    host.speaker.play([TUNE], 0.2)
    assert [sound["delay"] for sound in host.sounds] == pytest.approx([0, 0.4, 0])
    assert host.stopped == set()
    assert host.speaker.step(0.3) == pytest.approx(0.5)
    assert [said.name for said in host.events] == ["tomato"]
    host.speaker.step(0.5)
    assert [said.name for said in host.events] == ["tomato", "go"]


def test_a_line_cuts_the_one_before_it_and_a_word_cuts_all(host):
    for at, cue in enumerate((LINE, LINE, TUNE, WORD)):
        host.speaker.play([cue], at / 100)
    assert [it.get("clip") for it in host.sounds] == ["en/go", "en/go-2", None, "en/tomato"]
    assert host.stopped == {sound["number"] for sound in host.sounds[:3]}


def test_a_devices_voice_narrates_but_the_answers_keep_their_tunes(host):
    host.speaker.device_languages = ["nl"]
    for language in ("de", "nl"):
        host.speaker.configure(language, 4, Talk.CHAT)
        host.speaker.play([WORD, LINE], 0)
    assert [sound.get("language") for sound in host.sounds] == [None, None, "nl"]
    assert not any("clip" in sound for sound in host.sounds)
