"""Decides which gamepad has which seat."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from kakerlak.console.console import Console
from kakerlak.console.gamepads.memory import PadMemory
from kakerlak.console.match.unfinished import Unfinished
from kakerlak.handsets import Handset, Layout
from kakerlak.storage.store import Store
from kakerlak.ui.buttons import MAX_SEATS, Button

_SEPARATOR = " | "


@dataclass(eq=False)
class Plugged:
    """A handset that is plugged in, and what it holds down."""

    handset: Handset
    layout: Layout | None
    seat: int | None = None
    controls: set[str] = field(default_factory=set)
    buttons: dict[str, Button] = field(default_factory=dict)
    """The controls whose press has reached the seat."""


class Seats:
    """Knows the plugged pads, and the seats that are played from a pad, present or not.

    `wired_seats` are those that have buttons of their own.
    """

    def __init__(
        self, console: Console, store: Store, wired_seats: Callable[[], Collection[int]]
    ) -> None:
        self.plugged: dict[str, Plugged] = {}
        self._console = console
        self._matches = Unfinished(store)
        self._wired_seats = wired_seats
        self._memory = PadMemory(store.machine)
        self._wires_in_use: set[int] = set()
        # Only an unfinished match keeps its seats over a restart.
        holders = self._memory.holders()
        self._holders = {seat: holders[seat] for seat in self._unfinished() if seat in holders}
        for seat in self._holders:
            console.add_seat(seat)

    def plug(self, pad: Plugged) -> None:
        self.plugged[pad.handset.key] = pad
        # This pad may be meant for a seat that lies beyond the wired ones.
        for seat in self._unfinished():
            self._console.add_seat(seat)

    def pad_at(self, seat: int) -> Plugged | None:
        return next((pad for pad in self.plugged.values() if pad.seat == seat), None)

    def has_device(self, seat: int) -> bool:
        """Says whether anything can play this seat. Its own pad counts before its first press."""
        if not self._lacks_pad(seat):
            return True
        return any(seat not in self._holders or self._likeness(p, seat) for p in self._spares())

    def own_seat(self, pad: Plugged) -> int | None:
        """Returns the seat that this very pad left, in this port, if nobody else has it."""
        name = _name(pad.handset)
        seats = (seat for seat, holder in self._holders.items() if holder == name)
        return next((seat for seat in seats if not self.pad_at(seat)), None)

    def choose(self, pad: Plugged) -> int | None:
        """Returns the seat of this pad's press. One that is not playing takes a waiting seat."""
        if pad.seat in self._people():
            return pad.seat
        waiting = [seat for seat in self._people() if self._lacks_pad(seat)]
        # A seat's own pad may be plugged in, and not have been pressed yet.
        for other in self._spares():
            seat = self._likeliest(other, waiting)
            if seat and self._likeness(other, seat) > self._likeness(pad, seat):
                waiting.remove(seat)
        return self._likeliest(pad, waiting) or pad.seat or self.free_seat(pad)

    def free_seat(self, pad: Plugged) -> int | None:
        """Returns the seat that is least likely to be somebody else's."""
        people, unfinished = self._joined(), self._unfinished()
        free = [s for s in range(1, MAX_SEATS + 1) if s not in people and not self.pad_at(s)]
        return min(
            free,
            key=lambda seat: (
                seat in unfinished and not people,
                -self._likeness(pad, seat),
                seat in self._holders,
                seat in self._wired_seats(),
                seat in self._wires_in_use,
            ),
            default=None,
        )

    def give(self, pad: Plugged, seat: int) -> None:
        if pad.seat:
            self._holders.pop(pad.seat, None)
        pad.seat = seat
        self._holders[seat] = _name(pad.handset)
        self._memory.keep_holders(self._holders)
        self._console.add_seat(seat)

    def give_to_wires(self, seat: int) -> None:
        self._wires_in_use.add(seat)
        if pad := self.pad_at(seat):
            pad.seat = None
        self._holders.pop(seat, None)
        self._memory.keep_holders(self._holders)

    def _people(self) -> list[int]:
        """Returns the seats of those who have joined, or else of the match that waits to go on."""
        return self._joined() or self._unfinished()

    def _joined(self) -> list[int]:
        return [seat for seat, player in self._console.stack.players.items() if not player.bot]

    def _unfinished(self) -> list[int]:
        match = self._matches.in_progress
        return match.seats(bots=False) if match else []

    def _lacks_pad(self, seat: int) -> bool:
        needs_one = seat in self._holders or seat not in self._wired_seats()
        return needs_one and not self.pad_at(seat)

    def _spares(self) -> list[Plugged]:
        people = self._people()
        return [pad for pad in self.plugged.values() if pad.seat not in people]

    def _likeliest(self, pad: Plugged, seats: list[int]) -> int | None:
        return max(seats, key=lambda seat: self._likeness(pad, seat), default=None)

    def _likeness(self, pad: Plugged, seat: int) -> int:
        """Rates how like the seat's last pad this one is. The device counts more than the port."""
        key, _, twin_key = self._holders.get(seat, "").partition(_SEPARATOR)
        return 2 * (twin_key == pad.handset.twin_key) + (key == pad.handset.key)


def _name(handset: Handset) -> str:
    return f"{handset.key}{_SEPARATOR}{handset.twin_key}"
