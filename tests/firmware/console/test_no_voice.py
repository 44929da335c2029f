"""The console says when a speaker has no voice in the chosen language."""

import pytest

from kakerlak.app import read_config
from kakerlak.commands.doctor.voices import language_of
from kakerlak.ui.buttons import OK, RIGHT
from tests.firmware.sound.desk import record


def test_the_menus_say_so_until_a_language_with_a_voice_is_chosen(boot, tmp_path):
    record(tmp_path, "voices/nl/tomato.wav")
    rig = boot(config=f"speaker.voices = '{tmp_path / 'voices'}'")
    rig.board.speaker.plug()
    rig.join(1)
    rig.open_grown_ups()
    for language, is_told in (("nl", False), ("en", False), ("da", True)):
        rig.dial("Language", language)
        rig.wait(100)
        assert ("No voice" in rig.labels) is is_told
    rig.choose("Settings", "No voice")
    assert "websiden" in " ".join(rig.stage().texts())
    rig.wait(1100)
    rig.press(1, OK)
    assert rig.screen == "settings"
    rig.close()
    assert language_of(read_config(None), rig.data) == "da", "the doctor goes by the menu's choice"


@pytest.mark.parametrize(("speaker", "screen"), [(True, "notice"), (False, "welcome")])
def test_a_flag_on_the_first_screen_says_so_if_there_is_a_speaker(boot, speaker, screen):
    rig = boot()
    if speaker:
        rig.board.speaker.plug()
    rig.long(2, RIGHT)
    rig.pass_gate()
    rig.wait(1500)
    assert rig.screen == screen
    rig.wait(16_000)
    assert rig.screen == "welcome"
