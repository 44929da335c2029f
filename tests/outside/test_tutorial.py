"""Follows docs/add-a-game.md as its reader would, in a folder and a process of their own."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"
PAGE = "".join((DOCS / page).read_text("utf-8") for page in ("add-a-game.md", "game-reference.md"))
FILES = dict(re.findall(r"^`([\w/.]+)`:\n\n```\w+\n(.*?)^```", PAGE, re.M | re.S))

MORE_TESTS = """
import pytest

from kakerlak.kit.rounds import Question
from kakerlak.ui.buttons import Button
from kakerlak.ui.sprites import emblem
from kakerlak.ui.translation import catalogue
from kakerlak_sim.rig import Rig


def test_the_award_is_given():
    with Rig.playing("odd-one", people=2, setup={"length": 1}) as rig:
        rig.play_to_the_end(2)
        assert rig.until("award", seat=2)["name"] == "odd-one-early"


def test_a_picture_can_be_taken_at_once_and_an_open_prompt_is_answered():
    with Rig.playing("odd-one", setup={"length": 2}) as rig:
        rig.screenshot("first.png")
        rig.until("prompt")
        rig.play_to_the_end(1)
        assert rig.seen("score")[-1]["scores"] == {"1": 2}


def test_a_mistake_is_named():
    with pytest.raises(TypeError, match="seats must be a tuple"):
        Question((), seats=1)
    with pytest.raises(KeyError, match="tomato-24"):
        emblem(Button.TOMATO, 20)


def test_the_translation_is_found():
    assert catalogue("da").gettext("Odd One Out") == "Den sære"


def test_drum_resumes_and_its_bot_plays():
    with Rig.playing("drum", people=1, bots=1) as rig:
        rig.wait(3000)
        rig.cut_and_resume()
        assert rig.scene.beats[2] > 2
        assert rig.until("over")["winners"] == [2]
"""


def test_the_examples_pass_their_own_tests(tmp_path):
    def run(*arguments):
        environment = os.environ | {
            "KAKERLAK_GAMES": "games",
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        }
        command = [sys.executable, "-m", *arguments]
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    for name, text in (FILES | {"test_rest.py": MORE_TESTS}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    danish = tmp_path / "games/odd_one/assets/locale/da.po"
    danish.parent.mkdir()
    for command in re.findall(r"^pybabel ([^#\n]+)", PAGE, re.M):
        run("babel.messages.frontend", *command.split())
        if command.startswith("init"):
            filled = danish.read_text("utf-8").replace('Out"\nmsgstr ""', 'Out"\nmsgstr "Den sære"')
            danish.write_text(filled, "utf-8")
    assert "9 passed" in run("pytest", "-q", "-p", "no:cacheprovider")
    run("kakerlak_sim", "--script", "try.txt")
    assert (tmp_path / "television.png").is_file()


def test_the_entry_point_names_the_examples_class():
    project = tomllib.loads(FILES["games/pyproject.toml"])["project"]
    (entry,) = project["entry-points"]["kakerlak.games"].values()
    module, name = entry.split(":")
    assert f"class {name}(" in FILES[f"games/{module.replace('.', '/')}.py"]
