"""The whole console on the virtual clock: the firmware, over the board's models."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

from kakerlak.app import App, Start
from kakerlak.config import Config
from kakerlak.ui.buttons import Button, Switch
from kakerlak.ui.events import Event
from kakerlak_sim.board import Board
from kakerlak_sim.board.timing import Taps
from kakerlak_sim.clock import VirtualClock, VirtualRunner

TAP_SECONDS = 0.060


@dataclass(frozen=True)
class Tone(Event):
    """The pitch on the buzzer's pin has changed."""

    kind = "tone"
    hz: int


class Machine:
    """`on_event` gets each event with its time."""

    def __init__(
        self,
        config: Config,
        data: Path,
        *,
        seed: int,
        on_event: Callable[[float, Event], None],
        start: Start | None = None,
        make_board: Callable[..., Board] = Board,
    ) -> None:
        self.config = config
        self.clock = VirtualClock()
        self.halted = True
        self._data = data
        self._seeds = Random(seed)
        self._on_event = on_event
        self.board = make_board(
            config.wiring, self.clock, seed=seed, on_tone=lambda hz: self._emit(Tone(hz))
        )
        self._taps = Taps(self.board, self.clock)
        self._boot(start)

    def tap(self, seat: int, button: Button) -> None:
        """Closes a switch for a moment. A second tap meanwhile keeps it closed for longer."""
        self._taps.tap(seat, button, TAP_SECONDS)

    def touch_at(self, x: int, y: int) -> Switch | None:
        """Touches a pixel of the stage. Returns the switch to close, if it stands for a button."""
        switch = self.app.console.touch(x, y, self.clock.now)
        self.app.loop.wake()
        return switch

    def stall(self, seconds: float) -> None:
        """Keeps the console's loop busy from now, as on a loaded Pi. The clock does not move."""
        self._runner.stall(self.app.loop, seconds)

    def run_for(self, seconds: float) -> None:
        self.clock.run_until(self.clock.now + seconds)

    def powercut(self) -> None:
        """Kills the firmware with no clean-up, and boots it again on the same saves."""
        self._runner.kill()
        self.board.cut_power()
        self._boot(None)

    def close(self) -> None:
        if not self.halted:
            self.halted = True
            self._runner.stop()
            self.app.close()
            self._ports.close()

    def _boot(self, start: Start | None) -> None:
        self._runner = VirtualRunner(self.clock)
        self._ports = self.board.ports()
        self.app = App(
            self.config,
            self._runner,
            self._ports,
            self._data,
            seed=self._seeds.getrandbits(64),
            on_event=self._emit,
            power_off=lambda: self.clock.call_at(self.clock.now, self.close),
            start=start,
        )
        self.halted = False

    def _emit(self, event: Event) -> None:
        self._on_event(self.clock.now, event)
