"""Checks that the header and the bus are switched on, free and open to the console's user."""

import os
import stat
from collections.abc import Iterable, Iterator
from pathlib import Path

from kakerlak.commands.doctor.config_txt import BootSettings
from kakerlak.commands.doctor.findings import Finding, fault, ok, warning
from kakerlak.commands.doctor.host import Account, Host
from kakerlak.commands.doctor.system import REINSTALL
from kakerlak.drivers.gpio.wiring import BUS_PINS, Bus, Wiring
from kakerlak.drivers.ports import I2C_NODE, SPI_HZ, SPI_NODE

NODES: dict[Bus, str] = {"i2c": I2C_NODE, "spi": SPI_NODE}

_I2C_HZ = 400_000
_I2C_CLOCK = "/sys/bus/i2c/devices/i2c-1/of_node/clock-frequency"
_PARAMETER: dict[Bus, str] = {"i2c": "i2c_arm", "spi": "spi"}
_SUBSYSTEM = {"gpio": "gpio", "i2c": "i2c-dev", "spi": "spidev"}
_REBOOT = "Reboot:\n  sudo reboot"


def permissions(host: Host, bus: Bus) -> Iterator[Finding]:
    account = host.account()
    nodes = {"gpio": sorted(host.path("/dev").glob("gpiochip*")), bus: [host.path(NODES[bus])]}
    barred = {
        group: node
        for group in nodes
        for node in reversed(nodes[group])
        if node.exists() and not _may_use(account, node.stat())
    }
    for group, node in barred.items():
        yield fault(f"The user {account.name} may not use {node}.", _grant(account, group, node))
    if not barred:
        yield ok(f"The user {account.name} may use the pins and the bus.")


def _may_use(account: Account, node: os.stat_result) -> bool:
    shift = 6 if node.st_uid == account.uid else 3 if node.st_gid in account.gids else 0
    return account.uid == 0 or node.st_mode >> shift & 0o6 == 0o6


def _grant(account: Account, group: str, node: Path) -> str:
    if node.stat().st_gid != 0 and node.stat().st_mode & stat.S_IWGRP:
        return f"Join its group, and reboot:\n  sudo adduser {account.name} {group}"
    rule = f'SUBSYSTEM=="{_SUBSYSTEM[group]}", GROUP="{group}", MODE="0660"'
    return f"Add this line to /etc/udev/rules.d/99-kakerlak.rules, and reboot:\n  {rule}"


def pins(host: Host, wiring: Wiring, boot: BootSettings, *, ask_kernel: bool) -> Iterator[Finding]:
    """The kernel knows what holds a pin now, and config.txt which line to take out."""
    uses = dict(wiring.uses())
    bus = wiring.display.bus
    explained: set[int] = set()
    for claim in boot.claims():
        taken = [pin for pin in claim.pins if pin in uses]
        if taken and claim.name != _PARAMETER[bus]:
            explained.update(taken)
            yield fault(
                f"`{claim.line.text}` takes {_named(taken, uses)}.",
                f"Remove that line from {claim.line.file} and reboot, or rewire and name the new "
                "pins in kakerlak.toml.",
            )
    unexplained = sorted(uses.keys() - BUS_PINS[bus].keys() - explained)
    holders = host.line_holders(unexplained) if ask_kernel else {}
    for holder in dict.fromkeys(holders.values()):
        held = [pin for pin in holders if holders[pin] == holder]
        name = f'"{holder}"' if holder else "A kernel driver"
        yield fault(f"{name} holds {_named(held, uses)}.", _release(holder))
    if not explained and not holders:
        yield ok(f"Nothing else claims the console's {len(uses)} pins.")


def _named(pins: Iterable[int], uses: dict[int, str]) -> str:
    return ", ".join(f"GPIO{pin} ({uses[pin]})" for pin in pins)


def _release(holder: str) -> str:
    if holder == "lg":
        return "That is a program that uses lgpio, such as `kakerlak run`. Stop it."
    return "Stop that program, or remove its overlay from config.txt and reboot."


def bus(host: Host, bus: Bus, boot: BootSettings) -> Iterator[Finding]:
    name = bus.upper()
    if host.path(NODES[bus]).exists():
        yield (
            _i2c_speed(host, boot) if bus == "i2c" else ok(f"SPI is on, at {SPI_HZ // 10**6} MHz.")
        )
    elif not boot.is_on(_PARAMETER[bus]):
        yield fault(f"{name} is off, and kakerlak.toml has the display on it.", REINSTALL)
    elif bus == "i2c" and host.path("/sys/bus/i2c/devices/i2c-1").exists():
        yield fault(f"I2C is on, but the module i2c-dev has not made {I2C_NODE}.", REINSTALL)
    else:
        yield fault(f"{name} is on in config.txt, but there is no {NODES[bus]} yet.", _REBOOT)


def _i2c_speed(host: Host, boot: BootSettings) -> Finding:
    asked = boot.value("i2c_arm_baudrate") or ""
    asked_hz = int(asked) if asked.isdecimal() and len(asked) < 10 else 100_000
    try:
        hz, source = int.from_bytes(host.path(_I2C_CLOCK).read_bytes()), ""
    except OSError:
        hz, source = asked_hz, " (says config.txt)"
    speed = f"I2C is on, at {hz // 1000} kHz{source}."
    if hz == _I2C_HZ:
        return ok(speed)
    harm = "Cards appear slowly" if hz < _I2C_HZ else "That can garble the picture"
    return warning(f"{speed} {harm}: use 400 kHz.", _REBOOT if asked_hz == _I2C_HZ else REINSTALL)
