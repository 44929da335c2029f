"""The seats that are wired to the header: their lamps, and their buttons on a loop of their own."""

import logging
from contextlib import ExitStack
from functools import partial

from kakerlak.drivers.buttons.builds import Build, direct_build
from kakerlak.drivers.buttons.detect import DetectingSampler
from kakerlak.drivers.buttons.sampler import Pace, Sampler
from kakerlak.drivers.gpio.lamps import Lamps
from kakerlak.drivers.gpio.wiring import Direct, Matrix
from kakerlak.drivers.ports import Ports
from kakerlak.runner import NEVER, Loop, Runner
from kakerlak.ui.buttons import Press, Release

log = logging.getLogger(__name__)


class WiredSeats:
    """An input source with lamps. Use it on the thread of `console`, which it wakes."""

    def __init__(self, build: Build, ports: Ports, runner: Runner, console: Loop) -> None:
        self._build = build
        self._ports = ports
        self._console = console
        self._lit: frozenset[int] = frozenset()
        self._sampler: Sampler | None = None
        self.alive_at = NEVER
        """When the sampling last ran. The sampling thread writes it, and the watchdog reads it."""
        with ExitStack() as opened:
            # Until the build is known, a lamp's pin may have a button on it.
            self._lamps = Lamps(build.wiring.lamps if build.wiring else (), ports.pins)
            opened.callback(self._lamps.close)
            self._loop = runner.loop("buttons", self._sample)
            if build.configured.buttons.seats:
                self._sampler = self._open_sampler(runner)
                self.alive_at = runner.now()
            opened.pop_all()

    @property
    def seats(self) -> range:
        return range(1, self._build.expected.buttons.seats + 1)

    @property
    def uses_edges(self) -> bool:
        return bool(self._sampler and self._sampler.uses_edges)

    def collect(self) -> tuple[list[Press | Release], float]:
        return self._sampler.collect() if self._sampler else ([], NEVER)

    def light(self, seats: frozenset[int]) -> None:
        self._lit = seats
        self._lamps.light(seats)

    def set_awake(self, awake: bool) -> None:
        if self._sampler:
            self._loop.post(partial(self._sampler.set_pace, Pace.PLAY if awake else Pace.ASLEEP))

    def close(self) -> None:
        if self._sampler:
            self._sampler.close()
        self._lamps.close()

    def _open_sampler(self, runner: Runner) -> Sampler:
        wiring = self._build.wiring or self._build.configured
        if self._build.wiring is None and isinstance(wiring.buttons, Matrix):
            return DetectingSampler(
                wiring.buttons,
                direct_build(wiring),
                wiring.lamps,
                self._ports,
                runner,
                self._console.wake,
                lambda buttons: self._console.post(partial(self._found, buttons)),
                release_seconds=wiring.release_seconds,
                wake=self._loop.wake,
            )
        return Sampler(
            wiring.buttons,
            self._ports,
            runner,
            self._console.wake,
            release_seconds=wiring.release_seconds,
            wake=self._loop.wake,
        )

    def _sample(self, now: float) -> float:
        if self._sampler is None:
            return NEVER
        self.alive_at = now
        return self._sampler.step(now)

    def _found(self, buttons: Matrix | Direct) -> None:
        log.info("The first press showed %s wiring", type(buttons).__name__.lower())
        self._build.found(buttons)
        if isinstance(buttons, Matrix):
            self._lamps = Lamps(self._build.configured.lamps, self._ports.pins)
            self._lamps.light(self._lit)
