"""Gamepads on Linux: sysfs tells pads from other devices, inotify finds them, evdev reads them."""

import ctypes
import errno
import importlib
import os
import struct
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from kakerlak.drivers.gamepads.codes import EV_ABS, EV_KEY, is_pad
from kakerlak.drivers.gamepads.pad_port import PadInfo, RawEvent
from kakerlak.drivers.watcher import FileWatcher

NODES = Path("/dev/input")
SYSFS = Path("/sys/class/input")

_EVIOCSCLOCKID = 0x400445A0
_IN_ATTRIB, _IN_CREATE = 0x4, 0x100
_BLUETOOTH = 5


class LinuxPads:
    """The `PadPort` of a Pi. It imports evdev only when there is a pad to open."""

    def __init__(self) -> None:
        self.watching = False
        self._libc = ctypes.CDLL(None)
        self._watcher = FileWatcher("gamepads-watch")
        # udev's own events need a netlink socket, which the service may not open.
        self._news: int = self._libc.inotify_init1(os.O_NONBLOCK | os.O_CLOEXEC)
        if self._news >= 0:
            self._watcher.add(self._news)

    def changed(self) -> bool:
        try:
            news = self._news >= 0 and bool(os.read(self._news, 65536))
        except BlockingIOError:
            news = False
        if self.watching and not news:
            return False
        # The folder comes with the first device and goes with the last, and its watch with it.
        mask = _IN_ATTRIB | _IN_CREATE
        self.watching = self._libc.inotify_add_watch(self._news, bytes(NODES), mask) >= 0
        return True

    def numbers(self) -> list[int]:
        return pad_numbers()

    def open(self, number: int) -> "_Device":
        device = _Device(number)
        self._watcher.add(device.file)
        return device

    def pending(self) -> bool:
        return self._watcher.pending()

    def wake_on_input(self, wake: Callable[[], None]) -> None:
        self._watcher.wake_when_readable(wake)

    def close(self) -> None:
        self._watcher.close()
        if self._news >= 0:
            os.close(self._news)


def pad_numbers() -> list[int]:
    """Returns the N of each /dev/input/eventN that is for games. It opens none of them."""
    numbers = [int(node.name.removeprefix("event")) for node in NODES.glob("event[0-9]*")]
    return sorted(number for number in numbers if is_pad(_keys_in_sysfs(number)))


def _keys_in_sysfs(number: int) -> frozenset[int]:
    """Reads a bitmap that is written as the reader's longs, the highest first."""
    try:
        words = (SYSFS / f"event{number}/device/capabilities/key").read_text().split()
    except OSError:
        return frozenset()
    width = 8 * struct.calcsize("l")
    bits = sum(int(word, 16) << place * width for place, word in enumerate(reversed(words)))
    return frozenset(code for code in range(bits.bit_length()) if bits >> code & 1)


class _Device:
    """One /dev/input/eventN."""

    def __init__(self, number: int) -> None:
        import fcntl  # Windows has none, and imports this module.

        try:
            evdev = importlib.import_module("evdev")
        except ImportError:
            raise OSError(errno.ENOPKG, "run: sudo apt install python3-evdev") from None
        self._device: Any = evdev.InputDevice(str(NODES / f"event{number}"))
        self._parent = SYSFS / f"event{number}/device/device"
        self.file: int = self._device.fd
        try:
            # Until this call the stamps are on the wall clock, which may jump.
            fcntl.ioctl(self.file, _EVIOCSCLOCKID, struct.pack("i", time.CLOCK_MONOTONIC))
            self.info = self._describe(number)
        except OSError:
            self.close()
            raise

    def read(self) -> list[RawEvent]:
        events: list[RawEvent] = []
        with suppress(BlockingIOError):
            while batch := [(e.timestamp(), e.type, e.code, e.value) for e in self._device.read()]:
                events += batch
        return events

    def state(self) -> tuple[frozenset[int], Mapping[int, int]]:
        axes = {axis: self._device.absinfo(axis).value for axis in self.info.axes}
        return frozenset(self._device.active_keys()), axes

    def light(self, lamp: int, on: bool) -> None:
        # Without the udev rule the lamps stay dark, and the buttons still work.
        with suppress(OSError):
            for led in self._parent.glob(f"leds/*::buzz{lamp}/brightness"):
                led.write_text(str(int(on)))

    def close(self) -> None:
        with suppress(OSError):
            self._device.close()

    def _describe(self, number: int) -> PadInfo:
        device = self._device
        abilities = device.capabilities()
        wireless = device.info.bustype == _BLUETOOTH
        return PadInfo(
            number=number,
            name=device.name,
            vendor=device.info.vendor,
            product=device.info.product,
            place=device.uniq if wireless else device.phys,
            serial=device.uniq,
            driver=(self._parent / "driver").resolve().name,
            keys=frozenset(abilities.get(EV_KEY, ())),
            axes={axis: (limits.min, limits.max) for axis, limits in abilities.get(EV_ABS, ())},
        )
