"""Plugs the browser's gamepads into the modelled Pi, so that the real driver reads them."""

import re
from collections.abc import Mapping, Sequence
from typing import TypedDict

from kakerlak.drivers.gamepads.codes import KEYS
from kakerlak_sim.pads import CODES, KINDS, MOST_PADS, Pads

# The buttons of the W3C's "standard" mapping, by index.
_STANDARD = [
    f"BTN_{name}"
    for names in (
        "SOUTH EAST WEST NORTH TL TR TL2 TR2 SELECT START THUMBL THUMBR",
        "DPAD_UP DPAD_DOWN DPAD_LEFT DPAD_RIGHT",
    )
    for name in names.split()
]
_NAMES = {code: name for name, code in KEYS.items()}
_BUZZ = re.compile(r"\b0?54c\b.*\b(0*2|1000)\b", re.IGNORECASE)
"""Browsers put the USB vendor and product in a pad's name, each in its own way."""


class PadState(TypedDict):
    """What the browser says of one pad."""

    id: str
    mapping: str
    buttons: Sequence[bool]
    axes: Sequence[float]


class Gamepads:
    """Follows the browser's list of pads. A pad's place in that list is its USB port."""

    def __init__(self, pads: Pads) -> None:
        self._pads = pads
        self._told: dict[int, tuple[str, dict[str, int]]] = {}

    def update(self, states: Sequence[PadState | None]) -> None:
        present = {n: state for n, state in enumerate(states[:MOST_PADS], 1) if state}
        for number, (name, _) in list(self._told.items()):
            if number not in present or present[number]["id"] != name:
                self._pads.unplug(number)
                del self._told[number]
        for number, state in present.items():
            kind = _kind(state)
            self._pads.plug(number, kind)
            _, before = self._told.get(number, ("", {}))
            controls = _controls(kind, state)
            self._told[number] = state["id"], controls
            for code, value in controls.items():
                if before.get(code) != value:
                    self._pads.report(number, code, value)


def _kind(state: PadState) -> str:
    if state["mapping"] == "standard":
        return "gamepad"
    return "buzz" if _BUZZ.search(state["id"]) else "arcade"


def _controls(kind: str, state: PadState) -> dict[str, int]:
    """Returns the value of each of the pad's controls, by its name in Linux."""
    info = KINDS[kind]
    names = _STANDARD if kind == "gamepad" else [_NAMES[code] for code in sorted(info.keys)]
    controls = {name: int(down) for name, down in zip(names, state["buttons"], strict=False)}
    ranges: Mapping[int, tuple[int, int]] = info.axes
    for name, position in zip(("ABS_X", "ABS_Y"), state["axes"], strict=False):
        if limits := ranges.get(CODES[name][1]):
            least, most = limits
            controls[name] = round(least + (position + 1) / 2 * (most - least))
    return controls
