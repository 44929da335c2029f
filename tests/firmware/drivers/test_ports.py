"""The way to a Pi's pins and buses: gpiozero's real back ends, over fakes of their libraries."""

import errno
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
from gpiozero.exc import PinUnknownPi
from gpiozero.pins import local

from kakerlak.drivers import ports
from kakerlak.drivers.gpio import pin_factory
from kakerlak.drivers.gpio.lamps import Lamps
from kakerlak.drivers.gpio.pin_factory import NoPinFactoryError, open_pin_factory
from kakerlak.drivers.gpio.pins import Claims, PinBusyError
from kakerlak.drivers.gpio.wiring import BuzzerWiring
from kakerlak.drivers.ports import BusError, open_ports
from kakerlak.drivers.sound.buzzer import READY_HZ, Buzzer
from kakerlak.ui.tunes import tune

BACKENDS = ("gpiozero.pins.lgpio", "gpiozero.pins.rpigpio")

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


class FakeLgpio:
    SET_PULL_NONE, SET_PULL_UP, SET_PULL_DOWN = 128, 32, 64
    RISING_EDGE, FALLING_EDGE, BOTH_EDGES = 1, 2, 3

    class error(Exception):
        pass

    def __init__(self, labels):
        self.labels = labels
        self.open, self.closed, self.busy, self.outputs = [], [], set(), set()
        self.levels, self.pwm, self.pulled_up = {}, {}, set()

    def gpiochip_open(self, chip):
        if self.labels.get(chip) is None:
            raise self.error("can not open gpiochip")
        self.open.append(chip)
        return chip

    def gpiochip_close(self, handle):
        self.open.remove(handle)
        self.closed.append(handle)

    def gpio_get_chip_info(self, handle):
        return [0, 54, f"gpiochip{handle}", self.labels[handle]]

    def gpio_claim_input(self, handle, pin, flags=0):
        if pin in self.busy:
            raise self.error("GPIO busy")
        self.outputs.discard(pin)
        self.pulled_up |= {pin} if flags == self.SET_PULL_UP else set()

    def gpio_free(self, handle, pin):
        self.pulled_up.discard(pin)

    def gpio_read(self, handle, pin):
        return int(pin in self.pulled_up)

    def gpio_claim_output(self, handle, pin):
        self.outputs.add(pin)

    def gpio_get_mode(self, handle, pin):
        return 2 * (pin in self.outputs)

    def gpio_write(self, handle, pin, level):
        self.levels[pin] = level

    def tx_pwm(self, handle, pin, hz, duty):
        self.pwm[pin] = (hz, duty)
        self.levels[pin] = 1


@pytest.fixture
def pi(monkeypatch, tmp_path):
    """A Pi 5 with neither library, until the test installs one."""

    def with_lgpio(labels):
        for chip in labels:
            (tmp_path / f"gpiochip{chip}").touch()
        monkeypatch.setitem(sys.modules, "lgpio", FakeLgpio(labels))
        return sys.modules["lgpio"]

    def with_rpi_gpio():
        monkeypatch.setitem(sys.modules, "RPi", MagicMock())
        return sys.modules["RPi"].GPIO

    monkeypatch.setattr(local, "get_pi_revision", lambda: 0xD04170)
    monkeypatch.setattr(pin_factory, "DEVICES", tmp_path)
    for name in ("lgpio", "RPi"):
        monkeypatch.setitem(sys.modules, name, None)
    yield SimpleNamespace(with_lgpio=with_lgpio, with_rpi_gpio=with_rpi_gpio)
    local.LocalPiFactory.pins.clear()
    for name in BACKENDS:
        sys.modules.pop(name, None)


def refusal(library="auto"):
    with pytest.raises(NoPinFactoryError) as caught:
        open_pin_factory(library)
    return str(caught.value)


@pytest.mark.parametrize("error", [PinUnknownPi, FileNotFoundError])
def test_a_laptop_is_pointed_to_the_simulator(monkeypatch, error):
    monkeypatch.setattr(local, "get_pi_revision", MagicMock(side_effect=error))
    assert refusal().endswith("run: sim")


@pytest.mark.parametrize(
    ("labels", "header"),
    [
        ({0: "pinctrl-bcm2835", 1: "raspberrypi-exp-gpio"}, 0),
        ({0: "pinctrl-bcm2711"}, 0),
        ({0: "gpio-brcmstb@107d508500", 4: "pinctrl-rp1"}, 4),
        ({0: "pinctrl-rp1", 4: "ftdi-cbus"}, 0),
        ({11: None, 12: "gpio-brcmstb@107d517c00", 15: "pinctrl-rp1"}, 15),
    ],
)
def test_the_chip_is_found_by_its_label(pi, labels, header):
    lgpio = pi.with_lgpio(labels)
    pi.with_rpi_gpio()
    factory = open_pin_factory()
    assert (factory.chip, lgpio.open) == (header, [header])
    assert header not in lgpio.closed
    factory.close()
    assert lgpio.open == []


def test_rpi_gpio_serves_without_lgpio_or_when_asked_for(pi):
    pi.with_rpi_gpio()
    assert type(open_pin_factory()).__name__ == "RPiGPIOFactory"
    assert "rpi-gpio" not in refusal("lgpio")
    pi.with_lgpio({0: "pinctrl-rp1"})
    assert type(open_pin_factory("rpi-gpio")).__name__ == "RPiGPIOFactory"


def test_one_message_gives_each_librarys_reason_and_fix(pi, recwarn):
    assert "apt install python3-lgpio" in refusal()
    pi.with_lgpio({0: "gpio-mockup"})
    assert "found: gpio-mockup" in refusal()
    pi.with_lgpio({0: None})
    pi.with_rpi_gpio().gpio_function.side_effect = RuntimeError("Cannot determine SOC address")
    _, lgpio, rpi_gpio = refusal().splitlines()
    assert "Join the gpio group" in lgpio
    assert "Cannot determine SOC address. On a Pi 5, use lgpio" in rpi_gpio
    assert not recwarn


def test_an_empty_lgpio_counts_as_missing(pi, monkeypatch):
    monkeypatch.setitem(sys.modules, "lgpio", SimpleNamespace())
    assert "lgpio: not installed" in refusal()


def test_an_import_that_raises_runtime_error_is_a_reason_too(pi, monkeypatch, tmp_path):
    (tmp_path / "RPi.py").write_text("raise RuntimeError('Only on a Raspberry Pi!')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "RPi")
    assert "rpi-gpio: Only on a Raspberry Pi." in refusal()


@linux_only
@pytest.mark.parametrize("lg_wd", [False, True])
def test_the_real_lgpio_imports_in_a_read_only_folder_and_leaves_us_there(tmp_path, lg_wd):
    if not any(Path(folder, "lgpio.py").exists() for folder in sys.path):
        pytest.skip("lgpio is not installed")
    code = (
        "import os; from kakerlak.drivers.gpio import pin_factory as p; "
        "print(p._import_lgpio().__name__, os.getcwd())"
    )
    environment = os.environ | ({"LG_WD": str(tmp_path)} if lg_wd else {})
    output = subprocess.check_output([sys.executable, "-c", code], cwd="/proc", env=environment)
    assert output == b"lgpio /proc\n"


def test_a_pin_that_an_overlay_owns_is_named_and_the_rest_are_given_back(pi):
    lgpio = pi.with_lgpio({0: "pinctrl-rp1"})
    lgpio.busy.add(10)
    with pytest.raises(PinBusyError, match=r"GPIO10 \(seat 2 lamp\).*GPIO busy.*overlay"):
        Lamps((22, 10), open_ports().pins)
    assert lgpio.outputs == set()


def test_under_lgpio_the_buzzer_is_written_low_after_its_pwm(pi):
    lgpio = pi.with_lgpio({0: "pinctrl-rp1"})
    buzzer = Buzzer(BuzzerWiring(), open_ports().pins)
    buzzer.play(tune("A6:100 A7:100"), 0)
    assert lgpio.pwm[18] == (1760, 50)
    buzzer.step(0.1)
    assert lgpio.pwm[18] == (3520, 50)
    buzzer.step(0.2)
    assert (lgpio.pwm[18], lgpio.levels[18]) == ((0, 0), 0)
    buzzer.close()


@pytest.mark.parametrize(("active_low", "duty"), [(False, 0), (True, 100)])
def test_a_ready_buzzer_keeps_lgpios_pwm_thread_awake(pi, active_low, duty):
    lgpio = pi.with_lgpio({0: "pinctrl-rp1"})
    buzzer = Buzzer(BuzzerWiring(active_low=active_low), open_ports().pins)
    buzzer.set_ready(True, 0)
    assert lgpio.pwm[18] == (READY_HZ, duty)
    buzzer.play(tune("A6:100"), 0)
    assert lgpio.pwm[18] == (1760, 50)
    buzzer.step(0.1)
    assert lgpio.pwm[18] == (READY_HZ, duty)
    buzzer.close()
    assert (lgpio.pwm[18], lgpio.levels[18]) == ((0, 0), active_low)


def test_under_rpi_gpio_the_buzzer_is_written_low_after_its_pwm(pi):
    gpio = pi.with_rpi_gpio()
    buzzer = Buzzer(BuzzerWiring(), open_ports().pins)
    gpio.reset_mock()
    buzzer.play(tune("A6:100"), 0)
    buzzer.step(0.1)
    assert [(name, *arguments) for name, arguments, _ in gpio.mock_calls if "__" not in name] == [
        ("PWM", 18, 1760),
        ("PWM().start", 0),
        ("PWM().ChangeDutyCycle", 50),
        ("PWM().stop",),
        ("output", 18, False),
    ]
    buzzer.close()


@linux_only
def test_i2c_selects_the_address_and_writes_each_transfer_whole(monkeypatch, tmp_path):
    node, ioctl = tmp_path / "i2c-1", MagicMock()
    monkeypatch.setattr(ports, "I2C_NODE", str(node))
    monkeypatch.setattr("fcntl.ioctl", ioctl)
    with pytest.raises(BusError, match=r"I2C is off.*do_i2c 0"):
        ports.open_i2c(0x3D)
    node.touch()
    bus = ports.open_i2c(0x3D)
    bus.write(bytes(1025))
    assert (ioctl.call_args.args[1:], node.stat().st_size) == ((0x0703, 0x3D), 1025)
    bus.close()
    ioctl.side_effect = OSError(errno.EBUSY, "Device or resource busy")
    with pytest.raises(BusError, match="kernel driver"):
        ports.open_i2c(0x3D)


def test_spi_without_spidev_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "spidev", None)
    with pytest.raises(BusError, match="apt install python3-spidev"):
        ports.Spi(8_000_000)


def test_spi_goes_through_spidev(monkeypatch):
    monkeypatch.setitem(sys.modules, "spidev", MagicMock())
    device = sys.modules["spidev"].SpiDev()
    ports.Spi(8_000_000).write(b"\xaf")
    device.open.assert_called_once_with(0, 0)
    device.writebytes2.assert_called_once_with(b"\xaf")
    assert device.max_speed_hz == 8_000_000
    device.open.side_effect = PermissionError(errno.EACCES, "Permission denied")
    with pytest.raises(BusError, match="Join the spi group"):
        ports.Spi(8_000_000)


@linux_only
def test_where_the_kernel_refuses_edge_events_the_pins_are_still_read(pi):
    lgpio = pi.with_lgpio({0: "pinctrl-bcm2835"})
    claims = Claims(open_pin_factory())
    inputs = claims.inputs([(4, "a button"), (5, "another")])
    assert (inputs.watch(), lgpio.pulled_up, inputs.low()) == (None, {4, 5}, 0)
    claims.close()


def test_lgpio_is_imported_from_a_folder_that_cannot_be_entered_again(pi, monkeypatch, tmp_path):
    pi.with_lgpio({0: "pinctrl-bcm2835"})
    monkeypatch.chdir(tmp_path)
    chdir = os.chdir

    def refuse_home(folder):
        if Path(folder) == tmp_path:
            raise PermissionError(errno.EACCES, "Permission denied")
        chdir(folder)

    with monkeypatch.context() as patch:
        patch.setattr(os, "chdir", refuse_home)
        assert open_pin_factory().chip == 0
    assert Path.cwd().exists()
