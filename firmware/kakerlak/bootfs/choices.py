"""The two choices that an installation depends on: the display's bus and the buttons' wiring.

This runs before the firmware's libraries are installed, so it judges no other key.
"""

import argparse
import re
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from kakerlak.config import SIZE_LIMIT, syntax
from kakerlak.config.values import either
from kakerlak.errors import FixableError
from kakerlak.textfile import read_text

BUSES = ("i2c", "spi", "none")
WIRINGS = ("matrix", "direct", "none")


@dataclass(frozen=True)
class Choices:
    """What a command line or a configuration file asks for. None leaves it open."""

    bus: str | None = None
    wiring: str | None = None


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--wiring",
        type=str.lower,
        choices=WIRINGS,
        help="for a first kakerlak.toml; default: the first press shows it",
    )
    parser.add_argument(
        "--bus", type=str.lower, choices=BUSES, help="for a first kakerlak.toml; default: i2c"
    )
    parser.add_argument("--dry-run", action="store_true", help="print the changes, and make none")


def first_configuration(asked: Choices) -> str:
    """Returns the example file, in which every key is a comment but those that were asked for."""
    text = (files("kakerlak") / "example.toml").read_text("utf-8")
    for key, word in (("bus", asked.bus), ("wiring", asked.wiring)):
        if word:
            text = re.sub(rf'^# {key} = "\w+"', f'{key} = "{word}"', text, count=1, flags=re.M)
    return text


def bus_in(path: Path, asked: Choices) -> str:
    """Returns the file's bus. The file is the owner's, so an option that differs is a mistake."""
    text = read_text(path, limit=SIZE_LIMIT)
    usual = "direct" if "pins" in syntax.salvage(text, "buttons") else "matrix"
    bus = _chosen(path, text, "display", "bus", BUSES) or "i2c"
    wiring = _chosen(path, text, "buttons", "wiring", WIRINGS)
    for section, key, found, wanted in (
        ("display", "bus", bus, asked.bus),
        ("buttons", "wiring", wiring or usual, asked.wiring),
    ):
        if wanted not in (None, found):
            cause = f"{path} does not choose {wanted}"
            fix = f'Set {key} = "{wanted}" under [{section}] there, and try again.'
            raise FixableError(cause, fix, message=f"{cause}. {fix}")
    return bus


def _chosen(path: Path, text: str, section: str, key: str, words: tuple[str, ...]) -> str | None:
    value = syntax.salvage(text, section).get(key)
    # A line that cannot be read must not pass for the default.
    if value is None and not re.search(rf"^\s*({section}\.)?{key}\b", text, re.I | re.M):
        return None
    if (word := str(value).strip()) not in words:
        cause = f"{path}: {section}.{key} must be {either(words)}, with the quotes"
        raise FixableError(cause, "correct that line")
    return word
