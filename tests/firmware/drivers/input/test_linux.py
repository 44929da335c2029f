"""The code that speaks to Linux, over real pipes, epoll and inotify, and made-up devices."""

import os
import shutil
import struct
import subprocess
import sys
from queue import SimpleQueue
from types import SimpleNamespace

import pytest

if sys.platform != "linux":
    pytest.skip("needs Linux", allow_module_level=True)

from kakerlak.drivers.gamepads import codes, linux_pads
from kakerlak.drivers.gpio import edges

PATIENCE = 20


@pytest.mark.skipif(
    not (shutil.which("cc") and os.access("/usr/include/linux/gpio.h", os.R_OK)),
    reason="needs a C compiler and the kernel's headers",
)
def test_the_numbers_are_those_of_the_kernels_headers(tmp_path):
    facts = {
        "GPIO_V2_GET_LINE_IOCTL": edges._GET_LINE.value,
        "GPIO_V2_LINE_SET_CONFIG_IOCTL": edges._SET_CONFIG.value,
        "GPIO_V2_LINE_GET_VALUES_IOCTL": edges._GET_VALUES.value,
        "GPIO_V2_LINE_FLAG_INPUT | GPIO_V2_LINE_FLAG_BIAS_PULL_UP": edges._PULLED_UP_INPUT,
        "GPIO_V2_LINE_FLAG_EDGE_RISING | GPIO_V2_LINE_FLAG_EDGE_FALLING": edges._BOTH_EDGES,
        "sizeof(struct gpio_v2_line_event)": edges._EVENT.size,
        "offsetof(struct gpio_v2_line_event, offset)": 12,
        "offsetof(struct gpio_v2_line_request, num_lines)": edges._REQUEST.size - 32,
        "EVIOCSCLOCKID": linux_pads._EVIOCSCLOCKID,
        **codes.KEYS,
        **{axis.name: axis.value for axis in codes.Axis},
    }
    lines = [f"#include <{name}.h>" for name in ("stddef", "linux/gpio", "linux/input")]
    lines += [f'_Static_assert(({fact}) == {value}u, "{fact}");' for fact, value in facts.items()]
    (tmp_path / "facts.c").write_text("\n".join(lines))
    subprocess.run(["cc", "-fsyntax-only", tmp_path / "facts.c"], check=True)


def test_edges_wake_the_reader_once_and_keep_their_stamps(monkeypatch):
    reading, writing = os.pipe()
    monkeypatch.setattr(edges, "_request", lambda chip, numbers: reading)
    lines, woken = edges.KernelLines(None, [4, 13]), SimpleQueue()
    assert (lines.pending(), lines.read()) == (False, [])
    lines.wake_on_edge(lambda: woken.put("first"))
    os.write(writing, struct.pack("=QII32x", 1_500_000_000, 2, 13))
    assert woken.get(timeout=PATIENCE) == "first"
    lines.wake_on_edge(lambda: woken.put("still unread"))
    assert woken.get(timeout=PATIENCE) == "still unread"
    assert (lines.pending(), lines.read(), lines.pending()) == (True, [(0b10, 1.5)], False)
    lines.close()
    os.close(writing)
    assert woken.empty()


def test_a_file_that_is_no_gpio_chip_is_refused(tmp_path):
    (tmp_path / "gpiochip0").touch()
    with pytest.raises(OSError, match="ioctl"):
        edges.KernelLines(tmp_path / "gpiochip0", [4])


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
