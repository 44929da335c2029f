"""The OLED's bus, as a serial interface for luma.oled's devices.

luma's own `i2c` cuts data into 32-byte blocks on any bus but its own, needs smbus2 for that one,
and on a failed write looks up an errno that only Linux has. Its `spi` wants RPi.GPIO for D/C.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Generic, TypeVar

from kakerlak.drivers.gpio.pins import Output
from kakerlak.drivers.ports import I2cBus, SpiBus

_Bus = TypeVar("_Bus", bound=SpiBus)

# The control byte that opens an I2C transfer.
_COMMANDS, _DATA = b"\x00", b"\x40"
NO_OPERATION = 0xE3


class _Link(Generic[_Bus]):
    """A bus that is opened on first use, so that one that is missing at boot is tried again."""

    def __init__(self, open_bus: Callable[[], _Bus]) -> None:
        self._open_bus = open_bus
        self._bus: _Bus | None = None

    def cleanup(self) -> None:
        """Closes the bus, until it is next used."""
        bus, self._bus = self._bus, None
        if bus is not None:
            with suppress(OSError):
                bus.close()

    def _opened(self) -> _Bus:
        self._bus = self._bus or self._open_bus()
        return self._bus


class I2cLink(_Link[I2cBus]):
    """An OLED on I2C, where a control byte tells commands from data."""

    FRAMING = 2
    """Bytes that each transfer adds: the address and the control byte."""

    def command(self, *commands: int) -> None:
        self._opened().write(_COMMANDS + bytes(commands))

    def data(self, data: Iterable[int]) -> None:
        self._opened().write(_DATA + bytes(data))

    def status(self) -> int | None:
        """Returns the status byte, or None if it is unreadable. Raises OSError if none answers."""
        # After a command a read gives the status. After data it would give the memory.
        self.command(NO_OPERATION)
        try:
            return self._opened().read(1)[0]
        except OSError:
            return None


class SpiLink(_Link[SpiBus]):
    """An OLED on SPI, where the D/C pin tells commands from data."""

    FRAMING = 0

    def __init__(self, open_bus: Callable[[], SpiBus], data_command: Output) -> None:
        super().__init__(open_bus)
        self._data_command = data_command

    def command(self, *commands: int) -> None:
        self._data_command.off()
        self._opened().write(bytes(commands))

    def data(self, data: Iterable[int]) -> None:
        self._data_command.on()
        self._opened().write(bytes(data))

    def status(self) -> None:
        """Returns nothing, as SPI cannot be read."""
