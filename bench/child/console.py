"""Runs the whole console on real threads."""

import gc
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from kakerlak.app import App
from kakerlak.config import Config
from kakerlak.drivers.ports import Ports
from kakerlak.threads import ThreadRunner
from kakerlak.ui.events import Event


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
