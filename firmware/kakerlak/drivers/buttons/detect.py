"""Finds out from the first press whether the buttons are a matrix or wired directly.

The two builds use the same pins. The matrix drives its rows and lamps high, and on direct wiring
a button would short such a pin to ground. So until the build is known, a pin is only ever pulled
up or driven low.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from kakerlak.drivers.buttons import scanners
from kakerlak.drivers.buttons.sampler import Sampler
from kakerlak.drivers.buttons.scanners import PER_SEAT, Scanner
from kakerlak.drivers.gpio.pins import Claims, PinBusyError
from kakerlak.drivers.gpio.wiring import RELEASE_SECONDS, Direct, Matrix
from kakerlak.drivers.ports import Ports
from kakerlak.runner import NEVER, Runner

LOOK_SECONDS = 1 / 32
"""A row that is driven low hides a direct button on its pin, so the rows let go this often."""

_FEWEST_SEATS = 2
# A bouncing direct button could follow a row once by chance, but not this many times.
_PROOFS = 3
_EVERY_COLUMN = (1 << PER_SEAT) - 1


class EitherScanner:
    """Reads both builds at once. `shows` is the one that the last closed switch belonged to."""

    shares_lines = True

    def __init__(
        self, grid: Matrix, direct: Direct, lamps: Sequence[int], claims: Claims, runner: Runner
    ) -> None:
        self.shows: Matrix | Direct = grid
        self.sees_noise = True
        self.doubtful = False
        self.looked = False
        """Whether the last reading also read the rows' pins as inputs, and so saw every switch."""
        self.loaded = 0
        """A bit for each lamp's pin that reads low while no switch is closed."""
        self._grid, self._direct = grid, direct
        self._runner = runner
        self._next_look = -NEVER
        # Unlike the other drivers' pins, these change their direction.
        self._rows: list[Any] = [
            claims.input(number, f"seat {seat} row") for seat, number in enumerate(grid.rows, 1)
        ]
        switches = [number for seat in direct.pins for number in seat]
        others = [n for n in switches if n not in grid.rows and n not in grid.columns]
        self.inputs = claims.inputs([(n, "a button") for n in (*grid.columns, *others)])
        # Each pin has a bit: the inputs first, and then the rows.
        bits = {n: 1 << index for index, n in enumerate((*grid.columns, *others, *grid.rows))}
        self._row_bits = [bits[number] for number in grid.rows]
        self._lamp_bits = sum(bits.get(number, 0) for number in lamps)
        self._grid_lines = [bits[number] for number in grid.columns] * grid.seats
        self._direct_lines = [bits[number] for number in switches]
        self._direct_lines += [0] * (len(self._grid_lines) - len(switches))
        self.line_of: Sequence[int] = self._grid_lines
        self._seen_high = self._was_low = 0

    def read(self, held: int, sighted: int = 0) -> int:
        now = self._runner.now()
        trusted = self._seen_high & ~self.loaded
        stirring = self._was_low or sighted or self.inputs.low(trusted)
        self.looked = now >= self._next_look or bool(stirring)
        if not self.looked:
            return 0
        self._next_look = (now // LOOK_SECONDS + 1) * LOOK_SECONDS
        columns = self.inputs.low(_EVERY_COLUMN)
        for row in self._rows:
            row.input_with_pull("up")
        grounded = self._grounded()
        direct = self._read_direct(grounded)
        closed = direct or self._read_grid(columns & ~grounded)
        for row in self._rows:
            row.output_with_state(0)
        self._was_low = closed
        if not closed:
            self.loaded = self.inputs.low(self._lamp_bits)
        if closed:
            self.shows = self._direct if direct else self._grid
            self.line_of = self._direct_lines if direct else self._grid_lines
            self.sees_noise = not direct
        return closed

    def _grounded(self) -> int:
        """Returns the pins that are low although no row is."""
        self._runner.spin(scanners.COLUMN_SETTLE_SECONDS)
        rows = zip(self._row_bits, self._rows, strict=True)
        return self.inputs.low() | sum(bit for bit, row in rows if not row.state)

    def _read_direct(self, grounded: int) -> int:
        # Only a pin that has been high can be a button. A lamp's load holds its pin low or near
        # the threshold, so the lamps' pins count only once all of them have been high together.
        self._seen_high |= ~grounded & ~(self._lamp_bits if grounded & self._lamp_bits else 0)
        # Noise on a matrix's cables pulls every column low.
        self.doubtful = grounded & _EVERY_COLUMN == _EVERY_COLUMN
        pressed = 0 if self.doubtful else grounded & self._seen_high
        if not pressed:
            return 0
        return sum(1 << index for index, line in enumerate(self._direct_lines) if line & pressed)

    def _read_grid(self, columns: int) -> int:
        """Returns the matrix switches whose column follows their row, down and up again."""
        closed = 0
        for seat, row in enumerate(self._rows if columns else ()):
            following = columns
            for _ in range(_PROOFS):
                row.output_with_state(0)
                following = self.inputs.low(following)
                row.input_with_pull("up")
                if not following:
                    break
                self._runner.spin(scanners.COLUMN_SETTLE_SECONDS)
                following &= ~self.inputs.low(following)
            closed |= following << seat * PER_SEAT
        return closed


class DetectingSampler(Sampler):
    """A sampler for either build. The first press counts, and `on_found` then names its build.

    `lamps` are the pins that have lamps if the build is the matrix.
    """

    def __init__(
        self,
        grid: Matrix,
        direct: Direct,
        lamps: Sequence[int],
        ports: Ports,
        runner: Runner,
        on_change: Callable[[], None],
        on_found: Callable[[Matrix | Direct], None],
        *,
        release_seconds: float = RELEASE_SECONDS,
        wake: Callable[[], None] | None = None,
    ) -> None:
        self._grid, self._direct, self._lamps = grid, direct, lamps
        self._on_found = on_found
        self._either: EitherScanner | None = None
        super().__init__(grid, ports, runner, on_change, release_seconds=release_seconds, wake=wake)

    def step(self, now: float) -> float:
        due = super().step(now)
        if self._either is None or not self._held:
            return due
        found, self._either = self._either.shows, None
        self._outbox.wake()
        self._claims.close()
        self._use(super()._open_scanner(found))
        self._on_found(found)
        return min(due, self._poll(now, steady=False))

    def _open_scanner(self, wiring: Matrix | Direct) -> Scanner:
        direct = self._direct
        while self._either is None:
            try:
                self._either = EitherScanner(
                    self._grid, direct, self._lamps, self._claims, self._runner
                )
            except PinBusyError:
                # The fourth seat's pins are SPI's, which may be on although no display uses it.
                if direct.seats <= _FEWEST_SEATS:
                    raise
                direct = replace(direct, pins=direct.pins[:-1])
        return self._either

    def _busy_lines(self) -> int:
        return super()._busy_lines() | (self._either.loaded if self._either else 0)

    def _poll(self, now: float, *, steady: bool, skippable: bool = True) -> float:
        looked = self._either is None or self._either.looked
        return super()._poll(now, steady=steady, skippable=skippable and looked)

    def _next_look(self, now: float) -> float:
        if self._either is None:
            return super()._next_look(now)
        if self._either.looked:
            self._runner.poll_was_idle()
        period = max(LOOK_SECONDS, self._period)
        return (now // period + 1) * period
