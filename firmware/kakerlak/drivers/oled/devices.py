"""luma.oled's devices, extended to send only the windows of a frame that have changed.

A frame here is the integer that `ui.oled_bits` renders.
"""

from luma.core.device import device
from luma.oled import device as luma
from luma.oled.const import ssd1306 as codes

from kakerlak.drivers.oled.windows import FRAME_BYTES, PAGES, WHOLE, Window, changed_windows
from kakerlak.ui.bitmap import WIDTH

_SET_PAGE = 0xB0
_SH1106_MARGIN = 2


class Device(device):  # type: ignore[misc]
    """What both kinds share. Making a device starts its controller, and leaves it blank and lit."""

    PAGED: bool
    """The controller fills one page at a time, so no window can be taller than that."""

    _start_commands: tuple[int, ...] = ()

    def command(self, *commands: int) -> None:
        # Only luma's constructor starts a controller, and each new device leaks 330 kB through
        # its exit hook. So the constructor's first commands are kept, to restart with.
        self._start_commands = self._start_commands or commands
        super().command(*commands)

    def restart(self) -> None:
        """Starts the controller again, and leaves it dark."""
        self.command(*self._start_commands)

    def restore_settings(self) -> None:
        """Sets the controller up again without switching it off, so nothing blinks."""
        first, *rest = self._start_commands
        self.command(*(rest if first == codes.DISPLAYOFF else self._start_commands))

    def clear(self) -> None:
        # luma's own goes through Image.getdata, which Pillow 14 removes.
        self.draw(0)

    def draw(self, bits: int) -> None:
        pages = [(0, WIDTH, page, page + 1) for page in range(PAGES)]
        self._send(bits, pages if self.PAGED else [WHOLE])

    def redraw(self, before: int, bits: int, framing: int) -> None:
        """Sends what differs from `before`. `framing` is the bytes that each transfer adds."""
        overhead = len(self._select(*WHOLE)) + 2 * framing
        self._send(bits, changed_windows(before ^ bits, overhead, tall=not self.PAGED))

    def _send(self, bits: int, windows: list[Window]) -> None:
        columns = bits.to_bytes(FRAME_BYTES, "little")
        for left, right, top, bottom in windows:
            self.command(*self._select(left, right, top, bottom))
            strip = columns[left * PAGES : right * PAGES]
            self.data(b"".join(strip[page::PAGES] for page in range(top, bottom)))

    def _select(self, left: int, right: int, top: int, bottom: int) -> tuple[int, ...]:
        """Returns the commands after which data fills this window."""
        raise NotImplementedError


class Ssd1306(Device, luma.ssd1306):  # type: ignore[misc]
    """An SSD1306, or an SSD1309 or SSD1315, which luma drives in the same way."""

    PAGED = False

    def _select(self, left: int, right: int, top: int, bottom: int) -> tuple[int, ...]:
        return codes.COLUMNADDR, left, right - 1, codes.PAGEADDR, top, bottom - 1


class Sh1106(Device, luma.sh1106):  # type: ignore[misc]
    """An SH1106, which has 132 columns with the picture in their middle."""

    PAGED = True

    def _select(self, left: int, right: int, top: int, bottom: int) -> tuple[int, ...]:
        high, low = divmod(left + _SH1106_MARGIN, 16)
        return _SET_PAGE | top, codes.SETLOWCOLUMN | low, codes.SETHIGHCOLUMN | high
