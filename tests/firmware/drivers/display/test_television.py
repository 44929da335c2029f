"""The big screen's driver, with the picture decoded from the framebuffer's bytes."""

import errno
import os
import sys
from functools import partial
from random import Random

import pytest
from kakerlak.ui.colours import Colours
from PIL import ImageChops

from kakerlak.drivers.tv import border, framebuffer
from kakerlak.drivers.tv.framebuffer import Layout, LinuxFramebuffer
from kakerlak.drivers.tv.painter import Painter
from kakerlak.ui import palette
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.picture import Picture, PlayerView
from kakerlak.ui.table import Side
from kakerlak_sim.board.screen import BGRX, RGB565, RGBA, Mode
from kakerlak_sim.pictures import screenshot, to_colour_image
from tests.firmware.drivers.display.sofa import Sofa, confetti, frame_on

PICTURE = confetti(1)
SMALL = Mode(320, 180)
BGR565 = ((0, 5), (5, 6), (11, 5), (0, 0))


def patched(frame, *area, colour="r"):
    canvas = Canvas()
    canvas.draw(frame, 0, 0)
    canvas.fill(*area, colour=colour)
    return canvas.picture()


def write_at_once(memory, writes, offsets, line):
    for offset in offsets:
        writes.append(offset)
        memory[offset : offset + len(line)] = line


def shows(screen, frame, tolerance=0):
    difference = ImageChops.difference(frame_on(screen), to_colour_image(frame))
    return max(high for _, high in difference.getextrema()) <= tolerance


@pytest.mark.parametrize(
    "mode",
    [
        Mode(1920, 1080),
        Mode(720, 576, 16, RGB565, padding=96),
        Mode(333, 201, 16, BGR565, padding=2),
        Mode(480, 800, 32, RGBA, padding=20, pan=(3, 800)),
        Mode(320, 240, 24, BGRX, padding=1),
        Mode(160, 90, 32, ((8, 8), (16, 8), (24, 8), (0, 0))),
    ],
)
def test_any_depth_stride_and_channel_order(mode):
    sofa = Sofa("none", mode)
    sofa.show(PICTURE)
    assert shows(sofa.screen, PICTURE, tolerance=4 * (mode.depth == 16))
    assert b"\xaa" * 64 not in sofa.screen.memory, "the text console is still there"
    assert screenshot(sofa.screen).getpixel((0, mode.height - 1)) != (0, 0, 0)


def test_any_change_arrives_whole():
    sofa, random, frame = Sofa("none", SMALL), Random(3), PICTURE
    for _ in range(30):
        frame = Bitmap.from_rows(frame.letters()) if random.random() < 0.1 else frame
        for _ in range(random.randint(1, 3)):
            area = random.randint(-5, 127), random.randint(-5, 63), *random.sample(range(1, 30), 2)
            frame = patched(frame, *area, colour=random.choice("rgbk"))
        sofa.show(frame)
        assert shows(sofa.screen, frame)


def test_only_what_changed_is_written():
    sofa, blank = Sofa("none"), Canvas().picture()
    sofa.show(blank)
    before = sofa.screen.bytes_written
    sofa.show(Canvas().picture())
    sofa.wait(5)
    sofa.show(patched(patched(blank, 0, 5, 2, 3), 127, 9, 1, 1))
    assert sofa.screen.bytes_written - before == 7 * 8 * 8 * 4


def test_a_wide_change_takes_one_write_a_row_and_leaves_the_margins_as_they_were():
    screens = [Sofa("none", Mode(501, 290)).screen for _ in range(2)]
    devices = [screen.open() for screen in screens]
    painter, fresh = (Painter(device, Layout.read(device)) for device in devices)
    writes, changed = [], Picture(patched(patched(PICTURE, 3, 5, 100, 2), 50, 6, 70, 2, colour="b"))
    for device, screen in zip(devices, screens, strict=True):
        device.write_lines = partial(write_at_once, screen.memory, writes)
    fresh.draw(changed)
    painter.draw(Picture(PICTURE))
    writes.clear()
    painter.draw(changed)
    assert len(writes) == 3
    assert screens[0].memory == screens[1].memory
    assert screenshot(screens[0]).getpixel((0, 30)) == palette.rgb(border.SURROUND)


def test_it_never_turns_upside_down_though_the_oled_does():
    sofa = Sofa("i2c", SMALL)
    sofa.show(PICTURE, upside_down=True)
    assert shows(sofa.screen, PICTURE)
    assert sofa.board.picture() == PICTURE.upside_down()


def test_it_is_found_within_two_seconds_and_again_in_another_mode():
    sofa = Sofa(plugged=False)
    sofa.show(PICTURE)
    for mode in (SMALL, Mode(640, 480, 16, RGB565)):
        sofa.wait(3.3)
        sofa.screen.plug(mode)
        sofa.wait(1.1)
        assert shows(sofa.screen, PICTURE, tolerance=4)
        assert sofa.screen.console_hidden
        sofa.screen.unplug()
    assert sofa.connections == []


def test_it_is_black_while_the_console_sleeps_even_if_plugged_in_then():
    sofa = Sofa("none", SMALL)
    sofa.show(PICTURE, untimed=True)
    sofa.displays.set_lit(False)
    sofa.show(PICTURE, untimed=True)
    assert screenshot(sofa.screen).getbbox() is None
    before = sofa.screen.bytes_written
    sofa.wait(60)
    assert sofa.screen.bytes_written == before
    sofa.screen.unplug()
    sofa.wait(2)
    sofa.screen.plug(SMALL)
    sofa.wait(2)
    assert screenshot(sofa.screen).getbbox() is None
    sofa.displays.set_lit(True)
    sofa.show(PICTURE)
    assert shows(sofa.screen, PICTURE)


def test_a_late_login_prompt_is_wiped_and_closing_gives_the_console_back():
    sofa = Sofa("none", SMALL)
    sofa.show(PICTURE, untimed=True)
    sofa.screen.show_console()
    sofa.wait(1.1)
    assert (shows(sofa.screen, PICTURE), sofa.screen.console_hidden) == (True, True)
    sofa.runner.stop()
    sofa.displays.close()
    assert not sofa.screen.console_hidden


@pytest.mark.parametrize(
    ("mode", "advice"), [(Mode(depth=8), "it has 8); add video="), (Mode(128, 64), "160 by 90")]
)
def test_a_screen_that_cannot_be_used_is_explained_once(mode, advice, caplog):
    sofa = Sofa(mode=mode)
    sofa.show(PICTURE)
    sofa.wait(5)
    assert [advice in message for message in caplog.messages] == [True]
    assert (sofa.connections, sofa.screen.bytes_written) == ([], 0)


def test_a_fault_in_colouring_leaves_the_oled_playing(caplog):
    sofa = Sofa(mode=SMALL)
    sofa.show(Bitmap(128, 64, PICTURE.bits, PICTURE.mask, Colours(lambda: 1 / 0)))
    assert (sofa.board.picture(), sofa.connections) == (PICTURE, [])
    assert "ZeroDivisionError" in caplog.text


def view(seat, cards=None, acting=False):
    face = Bitmap.from_rows(["PJYMVO"[seat - 1] * 16] * 16)
    return PlayerView(seat, Side.BOTTOM, face, "r", cards, acting)


@pytest.mark.parametrize("count", range(1, 7))
def test_the_border_shows_every_face_whole_in_the_order_of_the_seats(count):
    players = tuple(view(seat, 88, seat == 1) for seat in range(count, 0, -1))
    rows = border.compose(Picture(Canvas().picture(), players=players))
    assert (len(rows), {len(row) for row in rows}) == (90, {160})
    inks = [palette.INKS[letter] for letter in "pjymvo"[:count]]
    assert [b"".join(rows).count(ink) for ink in inks] == [256] * count
    assert inks == sorted(inks, key=rows[78].index)


def test_the_border_tells_every_size_of_hand_and_whose_turn_it_is_without_colour():
    def shape(cards, acting=False):
        players = (view(1, cards, acting), *map(view, range(2, 7)))
        rows = border.compose(Picture(Canvas().picture(), players=players))
        return bytes(sum(palette.RGB[ink]) > 250 for ink in b"".join(rows[68:]))

    shapes = [*map(shape, (None, *range(12), 64, 100, 128)), shape(0, acting=True)]
    assert len(set(shapes)) == len(shapes)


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


def test_linuxs_device_gets_the_same_bytes_as_the_model(kernel):
    device = LinuxFramebuffer(kernel.node, kernel.sysfs)
    Painter(device, Layout.read(device)).draw(Picture(PICTURE))
    device.close()
    kernel.sofa.show(PICTURE)
    assert kernel.node.read_bytes() == kernel.sofa.screen.memory


def test_a_write_up_to_the_right_edge_is_followed_by_one_across_two_lines(kernel, monkeypatch):
    """Drivers with a shadow copy would show nothing of it otherwise."""
    writes = []
    monkeypatch.setattr(os, "pwrite", lambda node, data, at: writes.append((at, len(data))))
    device = LinuxFramebuffer(kernel.node, kernel.sysfs)
    device.write_lines(range(1280, 1920, 640), bytes(8))
    device.write_lines(range(1912, 2552, 640), bytes(8))
    device.close()
    assert writes == [(1280, 8), (1912, 8), (1279, 2)]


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


@pytest.mark.parametrize(("privileged", "mode_before"), [(True, 0), (True, 1), (False, 0)])
def test_the_text_console_is_left_as_it_was_found(kernel, privileged, mode_before):
    kernel.privileged, kernel.console_mode = privileged, mode_before
    device = LinuxFramebuffer(kernel.node, kernel.sysfs)
    assert [device.hide_console(), device.hide_console()] == [bool(mode_before), privileged]
    assert kernel.console_mode == privileged
    device.close()
    assert kernel.console_mode == mode_before
