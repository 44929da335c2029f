"""The script commands for gamepads: `plug pad N`, `unplug pad N` and `pad N CODE VALUE`."""

import re

from kakerlak.drivers.gamepads.codes import EV_ABS, EV_KEY
from kakerlak.drivers.gamepads.pad_port import PadInfo
from kakerlak_sim.errors import SimError, quoted
from kakerlak_sim.frontends.script import arguments as read
from kakerlak_sim.pads import CODES, KINDS, MOST_PADS, Pads, describe

# KEY_MAX and ABS_MAX in <linux/input-event-codes.h>.
_LAST_CODE = {"KEY": 0x2FF, "ABS": 0x3F}
_TYPES = {"KEY": EV_KEY, "ABS": EV_ABS}
_LAST_ID = 0xFFFF
_LARGEST_VALUE = 2**31 - 1
_DEFAULTS = {"name": "Gamepad", "vendor": 0, "product": 0, "driver": "", "keys": [], "axes": {}}


def plug(pads: Pads, arguments: str) -> None:
    """Carries out `plug pad N`, with a kind or a description in JSON if one follows."""
    before, brace, rest = arguments.partition("{")
    described = bool(brace) and "#" not in before
    words = read.words(before)[1:]
    if len(words) not in ((1,) if described else (1, 2)):
        raise SimError("write it as: plug pad N [KIND], or plug pad N {JSON}")
    number, kind = number_of(words[0]), (*words, "gamepad")[1]
    if kind not in KINDS:
        raise SimError(f"there is no kind of pad {quoted(kind)}; the kinds are {', '.join(KINDS)}")
    pads.plug(number, _device(read.json_value(brace + rest)) if described else kind)


def report(pads: Pads, arguments: str) -> None:
    pad, name, value = read.expect("pad N CODE VALUE", arguments)
    number, code = number_of(pad), _event_code(name.upper())
    if not re.fullmatch(r"-?[0-9]{1,9}", value):
        raise SimError(f"the value {quoted(value)} is not a whole number of up to nine digits")
    if number not in pads.plugged:
        raise SimError(f"pad {number} is not plugged in; first write: plug pad {number}")
    pads.report(number, code, int(value))


def number_of(word: str) -> int:
    if word not in map(str, range(1, MOST_PADS + 1)):
        raise SimError(f"there is no pad {quoted(word)}; the pads are 1 to {MOST_PADS}")
    return int(word)


def _event_code(word: str) -> tuple[int, int]:
    if word in CODES:
        return CODES[word]
    kind, _, digits = word.partition(":")
    if kind not in _TYPES:
        raise SimError(
            f"there is no gamepad code {quoted(word)}; use Linux's names, as BTN_SOUTH or "
            "ABS_HAT0Y, or its numbers, as KEY:115 or ABS:16"
        )
    return _TYPES[kind], _code(digits, kind)


def _code(digits: str, kind: str) -> int:
    number = int(digits) if re.fullmatch(r"[0-9]{1,9}", digits) else None
    return _whole(number, 0, _LAST_CODE[kind], f"the {kind} code {quoted(digits)}")


def _device(description: object) -> PadInfo:
    assert isinstance(description, dict), "its text begins with a brace"
    if unknown := description.keys() - _DEFAULTS.keys():
        known = ", ".join(_DEFAULTS)
        raise SimError(f"a pad has no field {quoted(min(unknown))}; the fields are {known}")
    given = _DEFAULTS | description
    name, driver, keys, axes = given["name"], given["driver"], given["keys"], given["axes"]
    if not (isinstance(name, str) and isinstance(driver, str)):
        raise SimError("a pad's name and driver must be text")
    if not isinstance(keys, list):
        raise SimError("a pad's keys must be a list of codes, as [304, 305]")
    if not isinstance(axes, dict):
        raise SimError('a pad\'s axes must be written as {"0": [0, 255]}')
    vendor, product = (_whole(given[f], 0, _LAST_ID, f"a pad's {f}") for f in ("vendor", "product"))
    codes = frozenset(_whole(key, 0, _LAST_CODE["KEY"], "each of a pad's keys") for key in keys)
    ranges = {_code(axis, "ABS"): _range(axis, limits) for axis, limits in axes.items()}
    return describe(name, (vendor, product), codes, ranges, driver)


def _range(axis: str, limits: object) -> tuple[int, int]:
    if not (isinstance(limits, list) and len(limits) == 2):
        raise SimError(f"axis {axis} needs its least and its greatest value, as [0, 255]")
    least = _whole(limits[0], -_LARGEST_VALUE - 1, _LARGEST_VALUE, f"axis {axis}'s least value")
    return least, _whole(limits[1], least, _LARGEST_VALUE, f"axis {axis}'s greatest value")


def _whole(value: object, least: int, most: int, what: str) -> int:
    if type(value) is not int or not least <= value <= most:
        raise SimError(f"{what} must be a whole number from {least} to {most}")
    return value
