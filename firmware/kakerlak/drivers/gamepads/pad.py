"""Turns one device's raw events into controls that go down and come up."""

from collections.abc import Mapping

from kakerlak.drivers.gamepads.codes import EV_ABS, EV_KEY, EV_SYN, MEDIA_KEYS, SYN_DROPPED
from kakerlak.drivers.gamepads.layouts import axis_control, key_control, layouts_of, sticks_of
from kakerlak.drivers.gamepads.pad_port import PadDevice
from kakerlak.handsets import Handset, Report
from kakerlak.runner import NEVER

PUSHED, CENTRED = 0.6, 0.4
"""An axis is pushed past the first share of its travel, until it is back within the second."""

_KEYS_TO_RELEARN = 2


class Pad:
    """An open device and the state of its controls. Those held as it is opened are ignored."""

    def __init__(self, device: PadDevice, key: str, release_seconds: float) -> None:
        self.device = device
        self.key = key
        self._release_seconds = release_seconds
        info = device.info
        layouts, sticks = layouts_of(info), sticks_of(info)
        keys, axes = device.state()
        self.handsets = [
            Handset(
                number=info.number,
                key=f"{key} #{place}",
                twin_key=f"{info.vendor:04x}:{info.product:04x} {info.serial} #{place}",
                layout=layout,
                sticks=sticks,
                relearn=len(layouts) == 1 and len(keys) >= _KEYS_TO_RELEARN,
            )
            for place, layout in enumerate(layouts, 1)
        ]
        self._owners = {control: h for h in self.handsets for control in h.layout or ()}
        self._stick_of = {control: stick for stick in sticks for control in stick}
        self._pushed: set[str] = set()
        self._spent: set[str] = set()
        """Controls that say nothing until they are back at rest."""
        self._let_go_at: dict[str, float] = {}
        self._reports: list[Report] = []
        for control, travel in self._travel_of_all(keys, axes).items():
            if travel > CENTRED:
                self._spent.add(control)

    @property
    def deadline(self) -> float:
        """When a control that was let go will count as released."""
        return min(self._let_go_at.values(), default=NEVER) + self._release_seconds

    def read(self, now: float) -> list[Report]:
        """Raises OSError once the device is unplugged."""
        # The events of one report share a stamp, and are judged together.
        moves: dict[str, float] = {}
        moved_at = now
        for at, kind, code, value in self.device.read():
            if (kind, code) == (EV_SYN, SYN_DROPPED):
                # The kernel's queue overflowed, so the remaining events are incomplete.
                self._move(moves, moved_at)
                moves, moved_at = self._travel_of_all(*self.device.state()), now
                break
            travel = self._travel(kind, code, value)
            if at != moved_at or not moves.keys().isdisjoint(travel):
                self._move(moves, moved_at)
                moves, moved_at = {}, at
            moves |= travel
        self._move(moves, moved_at)
        self._release_due(now)
        reports, self._reports = self._reports, []
        return reports

    def _travel(self, kind: int, code: int, value: int) -> dict[str, float]:
        """Returns how far an event says that its controls are pushed, from 0 at rest to 1."""
        if kind == EV_KEY and code not in MEDIA_KEYS:
            return {key_control(code): float(bool(value))}
        least, most = self.device.info.axes.get(code, (0, 0))
        if kind != EV_ABS or most <= least:
            return {}
        share = (2 * value - least - most) / (most - least)
        ends = {axis_control(code, -1): -share, axis_control(code, 1): share}
        # An arcade encoder's other axes float, and would be learnt as buttons.
        return {end: ends[end] for end in ends if end in self._stick_of or end in self._owners}

    def _travel_of_all(self, keys: frozenset[int], axes: Mapping[int, int]) -> dict[str, float]:
        travel: dict[str, float] = {}
        for code in sorted(self.device.info.keys):
            travel |= self._travel(EV_KEY, code, code in keys)
        for code, value in axes.items():
            travel |= self._travel(EV_ABS, code, value)
        return travel

    def _move(self, moves: Mapping[str, float], at: float) -> None:
        self._release_due(at)
        for control, travel in moves.items():
            if travel <= CENTRED:
                self._spent.discard(control)
                if control in self._pushed:
                    self._pushed.remove(control)
                    self._let_go_at[control] = at
        # A diagonal is one word: that of the direction which came first, or else went furthest.
        for control in sorted(moves, key=lambda control: -moves[control]):
            if moves[control] <= CENTRED or control in self._pushed or control in self._spent:
                continue
            if self._pushed.intersection(self._stick_of.get(control, ())):
                self._spent.add(control)
            elif moves[control] > PUSHED:
                self._push(control, at)

    def _push(self, control: str, at: float) -> None:
        self._pushed.add(control)
        # An encoder's switches wear as wired ones do, so a short gap is no release here either.
        if self._let_go_at.pop(control, None) is None:
            self._report(control, True, at)

    def _release_due(self, now: float) -> None:
        for control, let_go_at in list(self._let_go_at.items()):
            if (due := let_go_at + self._release_seconds) <= now:
                del self._let_go_at[control]
                self._report(control, False, due)

    def _report(self, control: str, down: bool, at: float) -> None:
        handset = self._owners.get(control, self.handsets[0])
        self._reports.append(Report(handset, control, down, at))
