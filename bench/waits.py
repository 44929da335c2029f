"""Times what a person waits for at a computer, each as a whole process."""

import json
import os
import pty
import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

from bench import hoard
from bench.children import Children
from bench.report import Line, Row
from kakerlak.games import GAMES
from tests.firmware.bootfs.cards import flash

_RUNS = 3
_LONGEST_WAIT = 2
_SIM = ("-m", "kakerlak_sim")
_END_OF_A_ROW = b"\x1b[K"


def opening(children: Children) -> Iterator[Line]:
    for name, seconds in (("window", _window_seconds), ("terminal", _terminal_seconds)):
        figure = _median(partial(seconds, children))
        yield Row(f"`sim` to its first picture, {name}", "s", figure, None, _LONGEST_WAIT)


def scripts(children: Children) -> Iterator[Line]:
    """The baseline is the time that the game takes on the real clock."""
    children.output(*_SIM, "--script", "-")
    for key in GAMES:
        data = children.folder / f"script-{key}"
        bots = ("--game", key, "--players", 0, "--bots", 4, "--seed", 1)
        yield _script(children, f"Script mode, {key}", "until over\n", 50, *bots, "--data", data)
        plugged = "plug screen\nplug speaker\nuntil over\n"
        yield _script(children, "  with a screen and a speaker", plugged, 20, *bots)
        replay = children.output("-m", "kakerlak", "export", "--data", data)
        yield _script(children, "  its replay", replay, 50)


def commands(children: Children) -> Iterator[Line]:
    folder = children.folder
    save, voices, backup = hoard.save(folder), hoard.voices(folder), folder / "backup.db"
    (card := folder / "card").mkdir()
    flash(card)
    figure = _median(lambda: _window_seconds(children, "--data", save))
    yield Row("`sim` to its first picture, large save", "s", figure, None, _LONGEST_WAIT)
    for name, *arguments in (
        ("matches", "--data", save),
        ("export", "--data", save),
        ("backup", "--data", save, backup),
        ("restore", "--data", folder / "restored", backup),
        ("doctor", "--data", save),
        ("setup", "--boot", card, "--dry-run"),
        ("card", card, "--build", "usb", "--dry-run"),
        ("voice list",),
        ("voice check", voices),
    ):
        command = ("-m", "kakerlak", *str(name).split(), *arguments)
        # The doctor finds fault with any computer that is no Pi.
        run = partial(children.output, *command, may_fail=name == "doctor")
        yield Row(f"`kakerlak {name}`", "s", _median(partial(_seconds, run)), None, _LONGEST_WAIT)
    recordings = len(list(voices.glob("*/*")))
    yield f"The save has {hoard.MATCHES:,} matches, and the folder {recordings:,} recordings."


def _script(children: Children, name: str, script: str, factor: int, *options: object) -> Row:
    began = time.perf_counter()
    events = children.output(*_SIM, "--script", "-", *options, stdin=script)
    taken, played = time.perf_counter() - began, json.loads(events.splitlines()[-1])["t"] / 1000
    return Row(name, "s", taken, played, played / factor)


def _window_seconds(children: Children, *options: object) -> float:
    """The child prints when it had drawn. That clock is the same in every process."""
    began = time.perf_counter()
    return float(children.program("window", "--data", "data", *options)) - began


def _terminal_seconds(children: Children) -> float:
    ours, theirs = pty.openpty()
    began, shown = time.perf_counter(), b""
    with children.start(*_SIM, "--frontend", "terminal", "--data", "data", terminal=theirs) as sim:
        os.close(theirs)
        while _END_OF_A_ROW not in shown:
            shown += os.read(ours, 4096)
        seconds = time.perf_counter() - began
        sim.kill()
    os.close(ours)
    return seconds


def _seconds(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def _median(seconds: Callable[[], float]) -> float:
    """A first run, which writes the bytecode, does not count."""
    return median([seconds() for _ in range(1 + _RUNS)][1:])
