"""Finds the card that is in this computer."""

import os
import string
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from kakerlak.errors import FixableError

MOUNTED_UNDER = ("/Volumes/*", "/media/*", "/media/*/*", "/run/media/*/*", "/mnt/*")


def find_card() -> Path:
    """Returns the one drive that is a Pi's boot partition."""
    cards = sorted(filter(_is_card, _drives()))
    if not cards:
        fix = "put the flashed card back in and wait for the drive bootfs, or name that drive"
        raise FixableError("no Raspberry Pi card was found", fix)
    if len(cards) > 1:
        names = ", ".join(map(str, cards))
        raise FixableError(f"there are {len(cards)} cards: {names}", "name the one to prepare")
    return cards[0]


def _drives() -> Iterator[Path]:
    if sys.platform == "win32":
        yield from (Path(f"{letter}:\\") for letter in string.ascii_uppercase[2:])
    for pattern in MOUNTED_UNDER:
        with suppress(OSError):
            yield from Path("/").glob(pattern.lstrip("/"))


def _is_card(drive: Path) -> bool:
    # A folder of copies must not be taken for a card. Unlike Path's, these calls never raise.
    names = ("config.txt", "cmdline.txt")
    return os.path.ismount(drive) and all(os.path.lexists(drive / name) for name in names)
