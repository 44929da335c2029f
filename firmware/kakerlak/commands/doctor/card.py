"""`kakerlak doctor --card`: checks a card's boot partition on a laptop, before its first boot."""

import os
from collections.abc import Iterator
from pathlib import Path

from kakerlak import places
from kakerlak.bootfs import files
from kakerlak.bootfs.boards import FAMILIES, board_of_family
from kakerlak.commands.doctor import configuration
from kakerlak.commands.doctor.boot import COVERS_THE_SAVES, BootCheck, overlay_word
from kakerlak.commands.doctor.findings import Finding, Report, fault, ok, skipped, warning
from kakerlak.drivers.gpio.wiring import Wiring


def examine_card(folder: Path, family: str, file: Path | None = None) -> int:
    """Returns the exit status: 1 if there is a fault. `file` stands in for the card's own."""
    report = Report()
    if os.path.lexists(files.find(folder, "config.txt")):
        report.add("board", [ok(f"The card is checked for a {FAMILIES[family]}.")])
        _check(report, folder, family, file)
    else:
        fix = "Name the card's boot partition, which a laptop shows as bootfs."
        report.add("card", [fault(f"{folder} has no config.txt.", fix)])
    report.conclude()
    return int(report.has_faults)


def _check(report: Report, folder: Path, family: str, file: Path | None) -> None:
    own = files.find(folder, places.CONFIG_FILE.name)
    # The console refuses to start beside a misnamed file, rather than use the default pins.
    is_meant = os.path.lexists(own) or places.misnamed_config(folder)
    config = configuration.check(report, file or (own if is_meant else None), folder)
    boot = BootCheck(folder, board_of_family(family), f"Run:\n  kakerlak card {folder}")
    report.add("config.txt", boot.files())
    report.add("cmdline.txt", boot.command_line())
    if (word := overlay_word(boot.kernel_words)) and "recurse=0" not in word:
        cause = f"With `{word}` the saves are lost at power-off."
        report.add("cmdline.txt", [warning(cause, COVERS_THE_SAVES)])
    if config is None:
        report.add("wiring", [skipped("Its checks need a sound configuration.")])
        return
    report.add("bus", _bus(boot, config.wiring))
    clashes = [finding for finding, _ in boot.clashes(config.wiring)]
    free = ok(f"Nothing else claims the console's {len(config.wiring.uses())} pins.")
    report.add("pins", clashes or [free])


def _bus(boot: BootCheck, wiring: Wiring) -> Iterator[Finding]:
    bus = wiring.display.bus
    if bus == "none":
        return
    if problems := list(boot.bus_off(bus)):
        yield from problems
    elif bus == "spi":
        yield ok("SPI is on.")
    else:
        yield boot.i2c_speed(boot.asked_hz, boot.set_up)
        yield from boot.core_clock(boot.asked_hz)
