"""Keeps the OLED showing the newest frame, through glitches and loose cables."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from kakerlak.drivers.connection import Connection
from kakerlak.drivers.gpio.wiring import Controller, DisplayWiring
from kakerlak.drivers.oled import module
from kakerlak.drivers.oled.devices import Device
from kakerlak.drivers.oled.module import RESET_SECONDS, SLOW_RESET_SECONDS, OledModule
from kakerlak.drivers.ports import BusError, Ports
from kakerlak.runner import NEVER, Outcome, Runner, Worker

CONTRASTS = {1: 8, 2: 40, 3: 96, 4: 160, 5: 255}
PROBE_SECONDS = 0.25
RETRY_SECONDS = 0.25
HEAL_SECONDS = {"i2c": 60.0, "spi": 3.0}
"""Between whole frames. On SPI they are the only cure for an OLED that has lost its power."""

# Of every twelve tries the last three send no pulse, which gives the slowest module time to start.
_PULSES = (SLOW_RESET_SECONDS,) * 9 + (0.0,) * 3


@dataclass(frozen=True)
class _State:
    """What the OLED shows, or is to show."""

    controller: Controller
    bits: int = 0
    contrast: int = CONTRASTS[5]
    lit: bool = True


class Oled:
    """The OLED. Use it from the loop that `worker` reports to. One job is on the bus at a time.

    `on_connection` hears the outcome of the first start, and each change after that. `on_doubt`
    gets a guess, once, if a module on I2C may not have the usual controller.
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
        self._module = OledModule(wiring, ports, runner.sleep)
        """Only jobs use it, until `close`."""
        self._now = runner.now
        self._worker = worker
        self._connection = Connection("The OLED", on_connection, retry_seconds=(RETRY_SECONDS,))
        self._wanted = _State(wiring.controller)
        self._shown: _State | None = None
        """None while the controller's state is unknown."""
        self._untimed = True
        self._watchers: list[Callable[[float], None]] = []
        self._busy = self._closed = False
        self._quick = wiring.bus == "i2c"
        """Whether to try a quick start. On SPI nothing would say that it had failed."""
        self._believe_status = True
        self._heal_at = self._probe_at = -NEVER

    def show(
        self, bits: int, *, untimed: bool, on_shown: Callable[[float], None] | None = None
    ) -> None:
        """Takes a frame. `on_shown` gets the time at which it or a later one was all on the OLED.

        `untimed` says that nobody is racing the clock, so a whole frame may be sent.
        """
        self._untimed = untimed
        self._wanted = replace(self._wanted, bits=bits)
        if on_shown is not None:
            self._watchers.append(on_shown)
        self.step(self._now())

    def set_brightness(self, level: int) -> None:
        self._wanted = replace(self._wanted, contrast=CONTRASTS[level])

    def set_lit(self, lit: bool) -> None:
        self._wanted = replace(self._wanted, lit=lit)

    def set_controller(self, controller: Controller) -> None:
        """Starts the OLED again as another kind, if it is one."""
        self._wanted = replace(self._wanted, controller=controller)

    def step(self, now: float) -> float:
        """Starts the job that is due. Its end wakes the loop, so there is no deadline meanwhile."""
        if self._busy or self._closed:
            return NEVER
        shown, wanted = self._shown, self._wanted
        # The OLED is reset as it wakes, where no blink shows, in case it was replugged in the dark.
        if shown is None or shown.controller != wanted.controller or wanted.lit > shown.lit:
            return self._start_when_due(now)
        heal_at = self._heal_at if self._untimed and wanted.lit else NEVER
        probe_at = self._probe_at if shown.lit else NEVER
        if now >= heal_at:
            self._send_whole(partial(self._heal, wanted), now)
        elif now >= probe_at:
            self._busy = True
            self._worker.submit(self._module.link.status, self._probed)
        elif shown != wanted or self._watchers:
            self._send(partial(self._write_changes, shown, wanted))
        else:
            return min(heal_at, probe_at)
        return NEVER

    def close(self) -> None:
        """Darkens the OLED, on the caller's thread. Stop the runner first."""
        if self._closed:
            return
        self._closed = True
        if self._module.device is not None:
            with suppress(OSError):
                self._module.device.hide()
        self._module.close()

    def _start_when_due(self, now: float) -> float:
        failures = self._connection.failures
        pulse = RESET_SECONDS if self._quick else _PULSES[failures % len(_PULSES)]
        # The pulse and the wait after it are part of the time between two tries.
        due = self._connection.retry_at - (0 if self._wiring.reset is None else 2 * pulse)
        if now < due:
            return due
        self._shown = None
        self._send_whole(partial(self._start, pulse, self._wanted), now)
        return NEVER

    def _send_whole(self, job: Callable[[], None], now: float) -> None:
        self._heal_at = now + HEAL_SECONDS[self._wiring.bus]
        self._probe_at = now if self._wiring.bus == "i2c" else NEVER
        self._send(job)

    def _send(self, job: Callable[[], None]) -> None:
        self._busy = True
        self._worker.submit(job, partial(self._sent, self._wanted, len(self._watchers)))

    def _sent(self, state: _State, watchers: int, outcome: Outcome) -> None:
        self._busy = False
        if outcome.error is not None:
            self._lose(outcome.error, outcome.at)
            return
        self._shown = state
        served, self._watchers = self._watchers[:watchers], self._watchers[watchers:]
        for on_shown in served:
            on_shown(outcome.at)
        self._connection.succeeded()

    def _probed(self, outcome: Outcome) -> None:
        self._busy = False
        self._probe_at = outcome.at + PROBE_SECONDS
        if outcome.error is not None:
            self._lose(outcome.error, outcome.at)
            return
        on_doubt, self._on_doubt = self._on_doubt, None
        if on_doubt is not None and (guess := module.doubt(outcome.value)):
            on_doubt(guess)
        # A clone that always says that it is off is believed once, or it would be reset for ever.
        says_off = module.is_switched_off(outcome.value)
        was_reset, self._believe_status = says_off and self._believe_status, not says_off
        if was_reset:
            self._lose(BusError("it has reset itself", "check its power"), outcome.at)

    def _lose(self, error: Exception, at: float) -> None:
        # A quick start that fails may only mean a slow module, which is nothing to report.
        too_quick = self._quick and self._shown is None and self._wiring.reset is not None
        self._shown, self._quick = None, False
        if not too_quick:
            self._connection.failed(self._explained(error), at)

    def _explained(self, error: Exception) -> Exception:
        if isinstance(error, BusError) or not isinstance(error, OSError):
            return error
        place = f"I2C address {self._module.address:#04x}" if self._wiring.bus == "i2c" else "SPI"
        return OSError(f"{error.strerror} on {place}. Check its cable, or run: kakerlak doctor")

    # The jobs.

    def _start(self, pulse: float, state: _State) -> None:
        self._module.reset(pulse)
        _write_whole(self._module.start(state.controller), state)

    def _heal(self, state: _State) -> None:
        assert self._module.device is not None
        self._module.device.restore_settings()
        _write_whole(self._module.device, state)

    def _write_changes(self, before: _State, state: _State) -> None:
        device = self._module.device
        assert device is not None
        if before.lit and not state.lit:
            device.hide()
        if state.contrast != before.contrast:
            device.contrast(state.contrast)
        if state.bits != before.bits:
            device.redraw(before.bits, state.bits, self._module.link.FRAMING)


def _write_whole(device: Device, state: _State) -> None:
    device.contrast(state.contrast)
    device.draw(state.bits)
    if state.lit:
        device.show()
    else:
        device.hide()
