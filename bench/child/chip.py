"""The real lgpio over the chip of chip.c. It needs nothing of the simulator."""

import ctypes
import os
import time
from collections.abc import Sequence
from pathlib import Path

from gpiozero.pins import local

from kakerlak.drivers.gpio import pin_factory
from kakerlak.drivers.gpio.pins import PinFactory

IS_FITTED = bool(os.environ.get("BENCH_CHIP"))
GROUND = -1

_ZERO_2_W = 0x902120
_I2C_HZ = 400_000


class Chip:
    """Its calls keep the interpreter's lock, as lgpio's do, so none meets a read half-way."""

    def __init__(self) -> None:
        self._library = ctypes.PyDLL(None)
        self._library.chip_tone_at.restype = ctypes.c_double

    def open_pins(self) -> PinFactory:
        """As the firmware opens them on a Pi Zero 2."""
        local.get_pi_revision = lambda: _ZERO_2_W
        pin_factory.DEVICES = Path.cwd()
        Path("gpiochip0").touch()
        pins = pin_factory.open_pin_factory("lgpio")
        if not ctypes.c_int.in_dll(self._library, "chip_opened").value:
            raise SystemExit("lgpio went past the modelled chip, and real pins must stay untouched")
        return pins

    def slap(self, line: int, row: int, edges: Sequence[float]) -> None:
        self._library.chip_slap(line, row, (ctypes.c_double * len(edges))(*edges), len(edges))

    def listen(self, line: int) -> None:
        self._library.chip_listen(line)

    def tone_at(self) -> float | None:
        return self._library.chip_tone_at() or None

    def interrupt(self, line: int, level: int) -> None:
        if not self._library.chip_interrupt(line, level):
            raise OSError(f"nothing waits for an edge on line {line}")


class SlowBus:
    """An I2C bus that blocks for as long as a transfer takes, and decodes nothing."""

    def write(self, data: bytes) -> None:
        self._transfer(len(data))

    def read(self, count: int) -> bytes:
        self._transfer(count)
        return bytes(count)

    def close(self) -> None:
        pass

    def _transfer(self, length: int) -> None:
        time.sleep(((length + 1) * 9 + 2) / _I2C_HZ)
