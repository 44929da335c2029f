"""Takes typed values out of the parsed file, and says what a wrong one should have been."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import Any, TypeVar

from kakerlak.config.errors import MistakeError
from kakerlak.ui.options import Option, Value

_Word = TypeVar("_Word", bound=str)
_LONGEST_QUOTE = 40


class Given:
    """A value as the file gives it, under its "section.key"."""

    def __init__(self, key: str, value: object) -> None:
        self.key = key
        self.value = value

    def refuse(self, wanted: str) -> MistakeError:
        return MistakeError(self.key, f"cannot be {show(self.value)}", f"use {wanted}")

    def boolean(self) -> bool:
        if not isinstance(self.value, bool):
            raise self.refuse("true or false, without quotes")
        return self.value

    def integer(self, least: int, most: int) -> int:
        if type(self.value) is not int or not least <= self.value <= most:
            raise self.refuse(f"a whole number from {least} to {most}{self._unquoted()}")
        return self.value

    def word(self, words: Iterable[_Word]) -> _Word:
        words = list(words)
        for word in words:
            if isinstance(self.value, str) and self.value.strip() == word.lower():
                return word
        raise self.refuse(either(words))

    def items(self, what: str, least: int, most: int) -> list["Given"]:
        number = str(least) if least == most else f"{least} to {most}"
        if not isinstance(self.value, list):
            raise self.refuse(f"a list of {number} {what}, in [square brackets]")
        if not least <= len(self.value) <= most:
            raise MistakeError(self.key, f"a list of {len(self.value)}", f"give {number} {what}")
        return [Given(self.key, item) for item in self.value]

    def choice(self, option: Option) -> Value:
        """Returns the value in the option's own type, if the option allows it."""
        if isinstance(option.default, bool):
            return self.boolean()
        value = self.value
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if option.limits is not None:
            if isinstance(value, int | float) and option.allows(value):
                return type(option.default)(value)
            kind = "whole number" if isinstance(option.default, int) else "number"
            least, most = option.limits
            raise self.refuse(f"a {kind} from {least:g} to {most:g}{self._unquoted()}")
        for choice in option.choices:
            if _means(value, choice):
                return choice
        quotes = "" if isinstance(option.default, str) else self._unquoted()
        raise self.refuse(either(option.choices) + quotes)

    def _unquoted(self) -> str:
        return ", without quotes" if isinstance(self.value, str) else ""


class Keys(dict[str, object]):
    """All that the file gives, by "section.key"."""

    def given(self, key: str, default: object = None) -> Given:
        """Returns the file's value, or else the default as the file would write it."""
        return Given(key, self.get(key, default))


def flatten(document: dict[str, Any], known: Mapping[str, Sequence[str]]) -> Keys:
    """Returns the values by "section.key". Refuses the sections and keys that are not `known`."""
    keys = Keys()
    for section, table in document.items():
        if section not in known:
            raise _unknown_section(section, table, known)
        if not isinstance(table, dict):
            raise MistakeError(section, "is a section", f"write [{section}] on a line of its own")
        for name, value in table.items():
            if name not in known[section]:
                raise _unknown_key(section, name, known)
            keys[f"{section}.{name}"] = value
    return keys


def closest(name: str, names: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(name, list(names), n=1)), None)


def either(values: Iterable[object]) -> str:
    *others, last = (show(value) for value in values)
    return f"{', '.join(others)} or {last}" if others else last


def show(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        return f'"{shorten(value)}"'
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    if isinstance(value, int) and value.bit_length() > 64:
        return "so large"
    return str(value)


def shorten(text: str) -> str:
    """Keeps a message to one line, with no control characters for a terminal to obey."""
    cut = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."
    return "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in cut)


def _means(value: object, choice: Value) -> bool:
    if isinstance(choice, str):
        return isinstance(value, str) and value.replace(" ", "") == choice.lower().replace(" ", "")
    return not isinstance(value, bool) and value == choice


def _homes(name: str, known: Mapping[str, Sequence[str]]) -> str:
    return " or ".join(f"[{section}]" for section, names in known.items() if name in names)


def _unknown_section(name: str, value: object, known: Mapping[str, Sequence[str]]) -> MistakeError:
    sections = ", ".join(f"[{section}]" for section in known)
    if not isinstance(value, dict):
        homes = _homes(name, known) or f"one of {sections}"
        return MistakeError(shorten(name), "is in no section", f"put it under {homes}")
    guess = closest(name, known)
    fix = f"did you mean [{guess}]?" if guess else f"the sections are {sections}"
    return MistakeError(f"[{shorten(name)}]", "unknown section", fix)


def _unknown_key(section: str, name: str, known: Mapping[str, Sequence[str]]) -> MistakeError:
    guess, homes = closest(name, known[section]), _homes(name, known)
    fixes = [f"it belongs under {homes}"] if homes else []
    fixes += [f"did you mean {section}.{guess}?"] if guess else []
    listing = f"[{section}] takes {', '.join(known[section]) or 'no keys'}"
    return MistakeError(f"{section}.{shorten(name)}", "unknown key", ", or ".join(fixes) or listing)
