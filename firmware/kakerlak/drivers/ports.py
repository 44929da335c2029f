"""The pins and buses beneath the drivers: the Pi's own, or the simulator's models of them."""

import errno
import importlib
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from kakerlak.drivers.gamepads.linux_pads import LinuxPads
from kakerlak.drivers.gamepads.pad_port import PadPort
from kakerlak.drivers.gpio.pin_factory import Library, open_pin_factory
from kakerlak.drivers.gpio.pins import PinFactory
from kakerlak.drivers.sound.cards import AlsaCards, Cards
from kakerlak.drivers.tv.framebuffer import Framebuffer, LinuxFramebuffer
from kakerlak.errors import FixableError

I2C_NODE = "/dev/i2c-1"
SPI_NODE = "/dev/spidev0.0"

_I2C_SLAVE = 0x0703  # From linux/i2c-dev.h.


class BusError(FixableError, OSError):
    """A bus cannot be opened."""


class SpiBus(Protocol):
    """A bus that can only be written to."""

    def write(self, data: bytes, /) -> object:
        """One transfer. Raises OSError if it fails."""

    def close(self) -> None: ...


class I2cBus(SpiBus, Protocol):
    """A bus to one device, which can be read as well."""

    def read(self, count: int, /) -> bytes: ...


@dataclass(frozen=True)
class Ports:
    """All that lies beneath the drivers. A device whose port is None is never looked for."""

    pins: PinFactory
    open_i2c: Callable[[int], I2cBus]
    """Takes the address of the device."""
    open_spi: Callable[[int], SpiBus]
    """Takes the clock's frequency."""
    open_screen: Callable[[], Framebuffer] | None = None
    sound_cards: Cards | None = None
    open_pads: Callable[[], PadPort] | None = None

    def close(self) -> None:
        self.pins.close()


def open_ports(library: Library = "auto") -> Ports:
    return ports_with(open_pin_factory(library))


def ports_with(pins: PinFactory) -> Ports:
    """The Pi's own devices, beside these pins."""
    return Ports(
        pins,
        open_i2c,
        Spi,
        open_screen=LinuxFramebuffer,
        open_pads=LinuxPads if sys.platform == "linux" else None,
        sound_cards=AlsaCards(),
    )


def open_i2c(address: int) -> I2cBus:
    """Linux makes each read or write of the node one transfer, of any length."""
    if sys.platform != "linux":
        raise BusError("I2C needs Linux")
    import fcntl

    try:
        node = os.fdopen(os.open(I2C_NODE, os.O_RDWR), "r+b", buffering=0)
    except OSError as error:
        raise _explain(error, "i2c", I2C_NODE) from error
    try:
        fcntl.ioctl(node, _I2C_SLAVE, address)
    except OSError as error:
        node.close()
        raise _explain(error, "i2c", I2C_NODE) from error
    return node


class Spi:
    """The SPI bus, through spidev."""

    def __init__(self, hz: int) -> None:
        try:
            self._device = importlib.import_module("spidev").SpiDev()
        except ImportError:
            cause = "A display on SPI needs the spidev module"
            fix = "Run: sudo apt install python3-spidev"
            raise BusError(cause, fix, message=f"{cause}. {fix}") from None
        try:
            self._device.open(0, 0)
            self._device.max_speed_hz = hz
        except OSError as error:
            self._device.close()
            raise _explain(error, "spi", SPI_NODE) from error

    def write(self, data: bytes) -> None:
        # Unlike writebytes, this takes bytes as they are and lets other threads run meanwhile.
        self._device.writebytes2(data)

    def close(self) -> None:
        self._device.close()


def _explain(error: OSError, bus: str, node: str) -> BusError:
    if error.errno == errno.ENOENT:
        fix = f"{bus.upper()} is off. Run: sudo raspi-config nonint do_{bus} 0, and restart"
    elif error.errno in (errno.EACCES, errno.EPERM):
        fix = f"Join the {bus} group (sudo adduser $USER {bus}) and log in again"
    elif error.errno == errno.EBUSY:
        fix = "A kernel driver holds the display. Remove its overlay from config.txt"
    else:
        fix = "To see why, run: kakerlak doctor"
    cause = f"{node}: {error.strerror}"
    return BusError(cause, fix, message=f"{cause}. {fix}.")
