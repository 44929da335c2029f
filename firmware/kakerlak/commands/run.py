"""`kakerlak run`: the console on real pins and threads, by hand or as systemd's service."""

import argparse
import gc
import logging
import os
import signal
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict, dataclass, replace
from enum import IntEnum
from functools import partial
from pathlib import Path

from kakerlak import __version__, places
from kakerlak.app import App, Start, read_config
from kakerlak.commands.output import say
from kakerlak.commands.startup_error import StartupErrorScreen
from kakerlak.config import Config, ConfigError
from kakerlak.console.screens.notice import Notice
from kakerlak.drivers.buttons.builds import without_pins
from kakerlak.drivers.gamepads.linux_pads import pad_numbers
from kakerlak.drivers.gpio.pin_factory import NoPinFactoryError, NoPins, PinsUnreachableError
from kakerlak.drivers.gpio.pins import PinBusyError
from kakerlak.drivers.gpio.wiring import DisplayWiring
from kakerlak.drivers.notify import Notifier
from kakerlak.drivers.ports import Ports, open_ports, ports_with
from kakerlak.errors import FixableError
from kakerlak.inbox import Inbox
from kakerlak.storage import disks, lock
from kakerlak.storage.lock import FolderInUseError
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


@dataclass(frozen=True)
class _Boot:
    """What the console boots with. `ignored` is a misnamed configuration beside `file`."""

    config: Config
    data: Path
    start: Start | None
    seed: int | None
    file: Path | None
    ignored: Path | None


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
            settings = read_config(file := places.config_file(config))
        except ConfigError as error:
            # The display's reader will look for the file on a PC, where its folder means nothing.
            shown = FixableError(f"{error.path.name}\n{error.cause}", error.fix)
            return daemon.refuse(error, Status.BAD_INPUT, shown, error.display)
        ignored = places.misnamed_config(file.parent, file.name) if file else None
        if ignored:
            log.warning("%s is ignored; only %s is read", ignored, file)
        display = settings.wiring.display
        try:
            # Importing lgpio may change the working directory.
            folder = places.data_directory(data).absolute()
            return daemon.play(_Boot(settings, folder, start, seed, file, ignored))
        except FolderInUseError as error:
            # The other console has the pins and the display too.
            say("kakerlak", error)
            return Status.NO_PINS
        except BadMatchError as error:
            return daemon.refuse(error, Status.BAD_INPUT, FixableError(str(error)), display)
        except (NoPinFactoryError, PinBusyError) as error:
            use_language(str(settings.choices.get("console.language", "en")))
            shown = FixableError(_("A pin cannot be used. To see why, run: kakerlak doctor"))
            return daemon.refuse(error, Status.NO_PINS, shown, display)


class _Daemon:
    """Runs the console or its start-up error, and keeps systemd informed."""

    def __init__(self, notifier: Notifier) -> None:
        self._notifier = notifier
        self._endings: Inbox[Status] = Inbox()

    def end(self, status: Status) -> None:
        self._endings.put(status)

    def play(self, boot: _Boot) -> Status:
        """Runs the console. It stops for a `kakerlak restore`, and boots on the restored save."""
        while (status := self._wait_for_restore(boot.data)) is None:
            with lock.locked(boot.data, patience=CHECK_SECONDS):
                status = self._play_with_or_without_pins(boot)
            if status is not None:
                break
            log.info("Stopped for a restore")
            boot = replace(boot, start=None)
        if status is Status.POWER_OFF and not self._notifier.in_service:
            log.info("Stopped. Only the installed service shuts the Pi down.")
        return status

    def _play_with_or_without_pins(self, boot: _Boot) -> Status | None:
        try:
            return self._play_on(open_ports(boot.config.pin_factory), boot)
        except (NoPinFactoryError, PinBusyError) as error:
            if not _plays_without_pins(boot.config, error):
                raise
            log.warning("%s\nGoing on with gamepads alone.", error)
        config = replace(boot.config, wiring=without_pins(boot.config.wiring))
        return self._play_on(ports_with(NoPins()), replace(boot, config=config))

    def _play_on(self, ports: Ports, boot: _Boot) -> Status | None:
        runner, data, ignored = ThreadRunner(), boot.data, boot.ignored
        with closing(ports):
            app = App(
                boot.config,
                runner,
                ports,
                data,
                seed=boot.seed,
                on_event=_journal,
                power_off=lambda: self.end(Status.POWER_OFF),
                start=boot.start,
                data_in_memory=disks.is_memory(data),
            )
            with closing(app):
                log.info("kakerlak %s on %s, saving in %s", __version__, _library(ports), data)
                if ignored and boot.file:
                    text = partial(ignored_text, ignored.name, boot.file.name)
                    app.console.interrupt(ignored, lambda stage: Notice(stage, "config", text()))
                return self._supervise(
                    runner, "Running", lambda: app.alive_at, lambda: lock.is_wanted(data)
                )

    def _wait_for_restore(self, data: Path) -> Status | None:
        """Returns a status only if the daemon is told to end meanwhile."""
        while lock.is_wanted(data):
            self._notifier.feed_watchdog()
            if endings := self._endings.take(lock.POLL_SECONDS):
                return endings[0]
        return None

    def refuse(
        self, error: Exception, status: Status, shown: FixableError, display: DisplayWiring
    ) -> Status:
        say("kakerlak", error)
        # Only a service has nobody reading its messages.
        if self._notifier.in_service:
            with suppress(NoPinFactoryError, PinBusyError):
                try:
                    self._show_error(str(error), shown, display)
                except PinBusyError:
                    # Many panels work without their reset pulse.
                    self._show_error(str(error), shown, replace(display, reset=None))
        return status

    def _show_error(self, message: str, shown: FixableError, display: DisplayWiring) -> None:
        runner = ThreadRunner()
        with closing(open_ports("auto")) as ports:
            screen = StartupErrorScreen(
                shown.cause, display, ports, runner, lambda: self.end(Status.STOPPED), fix=shown.fix
            )
            with closing(screen):
                self._supervise(runner, message, runner.now, lambda: False)

    def _supervise(
        self,
        runner: ThreadRunner,
        doing: str,
        alive_at: Callable[[], float],
        must_pause: Callable[[], bool],
    ) -> Status | None:
        """Runs until the daemon ends, or returns None as soon as it must pause."""
        gc.freeze()  # A full collection stops every thread, so spare it all that is loaded by now.
        runner.start()
        status: Status | None = Status.CRASHED
        try:
            self._notifier.ready(doing)
            status = self._wait_for_end(runner, doing, alive_at, must_pause)
            return status
        finally:
            if status is not None:
                self._notifier.stopping()
            runner.stop()

    def _wait_for_end(
        self,
        runner: ThreadRunner,
        doing: str,
        alive_at: Callable[[], float],
        must_pause: Callable[[], bool],
    ) -> Status | None:
        interval = min(CHECK_SECONDS, self._notifier.watchdog_seconds / 4)
        was_alive = True
        while runner.failure is None:
            alive = runner.now() - alive_at() < STALE_SECONDS
            if alive != was_alive:
                self._notifier.report(doing if alive else "Stuck")
                was_alive = alive
            if alive:
                self._notifier.feed_watchdog()
            if endings := self._endings.take(interval):
                return endings[0]
            if must_pause():
                return None
        log.error("The console crashed", exc_info=runner.failure)
        return Status.CRASHED


def ignored_text(name: str, real: str) -> str:
    """Returns the notice for a misnamed configuration beside the real one."""
    return _("{file} is ignored. Only {real} is read.").format(file=name, real=real)


@contextmanager
def _on_signals(action: Callable[[], None]) -> Iterator[None]:
    """Calls `action` at a signal to end. A closed SSH session must not leave the buzzer on."""
    wanted = [number for number in signal.Signals if number.name in {"SIGTERM", "SIGINT", "SIGHUP"}]
    # What nohup has told us to ignore stays ignored.
    heeded = [number for number in wanted if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, lambda *_: action()) for number in heeded}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _plays_without_pins(config: Config, error: Exception) -> bool:
    """A Pi that is not said to have wired buttons may be one for gamepads and a television."""
    if not config.wiring.buttons.seats:
        return True
    if config.wiring_given:
        return False
    return isinstance(error, PinsUnreachableError) or (
        isinstance(error, PinBusyError) and bool(pad_numbers())
    )


def _library(ports: Ports) -> str:
    return type(ports.pins).__name__


def _journal(event: Event) -> None:
    if event.kind in _JOURNALLED:
        fields = " ".join(f"{name}={value}" for name, value in asdict(event).items())
        log.info("%s %s", event.kind, fields)
