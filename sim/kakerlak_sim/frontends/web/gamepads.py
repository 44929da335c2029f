"""Describes the browser's gamepads as Linux would, so that the real driver reads them."""

import re
from collections.abc import Sequence
from typing import TypedDict

from kakerlak.drivers.gamepads.codes import KEYS, Axis
from kakerlak.drivers.gamepads.pad_port import PadInfo
from kakerlak_sim.pads import KINDS, MOST_PADS, Pads, describe

# The buttons of the W3C's "standard" mapping, by index.
_STANDARD = [
    f"BTN_{name}"
    for names in (
        "SOUTH EAST WEST NORTH TL TR TL2 TR2 SELECT START THUMBL THUMBR",
        "DPAD_UP DPAD_DOWN DPAD_LEFT DPAD_RIGHT",
    )
    for name in names.split()
]
_NUMBERED = [f"BTN_TRIGGER_HAPPY{number}" for number in range(1, 41)]
_JOYSTICK = [name for name, code in KEYS.items() if code in KINDS["arcade"].keys] + _NUMBERED
_IDS = re.compile(r"Vendor: ([0-9a-f]{4}) Product: ([0-9a-f]{4})|^([0-9a-f]{1,4})-([0-9a-f]{1,4})-")
"""Chromium puts the USB vendor and product after a pad's name, and the others before it."""
_BUZZ_SETS = {(0x054C, 0x0002), (0x054C, 0x1000)}
_FULL = 32767
_AXES = {
    Axis.ABS_X: (-_FULL, _FULL),
    Axis.ABS_Y: (-_FULL, _FULL),
    Axis.ABS_HAT0X: (-1, 1),
    Axis.ABS_HAT0Y: (-1, 1),
}
# Clockwise from up.
_HAT_STEPS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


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
        self._plugged: dict[int, _Pad] = {}

    def update(self, states: Sequence[PadState | None]) -> None:
        present = {n: state for n, state in enumerate(states[:MOST_PADS], 1) if state}
        for number, pad in list(self._plugged.items()):
            if number not in present or present[number]["id"] != pad.id:
                self._pads.unplug(number)
                del self._plugged[number]
        for number, state in present.items():
            if number not in self._plugged:
                self._plugged[number] = _Pad(state)
                self._pads.plug(number, self._plugged[number].info)
            for code, value in self._plugged[number].changes(state).items():
                self._pads.report(number, code, value)


class _Pad:
    """One of the browser's pads, and what has been seen of its axes."""

    def __init__(self, state: PadState) -> None:
        self.id = state["id"]
        self.info, self._buttons = _kind(state)
        self._is_standard = state["mapping"] == "standard"
        self._controls: dict[str, int] = {}
        self._seen: list[set[float]] = [set() for _ in state["axes"]]

    def changes(self, state: PadState) -> dict[str, int]:
        """Returns the new value of each control that has changed, by its name in Linux."""
        axes = state["axes"]
        controls = {key: int(on) for key, on in zip(self._buttons, state["buttons"], strict=False)}
        for name, position in zip(("ABS_X", "ABS_Y"), axes, strict=False):
            controls[name] = round(position * _FULL)
        if not self._is_standard:
            controls["ABS_HAT0X"], controls["ABS_HAT0Y"] = self._d_pad(axes)
        before, self._controls = self._controls, controls
        return {name: value for name, value in controls.items() if before.get(name) != value}

    def _d_pad(self, axes: Sequence[float]) -> tuple[int, int]:
        """Finds an unknown pad's d-pad among its axes, by the values that each has had.

        On Windows and a Mac it is one axis, with eight steps from -1 to 1 and a rest beyond them.
        On Linux it is two, which are only ever -1, 0 or 1.
        """
        steps = [0, 0]
        for place, (value, seen) in enumerate(zip(axes, self._seen, strict=False)):
            seen.add(value)
            if max(seen) > 1:
                return (0, 0) if value > 1 else _HAT_STEPS[round((value + 1) * 3.5)]
            if place >= 2 and value and 0 in seen and seen <= {-1, 0, 1}:
                steps[place % 2] = round(value)
        return steps[0], steps[1]


def _kind(state: PadState) -> tuple[PadInfo, Sequence[str]]:
    """Returns the pad as Linux would describe it, and the names of its buttons."""
    if state["mapping"] == "standard":
        return KINDS["gamepad"], _STANDARD
    found = _IDS.search(state["id"])
    vendor, product = [int(it, 16) for it in found.groups() if it] if found else (0, 0)
    if (vendor, product) in _BUZZ_SETS:
        return KINDS["buzz"], _NUMBERED
    keys = frozenset(KEYS[name] for name in _JOYSTICK)
    axes = {int(axis): limits for axis, limits in _AXES.items()}
    return describe(state["id"], (vendor, product), keys, axes), _JOYSTICK
