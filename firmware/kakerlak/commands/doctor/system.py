"""Checks of the board, the service and the saves. They need no pins."""

import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from kakerlak import places
from kakerlak.commands.doctor.findings import Finding, fault, ok, skipped, warning
from kakerlak.commands.doctor.host import Host, Service, read
from kakerlak.storage import history

REINSTALL = "Run the installer again, and reboot:\n  sudo kakerlak/systemd/install.sh"

_SINGLE_CORE = re.compile(r"Pi (Zero (?!2)|Model |Compute Module Rev)")
_LEAST_FREE_MB = 10
_FORGETFUL = ("overlay", "tmpfs")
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
    for sensor in host.path("/sys/class/hwmon").glob("*"):
        if read(sensor / "name") == "rpi_volt" and read(sensor / "in0_lcrit_alarm") == "1":
            yield warning(
                "The supply voltage is too low, which corrupts cards.",
                "Use the official power supply, or a shorter and thicker cable.",
            )


def service(state: Service | None) -> Iterator[Finding]:
    if state is None:
        yield skipped("It is not installed, so the Pi does not boot into the game.", REINSTALL)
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
    kind, options = _mount_of(host, nearest)
    elsewhere = (
        "Give the saves a partition of their own: see 'A read-only root' in docs/install.md."
    )
    if not nearest.is_dir():
        yield fault(f"{nearest} is a file, not a folder.", "Move it away, or use another --data.")
    elif "ro" in options:
        yield fault(
            f"{data} is read-only, so nothing is saved.",
            f"{elsewhere} If you did not make it read-only, the card is failing: replace it.",
        )
    elif kind in _FORGETFUL:
        yield warning(f"{data} is in memory ({kind}), and lost at power-off.", elsewhere)
    elif (free := shutil.disk_usage(nearest).free // 2**20) < _LEAST_FREE_MB:
        fix = "Make room, for example with:\n  sudo apt-get clean"
        yield fault(f"The disk of {data} is full: {free} MB are free.", fix)
    # The service takes over its own folder at each start.
    elif data != places.INSTALLED_DATA.resolve() and not os.access(nearest, os.W_OK):
        yield fault(f"You may not write to {nearest}.", "Use another --data, or change its owner.")


def _mount_of(host: Host, folder: Path) -> tuple[str, list[str]]:
    """The type and options of the innermost and latest mount that holds `folder`."""
    found: tuple[str, list[str]] = "", []
    depth = 0
    for line in read(host.path("/proc/self/mounts")).splitlines():
        _, point, kind, options, *_ = line.split(" ")
        place = Path(point.replace("\\040", " "))
        if folder.is_relative_to(place) and len(place.parts) >= depth:
            found, depth = (kind, options.split(",")), len(place.parts)
    return found


def _contents(data: Path) -> Iterator[Finding]:
    # Unlike Path's, this does not raise for a folder that is out of reach.
    if not os.path.isdir(data):  # noqa: PTH112
        return
    if problem := history.check(data):
        cause, _, fix = problem.rpartition("; ")
        yield fault(f"{cause}.", f"{fix[:1].upper()}{fix[1:]}.")
    if damaged := sorted(path.name for path in data.glob("*.damaged-*.db")):
        yield warning(
            f"Damaged saves were set aside in {data}: {', '.join(damaged)}.",
            "If it happens again, replace the card. Delete the files to clear this warning.",
        )
