"""Keeps a big screen showing the newest picture, and notices when one comes or goes."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from kakerlak.drivers.tv.framebuffer import Framebuffer, Layout, ScreenError
from kakerlak.runner import NEVER, Outcome, Runner, Worker
from kakerlak.ui.picture import Picture

if TYPE_CHECKING:
    from kakerlak.drivers.tv.painter import Painter

log = logging.getLogger(__name__)

LOOK_SECONDS = 1.0


class BigScreen:
    """A television or monitor. Used from the loop that `worker` reports to.

    Colouring and writing happen in the worker's jobs, one at a time, so neither delays a press.
    `on_connection` hears the outcome of the first look, and each change after that.
    """

    def __init__(
        self,
        open_device: Callable[[], Framebuffer],
        runner: Runner,
        worker: Worker,
        on_connection: Callable[[bool], None],
    ) -> None:
        self._open_device = open_device
        self._now = runner.now
        self._worker = worker
        self._on_connection = on_connection
        self._picture: Picture | None = None
        self._lit = self._untimed = True
        self._shown: Picture | None = None
        self._watchers: list[Callable[[float], None]] = []
        self._connected: bool | None = None
        self._busy = self._closed = False
        self._look_at = -NEVER
        self._trouble, self._times = "", 0
        # Only jobs touch these two, until `close`.
        self._device: Framebuffer | None = None
        self._painter: Painter | None = None

    def show(
        self, picture: Picture, *, untimed: bool, on_shown: Callable[[float], None] | None = None
    ) -> None:
        """`on_shown` gets the time at which this picture or a later one was all in memory."""
        self._picture, self._untimed = picture, untimed
        if on_shown is not None:
            self._watchers.append(on_shown)
        self.step(self._now())

    def set_lit(self, lit: bool) -> None:
        self._lit = lit

    def step(self, now: float) -> float:
        """Starts the job that is due. Its end wakes the loop, so there is no deadline meanwhile."""
        if self._busy or self._closed:
            return NEVER
        wanted = self._picture if self._lit else None
        changed = self._connected and (wanted is not self._shown or bool(self._watchers))
        look = now >= self._look_at
        if not (changed or look):
            return self._look_at
        if look:
            self._look_at = now + LOOK_SECONDS
        self._busy = True
        job = partial(self._update, wanted, look, self._untimed, wanted is not self._shown)
        self._worker.submit(job, partial(self._updated, wanted, len(self._watchers)))
        return NEVER

    def close(self) -> None:
        """Darkens the screen and gives the text console back. Stop the runner first."""
        self._closed = True
        if self._painter is not None:
            with suppress(OSError):
                self._painter.darken()
        self._let_go()

    def _update(self, picture: Picture | None, look: bool, untimed: bool, changed: bool) -> None:
        whole = self._look(untimed) if look else False
        assert self._painter is not None
        if picture is not None and (changed or whole):
            self._painter.draw(picture, whole=whole)
        elif changed or whole:
            self._painter.darken()

    def _look(self, untimed: bool) -> bool:
        """Finds the screen, or raises OSError. Returns whether all of it needs drawing."""
        device = self._device = self._device or self._open_device()
        if not device.is_attached():
            raise FileNotFoundError("no screen is attached")
        layout = Layout.read(device)
        if self._painter is None or self._painter.layout != layout:
            from kakerlak.drivers.tv.painter import Painter

            self._painter = Painter(device, layout)
            device.hide_console()
            return True
        # A login prompt that starts later brings the text back. It is wiped between turns.
        return untimed and not device.hide_console()

    def _let_go(self) -> None:
        device, self._device, self._painter = self._device, None, None
        if device is not None:
            with suppress(OSError):
                device.close()

    def _updated(self, picture: Picture | None, watchers: int, outcome: Outcome) -> None:
        self._busy = False
        if outcome.error is not None:
            self._lose(outcome.error)
            return
        self._shown, self._trouble = picture, ""
        served, self._watchers = self._watchers[:watchers], self._watchers[watchers:]
        for on_shown in served:
            on_shown(outcome.at)
        if not self._connected:
            log.info("Found a big screen.")
            self._connected = True
            self._on_connection(True)

    def _lose(self, error: Exception) -> None:
        if self._device is not None:
            self._worker.submit(self._let_go, lambda outcome: None)
        # A fault in colouring must not take the game, or the OLED, down with it.
        ordinary = isinstance(error, OSError)
        self._times = self._times + 1 if str(error) == self._trouble else 1
        self._trouble = str(error)
        # A new device belongs to root for a moment, so one refusal means nothing.
        if self._times == (2 if ordinary else 1) and (
            isinstance(error, ScreenError) or not ordinary
        ):
            log.warning(
                "The big screen is not used: %s", error, exc_info=None if ordinary else error
            )
        if self._connected:
            log.info("The big screen has gone.")
        if self._connected is not False:
            self._connected = False
            self._on_connection(False)
