"""The stack of scenes. It gives the top one its presses, its timers and news of its frames."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random

from kakerlak.runner import NEVER
from kakerlak.ui.buttons import Button, Press, Release
from kakerlak.ui.cues import Cue, Sound, as_cue
from kakerlak.ui.events import Event, ScreenOpened
from kakerlak.ui.game import Player
from kakerlak.ui.scene import Scene
from kakerlak.ui.table import Table


class SceneStack:
    """The `Stage` of every scene. `hush` stops the narration of a scene that has gone."""

    def __init__(
        self,
        table: Table,
        random: Random,
        now: float,
        play: Callable[[Sequence[Cue]], float],
        emit: Callable[[Event], None],
        hush: Callable[[], None] = lambda: None,
    ) -> None:
        self.table = table
        self.random = random
        self.now = now
        self.child_lock = True
        self.players: Mapping[int, Player] = {}
        self.pressed_at: dict[int, float] = {}
        self.buttons_down: Callable[[int], frozenset[Button]] = lambda seat: frozenset()
        self.pause_excuses: Callable[[int], bool] = lambda seat: False
        self.scenes: list[Scene] = []
        self.changed = True
        """The top scene has heard something since it was last drawn."""
        self.muted = False
        """For the demo: no sound, lamps or events."""
        self.display_lost = False
        self._play = play
        self._emit = emit
        self._hush = hush
        self._running: Scene | None = None
        self._announced: Scene | None = None
        self._entered_at = self._active_at = now
        self._entries = 0
        self._arrivals: list[Callable[[], None]] = []

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def waiting_for_display(self) -> bool:
        return self._running is None

    @property
    def has_news(self) -> bool:
        """Something has happened that the top scene has not yet heard, or not yet drawn."""
        return self.changed or bool(self._arrivals)

    @property
    def timed(self) -> bool:
        """Somebody is racing the clock. Nobody is while the scene waits for its display."""
        return self._running is not None and self._running.timed

    @property
    def deadline(self) -> float:
        return self._running.deadline if self._running else NEVER

    @property
    def idle_at(self) -> float:
        """When the top scene will have waited too long for a press."""
        return self._active_at + self.top.idle_seconds

    def stay_awake(self) -> None:
        self._active_at = self.now

    def play(self, tune: Sound, *more: Sound) -> float:
        return 0.0 if self.muted else self._play([as_cue(sound) for sound in (tune, *more)])

    def emit(self, event: Event) -> None:
        self._announce()
        if not self.muted:
            self._emit(event)

    def open(self, scene: Scene) -> None:
        self.show(*self.scenes, scene)

    def replace(self, scene: Scene) -> None:
        self.show(*self.scenes[:-1], scene)

    def close(self) -> None:
        self.show(*self.scenes[:-1])

    def show(self, *scenes: Scene) -> None:
        """Sets the whole stack, bottom first."""
        self.scenes = list(scenes)
        self._run_top()

    def set_display_lost(self, lost: bool) -> None:
        self.display_lost = lost
        self._run_top()

    def listener(self, press: Press) -> Scene | None:
        """Returns the scene that this press is for, if any is listening."""
        scene = self._running
        return scene if scene and press.at >= scene.listens_from else None

    def deliver(self, event: Press | Release) -> None:
        if isinstance(event, Press):
            if scene := self.listener(event):
                self.changed = True
                scene.press(event)
        elif self._running and event.at >= self._entered_at:
            self.changed = True
            self._running.release(event)

    def fire_timer(self, settled: float) -> None:
        scene = self._running
        if scene and scene.deadline <= settled and scene.deadline < NEVER:
            self.changed = True
            scene.fire_next_timer()

    def shown_callback(self) -> Callable[[float], None] | None:
        """Returns what the display calls for the frame being drawn, if the scene awaits one."""
        scene = self._running
        if scene is None or scene.on_shown is None:
            return None
        tell = partial(self._tell_shown, scene, scene.on_shown, self._entries)
        return lambda at: self._arrivals.append(partial(tell, at))

    def tell_arrivals(self) -> None:
        while self._arrivals:
            self._arrivals.pop(0)()

    def _tell_shown(
        self, scene: Scene, action: Callable[[float], None], entries: int, at: float
    ) -> None:
        if entries == self._entries and scene.on_shown is action:
            scene.on_shown = None
            self.changed = True
            action(at)

    def _run_top(self) -> None:
        self.changed = True
        wanted = None if self.display_lost and self.top.needs_display else self.top
        before, self._running = self._running, wanted
        if wanted is before:
            return
        self._entries += 1
        if before:
            self._hush()
            before.cancel_timers()
            if before in self.scenes:
                before.interrupt()
        if wanted:
            # The rest of a slap that changed the scene was meant for the scene before.
            self._entered_at = self.now
            wanted.listens_from = self.now + wanted.deaf_seconds
            wanted.enter()
            self._announce()

    def _announce(self) -> None:
        """Emits `screen` late, so that a scene that hands over as it enters gets no event."""
        if self._running and self._running is not self._announced:
            self._announced = self._running
            self.emit(ScreenOpened(self._running.name))
