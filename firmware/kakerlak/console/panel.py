"""From the top scene to the devices: frames, lamps, sound and the settings that shape them."""

from collections.abc import Callable, Sequence
from typing import Protocol

from kakerlak.console.director import Director
from kakerlak.console.settings import BRIGHTNESS, CONSOLE, LANGUAGE, ROTATION, Settings
from kakerlak.runner import NEVER
from kakerlak.ui.bitmap import WIDTH, Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.table import Side
from kakerlak.ui.translation import use_language
from kakerlak.ui.tunes import Tune


class Devices(Protocol):
    """None of these waits for the hardware."""

    def show(
        self, frame: Bitmap, *, untimed: bool, on_shown: Callable[[float], None] | None
    ) -> None:
        """`untimed` says that nobody is racing the clock."""

    def play(self, tune: Tune) -> None: ...

    def light(self, seats: frozenset[int]) -> None: ...

    def set_brightness(self, level: int) -> None: ...

    def set_awake(self, awake: bool) -> None:
        """Asleep, the panel is off and the buttons are read slowly."""


class Panel:
    def __init__(self, director: Director, devices: Devices, settings: Settings) -> None:
        self.next_frame = NEVER
        self._director = director
        self._devices = devices
        self._settings = settings
        self._marks: Sequence[str] = ()
        self._revision = -1
        self._upside_down = False
        self._awake = True

    def follow_settings(self) -> None:
        settings = self._settings
        if self._revision != settings.revision:
            self._revision = settings.revision
            use_language(str(settings.get(CONSOLE, LANGUAGE)))
            self._devices.set_brightness(int(settings.get(CONSOLE, BRIGHTNESS)))
            self._upside_down = bool(settings.get(CONSOLE, ROTATION))

    def update(self, marks: Sequence[str], *, awake: bool) -> None:
        """`marks` names icons for the corner, which lie over any scene."""
        director = self._director
        if director.changed or director.now >= self.next_frame or marks != self._marks:
            self._marks = marks
            self._draw()
        if awake != self._awake:
            self._awake = awake
            self._devices.set_awake(awake)

    def _draw(self) -> None:
        director, scene = self._director, self._director.top
        self.follow_settings()
        director.changed = False
        canvas = Canvas()
        scene.draw(canvas)
        for place, mark in enumerate(self._marks, 1):
            canvas.fill(WIDTH - place * 11, 0, 11, 11, lit=False)
            canvas.draw(ICONS[mark], WIDTH - place * 11 + 1, 1)
        frame = canvas.picture()
        across = scene.faces_seat and director.table.view(scene.seat) is Side.TOP
        if across != self._upside_down:
            frame = frame.upside_down()
        self._devices.show(frame, untimed=not scene.timed, on_shown=director.shown_callback())
        self._devices.light(frozenset() if director.muted else scene.lamps())
        self.next_frame = NEVER if director.waiting_for_display else scene.next_frame()
