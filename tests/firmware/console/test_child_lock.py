"""A parent at seat 1, beside modelled children who tap any button at any time."""

from random import Random

import pytest

from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Button
from tests.rig import salad

SEEDS = [0, 4, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(5, 200))]
GAME_SCREENS = {"salad", "countdown", "reminder", "mistake"}


def let_loose(rig, seed):
    """One to five children, each tapping for 40 to 250 ms, one to four times a second."""
    random = Random(seed)
    seats = range(2, 3 + seed % 5)

    def tap(seat, rate):
        button, down = random.choice(list(Button)), random.uniform(0.04, 0.25)
        rig.board.down(seat, button)
        rig.clock.call_at(rig.clock.now + down, lambda: rig.board.up(seat, button))
        rig.clock.call_at(rig.clock.now + down + random.expovariate(rate), lambda: tap(seat, rate))

    for seat in seats:
        rate = random.uniform(1, 4)
        rig.clock.call_at(rig.clock.now + random.random(), lambda s=seat, r=rate: tap(s, r))
    return [1, *seats]


def assert_family_game(match, seats):
    assert (match["game"], match["mode"]) == ("salad", "family")
    assert [(each["seat"], each["bot"]) for each in match["players"]] == [(s, 0) for s in seats]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_start_ends_as_the_parent_meant(boot, seed):
    rig = boot(seed=seed)
    rig.join(1)
    seats = let_loose(rig, seed)
    rig.wait(2000)
    rig.tap(1, OK)
    assert_family_game(rig.until("match", within=5000), seats)
    assert rig.screens() <= {"welcome", "lobby", *GAME_SCREENS}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_pause_ends_as_the_parent_meant(boot, seed):
    rig = boot(salad(people=6, mode="family"), seed=seed)
    let_loose(rig, seed)
    rig.answer()
    rig.hold_pause(1)
    rig.until_screen("pause", within=10_000)
    paused = len(rig.events)
    rig.wait(6000)
    assert rig.screens(paused) == set()
    rig.press(1, OK)
    assert rig.screen in GAME_SCREENS
    assert len(rig.seen("match")) == 1


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(s, marks=pytest.mark.soak) for s in range(1, 200))]
)
def test_the_lessons_end_in_a_real_game_with_everyone(boot, seed):
    rig = boot(seed=seed)
    rig.press(1, OK)
    seats = let_loose(rig, seed)
    assert_family_game(rig.until("match", within=600_000), seats)
    assert not rig.screens() & {"pause", "shelf", "gate", "attract"}


@pytest.fixture
def rig(boot):
    rig = boot()
    rig.join(1, 2)
    rig.wait(1000)
    return rig


@pytest.mark.parametrize("button", [UP, RIGHT, DOWN, LEFT])
def test_a_tap_only_waves(rig, button):
    still, tones = rig.picture(), len(rig.seen("tone"))
    rig.tap(2, button)
    rig.wait(50)
    assert rig.picture().cropped(49, 20, 16, 20) != still.cropped(49, 20, 16, 20)
    assert len(rig.seen("tone")) > tones
    rig.wait(1500)
    assert (rig.screen, rig.board.lamps) == ("lobby", {1, 2})


def test_a_ring_fills_while_a_button_is_held_and_goes_if_it_is_let_go(rig):
    def lit_after(milliseconds):
        rig.wait(milliseconds)
        return rig.picture().cropped(39, 7, 50, 45).bits.bit_count()

    rig.board.down(1, LEFT)
    assert lit_after(400) < lit_after(250) < (nearly_full := lit_after(250))
    rig.board.up(1, LEFT)
    assert lit_after(300) < nearly_full / 2 + 100
    assert rig.screen == "lobby"


def test_a_second_button_ends_a_hold(rig):
    rig.board.down(2, DOWN)
    rig.wait(500)
    rig.press(2, UP)
    rig.wait(2000)
    assert rig.board.lamps == {1, 2}


def test_the_slap_that_joins_is_no_hold(rig):
    rig.long(3, DOWN)
    assert rig.board.lamps == {1, 2, 3}


def test_a_hold_does_nothing_on_a_screen_that_came_meanwhile(rig):
    rig.board.down(2, DOWN)
    rig.wait(300)
    rig.press(1, OK)
    assert len(rig.until("match")["players"]) == 2


def test_no_tap_stops_the_countdown_but_a_hold_does(rig):
    rig.press(2, OK, LEFT)
    rig.press(1, LEFT)
    assert rig.until("match", within=2500)
    rig.hold_pause(1)
    rig.long(1, DOWN)
    rig.press(1, OK)
    rig.long(2, LEFT)
    rig.wait(5000)
    assert rig.screen == "lobby"


def test_only_a_hold_closes_somebody_elses_menu(rig):
    rig.long(1, LEFT)
    rig.long(2, LEFT)
    rig.wait(5000)
    rig.press(2, *Button)
    assert rig.screen == "shelf"
    rig.long(2, LEFT)
    assert rig.screen == "lobby"


def test_only_a_hold_turns_down_an_unfinished_game(boot):
    rig = boot(salad())
    rig.answer()
    rig.powercut()
    rig.press(2, UP, RIGHT, DOWN, LEFT)
    assert rig.screen == "resume"


def test_the_settings_turn_the_lock_off(rig):
    rig.open_grown_ups()
    rig.choose("Settings")
    rig.dial("Child lock", False)
    rig.press(1, LEFT, LEFT, RIGHT)
    assert rig.screen == "grown-ups"


def test_a_solo_game_goes_to_the_seat_that_chose_it(rig):
    rig.open_grown_ups(2)
    rig.choose("Games", "Cockroach Salad", "Solo streak")
    rig.press(1, OK)
    rig.tap(2, OK)
    assert [each["seat"] for each in rig.until("match")["players"]] == [2]
