"""idle asleep|lobby|turn WIRING SECONDS [speaker]: the share of a core while nobody presses."""

import sys
import time
from collections.abc import Callable
from queue import Empty, SimpleQueue
from random import Random

from bench.child.tabletop import Tabletop, running, tabletop, wait_for_voice, with_speaker
from bench.child.usage import percent_of_a_core
from bench.games import WIRINGS, config_for, right_button, seated
from kakerlak.app import Start
from kakerlak.config import Config
from kakerlak.console.runtime import idle
from kakerlak.console.screens.attract import Dark
from kakerlak.games.salad.modes import SECONDS
from kakerlak.threads import ThreadRunner
from kakerlak.ui.buttons import DOWN, OK
from kakerlak.ui.events import Event, ScreenOpened
from kakerlak.ui.scene import Scene

_WAKINGS = 5
_PATIENCE_SECONDS = 10


class _Events:
    """Carries events from the console's thread to this one."""

    def __init__(self) -> None:
        self._queue: SimpleQueue[Event] = SimpleQueue()
        self.put = self._queue.put

    def wait_for(self, what: str, wanted: Callable[[Event], bool]) -> None:
        try:
            while not wanted(self._queue.get(timeout=_PATIENCE_SECONDS)):
                pass
        except Empty:
            raise SystemExit(f"the console never came to {what}") from None


def asleep(config: Config, table: Tabletop, seconds: float) -> float:
    """Afterwards it must wake to each of some 60 ms taps."""
    # The way to the dark takes over two minutes otherwise.
    Scene.idle_seconds, idle.TITLE_SECONDS, idle.DEMO_SECONDS = 0.2, 0.01, 0.01
    events, random, dark = _Events(), Random(1), ScreenOpened(Dark.name)
    with running(config, ThreadRunner(), table.ports, events.put, None):
        events.wait_for("sleep", dark.__eq__)
        time.sleep(0.2)
        percent = percent_of_a_core(seconds)
        for _ in range(_WAKINGS):
            table.tap(1, OK, time.perf_counter() + random.uniform(0.05, 0.1))
            events.wait_for("wake", lambda event: isinstance(event, ScreenOpened))
            events.wait_for("sleep again", dark.__eq__)
    return percent


def lobby(config: Config, table: Tabletop, seconds: float) -> float:
    """With two players who have joined, and are slow to start."""
    with running(config, ThreadRunner(), table.ports, lambda event: None, None):
        for seat in (1, 2):
            table.tap(seat, DOWN, time.perf_counter() + 1)
            time.sleep(2.5)
        return percent_of_a_core(seconds)


def turn(config: Config, table: Tabletop, seconds: float) -> float:
    """Over turns of the printed time limit, with the timer draining on the panel."""
    events, percents = _Events(), list[float]()
    thinking = float(SECONDS.default) - 0.5
    start = Start("salad", seated(config.wiring.seats))
    with running(config, ThreadRunner(), table.ports, events.put, None) as app:
        if "speaker" in sys.argv:
            wait_for_voice(app)
        app.loop.post(lambda: app.start(start))
        while len(percents) * thinking < seconds:
            events.wait_for("a card", lambda event: event.kind == "card")
            percents.append(percent_of_a_core(thinking))
            table.tap(app.acting_seat, right_button(app), time.perf_counter() + 0.01)
    return sum(percents) / len(percents)


def main(state: str, buttons: str, seconds: str, speaker: str = "") -> None:
    config = config_for(WIRINGS[WIRINGS.index(buttons)])
    table = tabletop(config.wiring)
    if speaker:
        table.ports = with_speaker(table.ports)
    measure = {"asleep": asleep, "lobby": lobby, "turn": turn}[state]
    print(measure(config, table, float(seconds)))


if __name__ == "__main__":
    main(*sys.argv[1:])
