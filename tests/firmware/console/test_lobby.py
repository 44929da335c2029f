"""The lobby with the child lock off. test_child_lock.py has it on."""

import pytest

from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Button


@pytest.fixture
def boot(boot):
    return lambda config="": boot(config=f"console.child_lock = false\n{config}")


def players(rig):
    rig.until("card")
    return dict(rig.scene.referee.bots)


def test_the_first_boot_offers_the_tutorial_once(boot):
    rig = boot()
    assert rig.screen == "welcome"
    rig.join(1)
    rig.powercut()
    assert rig.screen == "lobby"


def test_people_take_any_seats_and_the_first_to_join_starts(boot):
    rig = boot()
    rig.join(5, 2, 6)
    rig.press(2, OK)
    assert rig.board.lamps == {2, 5, 6}
    assert [rig.answer()["seat"] for _ in range(4)] == [5, 6, 2, 5]
    assert rig.seen("answer")[0]["hands"] == [10, 9, 10]


def test_the_countdown_takes_three_seconds_and_a_new_join_restarts_it(boot):
    rig = boot()
    rig.join(1, 2)
    rig.tap(1, OK)
    rig.wait(2500)
    rig.tap(3, OK)
    rig.wait(2950)
    assert rig.screen == "lobby"
    rig.wait(100)
    assert rig.screen == "countdown"
    assert players(rig) == {1: 0, 2: 0, 3: 0}


def test_the_starter_can_stop_the_countdown(boot):
    rig = boot()
    rig.join(1, 2)
    rig.press(2, OK)
    rig.press(1, LEFT)
    rig.wait(5000)
    assert rig.screen == "lobby"


def test_nobody_else_can_stop_the_countdown(boot):
    rig = boot()
    rig.join(1, 2)
    rig.press(1, OK)
    rig.press(2, LEFT)
    assert rig.until("match", within=3000)


def test_a_joining_palm_does_nothing_else(boot):
    rig = boot()
    rig.join(1)
    rig.press(1, DOWN)
    for button in Button:
        rig.tap(4, button)
        rig.wait(5)
    rig.wait(5000)
    assert (rig.screen, rig.board.lamps) == ("lobby", {4})


def test_one_person_plays_a_bot_at_once(boot):
    rig = boot()
    rig.join(1)
    rig.press(1, OK)
    assert players(rig) == {1: 0, 2: 1}


def test_bots_come_in_three_strengths_and_give_way_to_people(boot):
    rig = boot(config='buttons.wiring = "direct"')
    rig.join(2)
    rig.press(2, UP, UP, UP, UP, RIGHT)
    rig.choose("Seats and assists")
    for seat in (3, 4):
        rig.choose("Seat {number}", number=seat)
        rig.dial("Player", seat - 1)
        rig.press(2, LEFT)
    rig.press(2, LEFT, LEFT)
    rig.join(1)
    rig.press(1, OK)
    assert players(rig) == {1: 0, 2: 0, 3: 2, 4: 3}


def test_anyone_who_has_joined_opens_a_menu_and_steers_it_alone(boot):
    rig = boot()
    rig.join(1, 2)
    rig.press(2, LEFT)
    rig.press(1, LEFT, OK)
    assert (rig.screen, rig.board.lamps) == ("shelf", {2})
    rig.choose("Cockroach Salad", "Quick game")
    rig.press(2, OK)
    assert rig.answer()["seat"] == 1


def test_a_parent_can_back_out_of_the_menus_that_a_child_has_left_open(boot):
    rig = boot()
    rig.join(1, 2)
    rig.press(1, LEFT, OK)
    rig.wait(5000)
    rig.press(2, OK, RIGHT)
    assert (rig.screen, rig.scene.index) == ("modes", 0)
    rig.press(2, LEFT, LEFT)
    assert rig.screen == "lobby"


def test_joining_and_starting_plays_with_the_last_settings(boot):
    rig = boot()
    rig.join(1)
    rig.press(1, RIGHT)
    rig.choose("Settings", "Cockroach Salad")
    rig.dial("Deck", "120+8")
    rig.dial("Time limit", 4)
    rig.press(1, LEFT, LEFT)
    rig.choose("Seats and assists")
    rig.choose("Seat {number}", number=1)
    rig.dial("Time", 150)
    rig.press(1, LEFT, LEFT)
    rig.choose("Games", "Cockroach Salad", "Printed rules")
    rig.press(1, OK)
    rig.until("card")
    rig.powercut()
    rig.press(1, LEFT)
    rig.join(1, 2)
    rig.press(1, OK)
    assert rig.answer()["hands"] == [63, 64]
    assert rig.scene.referee.terms.seconds == {1: 6, 2: 4}


def test_a_solo_mode_seats_one(boot):
    rig = boot()
    rig.join(1, 2)
    rig.press(1, UP, LEFT)
    rig.choose("Cockroach Salad", "Solo streak")
    rig.join(3)
    rig.press(1, UP, OK)
    assert players(rig) == {1: 0}


@pytest.mark.parametrize(("sides", "turned"), [("", True), ('table.sides = "sofa"', False)])
def test_a_menu_turns_toward_its_seat(boot, sides, turned):
    def home(seat):
        rig = boot(config=sides)
        rig.join(seat)
        rig.press(seat, LEFT)
        return rig.picture()

    assert home(4) == (home(1).upside_down() if turned else home(1))
