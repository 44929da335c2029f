"""What a release stored must open in every later one. Never change the files in format-2/."""

import shutil
from pathlib import Path

import pytest

from kakerlak.storage import history
from kakerlak.ui.buttons import LEFT, OK
from tests.sim import scripting

FIXTURES = Path(__file__).parent / "format-2"
ENDINGS = {
    "salad": {"event": "over", "winner": 1},
    "garden": {"event": "over", "escaped": False, "pages": 4},
}


@pytest.fixture
def rig(boot, tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(FIXTURES / "kakerlak.db", tmp_path / "data")
    return boot(folder=tmp_path)


def test_the_interrupted_match_goes_on_with_its_characters(rig):
    states = [(match.mode, match.state) for match in history.list_matches(rig.data)]
    assert states == [("family", "finished"), ("guided", "finished"), ("family", "playing")]
    rig.press(1, OK)
    assert rig.answer()["hands"] == [10, 8]
    assert [player.character for player in rig.scene.stage.players.values()] == ["cat", "rabbit"]


def test_a_new_match_has_the_characters_with_their_handicap_and_assist(rig):
    rig.long(1, LEFT)
    rig.join(1, 2)
    rig.tap(1, OK)
    assert [each["character"] for each in rig.until("match")["players"]] == ["cat", "rabbit"]
    assert rig.answer()["hands"] == [11, 10]
    assert rig.scene.referee.terms.seconds == {1: 6, 2: 10.35}
    assert not rig.seen("notice")


@pytest.mark.parametrize("game", ENDINGS)
def test_scripts_that_it_exported_still_play(game):
    played = scripting.sim("--script", FIXTURES / f"replay-{game}.txt")
    assert scripting.untimed(played.only("over")) == [ENDINGS[game]]
