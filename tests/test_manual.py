"""The commands and scripts that the manual prints are ones that the programs take."""

import argparse
import re
import shlex
from pathlib import Path

import pytest

from kakerlak import cli
from kakerlak.app import read_config
from tests.sim.scripting import run, sim

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("hardware/**/*.md")]
MANUAL = "\n".join(page.read_text("utf-8") for page in sorted(PAGES))


def blocks(language):
    return re.findall(rf"^ *```{language}\n(.*?)^ *```", MANUAL, re.M | re.S)


def command_lines(program):
    """Returns the arguments of each call of the program in a block of shell commands."""
    calls = re.findall(rf"^ *(?:sudo )?{program}\b([^#|<>\n]*)", "".join(blocks("sh")), re.M)
    assert calls
    return sorted({call.strip() for call in calls})


def without_times(events):
    """Drops each `t`, which moves by a few milliseconds whenever a screen is redrawn."""
    return re.sub(r'"t": \d+', "", events)


class ParsedError(Exception):
    """Stops a program once it has accepted its arguments."""


@pytest.fixture
def only_parsing(monkeypatch):
    parse = argparse.ArgumentParser.parse_args

    def parse_and_stop(parser, arguments):
        parse(parser, arguments)
        raise ParsedError

    monkeypatch.setattr(argparse.ArgumentParser, "parse_args", parse_and_stop)


@pytest.mark.parametrize("arguments", command_lines("kakerlak"))
def test_kakerlak_takes_the_arguments(only_parsing, arguments):
    with pytest.raises(ParsedError):
        cli.main(shlex.split(arguments))


@pytest.mark.parametrize("arguments", command_lines("sim"))
def test_sim_takes_the_arguments(only_parsing, arguments):
    with pytest.raises(ParsedError):
        # The tutorial's game is not installed here.
        sim(*shlex.split(arguments.replace("odd-one", "harvest")))


def test_each_make_target_exists():
    targets = set(re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text("utf-8"), re.M))
    assert set(re.findall(r"`make ([\w-]+)", MANUAL)) <= targets
    assert {call.split()[0] for call in command_lines("make")} <= targets


def test_each_script_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    scripts = [text for text in blocks("text") if re.search(r"^until ", text, re.M)]
    assert scripts
    for script in scripts:
        done = run(script.replace("odd-one", "harvest"))
        assert done.status == 0, done.errors


def test_the_first_script_prints_what_the_manual_shows(tmp_path):
    (example,) = (text for text in blocks("sh") if "<<'END'" in text)
    hands, script = re.search(r"printf '(.*?)'.*?<<'END'.*?\n(.*)END", example, re.S).groups()
    (tmp_path / "deal.txt").write_text(hands.replace(r"\n", "\n"))
    printed = run(script, "--game", "salad", "--deal", tmp_path / "deal.txt").output
    hidden = "|".join(re.findall(r"-e (\w+)", example))
    shown = [line for line in printed.splitlines(keepends=True) if not re.search(hidden, line)]
    assert without_times("".join(shown)) in map(without_times, blocks("json"))


def test_each_configuration_is_read(tmp_path):
    examples = [text for text in blocks("toml") if "[project]" not in text]
    assert examples
    for text in examples:
        (tmp_path / "kakerlak.toml").write_text(text, "utf-8")
        read_config(tmp_path / "kakerlak.toml")


def test_every_picture_is_shown():
    assert set(re.findall(r"images/([\w.-]+)", MANUAL)) == {
        path.name for path in ROOT.glob("docs/images/*")
    }
