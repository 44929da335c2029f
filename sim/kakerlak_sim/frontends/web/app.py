"""Joins the console to the page's own devices, as `kakerlak.app` joins it to a Pi's."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random

from kakerlak.console.console import Console
from kakerlak.console.gamepads.seating import Seating
from kakerlak.console.settings import CONSOLE, LANGUAGE, Settings
from kakerlak.drivers.gamepads.gamepads import Gamepads
from kakerlak.drivers.sound.programme import Kind
from kakerlak.drivers.sources import Sources
from kakerlak.games import GAMES
from kakerlak.storage.store import Store
from kakerlak.ui.cues import Cue, Talk
from kakerlak.ui.events import Event
from kakerlak.ui.music import Music
from kakerlak.ui.picture import Mounting, Picture
from kakerlak.ui.speaker_state import SpeakerState
from kakerlak.ui.table import Side, Table
from kakerlak.ui.tunes import Tune
from kakerlak_sim.clock import VirtualClock, VirtualRunner
from kakerlak_sim.frontends.web.pods import Pods
from kakerlak_sim.frontends.web.speaker import Speaker
from kakerlak_sim.pads import Pads


class PageApp:
    """The console on a virtual clock, with a pod at each of `sides`.

    A table with one pod has a second seat, for a bot. `language` holds until somebody chooses
    another.
    """

    def __init__(
        self,
        clock: VirtualClock,
        data: Path,
        speaker: Speaker,
        *,
        sides: tuple[Side, ...],
        language: str,
        seed: int,
        on_event: Callable[[Event], None],
    ) -> None:
        self.clock = clock
        self.lamps: frozenset[int] = frozenset()
        self._speaker = speaker
        self._unshown: list[Callable[[float], None]] = []
        self._runner = runner = VirtualRunner(self.clock)
        self.loop = runner.loop("console", self._step)
        disk = runner.worker("storage", self.loop)
        self._store = store = Store(data, disk, lambda trouble: self.console.report(trouble))
        self.console: Console = Console(
            games=GAMES,
            settings=Settings(store, {f"{CONSOLE}.{LANGUAGE.key}": language}, frozenset()),
            store=store,
            table=Table(sides * 2 if len(sides) == 1 else sides),
            owner=None,
            devices=self,
            random=Random(seed),
            now=runner.now(),
            settle=0.0,
            on_event=on_event,
            # The page's toolbar has the door for grown-ups.
            offers_grown_ups=False,
        )
        is_flat = len(set(sides)) > 1
        self.console.set_stage(Mounting.FLAT if is_flat else Mounting.UPRIGHT)
        self.pods = Pods(runner.now, self.loop.wake)
        self.pads = Pads(self.clock)
        handsets = Gamepads(self.pads.open_port, runner, self.loop.wake)
        own_seats = range(1, len(sides) + 1)
        seating = Seating(handsets, self.console, store, runner.now, lambda: own_seats, on_event)
        self._sources = Sources(runner.now, self.pods, seating)
        self.console.boot(None)

    def shown(self, at: float) -> None:
        """Tells the console that its latest picture is on the screen from this time."""
        for on_shown in self._unshown:
            self.clock.call_at(at, partial(self.loop.post, partial(on_shown, at)))
        self._unshown.clear()

    def close(self) -> None:
        """Writes what is left of the save."""
        if self._runner.running:
            self._runner.stop()
            self._store.close()

    def _step(self, now: float) -> float:
        wanted = self.console.step(now, *self._sources.collect())
        return min(wanted, self._speaker.step(now), self._sources.deadline)

    # The console's `Devices`.

    def show_picture(
        self, picture: Picture, *, untimed: bool, on_shown: Callable[[float], None] | None
    ) -> None:
        if on_shown:
            self._unshown.append(on_shown)

    def play_cues(self, cues: Sequence[Cue]) -> float:
        return self._speaker.programme.play(cues)

    def play(self, tune: Tune) -> None:
        self.play_cues([Cue("", tune)])

    def hush(self) -> None:
        self._speaker.programme.cut(Kind.NARRATION)

    def set_sound(self, language: str, volume: int, talk: Talk) -> None:
        self._speaker.configure(language, volume, talk)

    def light(self, seats: frozenset[int]) -> None:
        self.lamps = seats

    def set_music(self, music: Music | None) -> None:
        self._speaker.programme.set_music(music)

    def speaker(self) -> SpeakerState:
        """Tells the console that there is a speaker, so that its menus offer a volume."""
        return SpeakerState("Web Audio")

    def set_brightness(self, level: int) -> None:
        """Does nothing, as the device has a control of its own."""

    def set_lag(self, seconds: float) -> None:
        """Does nothing, as a television's delay, from a Pi's save, is not this screen's."""

    def set_awake(self, awake: bool) -> None:
        """Does nothing, as the stage stays lit to show that the console sleeps."""
