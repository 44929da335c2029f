"""The package, the script and the kernel's words by which a card installs the game by itself."""

import hashlib
import re
from contextlib import suppress
from importlib.resources import files as package_files
from pathlib import Path

from kakerlak.bootfs import files
from kakerlak.errors import FixableError

PACKAGE = "kakerlak.deb"
SCRIPT = "kakerlak-first-boot.sh"
LOG = "kakerlak-first-boot.log"

PACKAGE_LIMIT = 64 * 2**20
# systemd runs the script beside a normal boot. Left to itself, it would run nothing else and halt.
_BESIDE_A_NORMAL_BOOT = (
    "systemd.run_success_action=none",
    "systemd.run_failure_action=none",
    "systemd.unit=graphical.target",
    "systemd.wants=kernel-command-line.service",
)
_OUR_COMMAND = re.compile(rf" ?(?<!\S)systemd\.run=\S*/{re.escape(SCRIPT)}(?!\S)")
_ANY_COMMAND = re.compile(r"(?<!\S)\"?systemd\.run=")
# The files in which the versions of Raspberry Pi Imager set up Wi-Fi, and the word that shows it.
_WIFI = {
    "firstrun.sh": "set_wlan|ssid",
    "network-config": "wifis:",
    "custom.toml": "ssid",
    "rpi-preseed.toml": "ssid",
}


def script_for(package: bytes) -> bytes:
    """Returns the script. It names the package's checksum, so that damage to either shows."""
    script = (package_files("kakerlak.bootfs") / "first_boot.sh").read_bytes()
    checksum = hashlib.sha256(package).hexdigest().encode()
    return script.replace(b"\r\n", b"\n").replace(b"@CHECKSUM@", checksum)


def queued(cmdline: str) -> str:
    """Returns the command line with our command first, as the owner's own may restart the Pi."""
    if overlay_word(cmdline.split()):
        fix = "take the word that begins with overlayroot= out of cmdline.txt"
        raise FixableError("the card's root is read-only, so nothing can be installed", fix)
    whole_line = re.split("[\r\n]", cmdline)[0].rstrip()
    if "root=" not in whole_line:
        raise FixableError("the first line of cmdline.txt has no root=", "flash the card again")
    line = _OUR_COMMAND.sub("", whole_line).replace(f" {' '.join(_BESIDE_A_NORMAL_BOOT)}", "")
    # On Bookworm Imager names /boot, and the first boot then rewrites every /boot/ in this file.
    folder = "/boot" if "systemd.run=/boot/firstrun.sh" in line.split() else "/boot/firmware"
    ours = f"systemd.run={folder}/{SCRIPT}"
    if theirs := _ANY_COMMAND.search(line):
        line = f"{line[: theirs.start()]}{ours} {line[theirs.start() :]}"
    else:
        line = " ".join((line, ours, *_BESIDE_A_NORMAL_BOOT))
    return line + cmdline[len(whole_line) :]


def overlay_word(words: list[str]) -> str | None:
    """Returns the word of a kernel command line that asks for a read-only root."""
    asked = [word for word in words if word.startswith("overlayroot=")]
    return asked[-1] if asked and asked[-1].partition("=")[2] not in ("", "disabled") else None


def is_queued(words: list[str]) -> bool:
    """Tells whether ours is the first command among the kernel's words."""
    commands = [word for word in words if _ANY_COMMAND.match(word)]
    return bool(commands and _OUR_COMMAND.fullmatch(commands[0]))


def read_package(path: Path) -> bytes:
    fix = "name a whole kakerlak_VERSION_all.deb, or leave --package out"
    try:
        with path.open("rb") as file:
            data = file.read(PACKAGE_LIMIT)
    except OSError as error:
        raise FixableError(f"{path} cannot be read ({error.strerror})", fix) from None
    # An archive's members each give their size, so a download that was cut off shows.
    end = 8
    while (size := data[end + 48 : end + 58].strip()).isdigit():
        last, end = data[end : end + 8], end + 60 + int(size) + int(size) % 2
        if last == b"data.tar" and end == len(data) and data.startswith(b"!<arch>\ndebian-binary"):
            return data
    raise FixableError(f"{path} is not a whole Debian package", fix)


def has_wifi(boot: Path) -> bool:
    for name, word in _WIFI.items():
        with suppress(files.BootFileError):
            if re.search(rf"^[^#\n]*({word})", files.read(files.find(boot, name)), re.M):
                return True
    return False
