from kakerlak.ui.buttons import LEFT, OK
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
