"""Checks a card's boot partition on a laptop, before its first boot."""

import os
from collections.abc import Iterator
from pathlib import Path

from kakerlak import places
from kakerlak.bootfs import files, first_boot
from kakerlak.bootfs.boards import FAMILIES, board_of_family
from kakerlak.checks import configuration
from kakerlak.checks.boot import COVERS_THE_SAVES, BootCheck
from kakerlak.checks.findings import Finding, Report, fault, ok, skipped, warning
from kakerlak.config import Config
from kakerlak.drivers.gpio.wiring import Wiring
from kakerlak.errors import FixableError


def faults_of(folder: Path) -> list[str]:
    """Returns what would keep the console from starting, whichever Pi the card goes into."""
    reports = [Report(quiet=True) for _ in FAMILIES]
    for report, family in zip(reports, FAMILIES, strict=True):
        check(report, folder, family, None)
    return [text for text in reports[0].faults if all(text in each.faults for each in reports)]


def check(report: Report, folder: Path, family: str, file: Path | None) -> Config | None:
    """Returns the card's configuration, or None if it cannot be used."""
    own = files.config_file(folder)
    # The console refuses to start beside a misnamed file, rather than use the default pins.
    is_meant = os.path.lexists(own) or places.misnamed_config(folder)
    config = configuration.check(report, file or (own if is_meant else None), folder)
    boot = BootCheck(folder, board_of_family(family), f"Run:\n  kakerlak card {folder}")
    report.add("config.txt", boot.files())
    report.add("cmdline.txt", boot.command_line())
    report.add("first boot", _first_boot(boot))
    if (word := first_boot.overlay_word(boot.kernel_words)) and "recurse=0" not in word:
        cause = f"With `{word}` the saves are lost at power-off."
        report.add("cmdline.txt", [warning(cause, COVERS_THE_SAVES)])
    if config is None:
        report.add("wiring", [skipped("Its checks need a sound configuration.")])
        return None
    report.add("bus", _bus(boot, config.wiring))
    clashes = [finding for finding, _ in boot.clashes(config.wiring)]
    free = ok("Nothing else claims the console's pins.")
    report.add("pins", clashes or [free])
    return config


def _first_boot(boot: BootCheck) -> Iterator[Finding]:
    names = first_boot.PACKAGE, first_boot.SCRIPT, first_boot.LOG
    package, script, log = (files.find(boot.folder, name) for name in names)
    is_queued = first_boot.is_queued(boot.kernel_words)
    if not (is_queued or package.exists() or script.exists()):
        yield ok("No install is waiting, so the game must be installed already, or with apt.")
        return
    try:
        whole = first_boot.script_for(first_boot.read_package(package))
        if files.read(script).encode("latin-1") != whole:
            yield fault(f"{script.name} does not go with this {package.name}.", boot.set_up)
            return
        last_words = (
            log.read_text(errors="replace").strip().rpartition("\n")[2] if log.exists() else ""
        )
    except FixableError as error:
        yield fault(f"{error.cause}.", boot.set_up)
        return
    if is_queued:
        yield ok("The package is whole, and the first boot installs it.")
    elif last_words and not last_words.endswith(": installed"):
        yield warning(
            f"The install has begun. {log.name} ends: {last_words}", "Start the Pi again."
        )
    else:
        yield fault(
            "The package is there, but cmdline.txt does not start its install.", boot.set_up
        )


def _bus(boot: BootCheck, wiring: Wiring) -> Iterator[Finding]:
    bus = wiring.display.bus
    if bus == "none":
        return
    if problems := list(boot.bus_faults(bus)):
        yield from problems
    elif bus == "spi":
        yield ok("SPI is on.")
    else:
        yield boot.i2c_speed(boot.asked_hz, boot.set_up)
        yield from boot.core_clock(boot.asked_hz)
