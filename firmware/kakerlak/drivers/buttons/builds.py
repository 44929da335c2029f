"""Remembers which build the first press showed, where the configuration does not say."""

import json
from collections.abc import Callable, Iterable
from dataclasses import replace

from kakerlak.drivers.gpio.wiring import Direct, Matrix, Wiring, default_wiring, most_seats
from kakerlak.storage.rows import Json, Snapshot
from kakerlak.storage.store import Store
from kakerlak.ui.table import Table, default_sides

RECORDS = "console.build"
"""Holds `wiring`: "matrix", "direct" with its `seats`, or "unknown" before the first press."""

_UNKNOWN: Json = {"wiring": "unknown"}
_FEWEST_SEATS = 2
_LEARNT_WIRES = "console.wires"


def direct_build(matrix: Wiring) -> Direct:
    """The usual direct wiring, with as many seats as fit beside this display and buzzer."""
    bus = matrix.display.bus
    seats = min(matrix.seats, most_seats("direct", bus, lamps=False))
    usual = default_wiring("direct", bus, seats=seats).buttons
    assert isinstance(usual, Direct)
    taken = {pin for pin, _ in replace(matrix, buttons=Direct(pins=()), lamps=()).uses()}
    fitting = next((seat for seat, pins in enumerate(usual.pins) if taken & set(pins)), seats)
    return Direct(pins=usual.pins[:fitting])


def wiring_in_effect(configured: Wiring, record: Json, *, save_is_used: bool) -> Wiring | None:
    """The wiring of a console whose configuration names none, or None until a press has shown it.

    A used save with no record is from a time when such a console was always the matrix.
    """
    if record.get("wiring") == "matrix" or (save_is_used and not record):
        return configured
    seats = record.get("seats")
    if record.get("wiring") == "direct" and isinstance(seats, int) and seats >= _FEWEST_SEATS:
        return replace(
            configured, buttons=Direct(pins=direct_build(configured).pins[:seats]), lamps=()
        )
    return None


def stored_wiring(configured: Wiring, save: Snapshot) -> Wiring | None:
    """`wiring_in_effect`, for a program that only looks into the save."""
    used = bool(save.settings or save.matches or set(save.records.values()) - {"{}"})
    return wiring_in_effect(
        configured, json.loads(save.records.get(RECORDS, "{}")), save_is_used=used
    )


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


class BuildMemory:
    """The wiring in effect. Use it on the console's thread.

    `games` are the keys of the games, whose records show that a save has been used. `on_found`
    gets the wiring when a press has shown it.
    """

    def __init__(
        self,
        configured: Wiring,
        store: Store,
        games: Iterable[str],
        on_found: Callable[[Wiring], None],
        *,
        given: bool,
    ) -> None:
        self._store = store
        self._owners = (*games, _LEARNT_WIRES)
        self._on_found = on_found
        self.configured = configured
        record = store.records(RECORDS)
        # Only the usual matrix can be mistaken for direct wiring.
        certain = given or not isinstance(configured.buttons, Matrix)
        self.wiring = (
            configured
            if certain
            else wiring_in_effect(configured, record, save_is_used=self._save_is_used())
        )
        """None until the first press."""
        self._keeps_record = not certain and (self.wiring is None or bool(record))

    def found(self, buttons: Matrix | Direct) -> None:
        record: Json = {"wiring": "matrix"}
        self.wiring = self.configured
        if isinstance(buttons, Direct):
            record = {"wiring": "direct", "seats": buttons.seats}
            self.wiring = replace(self.configured, buttons=buttons, lamps=())
        self._store.save_records(RECORDS, record)
        self._on_found(self.wiring)

    def guard(self) -> None:
        """Marks a save that has come into use with no record, as after a reset.

        The next start would take it for a matrix's, and drive pins high.
        """
        if self._keeps_record and not self._store.records(RECORDS) and self._save_is_used():
            self._store.save_records(RECORDS, _UNKNOWN)

    def _save_is_used(self) -> bool:
        store = self._store
        return bool(store.settings or store.unfinished or any(map(store.records, self._owners)))
