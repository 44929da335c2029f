"""Keeps a television showing the newest stage, and notices when one comes or goes."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from kakerlak.drivers.connection import Connection
from kakerlak.drivers.tv.framebuffer import Framebuffer, Layout, ScreenError
from kakerlak.runner import NEVER, Outcome, Runner, Worker
from kakerlak.ui.enlarged import stage_of
from kakerlak.ui.picture import USUAL_BRIGHTNESS, Picture

if TYPE_CHECKING:
    from kakerlak.drivers.tv.painter import Painter

log = logging.getLogger(__name__)

LOOK_SECONDS = 1.0
_SECONDS_AFTER_A_BUG = 30.0
WIPE_LOOKS = 30
"""Where the text console cannot be hidden, the picture is drawn whole once in so many looks."""


@dataclass(frozen=True)
class _Frame:
    """What the television shows, or is to show. With no picture it is black."""

    picture: Picture | None
    brightness: int


class Television:
    """A television or monitor. Use it from the loop that `worker` reports to.

    Rendering and writing happen in the worker's jobs, one at a time, so neither delays a press.
    `on_connection` hears the outcome of the first look, and each change after that.
    """

    def __init__(
        self,
        open_device: Callable[[], Framebuffer],
        runner: Runner,
        worker: Worker,
        on_connection: Callable[[bool], None],
    ) -> None:
        self._screen = _Screen(open_device)
        self._now = runner.now
        self._worker = worker
        self._connection = Connection("The television", on_connection)
        self._picture: Picture | None = None
        self._brightness = USUAL_BRIGHTNESS
        self._lit = self._untimed = True
        self._shown: _Frame | None = None
        """None while the screen may show anything."""
        self._watchers: list[Callable[[float], None]] = []
        self._busy = self._closed = False
        self._look_at = -NEVER

    def show(
        self, picture: Picture, *, untimed: bool, on_shown: Callable[[float], None] | None = None
    ) -> None:
        """`on_shown` gets the time at which this picture or a later one was all in memory."""
        self._picture, self._untimed = picture, untimed
        if on_shown is not None:
            self._watchers.append(on_shown)
        self.step(self._now())

    def set_brightness(self, level: int) -> None:
        self._brightness = level

    def set_lit(self, lit: bool) -> None:
        self._lit = lit

    def step(self, now: float) -> float:
        """Starts the job that is due. Its end wakes the loop, so there is no deadline meanwhile."""
        if self._busy or self._closed:
            return NEVER
        wanted = _Frame(self._picture if self._lit else None, self._brightness)
        # A card goes to the OLED before its stage is drawn, so wait for the picture that has both.
        ready = self._connection.works and not (wanted.picture and wanted.picture.stage is None)
        if now >= self._look_at:
            self._look_at = now + LOOK_SECONDS
            self._submit(partial(self._screen.look, self._untimed), self._looked)
        elif ready and (wanted != self._shown or self._watchers):
            drawn = partial(self._drawn, wanted, len(self._watchers))
            self._submit(partial(self._screen.draw, wanted), drawn)
        return NEVER if self._busy else self._look_at

    def close(self) -> None:
        """Darkens the screen and gives the text console back. Stop the runner first."""
        self._closed = True
        self._screen.close()

    def _submit(self, job: Callable[[], object], done: Callable[[Outcome], None]) -> None:
        self._busy = True
        self._worker.submit(job, partial(self._finish, done))

    def _finish(self, done: Callable[[Outcome], None], outcome: Outcome) -> None:
        self._busy = False
        if outcome.error is None:
            done(outcome)
            return
        # Even a fault in rendering only costs the television, and never the game or the OLED.
        self._shown = None
        if not isinstance(outcome.error, OSError):
            self._look_at = outcome.at + _SECONDS_AFTER_A_BUG
        self._worker.submit(self._screen.let_go, lambda outcome: None)
        self._connection.failed(outcome.error, outcome.at)

    def _looked(self, outcome: Outcome) -> None:
        if outcome.value:
            self._shown = None
        self._connection.succeeded()

    def _drawn(self, frame: _Frame, watchers: int, outcome: Outcome) -> None:
        self._shown = frame
        served, self._watchers = self._watchers[:watchers], self._watchers[watchers:]
        for on_shown in served:
            on_shown(outcome.at)


class _Screen:
    """The open framebuffer and its painter. Only the worker's jobs use it, until `close`."""

    def __init__(self, open_device: Callable[[], Framebuffer]) -> None:
        self._open_device = open_device
        self._device: Framebuffer | None = None
        self._painter: Painter | None = None
        self._refusals = 0

    def look(self, untimed: bool) -> bool:
        """Finds the screen, or raises OSError. Returns whether all of it needs drawing."""
        device = self._device = self._device or self._open_device()
        if not device.is_attached():
            raise FileNotFoundError("no screen is attached")
        layout = Layout.read(device)
        if self._painter is None or self._painter.layout != layout:
            # It brings numpy, which a console with no television should not pay for.
            from kakerlak.drivers.tv.painter import Painter

            self._painter = Painter(device, layout)
            self._hide_console(device)
            return True
        # A login prompt that starts later brings the text back. It is wiped between turns.
        if untimed and self._hide_console(device):
            self._painter.forget()
            return True
        return False

    def _hide_console(self, device: Framebuffer) -> bool:
        """Hides the text console if it can. Returns whether its text needs wiping now."""
        try:
            hidden_already = device.hide_console()
        except ScreenError as error:
            if not self._refusals:
                log.warning("Text may show on the television: %s", error)
            self._refusals += 1
            return self._refusals % WIPE_LOOKS == 0
        self._refusals = 0
        return not hidden_already

    def draw(self, frame: _Frame) -> None:
        assert self._painter is not None
        if frame.picture is None:
            self._painter.darken()
        else:
            self._painter.draw(stage_of(frame.picture), frame.brightness)

    def let_go(self) -> None:
        device, self._device, self._painter = self._device, None, None
        if device is not None:
            with suppress(OSError):
                device.close()

    def close(self) -> None:
        if self._painter is not None:
            with suppress(OSError):
                self._painter.darken()
        self.let_go()
