"""`kakerlak doctor`: finds what is wrong with a build, and says how to fix it."""

import argparse
import signal
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from kakerlak import places
from kakerlak.bootfs.boards import FAMILIES
from kakerlak.checks import configuration
from kakerlak.checks.boot import BootCheck
from kakerlak.checks.findings import Finding, Report, Verdict, from_error, ok, skipped
from kakerlak.commands.doctor import access, bug_report, devices, extras, system, voices
from kakerlak.commands.doctor.card import examine_card
from kakerlak.commands.doctor.host import BOOT, Host
from kakerlak.config import Config
from kakerlak.drivers.gpio.wiring import DisplayWiring, Wiring
from kakerlak.drivers.ports import Ports
from kakerlak.errors import FixableError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    places.add_data_option(parser)
    places.add_config_option(parser)
    parser.add_argument(
        "--card", type=Path, metavar="DIR", help="check this boot partition, not this computer"
    )
    parser.add_argument("--model", type=str.lower, choices=FAMILIES, help="the card's Pi")
    parser.add_argument(
        "--report",
        type=Path,
        nargs="?",
        const=Path(bug_report.USUAL_NAME),
        metavar="FILE",
        help="also write all that a helper needs to one file (default: %(const)s)",
    )


def main(options: argparse.Namespace) -> int:
    if (options.card is None) != (options.model is None):
        raise FixableError("--card and --model go together", "give both: --card DIR --model zero2")
    if options.card and options.report:
        raise FixableError("--report is of the Pi that it runs on", "leave --card out")
    if options.card is not None:
        return examine_card(options.card, options.model, options.config)
    # Importing lgpio may change the working directory.
    report_file = options.report and options.report.absolute()
    file, data = places.config_file(options.config), places.data_directory(options.data)
    return examine(Host(), file, data.absolute(), report_file)


def examine(host: Host, file: Path | None, data: Path, report_file: Path | None = None) -> int:
    """Returns the exit status: 0 with no fault, 2 with a bad configuration, 1 with any other."""
    report = Report()
    # The checks restart the service, which would hide how long its start at the boot took.
    facts = bug_report.facts(host, data) if report_file else {}
    report.add("board", system.board(host))
    config = configuration.check(report, file, host.path(BOOT))
    report.add("games", extras.games())
    report.add("storage", system.storage(host, data))
    if host.is_pi:
        boot = BootCheck(host.path(BOOT), host.identity, access.SET_UP)
        report.add("root", system.root(host, boot))
        service = host.service()
        report.add("service", system.service(service))
        report.add("config.txt", boot.files())
        if config is None:
            report.add("wiring", [skipped("Its checks need a sound configuration.")])
        else:
            found = configuration.likely_wiring(config, data)
            in_use = service is not None and service.running
            _wiring(report, host, config, found, boot, in_use=in_use)
            report.add("voices", voices.reach(config.voices if service else None))
    if config:
        report.add("voices", voices.voice(voices.language_of(config, data), config.voices))
    report.conclude()
    if report_file:
        bug_report.write(report_file, host, facts | {"Findings": report.lines})
        print(f"The report is in {report_file}.")
    if config is None:
        return 2
    return 1 if report.faults else 0


def _wiring(
    report: Report,
    host: Host,
    config: Config,
    found: Wiring | None,
    boot: BootCheck,
    *,
    in_use: bool,
) -> None:
    """Checks the pins and the devices. `found` is the wiring in the file, or the last one shown."""
    report.add("permissions", access.permissions(host, config.wiring.display.bus))
    report.add("bus", access.bus(host, config.wiring.display, boot))
    with _pins_borrowed(host, in_use=in_use) as free:
        if in_use and free:
            report.add("service", [ok("It stops for the checks below, and then starts again.")])
        report.add("pins", access.pins(host, found or config.wiring, boot, ask_kernel=free))
        if free:
            _devices(report, host, config, found)
        else:
            text = "The running console has the pins and the devices."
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


def _devices(report: Report, host: Host, config: Config, found: Wiring | None) -> None:
    wiring = config.wiring
    has_buttons = wiring.buttons.seats > 0
    try:
        ports = host.open_ports(config.pin_factory)
    except FixableError as error:
        report.add(
            "pin library", [from_error(error, Verdict.FAULT if has_buttons else Verdict.WARNING)]
        )
        report.add("devices", [skipped("The OLED and the buttons need a pin library.")])
        _extras(report, host.ports_without_pins(), wiring)
        return
    with closing(ports):
        report.add("pin library", [ok(f"gpiozero works, with {type(ports.pins).__name__}.")])
        report.add("display", _display(host, wiring.display, ports))
        if found is None:
            fix = "If there are any, press one while the console runs."
            report.add("buttons", [skipped("No press has shown how they are wired yet.", fix)])
        elif has_buttons:
            certain = not configuration.is_left_open(config)
            report.add("buttons", devices.buttons(found, ports, host.runner, certain=certain))
        _extras(report, ports, wiring)


def _display(host: Host, display: DisplayWiring, ports: Ports) -> Iterator[Finding]:
    if display.bus == "none":
        return
    if not host.path(access.NODES[display.bus]).exists():
        yield skipped("Its bus is off.")
    else:
        yield from devices.display(display, ports, host.runner, needed=not extras.has_screen(ports))


def _extras(report: Report, ports: Ports, wiring: Wiring) -> None:
    report.add("television", extras.screen(ports, needed=wiring.display.bus == "none"))
    report.add("speaker", extras.speaker(ports.sound_cards))
    report.add("gamepads", extras.gamepads(ports, needed=not wiring.buttons.seats))
