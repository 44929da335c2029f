"""What a release stored must open in every later one. Never change the files in format-3/."""

import shutil
from pathlib import Path

from kakerlak.storage import history
from kakerlak.ui.buttons import OK
from tests.sim import scripting

FIXTURES = Path(__file__).parent / "format-3"


def test_the_interrupted_party_goes_on(boot, tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(FIXTURES / "kakerlak.db", tmp_path / "data")
    rig = boot(folder=tmp_path)
    states = [(match.game, match.state, match.entries) for match in history.list_matches(rig.data)]
    assert states == [("harvest", "finished", 20), ("party", "playing", 5)]
    rig.until("resume")
    rig.wait(1000)
    rig.press(1, OK)
    assert rig.until("prompt")["game"] == "recipe"
    assert not rig.seen("notice")


def test_the_script_that_it_exported_still_plays():
    played = scripting.sim("--script", FIXTURES / "replay-harvest.txt")
    assert played.only("score")[-1]["scores"] == {"1": 8, "2": 7}
    assert played.only("over")[0]["winners"] == [1]
