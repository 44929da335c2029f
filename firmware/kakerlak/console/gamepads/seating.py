"""Turns what gamepads report into the presses of seats."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from kakerlak.console.console import Console
from kakerlak.console.gamepads.learn import LearnPad
from kakerlak.console.gamepads.memory import PadMemory
from kakerlak.console.gamepads.seats import Plugged, Seats
from kakerlak.console.gamepads.sticks import in_every_mode, lacks_a_hold
from kakerlak.handsets import Handset, Layout, Report
from kakerlak.storage.store import Store
from kakerlak.ui import tunes
from kakerlak.ui.buttons import Button, Press, Release
from kakerlak.ui.events import Event
from kakerlak.ui.scene import Scene, Stage


@dataclass(frozen=True)
class PadSeated(Event):
    """A gamepad has taken a seat."""

    kind = "pad"
    pad: int
    seat: int


class Handsets(Protocol):
    """The gamepads' driver."""

    def collect(self) -> tuple[Sequence[Report], float]: ...

    def light(self, keys: Collection[str]) -> None: ...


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
        self._now = now
        self._on_event = on_event
        self._memory = PadMemory(store.machine)
        self._seats = Seats(console, store, wired_seats)
        self._unplugged: set[str] = set()
        self._lesson: tuple[Plugged, LearnPad] | None = None
        self._lit: frozenset[int] = frozenset()
        self._events: list[Press | Release] = []
        console.use_pads(self)

    def collect(self) -> tuple[list[Press | Release], float]:
        reports, settled = self._handsets.collect()
        plugged = self._seats.plugged
        for report in reports:
            self._console.stack.now = self._now()
            if report.control is not None:
                self._hear(plugged[report.handset.key], report.control, report.down, report.at)
            elif report.down:
                self._arrive(report.handset)
            else:
                self._leave(plugged.pop(report.handset.key), report.at)
        events, self._events = self._events, []
        return events, settled

    def light(self, seats: frozenset[int]) -> None:
        self._lit = seats
        self._handsets.light([key for key, pad in self._seats.plugged.items() if pad.seat in seats])

    def has_device(self, seat: int) -> bool:
        return self._seats.has_device(seat)

    def plays_by_stick(self, seat: int) -> bool:
        pad = self._seats.pad_at(seat)
        return bool(pad and pad.layout and lacks_a_hold(pad.layout, pad.handset.sticks))

    def make_way(self, press: Press) -> None:
        """Gives a seat to its own wired buttons. A pad's player there moves to a free seat.

        In a game, or with no seat free, the pad and the buttons share the seat.
        """
        seat, seats = press.seat, self._seats
        pad = seats.pad_at(seat)
        player = self._console.stack.players.get(seat)
        if pad and player and not player.bot:
            free = seats.free_seat(pad)
            if not (free and self._console.move_player(seat, free)):
                return
            self._seat(pad, free, press.at)
        elif pad:
            self._let_go(pad, press.at)
        seats.give_to_wires(seat)
        self.light(self._lit)

    def _arrive(self, handset: Handset) -> None:
        learnt = self._memory.layout(handset.key)
        pad = Plugged(handset, in_every_mode(learnt, handset.sticks) if learnt else handset.layout)
        self._seats.plug(pad)
        if handset.key in self._unplugged and (seat := self._seats.own_seat(pad)):
            self._seat(pad, seat, self._now())
        if handset.relearn:
            self._ask_to_learn(pad)

    def _leave(self, pad: Plugged, at: float) -> None:
        self._unplugged.add(pad.handset.key)
        self._let_go(pad, at)
        if lesson := self._lesson_of(pad):
            self._console.handle_input(lesson.give_up)
        if pad.seat:
            self._console.seat_lost(pad.seat)
            self.light(self._lit)

    def _let_go(self, pad: Plugged, at: float) -> None:
        for control in list(pad.buttons):
            self._release(pad, control, at)

    def _hear(self, pad: Plugged, control: str, down: bool, at: float) -> None:
        if not down:
            pad.controls.discard(control)
            self._release(pad, control, at)
            return
        pad.controls.add(control)
        if lesson := self._lesson_of(pad):
            self._console.handle_input(partial(lesson.hear, control, alone=len(pad.controls) == 1))
        elif pad.layout is None:
            self._ask_to_learn(pad)
        elif control in pad.layout:
            self._press(pad, control, pad.layout[control], at)

    def _press(self, pad: Plugged, control: str, button: Button, at: float) -> None:
        seat = self._seats.choose(pad)
        if seat is None:
            self._console.stack.play(tunes.REFUSE)
            return
        if seat != pad.seat:
            self._seat(pad, seat, at)
        # The d-pad and a face button may both be holding this button.
        if button not in pad.buttons.values():
            self._events.append(Press(seat, button, at, wired=False))
        pad.buttons[control] = button

    def _release(self, pad: Plugged, control: str, at: float) -> None:
        button = pad.buttons.pop(control, None)
        if pad.seat and button and button not in pad.buttons.values():
            self._events.append(Release(pad.seat, button, at, wired=False))

    def _seat(self, pad: Plugged, seat: int, at: float) -> None:
        self._let_go(pad, at)
        self._seats.give(pad, seat)
        self._on_event(PadSeated(pad.handset.number, seat))
        self.light(self._lit)

    def _lesson_of(self, pad: Plugged) -> LearnPad | None:
        if self._lesson and self._lesson[1] not in self._console.stack.scenes:
            self._lesson = None
        return self._lesson[1] if self._lesson and self._lesson[0] is pad else None

    def _ask_to_learn(self, pad: Plugged) -> None:
        def open_lesson(stage: Stage) -> Scene:
            lesson = LearnPad(stage, pad.handset.sticks, partial(self._keep_layout, pad))
            self._lesson = (pad, lesson)
            if pad not in self._seats.plugged.values():
                lesson.give_up()
            return lesson

        if self._lesson_of(pad) is None and self._lesson is None:
            self._console.handle_input(partial(self._console.interrupt, "gamepad", open_lesson))

    def _keep_layout(self, pad: Plugged, layout: Layout) -> None:
        pad.layout = in_every_mode(layout, pad.handset.sticks)
        self._memory.keep_layout(pad.handset.key, layout)
