"""Finds and starts the OLED module. The methods wait for the bus, so they belong in a job."""

import weakref
from collections.abc import Callable
from functools import partial

from kakerlak.drivers.gpio.pins import Claims
from kakerlak.drivers.gpio.wiring import Controller, DisplayWiring
from kakerlak.drivers.oled.devices import Device, Sh1106, Ssd1306
from kakerlak.drivers.oled.link import NO_OPERATION, I2cLink, SpiLink
from kakerlak.drivers.ports import BusError, Ports

RESET_SECONDS = 0.001
"""How long the reset line is low, and then high before the first command, at a quick start."""
SLOW_RESET_SECONDS = 0.100
"""The same for a slow module. The chips need 10 µs, but some modules add a capacitor."""
ADDRESSES = (0x3C, 0x3D)
"""A jumper on the module chooses between them."""

# A failed start cannot be seen on SPI, so each one is slow. This has the picture up within 0.2 s.
_SPI_WAIT = 0.095
_SWITCHED_OFF = 0x40
# No datasheet defines the status byte's low four bits. These are what modules are seen to give.
_SSD_MARKS, _SH1106_MARK = (0, 1, 3, 6, 7), 8


def is_switched_off(status: int | None) -> bool:
    return bool((status or 0) & _SWITCHED_OFF)


def doubt(status: int | None) -> Controller | None:
    """Returns the likeliest controller, unless the status is that of the usual one."""
    mark = None if status is None else status & 0x0F
    return None if mark in _SSD_MARKS else "sh1106" if mark == _SH1106_MARK else "ssd1306"


class OledModule:
    """The OLED's bus, pins and controller. `address` is where on I2C it was last looked for."""

    def __init__(self, wiring: DisplayWiring, ports: Ports, sleep: Callable[[float], None]) -> None:
        self._sleep = sleep
        self.address = wiring.address
        self._find_address = wiring.find_address and wiring.bus == "i2c"
        self._claims = Claims(ports.pins)
        self._reset = None
        if wiring.reset is not None:
            self._reset = self._claims.output(wiring.reset, "display reset", active_low=True)
        self.link = self._make_link(wiring, ports)
        self._devices: dict[type[Device], Device] = {}
        self.device: Device | None = None
        """The device that was started last."""

    def reset(self, seconds: float = RESET_SECONDS) -> None:
        """Pulses the reset line, unless for 0 seconds, and raises OSError if nothing then answers.

        A 2.42-inch module does not start without a pulse.
        """
        self.link.cleanup()
        if self._reset is not None and seconds:
            self._reset.on()
            self._sleep(seconds)
            self._reset.off()
            self._sleep(min(seconds, _SPI_WAIT) if isinstance(self.link, SpiLink) else seconds)
        try:
            self.link.command(NO_OPERATION)
        except OSError as error:
            if not self._find_address or isinstance(error, BusError):
                raise
            self._try_other_address()

    def start(self, controller: Controller) -> Device:
        """Starts the controller as one of this kind. Reset it first."""
        kind = Sh1106 if controller == "sh1106" else Ssd1306
        # luma's exit hook keeps every device alive, so each is made once, and holds the bus weakly.
        if device := self._devices.get(kind):
            device.restart()
        else:
            device = self._devices[kind] = kind(weakref.proxy(self.link))
            device.persist = True  # The hook then leaves the bus alone.
        self.device = device
        return device

    def close(self) -> None:
        self.link.cleanup()
        self._claims.close()

    def _try_other_address(self) -> None:
        first = self.address
        self.link.cleanup()
        self.address = next(address for address in ADDRESSES if address != first)
        try:
            self.link.command(NO_OPERATION)
        except OSError:
            self.link.cleanup()
            self.address = first
            raise

    def _make_link(self, wiring: DisplayWiring, ports: Ports) -> I2cLink | SpiLink:
        if wiring.bus == "i2c":
            return I2cLink(lambda: ports.open_i2c(self.address))
        assert wiring.data_command is not None, "SPI needs a D/C pin"
        open_spi = partial(ports.open_spi, wiring.spi_hz)
        return SpiLink(open_spi, self._claims.output(wiring.data_command, "display D/C"))
