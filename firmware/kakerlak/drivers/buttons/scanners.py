"""Reads which switches are closed, on the diode matrix or on direct wiring.

A reading is an integer with a bit per switch: five for each seat, in the order of `Button`.
"""

from collections.abc import Callable, Sequence
from typing import Protocol

from kakerlak.drivers.gpio.pins import Claims, Inputs
from kakerlak.drivers.gpio.wiring import Direct, Matrix
from kakerlak.ui.buttons import Button

COLUMN_SETTLE_SECONDS = 50e-6
"""The wait for a column to rise through its pull-up, once a row has let go of it."""

DIRECT_READS = 6
"""A direct switch must read low this many times, a settling time apart, to be closed."""

_DIRECT_SAMPLE_SECONDS = (DIRECT_READS - 1) * COLUMN_SETTLE_SECONDS
"""The time that a direct switch must stay low within one sample."""

PER_SEAT = len(Button)


class Scanner(Protocol):
    """One way of wiring switches to pins."""

    inputs: Inputs
    line_of: Sequence[int]
    """For each switch, the bit of `inputs` that it pulls low."""
    shares_lines: bool
    """A closed switch hides the edges of others, so it must be polled."""
    sees_noise: bool
    """It can tell a long pulse of noise from a closed switch."""
    doubtful: bool
    """The last reading may hold noise."""

    def read(self, held: int, sighted: int = 0) -> int:
        """Returns the closed switches.

        `held` are known to have been closed just before, and `sighted` are still being confirmed.
        """


class MatrixScanner:
    """Sweeps the matrix. Between sweeps every row is low, so the columns show any closed switch."""

    shares_lines = True
    sees_noise = True

    def __init__(self, wiring: Matrix, claims: Claims, spin: Callable[[float], None]) -> None:
        self.doubtful = False
        self._spin = spin
        self._rows = [
            claims.output(number, f"seat {seat} row").pin
            for seat, number in enumerate(wiring.rows, 1)
        ]
        self.inputs = claims.inputs(
            [(pin, f"{button} column") for button, pin in zip(Button, wiring.columns, strict=True)]
        )
        self.line_of: Sequence[int] = [1 << column for column in range(PER_SEAT)] * wiring.seats
        self._every_seat = sum(1 << seat * PER_SEAT for seat in range(wiring.seats))

    def read(self, held: int, sighted: int = 0) -> int:
        """Returns the closed switches. If noise spoils a column, its switches stay as in `held`."""
        self.doubtful = False
        low = self.inputs.low()
        if not low:
            return 0
        if held and self._is_all_there_is(held, low):
            return held
        if sighted and self._is_all_there_is(held | sighted, low):
            # Noise or a bounce could end just as the row rises, so the column must fall again too.
            return held | sighted & self.inputs.low(low) * self._every_seat
        self._drive_rows(1)
        closed, spoiled = self._sweep(low)
        self._drive_rows(0)
        self.doubtful = bool(spoiled)
        unknown = spoiled * self._every_seat
        return closed & ~unknown | held & unknown

    def _is_all_there_is(self, held: int, columns: int) -> bool:
        """Spares the sweep while one seat holds its buttons, or has one that is stuck."""
        seat = (held.bit_length() - 1) // PER_SEAT
        if held != columns << seat * PER_SEAT:
            return False
        self._rows[seat].state = 1
        others = self._still_low(columns)
        self._rows[seat].state = 0
        return not others

    def _sweep(self, columns: int) -> tuple[int, int]:
        # With no row selected, no switch can pull a column low. Only noise can.
        closed, spoiled = 0, self._still_low(columns)
        columns &= ~spoiled
        for seat, row in enumerate(self._rows):
            row.state = 0
            # A switch pulls its column down at once, and keeps it there for a second look.
            low = self.inputs.low(columns)
            if low:
                closed |= self._still_low(low) << seat * PER_SEAT
            row.state = 1
            if low:
                spoiled |= self._still_low(columns)
        return closed, spoiled

    def _still_low(self, columns: int) -> int:
        self._spin(COLUMN_SETTLE_SECONDS)
        return self.inputs.low(columns)

    def _drive_rows(self, level: int) -> None:
        for row in self._rows:
            row.state = level


class DirectScanner:
    """Reads a pin per switch. It cannot tell a long pulse of noise from a closed switch."""

    shares_lines = False
    sees_noise = False
    doubtful = False

    def __init__(
        self,
        wiring: Direct,
        claims: Claims,
        spin: Callable[[float], None],
        now: Callable[[], float],
    ) -> None:
        self._spin = spin
        self._now = now
        self.inputs = claims.inputs(
            [
                (number, f"seat {seat} {button}")
                for seat, numbers in enumerate(wiring.pins, 1)
                for button, number in zip(Button, numbers, strict=True)
            ]
        )
        self.line_of: Sequence[int] = [1 << switch for switch in range(wiring.seats * PER_SEAT)]

    def read(self, held: int, sighted: int = 0) -> int:
        low = self.inputs.low()
        if not low & ~held:
            return low
        # The time counts from the end of the first read, which may have been slow.
        # A slow processor makes fewer reads in that time.
        until = self._now() + _DIRECT_SAMPLE_SECONDS
        for _ in range(DIRECT_READS - 1):
            self._spin(COLUMN_SETTLE_SECONDS)
            last = self._now() >= until
            low = self.inputs.low(low)
            if last or not low & ~held:
                break
        return low
