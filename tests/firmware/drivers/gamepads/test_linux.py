"""Gamepads on Linux, over real pipes, epoll and inotify, and made-up devices."""

import os
import struct
import sys
from queue import SimpleQueue
from types import SimpleNamespace

import pytest

if sys.platform != "linux":
    pytest.skip("needs Linux", allow_module_level=True)

from kakerlak.drivers.gamepads import codes, linux_pads
from tests.firmware.drivers.kernel import assert_headers_agree

PATIENCE = 20


def test_the_numbers_are_those_of_the_kernels_headers(tmp_path):
    facts = {
        "EVIOCSCLOCKID": linux_pads._EVIOCSCLOCKID,
        **codes.KEYS,
        **{axis.name: axis.value for axis in codes.Axis},
    }
    assert_headers_agree(tmp_path, "linux/input.h", facts)


@pytest.fixture
def machine(tmp_path, monkeypatch):
    monkeypatch.setattr(linux_pads, "NODES", tmp_path / "dev")
    monkeypatch.setattr(linux_pads, "SYSFS", tmp_path / "sys")

    def add(number, keys):
        bits, width = sum(1 << key for key in keys), 8 * struct.calcsize("l")
        words = [f"{bits >> at & 2**width - 1:x}" for at in range(0, bits.bit_length(), width)]
        folder = tmp_path / f"sys/event{number}/device"
        (folder / "capabilities").mkdir(parents=True)
        (folder / "capabilities/key").write_text(" ".join(reversed(words)) + "\n")
        (tmp_path / "dev").mkdir(exist_ok=True)
        (tmp_path / f"dev/event{number}").touch()
        return folder

    port = linux_pads.LinuxPads()
    yield SimpleNamespace(add=add, port=port)
    port.close()


def test_only_pads_are_listed_and_a_new_one_wakes_the_reader(machine):
    port, woken = machine.port, SimpleQueue()
    assert (port.changed(), port.watching, port.numbers()) == (True, False, [])
    machine.add(0, [*codes.LETTER_KEYS, codes.KEYS["BTN_0"]])
    machine.add(1, [0x110, 0x111])
    assert (port.changed(), port.watching, port.changed()) == (True, True, False)
    port.wake_on_input(lambda: woken.put(True))
    machine.add(12, [codes.KEYS["BTN_TRIGGER_HAPPY20"]])
    assert woken.get(timeout=PATIENCE)
    assert (port.changed(), port.numbers()) == (True, [12])
    (linux_pads.NODES / "event12").chmod(0o660)
    assert port.changed()


def test_without_evdev_the_fix_is_named(machine, monkeypatch):
    monkeypatch.setitem(sys.modules, "evdev", None)
    with pytest.raises(OSError, match="apt install python3-evdev"):
        machine.port.open(3)


def test_a_device_gets_the_monotonic_clock_and_its_lamps_are_found(machine, monkeypatch):
    led = machine.add(3, [0x2C0]) / "device/leds/0003:054C:0002.0001::buzz2/brightness"
    led.parent.mkdir(parents=True)
    led.touch()
    reading, writing = os.pipe()
    batches = [[SimpleNamespace(timestamp=lambda: 1.25, type=1, code=0x2C0, value=1)]] * 2

    def read():
        if not batches:
            raise BlockingIOError
        yield from batches.pop()

    fake = SimpleNamespace(
        fd=reading,
        name="Buzz",
        phys="usb-1.2/input0",
        uniq="",
        read=read,
        info=SimpleNamespace(bustype=3, vendor=0x54C, product=2),
        capabilities=lambda: {1: [0x2C0], 3: [(0, SimpleNamespace(min=0, max=255))]},
        close=lambda: os.close(reading),
    )
    requests = []
    monkeypatch.setitem(sys.modules, "evdev", SimpleNamespace(InputDevice=lambda path: fake))
    monkeypatch.setattr("fcntl.ioctl", lambda *request: requests.append(request))
    device = machine.port.open(3)
    assert requests == [(reading, 0x400445A0, struct.pack("i", 1))]
    assert (device.info.place, device.info.axes) == ("usb-1.2/input0", {0: (0, 255)})
    assert device.read() == [(1.25, 1, 0x2C0, 1)] * 2
    device.light(2, True)
    assert led.read_text() == "1"
    device.close()
    os.close(writing)
