"""The OLED and the television as one display, which works while either of them does."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from kakerlak.drivers.gpio.wiring import Controller, DisplayWiring
from kakerlak.drivers.oled.oled import Oled
from kakerlak.drivers.ports import Ports
from kakerlak.drivers.tv.television import Television
from kakerlak.runner import NEVER, Loop, Runner
from kakerlak.ui.picture import Picture

_OLED, _TELEVISION = "oled", "television"


@dataclass(eq=False)
class _Watch:
    """A callback that waits for a picture, and the time at which each display had it."""

    on_shown: Callable[[float], None]
    times: dict[str, float] = field(default_factory=dict)


class Displays:
    """All the displays, used from `loop`. `on_connection` hears when the last goes or one is back.

    `on_doubt` is for the OLED: see `Oled`. `on_television` hears when that comes or goes.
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
        self._untimed = True
        self._lag = 0.0
        self._watches: list[_Watch] = []
        self._working: set[str] = set()
        """Each counts as working until it has been tried."""
        self._oled: Oled | None = None
        self._television: Television | None = None
        if wiring.bus != "none":
            worker, hear = runner.worker("display", loop), partial(self._hear, _OLED)
            self._oled = Oled(wiring, ports, runner, worker, hear, on_doubt)
            self._working.add(_OLED)
        if ports.open_screen is not None:
            worker, hear = runner.worker("screen", loop), partial(self._hear, _TELEVISION)
            self._television = Television(ports.open_screen, runner, worker, hear)
            self._working.add(_TELEVISION)
        self._all = [display for display in (self._oled, self._television) if display is not None]
        if not self._all:
            loop.post(partial(on_connection, False))

    def show(
        self, picture: Picture, untimed: bool, on_shown: Callable[[float], None] | None = None
    ) -> None:
        """Takes a picture. `on_shown` gets the time from which every working display showed it.

        `untimed` says that nobody is racing the clock.
        """
        before, self._picture, self._untimed = self._picture, picture, untimed
        watch = None if on_shown is None else _Watch(on_shown)
        if watch is not None:
            self._watches.append(watch)
        # A frame of the stage's own animation brings the OLED's last drawing again.
        if watch is not None or before is None or before.oled is not picture.oled:
            self._send(_OLED, watch)
        self._send(_TELEVISION, watch)

    def has_oled(self) -> bool:
        return _OLED in self._working

    def set_lag(self, seconds: float) -> None:
        """Sets how long the television takes to show what it is given."""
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
                at = max(watch.times[name] for name in self._working)
                if at > now:
                    soonest = min(soonest, at)
                else:
                    self._watches.remove(watch)
                    watch.on_shown(at)
                    self._loop.wake()
        return soonest

    def step(self, now: float) -> float:
        return min([self.tell_shown(now), *(display.step(now) for display in self._all)])

    def close(self) -> None:
        for display in self._all:
            display.close()

    def _send(self, name: str, watch: _Watch | None) -> None:
        picture, untimed = self._picture, self._untimed
        assert picture is not None
        # A missing display gets no callbacks, or they would pile up.
        asks = watch is not None and name in self._working and name not in watch.times
        on_shown = partial(self._arrived, name, watch) if watch and asks else None
        if name == _OLED and self._oled is not None:
            self._oled.show(picture.bits(), untimed=untimed, on_shown=on_shown)
        elif name == _TELEVISION and self._television is not None:
            self._television.show(picture, untimed=untimed, on_shown=on_shown)

    def _arrived(self, name: str, watch: _Watch, at: float) -> None:
        watch.times.setdefault(name, at + (self._lag if name == _TELEVISION else 0.0))
        self.tell_shown(self._now())

    def _hear(self, name: str, connected: bool) -> None:
        had_one = bool(self._working)
        self._working = self._working | {name} if connected else self._working - {name}
        if name == _TELEVISION:
            self._on_television(connected)
        if bool(self._working) != had_one:
            self._on_connection(not had_one)
        if connected:
            for watch in self._watches[:]:
                self._send(name, watch)
        self.tell_shown(self._now())
