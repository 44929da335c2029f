"""Puts the console's parts together, and is all that app.py sees of them."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from random import Random

from kakerlak.console.devices import Devices
from kakerlak.console.match.lineup import Assists, Lineup
from kakerlak.console.match.roster import Roster
from kakerlak.console.match.start import Start
from kakerlak.console.navigation import Navigation
from kakerlak.console.runtime.button_map import ButtonMap
from kakerlak.console.runtime.holds import HoldDetector
from kakerlak.console.runtime.idle import Idle
from kakerlak.console.runtime.interrupts import Interrupts, MakeScene
from kakerlak.console.runtime.loop import ConsoleLoop, Pads
from kakerlak.console.runtime.music import MusicChooser
from kakerlak.console.runtime.outputs import Outputs
from kakerlak.console.runtime.stuck_buttons import StuckButtons
from kakerlak.console.scene_stack import SceneStack
from kakerlak.console.screens.notice import trouble_notice
from kakerlak.console.service.menus import OwnerMenus
from kakerlak.console.service.owner import Owner
from kakerlak.console.settings import CONSOLE, SOUND, VOICELESS_SPEAKER, Settings
from kakerlak.storage.store import Store, Trouble
from kakerlak.ui.buttons import Press, Release, Switch
from kakerlak.ui.cues import Cue
from kakerlak.ui.enlarged import stage_of
from kakerlak.ui.events import Event
from kakerlak.ui.game import Game, Player
from kakerlak.ui.options import Option, Value
from kakerlak.ui.picture import Mounting
from kakerlak.ui.table import Side, Table


class Console:
    """The games, and all the screens around them. Call it from one thread.

    `settle` is how long after a moment the presses up to it are usually all in. With no
    `owner` there is no machine to service, as in a browser. Without `offers_grown_ups`, only
    `open_grown_ups` leads to the grown-ups' menus.
    """

    def __init__(
        self,
        *,
        games: Mapping[str, Game],
        settings: Settings,
        store: Store,
        table: Table,
        owner: Owner | None,
        devices: Devices,
        random: Random,
        now: float,
        settle: float,
        on_event: Callable[[Event], None],
        offers_grown_ups: bool = True,
    ) -> None:
        self._settings = settings
        self._store = store
        self._devices = devices
        self._last_pad_seat = 0
        self._music = MusicChooser(games.values(), settings, devices)
        self.stack = stack = SceneStack(table, random, now, self._play, on_event, devices.hush)
        self.outputs = outputs = Outputs(stack, devices, settings)
        self._lineup = Lineup(stack, games, settings, Roster(settings, store), self.has_device)
        stack.players = self._lineup.seated
        self._navigation = navigation = Navigation(
            stack,
            self._lineup,
            settings,
            store,
            attached=self._attached,
            kiosk=bool(owner and owner.kiosk),
            offers_grown_ups=offers_grown_ups,
        )
        self._button_map = ButtonMap(store.machine, table.seats, owner.switch_pins if owner else {})
        self._owner = owner
        self._owner_menus = owner and OwnerMenus(
            stack, owner, devices, navigation, self._learn_wires
        )
        stuck, holds = StuckButtons(), HoldDetector(navigation.has_a_say)
        stack.buttons_down = holds.buttons_down
        ask_for_code = self._owner_menus.ask_for_code if self._owner_menus else None
        self._interrupts = Interrupts(stack, navigation, stuck, self._lineup.sitter, ask_for_code)
        stack.pause_excuses = self._interrupts.pause_excuses
        self._idle = Idle(stack, navigation, [*games.values()], self._interrupts.ask_for_pause)
        self._loop = ConsoleLoop(
            stack=stack,
            navigation=navigation,
            idle=self._idle,
            interrupts=self._interrupts,
            outputs=outputs,
            button_map=self._button_map,
            store=store,
            settle=settle,
            holds=holds,
            stuck=stuck,
        )

    @property
    def in_game(self) -> bool:
        return self._navigation.in_game

    @property
    def paused(self) -> bool:
        return self._navigation.paused

    @property
    def asleep(self) -> bool:
        """The displays are dark."""
        return self._idle.dark

    @property
    def players(self) -> Mapping[int, Player]:
        return self._lineup.seated

    @property
    def away(self) -> Collection[int]:
        """The seats that a bot is standing in for."""
        match = self._navigation.match
        return match.away if match and self.in_game else ()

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
            if self._owner_menus:
                self._owner_menus.boot()
        if self._store.trouble_at_start:
            self.report(self._store.trouble_at_start)

    def start(self, start: Start, now: float) -> None:
        self.stack.now = now
        self._idle.wake(ask=False)
        self._navigation.matches.start(start)

    def step(self, now: float, events: Sequence[Press | Release], settled: float) -> float:
        due = self._loop.step(now, events, settled)
        is_silent = self.paused or self.asleep or self.stack.muted
        playing = self._lineup.game if self.in_game else None
        self._music.follow(self.stack.top, playing, is_silent=is_silent)
        return due

    def report(self, trouble: Trouble) -> None:
        self.interrupt(trouble, partial(trouble_notice, trouble=trouble))

    def interrupt(self, key: object, make_scene: MakeScene) -> None:
        """Opens a scene once no turn is running. Of those with one key, only the last opens."""
        self._interrupts.add_notice(key, make_scene)

    def set_display(self, connected: bool, now: float) -> None:
        self.stack.now = now
        self.stack.stay_awake()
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
        """Takes the wiring that the first press has shown. No seat in use is taken away."""
        self._button_map.use_wiring(table.seats, pins)
        if self._owner:
            self._owner.has_diodes = has_diodes
        if all(seat in table.seats for seat in self.stack.players):
            self.stack.table, self.stack.changed = table, True
            self.add_seat(self._last_pad_seat)

    def handle_input(self, action: Callable[[], None]) -> None:
        """Wakes the console and runs `action`, for a press on a device that has no seat."""
        self._loop.guarded(self._idle.wake)
        self._loop.guarded(action)
        self.stack.changed = True

    def seat_lost(self, seat: int) -> None:
        """Pauses the game of a seat whose gamepad has gone, or outside a game unseats it."""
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

    def pause(self, now: float, *, at_once: bool, seat: int | None = None) -> None:
        """Pauses after the running turn, unless `at_once`. With no `seat` every player steers."""
        self.stack.now = now
        if self._idle.resting:
            return
        if at_once:
            self._loop.guarded(partial(self._navigation.pause, seat))
        else:
            self._interrupts.ask_for_pause(seat)

    def unpause(self, now: float) -> None:
        self.wake(now)
        self._loop.guarded(self._navigation.unpause)

    def open_grown_ups(self, now: float) -> None:
        """Opens the grown-ups' menu, or in a game the settings. The caller has its own gate."""
        self.wake(now)
        self._loop.guarded(partial(self._navigation.let_grown_up_in, self.acting_seat))

    def wake(self, now: float) -> None:
        self.stack.now = now
        self._loop.guarded(self._idle.wake)

    def can_stand_in(self, seat: int) -> bool:
        match = self._navigation.match
        return bool(match and match.can_stand_in(seat))

    def stand_in(self, seat: int) -> None:
        """Hands a seat to a bot, if that can be done. Call it while the game is paused."""
        if match := self._navigation.match:
            match.stand_in(seat)
            self.stack.changed = True

    def option(self, section: str, option: Option) -> Value:
        return self._settings.get(section, option)

    def set_option(self, section: str, option: Option, value: Value) -> None:
        """Saves a setting or an assist, with no gate. The caller has a gate of its own."""
        if not option.allows(value):
            raise ValueError(f"{section}.{option.key} cannot be {value!r}")
        self._settings.set(section, option, value)
        self.outputs.follow_settings()
        self.stack.changed = True

    def assists(self) -> list[Assists]:
        return self._lineup.assists()

    def _attached(self) -> set[str]:
        owner, has_stage = self._owner, self.outputs.mounting is not None
        speaker = self._devices.speaker()
        devices = {
            "speaker": speaker,
            VOICELESS_SPEAKER: speaker and speaker.lacks_voice,
            "display": owner,
            "oled": owner and owner.has_oled(),
            "television": owner and has_stage,
        }
        return {name for name, there in devices.items() if there}

    def _play(self, cues: Sequence[Cue]) -> float:
        self.outputs.follow_settings()
        return self._devices.play_cues(cues) if self._settings.get(CONSOLE, SOUND) else 0.0

    def _learn_wires(self, corrections: Mapping[Switch, Switch]) -> None:
        self._button_map.learn(corrections)
        self._loop.holds.forget()
        self._loop.stuck.forget()
