"""What this machine remembers of each handset: its learnt buttons and its last seat."""

from collections.abc import Mapping

from kakerlak.handsets import Layout
from kakerlak.storage.machine import MachineFile
from kakerlak.ui.buttons import MAX_SEATS, Button

_LAYOUTS = "console.pad-layouts"
_SEATS = "console.pad-seats"


class PadMemory:
    """Reads and writes the pads' entries. An entry of the wrong shape is ignored."""

    def __init__(self, machine: MachineFile) -> None:
        self._machine = machine

    def layout(self, key: str) -> Layout | None:
        """Returns what was learnt, which is stored as five controls in the order of `Button`."""
        controls = self._machine.records(_LAYOUTS).get(key)
        if not isinstance(controls, list) or not all(isinstance(c, str) for c in controls):
            return None
        layout = dict(zip(controls, Button, strict=False))
        return layout if len(layout) == len(controls) == len(Button) else None

    def keep_layout(self, key: str, layout: Layout) -> None:
        controls = sorted(layout, key=lambda control: list(Button).index(layout[control]))
        self._machine.save_records(_LAYOUTS, self._machine.records(_LAYOUTS) | {key: controls})

    def holders(self) -> dict[int, str]:
        """Returns the name of the handset that has each seat, or had it last."""
        stored = self._machine.records(_SEATS)
        seats = (seat for seat in range(1, MAX_SEATS + 1) if str(seat) in stored)
        return {seat: str(stored[str(seat)]) for seat in seats}

    def keep_holders(self, holders: Mapping[int, str]) -> None:
        if holders != self.holders():
            self._machine.save_records(_SEATS, {str(seat): name for seat, name in holders.items()})
