"""Commands and data on their way to the panel, as luma's serial interfaces frame them.

luma's own `i2c` cuts data into 32-byte blocks on any bus but its own, needs smbus2 for that one,
and on a failed write looks up an errno that only Linux has. Its `spi` wants RPi.GPIO for D/C.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

from kakerlak.drivers.gpio.pins import Output
from kakerlak.drivers.ports import I2cBus, SpiBus

_Bus = TypeVar("_Bus", bound=SpiBus)

# The control byte that opens an I2C transfer.
_COMMANDS, _DATA = b"\x00", b"\x40"
_DISPLAY_IS_OFF = 0x40
_NO_OPERATION = b"\xe3"


class _Link(Generic[_Bus]):
    """A bus that is opened on first use, so that one that is missing at boot is tried again."""

    def __init__(self, open_bus: Callable[[], _Bus]) -> None:
        self._open_bus = open_bus
        self._bus: _Bus | None = None

    def close(self) -> None:
        bus, self._bus = self._bus, None
        if bus is not None:
            with suppress(OSError):
                bus.close()

    def _open(self) -> _Bus:
        self._bus = self._open_bus()
        return self._bus


class I2cLink(_Link[I2cBus]):
    """The panel on I2C, where a control byte tells commands from data."""

    FRAMING = 2
    """Bytes that each transfer adds: the address and the control byte."""

    status: int | None = None
    """As it was last read."""

    def command(self, commands: bytes) -> None:
        (self._bus or self._open()).write(_COMMANDS + commands)

    def data(self, data: bytes) -> None:
        (self._bus or self._open()).write(_DATA + data)

    def says_it_is_off(self) -> bool:
        """Raises OSError if nothing answers. A panel need not be readable."""
        # After a command a read gives the status. After data it would give the memory.
        self.command(_NO_OPERATION)
        try:
            self.status = (self._bus or self._open()).read(1)[0]
        except OSError:
            self.status = None
        return bool((self.status or 0) & _DISPLAY_IS_OFF)


class SpiLink(_Link[SpiBus]):
    """The panel on SPI, where the D/C pin tells commands from data."""

    FRAMING = 0

    def __init__(self, open_bus: Callable[[], SpiBus], data_command: Output) -> None:
        super().__init__(open_bus)
        self._data_command = data_command

    def command(self, commands: bytes) -> None:
        self._data_command.off()
        (self._bus or self._open()).write(commands)

    def data(self, data: bytes) -> None:
        self._data_command.on()
        (self._bus or self._open()).write(data)
