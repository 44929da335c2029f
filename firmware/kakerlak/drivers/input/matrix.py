"""Reads which switches are closed, on the diode matrix or on direct wiring.

A reading is an integer with a bit per switch: five for each seat, in the order of `Button`.
"""

from collections.abc import Callable

from kakerlak.drivers.gpio.pins import Claims, Pin
from kakerlak.drivers.gpio.wiring import Direct, Matrix
from kakerlak.ui.buttons import Button

COLUMN_SETTLE_SECONDS = 50e-6
"""The wait for a column to rise through its pull-up, once a row has let go of it."""

DIRECT_READS = 6
"""A direct switch must read low this many times, a settling time apart, to be closed."""

PER_SEAT = len(Button)


class MatrixScanner:
    """Between sweeps every row is selected (low), so five reads show that nothing is closed."""

    def __init__(self, wiring: Matrix, claims: Claims, spin: Callable[[float], None]) -> None:
        self.doubtful = False
        """The last reading may hold noise."""
        self._spin = spin
        self._rows = [
            claims.output(number, f"seat {seat} row").pin
            for seat, number in enumerate(wiring.rows, 1)
        ]
        self._columns = [
            (1 << index, claims.input(number, f"{button} column"))
            for index, (button, number) in enumerate(zip(Button, wiring.columns, strict=True))
        ]
        self._every_seat = sum(1 << seat * PER_SEAT for seat in range(wiring.seats))

    def read(self, held: int) -> int:
        """The switches of a column that noise has spoiled are taken to be as in `held`."""
        self.doubtful = False
        low = _low(self._columns)
        if not low:
            return 0
        columns = [column for column in self._columns if column[0] & low]
        if held and self._is_all_there_is(held, low, columns):
            return held
        self._drive_rows(1)
        closed, spoiled = self._sweep(columns)
        self._drive_rows(0)
        self.doubtful = bool(spoiled)
        unknown = spoiled * self._every_seat
        return closed & ~unknown | held & unknown

    def _is_all_there_is(self, held: int, low: int, columns: list[tuple[int, Pin]]) -> bool:
        """Spares the sweep while one seat holds its buttons, or has one that is stuck."""
        seat = (held.bit_length() - 1) // PER_SEAT
        if held != low << seat * PER_SEAT:
            return False
        self._rows[seat].state = 1
        others = self._still_low(columns)
        self._rows[seat].state = 0
        return not others

    def _sweep(self, columns: list[tuple[int, Pin]]) -> tuple[int, int]:
        # With no row selected, no switch can pull a column low. Only noise can.
        closed, spoiled = 0, self._still_low(columns)
        columns = [column for column in columns if not column[0] & spoiled]
        for seat, row in enumerate(self._rows):
            row.state = 0
            # A switch pulls its column down at once, and keeps it there for a second look.
            low = _low(columns)
            if low:
                self._spin(COLUMN_SETTLE_SECONDS)
                closed |= (low & _low(columns)) << seat * PER_SEAT
            row.state = 1
            if low:
                spoiled |= self._still_low(columns)
        return closed, spoiled

    def _still_low(self, columns: list[tuple[int, Pin]]) -> int:
        self._spin(COLUMN_SETTLE_SECONDS)
        return _low(columns)

    def _drive_rows(self, level: int) -> None:
        for row in self._rows:
            row.state = level


class DirectScanner:
    doubtful = True
    """Without rows to let go of, long noise looks just like a closed switch."""

    def __init__(self, wiring: Direct, claims: Claims, spin: Callable[[float], None]) -> None:
        self._spin = spin
        self._inputs = [
            (1 << seat * PER_SEAT + index, claims.input(number, f"seat {seat + 1} {button}"))
            for seat, numbers in enumerate(wiring.pins)
            for index, (button, number) in enumerate(zip(Button, numbers, strict=True))
        ]

    def read(self, held: int) -> int:
        low = _low(self._inputs)
        for _ in range(DIRECT_READS - 1):
            if not low & ~held:
                break
            self._spin(COLUMN_SETTLE_SECONDS)
            low = _low([line for line in self._inputs if line[0] & low])
        return low


def _low(lines: list[tuple[int, Pin]]) -> int:
    low = 0
    for bit, pin in lines:
        if not pin.state:
            low |= bit
    return low
