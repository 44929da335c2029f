"""The computer under examination. Everything that the checks learn of it passes through here."""

import os
import struct
import subprocess
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from kakerlak.bootfs.boards import Board, board_named
from kakerlak.drivers.gpio.pin_factory import HEADER_LABELS, Library, NoPins
from kakerlak.drivers.ports import Ports, open_ports, ports_with
from kakerlak.runner import Runner
from kakerlak.threads import ThreadRunner

SERVICE = "kakerlak"
BOOT = "/boot/firmware"
_SERVICE_GROUPS = ("gpio", "i2c", "spi", "audio", "video", "input", "tty")

# From linux/gpio.h: struct gpiochip_info and struct gpio_v2_line_info, with their requests.
_CHIP_INFO = struct.Struct("32x32s4x")
_LINE_INFO = struct.Struct("32x32sI4xQ176x")
_GET_CHIP_INFO = 0x8044B401
_GET_LINE_INFO = 0xC100B405
_LINE_IS_USED = 1


@dataclass(frozen=True, kw_only=True)
class Service:
    """What systemd says of the console's unit."""

    enabled: bool
    running: bool
    failed: bool
    restarts: int


@dataclass(frozen=True)
class Account:
    """A user, with all of its groups."""

    name: str
    uid: int
    gids: frozenset[int]


def read(file: Path) -> str:
    """Returns a file's text, or nothing. The device tree ends its texts with a NUL."""
    try:
        return file.read_text("utf-8-sig", errors="replace").strip("\0\n")
    except (OSError, ValueError):
        return ""


class Host:
    """The files, commands and devices of this computer. Tests put a model in its place."""

    def __init__(self, root: Path = Path("/")) -> None:
        self._root = root
        self.runner: Runner = ThreadRunner()

    def path(self, absolute: str) -> Path:
        return self._root / absolute.lstrip("/")

    @cached_property
    def model(self) -> str:
        return read(self.path("/proc/device-tree/model"))

    @property
    def is_pi(self) -> bool:
        return "Raspberry Pi" in self.model

    @property
    def identity(self) -> Board:
        return board_named(self.model, read(self.path("/proc/device-tree/serial-number")))

    def firmware(self, question: str) -> str:
        """Returns the answer of the Pi's firmware, or nothing if it cannot be asked."""
        return self.output("vcgencmd", *question.split()) or ""

    def output(self, *command: str) -> str | None:
        """Runs a command. Returns None if it fails."""
        try:
            done = subprocess.run(command, capture_output=True, check=True, timeout=60)
        except (OSError, subprocess.SubprocessError):
            return None
        return done.stdout.decode(errors="replace")

    def open_ports(self, library: Library) -> Ports:
        return open_ports(library)

    def ports_without_pins(self) -> Ports:
        return ports_with(NoPins())

    def account(self) -> Account:
        """Returns the service's user where there is one, or else the caller."""
        import grp
        import pwd

        try:
            user = pwd.getpwnam(SERVICE)
        except KeyError:
            groups = frozenset({os.getegid(), *os.getgroups()})
            return Account(os.environ.get("USER", "$USER"), os.geteuid(), groups)
        granted = (group.gr_gid for group in grp.getgrall() if group.gr_name in _SERVICE_GROUPS)
        own = os.getgrouplist(SERVICE, user.pw_gid)
        return Account(SERVICE, user.pw_uid, frozenset({*own, *granted}))

    def service(self) -> Service | None:
        """Returns None if it is not installed."""
        shown = self._systemctl("show", "--property=LoadState,UnitFileState,ActiveState,NRestarts")
        facts = dict(line.split("=", 1) for line in (shown or "").splitlines())
        if facts.get("LoadState", "not-found") == "not-found":
            return None
        return Service(
            enabled=facts.get("UnitFileState") == "enabled",
            running=facts["ActiveState"] not in ("inactive", "failed"),
            failed=facts["ActiveState"] == "failed",
            restarts=int(facts.get("NRestarts") or 0),
        )

    @property
    def is_root(self) -> bool:
        return os.geteuid() == 0

    def stop_service(self) -> bool:
        return self._systemctl("stop") is not None

    def start_service(self) -> None:
        self._systemctl("start", "--no-block")

    def line_holders(self, pins: Iterable[int]) -> dict[int, str]:
        """Returns the pins that the kernel has given out, each with its holder's name."""
        for node in sorted(self.path("/dev").glob("gpiochip*")):
            with suppress(OSError), node.open("rb", buffering=0) as chip:
                if _label(chip.fileno()) in HEADER_LABELS:
                    holders = {pin: _holder(chip.fileno(), pin) for pin in pins}
                    return {pin: name for pin, name in holders.items() if name is not None}
        return {}

    def _systemctl(self, *arguments: str) -> str | None:
        return self.output("systemctl", *arguments, SERVICE)


def _label(chip: int) -> str:
    (label,) = _CHIP_INFO.unpack(_ask(chip, _GET_CHIP_INFO, bytes(_CHIP_INFO.size)))
    return _text(label)


def _holder(chip: int, pin: int) -> str | None:
    name, _, flags = _LINE_INFO.unpack(_ask(chip, _GET_LINE_INFO, _LINE_INFO.pack(b"", pin, 0)))
    return _text(name) if flags & _LINE_IS_USED else None


def _ask(chip: int, request: int, question: bytes) -> bytes:
    # Windows has no such module, and the doctor must get as far as saying that it is no Pi.
    import fcntl

    return fcntl.ioctl(chip, request, question)


def _text(field: bytes) -> str:
    return field.partition(b"\0")[0].decode(errors="replace")
