"""The OLED's controller: it takes the bytes of the bus, and knows what the panel shows.

Written from the command tables of the SSD1306 and SH1106 datasheets. A command that a
controller lacks is ignored, so its arguments are taken for commands, as on the real part.
"""

from random import Random

from kakerlak.drivers.gpio.wiring import Controller
from kakerlak.ui.bitmap import HEIGHT, WIDTH, Bitmap
from kakerlak.ui.drawing import Box
from kakerlak.ui.oled_bits import area

PAGES = HEIGHT // 8

_ALL = area(Box(0, 0, WIDTH, HEIGHT))
_HORIZONTAL, _VERTICAL, _PAGED = 0, 1, 2
_ARGUMENTS = dict.fromkeys((0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
_SH1106_ARGUMENTS = _ARGUMENTS | {0xAD: 1}
_SSD1306_ARGUMENTS = _ARGUMENTS | {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1}


class Panel:
    """The controller chip, with its memory and its settings."""

    def __init__(self, controller: Controller, random: Random) -> None:
        self._random = random
        self._sh1106 = controller == "sh1106"
        # The SSD1309 has no charge pump to switch on, and the SH1106's is on from the start.
        self._needs_pump = controller in ("ssd1306", "ssd1315")
        self._arguments = _SH1106_ARGUMENTS if self._sh1106 else _SSD1306_ARGUMENTS
        self._width = 132 if self._sh1106 else WIDTH
        self.power_on()

    def power_on(self) -> None:
        """Resets the chip and fills its memory with noise, unseen until the display is on."""
        self._memory = bytearray(self._random.randbytes(self._width * PAGES))
        self.reset()

    def reset(self) -> None:
        self.on = False
        self._contrast = 0x7F
        self._pump = not self._needs_pump
        self._mode = _PAGED
        self._column = self._page = 0
        self._columns, self._pages = (0, self._width - 1), (0, PAGES - 1)
        self._inverted = self._all_lit = False
        self._right_way_round = self._right_way_up = False
        self._start_line = self._offset = 0
        self._unfinished = b""

    @property
    def status(self) -> int:
        """Bit 6 says that the display is off. The low bits are as seen on real modules."""
        return (0 if self.on else 0x40) | (8 if self._sh1106 else 6)

    @property
    def brightness(self) -> float:
        return (self._contrast + 1) / 256 if self.on and self._pump else 0.0

    def picture(self) -> Bitmap:
        if not self.brightness:
            return Bitmap.from_bits(0)
        margin = (self._width - WIDTH) // 2 * PAGES
        bits = int.from_bytes(self._memory[margin : margin + WIDTH * PAGES], "little")
        if shift := (self._start_line + self._offset) % HEIGHT:
            staying = area(Box(0, 0, WIDTH, HEIGHT - shift))
            bits = bits >> shift & staying | bits << HEIGHT - shift & _ALL & ~staying
        bits = _ALL if self._all_lit else bits ^ _ALL if self._inverted else bits
        picture = Bitmap.from_bits(bits)
        # Modules are built so that they read right with both scan directions reversed.
        if not self._right_way_up:
            picture = picture.upside_down()
        return picture if self._right_way_round == self._right_way_up else picture.mirrored()

    def command(self, commands: bytes) -> None:
        commands = self._unfinished + commands
        while commands:
            length = 1 + self._arguments.get(commands[0], 0)
            if len(commands) < length:
                break
            if length == 1:
                self._switch(commands[0])
            else:
                self._set(*commands[:length])
            commands = commands[length:]
        self._unfinished = commands

    def data(self, data: bytes) -> None:
        left, right = self._columns if self._mode != _PAGED else (0, self._width - 1)
        while data:
            count = 1 if self._mode == _VERTICAL else max(1, right + 1 - self._column)
            run, data = data[:count], data[count:]
            start = self._column * PAGES + self._page
            if self._column < self._width:
                self._memory[start : start + len(run) * PAGES : PAGES] = run
            self._advance(len(run), left, right)

    def _advance(self, count: int, left: int, right: int) -> None:
        if self._mode == _VERTICAL and self._turn_page():
            return
        self._column += count
        if self._column > right:
            self._column = left
            if self._mode == _HORIZONTAL:
                self._turn_page()

    def _turn_page(self) -> bool:
        """Goes to the next page. Returns False if that went round to the window's first."""
        top, bottom = self._pages
        inside = self._page < bottom
        self._page = self._page + 1 if inside else top
        return inside

    def _set(self, code: int, value: int, last: int = 0) -> None:
        match code:
            case 0x21:
                self._column, self._columns = value & 0x7F, (value & 0x7F, last & 0x7F)
            case 0x22:
                self._page, self._pages = value & 7, (value & 7, last & 7)
            case 0x20:
                self._mode = min(value & 3, _PAGED)
            case 0x81:
                self._contrast = value
            case 0x8D:
                self._pump = bool(value & 4) or not self._needs_pump
            case 0xD3:
                self._offset = value % HEIGHT

    def _switch(self, code: int) -> None:
        if code < 0x10:
            self._column = self._column & 0xF0 | code
        elif code < 0x20:
            self._column = (code & (15 if self._sh1106 else 7)) << 4 | self._column & 15
        elif 0x40 <= code < 0x80:
            self._start_line = code - 0x40
        elif 0xB0 <= code < 0xB8:
            self._page = code - 0xB0
        elif code in (0xA0, 0xA1):
            self._right_way_round = code == 0xA1
        elif code in (0xA4, 0xA5):
            self._all_lit = code == 0xA5
        elif code in (0xA6, 0xA7):
            self._inverted = code == 0xA7
        elif code in (0xAE, 0xAF):
            self.on = code == 0xAF
        elif code in (0xC0, 0xC8):
            self._right_way_up = code == 0xC8
