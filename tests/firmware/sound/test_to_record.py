"""The order in which a family records the lines."""

import pytest

from kakerlak import cli
from kakerlak.app import all_cues
from kakerlak.games import GAMES
from kakerlak.ui.buttons import Button
from kakerlak.ui.cues import Cue, Talk
from kakerlak.ui.game import Game
from kakerlak.voice import pack
from kakerlak.voice.cues import essential_cues
from tools.web.grown_ups import prompts as to_record


class Outsider(Game):
    key = title = "outsider"

    def cues(self):
        guides = (Cue(f"outsider-{number}", words=("Go!",)) for number in range(70))
        return [Cue("outsider-chat", words=("Hi!",), talk=Talk.CHAT), *guides]

    def play(self, stage, match):
        raise NotImplementedError


@pytest.mark.parametrize("language", ["en", "da"])
def test_the_essential_lines_are_the_words_and_then_every_games_lessons(capsys, language):
    assert cli.main(["voice", "list", language, "--essential"]) == 0
    names = [row.split()[0] for row in capsys.readouterr().out.splitlines()]
    assert set(names[:5]) == set(Button)
    assert len(set(names)) == len(names) <= 60
    assert names[5] == "welcome"
    assert {"salad-lesson-same", "garden-pick", "harvest-rule", "recipe-rule"} <= set(names)


def test_a_game_that_marks_none_gives_its_first_two_and_one_that_marks_many_crowds_none_out():
    def names(*games):
        return [cue.name for cue in essential_cues(games)]

    outsider = Outsider()
    assert names(outsider)[-2:] == ["outsider-0", "outsider-1"]
    outsider.essential_cues = tuple(reversed(outsider.cues()))
    crowded = names(outsider, *GAMES.values())
    assert len(crowded) == 60
    assert {"outsider-69", "welcome", "salad-lesson-name", "harvest-rule"} <= set(crowded)


def test_every_line_is_prompted_once_with_a_picture_and_the_essential_come_first():
    prompts = to_record.prompts(GAMES.values(), "da")
    names = [prompt.line.name for prompt in prompts]
    assert sorted(names) == sorted(pack.lines(all_cues(), "da"))
    essential = [cue.name for cue in essential_cues(GAMES.values())]
    assert (
        [it.line.name for it in prompts if it.is_essential] == essential == names[: len(essential)]
    )
    pictures = {prompt.line.name: prompt.picture for prompt in prompts}
    assert pictures["salad-try-pepper"] == pictures["pepper"] != pictures["tomato"]
    assert pictures["name-cat"] != pictures["name-owl"]
    assert pictures["garden-pick"] == GAMES["garden"].stage_cover()
