"""The television's driver, with the picture decoded from the framebuffer's bytes."""

from itertools import pairwise
from random import Random

import pytest
from PIL import ImageChops, ImageStat

from kakerlak.drivers.tv import painter
from kakerlak.drivers.tv.framebuffer import Layout
from kakerlak.drivers.tv.television import WIPE_LOOKS
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak_sim.board.screen import BGRX, RGB565, RGBA, Mode
from kakerlak_sim.pictures import screenshot, to_colour_image
from tests.firmware.drivers.tv.sofa import Sofa, confetti, picture_of, stage_on

PICTURE = confetti(1)
BLANK = Bitmap.from_rows(["k" * 320] * 180)
SMALL = Mode(320, 180)
BGR565 = ((0, 5), (5, 6), (11, 5), (0, 0))


def patched(frame, *area, colour="r"):
    canvas = Canvas(320, 180)
    canvas.draw(frame, 0, 0)
    canvas.fill(*area, colour=colour)
    return canvas.picture()


def shows(screen, frame, tolerance=0):
    difference = ImageChops.difference(stage_on(screen), to_colour_image(frame))
    return max(high for _, high in difference.getextrema()) <= tolerance


@pytest.mark.parametrize(
    "mode",
    [
        Mode(1920, 1080),
        Mode(720, 576, 16, RGB565, padding=96),
        Mode(333, 201, 16, BGR565, padding=2),
        Mode(480, 800, 32, RGBA, padding=20, pan=(3, 800)),
        Mode(320, 240, 24, BGRX, padding=1),
        Mode(320, 180, 32, ((8, 8), (16, 8), (24, 8), (0, 0))),
    ],
)
def test_any_depth_stride_and_channel_order(mode):
    sofa = Sofa("none", mode)
    sofa.show(PICTURE)
    assert shows(sofa.screen, PICTURE, tolerance=4 * (mode.depth == 16))
    assert b"\xaa" * 64 not in sofa.screen.memory, "the text console is still there"


@pytest.mark.parametrize("mode", [SMALL, Mode(650, 370, 16, RGB565, padding=6, pan=(2, 5))])
def test_any_change_arrives_whole(mode):
    sofa, random, frame = Sofa("none", mode), Random(3), PICTURE
    for _ in range(15):
        for _ in range(random.randint(1, 4)):
            area = random.randint(-5, 319), random.randint(-5, 179), *random.sample(range(1, 40), 2)
            frame = patched(frame, *area, colour=random.choice("rgbk"))
        sofa.show(frame)
        assert shows(sofa.screen, frame, tolerance=4 * (mode.depth == 16))


def test_only_the_rows_that_changed_are_written():
    sofa = Sofa("none")
    sofa.show(BLANK)
    before = sofa.screen.bytes_written
    sofa.show(BLANK)
    sofa.wait(5)
    sofa.show(patched(patched(BLANK, 0, 5, 2, 3), 319, 99, 1, 1))
    assert sofa.screen.bytes_written - before == (3 + 1) * 4 * sofa.screen.mode.stride


@pytest.mark.parametrize("row", [0, 90, 179])
def test_no_write_lies_within_one_scanline(row):
    """Linux's drivers with a shadow copy would show nothing of it."""
    screen, writes = Sofa("none", SMALL).screen, []
    device = screen.open()
    drawn = painter.Painter(device, Layout.read(device))
    drawn.draw(picture_of(BLANK).stage, 4)
    device.write = lambda offset, data: writes.append((offset, len(data)))
    drawn.draw(picture_of(patched(BLANK, 300, row, 20, 1)).stage, 4)
    assert writes == [(min(row, 178) * SMALL.stride, 2 * SMALL.stride)]


def test_it_never_turns_upside_down_though_the_oled_does():
    sofa = Sofa("i2c", SMALL)
    sofa.show(PICTURE, upside_down=True)
    assert shows(sofa.screen, PICTURE)
    assert sofa.board.picture().bits == PICTURE.cropped(0, 0, 128, 64).upside_down().bits


def test_each_level_of_brightness_is_brighter_than_the_last():
    sofa, seen = Sofa("none", SMALL), []
    for level in range(1, 6):
        sofa.displays.set_brightness(level)
        sofa.show(PICTURE)
        seen.append(sum(ImageStat.Stat(stage_on(sofa.screen)).mean))
    assert all(brighter > 1.05 * dimmer for dimmer, brighter in pairwise(seen))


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
    ("mode", "advice"), [(Mode(depth=8), "it has 8); add video="), (Mode(128, 64), "320 by 180")]
)
def test_a_screen_that_cannot_be_used_is_explained_once(mode, advice, caplog):
    sofa = Sofa(mode=mode)
    sofa.show(PICTURE)
    sofa.wait(5)
    assert [advice in message for message in caplog.messages] == [True]
    assert (sofa.connections, sofa.screen.bytes_written) == ([], 0)


def test_a_console_that_cannot_be_hidden_is_explained_once_and_wiped_only_now_and_then(caplog):
    sofa = Sofa("none", SMALL)
    sofa.screen.may_hide_console = False
    sofa.show(PICTURE, untimed=True)
    sofa.screen.show_console()
    sofa.wait(WIPE_LOOKS + 5)
    assert shows(sofa.screen, PICTURE)
    assert sofa.screen.bytes_written == 2 * len(sofa.screen.memory)
    assert ["/dev/tty0" in message for message in caplog.messages] == [True]


def test_a_fault_in_rendering_leaves_the_oled_playing(caplog, monkeypatch):
    monkeypatch.setattr(painter, "render", lambda stage: 1 / 0)
    sofa = Sofa(mode=SMALL)
    sofa.show(PICTURE)
    sofa.wait(5)
    assert sofa.board.picture().bits == PICTURE.cropped(0, 0, 128, 64).bits
    assert sofa.connections == []
    assert caplog.text.count("ZeroDivisionError") == 1
