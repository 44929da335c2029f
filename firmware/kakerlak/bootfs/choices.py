"""What is chosen when a console is installed, and how that gets into its kakerlak.toml."""

import argparse
import re
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path

from kakerlak.config import SIZE_LIMIT, syntax
from kakerlak.config.values import either
from kakerlak.errors import FixableError
from kakerlak.textfile import read_text

Choices = Mapping[str, str]
"""Words by "section.key". What is not there is left open."""

BUSES = ("i2c", "spi", "none")
WIRINGS = ("matrix", "direct", "none")
BUILDS: dict[str, Choices] = {
    "usb": {"display.bus": "none", "buttons.wiring": "none"},
    "starter": {"display.controller": "ssd1309", "buttons.wiring": "direct"},
    "boards": {"display.controller": "ssd1309", "buttons.wiring": "matrix"},
    "stripboard": {"display.controller": "ssd1309", "buttons.wiring": "matrix"},
}

_KEYS = (
    "display.controller",
    "display.bus",
    "buttons.wiring",
    "speaker.voices",
    "console.language",
)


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


def from_options(options: argparse.Namespace) -> dict[str, str]:
    given = {"display.bus": options.bus, "buttons.wiring": options.wiring}
    return {key: word for key, word in given.items() if word}


def first_configuration(asked: Choices) -> str:
    """Returns the example file, in which every key is a comment but those that were asked for."""
    text = (files("kakerlak") / "example.toml").read_text("utf-8")
    for name, word in asked.items():
        key = name.partition(".")[2]
        text = re.sub(rf"^# {key} = .*", f'{key} = "{word}"', text, count=1, flags=re.M)
    return text


def made_from(path: Path) -> Choices | None:
    """Returns the choices that a file was written for, or None if somebody has edited it."""
    text = read_text(path, limit=SIZE_LIMIT)
    chosen = {name: word for name in _KEYS if (word := _word(text, name))}
    # A browser leaves an empty file if the card is pulled out while it writes.
    return chosen if text in ("", first_configuration(chosen)) else None


def bus_in(path: Path, asked: Choices) -> str:
    """Returns the file's bus. The file is the owner's, so a choice that differs is a mistake."""
    text = read_text(path, limit=SIZE_LIMIT)
    usual = "direct" if "pins" in syntax.salvage(text, "buttons") else "matrix"
    found = {
        "display.bus": _one_of(path, text, "display.bus", BUSES) or "i2c",
        "buttons.wiring": _one_of(path, text, "buttons.wiring", WIRINGS) or usual,
        "console.language": _word(text, "console.language") or "en",
        "speaker.voices": _word(text, "speaker.voices"),
    }
    for name, word in found.items():
        if (wanted := asked.get(name, word)) != word:
            section, _, key = name.partition(".")
            cause = f"{path} does not choose {wanted}"
            fix = f'Set {key} = "{wanted}" under [{section}] there, and try again.'
            raise FixableError(cause, fix, message=f"{cause}. {fix}")
    return found["display.bus"]


def _word(text: str, name: str) -> str:
    section, _, key = name.partition(".")
    return str(syntax.salvage(text, section).get(key, "")).strip()


def _one_of(path: Path, text: str, name: str, words: tuple[str, ...]) -> str:
    section, _, key = name.partition(".")
    word = _word(text, name)
    # A line that cannot be read must not pass for the default.
    is_meant = word or re.search(rf"^\s*({section}\.)?{key}\b", text, re.I | re.M)
    if is_meant and word not in words:
        cause = f"{path}: {name} must be {either(words)}, with the quotes"
        raise FixableError(cause, "correct that line")
    return word
