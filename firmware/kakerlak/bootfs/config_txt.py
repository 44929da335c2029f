"""What a Pi's config.txt switches on, and which pins that takes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from kakerlak.bootfs.boards import Board, number
from kakerlak.bootfs.files import BOM, BootFileError, find, read
from kakerlak.bootfs.overlays import Use, is_on, overlay_use, pins_in

_LONGEST_LINE = 98  # The firmware ignores the rest.
_MOST_FILES = 32
_SERIAL = Use(frozenset({14, 15}))
_SWITCHES = {
    "i2c_arm": Use(frozenset({2, 3}), frozenset({"i2c"})),
    "spi": Use(frozenset({7, 8, 9, 10, 11}), frozenset({"spi"})),
    "i2s": Use(frozenset({18, 19, 20, 21})),
    "enable_uart": _SERIAL,
    "enable_jtag_gpio": Use(frozenset(range(22, 28))),
}
# On the older boards uart0 serves Bluetooth.
_PI_5_SWITCHES = {"uart0": _SERIAL, "uart0_console": _SERIAL}
_LED_PINS = ("act_led_gpio", "pwr_led_gpio")
_ALIASES = {
    "i2c": "i2c_arm",
    "i2c1": "i2c_arm",
    "i2c_baudrate": "i2c_arm_baudrate",
    "i2c1_baudrate": "i2c_arm_baudrate",
    "device_tree_overlay": "dtoverlay",
    "device_tree_param": "dtparam",
    "dtparams": "dtparam",
}
# The core clock in MHz, at idle and at the top. A Pi 5's I2C has a clock of its own.
_CORE_MHZ = {3: (250, 400), 4: (200, 500)}


@dataclass(frozen=True)
class Line:
    """A line that applies. `doubt` has the filters above it that cannot be decided, if any."""

    file: Path
    text: str
    doubt: str = ""


@dataclass(frozen=True)
class Claim:
    """A line that takes pins. `level` is what a `gpio=` line drives them to."""

    line: Line
    use: Use
    level: bool | None = None


class BootSettings:
    """config.txt and the files that it includes, as one board reads them.

    `doubtful` says whether lines count whose filter cannot be decided. `text` stands in for the
    content of config.txt.
    """

    def __init__(
        self, boot: Path, board: Board, *, doubtful: bool = False, text: str | None = None
    ) -> None:
        self.board = board
        self.errors: list[BootFileError] = []
        self.lines: list[Line] = []
        self._boot = boot
        self._doubtful = doubtful
        self._files: list[Path] = []
        self._filters: dict[str, tuple[bool | None, str]] = {}
        self._values: dict[str, tuple[str, Line]] = {}
        self._overlays: list[tuple[str, dict[str, str], Line]] = []
        self._levels: dict[int, tuple[list[str], Line]] = {}
        self._read(find(boot, "config.txt"), (), text)

    def value(self, key: str) -> str | None:
        """Returns the last value given for a setting or a base parameter."""
        return self._values[key][0] if key in self._values else None

    def cmdline_file(self) -> Path:
        """Returns the file with the kernel's command line, which config.txt may have renamed."""
        return find(self._boot, self.value("cmdline") or "cmdline.txt")

    def has_bus(self, bus: str) -> bool:
        return any(bus in claim.use.buses for claim in self.claims())

    def core_mhz(self) -> tuple[int, int] | None:
        """Returns the core clock at idle and at its top, or None where I2C does not follow it."""
        if self.board.generation not in _CORE_MHZ:
            return None
        idle, top = _CORE_MHZ[self.board.generation]
        top = self._megahertz("core_freq") or self._megahertz("gpu_freq") or top
        idle = self._megahertz("core_freq_min") or self._megahertz("gpu_freq_min") or idle
        is_held = is_on(self.value("force_turbo")) or is_on(self.value("core_freq_fixed"))
        return top if is_held else min(idle, top), top

    def claims(self) -> Iterator[Claim]:
        switches = _SWITCHES | (_PI_5_SWITCHES if self.board.generation == 5 else {})
        for key, (value, line) in self._values.items():
            if key in switches and is_on(value):
                yield Claim(line, switches[key])
            elif key in _LED_PINS and (pin := number(value)) is not None:
                yield Claim(line, Use(frozenset({pin}), movable={pin: key}))
        for name, parameters, line in self._overlays:
            if name and (use := overlay_use(name, parameters, self.board.generation)):
                yield Claim(line, use)
        for line in dict.fromkeys(line for _, line in self._levels.values()):
            modes = {pin: given for pin, (given, where) in self._levels.items() if where == line}
            words = next(iter(modes.values()))
            if "op" in words:
                yield Claim(line, Use(frozenset(modes)), level="dh" in words)
            elif any(re.fullmatch(r"a\d", word) for word in words):
                yield Claim(line, Use(frozenset(modes)))

    def unknown_overlays(self) -> list[Line]:
        generation = self.board.generation
        named = ((name, line) for name, _, line in self._overlays if name)
        return [line for name, line in named if overlay_use(name, {}, generation) is None]

    def _megahertz(self, key: str) -> int | None:
        return number(self.value(key) or "")

    def _read(self, file: Path, parents: tuple[Path, ...], text: str | None = None) -> None:
        if file in parents or len(self._files) >= _MOST_FILES:
            return
        self._files.append(file)
        try:
            text = read(file) if text is None else text
        except BootFileError as error:
            self.errors.append(error)
            return
        for raw in re.split(r"[\r\n]+", text.removeprefix(BOM)):
            words = raw[:_LONGEST_LINE].partition("#")[0].strip()
            if words.startswith("["):
                self._filter(words)
            elif words and (doubt := self._doubt()) is not None:
                if included := re.fullmatch(r"include\s+(.+)", words, re.I):
                    self._read(find(self._boot, included[1]), (*parents, file))
                else:
                    self._note(Line(file, words, doubt))

    def _filter(self, words: str) -> None:
        for condition in re.findall(r"\[([^\]]*)\]", words):
            if condition.strip().lower() == "all":
                self._filters.clear()
            else:
                kind, verdict = self.board.passes(condition)
                self._filters[kind] = verdict, f"[{condition}]"

    def _doubt(self) -> str | None:
        """Returns the undecided filters that are in force, or None if a line here is skipped."""
        filters = self._filters.values()
        doubt = " ".join(text for verdict, text in filters if verdict is None)
        if any(verdict is False for verdict, _ in filters) or (doubt and not self._doubtful):
            return None
        return doubt

    def _note(self, line: Line) -> None:
        self.lines.append(line)
        key, _, rest = (part.strip() for part in line.text.lower().partition("="))
        key = _ALIASES.get(key, key) if key.startswith(("dt", "device")) else key
        if key == "dtoverlay":
            name, *items = re.split("[,:]", rest)
            name = re.sub(r"(-overlay)?(\.dtbo?)?$", "", name.strip(), count=1)
            self._overlays.append((name, _pairs(items), line))
        elif key == "dtparam":
            for name, value in _pairs(rest.split(",")).items():
                self._values[_ALIASES.get(name, name)] = value, line
                # After an overlay, a dtparam line may be meant for that overlay.
                if self._overlays:
                    self._overlays[-1][1][name] = value
        elif key == "gpio":
            pins, _, modes = rest.partition("=")
            self._levels |= dict.fromkeys(pins_in(pins), (re.findall(r"\w+", modes), line))
        elif key not in ("i2c_arm", "i2c_arm_baudrate", "spi", "i2s", *_PI_5_SWITCHES):
            self._values[key] = rest, line


def _pairs(items: list[str]) -> dict[str, str]:
    parts = (item.partition("=") for item in items)
    return {name.strip(): value.strip() or "on" for name, _, value in parts}
