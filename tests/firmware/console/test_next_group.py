"""The end of a game, a table that goes quiet, and whoever comes to it next."""

import pytest

from kakerlak.ui.buttons import DOWN, LEFT, OK, UP
from tests.rig import salad

KIOSK = "owner.kiosk = true"


def win_one(rig):
    """Plays a game that seat 1 wins with its one card, and returns the standings' wins."""
    rig.app.start(salad("tomato", "pepper"))
    rig.answer()
    return [each["wins"] for each in rig.until("standings")["players"]]


def wake_after(rig, minutes, seat=1):
    rig.wait(minutes * 60_000)
    rig.press(seat, UP)
    rig.wait(300)


def test_slaps_wait_for_the_awards_and_then_play_again(boot):
    rig = boot(salad("tomato", "pepper"))
    rig.answer()
    rig.wait(2500)
    rig.press(2, OK, OK, OK)
    rig.until("match", within=20_000)
    assert len(rig.seen("award")) == 2


def test_a_hold_hurries_past_the_awards(boot):
    rig = boot()
    win_one(rig)
    rig.long(2, OK)
    assert (len(rig.seen("match")), rig.seen("award")) == (2, [])


def test_idling_at_the_standings_unseats_nobody(boot):
    rig = boot()
    win_one(rig)
    wake_after(rig, 5)
    assert (rig.screen, rig.board.lamps) == ("standings", {1, 2})
    assert "asleep" in rig.screens()


def test_the_evenings_wins_outlast_a_restart_but_not_switching_off(boot):
    rig = boot()
    win_one(rig)
    rig.wait(200)
    rig.powercut()
    assert win_one(rig) == [2, 0]
    rig.open_owner_menu()
    rig.choose("Shut down")
    rig.wait(4000)
    rig.powercut()
    assert win_one(rig) == [1, 0]


def test_the_same_players_go_on_after_a_long_sleep(boot):
    rig = boot(config=KIOSK)
    win_one(rig)
    wake_after(rig, 11)
    assert rig.screen == "next-group"
    rig.press(1, OK)
    assert (rig.screen, win_one(rig)) == ("standings", [2, 0])


def test_a_newcomer_begins_with_an_empty_table(boot):
    rig = boot()
    win_one(rig)
    wake_after(rig, 11, seat=4)
    rig.press(4, UP)
    assert (rig.screen, rig.board.lamps, win_one(rig)) == ("lobby", {4}, [1, 0])


def test_a_question_that_nobody_answers_comes_again(boot):
    rig = boot()
    win_one(rig)
    wake_after(rig, 11)
    wake_after(rig, 3)
    assert rig.screen == "next-group"


def test_a_newcomer_at_a_paused_game_begins_with_a_hold_and_it_waits_on_the_shelf(boot):
    rig = boot(salad())
    rig.answer()
    rig.hold_pause(1)
    for minutes in (6, 6):
        wake_after(rig, minutes, seat=4)
    rig.press(4, DOWN, LEFT)
    assert rig.screen == "next-group"
    rig.long(4, LEFT)
    rig.join(4)
    rig.long(4, LEFT)
    rig.choose("Unfinished game")
    assert rig.answer()["hands"] == [59, 59]


@pytest.mark.parametrize(
    ("config", "left_at", "woken_to", "even"),
    [
        ("", "standings", "lobby", False),
        ("console.handicap = false", "lobby", "lobby", True),
        (KIOSK, "standings", "welcome", True),
        (KIOSK, "lobby", "welcome", True),
    ],
)
def test_who_gets_the_last_groups_handicaps(boot, config, left_at, woken_to, even):
    rig = boot(config=config)
    rig.join(1, 2)
    rig.press(1, OK)
    while not rig.seen("over"):
        rig.answer(after=250)
    rig.until("standings")
    if left_at == "lobby":
        rig.long(1, LEFT)
    wake_after(rig, 15)
    if left_at == "standings":
        rig.press(1, UP)
    assert rig.screen == woken_to
    rig.join(1, 2)
    rig.press(1, OK)
    rig.until("card")
    hands = rig.scene.match.record.setup["hands"]
    assert (len(hands[0]) == len(hands[1])) == even


def test_a_kiosk_offers_no_strangers_game_after_a_long_sleep(boot):
    rig = boot(salad(), config=KIOSK)
    rig.answer()
    rig.powercut()
    wake_after(rig, 15)
    assert rig.screen == "welcome"
