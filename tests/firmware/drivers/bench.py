"""The real drivers on a modelled board, with nothing above them."""

from dataclasses import replace
from random import Random

from kakerlak.drivers.buttons.sampler import Sampler
from kakerlak.drivers.gpio.wiring import RELEASE_SECONDS, default_wiring
from kakerlak.drivers.oled.oled import Oled
from kakerlak.ui.bitmap import HEIGHT, WIDTH, Bitmap
from kakerlak.ui.buttons import Button, Press
from kakerlak.ui.drawing import Box
from kakerlak.ui.oled_bits import area
from kakerlak_sim.board import Board
from kakerlak_sim.clock import VirtualClock, VirtualRunner

CONTROLLERS = ["ssd1306", "ssd1309", "ssd1315", "sh1106"]


def frame(bits=0):
    return Bitmap.from_bits(bits)


def speckles(seed):
    return frame(Random(seed).getrandbits(WIDTH * HEIGHT))


def box(x, y, width, height):
    return area(Box(x, y, width, height))


def panel_wiring(controller="ssd1306", bus="i2c", **changes):
    wiring = default_wiring(bus=bus)
    return replace(wiring, display=replace(wiring.display, controller=controller, **changes))


class Bench:
    def __init__(self, wiring, *, seed=1, skip_idle=True, **board):
        self.wiring = wiring
        self.clock = VirtualClock()
        self.runner = VirtualRunner(self.clock, skip_idle=skip_idle)
        self.board = Board(wiring, self.clock, seed=seed, **board)
        self.ports = self.board.ports()

    def wait(self, seconds):
        self.clock.run_until(self.clock.now + seconds)


class ButtonBench(Bench):
    """With `edges` the sampler sleeps until an edge. Without, it polls."""

    def __init__(self, kind="matrix", *, edges=False, release_seconds=RELEASE_SECONDS, **options):
        super().__init__(default_wiring(kind), **options)
        self.events = []
        self.delivered_at = {}
        self.samples = 0
        self.board.switches.reports_edges = edges
        self.loop = loop = self.runner.loop("sampler", self._step)
        self.sampler = Sampler(
            self.wiring.buttons,
            self.ports,
            self.runner,
            self._collect,
            release_seconds=release_seconds,
            wake=loop.wake,
        )
        assert self.sampler.uses_edges == edges

    def _step(self, now):
        self.samples += 1
        return self.sampler.step(now)

    def _collect(self):
        for event in self.sampler.collect()[0]:
            self.events.append(event)
            self.delivered_at[event] = self.clock.now

    @property
    def presses(self):
        return [event for event in self.events if isinstance(event, Press)]

    @property
    def pressed(self):
        return [(press.seat, press.button) for press in self.presses]

    def tap(self, seat, button, seconds=0.06, rest=0.06):
        self.board.down(seat, button)
        self.wait(seconds)
        self.board.up(seat, button)
        self.wait(rest)


def pulse(bench, monkeypatch, seconds):
    # The contact opens in the middle of a reading, where the clock runs nothing else.
    for move, delay in ((bench.board.down, 0), (bench.board.up, seconds)):
        moment = (bench.clock.now + delay,)
        monkeypatch.setattr("kakerlak_sim.board.switches.bounce", lambda *_, at=moment: at)
        move(1, Button.TOMATO)


class PanelBench(Bench):
    def __init__(self, wiring=None, *, ports=lambda ports: ports, **options):
        super().__init__(wiring or panel_wiring(), **options)
        self.connections = []
        self.loop = self.runner.loop("console", lambda now: self.display.step(now))
        self.display = Oled(
            self.wiring.display,
            ports(self.ports),
            self.runner,
            self.runner.worker("display", self.loop),
            self.connections.append,
        )

    def show(self, picture, *, untimed=False):
        """Returns the seconds and the bytes that it took."""
        began, before, shown = self.clock.now, self.board.bus_bytes, []
        self.display.show(picture.bits, untimed=untimed, on_shown=shown.append)
        self.loop.wake()
        self.clock.run_until(began + 1, lambda: bool(shown))
        assert shown, "the frame never arrived"
        return shown[0] - began, self.board.bus_bytes - before
