"""Puts the console's parts together, and is all that app.py sees of them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from kakerlak.console.match.lineup import Lineup
from kakerlak.console.match.matches import Start, read_records
from kakerlak.console.navigation import Navigation
from kakerlak.console.runtime.button_map import ButtonMap
from kakerlak.console.runtime.idle import Idle
from kakerlak.console.runtime.interrupts import Interrupts, MakeScene
from kakerlak.console.runtime.loop import ConsoleLoop, Pads
from kakerlak.console.runtime.outputs import Devices, Outputs
from kakerlak.console.runtime.scene_stack import SceneStack
from kakerlak.console.screens.notice import trouble_notice
from kakerlak.console.service.owner import Owner
from kakerlak.console.settings import CONSOLE, SOUND, Settings
from kakerlak.storage.store import Store, Trouble
from kakerlak.ui.buttons import Press, Release, Switch
from kakerlak.ui.cues import Cue
from kakerlak.ui.enlarged import stage_of
from kakerlak.ui.events import Event
from kakerlak.ui.game import Game
from kakerlak.ui.picture import Mounting
from kakerlak.ui.table import Side, Table

if TYPE_CHECKING:
    from kakerlak.console.service.menus import OwnerMenus


class Console:
    """The games, and all the screens around them. Call it from one thread.

    `settle` is how long after a moment the presses up to it are usually all in.
    """

    def __init__(
        self,
        *,
        games: Mapping[str, Game],
        settings: Settings,
        store: Store,
        table: Table,
        owner: Owner,
        devices: Devices,
        random: Random,
        now: float,
        settle: float,
        on_event: Callable[[Event], None],
    ) -> None:
        self._games = games
        self._settings = settings
        self._store = store
        self._devices = devices
        self._last_pad_seat = 0
        self.stack = stack = SceneStack(table, random, now, self._play, on_event, devices.hush)
        self.outputs = outputs = Outputs(stack, devices, settings)
        self._lineup = Lineup(stack, games, settings)
        stack.players = self._lineup.seated
        self._navigation = navigation = Navigation(stack, games, self._lineup, settings, store)
        self._button_map = ButtonMap(store.machine, table.seats, owner.switch_pins)
        self._owner = owner
        self._interrupts = Interrupts(
            stack, navigation, lambda seat: self._owner_menus().ask_for_code(seat)
        )
        self._idle = Idle(
            stack, navigation, navigation.matches, [*games.values()], self._interrupts.ask_for_pause
        )
        self._loop = ConsoleLoop(
            stack=stack,
            navigation=navigation,
            idle=self._idle,
            interrupts=self._interrupts,
            outputs=outputs,
            button_map=self._button_map,
            store=store,
            settle=settle,
        )

    @property
    def in_game(self) -> bool:
        return self._navigation.in_game

    @property
    def acting_seat(self) -> int:
        """The seat whose buttons count just now, or the likeliest one where any seat's do."""
        seat = None if self._idle.resting else self.stack.top.seat
        return seat or next(iter(self._lineup.people), 1)

    def boot(self, start: Start | None) -> None:
        if start:
            self._navigation.matches.start(start)
        else:
            self._navigation.boot()
            if self._owner.boot_into != "game":
                self._owner_menus().boot()
        if self._store.trouble_at_start:
            self.report(self._store.trouble_at_start)

    def start(self, start: Start, now: float) -> None:
        self.stack.now = now
        self._idle.wake()
        self._navigation.matches.start(start)

    def step(self, now: float, events: Sequence[Press | Release], settled: float) -> float:
        return self._loop.step(now, events, settled)

    def report(self, trouble: Trouble) -> None:
        self.interrupt(trouble, partial(trouble_notice, trouble=trouble))

    def interrupt(self, key: object, make_scene: MakeScene) -> None:
        """Opens a scene once no turn is running. Of those with one key, only the last opens."""
        self._interrupts.add_notice(key, make_scene)

    def set_display(self, connected: bool, now: float) -> None:
        self.stack.now = now
        self._idle.note_activity()
        self._loop.guarded(partial(self.stack.set_display_lost, not connected))

    def set_stage(self, mounting: Mounting | None) -> None:
        """Says how the display that shows the stage is placed, or that there is none."""
        if mounting is not self.outputs.mounting:
            self.outputs.mounting, self.stack.changed = mounting, True

    def touch(self, x: int, y: int, now: float) -> Switch | None:
        """Takes a touch at a pixel of the stage. Step the console afterwards.

        If it is on a button, returns the switch for the caller to hold while the finger stays.
        """
        self.stack.now, picture = now, self.outputs.picture
        # Once the scene has changed, the picture's choices may mean something else.
        current = picture if not self.stack.changed else None
        button = self._loop.touch(stage_of(current).touch_at(x, y) if current else None)
        return None if button is None else (self.acting_seat, button)

    def use_pads(self, pads: Pads) -> None:
        self._loop.pads = pads

    def has_device(self, seat: int) -> bool:
        """Says whether anything can play this seat. It is false while the seat's pad is gone."""
        return self._loop.pads is None or self._loop.pads.has_device(seat)

    def add_seat(self, seat: int) -> None:
        """Makes the table large enough for a gamepad's seat."""
        self._last_pad_seat = max(self._last_pad_seat, seat)
        table = self.stack.table
        if seat > len(table.sides):
            more = (Side.BOTTOM,) * (seat - len(table.sides))
            self.stack.table = Table(table.sides + more, table.flip)

    def move_player(self, seat: int, to: int) -> bool:
        """Moves somebody to a free seat, with their animal. In a game it returns false."""
        if self.in_game:
            return False
        self.add_seat(to)
        self._lineup.move(seat, to)
        self._close_menus_of(seat)
        return True

    def set_wiring(
        self, table: Table, pins: Mapping[Switch, list[int]], *, has_diodes: bool
    ) -> None:
        """The first press has shown which seats are wired. No seat in use is taken away."""
        self._button_map.use_wiring(table.seats, pins)
        self._owner = self._owner._replace(has_diodes=has_diodes)
        if all(seat in table.seats for seat in self.stack.players):
            self.stack.table, self.stack.changed = table, True
            self.add_seat(self._last_pad_seat)

    def handle_input(self, action: Callable[[], None]) -> None:
        """Wakes the console and runs `action`, for a press on a device that has no seat."""
        self._loop.guarded(self._idle.wake)
        self._loop.guarded(action)
        self.stack.changed = True

    def seat_lost(self, seat: int) -> None:
        """A gamepad has dropped out. A game pauses at once, and otherwise its player leaves."""
        if seat not in self._lineup.people:
            return
        if not self.in_game:
            self._loop.guarded(partial(self._unseat, seat))
        elif not self._idle.resting:
            self._loop.guarded(partial(self._navigation.pause, None))

    def _unseat(self, seat: int) -> None:
        self._lineup.leave(seat)
        self._close_menus_of(seat)
        self.stack.top.on_stuck(seat)

    def _close_menus_of(self, seat: int) -> None:
        while len(self.stack.scenes) > 1 and self.stack.top.seat == seat:
            self.stack.close()
        self.stack.changed = True

    def pause(self, now: float, *, at_once: bool) -> None:
        """Pauses for no seat in particular: after the running turn, unless `at_once`."""
        self.stack.now = now
        if self._idle.resting:
            return
        if at_once:
            self._loop.guarded(partial(self._navigation.pause, None))
        else:
            self._interrupts.ask_for_pause(None)

    def _owner_menus(self) -> "OwnerMenus":
        # Seldom wanted, so they are kept out of the console's start.
        from kakerlak.console.service.menus import OwnerMenus

        return OwnerMenus(
            self.stack, self._owner, self._devices, self._learn_wires, self._reset, self._forget
        )

    def _play(self, cues: Sequence[Cue]) -> float:
        return self._devices.play_cues(cues) if self._settings.get(CONSOLE, SOUND) else 0.0

    def _learn_wires(self, corrections: Mapping[Switch, Switch]) -> None:
        self._button_map.learn(corrections)
        self._loop.holds.forget()
        self._loop.stuck.forget()

    def _forget(self, character: str) -> None:
        self._navigation.between.evening.forget(character)
        for game in self._games.values():
            self._lineup.roster.forget(game, character)
            records = game.forget(read_records(self._store, game), character)
            self._store.save_records(game.key, records)

    def _reset(self) -> None:
        """The learnt wires stay: they describe the table, not the family."""
        self._settings.reset()
        self._lineup.reset()
        self._navigation.between.evening.clear()
        self._navigation.boot()
