"""Speaks to the panel's controller. Every method waits for the bus, so each belongs in a job."""

from collections.abc import Callable
from functools import partial

from luma.oled.const import ssd1306 as codes

from kakerlak.drivers.gpio.pins import Claims
from kakerlak.drivers.gpio.wiring import SPI_HZ, Controller, DisplayWiring
from kakerlak.drivers.oled.link import I2cLink, SpiLink
from kakerlak.drivers.oled.set_up import remembered_set_up
from kakerlak.drivers.oled.windows import FRAME_BYTES, PAGES, WHOLE, Window, changed_windows
from kakerlak.drivers.ports import BusError, Ports
from kakerlak.ui.bitmap import WIDTH

RESET_SECONDS = 0.001
"""How long the reset line is low, and then high before the first command, at a quick start."""
SLOW_RESET_SECONDS = 0.100
"""The same for a slow panel. The chips need 10 µs, but some modules add a capacitor."""
ADDRESSES = (0x3C, 0x3D)
"""A jumper on the module chooses between them."""

# Every start on SPI is slow, and this has its picture up within 0.2 s. Healing serves the slowest.
_SPI_WAIT = 0.095
# The SH1106 has 132 columns, with the picture in their middle, and fills one page at a time.
_SH1106_MARGIN = 2
_SET_PAGE = 0xB0
# No datasheet defines the status byte's low four bits. These are what modules are seen to give.
_SSD_MARKS, _SH1106_MARK = (0, 1, 3, 6, 7), 8


class Oled:
    """The panel's controller, on its bus. `address` is where on I2C it was last looked for."""

    def __init__(self, wiring: DisplayWiring, ports: Ports, sleep: Callable[[float], None]) -> None:
        self._sleep = sleep
        self._notes = ports.notes
        self.address = wiring.address
        self._find_address = wiring.find_address and wiring.bus == "i2c"
        self._claims = Claims(ports.pins)
        self._reset = None
        if wiring.reset is not None:
            self._reset = self._claims.output(wiring.reset, "display reset", active_low=True)
        self.link = self._link(wiring, ports)
        self.set_controller(wiring.controller)

    def set_controller(self, controller: Controller) -> None:
        """Start the panel again afterwards."""
        self._set_up = remembered_set_up(controller, self._notes)
        self._paged = controller == "sh1106"
        self._overhead = (3 if self._paged else 6) + 2 * self.link.FRAMING

    def reset(self, seconds: float = RESET_SECONDS) -> None:
        """Starts the panel, and leaves it dark. With 0 seconds there is no pulse.

        A 2.42-inch panel does not start without one.
        """
        self.link.close()
        if self._reset is not None and seconds:
            self._reset.on()
            self._sleep(seconds)
            self._reset.off()
            self._sleep(min(seconds, _SPI_WAIT) if isinstance(self.link, SpiLink) else seconds)
        try:
            self.link.command(self._set_up)
        except OSError as error:
            if not self._find_address or isinstance(error, BusError):
                raise
            self._try_other_address()

    def doubt(self) -> Controller | None:
        """The likeliest controller, unless the status last read is that of the usual one."""
        status = self.link.status if isinstance(self.link, I2cLink) else None
        mark = None if status is None else status & 0x0F
        return None if mark in _SSD_MARKS else "sh1106" if mark == _SH1106_MARK else "ssd1306"

    def set_up_again(self) -> None:
        """Restores every setting without a blink."""
        self.link.command(self._set_up.removeprefix(bytes([codes.DISPLAYOFF])))

    def set_contrast(self, contrast: int) -> None:
        self.link.command(bytes([codes.SETCONTRAST, contrast]))

    def set_lit(self, lit: bool) -> None:
        self.link.command(bytes([codes.DISPLAYON if lit else codes.DISPLAYOFF]))

    def draw(self, bits: int) -> None:
        """`bits` are those of a `Bitmap`."""
        pages = [(0, WIDTH, page, page + 1) for page in range(PAGES)]
        self._send(bits, pages if self._paged else [WHOLE])

    def redraw(self, before: int, bits: int) -> None:
        self._send(bits, changed_windows(before ^ bits, self._overhead, tall=not self._paged))

    def close(self) -> None:
        self.link.close()
        self._claims.close()

    def _try_other_address(self) -> None:
        first = self.address
        self.link.close()
        self.address = next(address for address in ADDRESSES if address != first)
        try:
            self.link.command(self._set_up)
        except OSError:
            self.link.close()
            self.address = first
            raise

    def _send(self, bits: int, windows: list[Window]) -> None:
        columns = bits.to_bytes(FRAME_BYTES, "little")
        link = self.link
        for left, right, top, bottom in windows:
            if self._paged:
                high, low = divmod(left + _SH1106_MARGIN, 16)
                place = [_SET_PAGE | top, codes.SETLOWCOLUMN | low, codes.SETHIGHCOLUMN | high]
            else:
                place = [codes.COLUMNADDR, left, right - 1, codes.PAGEADDR, top, bottom - 1]
            link.command(bytes(place))
            strip = columns[left * PAGES : right * PAGES]
            link.data(b"".join([strip[page::PAGES] for page in range(top, bottom)]))

    def _link(self, wiring: DisplayWiring, ports: Ports) -> I2cLink | SpiLink:
        if wiring.bus == "i2c":
            return I2cLink(lambda: ports.open_i2c(self.address))
        assert wiring.data_command is not None, "SPI needs a D/C pin"
        # Ports made for the usual speed need not take another.
        hz = wiring.spi_hz
        open_spi = ports.open_spi if hz == SPI_HZ else partial(ports.open_spi, hz)
        return SpiLink(open_spi, self._claims.output(wiring.data_command, "display D/C"))
