import pytest

from kakerlak.games import GAMES
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Button
from kakerlak.ui.translation import current_language
from tests.rig import salad


def in_settings(boot, config="", folder=None):
    rig = boot(config=config, folder=folder)
    rig.join(1)
    rig.open_grown_ups()
    rig.choose("Settings")
    return rig


def value(rig, label):
    return next(item.value for item in rig.scene.items if item.label == label)


def test_sound_off_silences_the_buzzer(boot):
    rig = in_settings(boot)
    rig.dial("Sound", False)
    tones = len(rig.seen("tone"))
    rig.press(1, LEFT, LEFT, OK)
    rig.answer()
    assert len(rig.seen("tone")) == tones


def test_brightness_and_rotation_reach_the_panel_and_outlast_a_power_cut(boot):
    upright = boot()
    upright.join(1)
    upright.press(1, OK)
    rig = in_settings(boot)
    rig.dial("Brightness", 1)
    rig.dial("Rotation", 180)
    rig.powercut()
    rig.join(1)
    rig.press(1, OK)
    assert rig.picture() == upright.picture().upside_down()
    assert 0 < rig.board.brightness < upright.board.brightness


def test_the_language_changes_at_once(boot):
    danish = in_settings(boot, 'console.language = "da"').picture()
    rig = in_settings(boot)
    assert rig.picture() != danish
    rig.dial("Language", "da")
    rig.point_at("Sound")
    assert rig.picture() == danish


def test_the_menu_overrides_the_file_unless_the_owner_locks_it(boot, tmp_path):
    rig = in_settings(boot, "console.brightness = 2", tmp_path)
    rig.dial("Brightness", 3)
    rig.close()
    assert value(in_settings(boot, "console.brightness = 1", tmp_path), "Brightness") == "3"
    locked = 'console.brightness = 1\nowner.locked = ["console.brightness"]'
    rig = in_settings(boot, locked, tmp_path)
    rig.choose("Brightness")
    rig.dial("Sound", False)
    assert (value(rig, "Brightness"), value(rig, "Sound")) == ("1", "off")


def test_skipping_the_menus_plays_by_the_file_alone(boot, tmp_path):
    rig = in_settings(boot, folder=tmp_path)
    rig.choose("Cockroach Salad")
    rig.dial("Time limit", 4)
    rig.dial("Deck", "120+8")
    rig.close()
    rig = boot(salad(), folder=tmp_path, config="salad.seconds = 2\nsalad.taboo = false")
    card, answer = rig.until("card"), rig.until("answer")
    assert answer["hands"] == [56, 56]
    assert 2000 <= answer["t"] - card["t"] <= 2020


def test_a_value_goes_down_and_up_stops_at_its_ends_and_only_the_tick_keeps_it(boot):
    rig = in_settings(boot)
    bright = rig.board.brightness
    rig.choose("Brightness")
    rig.press(1, *[DOWN] * 6)
    assert (rig.scene.notches[rig.scene.place].text, rig.board.brightness < bright) == ("1", True)
    rig.press(1, LEFT)
    assert (value(rig, "Brightness"), rig.board.brightness) == ("4", bright)
    rig.choose("Brightness")
    rig.press(1, UP, UP, UP, OK)
    assert value(rig, "Brightness") == "5"


def test_an_assists_values_run_from_the_lowest_to_the_highest(boot):
    rig = boot()
    rig.join(1)
    rig.open_grown_ups()
    rig.choose("Seats and assists")
    rig.choose("Seat {number}", number=1)
    rig.choose("Time")
    assert [notch.text for notch in rig.scene.notches] == ["50%", "75%", "100%", "150%", "200%"]


def test_a_value_that_is_left_on_its_dial_is_dropped(boot):
    rig = in_settings(boot)
    rig.choose("Language")
    rig.press(1, UP)
    assert current_language() == "da"
    rig.until_screen("attract")
    assert current_language() == "en"


def test_settings_show_only_while_their_device_is_attached(boot):
    def shown():
        rig.wait(2500)
        rig.press(1, LEFT, OK)
        return set(rig.labels) & {"Volume", "Rotation", "TV delay"}

    rig = in_settings(boot)
    assert shown() == {"Rotation"}
    rig.board.speaker.plug()
    rig.board.screen.plug()
    assert shown() == {"Rotation", "Volume", "TV delay"}


def test_sound_is_changed_from_a_pause_and_the_game_goes_on(boot):
    rig = boot(salad())
    rig.hold_pause(1)
    rig.open_grown_ups()
    rig.dial("Sound", False)
    tones = len(rig.seen("tone"))
    rig.press(1, LEFT, OK)
    assert (rig.answer()["fault"], len(rig.seen("tone"))) == (None, tones)


def test_a_flag_on_the_first_screen_is_held_and_then_read(boot):
    rig = boot()
    rig.long(2, RIGHT)
    rig.wait(7000)
    assert (rig.screen, current_language()) == ("welcome", "en")
    rig.long(2, RIGHT)
    assert "Voksne" in " ".join(rig.stage().texts()).title()
    rig.pass_gate()
    rig.powercut()
    rig.wait(100)
    assert (rig.screen, current_language()) == ("welcome", "da")


def test_taps_that_overlap_on_the_first_screen_all_join(boot):
    rig = boot()
    rig.tap(2, UP)
    rig.wait(20)
    rig.join(1)
    assert list(rig.app.console.players) == [2, 1]


def test_a_locked_language_has_no_flags(boot):
    rig = boot(config='owner.locked = ["language"]')
    rig.long(1, RIGHT)
    assert rig.screen == "lobby"


def test_touches_lead_from_the_first_screen_to_a_game_and_the_gate_holds_for_them(boot):
    rig = boot()
    rig.touch("cauliflower", "just-play", "lettuce")
    assert current_language() == "de"
    rig.touch(next(button.value for button in Button if button is not rig.scene.wanted))
    assert rig.screen == "lobby"
    rig.touch("lettuce")
    while rig.screen == "gate":
        rig.touch(rig.scene.wanted.value)
    rig.touch(0, "pepper", "cockroach", "cauliflower")
    assert (rig.screen, current_language()) == ("lobby", "nl")
    rig.touch("cauliflower", 1, 0, "cauliflower", "cockroach")
    assert rig.until("match", within=3100)["game"] == "garden"


def test_a_label_with_braces_is_shown_as_it_is(boot, monkeypatch):
    monkeypatch.setattr(GAMES["salad"], "title", "Salad {x}")
    rig = in_settings(boot)
    rig.choose("Salad {x}")
    assert "Salad {x}" in rig.stage().texts()


@pytest.mark.parametrize(("start", "screen"), [(None, "grown-ups"), (salad(), "settings")])
def test_a_page_with_a_door_of_its_own_is_the_only_way_to_the_grown_ups(boot, start, screen):
    rig = boot(start)
    console = rig.app.console
    console._navigation.offers_grown_ups = False
    rig.hold_pause(1) if start else rig.join(1)
    rig.long(1, RIGHT)
    assert rig.screen in ("lobby", "pause")
    assert not {"Grown-ups", "Settings"} & set(rig.stage().texts())
    console.open_grown_ups(rig.clock.now)
    assert rig.screen == screen
