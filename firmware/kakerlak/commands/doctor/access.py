"""Checks that the header and the bus are switched on, free and open to the console's user."""

import os
import re
import stat
from collections.abc import Iterator
from pathlib import Path

from kakerlak.bootfs.boards import number
from kakerlak.checks.boot import I2C_HZ, BootCheck, named
from kakerlak.checks.findings import Finding, Verdict, fault, ok, warning
from kakerlak.commands.doctor.host import SERVICE, Account, Host
from kakerlak.drivers.gpio.wiring import BUS_PINS, Bus, DisplayWiring, Wiring
from kakerlak.drivers.ports import I2C_NODE, SPI_NODE

NODES: dict[Bus, str] = {"i2c": I2C_NODE, "spi": SPI_NODE}
SET_UP = "Set the boot files up again, and reboot:\n  sudo kakerlak setup"

_I2C_CLOCK = "/sys/bus/i2c/devices/i2c-1/of_node/clock-frequency"
# Each group's subsystem in udev, and its nodes in /dev.
_DEVICES = {
    "gpio": ("gpio", "gpiochip*"),
    "i2c": ("i2c-dev", Path(I2C_NODE).name),
    "spi": ("spidev", Path(SPI_NODE).name),
    "audio": ("sound", "snd/pcm*p"),
    "video": ("graphics", "fb0"),
    "input": ("input", "input/event*"),
}
_REBOOT = "Reboot:\n  sudo reboot"


def permissions(host: Host, bus: Bus) -> Iterator[Finding]:
    account = host.account()
    barred = {
        group: node
        for group, (_, pattern) in _DEVICES.items()
        if group == bus or group not in NODES
        for node in sorted(host.path("/dev").glob(pattern), reverse=True)
        if not _may_use(account, node.stat())
    }
    for group, node in barred.items():
        yield fault(f"The user {account.name} may not use {node}.", _grant(account, group, node))
    console = host.path("/dev/tty0")
    if account.name == SERVICE and console.exists() and not _may_use(account, console.stat(), 0o2):
        cause = f"The service may not write to {console}, so a login prompt covers the television."
        yield fault(cause, "Install the package again, and reboot.")
    elif not barred:
        yield ok(f"The user {account.name} may use the pins and the devices.")


def _may_use(account: Account, node: os.stat_result, rights: int = 0o6) -> bool:
    shift = 6 if node.st_uid == account.uid else 3 if node.st_gid in account.gids else 0
    return account.uid == 0 or node.st_mode >> shift & rights == rights


def _grant(account: Account, group: str, node: Path) -> str:
    if node.stat().st_gid != 0 and node.stat().st_mode & stat.S_IWGRP:
        return f"Join its group, and reboot:\n  sudo adduser {account.name} {group}"
    rule = f'SUBSYSTEM=="{_DEVICES[group][0]}", GROUP="{group}", MODE="0660"'
    return f"Add this line to /etc/udev/rules.d/99-kakerlak.rules, and reboot:\n  {rule}"


def pins(host: Host, wiring: Wiring, boot: BootCheck, *, ask_kernel: bool) -> Iterator[Finding]:
    """Checks that the pins are free.

    config.txt tells which line takes one, the kernel who has it.
    """
    uses = dict(wiring.uses())
    bus = wiring.display.bus
    explained: set[int] = set()
    clashes = list(boot.clashes(wiring))
    for finding, taken in clashes:
        explained.update(taken if finding.verdict is Verdict.FAULT else ())
        yield finding
    unexplained = sorted(uses.keys() - BUS_PINS[bus].keys() - explained)
    holders = host.line_holders(unexplained) if ask_kernel else {}
    for holder in dict.fromkeys(holders.values()):
        held = [pin for pin in holders if holders[pin] == holder]
        name = f'"{holder}"' if holder else "A kernel driver"
        yield fault(f"{name} holds {named(held, uses)}.", _release(holder))
    if not clashes and not holders:
        yield ok("Nothing else claims the console's pins.")


def _release(holder: str) -> str:
    if holder in ("lg", "kakerlak"):
        return "That is a program such as `kakerlak run`. Stop it."
    return "Stop that program, or remove its overlay from config.txt and reboot."


def bus(host: Host, display: DisplayWiring, boot: BootCheck) -> Iterator[Finding]:
    bus = display.bus
    if bus == "none":
        return
    if host.path(NODES[bus]).exists():
        if bus == "i2c":
            yield from _i2c_speed(host, boot)
        else:
            yield ok(f"SPI is on, at {display.spi_hz / 10**6:g} MHz.")
    elif not boot.sure.has_bus(bus):
        yield boot.bus_is_off(bus)
    elif bus == "i2c" and host.path("/sys/bus/i2c/devices/i2c-1").exists():
        fix = "Load it:\n  sudo modprobe i2c-dev"
        yield fault(f"I2C is on, but the module i2c-dev has not made {I2C_NODE}.", fix)
    else:
        yield fault(
            f"{bus.upper()} is on in config.txt, but there is no {NODES[bus]} yet.", _REBOOT
        )


def _i2c_speed(host: Host, boot: BootCheck) -> Iterator[Finding]:
    try:
        hz, source = int.from_bytes(host.path(_I2C_CLOCK).read_bytes()), ""
    except OSError:
        hz, source = boot.asked_hz, " (says config.txt)"
    yield boot.i2c_speed(hz, _REBOOT if boot.asked_hz == I2C_HZ else SET_UP, source)
    clock = boot.sure.core_mhz()
    # The firmware says what it read at the boot, which may be older than the file.
    booted = re.fullmatch(r"core_freq_min=([1-9]\d*)\s*", host.firmware("get_config core_freq_min"))
    if (
        clock
        and booted
        and int(booted[1]) < clock[0] == number(boot.sure.value("core_freq_min") or "")
    ):
        yield warning(f"The core clock still idles at {booted[1]} MHz, which slows I2C.", _REBOOT)
    else:
        yield from boot.core_clock(hz)
