"""The words of a script line. Each reader returns a value or raises SimError."""

import json
import re
from pathlib import Path

from kakerlak.storage.rows import is_deeper
from kakerlak.ui.buttons import Button
from kakerlak.ui.events import Event
from kakerlak_sim.errors import SimError, quoted

LONGEST_WAIT = 24 * 60 * 60 * 1000
DEEPEST_VALUE = 16
MOST_DIGITS = 20


def words(arguments: str) -> list[str]:
    return arguments.partition("#")[0].lower().split()


def expect(usage: str, arguments: str) -> list[str]:
    """Returns the words, which must be as many as follow the command in `usage`."""
    if len(given := words(arguments)) != len(usage.split()) - 1:
        raise SimError(f"write it as: {usage}")
    return given


def text(arguments: str) -> str:
    """Reads free text. It may hold `#1` or `a#b`, so only a lone `#` starts a comment."""
    return re.split(r"(?<!\S)#(?!\S)", arguments, maxsplit=1)[0].strip()


def seat(word: str, seats: int) -> int:
    if word not in map(str, range(1, seats + 1)):
        raise SimError(f"there is no seat {quoted(word)}; this console has seats 1 to {seats}")
    return int(word)


def button(word: str) -> Button:
    try:
        return Button(word)
    except ValueError:
        known = ", ".join(Button)
        raise SimError(f"there is no button {quoted(word)}; the buttons are {known}") from None


def seconds(word: str) -> float:
    """Reads whole milliseconds as seconds. `1.000` could be a thousand, so it is refused."""
    if not re.fullmatch(r"[0-9]{1,20}", word) or int(word) > LONGEST_WAIT:
        raise SimError(
            f"{quoted(word)} is not a whole number of milliseconds from 0 to {LONGEST_WAIT}"
        )
    return int(word) / 1000


def pixel(word: str, size: int) -> int:
    if word not in map(str, range(size)):
        raise SimError(f"{quoted(word)} is not a pixel of the stage, from 0 to {size - 1}")
    return int(word)


def png_path(arguments: str) -> Path:
    # Scripts are passed around, so they must not be able to overwrite just any file.
    match = re.fullmatch(r'"?(.*?\.png)"?(\s+#.*)?', arguments, re.IGNORECASE)
    if not match:
        raise SimError(f"a shot needs a file name that ends in .png, not {quoted(arguments)}")
    return Path(match[1])


def key_and_value(arguments: str) -> tuple[str, object]:
    match = re.fullmatch(r"([a-z0-9_-]+)\s+(.+)", arguments.lower())
    if not match:
        raise SimError("write it as: set KEY JSON")
    return match[1], json_value(match[2])


def json_value(source: str) -> object:
    """Reads one JSON value, which only a comment may follow."""
    try:
        value, end = json.JSONDecoder(parse_int=_whole_number).raw_decode(source)
        json.dumps(value, allow_nan=False)  # Python reads NaN and 1e999, which no save can hold.
        too_deep = is_deeper(value, DEEPEST_VALUE)
    except RecursionError:
        too_deep = True
    except ValueError:
        raise SimError(f"the value {quoted(source)} is not JSON that can be read") from None
    if too_deep:
        raise SimError(f"the value {quoted(source)} is nested over {DEEPEST_VALUE} levels deep")
    if words(source[end:]):
        raise SimError(f"{quoted(source[end:].strip())} follows the end of the JSON value")
    return value


def _whole_number(digits: str) -> int:
    if len(digits.lstrip("-")) > MOST_DIGITS:
        raise SimError(f"the number {quoted(digits)} has over {MOST_DIGITS} digits")
    return int(digits)


def event_names(arguments: str) -> frozenset[str]:
    names = frozenset(words(arguments.replace(",", " ")))
    if not names:
        raise SimError("write it as: until EVENT[,EVENT...]")
    if unknown := names - _kinds(Event):
        known = ", ".join(sorted(_kinds(Event)))
        raise SimError(f"there is no event {quoted(min(unknown))}; the events are {known}")
    return names


def _kinds(base: type[Event]) -> frozenset[str]:
    """Returns the kinds of a class of events and of all its subclasses."""
    own = frozenset({base.kind} if hasattr(base, "kind") else ())
    return own.union(*map(_kinds, base.__subclasses__()))
