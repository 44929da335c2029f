"""The whole App on real threads, over the kernel's lines or a modelled chip."""

import gc
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from typing import Protocol

from bench.child import chip, header
from bench.child.edges import tap_edges
from kakerlak.app import App
from kakerlak.config import Config
from kakerlak.drivers.gpio.wiring import Matrix, Wiring
from kakerlak.drivers.ports import Ports
from kakerlak.threads import ThreadRunner
from kakerlak.ui.buttons import Button
from kakerlak.ui.events import Event


class Tabletop(Protocol):
    """What lies beneath the App, and a finger to press its switches."""

    ports: Ports

    def listen(self) -> None:
        """Starts to note tones."""

    def tap(self, seat: int, button: Button, at: float) -> None:
        """One at a time, and ahead of its time."""

    def delay(self) -> float | None:
        """From the last tap's first contact to the tone, if one came."""


def tabletop(wiring: Wiring) -> Tabletop:
    return header.OnHeader(wiring) if header.IS_FITTED else _OnChip(wiring)


@contextmanager
def running(
    config: Config,
    runner: ThreadRunner,
    ports: Ports,
    on_event: Callable[[Event], None],
) -> Iterator[App]:
    gc.freeze()  # As `kakerlak run` does.
    data = Path("data")
    app = App(config, runner, ports, data, seed=1, on_event=on_event, power_off=print)
    with closing(ports), closing(app):
        runner.start()
        try:
            yield app
        finally:
            runner.stop()
            if runner.failure:
                raise runner.failure


def wait_for_voice(app: App) -> None:
    give_up = time.perf_counter() + 60
    while not ((speaker := app.devices.speaker()) and speaker.clips):
        if time.perf_counter() > give_up:
            raise SystemExit("the speaker never got its voice")
        time.sleep(0.2)


class _OnChip:
    """The chip knows each edge's time in advance, so no Python thread has to be punctual."""

    def __init__(self, wiring: Wiring) -> None:
        self._buttons = wiring.buttons
        self._random = Random(1)
        self._chip, self._bus = chip.Chip(), chip.SlowBus()
        self._contact_at = 0.0
        self.ports = Ports(self._chip.open_pins(), lambda address: self._bus, lambda hz: self._bus)
        self._buzzer = wiring.buzzer.pin

    def listen(self) -> None:
        if self._buzzer is not None:
            self._chip.listen(self._buzzer)

    def tap(self, seat: int, button: Button, at: float) -> None:
        buttons, index = self._buttons, list(Button).index(button)
        if isinstance(buttons, Matrix):
            line, row = buttons.columns[index], buttons.rows[seat - 1]
        else:
            line, row = buttons.pins[seat - 1][index], chip.GROUND
        self._contact_at = at
        self._chip.slap(line, row, tap_edges(at, self._random))

    def delay(self) -> float | None:
        tone_at = self._chip.tone_at()
        return None if tone_at is None else tone_at - self._contact_at
