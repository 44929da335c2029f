"""Turns what gamepads report into the presses of seats."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from kakerlak.console.console import Console
from kakerlak.console.gamepads.learn import LearnPad
from kakerlak.console.gamepads.memory import PadMemory
from kakerlak.storage.store import Store
from kakerlak.ui import tunes
from kakerlak.ui.buttons import MAX_SEATS, Button, Press, Release
from kakerlak.ui.events import Event
from kakerlak.ui.scene import Scene, Stage


@dataclass(frozen=True)
class PadSeated(Event):
    """A gamepad has taken a seat."""

    kind = "pad"
    pad: int
    seat: int


class Handset(Protocol):
    """One seat's worth of a device. The driver's class of this name says what the fields mean."""

    @property
    def number(self) -> int: ...
    @property
    def key(self) -> str: ...
    @property
    def twin_key(self) -> str: ...
    @property
    def layout(self) -> Mapping[str, Button] | None: ...
    @property
    def relearn(self) -> bool: ...


class Handsets(Protocol):
    """The gamepads' driver."""

    def collect(self) -> tuple[Sequence[tuple[Handset, str | None, bool, float]], float]:
        """Which control went down or up, and when. With no control, the handset came or went."""

    def light(self, keys: Collection[str]) -> None: ...


class _Plugged:
    """A handset that is plugged in, and what it holds down."""

    def __init__(self, handset: Handset, layout: Mapping[str, Button] | None, at: float) -> None:
        self.handset = handset
        self.layout = layout
        self.since = at
        self.seat: int | None = None
        self.controls: set[str] = set()
        self.buttons: dict[str, Button] = {}
        """The controls whose press has reached the seat."""


class Seating:
    """The input source of all gamepads. `wired_seats` are those that have buttons of their own."""

    def __init__(
        self,
        handsets: Handsets,
        console: Console,
        store: Store,
        now: Callable[[], float],
        wired_seats: Callable[[], Collection[int]],
        on_event: Callable[[Event], None],
    ) -> None:
        self._handsets = handsets
        self._console = console
        self._store = store
        self._now = now
        self._wired_seats = wired_seats
        self._on_event = on_event
        self._memory = PadMemory(store.machine)
        self._plugged: dict[str, _Plugged] = {}
        self._lost: dict[int, tuple[Handset, float]] = {}
        """Seats that wait for their handset, with the time at which it went."""
        self._lesson: tuple[_Plugged, LearnPad] | None = None
        self._lit: frozenset[int] = frozenset()
        self._events: list[Press | Release] = []

    def collect(self) -> tuple[list[Press | Release], float]:
        reports, settled = self._handsets.collect()
        for handset, control, down, at in reports:
            self._console.stack.now = self._now()
            if control is not None:
                self._hear(self._plugged[handset.key], control, down, at)
            elif down:
                self._arrive(handset, at)
            else:
                self._leave(self._plugged.pop(handset.key), at)
        events, self._events = self._events, []
        return events, settled

    def light(self, seats: frozenset[int]) -> None:
        self._lit = seats
        self._handsets.light([key for key, pad in self._plugged.items() if pad.seat in seats])

    def _arrive(self, handset: Handset, at: float) -> None:
        layout = self._memory.layout(handset.key) or handset.layout
        self._plugged[handset.key] = pad = _Plugged(handset, layout, at)
        for seat, (lost, _) in list(self._lost.items()):
            if lost.key == handset.key and layout:
                self._seat(pad, seat)
        if handset.relearn:
            self._ask_to_learn(pad)

    def _leave(self, pad: _Plugged, at: float) -> None:
        self._let_go(pad, at)
        if lesson := self._lesson_of(pad):
            self._console.handle_input(lesson.give_up)
        if pad.seat:
            self._lost[pad.seat] = (pad.handset, at)
            self._console.seat_lost(pad.seat)
            self.light(self._lit)

    def _let_go(self, pad: _Plugged, at: float) -> None:
        for control in list(pad.buttons):
            self._release(pad, control, at)

    def _hear(self, pad: _Plugged, control: str, down: bool, at: float) -> None:
        if not down:
            pad.controls.discard(control)
            self._release(pad, control, at)
            return
        pad.controls.add(control)
        if lesson := self._lesson_of(pad):
            self._console.handle_input(partial(lesson.hear, control, alone=len(pad.controls) == 1))
        elif pad.layout is None:
            self._ask_to_learn(pad)
        elif (button := pad.layout.get(control)) and (seat := self._seat_of(pad)):
            # The d-pad and a face button may both be holding this button.
            if button not in pad.buttons.values():
                self._events.append(Press(seat, button, at, wired=False))
            pad.buttons[control] = button

    def _release(self, pad: _Plugged, control: str, at: float) -> None:
        button = pad.buttons.pop(control, None)
        if pad.seat and button and button not in pad.buttons.values():
            self._events.append(Release(pad.seat, button, at, wired=False))

    def _seat_of(self, pad: _Plugged) -> int | None:
        if pad.seat is None:
            if seat := self._choose_seat(pad):
                self._seat(pad, seat)
            else:
                self._console.stack.play(tunes.REFUSE)
        return pad.seat

    def _choose_seat(self, pad: _Plugged) -> int | None:
        handset, console = pad.handset, self._console
        for seat, (lost, lost_at) in self._lost.items():
            # It was pulled out, and put back in another port.
            if lost.twin_key == handset.twin_key and lost_at <= pad.since:
                return seat
        taken = {other.seat for other in self._plugged.values() if other.seat} | set(self._lost)
        if (before := self._memory.seat(handset.key)) and before not in taken:
            match = self._store.unfinished
            if match and any(player.get("seat") == before for player in match.players):
                # The table may have to grow to hold it again.
                console.free_seat(set(range(1, MAX_SEATS + 1)) - {before})
                return before
        for seat, player in console.stack.players.items():
            if not (player.bot or seat in taken or seat in self._wired_seats()):
                return seat
        return console.free_seat(taken) or min(self._lost, default=None)

    def _seat(self, pad: _Plugged, seat: int) -> None:
        pad.seat = seat
        self._lost.pop(seat, None)
        self._memory.keep_seat(pad.handset.key, seat)
        self._on_event(PadSeated(pad.handset.number, seat))
        self.light(self._lit)

    def _lesson_of(self, pad: _Plugged) -> LearnPad | None:
        if self._lesson and self._lesson[1] not in self._console.stack.scenes:
            self._lesson = None
        return self._lesson[1] if self._lesson and self._lesson[0] is pad else None

    def _ask_to_learn(self, pad: _Plugged) -> None:
        def open_lesson(stage: Stage) -> Scene:
            lesson = LearnPad(stage, partial(self._keep_layout, pad))
            self._lesson = (pad, lesson)
            if pad not in self._plugged.values():
                lesson.give_up()
            return lesson

        if self._lesson_of(pad) is None and self._lesson is None:
            self._console.handle_input(partial(self._console.interrupt, "gamepad", open_lesson))

    def _keep_layout(self, pad: _Plugged, layout: Mapping[str, Button]) -> None:
        pad.layout = layout
        self._memory.keep_layout(pad.handset.key, layout)
