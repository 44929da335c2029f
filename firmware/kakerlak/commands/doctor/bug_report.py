"""`kakerlak doctor --report`: one file with all that somebody far away needs in order to help.

It reads no file that holds a password, and takes the names of the users and the host out.
"""

import os
import platform
import re
import statistics
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from kakerlak import __version__
from kakerlak.commands.doctor.host import SERVICE, Host, read
from kakerlak.errors import FixableError

USUAL_NAME = "kakerlak-report.txt"

_FIRST_USER, _NOBODY = 1000, 65534
_LOG_LINES = 300
_NAP_SECONDS = 0.001
_DEVICE_FILES = (
    "proc/asound/cards",
    "sys/class/drm/*/status",
    "sys/class/graphics/fb0/virtual_size",
    "sys/class/graphics/fb0/bits_per_pixel",
    "sys/class/input/event*/device/name",
    "sys/class/input/event*/device/id/vendor",
    "sys/class/input/event*/device/id/product",
    "sys/class/input/event*/device/capabilities/key",
    "sys/class/input/event*/device/capabilities/abs",
)


def facts(host: Host, data: Path) -> dict[str, list[str]]:
    """Returns the lines of each part of the report, but for the doctor's findings."""
    return {
        "Board": list(_board(host)),
        "Devices": list(_devices(host)),
        "Timings": list(_timings(host, data)),
        "Log": [_journal(host)],
    }


def write(path: Path, host: Host, parts: dict[str, list[str]]) -> None:
    text = "".join(f"== {title}\n" + "\n".join(lines) + "\n\n" for title, lines in parts.items())
    try:
        path.write_text(_without_names(text, host), "utf-8")
    except OSError as error:
        cause = f"{path} cannot be written ({error.strerror})"
        raise FixableError(cause, "name another file after --report") from None


def _board(host: Host) -> Iterator[str]:
    system = re.search('^PRETTY_NAME="?([^"\n]*)', read(host.path("/etc/os-release")), re.M)
    yield host.model or "No Raspberry Pi"
    yield system[1] if system else platform.system()
    yield f"Kernel {platform.release()} on {platform.machine()}"
    yield f"kakerlak {__version__} on Python {platform.python_version()}"
    for question in ("measure_temp", "get_throttled"):
        yield host.firmware(question).strip()


def _devices(host: Host) -> Iterator[str]:
    root = host.path("/")
    for file in sorted(file for pattern in _DEVICE_FILES for file in root.glob(pattern)):
        yield f"/{file.relative_to(root)}: {read(file)}"


def _timings(host: Host, data: Path) -> Iterator[str]:
    for words, moment in (("started", "ExecMainStart"), ("was ready", "ActiveEnter")):
        asked = f"--property={moment}TimestampMonotonic"
        if (
            micro := (host.output("systemctl", "show", "--value", asked, SERVICE) or "").strip()
        ).isdigit():
            yield f"The service {words} {int(micro) / 1e6:.2f} s after the kernel."
    late = []
    for _ in range(200):
        before = host.runner.now()
        host.runner.sleep(_NAP_SECONDS)
        late.append((host.runner.now() - before - _NAP_SECONDS) * 1000)
    yield f"A 1 ms sleep ends {statistics.median(late):.2f} ms late, and at worst {max(late):.2f}."
    with suppress(OSError), tempfile.TemporaryFile(dir=data, buffering=0) as file:
        before = host.runner.now()
        file.write(bytes(4096))
        os.fsync(file.fileno())
        yield f"A synced write to the saves takes {(host.runner.now() - before) * 1000:.0f} ms."


def _journal(host: Host) -> str:
    options = (f"--unit={SERVICE}", f"--lines={_LOG_LINES}", "--output=short-monotonic")
    return host.output("journalctl", *options, "--no-hostname") or "It cannot be read."


def _without_names(text: str, host: Host) -> str:
    users = re.findall(r"^([^:\n]+):[^:]*:(\d+):", read(host.path("/etc/passwd")), re.M)
    names = {name for name, number in users if _FIRST_USER <= int(number) < _NOBODY}
    # A host that is named after the console gives nobody away, and that word is all over the file.
    for name in (names | {read(host.path("/etc/hostname"))}) - {"", SERVICE}:
        text = re.sub(rf"(?<![a-zA-Z]){re.escape(name)}(?![a-zA-Z])", "NAME", text)
    return text
