"""Music and effects, measured in the samples that reach the speaker."""

import numpy as np
import pytest

from kakerlak.app import Start
from kakerlak.drivers.sound import instruments, noises
from kakerlak.drivers.sound.programme import DUCKED, Kind
from kakerlak.games import GAMES
from kakerlak.ui import effects, music
from kakerlak.ui.cues import Talk, cues_in
from kakerlak.ui.game import Game
from kakerlak.voice import FULL_SCALE, LOUDNESS, PEAK, RATE, files, pack
from kakerlak_sim.rig import seated
from tests.firmware.sound.desk import BEEP, OOPS, PEPPER, TOMATO, Desk, record, rms
from tests.rig import salad

PACKAGES = ["kakerlak.console", *(game.package() for game in GAMES.values())]
HUM = music.read("hum", "tempo 120\nflute A4 - - - C5 - - -")


@pytest.mark.parametrize("package", PACKAGES)
def test_each_loop_has_no_seam_and_leaves_room_for_speech(package):
    loop = instruments.play_music(music.load(package)) / FULL_SCALE
    # A click is a sudden bend in the wave, so the seam must bend no more than the music does.
    bends = abs(np.diff(np.concatenate((loop[-2:], loop)), 2))
    assert bends[:2].max() <= np.percentile(bends, 99.9)
    assert 0.02 < np.sqrt(np.mean(loop**2)) <= LOUDNESS / 3.9
    assert PEAK + DUCKED[Kind.MUSIC] * abs(loop).max() + DUCKED[Kind.EFFECT] * noises.PEAK < 1


@pytest.mark.parametrize("cue", list(cues_in(effects)), ids=lambda cue: cue.effect)
def test_each_effect_is_heard_and_has_no_click_at_its_ends(cue):
    wave = noises.play_effect(cue.effect) / FULL_SCALE
    assert 0.08 < abs(wave).max() <= noises.PEAK
    assert max(abs(wave[0]), abs(wave[-1])) < 0.005


def loud_desk(**options):
    desk = Desk(**options)
    desk.sounds.configure("en", 5, Talk.CHAT)
    return desk


def test_music_goes_round_and_is_silent_under_a_word_that_is_no_later_for_it():
    desk = loud_desk()
    desk.sounds.set_music(HUM)
    desk.wait(5)
    asked = desk.clock.now
    desk.play(TOMATO, wait=8)
    ((at, _),) = desk.said
    assert at - asked <= 0.020
    word = np.asarray(files.load(pack.SHIPPED / "en/tomato.wav"))
    start, round_ = round(at * RATE), round(HUM.seconds * RATE)
    heard = np.asarray(desk.ear.samples).astype(int)
    under, before, after = (heard[start + n * round_ :][: len(word)] for n in (0, -1, 3))
    assert rms((under - word)[RATE // 50 :]) < rms(before) / 1000
    assert rms(after) == pytest.approx(rms(before), rel=0.01)
    assert desk.speaker.underruns == 0


def test_music_stays_faint_between_the_words_of_quick_turns():
    desk = loud_desk()
    desk.sounds.set_music(HUM)
    desk.wait(5)
    full = rms(np.asarray(desk.ear.between(3, 5)))
    for _ in range(4):
        desk.play(TOMATO, wait=2)
        between = rms(np.asarray(desk.ear.between(desk.clock.now - 0.3, desk.clock.now - 0.1)))
        assert 0.05 * full < between < 0.4 * full


def test_narration_ducks_an_effect_only_once_it_is_spoken(tmp_path):
    record(tmp_path, "en/test-oops.wav", seconds=0.6)
    heard = []
    for cues in ([effects.CHEER], [BEEP, OOPS], [effects.CHEER, BEEP, OOPS]):
        desk = loud_desk(voices=tmp_path)
        asked = desk.clock.now
        desk.play(*cues, wait=2)
        heard.append(np.asarray(desk.ear.between(asked, asked + 1.1)).astype(int))
    cheer, speech, both = heard
    early, late = slice(round(0.5 * RATE)), slice(round(0.7 * RATE), None)
    assert rms((both - speech)[early]) == pytest.approx(rms(cheer[early]), rel=0.05)
    ducked = DUCKED[Kind.EFFECT] * rms(cheer[late])
    assert rms((both - speech)[late]) == pytest.approx(ducked, rel=0.2)


def test_an_effect_cuts_nothing_and_takes_no_time():
    alone, desk = loud_desk(), loud_desk()
    for each in (alone, desk):
        each.play(PEPPER, BEEP, wait=0.1)
    assert desk.play(effects.later(effects.POP, 1.0)) == 0
    asked = desk.clock.now
    for each in (alone, desk):
        each.wait(2)
    assert desk.ear.samples[: len(alone.ear.samples)] == alone.ear.samples
    assert desk.ear.first_after(asked + 0.9) - asked == pytest.approx(1.02, abs=0.01)


def test_a_buzzer_plays_no_effect_and_no_music():
    desk = Desk(plugged=False)
    desk.sounds.set_music(HUM)
    desk.play(BEEP, wait=0.1)
    desk.play(effects.BANG, wait=1)
    assert desk.tones == [1760, 0]


@pytest.mark.parametrize(
    ("config", "plays"),
    [("", True), ("console.music = false", False), ("console.sound = false", False)],
)
def test_a_game_has_its_music_and_a_pause_has_none(boot, monkeypatch, config, plays):
    rig, chosen = boot(salad(), config=config), []
    monkeypatch.setattr(rig.app.devices, "set_music", chosen.append)
    rig.answer()
    assert chosen[-1] is (music.load("kakerlak.games.salad") if plays else None)
    rig.app.console.pause(rig.clock.now, at_once=True)
    rig.wait(1500)
    assert chosen[-1] is None


def test_a_small_game_brings_its_own_music_to_a_party(boot, monkeypatch):
    monkeypatch.setattr(Game, "has_lesson", False)
    rig, chosen = boot(Start("party", seated(2), "family", {"games": ["harvest"] * 5})), []
    monkeypatch.setattr(rig.app.devices, "set_music", chosen.append)
    rig.until("prompt", within=60_000)
    assert chosen[-1] is music.load("kakerlak.games.harvest")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("tempo fast", "line 1: write a tempo"),
        ("; mine\nharp C4", "line 2: write a tempo from 30 to 299, or marimba"),
        ("bass C3 H2", "line 1: the bass cannot play 'H2'"),
        ("drums k C3", "the drums cannot play 'C3'"),
        ("bass C3 . .\nflute C5 .", "the flute has 2 quavers, of 3"),
        ("", "a loop has notes"),
        ("bass" + " C3" * 999, "60 s at most"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_in_a_score_is_named(text, told):
    with pytest.raises(ValueError, match=told):
        music.read("mine", text)


def test_many_notes_at_once_add_up_without_overflowing():
    alone, crowd = (
        instruments.play_music(music.read("chord", f"tempo 120\nmarimba {notes} - - -"))
        for notes in ("C4", "+".join(["C4"] * 40))
    )
    assert abs(alone.astype(int) - crowd).max() < 0.02 * abs(alone).max()
