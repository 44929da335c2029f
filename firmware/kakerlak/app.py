"""Builds the drivers, the store and the console, and joins them. `sim` uses it too."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from random import Random
from typing import TypeVar

from kakerlak.config import Config
from kakerlak.config.console import read_config
from kakerlak.console.console import Console
from kakerlak.console.gamepads.seating import Seating
from kakerlak.console.match.start import Start
from kakerlak.console.service.owner import Owner
from kakerlak.console.service.panel import PanelKind, PanelQuestion
from kakerlak.console.settings import Settings
from kakerlak.devices import DriverDevices
from kakerlak.drivers.buttons.builds import Build, table_for
from kakerlak.drivers.buttons.sampler import SETTLE_SECONDS
from kakerlak.drivers.buttons.wired import WiredSeats
from kakerlak.drivers.displays import Displays
from kakerlak.drivers.gamepads.gamepads import Gamepads
from kakerlak.drivers.gpio.switch_pins import switch_pins
from kakerlak.drivers.gpio.wiring import Matrix, Wiring
from kakerlak.drivers.ports import Ports
from kakerlak.drivers.sound.sounds import Sounds
from kakerlak.drivers.sources import Sources
from kakerlak.games import GAMES
from kakerlak.runner import Loop, Runner
from kakerlak.storage.store import Store
from kakerlak.ui.events import Event
from kakerlak.ui.picture import Mounting, Picture
from kakerlak.voice.cues import all_cues

__all__ = ["App", "Start", "all_cues", "read_config"]

_HEARTBEAT_SECONDS = 1.0

_Part = TypeVar("_Part", Sounds, WiredSeats, Gamepads, Displays, Store)


class App:
    """The whole firmware. It runs when its runner does. Close it once the runner has stopped."""

    def __init__(
        self,
        config: Config,
        runner: Runner,
        ports: Ports,
        data: Path,
        *,
        seed: int | None,
        on_event: Callable[[Event], None],
        power_off: Callable[[], None],
        start: Start | None = None,
        data_in_memory: bool = False,
    ) -> None:
        self._runner = runner
        self._table = config.table
        self._stepped_at = runner.now()
        self._loop = runner.loop("console", self._step)
        wiring = config.wiring
        with ExitStack() as opened:
            sounds = Sounds(
                wiring.buzzer,
                ports.pins,
                ports.sound_cards,
                runner,
                self._loop,
                voices=config.voices,
                max_volume=config.max_volume,
                all_cues=all_cues,
                on_event=on_event,
            )
            self._sounds = _own(opened, sounds)
            disk = runner.disk_worker(self._loop)
            display = Displays(
                wiring.display,
                ports,
                runner,
                self._loop,
                self._on_connection,
                self._on_doubt,
                self._on_television,
            )
            self._display = _own(opened, display)
            store = Store(
                data, disk, lambda trouble: self.console.report(trouble), in_memory=data_in_memory
            )
            _own(opened, store)
            unknown = wiring.display.ask_controller and wiring.display.bus != "none"
            self._panel = PanelKind(store, display.set_controller) if unknown else None
            self._build = Build(wiring, store.machine, self._on_build, given=config.wiring_given)
            wiring = self._build.expected
            wired = WiredSeats(self._build, ports, runner, self._loop)
            self._wired = _own(opened, wired)
            self.devices = DriverDevices(runner.now, sounds, display, wired, self._light_pads)
            self.console: Console = Console(
                games=GAMES,
                settings=Settings(store, config.choices, config.locked),
                store=store,
                table=table_for(config.table, wiring),
                owner=Owner(
                    code=config.owner_code,
                    boot_into=config.boot_into,
                    has_diodes=isinstance(wiring.buttons, Matrix),
                    power_off=power_off,
                    switch_pins=switch_pins(wiring.buttons),
                    panel=self._panel,
                    kiosk=config.kiosk,
                    has_oled=display.has_oled,
                ),
                devices=self.devices,
                random=Random(seed),
                now=runner.now(),
                settle=SETTLE_SECONDS,
                on_event=on_event,
            )
            pads = _own(
                opened,
                Gamepads(
                    ports.open_pads, runner, self._loop.wake, release_seconds=wiring.release_seconds
                ),
            )
            self._pads = Seating(
                pads, self.console, store, runner.now, lambda: self._wired.seats, on_event
            )
            self._sources = Sources(runner.now, self._wired, self._pads)
            self.console.boot(start)
            self._parts = opened.pop_all()

    @property
    def picture(self) -> Picture | None:
        """What the console has drawn last."""
        return self.console.outputs.picture

    @property
    def acting_seat(self) -> int:
        return self.console.acting_seat

    @property
    def in_game(self) -> bool:
        return self.console.in_game

    @property
    def alive_at(self) -> float:
        """The last time by which both the sampling and the console had run."""
        return min(self._stepped_at, self._wired.alive_at)

    @property
    def loop(self) -> Loop:
        """The console's loop, to post work to it."""
        return self._loop

    def start(self, start: Start) -> None:
        """Starts a match, or raises BadMatchError. Call it on the console's thread."""
        self.console.start(start, self._runner.now())
        self._loop.wake()

    def close(self) -> None:
        """Saves, blanks the panel and silences the buzzer."""
        self._parts.close()

    def _step(self, now: float) -> float:
        self._stepped_at = now
        self._display.tell_shown(now)
        events, settled = self._sources.collect()
        wanted = self.console.step(now, events, settled)
        drivers = min(self._sounds.step(now), self._display.step(now))
        return min(wanted, drivers, self._sources.deadline, now + _HEARTBEAT_SECONDS)

    def _light_pads(self, seats: frozenset[int]) -> None:
        self._pads.light(seats)

    def _on_build(self, wiring: Wiring) -> None:
        table = table_for(self._table, wiring)
        has_diodes = isinstance(wiring.buttons, Matrix)
        self.console.set_wiring(table, switch_pins(wiring.buttons), has_diodes=has_diodes)

    def _on_doubt(self, guess: str) -> None:
        if self._panel and self._panel.should_ask():
            self.console.interrupt("panel", partial(PanelQuestion, panel=self._panel, guess=guess))

    def _on_connection(self, connected: bool) -> None:
        self.console.set_display(connected, self._runner.now())

    def _on_television(self, attached: bool) -> None:
        self.console.set_stage(Mounting.UPRIGHT if attached else None)


def _own(parts: ExitStack, part: _Part) -> _Part:
    parts.callback(part.close)
    return part
