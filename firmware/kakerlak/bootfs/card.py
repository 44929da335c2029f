"""Plans all that a freshly flashed card needs, for `kakerlak card` and for the site alike."""

import os
from collections.abc import Mapping
from pathlib import Path

from kakerlak.bootfs import changes, choices, files, first_boot
from kakerlak.bootfs.changes import Change


def plan(
    boot: Path,
    package: bytes,
    asked: choices.Choices,
    usual: choices.Choices,
    extras: Mapping[str, bytes],
) -> list[Change]:
    """Returns the changes. The command line goes last, as it sets the first boot going.

    `usual` has the choices that nobody asked for, and `extras` more files by their names on the
    card. A kakerlak.toml that nobody has edited is written again, and any other is left alone.
    """
    changes.check_is_card(boot)
    path = files.config_file(boot)
    before = choices.made_from(path) if os.path.lexists(path) else {}
    if before is None:
        planned = changes.plan(boot, asked)
    else:
        planned = changes.plan_afresh(boot, {**usual, **before, **asked})
    copies = {first_boot.PACKAGE: package, first_boot.SCRIPT: first_boot.script_for(package)}
    written = [
        Change(f"write {boot / name}", boot / name, data)
        for name, data in {**copies, **extras}.items()
    ]
    cmdline = changes.cmdline_file(boot)
    edit = next((change for change in planned if change.path == cmdline), None)
    words = first_boot.queued(edit.data.decode("latin-1") if edit else files.read(cmdline))
    start = Change(f"start the first boot's set-up in {cmdline}", cmdline, words.encode("latin-1"))
    others = [change for change in planned if change is not edit]
    return [change for change in (*written, *others, start) if not change.is_made()]


def what_next(boot: Path) -> str:
    if first_boot.has_wifi(boot):
        return "Eject the card, and start the Pi with it. The game appears after a few minutes."
    return (
        "This card has no Wi-Fi set up, and its first boot needs the internet. Use a network "
        "cable, or flash it again with Raspberry Pi Imager 2: pick Raspberry Pi OS Lite from "
        "Imager's own list, and give it your Wi-Fi, which for a Zero 2 W or a Pi 3 B must be "
        "2.4 GHz. Then prepare the card again."
    )
