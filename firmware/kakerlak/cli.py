"""The `kakerlak` command. Each subcommand imports what it needs, so that `run` starts fast."""

import argparse
import gc
import sys
from collections.abc import Sequence
from pathlib import Path

from kakerlak import __version__, places

_BAD_INPUT = 2


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    status: int = options.command(options)
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="kakerlak", description="The tabletop button console. On a laptop, use `sim`."
    )
    parser.add_argument("--version", action="version", version=f"kakerlak {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    parsers = {}
    for name, command, purpose in (
        ("run", _run, "play on this Pi's buttons and panel"),
        ("doctor", _doctor, "check the Pi, the wiring and the saves, and say how to fix them"),
        ("matches", _matches, "list the stored matches"),
        ("export", _export, "write a stored match as a script that `sim --script` plays back"),
    ):
        parsers[name] = each = commands.add_parser(name, help=purpose, description=purpose)
        each.set_defaults(command=command)
        each.add_argument("--data", type=Path, metavar="DIR", help="the folder of the saves")
    for name in ("run", "doctor"):
        parsers[name].add_argument(
            "--config", type=Path, metavar="FILE", help=f"default: {places.CONFIG_FILE}, if there"
        )
    parsers["run"].add_argument("--seed", type=int, metavar="N", help="fixes shuffles and bots")
    parsers["export"].add_argument(
        "match", type=int, nargs="?", help="its number in `kakerlak matches`; default: the newest"
    )
    return parser


def _run(options: argparse.Namespace) -> int:
    # A full collection stops every thread, so it must not have all the modules to go through.
    gc.disable()
    from kakerlak.commands import run as daemon

    gc.freeze()
    gc.enable()
    return daemon.run(options.config, options.data, None, seed=options.seed)


def _doctor(options: argparse.Namespace) -> int:
    from kakerlak.commands import doctor

    return doctor.run(options.config, options.data)


def _matches(options: argparse.Namespace) -> int:
    from kakerlak.storage.history import HistoryError, list_matches

    directory = places.data_directory(options.data)
    try:
        matches = list_matches(directory)
    except HistoryError as error:
        return _refuse(error)
    if not matches:
        print(f"{directory} holds no matches.")
    for match in matches:
        seats = " ".join(f"{p.get('seat')}{'(bot)' if p.get('bot') else ''}" for p in match.players)
        print(
            f"{match.id:>5}  {match.started[:16].replace('T', ' ')}  {match.game} {match.mode}, "
            f"seats {seats}, {match.entries} move{'s' * (match.entries != 1)}, {match.state}"
        )
    return 0


def _export(options: argparse.Namespace) -> int:
    from kakerlak.games import GAMES
    from kakerlak.replay import export_script
    from kakerlak.storage.history import HistoryError, read_match
    from kakerlak.ui.game import BadMatchError

    try:
        match = read_match(places.data_directory(options.data), options.match)
        sys.stdout.write(export_script(match, GAMES))
    except (HistoryError, BadMatchError) as error:
        return _refuse(error)
    return 0


def _refuse(error: Exception) -> int:
    print(f"kakerlak: {error}", file=sys.stderr)
    return _BAD_INPUT
