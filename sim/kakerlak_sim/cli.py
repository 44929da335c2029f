"""The `sim` command."""

import argparse
import io
import os
import re
import secrets
import signal
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NoReturn

from kakerlak import __version__, places
from kakerlak.app import read_config
from kakerlak.commands.output import guarded
from kakerlak.games import GAMES
from kakerlak.storage import lock
from kakerlak.ui.game import BadMatchError
from kakerlak.ui.translation import system_language
from kakerlak_sim.errors import NeverHappenedError, SimError, quoted, say
from kakerlak_sim.frontends import choice
from kakerlak_sim.frontends.script.commands import run_script
from kakerlak_sim.frontends.text import bots_only
from kakerlak_sim.opening import opening
from kakerlak_sim.session import Session
from kakerlak_sim.wav import WavRecording

_MEMORY = "/dev/shm"
_KILLED = 128
"""As a shell reports it: this, plus the signal's number."""


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(newline="\n")  # A script prints the same bytes on Windows.
    return guarded("sim", lambda: _status(_parser().parse_args(argv)))


def _status(options: argparse.Namespace) -> int:
    try:
        _run(options)
    except NeverHappenedError as error:
        say(error)
        return 1
    except BadMatchError as error:
        raise SimError(str(error)) from None
    return 0


class _Parser(argparse.ArgumentParser):
    """A parser that reports a bad option in one line."""

    def error(self, message: str) -> NoReturn:
        raise SimError(f"{message} (see sim --help)")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="sim",
        description="Plays the console's firmware on a modelled Raspberry Pi.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("--version", action="version", version=f"%(prog)s {__version__}")
    add("--game", type=str.lower, choices=list(GAMES), help="skip the menus; play printed rules")
    add("--players", type=_count, metavar="N", help="people, at seats 1 to N (default: 1)")
    add("--bots", type=_count, metavar="N", help="bots at the next seats (default: as needed)")
    add("--deal", type=Path, metavar="FILE", help="Salad hands: a line per seat, top card first")
    add("--seed", type=int, metavar="N", help="fixes all luck (default: random; 0 in a script)")
    add("--config", type=Path, metavar="FILE", help="the console's configuration file")
    add("--data", type=Path, metavar="DIR", help="where saves live (default: a folder of yours)")
    add("--gif", type=_gif_path, metavar="FILE.gif", help="record the picture")
    add("--wav", type=Path, metavar="FILE", help="record the speaker, once one is plugged in")
    view = parser.add_mutually_exclusive_group().add_argument
    view("--colour", "--color", action="store_true", help="open the window on the stage (default)")
    view("--table", action="store_true", help="open the window on the table, with the OLED")
    add("--fullscreen", action="store_true", help="fill the monitor")
    either = parser.add_mutually_exclusive_group().add_argument
    either("--frontend", type=str.lower, choices=choice.NAMES, help="default: the first that works")
    either("--script", metavar="FILE", help="run commands and print JSON events; - reads stdin")
    return parser


def _count(word: str) -> int:
    if not re.fullmatch(r"[0-9]{1,6}", word):
        raise argparse.ArgumentTypeError(f"{quoted(word)} is not a number of seats")
    return int(word)


def _gif_path(name: str) -> Path:
    if not name.lower().endswith(".gif"):
        raise argparse.ArgumentTypeError(f"the name must end in .gif, and {quoted(name)} does not")
    return Path(name)


def _run(options: argparse.Namespace) -> None:
    with ExitStack() as stack:
        _leave_tidily_on_signals(stack)
        session = (_play if options.script is None else _follow_script)(options, stack)
    for recording in session.recordings:
        if recording.failed:
            raise SimError(str(recording.outcome))
        say(recording.outcome)


def _leave_tidily_on_signals(stack: ExitStack) -> None:
    """Makes a signal an ordinary exit, which saves the game and gives the terminal back."""
    for name in ("SIGTERM", "SIGHUP"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda number, _frame: sys.exit(_KILLED + number))
            stack.callback(signal.signal, number, signal.SIG_DFL)


def _play(options: argparse.Namespace, stack: ExitStack) -> Session:
    frontend, remark = choice.choose(options.frontend)
    session = _boot(options, frontend, stack)
    if remark:
        say(remark)
    choice.play(frontend, session, table=options.table, fullscreen=options.fullscreen)
    return session


def _follow_script(options: argparse.Namespace, stack: ExitStack) -> Session:
    source = stack.enter_context(_open_script(options.script))
    session = _boot(options, "script", stack)
    run_script(session, source, "script" if options.script == "-" else options.script)
    return session


def _open_script(name: str) -> io.BufferedReader:
    try:
        return io.BufferedReader(io.FileIO(0, closefd=False) if name == "-" else io.FileIO(name))
    except OSError as error:
        raise SimError(f"cannot read the script {name}: {error.strerror}") from None


def _boot(options: argparse.Namespace, frontend: str, stack: ExitStack) -> Session:
    scripted = frontend == "script"
    # Everyone at a laptop reads the panel from one side.
    config = read_config(options.config, flip=scripted)
    if not scripted:
        language = {"console.language": system_language()}
        config = replace(config, choices={**language, **config.choices})
    start = opening(
        game=options.game,
        people=options.players,
        bots=options.bots,
        deal=options.deal,
        wired=config.wiring.seats,
    )
    if frontend == "text":
        start = bots_only(start, config.wiring.seats)
    seed = options.seed
    if seed is None:
        seed = 0 if scripted else secrets.randbits(32)
    session = Session(config, _data(options.data, frontend, stack), seed=seed, start=start)
    stack.callback(session.close)
    if options.gif:
        session.record(options.gif)
    if options.wav:
        stack.callback(WavRecording(options.wav, session.machine.board.speaker).close)
    return session


def _data(given: Path | None, frontend: str, stack: ExitStack) -> Path:
    folder = places.data_directory(given)
    # On a Pi the usual folder belongs to the real console, which may be running.
    if given is None and (frontend in ("script", "text") or folder == places.INSTALLED_DATA):
        # Every move is synced, which on a real disk takes longer than a script plays it.
        place = _MEMORY if os.access(_MEMORY, os.W_OK) else None
        return Path(stack.enter_context(TemporaryDirectory(prefix="kakerlak-", dir=place)))
    if os.path.isfile(folder):  # noqa: PTH113 (Path's can raise)
        raise SimError(f"--data takes a folder, and {folder} is a file")
    stack.enter_context(lock.locked(folder))
    return folder
