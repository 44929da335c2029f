"""`kakerlak run`: the console on real pins and threads, by hand or as systemd's service."""

import argparse
import logging
import os
import queue
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict, replace
from enum import IntEnum
from pathlib import Path

from kakerlak import __version__, places
from kakerlak.app import App, Start, read_config
from kakerlak.commands.startup_error import StartupErrorScreen
from kakerlak.config import Config, ConfigError
from kakerlak.drivers.gpio.pin_factory import NoPinFactoryError
from kakerlak.drivers.gpio.pins import PinBusyError
from kakerlak.drivers.gpio.wiring import DisplayWiring
from kakerlak.drivers.notify import Notifier
from kakerlak.drivers.ports import Ports, open_ports
from kakerlak.threads import ThreadRunner
from kakerlak.ui.events import Event
from kakerlak.ui.game import BadMatchError
from kakerlak.ui.translation import _, use_language

log = logging.getLogger(__name__)

CHECK_SECONDS = 1.0
STALE_SECONDS = 3.0
"""Both loops step at least once a second, so one that has been silent this long is stuck."""

# Turns are left out: they would wear the card, and the saves have every move.
_JOURNALLED = {"screen", "notice", "resume", "over"}


class Status(IntEnum):
    """The exit status. kakerlak.service acts on these numbers."""

    STOPPED = 0
    CRASHED = 1
    BAD_INPUT = 2
    NO_PINS = 3
    POWER_OFF = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    places.add_data_option(parser)
    places.add_config_option(parser)
    parser.add_argument("--seed", type=int, metavar="N", help="fixes shuffles and bots")


def main(options: argparse.Namespace) -> int:
    return run(options.config, options.data, None, seed=options.seed)


def run(config: Path | None, data: Path | None, start: Start | None, *, seed: int | None) -> int:
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    daemon = _Daemon(Notifier(os.environ))
    with _on_signals(lambda: daemon.end(Status.STOPPED)):
        try:
            settings = read_config(places.config_file(config))
        except ConfigError as error:
            # The panel's reader will look for the file on a PC, where its folder means nothing.
            text = f"{error.path.name}\n{error.reason}"
            return daemon.refuse(error, Status.BAD_INPUT, text, error.display)
        try:
            return daemon.play(settings, places.data_directory(data), start, seed)
        except BadMatchError as error:
            return daemon.refuse(error, Status.BAD_INPUT, str(error), settings.wiring.display)
        except (NoPinFactoryError, PinBusyError) as error:
            use_language(str(settings.choices.get("console.language", "en")))
            text = _("A pin cannot be used. To see why, run: kakerlak doctor")
            return daemon.refuse(error, Status.NO_PINS, text, settings.wiring.display)


class _Daemon:
    def __init__(self, notifier: Notifier) -> None:
        self._notifier = notifier
        # Unlike an Event, this may be used from a signal handler.
        self._endings: queue.SimpleQueue[Status] = queue.SimpleQueue()

    def end(self, status: Status) -> None:
        self._endings.put(status)

    def play(self, config: Config, data: Path, start: Start | None, seed: int | None) -> Status:
        runner = ThreadRunner()
        with closing(open_ports(config.pin_factory)) as ports:
            app = App(
                config,
                runner,
                ports,
                data,
                seed=seed,
                on_event=_journal,
                power_off=lambda: self.end(Status.POWER_OFF),
                start=start,
            )
            with closing(app):
                log.info("kakerlak %s on %s, saving in %s", __version__, _library(ports), data)
                status = self._supervise(runner, "Running", lambda: app.alive_at)
        if status is Status.POWER_OFF and not self._notifier.in_service:
            log.info("Stopped. Only the installed service shuts the Pi down.")
        return status

    def refuse(self, error: Exception, status: Status, text: str, panel: DisplayWiring) -> Status:
        print(f"kakerlak: {error}", file=sys.stderr, flush=True)
        # Only a service has nobody reading its messages.
        if self._notifier.in_service:
            with suppress(NoPinFactoryError, PinBusyError):
                try:
                    self._complain(str(error), text, panel)
                except PinBusyError:
                    # Many panels work without their reset pulse.
                    self._complain(str(error), text, replace(panel, reset=None))
        return status

    def _complain(self, message: str, text: str, panel: DisplayWiring) -> None:
        runner = ThreadRunner()
        with closing(open_ports("auto")) as ports:
            complaint = StartupErrorScreen(
                text, panel, ports, runner, lambda: self.end(Status.STOPPED)
            )
            with closing(complaint):
                self._supervise(runner, message, runner.now)

    def _supervise(self, runner: ThreadRunner, doing: str, alive_at: Callable[[], float]) -> Status:
        runner.start()
        try:
            self._notifier.ready(doing)
            return self._wait_for_end(runner, doing, alive_at)
        finally:
            self._notifier.stopping()
            runner.stop()

    def _wait_for_end(
        self, runner: ThreadRunner, doing: str, alive_at: Callable[[], float]
    ) -> Status:
        interval = min(CHECK_SECONDS, self._notifier.watchdog_seconds / 4)
        was_alive = True
        while runner.failure is None:
            alive = runner.now() - alive_at() < STALE_SECONDS
            if alive != was_alive:
                self._notifier.report(doing if alive else "Stuck")
                was_alive = alive
            if alive:
                self._notifier.feed_watchdog()
            with suppress(queue.Empty):
                return self._endings.get(timeout=interval)
        log.error("The console crashed", exc_info=runner.failure)
        return Status.CRASHED


@contextmanager
def _on_signals(action: Callable[[], None]) -> Iterator[None]:
    """SIGHUP is a closed SSH session, which must not leave the buzzer sounding."""
    wanted = [number for number in signal.Signals if number.name in {"SIGTERM", "SIGINT", "SIGHUP"}]
    # What nohup has told us to ignore stays ignored.
    heeded = [number for number in wanted if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, lambda *_: action()) for number in heeded}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _library(ports: Ports) -> str:
    return type(ports.pins).__name__


def _journal(event: Event) -> None:
    if event.kind in _JOURNALLED:
        fields = " ".join(f"{name}={value}" for name, value in asdict(event).items())
        log.info("%s %s", event.kind, fields)
