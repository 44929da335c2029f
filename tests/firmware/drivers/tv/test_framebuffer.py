"""Linux's framebuffer and text console, over files that stand in for their devices."""

import errno
import os
import sys

import pytest

from kakerlak.drivers.tv import framebuffer
from kakerlak.drivers.tv.framebuffer import Layout, LinuxFramebuffer, ScreenError
from kakerlak.drivers.tv.painter import Painter
from kakerlak_sim.board.screen import RGB565, Mode
from tests.firmware.drivers.tv.sofa import Sofa, confetti, picture_of

PICTURE = confetti(1)


class Kernel:
    """Answers the ioctls for a file that stands in for /dev/fb0, and for a text console."""

    def __init__(self, folder, monkeypatch):
        self.sofa = Sofa("none", Mode(320, 200, 16, RGB565))
        self.node, self.sysfs, terminal = folder / "fb0", folder / "sysfs", folder / "tty0"
        self.node.write_bytes(self.sofa.screen.memory)
        terminal.touch()
        self.console_mode, self.privileged = 0, True
        monkeypatch.setattr(framebuffer, "TERMINALS", (folder / "missing", terminal))
        monkeypatch.setattr("fcntl.ioctl", self.ioctl)

    def ioctl(self, node, request, argument):
        if request == 0x4B3B:
            argument[0] = self.console_mode
        elif request == 0x4B3A:
            if not self.privileged:
                raise OSError(errno.EPERM, "Operation not permitted")
            self.console_mode = argument
        else:
            answer = self.sofa.screen.open().ask(request)
            argument[: len(answer)] = answer

    def connector(self, name, status):
        path = self.sysfs / "device/drm/card1" / f"card1-{name}" / "status"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"{status}\n")


@pytest.fixture
def kernel(tmp_path, monkeypatch):
    if sys.platform != "linux":
        pytest.skip("a framebuffer needs Linux")
    return Kernel(tmp_path, monkeypatch)


def test_linuxs_device_gets_the_same_bytes_as_the_model_even_by_short_writes(kernel, monkeypatch):
    write = os.pwrite
    monkeypatch.setattr(os, "pwrite", lambda node, data, at: write(node, data[:4096], at))
    device = LinuxFramebuffer(kernel.node, kernel.sysfs)
    Painter(device, Layout.read(device)).draw(picture_of(PICTURE).stage, 4)
    device.close()
    kernel.sofa.show(PICTURE)
    assert kernel.node.read_bytes() == kernel.sofa.screen.memory


def test_the_connectors_say_whether_a_screen_is_attached(kernel):
    device = LinuxFramebuffer(kernel.node, kernel.sysfs)
    answers = [device.is_attached()]
    kernel.connector("Writeback-1", "unknown")
    kernel.connector("HDMI-A-1", "disconnected")
    answers.append(device.is_attached())
    kernel.connector("HDMI-A-2", "connected")
    answers.append(device.is_attached())
    device.close()
    assert answers == [True, False, True]


@pytest.mark.parametrize("mode_before", [0, 1])
def test_the_text_console_is_left_as_it_was_found(kernel, mode_before):
    kernel.console_mode = mode_before
    device = LinuxFramebuffer(kernel.node, kernel.sysfs)
    assert [device.hide_console(), device.hide_console()] == [bool(mode_before), True]
    assert kernel.console_mode == 1
    device.close()
    assert kernel.console_mode == mode_before


def test_a_text_console_that_cannot_be_hidden_is_an_error(kernel):
    kernel.privileged = False
    device = LinuxFramebuffer(kernel.node, kernel.sysfs)
    with pytest.raises(ScreenError, match="login prompt cannot be hidden"):
        device.hide_console()
    device.close()
