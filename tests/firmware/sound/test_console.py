"""The speaker in a whole console."""

import json
import subprocess
import sys
import wave
from array import array

import pytest

from kakerlak.ui.buttons import OK, Button
from kakerlak_sim import cli
from tests.firmware.sound.desk import Ear, record
from tests.rig import salad

HANDS = ("tomato pepper lettuce tomato", "lettuce cauliflower pepper lettuce")


@pytest.mark.parametrize("after", range(400, 404))
def test_each_answer_is_heard_within_30_ms_of_the_contact(boot, after):
    rig = boot(salad(*HANDS))
    rig.board.speaker.plug()
    ear = Ear(rig.board.speaker)
    for _ in range(4):
        card = rig.until("card")
        rig.wait(after)
        contact = rig.clock.now
        rig.tap(card["seat"], Button(card["vegetable"]))
        said = rig.until("say", within=30, name=card["vegetable"])
        assert ear.first_after(said["t"] / 1000 - 0.001) - contact <= 0.030


def test_a_speaker_that_comes_and_goes_changes_no_verdict(boot):
    def play(speaker):
        rig = boot(salad(*HANDS))
        for turn in range(6):
            if speaker:
                (rig.board.speaker.unplug if turn % 3 == 2 else rig.board.speaker.plug)()
            rig.answer()
        return [(e["seat"], e["word"], e["fault"], e["hands"]) for e in rig.seen("answer")]

    assert play(speaker=True) == play(speaker=False)


def test_the_first_boot_is_spoken(boot):
    rig = boot()
    rig.board.speaker.plug()
    assert rig.until("say", within=3000)["name"] == "welcome"


def test_with_no_speaker_none_of_its_code_is_loaded():
    program = (
        # The simulator draws its own pictures with numpy, so that is checked before it starts.
        "import sys, kakerlak.commands.run; assert 'numpy' not in sys.modules;"
        "from kakerlak_sim import cli; cli.main(['--script', '-', '--game', 'salad']);"
        "print(*sys.modules, file=sys.stderr)"
    )
    run = subprocess.run(
        [sys.executable, "-c", program], input="wait 3000", capture_output=True, text=True
    )
    loaded = {name for name in run.stderr.split() if name.startswith("kakerlak.")}
    ours = {name.rpartition(".")[2] for name in loaded if ".sound." in name or ".voice" in name}
    assert ours == {"alsa", "buzzer", "cards", "programme", "sounds"} | {"voice", "cues"}
    assert "soundfile" not in run.stderr.split()


def test_the_wav_file_runs_on_the_scripts_clock(tmp_path, capsys):
    script = "plug speaker\nuntil card\nwait 500\ntap 1 pepper\nwait 200\nunplug speaker\n"
    (tmp_path / "script").write_text(f"{script}wait 900\necho end\n")
    options = ["--game", "salad", "--players", "2", "--script", str(tmp_path / "script")]
    assert cli.main([*options, "--wav", str(tmp_path / "out.wav")]) == 0
    events = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    said = next(event["t"] for event in events if event.get("name") == "pepper")
    with wave.open(str(tmp_path / "out.wav")) as file:
        assert file.getparams()[:3] == (1, 2, 48_000)
        samples = array("h", file.readframes(file.getnframes()))
    assert len(samples) / 48 == pytest.approx(events[-1]["t"], abs=1)
    assert max(samples[said * 48 : (said + 100) * 48]) > 3000
    assert not any(samples[(said + 220) * 48 :])


def test_a_wav_file_that_cannot_be_written_is_refused(tmp_path, capsys):
    (tmp_path / "script").write_text("")
    assert cli.main(["--script", str(tmp_path / "script"), "--wav", str(tmp_path)]) == 2
    assert f"cannot write {tmp_path}" in capsys.readouterr().err


def test_the_service_check_speaks_with_the_sound_off_and_shows_a_bad_file(boot, tmp_path):
    record(tmp_path, "voices/en/tomatoe.wav")
    voices = json.dumps(str(tmp_path / "voices"))
    rig = boot(config=f"[console]\nsound = false\n[speaker]\nvoices = {voices}")
    rig.board.speaker.plug()
    rig.open_owner_menu()
    rig.choose("Service", "Speaker")
    rig.wait(500)
    assert [event["name"] for event in rig.seen("say")] == ["speaker-test"]
    assert rig.app.devices.speaker().problems == (
        "tomatoe.wav: no line has this name; is it tomato.wav?",
    )
    summary = rig.picture()
    rig.press(1, OK)
    assert rig.picture() != summary
    rig.press(1, OK)
    assert rig.picture() == summary
