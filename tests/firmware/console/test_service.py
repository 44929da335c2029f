import pytest

from kakerlak.console.service.learn import SKIP_SECONDS
from kakerlak.storage.history import list_matches
from kakerlak.ui.buttons import DOWN, LEFT, OK, OWNER_HOLD, Button
from tests.rig import salad
from tests.tour.service import hold_seat, let_go

SERVICE = 'owner.boot_into = "service"'


def test_the_owners_menu_needs_the_hold_and_the_code(boot):
    rig = boot(config='owner.code = ["pepper", "pepper", "cockroach", "lettuce", "tomato"]')
    rig.join(1)
    rig.hold(1, Button, 5000)
    assert "code" not in rig.screens()
    rig.hold(1, OWNER_HOLD, 4100)
    rig.until_screen("code")
    rig.press(1, "tomato", "tomato", "pepper", "lettuce", "tomato")
    assert rig.screen != "owner"
    rig.open_owner_menu()
    assert rig.screen == "owner"


def test_the_hold_starts_no_game(boot):
    rig = boot()
    rig.join(1)
    rig.open_owner_menu()
    rig.press(1, LEFT)
    rig.wait(5000)
    assert rig.screen == "lobby"


def test_shutting_down_in_a_game_saves_it_and_leaves_all_dark_and_silent(boot):
    rig = boot(salad())
    rig.answer()
    rig.open_owner_menu()
    rig.choose("Shut down")
    rig.wait(3000)
    assert rig.halted
    assert (rig.picture().bits, rig.board.hz, rig.board.lamps) == (0, 0, set())
    rig.powercut()
    rig.until("resume")
    rig.press(1, OK)
    assert rig.answer()["hands"] == [59, 59]


def test_a_reset_starts_as_new_and_keeps_the_old_save_aside(boot):
    rig = boot(salad())
    rig.answer()
    rig.open_owner_menu()
    rig.choose("Reset", "Yes")
    assert (rig.screen, list_matches(rig.data)) == ("welcome", [])
    assert len(list(rig.data.glob("*.db"))) == 2


def test_the_button_grid_counts_all_thirty_and_measures_bounce(boot):
    rig = boot(config=SERVICE)
    rig.choose("Buttons")
    for seat in range(1, 7):
        rig.press(seat, *list(Button) * 2)
    check = rig.scene
    assert (len(check.presses), set(check.presses.values()), check.down) == (30, {2}, set())
    assert 0 < max(check.bounce.values()) <= 0.007
    rig.hold_pause(4)
    assert rig.screen == "service"


def test_the_buzzer_check_sounds_with_the_sound_off(boot):
    rig = boot(config=f"{SERVICE}\nconsole.sound = false")
    rig.choose("Buzzer")
    rig.press(1, OK, OK)
    assert [tone["hz"] for tone in rig.seen("tone")] == [500, 1000, 2000]


def test_the_lamp_check_lights_each_and_then_all(boot):
    rig = boot(config=f"{SERVICE}\nbuttons.seats = 3")
    rig.choose("Lamps")
    lit = []
    for _ in range(4):
        lit.append(rig.board.lamps)
        rig.wait(1000)
    assert lit == [{1}, {2}, {3}, {1, 2, 3}]


def pattern(boot, configured, fitted):
    rig = boot(config=f'{SERVICE}\ndisplay.controller = "{configured}"', panel=fitted)
    rig.choose("Display")
    return rig.picture()


def test_the_pattern_tells_the_controllers_apart(boot):
    right = pattern(boot, "ssd1306", "ssd1306")
    assert pattern(boot, "sh1106", "sh1106") == right
    assert all(right.rows()[30][x] == "#" for x in (0, 127))
    shifted = pattern(boot, "sh1106", "ssd1306")
    assert not all(shifted.rows()[30][x] == "#" for x in (0, 127))
    strip = pattern(boot, "ssd1306", "sh1106")
    assert strip.cropped(0, 8, 128, 56) != right.cropped(0, 8, 128, 56)


@pytest.mark.parametrize("missing", [[], [(1, OK)], [(4, LEFT), (5, DOWN)], [(1, OK), (2, OK)]])
def test_the_diode_check_names_what_is_missing(boot, missing):
    rig = boot(config=SERVICE)
    for switch in missing:
        rig.board.remove_diode(*switch)
    rig.choose("Diodes")
    for pair in ((1, 2), (3, 4), (5, 6)):
        for seat in pair:
            hold_seat(rig, seat)
        let_go(rig)
    assert sorted(rig.scene.suspects) == missing
    rig.press(1, LEFT)
    assert rig.screen == "service"


def muddled(boot):
    rig = boot(config='owner.boot_into = "learn"')
    matrix = rig.config.wiring.buttons
    rig.board.swap_wires(matrix.rows[0], matrix.rows[3])
    rig.board.swap_wires(matrix.columns[0], matrix.columns[4])
    return rig


def test_learnt_wires_outlast_a_power_cut_and_a_reset(boot):
    rig = muddled(boot)
    for seat in range(1, 7):
        rig.press(seat, *Button)
    rig.press(1, OK)
    rig.open_owner_menu()
    rig.choose("Reset", "Yes")
    rig.close()
    matrix = rig.config.wiring.buttons
    rig = boot(salad("tomato pepper", "lettuce"), folder=rig.folder)
    rig.board.swap_wires(matrix.rows[0], matrix.rows[3])
    rig.board.swap_wires(matrix.columns[0], matrix.columns[4])
    assert (rig.answer()["word"], rig.answer()["word"]) == ("tomato", "lettuce")


def test_seats_that_are_skipped_keep_a_button_each(boot):
    rig = muddled(boot)
    rig.press(1, *Button)
    rig.wait(5 * SKIP_SECONDS * 1000 + 500)
    rig.press(1, OK)
    rig.open_owner_menu()
    rig.choose("Service", "Buttons")
    for seat in range(1, 7):
        rig.press(seat, *Button)
    assert list(rig.scene.presses.values()) == [1] * 30


def test_learning_that_is_not_confirmed_changes_nothing(boot):
    rig = boot(config='owner.boot_into = "learn"\nbuttons.seats = 2')
    for seat in (2, 1):
        rig.press(seat, *Button)
    rig.wait(31_000)
    rig.join(1)
    assert rig.board.lamps == {1}


def meaning_of_seat_2_tomato(boot, folder, config):
    rig = boot(folder=folder, config=f"{SERVICE}\n{config}")
    rig.choose("Buttons")
    rig.press(2, Button.TOMATO)
    (meaning,) = rig.scene.presses
    rig.close()
    return meaning


@pytest.fixture
def seats_2_and_6_swapped(boot):
    rig = boot(config='owner.boot_into = "learn"')
    for seat in (1, 6, 3, 4, 5, 2):
        rig.press(seat, *Button)
    rig.press(1, OK)
    rig.close()
    return rig.folder


def test_learnt_wires_wait_for_their_seats_even_through_a_reset(boot, seats_2_and_6_swapped):
    folder = seats_2_and_6_swapped
    assert meaning_of_seat_2_tomato(boot, folder, "buttons.seats = 3") == (2, Button.TOMATO)
    rig = boot(folder=folder, config="buttons.seats = 3")
    rig.open_owner_menu()
    rig.choose("Reset", "Yes")
    rig.close()
    assert meaning_of_seat_2_tomato(boot, folder, "") == (6, Button.TOMATO)


@pytest.mark.parametrize(
    "pins", ["buttons.rows = [16, 26, 19, 20, 21, 17]", "buttons.columns = [5, 4, 6, 12, 13]"]
)
def test_learnt_wires_lapse_when_the_pins_change(boot, seats_2_and_6_swapped, pins):
    assert meaning_of_seat_2_tomato(boot, seats_2_and_6_swapped, pins) == (2, Button.TOMATO)
