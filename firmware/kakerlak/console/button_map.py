"""What each switch really is, when a builder has swapped wires."""

from collections.abc import Mapping
from dataclasses import replace

from kakerlak.storage.store import Store
from kakerlak.ui.buttons import Button, Press, Release, Switch

_RECORDS = "console.wires"


def switches(seats: range) -> list[Switch]:
    return [(seat, button) for seat in seats for button in Button]


class ButtonMap:
    """The learnt wires. Every switch has one meaning, and every meaning one switch."""

    def __init__(self, store: Store, seats: range) -> None:
        self._store = store
        self._switches = switches(seats)
        named = {_name(switch): switch for switch in self._switches}
        stored = {wire: str(meaning) for wire, meaning in store.records(_RECORDS).items()}
        # What was learnt on other wiring says nothing about this one.
        fits = sorted(stored) == sorted(stored.values()) and stored.keys() <= named.keys()
        self._meanings = {named[a]: named[b] for a, b in stored.items()} if fits else {}

    def translate(self, event: Press | Release) -> Press | Release:
        meaning = self._meanings.get((event.seat, event.button))
        if meaning is None or not event.wired:
            return event
        return replace(event, seat=meaning[0], button=meaning[1])

    def learn(self, corrections: Mapping[Switch, Switch]) -> None:
        """`corrections` maps what some switches mean now to what they should mean."""
        spare = [switch for switch in corrections if switch not in corrections.values()]
        displaced = [switch for switch in corrections.values() if switch not in corrections]
        moves = {**corrections, **dict(zip(displaced, spare, strict=True))}
        before = {wire: self._meanings.get(wire, wire) for wire in self._switches}
        after = {wire: moves.get(meaning, meaning) for wire, meaning in before.items()}
        self._meanings = {wire: meaning for wire, meaning in after.items() if wire != meaning}
        self.save()

    def save(self) -> None:
        named = {_name(wire): _name(meaning) for wire, meaning in self._meanings.items()}
        self._store.save_records(_RECORDS, named)


def _name(switch: Switch) -> str:
    return f"{switch[0]} {switch[1]}"
