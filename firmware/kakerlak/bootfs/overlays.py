"""Works out which header pins an overlay takes, from the table in overlays.txt."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cache
from importlib.resources import files

from kakerlak.bootfs.boards import number
from kakerlak.drivers.gpio.wiring import BUS_PINS

HEADER = range(28)

_NAMED = {
    "i2s": {18, 19, 20, 21},
    "i2c": set(BUS_PINS["i2c"]),
    "spi": set(BUS_PINS["spi"]),
    "spi-shared": set(BUS_PINS["spi"]),
    "spi-data": {9, 10, 11},
}
_SHARED = {"i2c": "i2c", "spi-shared": "spi", "spi-data": "spi"}
_OTHER_I2C = re.compile(r"i2c([02-6]|_csi_dsi\d?|-path)")
_SPI_PLACE = re.compile(r"(?:.*-)?spi(\d)[-_](\d)")


@dataclass(frozen=True)
class Use:
    """The pins that one line of config.txt takes."""

    pins: frozenset[int]
    buses: frozenset[str] = frozenset()
    """The buses that it turns on, and that the console's display could share."""
    movable: Mapping[int, str] = field(default_factory=dict)
    """The parameter that would move a pin to any other."""


def is_on(value: str | None) -> bool:
    """Reads a boolean parameter as the firmware does."""
    return value in ("on", "yes", "y", "true", "okay") or bool(number(value or ""))


def pins_in(text: str) -> set[int]:
    """Reads a list such as "4,7-11". Whatever is not on the header is left out."""
    spans = re.findall(r"(?<!\d)(\d{1,2})(?:-(\d{1,2}))?(?!\d)", text, re.ASCII)
    return {pin for pin in HEADER for low, high in spans if int(low) <= pin <= int(high or low)}


def overlay_use(name: str, parameters: Mapping[str, str], generation: int) -> Use | None:
    """Returns None for an overlay that is not in the table."""
    terms = _terms(name, generation)
    if terms is None:
        return None
    flags = [key for key, value in parameters.items() if is_on(value)]
    terms, dropped = _apply_flags(terms, flags)
    pins: set[int] = set()
    movable: dict[int, str] = {}
    if "i2c" in terms and (other := next(filter(_OTHER_I2C.fullmatch, flags), None)):
        terms.remove("i2c")
        pins |= _bus_pins(other, generation)
    if "spi" in terms and (place := next(filter(None, map(_SPI_PLACE.fullmatch, flags)), None)):
        terms.remove("spi")
        terms += {"00": ["spi"], "01": ["spi-shared"]}.get(place[1] + place[2], [])
        # SPI1 needs an overlay of its own, whose line then gets the blame.
        pins |= _bus_pins(f"spi{place[1]}-2cs", generation) if place[1] > "1" else set()
    for term in terms:
        if setting := re.fullmatch(r"(.+)([=~])(\d*)", term):
            pin = number(parameters.get(setting[1], setting[3]))
            if pin is not None and pin in HEADER:
                pins.add(pin)
                movable |= {pin: setting[1]} if setting[2] == "=" else {}
        else:
            pins |= _NAMED.get(term) or pins_in(term)
    buses = {_SHARED[term] for term in terms if term in _SHARED}
    if "spi" in terms:
        buses.discard("spi")
    return Use(frozenset(pins - dropped), frozenset(buses), movable)


def _bus_pins(overlay: str, generation: int) -> frozenset[int]:
    use = overlay_use(overlay, {}, generation)
    return use.pins if use else frozenset()


def _apply_flags(terms: list[str], flags: list[str]) -> tuple[list[str], set[int]]:
    """Returns the terms that hold with these parameters on, and the pins that they give back."""
    kept = [term for term in terms if "+" not in term]
    dropped: set[int] = set()
    for rule in terms:
        flag, plus, change = rule.partition("+")
        if plus and any(fnmatchcase(name, flag) for name in flags):
            added, _, removed = change.partition("/")
            kept = [term for term in (*kept, added) if re.split("[=~]", term)[0] != removed]
            dropped |= pins_in(removed) if removed[:1].isdigit() else set()
    return kept, dropped


def _terms(name: str, generation: int) -> list[str] | None:
    table = _table()
    if generation == 5 and any(pattern == f"{name}-pi5" for pattern, _, _ in table):
        name += "-pi5"
    matches = [(where, terms) for pattern, where, terms in table if fnmatchcase(name, pattern)]
    fitting = (terms for where, terms in matches if not where or str(generation) in where)
    # The firmware does not load an overlay that is meant for another chip.
    return next(fitting, []) if matches else None


@cache
def _table() -> list[tuple[str, str, list[str]]]:
    """Returns each name's pattern, its generations and its terms."""
    return list(_entries((files(__package__) / "overlays.txt").read_text("utf-8")))


def _entries(text: str) -> Iterator[tuple[str, str, list[str]]]:
    for line in text.replace("\n ", " ").splitlines():
        names, _, terms = line.partition("#")[0].partition(":")
        for name in names.split():
            pattern, _, generations = name.partition("@")
            yield pattern, generations, terms.split()
