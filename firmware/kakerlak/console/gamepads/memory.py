"""What this machine remembers of each handset: its learnt buttons and its last seat."""

from collections.abc import Mapping

from kakerlak.storage.machine import MachineFile
from kakerlak.ui.buttons import MAX_SEATS, Button

_LAYOUTS = "console.pad-layouts"
_SEATS = "console.pad-seats"


class PadMemory:
    """Goes by a handset's key, which names its USB port. An entry of the wrong shape is ignored."""

    def __init__(self, machine: MachineFile) -> None:
        self._machine = machine

    def layout(self, key: str) -> dict[str, Button] | None:
        """It is stored as five controls, in the order of `Button`."""
        controls = self._machine.records(_LAYOUTS).get(key)
        if not isinstance(controls, list) or not all(isinstance(c, str) for c in controls):
            return None
        layout = dict(zip(controls, Button, strict=False))
        return layout if len(layout) == len(controls) == len(Button) else None

    def keep_layout(self, key: str, layout: Mapping[str, Button]) -> None:
        controls = sorted(layout, key=lambda control: list(Button).index(layout[control]))
        self._machine.save_records(_LAYOUTS, self._machine.records(_LAYOUTS) | {key: controls})

    def seat(self, key: str) -> int | None:
        holders = self._machine.records(_SEATS)
        return next((n for n in range(1, MAX_SEATS + 1) if holders.get(str(n)) == key), None)

    def keep_seat(self, key: str, seat: int) -> None:
        if self.seat(key) != seat:
            others = {
                n: holder for n, holder in self._machine.records(_SEATS).items() if holder != key
            }
            self._machine.save_records(_SEATS, others | {str(seat): key})
