"""`kakerlak doctor`: finds what is wrong with a build, and says how to fix it."""

import os
import signal
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from kakerlak import places
from kakerlak.app import read_config
from kakerlak.commands.doctor import access, devices, system
from kakerlak.commands.doctor.config_txt import BootSettings
from kakerlak.commands.doctor.findings import (
    Finding,
    Verdict,
    describe,
    fault,
    ok,
    skipped,
    warning,
)
from kakerlak.commands.doctor.host import Host
from kakerlak.config import Config, ConfigError
from kakerlak.drivers.gpio.pin_factory import NoPinFactoryError
from kakerlak.drivers.gpio.wiring import Matrix

_BOOT = "/boot/firmware"


def run(config: Path | None, data: Path | None) -> int:
    """The exit status: 0 with no fault, 2 with a bad configuration, and 1 with any other."""
    return examine(Host(), places.config_file(config), places.data_directory(data))


def examine(host: Host, file: Path | None, data: Path) -> int:
    report = _Report()
    report.add("board", system.board(host))
    config = _configuration(report, host, file)
    report.add("storage", system.storage(host, data))
    if host.is_pi:
        service = host.service()
        report.add("service", system.service(service))
        if config is None:
            report.add("wiring", [skipped("Its checks need a sound configuration.")])
        else:
            _wiring(report, host, config, in_use=service is not None and service.running)
    print(f"\n{report.summary()}")
    return 2 if config is None else int(report.counts[Verdict.FAULT] > 0)


class _Report:
    def __init__(self) -> None:
        self.counts: Counter[Verdict] = Counter()

    def add(self, topic: str, findings: Iterable[Finding]) -> None:
        for finding in findings:
            self.counts[finding.verdict] += 1
            print(describe(topic, finding), flush=True)

    def summary(self) -> str:
        faults, warnings = self.counts[Verdict.FAULT], self.counts[Verdict.WARNING]
        if faults or warnings:
            return f"Faults: {faults}. Warnings: {warnings}. Fix the first, and run this again."
        if self.counts[Verdict.SKIPPED]:
            return "No fault was found, but some checks were skipped."
        return "No fault was found."


def _configuration(report: _Report, host: Host, file: Path | None) -> Config | None:
    try:
        config = read_config(file)
    except ConfigError as error:
        cause, semicolon, fix = str(error).rpartition("; ")
        report.add("configuration", [fault(cause, fix) if semicolon else fault(fix, "")])
        return None
    wiring = config.wiring
    kind = "a matrix" if isinstance(wiring.buttons, Matrix) else "direct wiring"
    panel = f"{wiring.display.controller.upper()} on {wiring.display.bus.upper()}"
    source = file or "No file, so the defaults"
    report.add("configuration", [ok(f"{source}: {wiring.seats} seats on {kind}, {panel}.")])
    # Notepad adds this ending unasked, and Windows hides it.
    if os.path.lexists(stray := host.path(f"{_BOOT}/kakerlak.toml.txt")):
        report.add("configuration", [warning(f"{stray} is not read.", "Rename it kakerlak.toml.")])
    return config


def _wiring(report: _Report, host: Host, config: Config, *, in_use: bool) -> None:
    boot = BootSettings(host.path(_BOOT), host.model)
    bus = config.wiring.display.bus
    report.add("permissions", access.permissions(host, bus))
    report.add("bus", access.bus(host, bus, boot))
    with _pins_borrowed(host, in_use=in_use) as free:
        if in_use and free:
            report.add("service", [ok("It stops for the checks below, and then starts again.")])
        report.add("pins", access.pins(host, config.wiring, boot, ask_kernel=free))
        if free:
            _devices(report, host, config)
        else:
            text = "The running console has the pin library, the display and the buttons."
            fix = "To stop it for a moment and check those too:\n  sudo kakerlak doctor"
            report.add("devices", [skipped(text, fix)])


@contextmanager
def _pins_borrowed(host: Host, *, in_use: bool) -> Iterator[bool]:
    """Stops a running console, which saves its game, and starts it again whatever happens."""
    if not in_use or not host.is_root:
        yield not in_use
        return
    # A closed SSH session must not leave the console stopped.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGHUP, signal.SIGTERM})
    try:
        yield host.stop_service()
    finally:
        host.start_service()
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _devices(report: _Report, host: Host, config: Config) -> None:
    try:
        ports = host.open_ports(config.pin_factory)
    except NoPinFactoryError as error:
        cause, _, reasons = str(error).partition("\n")
        fix = "\n".join(reason.strip() for reason in reasons.splitlines())
        report.add("pin library", [fault(cause, fix)])
        report.add("devices", [skipped("The display and the buttons need a pin library.")])
        return
    wiring = config.wiring
    with closing(ports):
        report.add("pin library", [ok(f"gpiozero works, with {type(ports.pins).__name__}.")])
        if host.path(access.NODES[wiring.display.bus]).exists():
            report.add("display", devices.display(wiring.display, ports, host.runner))
        else:
            report.add("display", [skipped("Its bus is off.")])
        report.add("buttons", devices.buttons(wiring.buttons, ports, host.runner))
