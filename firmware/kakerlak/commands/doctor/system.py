"""Checks of the board, the service and the saves. They need no pins."""

import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from kakerlak import places
from kakerlak.bootfs.first_boot import overlay_word
from kakerlak.checks.boot import COVERS_THE_SAVES, BootCheck
from kakerlak.checks.findings import Finding, fault, from_error, ok, skipped, warning
from kakerlak.commands.doctor.host import Host, Service, read
from kakerlak.storage import disks, history

_SINGLE_CORE = re.compile(r"Pi (Zero (?!2)|Model |Compute Module Rev)")
_LEAST_FREE_MB = 10
_UNDER_VOLTAGE_NOW, _UNDER_VOLTAGE_SINCE_BOOT = 1 << 0, 1 << 16
_INSTALL = "Install the package:\n  sudo apt install ./kakerlak_*.deb"
_JOURNAL = "Read why:\n  journalctl -b -u kakerlak"


def board(host: Host) -> Iterator[Finding]:
    if not host.is_pi:
        yield fault("This is not a Raspberry Pi.", "To play on this computer, run: sim")
    elif _SINGLE_CORE.search(host.model):
        yield warning(
            f"{host.model} has one slow core, so timing may be unfair.", "Use a Zero 2 or later."
        )
    else:
        yield ok(host.model)
    if when := _under_voltage(host):
        yield warning(
            f"The supply voltage {when}, which corrupts cards.",
            "Use the official power supply, or a shorter and thicker cable.",
        )


def _under_voltage(host: Host) -> str | None:
    """Asks the firmware, the sensor and the kernel's log, since any of them may be missing."""
    if not host.is_pi:
        return None
    answer = re.search("0x([0-9a-f]+)", host.firmware("get_throttled"))
    flags = int(answer[1], 16) if answer else 0
    if flags & _UNDER_VOLTAGE_NOW or any(
        read(sensor / "name") == "rpi_volt" and read(sensor / "in0_lcrit_alarm") == "1"
        for sensor in host.path("/sys/class/hwmon").glob("*")
    ):
        return "is too low"
    logged = re.search("under-?voltage detected", host.output("dmesg") or "", re.I)
    return (
        "has been too low since the boot" if flags & _UNDER_VOLTAGE_SINCE_BOOT or logged else None
    )


def root(host: Host, boot: BootCheck) -> Iterator[Finding]:
    """Compares the root as it is mounted with what cmdline.txt asks for."""
    kind, options = mount = _mount_of(host, Path("/"))
    asked = overlay_word(boot.kernel_words)
    booted = overlay_word(read(host.path("/proc/cmdline")).split())
    lower = next((Path(o.partition("=")[2]) for o in options if o.startswith("lowerdir=")), None)
    if kind != "overlay" and "ro" not in options:
        if booted:
            fix = "Install what makes the overlay, and reboot:\n  sudo apt install overlayroot"
            yield fault(f"The Pi booted with `{booted}`, but its root is writable.", fix)
        elif asked:
            yield warning(f"cmdline.txt has `{asked}`, but the root is still writable.", "Reboot.")
        else:
            yield ok("It is writable, so shut the console down before pulling the plug.")
    elif lower and (card := _mount_of(host, lower)) != mount and "rw" in card.options:
        yield warning(f"The card is mounted writable beneath the overlay, at {lower}.", "Reboot.")
    elif booted and not asked:
        yield warning("It is read-only, but will be writable after the next boot.", "")
    elif booted and "recurse=0" not in booted:
        yield warning(f"It is read-only, but `{booted}` covers the saves too.", COVERS_THE_SAVES)
    else:
        yield ok("It is read-only, so a pulled plug cannot harm the system.")


def service(state: Service | None) -> Iterator[Finding]:
    if state is None:
        yield skipped("It is not installed, so the Pi does not boot into the game.", _INSTALL)
    elif not state.enabled:
        fix = "To boot into the game:\n  sudo systemctl enable --now kakerlak"
        yield warning("It does not start at boot.", fix)
    elif state.failed:
        fix = f"Fix what is below, then:\n  sudo systemctl restart kakerlak\n{_JOURNAL}"
        yield fault("It has failed.", fix)
    elif state.restarts:
        yield warning(
            f"It has crashed or hung since the boot (restarts: {state.restarts}).", _JOURNAL
        )
    elif state.running:
        yield ok("It is running, and starts at boot.")
    else:
        yield warning("It is stopped.", "Start it:\n  sudo systemctl start kakerlak")


def storage(host: Host, data: Path) -> Iterator[Finding]:
    data = Path(os.path.realpath(data))
    problems = [*_room(host, data), *_contents(data)]
    yield from problems or [ok(f"Saves go to {data}.")]


def _room(host: Host, data: Path) -> Iterator[Finding]:
    nearest = next(folder for folder in (data, *data.parents) if os.path.lexists(folder))
    elsewhere = (
        "Give the saves a partition of their own: see 'A read-only root' in docs/install.md."
    )
    if not nearest.is_dir():
        yield fault(f"{nearest} is a file, not a folder.", "Move it away, or use another --data.")
    elif "ro" in _mount_of(host, nearest).options:
        yield fault(
            f"{data} is read-only, so nothing is saved.",
            f"{elsewhere} If you did not make it read-only, the card is failing: replace it.",
        )
    elif disks.is_memory(nearest, host.path(str(disks.MOUNTS))):
        yield fault(f"{data} is only in memory, so nothing outlasts the power.", elsewhere)
    elif (free := shutil.disk_usage(nearest).free // 2**20) < _LEAST_FREE_MB:
        fix = "Make room, for example with:\n  sudo apt-get clean"
        yield fault(f"The disk of {data} is full: {free} MB are free.", fix)
    # The service takes over its own folder at each start.
    elif data != places.INSTALLED_DATA.resolve() and not os.access(nearest, os.W_OK):
        yield fault(f"You may not write to {nearest}.", "Use another --data, or change its owner.")


def _mount_of(host: Host, folder: Path) -> disks.Mount:
    return disks.mount_of(folder, host.path(str(disks.MOUNTS)))


def _contents(data: Path) -> Iterator[Finding]:
    # Unlike Path's, this does not raise for a folder that is out of reach.
    if not os.path.isdir(data):  # noqa: PTH112
        return
    if error := history.find_fault(data):
        yield from_error(error)
    if damaged := sorted(path.name for path in data.glob("*.damaged-*.db")):
        yield warning(
            f"Damaged saves were set aside in {data}: {', '.join(damaged)}.",
            "If it happens again, replace the card. Delete the files to clear this warning.",
        )
