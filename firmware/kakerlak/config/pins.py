"""Pins in gpiozero's spellings, and the rules for sharing out the header."""

from collections.abc import Iterable, Iterator
from functools import cache

from kakerlak.config.errors import MistakeError
from kakerlak.config.values import Given, Keys, show
from kakerlak.drivers.gpio.wiring import BUS_PINS, Matrix, Wiring

_USABLE = range(2, 28)
_ID_PINS = (0, 1)
# These have pull-up resistors on the board, and pulling GPIO3 low wakes a halted Pi.
_NO_INPUTS = (2, 3)
# Any model with 40 pins has the same header. This is a Pi 3 B.
_REVISION = 0xA02082
_SPELLINGS = 'GPIO 2 to 27, written as 18, "GPIO18" or "BOARD12"'
_WITHOUT = {
    "display.reset": "display.reset = false",
    "buzzer.pin": "buzzer.pin = false",
    "lamps.pins": "lamps.enabled = false",
}


def pin(given: Given) -> int:
    """Returns the pin's GPIO number."""
    found = given.value
    if isinstance(found, str):
        found = _header().get(found.replace(" ", ""))
        if isinstance(found, str):
            raise MistakeError(given.key, f"{show(given.value)} is {found}", f"use {_SPELLINGS}")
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


@cache
def _header() -> dict[str, int | str]:
    """Each of gpiozero's names in lower case, with its GPIO number or what else the pin is."""
    from gpiozero.pins.pi import PiBoardInfo

    header: dict[str, int | str] = {}
    for info in PiBoardInfo.from_revision(_REVISION).headers["J8"].pins.values():
        other = "a ground pin" if info.name == "GND" else f"a {info.name} power pin"
        meaning = int(info.name[4:]) if info.name.startswith("GPIO") else other
        header |= {str(name).lower(): meaning for name in info.names}
    return header
