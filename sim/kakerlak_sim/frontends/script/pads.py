"""The script commands for gamepads: `plug pad N`, `unplug pad N` and `pad N CODE VALUE`."""

import re

from kakerlak_sim.board.pads import CODES, KINDS, MOST_PADS, Pads
from kakerlak_sim.errors import SimError, quoted


def plug(pads: Pads, words: list[str]) -> None:
    """`words` are those after `plug pad`, in lower case."""
    if len(words) not in (1, 2):
        raise SimError("write it as: plug pad N [KIND]")
    number, kind = _number(words[0]), (*words, "gamepad")[1]
    if kind not in KINDS:
        raise SimError(f"there is no kind of pad {quoted(kind)}; the kinds are {', '.join(KINDS)}")
    pads.plug(number, kind)


def unplug(pads: Pads, words: list[str]) -> None:
    if len(words) != 1:
        raise SimError("write it as: unplug pad N")
    pads.unplug(_number(words[0]))


def report(pads: Pads, words: list[str]) -> None:
    if len(words) != 3:
        raise SimError("write it as: pad N CODE VALUE")
    number, code, value = _number(words[0]), words[1].upper(), words[2]
    if code not in CODES:
        raise SimError(
            f"there is no gamepad code {quoted(code)}; use Linux's names, as BTN_SOUTH or ABS_HAT0Y"
        )
    if not re.fullmatch(r"-?[0-9]{1,9}", value):
        raise SimError(f"the value {quoted(value)} is not a whole number of up to nine digits")
    if number not in pads.plugged:
        raise SimError(f"pad {number} is not plugged in; first write: plug pad {number}")
    pads.report(number, code, int(value))


def _number(word: str) -> int:
    if word not in map(str, range(1, MOST_PADS + 1)):
        raise SimError(f"there is no pad {quoted(word)}; the pads are 1 to {MOST_PADS}")
    return int(word)
