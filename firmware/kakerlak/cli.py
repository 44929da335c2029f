"""The `kakerlak` command: a table of subcommands.

Each is the module of its name in `commands/`, with `add_arguments(parser)` and
`main(options) -> exit status`. Only the chosen one is imported, so that one command never needs
another's libraries. A FixableError that leaves `main` becomes one line on stderr and status 2.
"""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from kakerlak import __version__
from kakerlak.commands.output import guarded, one_line

COMMANDS = {
    "run": "play on this Pi's buttons and display",
    "doctor": "check the Pi, the wiring and the saves, or a card, and say how to fix them",
    "card": "prepare a memory card for the console's first boot",
    "setup": "make this Pi's config.txt and cmdline.txt fit kakerlak.toml",
    "quiet": "turn the buzzer and the lamps off, after a console that was killed",
    "voice": "list or make the spoken clips",
    "matches": "list the stored matches",
    "export": "write a stored match as a script that `sim --script` plays back",
    "backup": "copy the save to one file",
    "restore": "make a backup the save again, and keep the one that it replaces",
}


class _Parser(argparse.ArgumentParser):
    """A parser whose errors do not echo a huge argument."""

    def error(self, message: str) -> NoReturn:
        super().error(one_line(message))


def main(arguments: Sequence[str] | None = None) -> int:
    return guarded("kakerlak", lambda: _run(sys.argv[1:] if arguments is None else arguments))


def _run(arguments: Sequence[str]) -> int:
    parser = _Parser(
        prog="kakerlak", description="The tabletop button console. On a laptop, use `sim`."
    )
    parser.add_argument("--version", action="version", version=f"kakerlak {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    chosen = next((word for word in arguments if not word.startswith("-")), None)
    for name, purpose in COMMANDS.items():
        each = commands.add_parser(name, help=purpose, description=purpose)
        if name == chosen:
            module = import_module(f"kakerlak.commands.{name}")
            module.add_arguments(each)
            each.set_defaults(main=module.main)
    options = parser.parse_args(arguments)
    status: int = options.main(options)
    return status
