"""The commands, examples and names that the manual prints are ones that the programs take.

tests/outside/test_tutorial.py follows the tutorial, and tests/hardware/test_pages.py the links.
"""

import argparse
import ast
import os
import re
import shlex
import subprocess
import sys
import textwrap
from importlib import import_module
from importlib.util import find_spec
from inspect import signature
from pathlib import Path

import pytest

from kakerlak import cli
from kakerlak.app import read_config
from kakerlak.kit.rounds import Contest, Question
from kakerlak.ui import music
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Game
from kakerlak.ui.player import Player
from kakerlak.ui.scene import Scene
from kakerlak.ui.stage_canvas import StageCanvas
from kakerlak.ui.translation import N_
from kakerlak_sim import cli as sim_cli
from kakerlak_sim.frontends.keys import SEAT_KEYS
from kakerlak_sim.rig import Rig
from tests.programs import need
from tests.rig import salad
from tests.sim.scripting import run, sim

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("hardware/**/*.md")]
MANUAL = "\n".join(path.read_text("utf-8") for path in sorted(PAGES))
SOURCE = "\n".join(
    path.read_text("utf-8")
    for folder in ("firmware", "sim")
    for path in ROOT.glob(f"{folder}/**/*.py")
)


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def blocks(language):
    found = re.findall(rf"^ *```{language}\n(.*?)^ *```", MANUAL, re.M | re.S)
    return [textwrap.dedent(text) for text in found]


def block_with(language, words):
    (text,) = (text for text in blocks(language) if words in text)
    return text


def quoted(text):
    """Returns what stands between backticks, outside the blocks."""
    return re.findall(r"`([^`]+)`", re.sub(r"```.*?```", "", text, flags=re.S))


def command_lines(program):
    """Returns the arguments of each call of the program, in a block or in a sentence."""
    lines = "\n".join(blocks("sh") + quoted(MANUAL))
    calls = re.findall(
        rf"^(?:sudo (?:-u \w+ )?)?(?:\.venv/bin/)?{program} ([^#|<>&\n]*)", lines, re.M
    )
    assert calls
    return sorted({call.strip() for call in calls})


class ParsedError(Exception):
    """Stops a program once it has accepted its arguments."""


@pytest.fixture
def only_parsing(monkeypatch):
    parse = argparse.ArgumentParser.parse_args

    def parse_and_stop(parser, arguments):
        parse(parser, arguments)
        raise ParsedError

    monkeypatch.setattr(argparse.ArgumentParser, "parse_args", parse_and_stop)


# A sentence may name these without the value that they need.
ONLY_NAMED = {"restore", "voice make", "card --build", "--game"}


@pytest.mark.parametrize("arguments", sorted({*command_lines("kakerlak")} - ONLY_NAMED))
def test_kakerlak_takes_the_arguments(only_parsing, arguments):
    with pytest.raises(ParsedError):
        cli.main(shlex.split(arguments))


@pytest.mark.parametrize("arguments", sorted({*command_lines("sim")} - ONLY_NAMED))
def test_sim_takes_the_arguments(only_parsing, arguments):
    with pytest.raises(ParsedError):
        # The tutorial's game is not installed here.
        sim(*shlex.split(arguments.replace("odd-one", "harvest")))


def test_the_reference_has_every_command_and_option_and_no_other(capsys):
    for command in ["", *cli.COMMANDS, "voice list", "voice check", "voice make"]:
        with pytest.raises(SystemExit):
            cli.main([*command.split(), "--help"])
    with pytest.raises(SystemExit):
        sim_cli.main(["--help"])
    helps, reference = capsys.readouterr().out, page("commands.md")
    option = r"(?<![\w-])--[a-z][a-z-]+"
    assert set(re.findall(option, reference)) == set(re.findall(option, helps)) - {"--color"}
    assert all(f"`{command}" in reference for command in cli.COMMANDS)


def test_each_make_target_and_tool_exists():
    targets = set(re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text("utf-8"), re.M))
    assert {call.split()[0] for call in command_lines("make")} <= targets
    for call in command_lines("python"):
        first, *rest = call.split()
        assert find_spec(rest[0]) if first == "-m" else (ROOT / first).is_file(), call


def test_each_script_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    scripts = [text for text in blocks("text") if re.search(r"^until ", text, re.M)]
    assert scripts
    for script in scripts:
        done = run(script.replace("odd-one", "harvest"))
        assert done.status == 0, done.errors


def as_a_user(folder, *command):
    """Runs a command with `sim` on the path, and returns what it prints."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "XDG_DATA_HOME": str(folder)}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_first_script_prints_what_the_manual_shows(tmp_path):
    need("sh")
    printed = as_a_user(tmp_path, "sh", "-ec", block_with("sh", "<<'END'"))
    # Each `t` moves by a few milliseconds whenever a screen is redrawn.
    shown, printed = (re.sub(r'"t": \d+', "", text) for text in (*blocks("json"), printed))
    assert printed == shown


def test_the_program_on_a_pipe_answers_ten_cards(tmp_path):
    printed = as_a_user(tmp_path, sys.executable, "-c", block_with("python", "subprocess.Popen"))
    assert printed.count("'event': 'answer'") == 10


def test_the_deal_file_is_dealt(tmp_path):
    deal = block_with("text", "lettuce taboo-pepper")
    (tmp_path / "deal.txt").write_text(deal)
    (card,) = run("until card", "--deal", tmp_path / "deal.txt").only("card")
    assert (card["seat"], card["vegetable"]) == (1, deal.split()[0])


def test_each_configuration_is_read(tmp_path):
    examples = [text for text in blocks("toml") if "[project]" not in text]
    assert examples
    for text in examples:
        (tmp_path / "kakerlak.toml").write_text(text, "utf-8")
        read_config(tmp_path / "kakerlak.toml")


def test_the_overlay_is_kept_off_the_saves_and_can_be_turned_off(tmp_path):
    need("sed")
    cmdline = tmp_path / "cmdline.txt"
    cmdline.write_text("overlayroot=tmpfs console=tty1 rootwait\n")
    after = []
    for arguments in re.findall(r"sudo sed (.*) /boot/firmware/cmdline.txt", page("install.md")):
        as_a_user(tmp_path, "sed", *shlex.split(arguments), cmdline)
        after.append(cmdline.read_text().split())
    rest = ["console=tty1", "rootwait"]
    assert after == [["overlayroot=tmpfs:recurse=0", *rest], rest]


def test_the_keys_are_the_simulators():
    rows = re.findall(r"^\| (\d) \|(.*)", page("without-a-pi.md"), re.M)
    assert {int(seat): re.sub(r"\W", "", keys) for seat, keys in rows} == SEAT_KEYS


def test_the_sample_test_passes(boot):
    names = {"salad": salad}
    exec(block_with("python", "def test_a_repeated_card"), names)
    names["test_a_repeated_card_must_be_fibbed"](boot)


def test_the_references_samples_run():
    names = {"N_": N_}
    exec(block_with("python", "Option(key="), names)
    assert names["options"][0].allows(names["options"][0].default)
    exec(block_with("python", "def draw_table"), names)
    canvas = StageCanvas()
    names["draw_table"](canvas, {1: Player(1), 2: Player(2, bot=1)}, {1: 3, 2: 0}, 0.0)
    assert canvas.drawing().items
    assert music.read("sample", block_with("text", "tempo 120")).seconds == 4


def reference_rows():
    """Yields the class or package that each table's heading names, with each row's names."""
    table = r"^\| [\w ]*`([\w.]+)` \|.*\n\|---.*\n((?:\|.*\n)+)"
    for owner, rows in re.findall(table, page("game-reference.md"), re.M):
        for row in rows.splitlines():
            yield owner, quoted(row.split(" | ")[0])


@pytest.mark.parametrize(("owner", "names"), list(reference_rows()))
def test_the_reference_shows_real_names_with_their_arguments(owner, names):
    classes = {
        each.__name__: each for each in (Bitmap, Canvas, Contest, Game, Question, Rig, Scene)
    }
    holder = classes.get(owner) or import_module(owner)
    for name in names:
        shown = ast.parse(name.replace("…", "...")).body[0]
        *module, member = re.match(r"[\w.]+", name)[0].split(".")
        if module:
            holder = import_module(f"{owner}.{module[0]}")
        if member in getattr(holder, "__annotations__", {}):
            continue
        found = getattr(holder, member)
        if isinstance(shown, ast.Expr) and isinstance(call := shown.value, ast.Call):
            arguments = [holder] * (owner in classes) + call.args
            signature(found).bind_partial(*arguments, **{each.arg: each for each in call.keywords})


def test_the_parents_page_is_short_and_plain():
    text = re.sub(r"!\[.*?\]|\(\S+\)", "", page("play.md"))
    words = re.findall(r"[a-z'-]+", text.lower())
    assert len(words) <= 3 * 180, "three minutes at an easy pace"
    assert not {"stammer", "barred", "taboo", "shelf", "stage", "oled", "pi"} & {*words}


def test_each_page_that_the_source_names_exists():
    assert all((ROOT / name).is_file() for name in re.findall(r"docs/[\w-]+\.md", SOURCE))


def test_every_page_is_in_the_readme_and_every_picture_is_shown():
    listed = re.findall(r"\(docs/([\w-]+\.md)", (ROOT / "README.md").read_text("utf-8"))
    assert set(listed) == {path.name for path in ROOT.glob("docs/*.md")}
    shown = re.findall(r"images/([\w.-]+)", MANUAL)
    assert set(shown) == {path.name for path in ROOT.glob("docs/images/*")}
