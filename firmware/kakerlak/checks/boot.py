"""Checks of config.txt and cmdline.txt. They need only the files, so a laptop can run them."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from kakerlak.bootfs import files
from kakerlak.bootfs.boards import Board, number
from kakerlak.bootfs.config_txt import BootSettings, Claim
from kakerlak.bootfs.edits import SERIAL_CONSOLE
from kakerlak.checks.findings import Finding, Verdict, fault, from_error, ok, skipped, warning
from kakerlak.drivers.gpio.wiring import BUS_PINS, Wiring

I2C_HZ = 400_000
COVERS_THE_SAVES = (
    "In cmdline.txt, change overlayroot=tmpfs to overlayroot=tmpfs:recurse=0, and give the saves a "
    "partition: see 'A read-only root' in docs/install.md."
)

_SERIAL_PINS = (14, 15)
# The serial port's pins are free in every I2C build, and SPI's only on the matrix.
_SPARE_FIRST = (15, 14, *range(4, 28))
_PIN_SETTINGS = ("dt", "device_tree", "gpio", "enable_uart", "enable_jtag", "core_freq")


class BootCheck:
    """The checks of one boot partition, for one board. `set_up` is the fix for a wrong bus.

    config.txt is read twice: with and without the lines whose filter cannot be decided.
    """

    def __init__(self, folder: Path, board: Board, set_up: str) -> None:
        self.folder = folder
        self.set_up = set_up
        self.sure = BootSettings(folder, board)
        self.maybe = BootSettings(folder, board, doubtful=True)
        self._cmdline_file = self.sure.cmdline_file()

    def files(self) -> Iterator[Finding]:
        for error in self.maybe.errors:
            is_optional = error.path.name.lower() != "config.txt" and not error.path.exists()
            yield from_error(error, Verdict.WARNING if is_optional else Verdict.FAULT)
        lines = (line for line in self.maybe.lines if line.text.lower().startswith(_PIN_SETTINGS))
        for doubt in dict.fromkeys(line.doubt for line in lines if line.doubt):
            yield skipped(f"The filter {doubt} cannot be decided here, so its lines may apply.")
        for line in self.maybe.unknown_overlays():
            yield skipped(f"`{line.text}` is not in Raspberry Pi's list, so its pins are unknown.")

    def command_line(self) -> Iterator[Finding]:
        try:
            lines = [line for line in files.read(self._cmdline_file).splitlines() if line.strip()]
        except files.BootFileError as error:
            yield from_error(error, Verdict.FAULT if error.path.exists() else Verdict.WARNING)
            return
        name = self._cmdline_file.name
        if len(lines) > 1:
            yield warning(f"Only the first line of {name} is read.", "Put it all on one line.")
        if not any(word.startswith("root=") for word in self.kernel_words):
            yield warning(f"{name} has no root=, so the Pi may not boot.", "Flash the card again.")
        if lines and lines[0].startswith(files.BOM):
            cause = f"{name} begins with a byte order mark, which spoils its first word."
            yield warning(cause, self.set_up)

    @property
    def kernel_words(self) -> list[str]:
        try:
            text = files.read(self._cmdline_file).removeprefix(files.BOM)
        except files.BootFileError:
            return []
        return text.strip().split("\n")[0].split()

    def bus_faults(self, bus: str) -> Iterator[Finding]:
        found = self.sure.has_bus(bus), self.maybe.has_bus(bus)
        if not any(found):
            yield self.bus_is_off(bus)
        elif not all(found):
            cause = f"Whether {bus.upper()} is on depends on a filter that cannot be decided."
            yield warning(cause, self.set_up)

    def bus_is_off(self, bus: str) -> Finding:
        return fault(f"{bus.upper()} is off, and kakerlak.toml has the display on it.", self.set_up)

    @property
    def asked_hz(self) -> int:
        return number(self.sure.value("i2c_arm_baudrate") or "") or 100_000

    def i2c_speed(self, hz: int, fix: str, source: str = "") -> Finding:
        speed = f"I2C is on, at {hz // 1000} kHz{source}."
        if hz == I2C_HZ:
            return ok(speed)
        harm = "Cards appear slowly" if hz < I2C_HZ else "That can garble the picture"
        return warning(f"{speed} {harm}: use 400 kHz.", fix)

    def core_clock(self, hz: int) -> Iterator[Finding]:
        if (clock := self.sure.core_mhz()) is None:
            return
        idle, top = clock
        if idle == top:
            yield ok(f"The core clock is held at {top} MHz, so I2C keeps its speed.")
        else:
            yield warning(
                f"The core clock idles at {idle} MHz, which slows I2C to "
                f"{hz * idle // top // 1000} kHz. config.txt needs core_freq_min={top}.",
                self.set_up,
            )

    def clashes(self, wiring: Wiring) -> Iterator[tuple[Finding, list[int]]]:
        """Yields each line that takes pins of the console, with those pins."""
        uses = dict(wiring.uses())
        sure, maybe = list(self.sure.claims()), list(self.maybe.claims())
        busy = uses.keys() | {pin for claim in (*sure, *maybe) for pin in claim.use.pins}
        spare = [pin for pin in dict.fromkeys(_SPARE_FIRST) if pin not in busy]
        for claim in (*sure, *(claim for claim in maybe if claim not in sure)):
            if not (taken := _taken(claim, wiring)):
                continue
            text, fix = f"`{claim.line.text}` takes {named(taken, uses)}", _fix(claim, taken, spare)
            if claim in sure and _taken_in(maybe, wiring) >= set(taken):
                yield fault(f"{text}.", fix), taken
            else:
                where = claim.line.doubt or "another line's filter"
                yield warning(f"{text}, depending on {where}.", fix), taken
        serial = [pin for pin in _SERIAL_PINS if pin in uses and pin not in _taken_in(sure, wiring)]
        console = next(filter(SERIAL_CONSOLE.match, self.kernel_words), None)
        if serial and console and self.sure.value("enable_uart") != "0":
            cause = f"`{console}` in cmdline.txt can take {named(serial, uses)}."
            yield warning(cause, "Take that word out, and set enable_uart=0 in config.txt."), []


def named(pins: Iterable[int], uses: dict[int, str]) -> str:
    return ", ".join(f"GPIO{pin} ({uses[pin]})" for pin in pins)


def _taken(claim: Claim, wiring: Wiring) -> list[int]:
    pins = claim.use.pins & dict(wiring.uses()).keys()
    if wiring.display.bus in claim.use.buses:
        pins -= BUS_PINS[wiring.display.bus].keys()
    # A `gpio=` line may hold an output at rest until the console starts.
    resting = dict.fromkeys(wiring.lamps, False) | {wiring.buzzer.pin: wiring.buzzer.active_low}
    return sorted(pin for pin in pins if claim.level is None or resting.get(pin) != claim.level)


def _taken_in(claims: Iterable[Claim], wiring: Wiring) -> set[int]:
    return {pin for claim in claims for pin in _taken(claim, wiring)}


def _fix(claim: Claim, taken: list[int], spare: list[int]) -> str:
    file, movable = claim.line.file, claim.use.movable
    if set(taken) <= movable.keys() and len(taken) <= len(spare):
        moves = ",".join(f"{movable[pin]}={spare.pop(0)}" for pin in taken)
        return f"Move it to a free pin: in {file}, give that line {moves}, and rewire it."
    return (
        f"Remove that line from {file} and reboot, or rewire and name the new pins in "
        "kakerlak.toml."
    )
