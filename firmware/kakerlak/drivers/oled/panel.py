"""Keeps the panel showing the newest frame, through glitches and loose cables."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from kakerlak.drivers.gpio.wiring import Controller, DisplayWiring
from kakerlak.drivers.oled.link import I2cLink
from kakerlak.drivers.oled.oled import RESET_SECONDS, SLOW_RESET_SECONDS, Oled
from kakerlak.drivers.ports import BusError, Ports
from kakerlak.runner import NEVER, Outcome, Runner, Worker

log = logging.getLogger(__name__)

CONTRASTS = {1: 8, 2: 40, 3: 96, 4: 160, 5: 255}
PROBE_SECONDS = 0.25
RETRY_SECONDS = 0.25
HEAL_SECONDS = {"i2c": 60.0, "spi": 3.0}
"""Between whole frames. On SPI they are the only cure for a panel that has lost its power."""

# Of every twelve tries the last three send no pulse, which gives the slowest panel a second.
_PULSES = (SLOW_RESET_SECONDS,) * 9 + (0.0,) * 3


class _State(NamedTuple):
    """What the panel shows, or is to show."""

    bits: int
    contrast: int
    lit: bool


class Display:
    """The OLED. Used from the loop that `worker` reports to. One job is on the bus at a time.

    `on_doubt` gets a guess, once, if a panel on I2C may not have the usual controller.
    """

    def __init__(
        self,
        wiring: DisplayWiring,
        ports: Ports,
        runner: Runner,
        worker: Worker,
        on_connection: Callable[[bool], None],
        on_doubt: Callable[[Controller], None] | None = None,
    ) -> None:
        self._on_doubt = on_doubt
        self._wiring = wiring
        self._oled = Oled(wiring, ports, runner.sleep)
        self._now = runner.now
        self._worker = worker
        self._on_connection = on_connection
        self._wanted = _State(0, CONTRASTS[5], True)
        self._shown: _State | None = None
        """None while the controller's state is unknown."""
        self._untimed = True
        self._watchers: list[Callable[[float], None]] = []
        self._connected = True
        self._busy = False
        self._closed = False
        self._failures = 0
        self._quick = wiring.bus == "i2c"
        """Whether to try a quick start. On SPI nothing would say that it had failed."""
        self._new_controller: Controller | None = None
        self._says_off = False
        self._believe_status = True
        self._retry_at = self._heal_at = self._probe_at = -NEVER

    def show(
        self, bits: int, *, untimed: bool, on_shown: Callable[[float], None] | None = None
    ) -> None:
        """`on_shown` gets the time at which this frame or a later one was all on the panel.

        `untimed` says that nobody is racing the clock, so a whole frame may be sent.
        """
        self._untimed = untimed
        self._wanted = _State(bits, self._wanted.contrast, self._wanted.lit)
        if on_shown is not None:
            self._watchers.append(on_shown)
        self.step(self._now())

    def set_brightness(self, level: int) -> None:
        self._wanted = self._wanted._replace(contrast=CONTRASTS[level])

    def set_lit(self, lit: bool) -> None:
        self._wanted = self._wanted._replace(lit=lit)

    def set_controller(self, controller: Controller) -> None:
        """Starts the panel again as another kind, if it is one."""
        if controller != self._wiring.controller:
            self._wiring = replace(self._wiring, controller=controller)
            self._new_controller = controller

    def step(self, now: float) -> float:
        """Starts the job that is due. Its end wakes the loop, so there is no deadline meanwhile."""
        if self._busy or self._closed:
            return NEVER
        if self._new_controller is not None:
            self._oled.set_controller(self._new_controller)
            self._new_controller = self._shown = None
        shown, wanted = self._shown, self._wanted
        # A panel is reset as it wakes, where no blink shows, in case it was replugged in the dark.
        if shown is None or (wanted.lit and not shown.lit):
            if now < self._retry_at:
                return self._retry_at
            self._shown = None
            self._send_whole(partial(self._oled.reset, self._pulse()), now)
            return NEVER
        heal_at = self._heal_at if self._untimed and wanted.lit else NEVER
        probe_at = self._probe_at if shown.lit else NEVER
        if now >= heal_at:
            self._send_whole(self._oled.set_up_again, now)
        elif now >= probe_at:
            self._busy = True
            self._worker.submit(self._probe, self._probed)
        elif shown != wanted or self._watchers:
            self._send(partial(self._write_changes, shown, wanted))
        else:
            return min(heal_at, probe_at)
        return NEVER

    def close(self) -> None:
        """Blanks the panel, on the caller's thread. Stop the runner first."""
        if self._closed:
            return
        self._closed = True
        with suppress(OSError):
            self._oled.set_lit(False)
        self._oled.close()

    def _pulse(self) -> float:
        return RESET_SECONDS if self._quick else _PULSES[self._failures % len(_PULSES)]

    def _send_whole(self, prepare: Callable[[], None], now: float) -> None:
        self._heal_at = now + HEAL_SECONDS[self._wiring.bus]
        self._probe_at = now if self._wiring.bus == "i2c" else NEVER
        self._send(partial(self._write_whole, prepare, self._wanted))

    def _send(self, job: Callable[[], None]) -> None:
        self._busy = True
        self._worker.submit(job, partial(self._sent, self._wanted, len(self._watchers)))

    def _write_whole(self, prepare: Callable[[], None], state: _State) -> None:
        prepare()
        self._oled.set_contrast(state.contrast)
        self._oled.draw(state.bits)
        self._oled.set_lit(state.lit)

    def _write_changes(self, before: _State, state: _State) -> None:
        if state.lit != before.lit:
            self._oled.set_lit(state.lit)
        if state.contrast != before.contrast:
            self._oled.set_contrast(state.contrast)
        if state.bits != before.bits:
            self._oled.redraw(before.bits, state.bits)

    def _sent(self, state: _State, watchers: int, outcome: Outcome) -> None:
        self._busy = False
        if outcome.error is not None:
            self._lose(outcome.error, outcome.at)
            return
        self._shown, self._failures = state, 0
        served, self._watchers = self._watchers[:watchers], self._watchers[watchers:]
        if not self._connected:
            log.info("The display is back.")
            self._connected = True
            self._on_connection(True)
        for on_shown in served:
            on_shown(outcome.at)

    def _probe(self) -> None:
        assert isinstance(self._oled.link, I2cLink)
        self._says_off = self._oled.link.says_it_is_off()

    def _probed(self, outcome: Outcome) -> None:
        self._busy = False
        self._probe_at = outcome.at + PROBE_SECONDS
        if outcome.error is not None:
            self._lose(outcome.error, outcome.at)
            return
        on_doubt, self._on_doubt = self._on_doubt, None
        if on_doubt is not None and (guess := self._oled.doubt()):
            on_doubt(guess)
        # A clone that always says so is believed once, or it would be reset for ever.
        was_reset = self._says_off and self._believe_status
        self._believe_status = not self._says_off
        if was_reset:
            self._lose(BusError("It has reset itself", "check its power"), -NEVER)

    def _lose(self, error: Exception, at: float) -> None:
        if not isinstance(error, OSError):
            raise error
        can_pulse = self._wiring.reset is not None
        # A quick start that fails may only mean a slow panel, which is nothing to report.
        too_quick = self._quick and self._shown is None and can_pulse
        self._shown, self._quick = None, False
        self._failures += 1
        self._retry_at = at + RETRY_SECONDS - (2 * self._pulse() if can_pulse else 0)
        if self._connected and not too_quick:
            log.warning("The display does not answer. %s", self._advice(error))
            self._connected = False
            self._on_connection(False)

    def _advice(self, error: OSError) -> str:
        if isinstance(error, BusError):
            return str(error)
        place = f"I2C address {self._oled.address:#04x}" if self._wiring.bus == "i2c" else "SPI"
        return f"{error.strerror} on {place}. Check its cable, or run: kakerlak doctor"
