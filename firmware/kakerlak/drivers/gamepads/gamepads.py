"""Finds gamepads as they come and go, and reads them on a loop of their own."""

import math
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from itertools import count

from kakerlak.drivers.connection import Connection
from kakerlak.drivers.gamepads.pad import Pad
from kakerlak.drivers.gamepads.pad_port import PadInfo, PadPort
from kakerlak.drivers.gpio.wiring import RELEASE_SECONDS
from kakerlak.drivers.sources import REPORT_SECONDS, Outbox
from kakerlak.handsets import Handset, Report
from kakerlak.runner import NEVER, Runner

SEARCH_SECONDS = 1.0
"""How often to look for devices where their coming is not reported."""


class Gamepads:
    """Collects every handset's reports, with the kernel's stamps. It sleeps between them.

    `on_change` runs on the gamepads' thread. The rest is safe from any other.
    """

    def __init__(
        self,
        open_port: Callable[[], PadPort] | None,
        runner: Runner,
        on_change: Callable[[], None],
        *,
        release_seconds: float = RELEASE_SECONDS,
    ) -> None:
        self._open_port = open_port
        self._port: PadPort | None = None
        self._release_seconds = release_seconds
        self._pads: dict[int, Pad] = {}
        self._connections: dict[int, Connection] = {}
        self._lit: frozenset[str] = frozenset()
        self._outbox: Outbox[Report] = Outbox(runner.now, on_change)
        self._outbox.sleep(lambda: False)
        self._loop = runner.loop("gamepads", self._step) if open_port else None

    def collect(self) -> tuple[list[Report], float]:
        """Returns the reports since the last call, in time order, and how far they are complete."""
        reports, settled = self._outbox.collect()
        return reports, settled if reports or self._pads else NEVER

    def light(self, keys: Collection[str]) -> None:
        """Lights the lamps of the handsets with these keys, and no others."""
        if self._loop and self._lit != frozenset(keys):
            self._lit = frozenset(keys)
            self._loop.post(partial(self._set_lamps, self._lit))

    def close(self) -> None:
        self._outbox.wake()
        self._set_lamps(frozenset())
        while self._pads:
            self._pads.popitem()[1].device.close()
        if self._port:
            self._port.close()
            self._port = None

    def _step(self, now: float) -> float:
        if self._port is None:
            assert self._open_port
            self._port = self._open_port()
        port = self._port
        self._outbox.wake()
        changed = port.changed()
        reports = [report for pad in list(self._pads.values()) for report in self._read(pad, now)]
        # An event that the kernel was slow to report must not undo what was declared settled.
        earliest = math.nextafter(self._outbox.settled, NEVER)
        reports = [replace(report, at=max(report.at, earliest)) for report in reports]
        self._outbox.put(sorted(reports, key=lambda report: report.at), now - REPORT_SECONDS)
        # Opening a device is slow, and must not hold up the other sources.
        self._outbox.sleep(port.pending)
        if changed or now >= self._retry_at():
            self._search(port, now)
        assert self._loop
        port.wake_on_input(self._loop.wake)
        due = NEVER if port.watching else now + SEARCH_SECONDS
        return min([due, self._retry_at(), *(pad.deadline for pad in self._pads.values())])

    def _retry_at(self) -> float:
        failed = (each for each in self._connections.values() if not each.works)
        return min((each.retry_at for each in failed), default=NEVER)

    def _read(self, pad: Pad, now: float) -> list[Report]:
        try:
            return pad.read(now)
        except OSError as error:
            number = pad.device.info.number
            self._connections[number].failed(error, now)
            del self._pads[number]
            pad.device.close()
            return _presence(pad.handsets, now, present=False)

    def _search(self, port: PadPort, now: float) -> None:
        """Opens every device that is not open. It runs too when udev has granted access."""
        self._connections = {
            number: self._connections.get(number) or Connection(f"Gamepad {number}")
            for number in sorted({*port.numbers(), *self._pads})
        }
        for number, connection in self._connections.items():
            if number in self._pads:
                continue
            try:
                self._pads[number] = pad = self._open(port, number)
            except OSError as error:
                connection.failed(error, now)
            else:
                connection.succeeded()
                self._outbox.put(_presence(pad.handsets, now, present=True), -NEVER)

    def _open(self, port: PadPort, number: int) -> Pad:
        device = port.open(number)
        try:
            return Pad(device, self._free_key(device.info), self._release_seconds)
        except OSError:
            device.close()
            raise

    def _free_key(self, info: PadInfo) -> str:
        """Returns a key of its own, as an encoder for two players is two devices in one port."""
        taken = {pad.key for pad in self._pads.values()}
        keys = (f"{info.vendor:04x}:{info.product:04x} {info.place} {n}" for n in count(1))
        return next(key for key in keys if key not in taken)

    def _set_lamps(self, keys: frozenset[str]) -> None:
        for pad in self._pads.values():
            for lamp, handset in enumerate(pad.handsets, 1):
                pad.device.light(lamp, handset.key in keys)


def _presence(handsets: list[Handset], now: float, *, present: bool) -> list[Report]:
    return [Report(handset, None, present, now) for handset in handsets]
