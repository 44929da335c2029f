"""Plans the changes that make a boot partition fit its kakerlak.toml, and makes them."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from kakerlak import places
from kakerlak.bootfs import choices, files
from kakerlak.bootfs.boards import board_of_family
from kakerlak.bootfs.config_txt import BootSettings
from kakerlak.bootfs.edits import edited
from kakerlak.errors import FixableError

_CONFIG_EDITS = {
    "i2c": "turn on I2C at 400 kHz, and SPI off,",
    "spi": "turn on SPI, and I2C and the serial port off,",
    "none": "turn SPI off",
    None: "remove kakerlak's lines",
}
_CMDLINE_EDITS = {
    "spi": "set the HDMI mode, and turn off the serial console,",
    None: "undo kakerlak's edits",
}


@dataclass(frozen=True)
class Change:
    """A file's next content, and what to tell the user."""

    what: str
    path: Path
    data: bytes

    def is_made(self) -> bool:
        return self.path.is_file() and self.path.read_bytes() == self.data


def check_is_card(boot: Path) -> None:
    if not files.is_card(boot):
        fix = "name the boot partition of Raspberry Pi OS, which a laptop shows as bootfs"
        raise FixableError(f"{boot} has no config.txt", fix)


def cmdline_file(boot: Path) -> Path:
    return BootSettings(boot, board_of_family("zero2")).cmdline_file()


def plan(boot: Path, asked: choices.Choices) -> list[Change]:
    """Returns the changes for an installation. Raises FixableError before anything is written."""
    check_is_card(boot)
    path = files.config_file(boot)
    if os.path.lexists(path):
        return _edits(boot, choices.bus_in(path, asked))
    return plan_afresh(boot, asked)


def plan_afresh(boot: Path, asked: choices.Choices) -> list[Change]:
    """Returns the changes for an installation whose kakerlak.toml is ours to write."""
    path = files.config_file(boot)
    if not os.path.lexists(path) and (misnamed := places.misnamed_config(boot)):
        raise FixableError(f"{misnamed} would not be read", f"rename it {path.name}")
    first = Change(f"write {path}", path, choices.first_configuration(asked).encode())
    return [first, *_edits(boot, asked.get("display.bus", "i2c"))]


def plan_undo(boot: Path) -> list[Change]:
    """Returns the changes that take the console's lines out. kakerlak.toml stays."""
    return _edits(boot, None)


def apply(changes: Iterable[Change], *, dry_run: bool) -> None:
    for change in changes:
        if not dry_run:
            files.write(change.path, change.data)
        print("would" if dry_run else "*", change.what, flush=True)


def _edits(boot: Path, bus: str | None) -> list[Change]:
    paths = files.find(boot, "config.txt"), cmdline_file(boot)
    config, cmdline = (files.read(path) if path.exists() else "" for path in paths)
    words = _CONFIG_EDITS[bus], _CMDLINE_EDITS.get(bus, "set the HDMI mode")
    after = edited(boot, config, cmdline, bus)
    return [
        Change(f"{what} in {path}", path, new.encode("latin-1"))
        for what, path, old, new in zip(words, paths, (config, cmdline), after, strict=True)
        if new != old
    ]
