"""Takes over the terminal, and always gives it back. Windows has no curses, so this is ANSI."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

QUIT = "quit"

# The second screen, with no cursor and no wrapping.
_ENTER, _LEAVE = "\x1b[?1049h\x1b[?25l\x1b[?7l", "\x1b[m\x1b[?7h\x1b[?25h\x1b[?1049l"
_KEY = re.compile(r"\x1b\[\[.|\x1b[\[O][0-9;]*[^0-9;]|\x00.|.", re.DOTALL)
_UNFINISHED = re.compile(r"\x1b(\[\[|[\[O][0-9;]*)?\Z")
_SEQUENCE_GAP = 0.05
"""Seconds to wait for the rest of an arrow's sequence, before taking its start for Esc."""

_NAMES = {
    **{
        start + letter: name
        for start in ("\x1b[", "\x1bO")
        for letter, name in zip("ABCD", ("up", "down", "right", "left"), strict=True)
    },
    "\x00H": "up",
    "\x00P": "down",
    "\x00M": "right",
    "\x00K": "left",
    **dict.fromkeys(("\x1bOQ", "\x1b[12~", "\x1b[[B", "\x00<"), "f2"),
    **dict.fromkeys("\x03\x04\x11", QUIT),
    " ": "space",
    "\t": "tab",
    "\x1b": "escape",
}


def read_keys(timeout: float) -> list[str]:
    """Returns the typed keys: special ones by name, and the others in capitals."""
    typed = _read(timeout)
    while _UNFINISHED.search(typed) and (more := _read(_SEQUENCE_GAP)):
        typed += more
    return split_keys(typed)


def split_keys(typed: str) -> list[str]:
    return [_NAMES.get(key, key.upper()) for key in _KEY.findall(typed)]


@contextmanager
def taken_over() -> Iterator[None]:
    with _raw_mode():
        try:
            write(_ENTER)
            yield
        finally:
            write(_LEAVE)


def write(text: str) -> None:
    sys.stdout.write(text)
    sys.stdout.flush()


if sys.platform == "win32":
    import ctypes
    import msvcrt
    import time

    _UNDERSTAND_ANSI = 0x0005

    @contextmanager
    def _raw_mode() -> Iterator[None]:
        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdout.fileno()))
        kernel.GetConsoleMode(handle, ctypes.byref(mode))
        kernel.SetConsoleMode(handle, mode.value | _UNDERSTAND_ANSI)
        try:
            yield
        finally:
            kernel.SetConsoleMode(handle, mode.value)

    def _read(timeout: float) -> str:
        if not msvcrt.kbhit():
            time.sleep(timeout)
        typed = ""
        while msvcrt.kbhit():
            key = msvcrt.getwch()
            typed += "\x00" + msvcrt.getwch() if key in "\x00\xe0" else key
        return typed

else:
    import os
    import select
    import termios
    import tty
    from contextlib import suppress

    @contextmanager
    def _raw_mode() -> Iterator[None]:
        before = termios.tcgetattr(sys.stdin)
        try:
            tty.setraw(sys.stdin)
            yield
        finally:
            with suppress(termios.error):  # The terminal may have been closed.
                termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, before)

    def _read(timeout: float) -> str:
        if not select.select([sys.stdin], [], [], timeout)[0]:
            return ""
        # The end of the input quits, as Ctrl-D does.
        return (os.read(sys.stdin.fileno(), 1024) or b"\x04").decode(errors="replace")
