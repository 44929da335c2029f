"""Plays tunes on a passive buzzer, or their rhythm on an active one."""

from collections import deque

from kakerlak.drivers.gpio.pins import Claims, Output, PinFactory
from kakerlak.drivers.gpio.wiring import BuzzerWiring
from kakerlak.runner import NEVER
from kakerlak.ui.tunes import Tune

HIGHEST_HZ = 10_000
"""The limit of lgpio's PWM."""

READY_HZ = 500
"""With no wave to make, lgpio's PWM thread sleeps for 20 ms at a time, and a note must wait for it.

So between notes the PWM runs on at this rate, with a duty that holds the pin still.
"""

# RPi.GPIO's PWM thread ends some time after it is stopped, and writes the pin low as it does.
_PWM_LINGERS_SECONDS = 0.02


class Buzzer:
    """The buzzer's pin, and the notes that it has still to play."""

    def __init__(self, wiring: BuzzerWiring, pins: PinFactory) -> None:
        self._claims = Claims(pins)
        self._passive = wiring.kind == "passive"
        self._rest_level = float(wiring.active_low)
        self._output: Output | None = None
        if wiring.pin is not None:
            self._output = self._claims.output(wiring.pin, "buzzer", active_low=wiring.active_low)
        self._changes: deque[tuple[float, int]] = deque()
        self._ready = False

    def set_ready(self, ready: bool, now: float) -> None:
        """Says whether a note must start at once, which costs CPU. It cuts off any tune."""
        self._ready = ready and self._passive
        self.play((), now)

    def play(self, tune: Tune, now: float) -> None:
        """Sounds at once, and cuts off the tune before it."""
        self._changes.clear()
        at = now
        for note in tune:
            self._changes.append((at, min(note.hz, HIGHEST_HZ)))
            at += note.seconds
        self._changes += [(at, 0), (at + _PWM_LINGERS_SECONDS, 0)]
        self.step(now)

    def step(self, now: float) -> float:
        """A late step leaves out the notes that it has missed."""
        hz = None
        while self._changes and self._changes[0][0] <= now:
            _, hz = self._changes.popleft()
        if hz is not None and self._output is not None:
            self._sound(self._output, hz)
        return self._changes[0][0] if self._changes else NEVER

    def close(self) -> None:
        self._ready = False
        if self._output is not None:
            self._sound(self._output, 0)
        self._output = None
        self._claims.close()

    def _sound(self, output: Output, hz: int) -> None:
        pin = output.pin
        if hz and self._passive:
            pin.frequency = hz
            pin.state = 0.5
        elif hz:
            output.on()
        elif self._ready:
            # The duty goes first, or the note would drop to READY_HZ. Starting PWM resets it.
            pin.state = self._rest_level
            pin.frequency = READY_HZ
            pin.state = self._rest_level
        else:
            # Stopping the PWM leaves the pin at either level.
            pin.frequency = None
            output.off()
