"""Edge events from Linux's GPIO character device.

It speaks version 2 of the interface in <linux/gpio.h>, which kernels have from 5.10 on.
libgpiod wraps the same three requests, but Debian 12 and 13 ship two incompatible APIs of it.
"""

import ctypes
import os
import struct
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from kakerlak.drivers.watcher import FileWatcher

_MOST_LINES = 64
# The kernel's default is 16 a line, and it drops the oldest: the one that stamps the press.
_QUEUE_LENGTH = 1024

_CONFIG = struct.Struct("=Q264x")
_REQUEST = struct.Struct(f"={_MOST_LINES}I32s{_CONFIG.size}sII20xi")
_VALUES = ctypes.c_uint64 * 2
_EVENT = struct.Struct("=Q4xI32x")

_GET_LINE = ctypes.c_ulong(0xC000B407 | _REQUEST.size << 16)
_SET_CONFIG = ctypes.c_ulong(0xC000B40D | _CONFIG.size << 16)
_GET_VALUES = ctypes.c_ulong(0xC000B40E | ctypes.sizeof(_VALUES) << 16)

_PULLED_UP_INPUT = 1 << 2 | 1 << 8
_BOTH_EDGES = 1 << 4 | 1 << 5


class KernelLines:
    """One request for several input lines. Stamps are on CLOCK_MONOTONIC, as the runner's are."""

    def __init__(self, chip: Path, numbers: Sequence[int]) -> None:
        self._bits = {number: 1 << index for index, number in enumerate(numbers)}
        self._all = sum(self._bits.values())
        self._values = _VALUES(0, self._all)
        self._file = _request(chip, numbers)
        os.set_blocking(self._file, False)
        self._watcher = FileWatcher("edges")
        self._watcher.add(self._file)

    def low(self) -> int:
        _ioctl(self._file, _GET_VALUES, self._values)
        return int(self._values[0]) & self._all ^ self._all

    def read(self) -> list[tuple[int, float]]:
        if not self.pending():
            return []
        events = _EVENT.iter_unpack(os.read(self._file, _QUEUE_LENGTH * _EVENT.size))
        return [(self._bits[number], nanoseconds / 1e9) for nanoseconds, number in events]

    def pending(self) -> bool:
        return self._watcher.pending()

    def wake_on_edge(self, wake: Callable[[], None]) -> None:
        self._watcher.wake_when_readable(wake)

    def listen(self, on: bool) -> None:
        config = _CONFIG.pack(_PULLED_UP_INPUT | (_BOTH_EDGES if on else 0))
        _ioctl(self._file, _SET_CONFIG, ctypes.create_string_buffer(config))

    def close(self) -> None:
        self._watcher.close()
        os.close(self._file)


def _request(chip: Path, numbers: Sequence[int]) -> int:
    offsets = [*numbers, *[0] * (_MOST_LINES - len(numbers))]
    config = _CONFIG.pack(_PULLED_UP_INPUT | _BOTH_EDGES)
    request = ctypes.create_string_buffer(
        _REQUEST.pack(*offsets, b"kakerlak", config, len(numbers), _QUEUE_LENGTH, 0)
    )
    file = os.open(chip, os.O_RDWR)
    try:
        _ioctl(file, _GET_LINE, request)
    finally:
        os.close(file)
    return int(_REQUEST.unpack_from(request)[-1])


@cache
def _libc() -> ctypes.PyDLL:
    # Unlike fcntl.ioctl, this keeps the interpreter's lock, so no other thread holds up a sweep.
    return ctypes.PyDLL(None, use_errno=True)


def _ioctl(file: int, request: ctypes.c_ulong, argument: object) -> None:
    if _libc().ioctl(file, request, argument) < 0:
        number = ctypes.get_errno()
        raise OSError(number, os.strerror(number))
