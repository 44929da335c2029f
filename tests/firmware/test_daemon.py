"""The daemon on real threads, signals and sockets, over the simulator's board."""

import os
import signal
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from kakerlak import places
from kakerlak.app import Start, read_config
from kakerlak.commands import run as daemon
from kakerlak.commands import startup_error
from kakerlak.commands.run import Status
from kakerlak.console.console import Console
from kakerlak.drivers.buttons.sampler import Sampler
from kakerlak.drivers.gpio.pin_factory import NoPinFactoryError
from kakerlak.drivers.gpio.wiring import default_wiring
from kakerlak.drivers.sound.buzzer import Buzzer
from kakerlak.storage import backups, history, lock
from kakerlak.ui import tunes
from kakerlak.ui.buttons import Button
from kakerlak.ui.game import Player
from kakerlak_sim.board import Board
from kakerlak_sim.realtime import RealClock
from tests.firmware.storage.desk import Desk, files

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals and Unix sockets")

GAME = Start("salad", (Player(seat=1), Player(seat=2)), mode="family")
PATIENCE = 60


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.005)


class Bench:
    """Plays systemd and the hardware. The daemon needs the main thread, for its signals."""

    def __init__(self, folder, monkeypatch, systemd):
        self.data = folder / "saves"
        self.config = folder / "kakerlak.toml"
        self.config.write_text("[salad]\nfamily_seconds = 30\n")
        self.events = []
        self.wire(default_wiring())
        self._systemd = systemd
        self._messages = []
        self._ended = threading.Event()
        monkeypatch.setenv("NOTIFY_SOCKET", systemd.getsockname())
        monkeypatch.setenv("WATCHDOG_USEC", "80000")
        monkeypatch.setattr(daemon, "open_ports", lambda library: self.open_ports())
        journal = daemon._journal
        monkeypatch.setattr(daemon, "_journal", lambda e: (self.events.append(e), journal(e)))

    def wire(self, wiring):
        self.board = Board(wiring, RealClock(), seed=1)
        self.open_ports = self.board.ports

    def run(self, scenario=None, *, start=None, end_with=signal.SIGTERM):
        """Runs `scenario` beside the daemon, and then ends the daemon unless `end_with` is None."""

        def beside():
            wait_for(lambda: self._ended.is_set() or self.told("READY=1"))
            try:
                if scenario:
                    scenario()
                if end_with is None:
                    wait_for(self._ended.is_set)
            finally:
                if not self._ended.is_set():
                    signal.pthread_kill(threading.main_thread().ident, end_with or signal.SIGTERM)

        # A signal that comes just as the daemon ends by itself must not end pytest.
        usual = signal.signal(signal.SIGTERM, lambda *_: None)
        with ThreadPoolExecutor(2) as pool:
            pool.submit(self._listen)
            outcome = pool.submit(beside)
            try:
                status = daemon.run(self.config, self.data, start, seed=1)
            finally:
                self._ended.set()
        signal.signal(signal.SIGTERM, usual)
        outcome.result()
        return status

    def told(self, line):
        return sum(line in message.splitlines() for message in self._messages)

    def catch_up(self):
        """Waits for the messages that have been sent so far."""
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
            sender.sendto(b"MARK", self._systemd.getsockname())
        wait_for(lambda: self.told("MARK"))

    def saw(self, kind):
        return [event for event in self.events if event.kind == kind]

    def _listen(self):
        while True:
            ended = self._ended.is_set()
            try:
                self._messages.append(self._systemd.recv(4096).decode())
            except TimeoutError:
                if ended:
                    return


@pytest.fixture
def bench(tmp_path, tmp_path_factory, monkeypatch):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        # A socket's name must be short.
        systemd.bind(str(tmp_path_factory.mktemp("n") / "s"))
        systemd.settimeout(0.02)
        yield Bench(tmp_path, monkeypatch, systemd)


def test_sigterm_saves_blanks_the_panel_and_silences_the_buzzer(bench, monkeypatch):
    # Every sound lasts, so that the signal is sure to come in the middle of one.
    play, drone = Buzzer.play, tunes.tune("A5:9000") * 20
    monkeypatch.setattr(Buzzer, "play", lambda buzzer, tune, now: play(buzzer, drone, now))
    board = bench.board

    def answer_a_card():
        wait_for(lambda: bench.saw("card"))
        board.down(1, Button(bench.saw("card")[0].vegetable))
        wait_for(lambda: bench.saw("answer") and board.lamps)
        assert board.hz
        assert board.picture().bits

    assert bench.run(answer_a_card, start=GAME) == Status.STOPPED
    assert (board.hz, board.picture().bits, board.lamps) == (0, 0, frozenset())
    assert bench.saw("answer")[0].fault is None
    (match,) = history.list_matches(bench.data)
    assert (match.state, match.entries) == ("playing", 1)
    assert (bench.told("READY=1"), bench.told("STOPPING=1")) == (1, 1)


@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP"])
def test_ctrl_c_and_a_closed_terminal_end_it_as_cleanly(bench, name):
    number = signal.Signals[name]
    usual = signal.signal(number, signal.default_int_handler)
    try:
        status = bench.run(lambda: wait_for(lambda: bench.board.picture().bits), end_with=number)
    finally:
        assert signal.signal(number, usual) is signal.default_int_handler
    assert (status, bench.board.picture().bits) == (Status.STOPPED, 0)


@pytest.mark.parametrize("loop", [Sampler, Console])
def test_the_watchdog_is_fed_only_while_both_loops_run(bench, monkeypatch, loop):
    monkeypatch.setattr(daemon, "STALE_SECONDS", 0.2)
    monkeypatch.setattr("kakerlak.app._HEARTBEAT_SECONDS", 0.02)
    free, hung = threading.Event(), threading.Event()
    free.set()
    step = loop.step

    def hanging_step(*arguments):
        if not free.is_set():
            hung.set()
            free.wait()
        return step(*arguments)

    def hang_and_recover():
        wait_for(lambda: bench.told("WATCHDOG=1"))
        free.clear()
        try:
            wait_for(hung.is_set)
            time.sleep(daemon.STALE_SECONDS)
            bench.catch_up()
            fed = bench.told("WATCHDOG=1")
            # Time for many feeds, of which one may have been decided on earlier.
            time.sleep(0.5)
            wait_for(lambda: bench.told("STATUS=Stuck"))
            assert bench.told("WATCHDOG=1") <= fed + 1
        finally:
            free.set()
        wait_for(lambda: bench.told("WATCHDOG=1") > fed + 1)

    monkeypatch.setattr(loop, "step", hanging_step)
    assert bench.run(hang_and_recover) == Status.STOPPED


def test_a_loop_that_dies_is_logged_and_ends_the_daemon_with_the_panel_dark(
    bench, monkeypatch, caplog
):
    def break_the_sampler():
        wait_for(lambda: bench.board.picture().bits)
        monkeypatch.setattr(Sampler, "step", lambda *_: 1 / 0)

    assert bench.run(break_the_sampler, end_with=None) == Status.CRASHED
    assert "ZeroDivisionError" in caplog.text
    assert bench.board.picture().bits == 0


def test_the_owners_shut_down_has_a_status_of_its_own(bench, monkeypatch):
    app = daemon.App

    def shutting_down(*arguments, power_off, **options):
        power_off()
        return app(*arguments, power_off=power_off, **options)

    monkeypatch.setattr(daemon, "App", shutting_down)
    assert bench.run(end_with=None) == Status.POWER_OFF


def shows(board, text, fix=""):
    pages = [startup_error.picture(text, turn, fix).bits for turn in range(4)]
    return board.picture().bits in pages


def test_a_bad_configuration_shows_on_the_panel_that_it_describes(bench, capsys):
    wiring = default_wiring(bus="spi")
    bench.wire(replace(wiring, display=replace(wiring.display, controller="sh1106")))
    bench.config.write_text('[display]\nbus = "spi"\ncontroller = "sh1106"\n[buzzer]\npin = 10')
    fault = "buzzer.pin: GPIO10 is the SPI bus's MOSI; use a free GPIO (3, 18)"
    cause, fix = f"kakerlak.toml\n{fault}".split("; ")
    assert bench.run(lambda: wait_for(lambda: shows(bench.board, cause, fix))) == Status.BAD_INPUT
    assert capsys.readouterr().err == f"kakerlak: {bench.config}: {fault}\n"
    assert bench.board.picture().bits == 0


def test_the_error_screen_ends_by_itself_with_the_same_status(bench, monkeypatch):
    monkeypatch.setattr(startup_error, "SHOW_SECONDS", 0.05)
    bench.config.write_text("nonsense")
    assert bench.run(end_with=None) == Status.BAD_INPUT


@pytest.mark.parametrize("pin", [18, 11])
def test_a_busy_pin_is_named_on_the_panel_even_if_it_is_the_reset_pin(bench, capsys, pin):
    def ports_with_a_busy_pin():
        ports = bench.board.ports()
        ports.pins.reserve_pins(bench, pin)
        return ports

    bench._conflicts_with = lambda other: True
    bench.open_ports = ports_with_a_busy_pin
    text = "A pin cannot be used. To see why, run: kakerlak doctor"
    assert bench.run(lambda: wait_for(lambda: shows(bench.board, text))) == Status.NO_PINS
    assert f"GPIO{pin} " in capsys.readouterr().err


@pytest.mark.parametrize(("text", "status"), [("", Status.NO_PINS), ("x", Status.BAD_INPUT)])
def test_with_no_pins_there_is_one_message(bench, capsys, text, status):
    def no_pins():
        raise NoPinFactoryError("run: sim")

    bench.open_ports = no_pins
    bench.config.write_text(text)
    assert bench.run(end_with=None) == status
    assert capsys.readouterr().err.count("\n") == 1


def test_a_console_for_gamepads_plays_with_no_pins(bench, monkeypatch):
    def no_pins():
        raise NoPinFactoryError("run: sim")

    bench.open_ports = no_pins
    monkeypatch.setattr(daemon, "ports_with", lambda pins: replace(bench.board.ports(), pins=pins))
    bench.config.write_text('buttons.wiring = "none"')
    assert bench.run(lambda: wait_for(lambda: bench.saw("screen"))) == Status.STOPPED


def test_by_hand_a_bad_configuration_ends_at_once(bench, monkeypatch):
    monkeypatch.delenv("NOTIFY_SOCKET")
    bench.config.write_text("nonsense")
    assert bench.run(end_with=None) == Status.BAD_INPUT
    assert bench.board.bus_bytes == 0


def test_a_running_console_stops_for_a_restore_and_boots_on_it(bench, tmp_path):
    Desk(tmp_path / "old").play(3)
    backup, _ = backups.back_up(tmp_path / "old", tmp_path / "backup.db")

    def restore_in_mid_game():
        wait_for(lambda: bench.saw("card"))
        assert backups.restore(bench.data, backup).name == "kakerlak.replaced-1.db"
        wait_for(lambda: bench.told("READY=1") == 2)
        assert not bench.told("STOPPING=1")

    assert bench.run(restore_in_mid_game, start=GAME) == Status.STOPPED
    assert [match.state for match in history.list_matches(bench.data)] == ["finished"] * 3
    assert not bench.saw("notice")


def test_a_second_console_is_refused_before_it_touches_anything(bench, capsys, monkeypatch):
    monkeypatch.setattr(daemon, "CHECK_SECONDS", 0)
    with lock.locked(bench.data):
        assert bench.run(end_with=None) == Status.NO_PINS
    assert f"another console is using {bench.data}; stop it" in capsys.readouterr().err
    assert (files(bench.data), bench.board.bus_bytes) == ({}, 0)


def test_a_misnamed_file_beside_the_real_one_is_named_on_the_display(bench, caplog):
    bench.config.with_suffix(".toml.txt").write_text("[console]\nsound = false")
    assert bench.run(lambda: wait_for(lambda: bench.saw("notice"))) == Status.STOPPED
    assert "kakerlak.toml.txt" in bench.saw("notice")[0].text
    assert "kakerlak.toml.txt is ignored" in caplog.text


def test_the_file_on_the_boot_partition_is_used_only_if_it_is_there(tmp_path, monkeypatch):
    monkeypatch.setattr(places, "CONFIG_FILE", tmp_path / "kakerlak.toml")
    assert places.config_file(None) is None
    places.CONFIG_FILE.write_text("[buttons]\nseats = 3")
    assert read_config(places.config_file(None)).wiring.seats == 3


def test_a_boot_partition_that_cannot_be_entered_does_not_mean_the_defaults(tmp_path, monkeypatch):
    monkeypatch.setattr(places, "CONFIG_FILE", tmp_path / "kakerlak.toml")
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    assert places.config_file(None) == places.CONFIG_FILE


def test_saves_are_the_services_where_it_is_installed(tmp_path, monkeypatch):
    monkeypatch.setattr(places, "INSTALLED_DATA", tmp_path / "installed")
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert places.data_directory(None) == tmp_path / "kakerlak"
    places.INSTALLED_DATA.mkdir()
    assert places.data_directory(None) == places.INSTALLED_DATA
    assert places.data_directory(tmp_path) == tmp_path
