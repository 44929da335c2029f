"""What the console gives a game that it has never heard of."""

import pytest

from kakerlak.app import Start, all_cues
from kakerlak.cli import main
from kakerlak.config import ConfigError
from kakerlak.games import GAMES
from kakerlak.storage.history import read_match
from kakerlak.ui.buttons import LEFT, OK
from tests.outside.playing import begin, gather, win
from tests.outside.snap import Snap
from tests.rig import seated
from tests.sim import scripting


def test_it_gets_a_menu_a_section_and_a_resume(boot):
    rig = boot(config="snap.points = 3")
    gather(rig, 1, 2)
    begin(rig, 1)
    rig.press(2, rig.until("snap")["button"])
    rig.powercut()
    assert rig.until("resume")["game"] == "snap"
    rig.press(1, OK)
    assert win(rig, 2) == {"frog": 1, "cat": 0}
    assert read_match(rig.data).log == [{"seat": 2}] * 3


def test_its_matches_export_and_replay(boot, capsys):
    rig = boot(Start("snap", seated(2)))
    win(rig, 2)
    rig.close()
    assert main(["export", "--data", str(rig.data)]) == 0
    (standings,) = scripting.run(capsys.readouterr().out).only("standings")
    assert standings["players"][0] == {"seat": 2, "character": "frog", "wins": 1}


def test_its_menu_lines_can_be_spoken():
    assert {"menu-snap", "menu-race", "menu-points"} <= {cue.name for cue in all_cues()}


def test_an_icon_that_raises_spares_the_menus(boot, monkeypatch, caplog):
    monkeypatch.setattr(Snap, "icon", lambda self: 1 / 0)
    rig = boot(may_crash=True)
    gather(rig, 1)
    rig.long(1, LEFT)
    assert (rig.screen, rig.seen("notice")) == ("shelf", [])
    assert "The pictures of snap cannot be drawn" in caplog.text


@pytest.mark.parametrize("key", ["display", "console", "speaker"])
def test_a_game_cannot_take_a_section_of_the_configuration(boot, monkeypatch, key):
    monkeypatch.setattr(Snap, "key", key)
    monkeypatch.setitem(GAMES, key, Snap())
    with pytest.raises(ConfigError, match=key):
        boot()
