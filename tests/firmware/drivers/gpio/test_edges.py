"""The kernel's edge events, over a real pipe and epoll."""

import os
import struct
import sys
from queue import SimpleQueue

import pytest

if sys.platform != "linux":
    pytest.skip("needs Linux", allow_module_level=True)

from kakerlak.drivers.gpio import edges
from tests.firmware.drivers.kernel import assert_headers_agree

PATIENCE = 20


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
    }
    assert_headers_agree(tmp_path, "linux/gpio.h", facts)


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
