"""What a release stored must open in every later one. Never change the files in format-1/."""

import shutil
from pathlib import Path

import pytest

from kakerlak.cli import main
from kakerlak.storage import history
from kakerlak.storage.store import Store
from kakerlak.ui.buttons import LEFT, OK
from kakerlak.ui.translation import _
from kakerlak_sim.clock import VirtualClock, VirtualRunner
from tests.sim import scripting

FIXTURES = Path(__file__).parent / "format-1"
MATCHES = [
    ("salad", "family", "finished", 30),
    ("salad", "streak", "finished", 8),
    ("garden", "normal", "finished", 84),
    ("garden", "normal", "finished", 84),
    ("garden", "easy", "abandoned", 17),
    ("salad", "rush", "playing", 6),
]
SEAT_1_WINS = {"event": "over", "winner": 1}
NINE_PAGES = {"event": "over", "escaped": True, "pages": 9}


@pytest.fixture
def data(tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(FIXTURES / "kakerlak.db", tmp_path / "data")
    return tmp_path / "data"


def test_history_settings_and_records_are_whole(data):
    assert history.find_fault(data) is None
    assert [(m.game, m.mode, m.state, m.entries) for m in history.list_matches(data)] == MATCHES
    runner = VirtualRunner(VirtualClock())
    store = Store(data, runner.worker("disk", runner.loop("", lambda now: now)), pytest.fail)
    assert (store.settings["salad.deck"], store.settings["salad.frog.time"]) == ("120+8", 150)
    assert store.records("salad")["streaks"] == [["ÜBA", 7]]
    assert store.records("garden")["modes"] == {"normal": {"games": 1, "escapes": 1, "best": 9}}


def test_the_interrupted_match_goes_on_with_the_settings_and_wires(boot, data):
    rig = boot(folder=data.parent)
    assert rig.until("resume")["game"] == "salad"
    assert (_("tomato"), rig.board.brightness) == ("tomat", 1)
    rig.press(1, OK)
    assert rig.answer()["hands"] == [7, 10]
    assert rig.scene.referee.terms.seconds == {1: 3, 2: 4.5}
    rig.powercut()
    rig.until("resume")
    rig.long(1, LEFT)
    rig.pass_gate()
    rig.join(5)
    assert rig.board.lamps == {6}
    assert not rig.seen("notice")


def test_the_family_table_keeps_its_handicap(boot, data):
    rig = boot(folder=data.parent)
    rig.long(1, LEFT)
    rig.join(1, 2)
    rig.long(1, LEFT)
    rig.choose("Cockroach Salad", "Family game")
    rig.press(1, OK)
    assert rig.answer()["hands"] == [11, 10]


@pytest.mark.parametrize(("match", "ending"), [(1, SEAT_1_WINS), (2, SEAT_1_WINS), (4, NINE_PAGES)])
def test_its_matches_export_and_replay(data, capsys, match, ending):
    assert main(["export", str(match), "--data", str(data)]) == 0
    assert scripting.untimed(scripting.run(capsys.readouterr().out).only("over")) == [ending]


@pytest.mark.parametrize(("game", "ending"), [("salad", SEAT_1_WINS), ("garden", NINE_PAGES)])
def test_scripts_that_it_exported_still_play(game, ending):
    played = scripting.sim("--script", FIXTURES / f"replay-{game}.txt")
    assert scripting.untimed(played.only("over")) == [ending]
