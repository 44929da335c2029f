"""The commands that start a controller, which come from luma.oled."""

import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import luma.oled

from kakerlak.drivers.gpio.wiring import Controller


def remembered_set_up(controller: Controller, folder: Path | None) -> bytes:
    """Returns `luma_set_up`, from a note in `folder` if this same luma.oled wrote one.

    Importing luma's devices brings in Pillow, and is a quarter of the console's start on a Pi.
    """
    if folder is None:
        return luma_set_up(controller)
    note = folder / f"kakerlak.{controller}-start"
    with suppress(OSError, ValueError), note.open() as file:
        commands, proof = file.read(1000).split()
        if proof == _proof(bytes.fromhex(commands)):
            return bytes.fromhex(commands)
    set_up = luma_set_up(controller)
    with suppress(OSError):
        note.write_text(f"{set_up.hex()} {_proof(set_up)}\n")
    return set_up


def _proof(commands: bytes) -> str:
    """Changes when the note is damaged, and when luma.oled is upgraded."""
    installed = Path(luma.oled.__file__).stat()
    version = f"{getattr(luma.oled, '__version__', '')} {installed.st_mtime_ns}"
    return f"{zlib.crc32(commands + version.encode()):08x}"


@cache
def luma_set_up(controller: Controller) -> bytes:
    """What luma.oled sends to start this controller, short of contrast, picture and light.

    Only its constructor knows that, and an exit hook keeps every device alive, so it runs once.
    """
    from luma.oled import device as luma_devices

    recorded = bytearray()

    class Recorder:
        """A serial interface that only notes the commands."""

        def command(self, *commands: int) -> None:
            recorded.extend(commands)

    def leave_out(*_: Any) -> None:
        pass

    # luma's `display` needs a method that Pillow 14 removes. Its older releases have no
    # ssd1315, which starts as an ssd1306 does.
    stock = getattr(luma_devices, controller, luma_devices.ssd1306)
    ours = dict.fromkeys(("contrast", "clear", "display", "show", "cleanup"), leave_out)
    type(controller, (stock,), ours)(Recorder())
    return bytes(recorded)
