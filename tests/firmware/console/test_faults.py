import sqlite3
import time
from unittest.mock import patch

import pytest

from kakerlak.games.salad.scenes.play import Play
from kakerlak.storage import connection
from kakerlak.storage.history import list_matches
from kakerlak.ui.buttons import LEFT, OK, Button
from tests.rig import salad

HANDS = ("tomato pepper tomato", "lettuce pepper tomato")


def notices(rig):
    return [notice["about"] for notice in rig.seen("notice")]


@pytest.mark.parametrize("into_turn", [0, 1000, 2995])
def test_an_unplugged_display_costs_nobody_a_card(boot, into_turn):
    rig = boot(salad(*HANDS))
    rig.answer()
    rig.until("card")
    whole = rig.picture()
    rig.wait(into_turn)
    rig.board.unplug_display()
    rig.press(2, OK)
    rig.wait(200_000)
    assert len(rig.seen("answer")) == 1
    rig.board.plug_display()
    rig.until("screen", name="reminder")
    card = rig.until("card")
    assert (card["seat"], card["vegetable"], rig.picture()) == (2, "lettuce", whole)
    rig.wait(2990)
    rig.tap(2, Button.LETTUCE)
    assert rig.until("answer")["fault"] is None


def test_a_display_that_goes_just_before_a_long_limit_ends_costs_no_card(boot):
    rig = boot(salad(*HANDS), config="salad.seconds = 30")
    rig.until("card")
    rig.wait(29_900)
    rig.board.unplug_display()
    rig.wait(5000)
    assert not rig.seen("answer")


def test_with_no_display_at_boot_the_game_waits(boot):
    rig = boot(salad(*HANDS))
    rig.board.unplug_display()
    rig.wait(100_000)
    assert not rig.seen("card")
    rig.board.plug_display()
    assert rig.answer()["hands"] == [2, 3]


def test_the_owner_can_shut_down_with_no_display(boot):
    rig = boot()
    rig.join(1)
    rig.board.unplug_display()
    rig.wait(500)
    rig.open_owner_menu()
    rig.press(1, OK)
    rig.wait(4000)
    assert rig.halted


def test_a_stuck_button_is_named_and_ignored_until_it_comes_free(boot, caplog):
    rig = boot(salad(), config="salad.seconds = 30")
    rig.board.down(2, OK)
    rig.answer(after=10_000)
    (notice,) = rig.seen("notice")
    assert notice["text"].startswith("Seat 2: the cockroach button is stuck")
    assert "Seat 2: the cockroach button is stuck" in caplog.text
    rig.until("card")
    rig.board.up(2, OK)
    rig.wait(50)
    rig.board.down(2, OK)
    rig.wait(1000)
    assert len(rig.seen("answer")) == 1
    rig.board.up(2, OK)
    rig.wait(500)
    rig.tap(2, OK)
    assert rig.until("answer")["word"] == "cockroach"


def test_a_stuck_button_neither_blocks_the_pause_nor_keeps_the_console_awake(boot):
    rig = boot(salad(people=0, bots=2))
    rig.board.down(1, Button.TOMATO)
    rig.until("notice")
    rig.hold_pause(1)
    assert rig.screen == "pause"
    rig.until_screen("asleep")


@pytest.mark.parametrize("wiring", ["matrix", "direct"])
@pytest.mark.parametrize("button", [OK, Button.CAULIFLOWER])
@pytest.mark.parametrize(("start", "screen"), [(None, "lobby"), (salad(), "resume")])
def test_a_button_that_is_down_at_boot_is_named_but_is_no_press(
    boot, start, screen, button, wiring
):
    rig = boot(start, config=f'buttons.wiring = "{wiring}"')
    rig.wait(100)
    if not start:
        rig.join(1)
    rig.board.down(3, button)
    rig.wait(100)
    rig.powercut()
    rig.wait(9000)
    assert (rig.screen, rig.board.lamps) == (screen, set())
    assert rig.until("notice", within=2000)["text"].startswith(f"Seat 3: the {button} button")


def test_a_slap_just_after_boot_is_a_press(boot):
    rig = boot()
    rig.press(1, Button.PEPPER)
    assert (rig.screen, rig.board.lamps) == ("lobby", {1})


def test_a_dead_cockroach_does_not_hold_up_the_family_game(boot):
    rig = boot(salad(*HANDS, mode="family"))
    rig.answer("pepper")
    rig.wait(9000)
    rig.press(1, Button.TOMATO)
    rig.wait(1000)
    rig.press(2, Button.TOMATO, OK)
    assert rig.screen == "mistake"
    rig.press(1, Button.TOMATO)
    assert rig.screen == "countdown"


def test_a_button_that_sticks_does_not_keep_its_seat_in_the_lobby(boot):
    rig = boot()
    rig.join(1)
    rig.long(1, Button.PEPPER)
    rig.board.down(5, Button.PEPPER)
    rig.until("notice")
    rig.until_screen("lobby")
    rig.wait(100)
    assert not rig.board.lamps


def test_noise_on_the_cables_answers_no_card(boot):
    rig = boot(salad(*HANDS))
    rig.board.noise(10)
    assert rig.until("answer")["fault"] == "late"


def test_a_jump_of_the_wall_clock_changes_nothing(boot):
    def play(jump):
        rig = boot(salad(mode="quick", people=0, bots=2))
        rig.wait(5000)
        with patch("time.time", return_value=time.time() + jump):
            rig.until("over")
        return rig.events

    assert play(-86_400 * 365) == play(0)


@pytest.mark.parametrize("broken", ["press", "draw", "_judge", "next_frame"])
def test_a_crash_is_logged_and_shown_and_leads_to_the_lobby(boot, caplog, broken):
    rig = boot(salad(*HANDS), may_crash=True)
    rig.until("card")
    with patch.object(Play, broken, side_effect=ZeroDivisionError("a bug")):
        rig.press(1, "tomato")
    assert (rig.screen, notices(rig)) == ("crash", ["crash"])
    assert "ZeroDivisionError: a bug" in caplog.text
    rig.wait(1000)
    rig.press(2, OK)
    assert rig.screen == "lobby"
    assert [match.state for match in list_matches(rig.data)] == ["abandoned"]


def test_a_damaged_save_is_set_aside_and_the_console_says_so(boot):
    rig = boot(salad())
    rig.answer()
    rig.close()
    (rig.data / "kakerlak.db").write_bytes(garbage := b"garbage " * 500)
    rig.powercut()
    rig.until_screen("welcome")
    rig.wait(6000)
    assert (notices(rig), rig.screen) == (["damaged"], "welcome")
    assert garbage in [path.read_bytes() for path in rig.data.iterdir()]


def test_on_a_full_disk_play_goes_on_and_the_screen_says_so_between_turns(boot):
    rig = boot(salad(*HANDS))
    rig.until("card")
    saving = rig.picture()
    full = sqlite3.OperationalError("database or disk is full")
    full.sqlite_errorcode = sqlite3.SQLITE_FULL
    with patch.object(connection.sqlite3, "connect", side_effect=full):
        rig.press(1, "tomato")
        faults = [rig.answer()["fault"] for _ in range(4)]
        assert (notices(rig), faults, len(rig.seen("over"))) == (["not_saving"], [None] * 4, 1)
        corner = rig.picture().cropped(117, 0, 11, 11)
        assert corner != saving.cropped(117, 0, 11, 11)


def test_a_crash_in_the_demo_spares_the_unfinished_game(boot):
    rig = boot(salad(*HANDS), may_crash=True)
    rig.wait(100)
    rig.powercut()
    rig.until_screen("attract")
    with patch.object(Play, "_next_card", side_effect=ZeroDivisionError):
        rig.until_screen("crash")
    rig.wait(1100)
    rig.press(1, OK)
    rig.join(1)
    rig.long(1, LEFT)
    rig.choose("Unfinished game")
    assert rig.answer()["fault"] is None


PLACES = {
    "card": lambda rig: (rig.app.start(salad()), rig.until("card")),
    "countdown": lambda rig: rig.press(1, OK),
    "menu": lambda rig: rig.long(1, LEFT),
    "lesson": lambda rig: (rig.long(1, LEFT), rig.choose("Cockroach Salad", "Learn to play")),
    "check": lambda rig: (rig.open_owner_menu(), rig.choose("Service", "Buttons")),
    "asleep": lambda rig: rig.until_screen("asleep"),
    "stuck button": lambda rig: (rig.board.down(4, OK), rig.wait(5000)),
}


@pytest.mark.parametrize("place", PLACES)
def test_the_owner_can_shut_down_by_ear_from_anywhere(boot, place):
    rig = boot()
    rig.join(1)
    PLACES[place](rig)
    rig.board.unplug_display()
    rig.wait(500)
    rig.open_owner_menu()
    rig.press(1, OK)
    rig.wait(4000)
    assert rig.halted
