"""TOML as people type it: in any letter case, and with a word processor's quotes and spaces."""

import re
import tomllib
from contextlib import suppress
from typing import Any

from kakerlak.config.errors import MistakeError
from kakerlak.config.values import shorten

DEEPEST = 8
"""Levels of keys, or of brackets. tomllib's memory grows with the square of a key's depth."""

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("“”„‟«»", '"')
    | dict.fromkeys("‘’‚‛", "'")
    | dict.fromkeys("\u00a0\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u200b\u200e\u200f\u2060", "")
)
# The one value that is not a keyword or a number.
_FOLDER = (
    "(?i)"
    r"""(voices["']?[^\S\n]*=[^\S\n]*)"""
    r"""(?:("{3}|'{3})(.*?)\2|["“”„‟«»]((?:\\.|[^"“”„‟«»\\\n])*)["“”„‟«»]|'([^'\n]*)'|[‘’‚‛](.*)[‘’‚‛])"""
)
# Each kind of string, and a comment. An unclosed one ends with its line or the text.
_NOT_STRUCTURE = re.compile(
    r'"""(?:\\[\s\S]|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\.|[^"\\\n])*"?'
    r"|'''[\s\S]*?(?:'{3,5}|\Z)|'[^'\n]*'?|#.*"
)
_PLACE = r" \(at (?:line (\d+), column \d+|end of document)\)$"
_FIXES = (
    (r"[^#]*\\", "write / in place of \\"),
    (r"[^#=]*=\s*\d+,\d+\s*(#|$)", "write a decimal point, or [square brackets] round a list"),
    (r"[^#;=]*=", 'write a value as 2.5, true, false, "a word in quotes" or [a, list]'),
    (r"", "write [section], key = value, or a # comment"),
)


def parse(text: str) -> dict[str, Any]:
    """Parses the text in lower case, as only a folder's name depends on its case."""
    plain = _plain(text)
    _check_depth(plain)
    try:
        return tomllib.loads(plain)
    except tomllib.TOMLDecodeError as error:
        raise _explain(str(error), text) from None
    except ValueError:
        raise MistakeError(
            "a value", "has too many digits", "write a plain number or list"
        ) from None


def _check_depth(text: str) -> None:
    structure = _NOT_STRUCTURE.sub(lambda found: "\n" * found[0].count("\n"), text)
    line, dots, brackets = 1, 0, 0
    for mark in re.findall(r"[.=,\n\[\]{}]", structure):
        line += mark == "\n"
        dots = dots + 1 if mark == "." else 0
        brackets = max(0, brackets + (mark in "[{") - (mark in "]}"))
        if dots >= DEEPEST or brackets > DEEPEST:
            fix = "write [section] and key = value, with a plain number or list"
            raise MistakeError(f"line {line}", "is nested too deeply", fix)


def salvage(text: str, section: str) -> dict[str, Any]:
    """Returns those one-line keys of a section that can be read, whatever else is wrong."""
    found: dict[str, Any] = {}
    inside = False
    for line in _plain(text).split("\n"):
        if header := re.match(r"\s*\[+\s*([a-z]\w*)", line):
            inside = header[1] == section
        elif "=" in line and (inside or line.lstrip().startswith(section)):
            with suppress(MistakeError):
                keys = parse(line)
                keys = keys if inside else keys.get(section, {})
                found |= keys if isinstance(keys, dict) else {}
    return found


def _plain(text: str) -> str:
    """Returns the text in lower case and with plain quotes, but for a folder's name."""
    pieces, done = [], 0
    for found in re.finditer(_FOLDER, text):
        name = found.lastindex or 0
        pieces += [text[done : found.start(name)].lower().translate(_TYPOGRAPHY), found[name]]
        done = found.end(name)
    return "".join(pieces) + text[done:].lower().translate(_TYPOGRAPHY)


def _explain(message: str, text: str) -> MistakeError:
    lines = text.rstrip().split("\n")
    place = re.search(_PLACE, message)
    number = min(int(place[1]), len(lines)) if place and place[1] else len(lines)
    line = lines[number - 1].strip()
    where, shown = f"line {number}", f"`{shorten(line)}`"
    if re.match("Cannot (overwrite|declare|redefine|mutate)|Duplicate", message):
        fix = "keep only one (letter case makes no difference)"
        return MistakeError(where, f"{shown} repeats a key or section", fix)
    fix = next(fix for pattern, fix in _FIXES if re.match(pattern, line))
    if message.startswith("Unclosed array"):
        fix = "a list here or above lacks a comma or its closing ]"
    return MistakeError(where, f"cannot read {shown}", fix)
