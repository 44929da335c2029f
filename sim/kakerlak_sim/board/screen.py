"""A screen on HDMI, and Linux's framebuffer in front of it. It needs no Pillow."""

import errno
import struct
from dataclasses import dataclass
from functools import partial

from kakerlak.drivers.tv.framebuffer import ScreenError
from kakerlak_sim.board.timing import Clock

BYTES_A_SECOND = 500e6
"""How fast writes reach the framebuffer's memory. It is a guess, not a measurement."""

Channels = tuple[tuple[int, int], ...]
"""The offset and length in bits of red, green, blue and alpha."""

BGRX: Channels = ((16, 8), (8, 8), (0, 8), (0, 0))
RGBA: Channels = ((0, 8), (8, 8), (16, 8), (24, 8))
RGB565: Channels = ((11, 5), (5, 6), (0, 5), (0, 0))

_TEXT = b"\xaa"


@dataclass(frozen=True)
class Mode:
    """A video mode. `padding` is the bytes after each line, and `pan` the first visible pixel."""

    width: int = 1280
    height: int = 720
    depth: int = 32
    channels: Channels = BGRX
    padding: int = 0
    pan: tuple[int, int] = (0, 0)

    @property
    def stride(self) -> int:
        return (self.pan[0] + self.width) * self.depth // 8 + self.padding


class Screen:
    """As under the Pi's own driver, the device appears with the first screen and then stays.

    `memory` is the framebuffer, and `revision` grows whenever that changes.
    """

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.mode = Mode()
        self.plugged = False
        self.memory = bytearray()
        self.revision = 0
        self.bytes_written = 0
        self.console_hidden = False
        self.may_hide_console = True

    def plug(self, mode: Mode | None = None) -> None:
        mode = mode or Mode()
        self.plugged = True
        if not self.memory or mode != self.mode:
            self.mode = mode
            self.memory = bytearray(mode.stride * (mode.pan[1] + mode.height))
            if not self.console_hidden:
                self.show_console()

    def unplug(self) -> None:
        self.plugged = False

    def show_console(self) -> None:
        """Gives the screen to the text console, as at boot or when a login prompt starts."""
        self.console_hidden = False
        if self.memory:
            self.memory[:] = bytes(len(self.memory))
            for line in range(self.mode.pan[1], self.mode.pan[1] + 16, 2):
                start = line * self.mode.stride
                self.memory[start : start + 64] = _TEXT * 64
            self.revision += 1

    def open(self) -> "FramebufferModel":
        if not self.memory:
            raise FileNotFoundError(errno.ENOENT, "No such file or directory", "/dev/fb0")
        return FramebufferModel(self)

    def rgb(self, lines: range | None = None) -> bytes:
        """Decodes the visible picture, or these lines of it, to three bytes a pixel."""
        mode, size = self.mode, self.mode.depth // 8
        first = mode.pan[1] * mode.stride + mode.pan[0] * size
        starts = [first + line * mode.stride for line in lines or range(mode.height)]
        pixels = b"".join(self.memory[start : start + mode.width * size] for start in starts)
        decoded = bytearray(mode.width * len(starts) * 3)
        for place, (low, bits) in enumerate(mode.channels[:3]):
            decoded[place::3] = _channel(pixels, size, low, bits)
        return bytes(decoded)


def _channel(pixels: bytes, size: int, low: int, bits: int) -> bytes:
    """Returns one colour of every pixel, widened to a byte."""
    if bits == 8 and low % 8 == 0:
        return pixels[low // 8 :: size]
    most = (1 << bits) - 1
    mask = int.from_bytes(most.to_bytes(size, "little") * (len(pixels) // size), "little")
    values = (int.from_bytes(pixels, "little") >> low & mask).to_bytes(len(pixels), "little")
    return values[::size].translate(bytes(round(min(n, most) * 255 / most) for n in range(256)))


class FramebufferModel:
    """An open /dev/fb0. Its answers are the structures of linux/fb.h."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen

    def ask(self, request: int) -> bytes:
        mode = self._screen.mode
        if request == 0x4600:
            virtual = mode.pan[0] + mode.width, mode.pan[1] + mode.height
            fields = [number for low, bits in mode.channels for number in (low, bits, 0)]
            sizes = mode.width, mode.height, *virtual, *mode.pan
            return struct.pack("20I80x", *sizes, mode.depth, 0, *fields)
        if request == 0x4602:
            visual, length = 2 if mode.depth > 8 else 3, len(self._screen.memory)
            fields = [0, length, 0, 0, visual, 1, 1, 0, mode.stride]
            return struct.pack("16sL4I3HI28x", b"vc4drmfb", *fields)
        raise OSError(errno.ENOTTY, "Inappropriate ioctl for device")

    def write(self, offset: int, data: memoryview) -> None:
        seconds = len(data) / BYTES_A_SECOND
        self._screen.clock.take(seconds, partial(self._arrive, offset, bytes(data)))

    def is_attached(self) -> bool:
        return self._screen.plugged

    def hide_console(self) -> bool:
        if not self._screen.may_hide_console:
            raise ScreenError("/dev/tty0: Permission denied", "join the tty group")
        hidden, self._screen.console_hidden = self._screen.console_hidden, True
        return hidden

    def close(self) -> None:
        if self._screen.console_hidden:
            self._screen.show_console()

    def _arrive(self, offset: int, data: bytes) -> None:
        screen = self._screen
        if offset + len(data) > len(screen.memory):
            raise OSError(errno.ENOSPC, "No space left on device")
        screen.memory[offset : offset + len(data)] = data
        screen.bytes_written += len(data)
        screen.revision += 1
