"""What each switch really is, when a builder has swapped wires."""

import logging
from collections.abc import Mapping
from dataclasses import replace

from kakerlak.storage.machine import MachineFile
from kakerlak.ui.buttons import MAX_SEATS, Press, Release, Switch, switches

_MEANINGS = "console.wires"
_PINS = "console.wires.pins"

_log = logging.getLogger(__name__)


class ButtonMap:
    """The learnt wires. Every switch has one meaning, and every meaning one switch.

    What was learnt holds only for the `pins` that it was learnt on. The part that reaches beyond
    `seats` is kept for when those seats are back.
    """

    def __init__(
        self, machine: MachineFile, seats: range, pins: Mapping[Switch, list[int]]
    ) -> None:
        self._machine = machine
        self.use_wiring(seats, pins)

    def use_wiring(self, seats: range, pins: Mapping[Switch, list[int]]) -> None:
        self._switches = switches(seats)
        self._pins = {_name(switch): used for switch, used in pins.items()}
        self._learnt = self._read()
        learnt_on = self._machine.records(_PINS)
        if any(self._pins.get(name, used) != used for name, used in learnt_on.items()):
            self._learnt = {}
        elif self._learnt:
            # A seat may have been added.
            self._pins = learnt_on | self._pins
            self._machine.save_records(_PINS, self._pins)
        self._meanings = self._within(self._switches)

    def translate(self, event: Press | Release) -> Press | Release:
        meaning = self._meanings.get((event.seat, event.button))
        if meaning is None or not event.wired:
            return event
        return replace(event, seat=meaning[0], button=meaning[1])

    def learn(self, corrections: Mapping[Switch, Switch]) -> None:
        """Saves `corrections`, which map what switches mean now to what they should mean."""
        spare = [switch for switch in corrections if switch not in corrections.values()]
        displaced = [switch for switch in corrections.values() if switch not in corrections]
        moves = {**corrections, **dict(zip(displaced, spare, strict=True))}
        before = {wire: self._meanings.get(wire, wire) for wire in self._switches}
        after = {wire: moves.get(meaning, meaning) for wire, meaning in before.items()}
        self._meanings = {wire: meaning for wire, meaning in after.items() if wire != meaning}
        absent = [wire for wire in self._learnt if wire not in self._switches]
        self._learnt = self._within(absent) | self._meanings
        named = {_name(wire): _name(meaning) for wire, meaning in self._learnt.items()}
        self._machine.save_records(_MEANINGS, named)
        self._machine.save_records(_PINS, self._pins)

    def _read(self) -> dict[Switch, Switch]:
        named = {_name(switch): switch for switch in switches(range(1, MAX_SEATS + 1))}
        records = self._machine.records(_MEANINGS)
        stored = {wire: str(meaning) for wire, meaning in records.items()}
        if sorted(stored) == sorted(stored.values()) and stored.keys() <= named.keys():
            return {named[wire]: named[meaning] for wire, meaning in stored.items()}
        _log.warning("the learnt wires are ignored: they do not give each switch one meaning")
        return {}

    def _within(self, wires: list[Switch]) -> dict[Switch, Switch]:
        """Returns the swaps that stay among these wires."""
        kept = {wire: meaning for wire, meaning in self._learnt.items() if wire in wires}
        while loose := [wire for wire, meaning in kept.items() if meaning not in kept]:
            kept = {wire: meaning for wire, meaning in kept.items() if wire not in loose}
        return kept


def _name(switch: Switch) -> str:
    return f"{switch[0]} {switch[1]}"
