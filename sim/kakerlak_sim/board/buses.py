"""The display's cable: I2C or SPI transfers that take their time, and a plug that comes out."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from kakerlak.runner import NEVER
from kakerlak_sim.board.controller import Panel
from kakerlak_sim.board.timing import Clock

_DATA = 0x40


@dataclass(frozen=True, kw_only=True)
class Quirks:
    """How one module differs from the next."""

    address: int | None = None
    """Where its jumper is set, if not where the wiring says."""
    pulse_seconds: float = 0.0
    """A shorter reset pulse goes unnoticed."""
    start_seconds: float = 0.0
    """It hears nothing for this long after a reset."""
    fastest_spi_hz: int | None = None
    """Above this its cable loses a bit of every byte."""


class DisplayCable:
    """The wires to the panel: its power, its reset line and its D/C line."""

    def __init__(
        self, panel: Panel, clock: Clock, *, needs_reset: bool, quirks: Quirks | None = None
    ) -> None:
        self.quirks = quirks or Quirks()
        self.panel = panel
        self.clock = clock
        self.plugged = True
        self.bus_bytes = 0
        self.data_command = False
        self._needs_reset = needs_reset
        self._in_reset = False
        self._awake = not needs_reset
        self._fell_at = self._ready_at = -NEVER

    @property
    def answers(self) -> bool:
        ready = self._awake and not self._in_reset and self.clock.now >= self._ready_at
        return self.plugged and ready

    def lose_power(self) -> None:
        self.panel.power_on()
        self._awake = not self._needs_reset

    def drive_reset(self, low: bool) -> None:
        self.clock.take(0.0, partial(self._reset, low))

    def _reset(self, low: bool) -> None:
        was_low, self._in_reset = self._in_reset, low
        now = self.clock.now
        if low and not was_low:
            self._fell_at = now
        # The nanosecond is for the rounding of times.
        long_enough = now - self._fell_at + 1e-9 >= self.quirks.pulse_seconds
        if (low or was_low) and long_enough and self.plugged:
            self.panel.reset()
            self._awake = True
            self._ready_at = now + self.quirks.start_seconds - 1e-9


class I2cModel:
    """The I2C bus: nine clocks a byte, the address included, and one each for start and stop."""

    def __init__(self, cable: DisplayCable, hz: int, *, right_address: bool) -> None:
        self._cable = cable
        self._hz = hz
        self._right_address = right_address
        self._after_data = False

    def write(self, data: bytes) -> None:
        panel = self._cable.panel
        self._after_data = bool(data[0] & _DATA)
        receive = panel.data if self._after_data else panel.command
        self._transfer(len(data), partial(receive, data[1:]))

    def read(self, count: int) -> bytes:
        self._transfer(count, lambda: None)
        if self._after_data:
            return b"\xff" * count  # Not the status, and of no use.
        return bytes([self._cable.panel.status] * count)

    def close(self) -> None:
        pass

    def _transfer(self, length: int, effect: Callable[[], None]) -> None:
        # A missing panel shows at the address. One that is being reset is judged on arrival.
        if not (self._cable.plugged and self._right_address):
            self._cable.clock.take(11 / self._hz, partial(self._count, 1))
            raise _no_answer()
        seconds = ((length + 1) * 9 + 2) / self._hz
        self._cable.clock.take(seconds, partial(self._arrive, length + 1, effect))

    def _arrive(self, length: int, effect: Callable[[], None]) -> None:
        self._count(length)
        if not self._cable.answers:
            raise _no_answer()
        effect()

    def _count(self, length: int) -> None:
        self._cable.bus_bytes += length


class SpiModel:
    """The SPI bus. Nothing comes back on it, so a write succeeds whether or not a panel listens."""

    def __init__(self, cable: DisplayCable, hz: int) -> None:
        self._cable = cable
        self._hz = hz

    def write(self, data: bytes) -> None:
        cable = self._cable
        receive = cable.panel.data if cable.data_command else cable.panel.command
        if self._hz > (cable.quirks.fastest_spi_hz or self._hz):
            data = bytes(byte >> 1 for byte in data)
        cable.clock.take(len(data) * 8 / self._hz, partial(self._arrive, receive, data))

    def close(self) -> None:
        pass

    def _arrive(self, receive: Callable[[bytes], None], data: bytes) -> None:
        self._cable.bus_bytes += len(data)
        if self._cable.answers:
            receive(data)


def _no_answer() -> OSError:
    # Linux's EREMOTEIO, which other systems' errno modules lack.
    return OSError(121, "Remote I/O error")
