"""Pins in gpiozero's spellings, and the rules for sharing out the header."""

import re
from collections.abc import Iterable, Iterator

from kakerlak.config.errors import MistakeError
from kakerlak.config.values import Given, Keys, show
from kakerlak.drivers.gpio.wiring import BUS_PINS, Matrix, Wiring

HEADER = """
    3V3 5V   2 5V   3 GND   4 14   GND 15   17 18   27 GND   22 23   3V3 24   10 GND
    9 25   11 8   GND 7   0 1   5 GND   6 12   13 GND   19 16   26 20   GND 21
"""
"""The 40 pins, from pin 1. A number is a GPIO."""

_USABLE = range(2, 28)
_ID_PINS = (0, 1)
# These have pull-up resistors on the board, and pulling GPIO3 low wakes a halted Pi.
_NO_INPUTS = (2, 3)
# The GPIO number for each of WiringPi's. Its 17 to 20 were on another header.
_WIRING_PI = "17 18 27 22 23 24 25 4 2 3 8 7 10 9 11 14 15 - - - - 5 6 13 19 26 12 16 20 21 0 1"
_SPELLINGS = 'GPIO 2 to 27, written as 18, "GPIO18" or "BOARD12"'
_WITHOUT = {
    "display.reset": "display.reset = false",
    "buzzer.pin": "buzzer.pin = false",
    "lamps.pins": "lamps.enabled = false",
}


def pin(given: Given) -> int:
    """Returns the pin's GPIO number."""
    found = _named(given.value.replace(" ", "")) if isinstance(given.value, str) else given.value
    if found in ("GND", "3V3", "5V"):
        what = "a ground pin" if found == "GND" else f"a {found} power pin"
        raise MistakeError(given.key, f"{show(given.value)} is {what}", f"use {_SPELLINGS}")
    if type(found) is not int or found not in (*_ID_PINS, *_USABLE):
        raise given.refuse(_SPELLINGS)
    if found in _ID_PINS:
        fault = f"GPIO{found} is kept for a HAT's ID memory"
        raise MistakeError(given.key, fault, f"use {_SPELLINGS}")
    return found


def optional_pin(given: Given) -> int | None:
    return None if given.value is False or given.value == "none" else pin(given)


def pins(given: Given, what: str, least: int, most: int) -> tuple[int, ...]:
    return tuple(pin(item) for item in given.items(what, least, most))


def check_sharing(wiring: Wiring, keys: Keys) -> None:
    """Refuses a pin with two uses. It blames a key of the file, as the defaults never clash."""
    bus = wiring.display.bus
    holders: dict[int, str] = {}
    for key, number in sorted(_claims(wiring), key=lambda claim: claim[0] in keys):
        if number in BUS_PINS[bus]:
            fault = f"GPIO{number} is the {bus.upper()} bus's {BUS_PINS[bus][number]}"
            raise MistakeError(key, fault, _move(wiring, key))
        if number in _NO_INPUTS and key in ("buttons.columns", "buttons.pins"):
            fault = f"GPIO{number} has a fixed pull-up and cannot read buttons"
            raise MistakeError(key, fault, _move(wiring, key))
        if number in holders:
            raise _used_twice(wiring, number, key, holders[number], keys)
        holders[number] = key


def _used_twice(wiring: Wiring, number: int, key: str, holder: str, keys: Keys) -> MistakeError:
    if holder == key:
        return MistakeError(key, f"GPIO{number} is listed twice", _move(wiring, key))
    fault = f"GPIO{number} is also in {holder}" + ("" if holder in keys else " by default")
    free_it = f"change {holder}" + (f", or set {_WITHOUT[holder]}" if holder in _WITHOUT else "")
    return MistakeError(key, fault, f"{_move(wiring, key)}, or {free_it}")


def _move(wiring: Wiring, key: str) -> str:
    taken = {number for number, _ in wiring.uses()}
    if key in ("buttons.columns", "buttons.pins"):
        taken.update(_NO_INPUTS)
    free = ", ".join(str(number) for number in _USABLE if number not in taken)
    return f"use a free GPIO ({free})" if free else "no GPIO is free, so wire fewer seats or lamps"


def _claims(wiring: Wiring) -> Iterator[tuple[str, int]]:
    buttons = wiring.buttons
    claims: dict[str, Iterable[int | None]] = (
        {"buttons.rows": buttons.rows, "buttons.columns": buttons.columns}
        if isinstance(buttons, Matrix)
        else {"buttons.pins": [number for seat in buttons.pins for number in seat]}
    )
    claims["lamps.pins"] = wiring.lamps
    claims["display.reset"] = [wiring.display.reset]
    claims["display.dc"] = [wiring.display.data_command]
    claims["buzzer.pin"] = [wiring.buzzer.pin]
    for key, numbers in claims.items():
        yield from ((key, number) for number in numbers if number is not None)


def _named(name: str) -> int | str | None:
    """Returns the GPIO number, or the supply, that a pin's name in lower case stands for."""
    spelt = re.fullmatch(r"(|gpio|bcm|board|j8:|wpi)(0|[1-9][0-9]?)", name)
    if not spelt:
        return None
    scheme, number = spelt[1], int(spelt[2])
    if scheme in ("", "gpio", "bcm"):
        return number
    table = enumerate(_WIRING_PI.split()) if scheme == "wpi" else enumerate(HEADER.split(), 1)
    found = dict(table).get(number, "")
    return int(found) if found.isdigit() else found
