"""Says which build this console is, where the configuration leaves that to the first press."""

from collections.abc import Callable
from dataclasses import replace

from kakerlak.drivers.gpio.wiring import Direct, Matrix, Wiring, default_wiring, most_seats
from kakerlak.storage.machine import MachineFile
from kakerlak.storage.rows import Json
from kakerlak.ui.table import Table, default_sides

RECORDS = "console.build"
"""Holds `wiring`: "matrix", or "direct" with its `seats`."""

_FEWEST_SEATS = 2


def direct_build(matrix: Wiring) -> Direct:
    """The usual direct wiring, with as many seats as fit beside this display and buzzer."""
    bus = matrix.display.bus
    seats = min(matrix.seats, most_seats("direct", bus, lamps=False))
    usual = default_wiring("direct", bus, seats=seats).buttons
    assert isinstance(usual, Direct)
    taken = {pin for pin, _ in replace(matrix, buttons=Direct(pins=()), lamps=()).uses()}
    fitting = next((seat for seat, pins in enumerate(usual.pins) if taken & set(pins)), seats)
    return Direct(pins=usual.pins[:fitting])


def last_found(configured: Wiring, record: Json) -> Wiring | None:
    """Returns the wiring that a press last showed, if any. Never drive a pin on its word."""
    if record.get("wiring") == "matrix":
        return configured
    seats = record.get("seats")
    if record.get("wiring") == "direct" and isinstance(seats, int) and seats >= _FEWEST_SEATS:
        return replace(
            configured, buttons=Direct(pins=direct_build(configured).pins[:seats]), lamps=()
        )
    return None


def without_pins(wiring: Wiring) -> Wiring:
    """What is left when the GPIO pins cannot be used: gamepads, and an I2C display."""
    bus = wiring.display.bus
    display = replace(
        wiring.display, bus=bus if bus == "i2c" else "none", reset=None, data_command=None
    )
    return replace(
        wiring,
        buttons=Direct(pins=()),
        pad_seats=wiring.seats,
        lamps=(),
        buzzer=replace(wiring.buzzer, pin=None),
        display=display,
    )


def table_for(table: Table, wiring: Wiring) -> Table:
    """The table with only the wiring's seats. Sides that the builder chose are kept."""
    if len(table.sides) == wiring.seats:
        return table
    usual = table.sides == default_sides(len(table.sides))
    return replace(
        table, sides=default_sides(wiring.seats) if usual else table.sides[: wiring.seats]
    )


class Build:
    """Says how the buttons are wired. Use it on the console's thread.

    Where the configuration does not say, every start waits for a press to show it, because a card
    can move to another table, and scanning direct wiring as a matrix shorts a pin. What the last
    press showed only lays the table out until then. `on_found` gets the wiring.
    """

    def __init__(
        self,
        configured: Wiring,
        machine: MachineFile,
        on_found: Callable[[Wiring], None],
        *,
        given: bool,
    ) -> None:
        self._machine = machine
        self._on_found = on_found
        self.configured = configured
        # Only the usual matrix can be mistaken for direct wiring.
        certain = given or not isinstance(configured.buttons, Matrix)
        self.wiring = configured if certain else None
        """None until the first press."""
        self.expected = (
            self.wiring or last_found(configured, machine.records(RECORDS)) or configured
        )

    def found(self, buttons: Matrix | Direct) -> None:
        record: Json = {"wiring": "matrix"}
        self.wiring = self.configured
        if isinstance(buttons, Direct):
            record = {"wiring": "direct", "seats": buttons.seats}
            self.wiring = replace(self.configured, buttons=buttons, lamps=())
        self.expected = self.wiring
        self._machine.save_records(RECORDS, record)
        self._on_found(self.wiring)
