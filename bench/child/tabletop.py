"""The whole App on real threads, over real lines, a modelled chip or the simulator's board."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Protocol

from bench.child import chip, header
from bench.child.edges import tap_edges
from kakerlak.app import App, Start
from kakerlak.config import Config
from kakerlak.drivers.gpio.wiring import Matrix, Wiring
from kakerlak.drivers.ports import Ports
from kakerlak.threads import ThreadRunner
from kakerlak.ui.buttons import Button
from kakerlak.ui.events import Event
from kakerlak_sim.board import Board
from kakerlak_sim.board.speaker import SpeakerModel
from kakerlak_sim.machine import TAP_SECONDS
from kakerlak_sim.realtime import RealClock


class Tabletop(Protocol):
    """What lies beneath the App, and a finger to press its switches."""

    ports: Ports

    @property
    def bus_bytes(self) -> int: ...

    def listen(self) -> None:
        """Starts to note tones."""

    def tap(self, seat: int, button: Button, at: float) -> None:
        """One at a time, and ahead of its time."""

    def delay(self) -> float | None:
        """From the last tap's first contact to the tone, if one came."""


def tabletop(wiring: Wiring) -> Tabletop:
    if header.IS_FITTED:
        return header.OnHeader(wiring)
    return _OnChip(wiring) if chip.IS_FITTED else _OnBoard(wiring)


@contextmanager
def running(
    config: Config,
    runner: ThreadRunner,
    ports: Ports,
    on_event: Callable[[Event], None],
    start: Start | None,
) -> Iterator[App]:
    data = Path("data")
    app = App(config, runner, ports, data, seed=1, on_event=on_event, power_off=print, start=start)
    with closing(ports), closing(app):
        runner.start()
        try:
            yield app
        finally:
            runner.stop()
            if runner.failure:
                raise runner.failure


def with_speaker(ports: Ports) -> Ports:
    """Plugs in the modelled card, unless these ports lead to a kernel's own."""
    if ports.sound_cards is not None:
        return ports
    speaker = SpeakerModel(RealClock(), skip_idle=False)
    speaker.plug()
    return replace(ports, sound_cards=speaker)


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
        self.ports = Ports(self._chip.open_pins(), lambda address: self._bus, lambda: self._bus)
        self._buzzer = wiring.buzzer.pin

    def listen(self) -> None:
        if self._buzzer is not None:
            self._chip.listen(self._buzzer)

    @property
    def bus_bytes(self) -> int:
        return self._bus.bus_bytes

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


class _OnBoard:
    """A timer's thread moves the switch, and its lateness counts as the console's."""

    def __init__(self, wiring: Wiring) -> None:
        self._clock = RealClock()
        self._board = Board(wiring, self._clock, seed=1, on_tone=self._hear)
        self._contact_at = 0.0
        self._delay: float | None = None
        self.ports = replace(self._board.ports(), sound_cards=None)

    def listen(self) -> None:
        pass

    @property
    def bus_bytes(self) -> int:
        return self._board.bus_bytes

    def tap(self, seat: int, button: Button, at: float) -> None:
        self._contact_at, self._delay = at, None
        self._clock.call_at(at, lambda: self._board.down(seat, button))
        self._clock.call_at(at + TAP_SECONDS, lambda: self._board.up(seat, button))

    def delay(self) -> float | None:
        return self._delay

    def _hear(self, hz: int) -> None:
        if hz and self._delay is None and self._clock.now >= self._contact_at:
            self._delay = self._clock.now - self._contact_at
