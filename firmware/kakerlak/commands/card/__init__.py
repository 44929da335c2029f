"""`kakerlak card`: prepares a freshly flashed card, so that its first boot installs the game."""

import argparse
import re
import shutil
from dataclasses import replace
from importlib.resources import files as package_files
from pathlib import Path

from kakerlak.bootfs import changes, choices, files
from kakerlak.bootfs.changes import Change
from kakerlak.errors import FixableError

PACKAGE = "kakerlak.deb"
SCRIPT = "kakerlak-first-boot.sh"

_PACKAGE_LIMIT = 64 * 2**20
# systemd runs the script beside a normal boot. Left to itself, it would run nothing else and halt.
_BESIDE_A_NORMAL_BOOT = (
    "systemd.run_success_action=none",
    "systemd.run_failure_action=none",
    "systemd.unit=graphical.target",
    "systemd.wants=kernel-command-line.service",
)
# The files in which the versions of Raspberry Pi Imager set up Wi-Fi, and the word that shows it.
_WIFI = {
    "firstrun.sh": "set_wlan|ssid",
    "network-config": "wifis:",
    "custom.toml": "ssid",
    "rpi-preseed.toml": "ssid",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("boot", type=Path, metavar="DIR", help="the card's drive, named bootfs")
    parser.add_argument(
        "--package", type=Path, metavar="FILE", help="default: kakerlak_*_all.deb, here or in dist"
    )
    choices.add_options(parser)


def main(options: argparse.Namespace) -> int:
    asked = choices.Choices(options.bus, options.wiring)
    changes.apply(plan(options.boot, options.package, asked), dry_run=options.dry_run)
    if not _has_wifi(options.boot):
        print("This card has no Wi-Fi set up, so its first boot needs a network cable.")
    if not options.dry_run:
        print("Eject the card, and start the Pi with it. The game appears after a few minutes.")
    return 0


def plan(boot: Path, package: Path | None, asked: choices.Choices) -> list[Change]:
    """Returns the changes. The command line goes last, as it sets the first boot going."""
    planned = changes.plan(boot, asked)
    script = (package_files(__package__) / "first_boot.txt").read_bytes().replace(b"\r\n", b"\n")
    for name, data in ((PACKAGE, _read_package(package or _find_package())), (SCRIPT, script)):
        path = boot / name
        if not path.is_file() or path.read_bytes() != data:
            planned.insert(0, Change(f"write {path}", path, data))
    path = files.find(boot, "cmdline.txt")
    edit = next((change for change in planned if change.path == path), None)
    before = edit.data.decode("latin-1") if edit else files.read(path)
    if (after := _with_first_boot(before)) != before:
        what = f"{edit.what}, and start the first boot's set-up" if edit else ""
        start = Change(f"start the first boot's set-up in {path}", path, after.encode("latin-1"))
        planned = [change for change in planned if change is not edit]
        planned.append(replace(start, what=what or start.what))
    if sum(len(change.data) for change in planned) > shutil.disk_usage(boot).free:
        raise FixableError(f"{boot} is too full", "delete something from it, or flash it again")
    return planned


def _with_first_boot(cmdline: str) -> str:
    """Adds a command for systemd to run. Imager's own files and words stay as they are."""
    if SCRIPT in cmdline:
        return cmdline
    if "overlayroot=tmpfs" in cmdline:
        fix = "take the word that begins with overlayroot= out of cmdline.txt"
        raise FixableError("the card's root is read-only, so nothing can be installed", fix)
    line = re.split("[\r\n]", cmdline)[0].rstrip()
    if "root=" not in line:
        raise FixableError("the first line of cmdline.txt has no root=", "flash the card again")
    # On Bookworm Imager names /boot, and the first boot then rewrites every /boot/ in this file.
    folder = "/boot" if "systemd.run=/boot/firstrun.sh" in line.split() else "/boot/firmware"
    # Where Imager has a command of its own, both run in a boot that ends with a restart.
    others = () if "systemd.run=" in line else _BESIDE_A_NORMAL_BOOT
    return " ".join((line, f"systemd.run={folder}/{SCRIPT}", *others)) + cmdline[len(line) :]


def _find_package() -> Path:
    found = [path for place in (".", "dist") for path in Path(place).glob("kakerlak_*_all.deb")]
    if len(found) != 1:
        cause = f"there are {len(found)} packages here" if found else "there is no package here"
        raise FixableError(cause, "name one with --package, or build one with: make deb")
    return found[0]


def _read_package(path: Path) -> bytes:
    fix = "name a kakerlak_VERSION_all.deb, or build one with: make deb"
    try:
        with path.open("rb") as file:
            data = file.read(_PACKAGE_LIMIT)
    except OSError as error:
        raise FixableError(f"{path} cannot be read ({error.strerror})", fix) from None
    # An archive's members each give their size, so a download that was cut off shows.
    end = 8
    while (size := data[end + 48 : end + 58].strip()).isdigit():
        last, end = data[end : end + 8], end + 60 + int(size) + int(size) % 2
        if last == b"data.tar" and end == len(data) and data.startswith(b"!<arch>\ndebian-binary"):
            return data
    raise FixableError(f"{path} is not a whole Debian package", fix)


def _has_wifi(boot: Path) -> bool:
    for name, word in _WIFI.items():
        try:
            if re.search(rf"^[^#\n]*({word})", files.read(files.find(boot, name)), re.M):
                return True
        except files.BootFileError:
            continue
    return False
