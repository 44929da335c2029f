"""idle lobby|turn WIRING SECONDS: the share of a core while nobody presses."""

import sys
import time
from collections.abc import Callable
from queue import Empty, SimpleQueue

from bench.child.console import running
from bench.child.header import Tabletop
from bench.child.usage import percent_of_a_core
from bench.games import WIRINGS, config_for, right_button, seated
from kakerlak.app import Start
from kakerlak.config import Config
from kakerlak.games.salad.modes import SECONDS
from kakerlak.threads import ThreadRunner
from kakerlak.ui.buttons import DOWN
from kakerlak.ui.events import Event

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


def lobby(config: Config, table: Tabletop, seconds: float) -> float:
    """With two players who have joined, and are slow to start."""
    with running(config, ThreadRunner(), table.ports, lambda event: None):
        for seat in (1, 2):
            table.tap(seat, DOWN, time.perf_counter() + 1)
            time.sleep(2.5)
        return percent_of_a_core(seconds)


def turn(config: Config, table: Tabletop, seconds: float) -> float:
    """Over turns of the printed time limit, with the timer draining on the panel."""
    events, percents = _Events(), list[float]()
    thinking = float(SECONDS.default) - 0.5
    start = Start("salad", seated(config.wiring.seats))
    with running(config, ThreadRunner(), table.ports, events.put) as app:
        app.loop.post(lambda: app.start(start))
        while len(percents) * thinking < seconds:
            events.wait_for("a card", lambda event: event.kind == "card")
            percents.append(percent_of_a_core(thinking))
            table.tap(app.acting_seat, right_button(app), time.perf_counter() + 0.01)
    return sum(percents) / len(percents)


def main(state: str, buttons: str, seconds: str) -> None:
    config = config_for(WIRINGS[WIRINGS.index(buttons)])
    table = Tabletop(config.wiring)
    measure = {"lobby": lobby, "turn": turn}[state]
    print(measure(config, table, float(seconds)))


if __name__ == "__main__":
    main(*sys.argv[1:])
