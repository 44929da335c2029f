"""Turns one device's raw events into controls that go down and come up."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from kakerlak.drivers.gamepads.codes import EV_ABS, EV_KEY, EV_SYN, SYN_DROPPED, Axis
from kakerlak.drivers.gamepads.layouts import axis_control, key_control, layouts_of
from kakerlak.drivers.gamepads.pad_port import PadDevice
from kakerlak.runner import NEVER
from kakerlak.ui.buttons import Button

PUSHED, CENTRED = 0.6, 0.4
"""An axis is pushed past the first share of its travel, until it is back within the second."""

_STICK = {Axis.ABS_X: Axis.ABS_Y, Axis.ABS_Y: Axis.ABS_X}
# An arcade encoder's other axes float, and would be learnt as buttons.
_DIRECTIONS = (Axis.ABS_X, Axis.ABS_Y, Axis.ABS_HAT0X, Axis.ABS_HAT0Y)
_KEYS_TO_RELEARN = 2


@dataclass(eq=False, repr=False, kw_only=True)
class Handset:
    """One seat's worth of a device: a gamepad, an encoder, or a quarter of a Buzz! set."""

    number: int
    key: str
    """The same whenever this kind of device is in this port."""
    twin_key: str
    """The same in any port. Devices with no serial number share it."""
    layout: Mapping[str, Button] | None
    relearn: bool
    """It was plugged in with buttons held, which asks for its buttons to be learnt."""


class Report(NamedTuple):
    """A control went down or came up. With no control, the handset itself came or went."""

    handset: Handset
    control: str | None
    down: bool
    at: float


class Pad:
    """An open device and the state of its controls. Those held as it is opened are ignored."""

    def __init__(self, device: PadDevice, key: str, release_seconds: float) -> None:
        self.device = device
        self.key = key
        self._release_seconds = release_seconds
        info = device.info
        layouts = layouts_of(info)
        keys, axes = device.state()
        self.handsets = [
            Handset(
                number=info.number,
                key=f"{key} #{place}",
                twin_key=f"{info.vendor:04x}:{info.product:04x} {info.serial} #{place}",
                layout=layout,
                relearn=len(layouts) == 1 and len(keys) >= _KEYS_TO_RELEARN,
            )
            for place, layout in enumerate(layouts, 1)
        ]
        self._owners = {control: h for h in self.handsets for control in h.layout or ()}
        self._keys = set(keys)
        self._pushed: dict[int, int] = {}
        self._down: set[str] = set()
        self._opened_at: dict[str, float] = {}
        self._reports: list[Report] = []
        self._catch_up(keys, axes, -NEVER)
        self._down.clear()
        self._reports.clear()

    @property
    def deadline(self) -> float:
        """When a control that has opened will count as released."""
        return min(self._opened_at.values(), default=NEVER) + self._release_seconds

    def read(self, now: float) -> list[Report]:
        """Raises OSError once the device is unplugged."""
        for at, kind, code, value in self.device.read():
            if kind == EV_KEY:
                self._set_key(code, bool(value), at)
            elif kind == EV_ABS:
                self._set_axis(code, value, at)
            elif kind == EV_SYN and code == SYN_DROPPED:
                # The kernel's queue overflowed, so the rest is not the whole story.
                self._catch_up(*self.device.state(), now)
                break
        self._release_due(now)
        reports, self._reports = self._reports, []
        return reports

    def _catch_up(self, keys: frozenset[int], axes: Mapping[int, int], at: float) -> None:
        for code in sorted(self._keys ^ keys):
            self._set_key(code, code in keys, at)
        for axis, value in axes.items():
            self._set_axis(axis, value, at)

    def _set_key(self, code: int, down: bool, at: float) -> None:
        if down != (code in self._keys):
            self._keys ^= {code}
            self._set(key_control(code), down, at)

    def _set_axis(self, axis: int, value: int, at: float) -> None:
        least, most = self.device.info.axes.get(axis, (0, 0))
        if most <= least or not (axis in _DIRECTIONS or axis_control(axis, 1) in self._owners):
            return
        share = (2 * value - least - most) / (most - least)
        before = self._pushed.get(axis, 0)
        if share * before > CENTRED:
            return
        direction = (share > PUSHED) - (share < -PUSHED)
        # A stick that is pushed askew must not say two words.
        if axis in _STICK and self._pushed.get(_STICK[Axis(axis)]):
            direction = 0
        self._pushed[axis] = direction
        if before:
            self._set(axis_control(axis, before), False, at)
        if direction and (direction > 0 or axis in _DIRECTIONS):
            self._set(axis_control(axis, direction), True, at)

    def _set(self, control: str, down: bool, at: float) -> None:
        """An encoder's switches wear as wired ones do, so a short gap is no release here either."""
        self._release_due(at)
        if not down:
            if control in self._down:
                self._opened_at[control] = at
        elif self._opened_at.pop(control, None) is None:
            self._down.add(control)
            self._report(control, True, at)

    def _release_due(self, now: float) -> None:
        for control, opened_at in list(self._opened_at.items()):
            if (due := opened_at + self._release_seconds) <= now:
                del self._opened_at[control]
                self._down.remove(control)
                self._report(control, False, due)

    def _report(self, control: str, down: bool, at: float) -> None:
        handset = self._owners.get(control, self.handsets[0])
        self._reports.append(Report(handset, control, down, at))
