"""The OLED and the television as one display, which works while either of them does."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from kakerlak.drivers.gpio.wiring import Controller, DisplayWiring
from kakerlak.drivers.oled.panel import Display
from kakerlak.drivers.ports import Ports
from kakerlak.drivers.tv.television import Television
from kakerlak.runner import NEVER, Loop, Runner
from kakerlak.ui.picture import Picture

_OLED, _SCREEN = "oled", "screen"


@dataclass(eq=False)
class _Watch:
    """Somebody who waits for a picture, and the time at which each display had it."""

    on_shown: Callable[[float], None]
    times: dict[str, float] = field(default_factory=dict)


class Displays:
    """All the displays, used from `loop`. `on_connection` hears when the last goes or one is back.

    `on_doubt` is for the OLED: see `Display`. `on_television` hears when that comes or goes.
    """

    def __init__(
        self,
        wiring: DisplayWiring,
        ports: Ports,
        runner: Runner,
        loop: Loop,
        on_connection: Callable[[bool], None],
        on_doubt: Callable[[Controller], None] | None = None,
        on_television: Callable[[bool], None] = lambda attached: None,
    ) -> None:
        self._now = runner.now
        self._loop = loop
        self._on_connection = on_connection
        self._on_television = on_television
        self._picture: Picture | None = None
        self._bits = 0
        self._untimed = True
        self._lag = 0.0
        self._watches: list[_Watch] = []
        self._working: set[str] = set()
        """Each counts as working until it has been tried."""
        self._oled: Display | None = None
        self._screen: Television | None = None
        if wiring.bus != "none":
            worker = runner.worker("display", loop)
            hear = partial(self._hear, _OLED)
            self._oled = Display(wiring, ports, runner, worker, hear, on_doubt)
            self._working.add(_OLED)
        if ports.open_screen is not None:
            worker = runner.worker("screen", loop)
            self._screen = Television(
                ports.open_screen, runner, worker, partial(self._hear, _SCREEN)
            )
            self._working.add(_SCREEN)
        self._all = [display for display in (self._oled, self._screen) if display is not None]
        if not self._all:
            loop.post(partial(on_connection, False))

    def show(
        self, picture: Picture, untimed: bool, on_shown: Callable[[float], None] | None = None
    ) -> None:
        """`on_shown` gets the time from which every working display showed this picture.

        `untimed` says that nobody is racing the clock.
        """
        before, self._picture, self._untimed = self._picture, picture, untimed
        # A frame of the stage's own animation brings the OLED's last drawing again.
        if self._oled is not None and (before is None or before.oled is not picture.oled):
            self._bits = picture.bits()
        watch = None if on_shown is None else _Watch(on_shown)
        if watch is not None:
            self._watches.append(watch)
        self._send(watch)

    def has_oled(self) -> bool:
        return _OLED in self._working

    def set_lag(self, seconds: float) -> None:
        """How long the television takes to show what it is given."""
        self._lag = seconds

    def set_brightness(self, level: int) -> None:
        for display in self._all:
            display.set_brightness(level)

    def set_controller(self, controller: Controller) -> None:
        if self._oled is not None:
            self._oled.set_controller(controller)

    def set_lit(self, lit: bool) -> None:
        for display in self._all:
            display.set_lit(lit)

    def tell_shown(self, now: float) -> float:
        """Tells those whose picture is showing by now, and returns when the next will be.

        Call it before presses are handed out, so that none overtakes the card that it answers.
        """
        soonest = NEVER
        for watch in self._watches[:]:
            if self._working and self._working <= watch.times.keys():
                at = max([watch.times[name] for name in self._working])
                if at > now:
                    soonest = min(soonest, at)
                else:
                    self._watches.remove(watch)
                    watch.on_shown(at)
                    self._loop.wake()
        return soonest

    def step(self, now: float) -> float:
        deadline = self.tell_shown(now) if self._watches else NEVER
        for display in self._all:
            deadline = min(deadline, display.step(now))
        return deadline

    def close(self) -> None:
        for display in self._all:
            display.close()

    def _send(self, watch: _Watch | None) -> None:
        picture, untimed = self._picture, self._untimed
        assert picture is not None
        if self._oled is not None:
            self._oled.show(self._bits, untimed=untimed, on_shown=self._ask(_OLED, watch))
        if self._screen is not None:
            self._screen.show(picture, untimed=untimed, on_shown=self._ask(_SCREEN, watch))

    def _ask(self, name: str, watch: _Watch | None) -> Callable[[float], None] | None:
        # Drop the callbacks of a missing display, or they pile up.
        if watch is None or name not in self._working or name in watch.times:
            return None
        return partial(self._arrived, name, watch)

    def _arrived(self, name: str, watch: _Watch, at: float) -> None:
        watch.times.setdefault(name, at + (self._lag if name == _SCREEN else 0.0))
        self.tell_shown(self._now())

    def _hear(self, name: str, connected: bool) -> None:
        had_one = bool(self._working)
        self._working = self._working | {name} if connected else self._working - {name}
        if name == _SCREEN:
            self._on_television(connected)
        if bool(self._working) != had_one:
            self._on_connection(not had_one)
        if connected:
            for watch in self._watches[:]:
                self._send(watch)
        self.tell_shown(self._now())
