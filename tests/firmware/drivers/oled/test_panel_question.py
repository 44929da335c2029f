"""Choosing the OLED's controller by the buttons, on a console that has never been played."""

from contextlib import closing

import pytest

from kakerlak.ui.buttons import OK, UP
from kakerlak.ui.canvas import Canvas
from tests.rig import Rig


def is_clean(rig):
    canvas = Canvas()
    rig.scene.draw(canvas)
    return rig.picture().bits == canvas.picture().bits


def test_an_sh1106_is_guessed_confirmed_and_remembered(tmp_path):
    with closing(Rig(tmp_path, panel="sh1106")) as rig:
        rig.wait(600)
        seen = [(rig.screen, is_clean(rig))]
        for _ in range(2):
            rig.press(1, UP)
            rig.wait(200)
            seen.append((rig.screen, is_clean(rig)))
        assert seen == [("panel-question", clean) for clean in (True, False, True)]
        rig.press(1, OK)
        rig.powercut()
        rig.wait(600)
        assert (rig.screen, is_clean(rig)) == ("welcome", True)


@pytest.mark.parametrize(
    ("panel", "config"), [("ssd1306", ""), ("sh1106", 'display.controller = "ssd1306"')]
)
def test_the_usual_panel_or_a_configured_one_raises_no_question(tmp_path, panel, config):
    with closing(Rig(tmp_path, config=config, panel=panel)) as rig:
        rig.wait(1000)
        assert rig.screen == "welcome"


def test_a_console_that_has_been_played_is_not_asked_but_its_owner_can_choose(tmp_path):
    with closing(Rig(tmp_path)) as rig:
        rig.join(1)
    with closing(Rig(tmp_path, panel="sh1106")) as rig:
        rig.wait(1000)
        assert (rig.screen, is_clean(rig)) == ("lobby", False)
        rig.open_owner_menu()
        rig.choose("Service", "Panel type")
        rig.wait(200)
        rig.press(1, UP)
        rig.wait(200)
        rig.press(1, OK)
        rig.powercut()
        rig.wait(600)
        assert (rig.screen, is_clean(rig)) == ("lobby", True)
