"""Linux's framebuffer: the device beneath a television, and how it lays out its pixels."""

import errno
import os
import struct
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from kakerlak.errors import FixableError
from kakerlak.ui.palette import Rgb

NODE = Path("/dev/fb0")
SYSFS = Path("/sys/class/graphics/fb0")
TERMINALS = (Path("/dev/tty0"), Path("/dev/tty"))
"""The text console in front, and this process's own, which it may change without privilege."""

# From linux/fb.h and linux/kd.h.
GET_VARIABLE_INFO, GET_FIXED_INFO, _BLANK = 0x4600, 0x4602, 0x4611
_SET_MODE, _GET_MODE, _TEXT, _GRAPHICS = 0x4B3A, 0x4B3B, 0, 1
_VARIABLE_INFO = struct.Struct("20I")
_FIXED_INFO = struct.Struct("16sL4I3HI")
_INFO_BYTES = 256
_TRUE_COLOUR = 2


class ScreenError(FixableError, OSError):
    """A screen is there, but cannot be used."""


class Framebuffer(Protocol):
    """An open framebuffer: Linux's, or the simulator's model. Any call may raise OSError."""

    def ask(self, request: int) -> bytes:
        """Returns the structure that an ioctl fills in."""

    def write(self, offset: int, data: memoryview) -> None: ...

    def is_attached(self) -> bool:
        """Returns whether a screen is plugged in. The framebuffer stays when one is unplugged."""

    def hide_console(self) -> bool:
        """Stops the text console and its cursor. Returns whether they were hidden already.

        Raises ScreenError if they cannot be.
        """

    def close(self) -> None: ...


@dataclass(frozen=True)
class Layout:
    """Where each visible pixel is in a framebuffer's memory, and what its bits mean."""

    width: int
    height: int
    pixel_bytes: int
    stride: int
    origin: int
    channels: tuple[tuple[int, int], ...]
    """The offset and length in bits of red, green, blue and alpha."""

    @classmethod
    def read(cls, device: Framebuffer) -> "Layout":
        variable = _VARIABLE_INFO.unpack_from(device.ask(GET_VARIABLE_INFO))
        width, height, virtual_width, _, left, top, depth, greys = variable[:8]
        *_, visual, _, _, _, stride = _FIXED_INFO.unpack_from(device.ask(GET_FIXED_INFO))
        if depth not in (16, 24, 32) or greys or visual != _TRUE_COLOUR:
            raise ScreenError(
                f"{NODE} is not in true colour of 16, 24 or 32 bits (it has {depth})",
                "add video=HDMI-A-1:1280x720-32@60 to cmdline.txt",
            )
        size = depth // 8
        stride = stride or virtual_width * size
        channels = tuple(zip(variable[8::3], variable[9::3], strict=True))
        return cls(width, height, size, stride, top * stride + left * size, channels)

    def pixel(self, colour: Rgb) -> bytes:
        parts = zip((*colour, 255), self.channels, strict=True)
        value = sum(round(part * ((1 << bits) - 1) / 255) << low for part, (low, bits) in parts)
        return value.to_bytes(self.pixel_bytes, sys.byteorder)


class LinuxFramebuffer:
    """Uses write, not mmap: a write lets other threads run, and fails cleanly if the device goes.

    Drivers that keep a shadow copy also show a write at once, but mapped memory 50 ms later.
    """

    def __init__(self, node: Path = NODE, sysfs: Path = SYSFS) -> None:
        self._sysfs = sysfs
        self._hidden: Path | None = None
        try:
            self._node = os.open(node, os.O_RDWR)
        except PermissionError as error:
            fix = "join the video group (sudo adduser $USER video) and log in again"
            raise ScreenError(f"{node}: {error.strerror}", fix) from error

    def ask(self, request: int) -> bytes:
        answer = bytearray(_INFO_BYTES)
        _ioctl(self._node, request, answer)
        return bytes(answer)

    def write(self, offset: int, data: memoryview) -> None:
        if sys.platform != "win32":
            while data:
                written = os.pwrite(self._node, data, offset)
                offset, data = offset + written, data[written:]

    def is_attached(self) -> bool:
        # A driver with no connectors cannot tell, and a writeback connector is no screen.
        connectors = self._sysfs.glob("device/drm/card*/card*-*/status")
        states = [path.read_text() for path in connectors if "Writeback" not in path.parent.name]
        return not states or any(state.strip() != "disconnected" for state in states)

    def hide_console(self) -> bool:
        hidden_already = self._enter_graphics_mode()
        if not hidden_already:
            with suppress(OSError):
                _ioctl(self._node, _BLANK, 0)  # An idle text console may have blanked the screen.
        return hidden_already

    def _enter_graphics_mode(self) -> bool:
        errors = []
        # Opened afresh each time, as a login prompt that starts later hangs the old one up.
        for terminal in TERMINALS:
            try:
                if _swap_mode(terminal, _GRAPHICS) == _GRAPHICS:
                    return True
            except OSError as error:
                errors.append(error)
            else:
                self._hidden = terminal
                return False
        raise ScreenError(
            f"the login prompt cannot be hidden ({TERMINALS[0]}: {errors[0].strerror})",
            "run the installed service, or start the console from that text console",
        )

    def close(self) -> None:
        if self._hidden is not None:
            with suppress(OSError):
                _swap_mode(self._hidden, _TEXT)
        os.close(self._node)


def _swap_mode(terminal: Path, mode: int) -> int:
    """Puts a text console into this mode, and returns the one that it had."""
    node = os.open(terminal, os.O_WRONLY | getattr(os, "O_NOCTTY", 0))
    try:
        answer = bytearray(4)
        _ioctl(node, _GET_MODE, answer)
        before = int.from_bytes(answer, sys.byteorder)
        if before != mode:
            _ioctl(node, _SET_MODE, mode)
        return before
    finally:
        os.close(node)


def _ioctl(node: int, request: int, argument: int | bytearray) -> None:
    if sys.platform != "linux":
        raise OSError(errno.ENOTTY, "a framebuffer needs Linux")
    import fcntl

    fcntl.ioctl(node, request, argument)
