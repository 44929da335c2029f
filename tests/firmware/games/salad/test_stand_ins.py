"""People who leave a match of Salad."""

import pytest

from kakerlak.games.salad import modes
from kakerlak.games.salad.records import after_match
from kakerlak.ui.buttons import OK, UP
from tests.firmware.games.salad.playing import FAMILY, TOMATOES
from tests.firmware.games.salad.test_records import played
from tests.rig import salad

KINDS = {
    "family": FAMILY,
    "quick": {"mode": "quick"},
    "hurried": {"mode": "rush", "seconds": [0.5, 0.5]},
    "leisurely": FAMILY | {"seconds": [45, 45]},
    "own card": {"mode": "quick", "own_card": True},
    "duel": {"mode": "duel", "banks": [60, 60]},
}


def second_seat_leaves(boot, **setup):
    rig = boot(salad("tomato pepper lettuce", "pepper lettuce", **setup))
    if setup.get("own_card"):
        rig.until("ready")
        rig.tap(1, OK)
    rig.answer(after=300)
    return rig


def slap_until_a_stand_in(rig):
    began = rig.clock.now
    while not rig.seen("stand_in") and rig.clock.now < began + 30:
        rig.press(1, "pepper")
        rig.wait(1800)
    return [(event["seat"], event["away"]) for event in rig.seen("stand_in")]


@pytest.mark.parametrize("kind", KINDS)
def test_a_bot_stands_in_within_30_seconds_and_plays_on(boot, kind):
    rig = second_seat_leaves(boot, **KINDS[kind])
    referee = rig.scene.referee
    assert slap_until_a_stand_in(rig) == [(2, True)]
    rig.wait(5000)
    assert any(turn.answer.stand_in for turn in referee.turns)


def test_an_empty_table_gets_no_stand_in_but_a_pause(boot):
    rig = second_seat_leaves(boot, **FAMILY)
    rig.until_screen("pause", within=65_000)
    assert not rig.seen("stand_in")


def test_a_long_pause_is_no_absence(boot):
    rig = second_seat_leaves(boot, **FAMILY)
    rig.wait(12_000)
    rig.hold_pause(1)
    rig.wait(40_000)
    rig.press(1, OK)
    rig.wait(12_000)
    assert not rig.seen("stand_in")


def test_any_press_shows_that_a_slow_player_is_still_there(boot):
    rig = second_seat_leaves(boot, mode="quick")
    for _ in range(4):
        rig.wait(10_000)
        rig.press(1, "pepper")
        rig.press(2, "tomato")
    assert not rig.seen("stand_in")


@pytest.mark.parametrize("comes_back", [False, True])
def test_a_stand_ins_win_and_handicap_are_nobodys(boot, comes_back):
    rig = boot(salad("tomato " * 9, "pepper lettuce pepper", mode="family", seconds=[45, 45]))
    rig.until_screen("salad")
    match = rig.scene.match
    match.stand_in(2)
    for card in range(3):
        rig.answer()
        if comes_back and card == 2:
            rig.press(2, OK)
            rig.answer()
        else:
            rig.until("answer")
    assert rig.seen("over")[0]["winner"] == 2
    assert ([bool(player.bot) for player in rig.scene.winners], rig.scene.result.winners) == (
        [True],
        (),
    )
    assert not match.records.keys() & {"wins", "leads"}


def test_beating_a_stand_in_moves_no_handicap_of_the_absent():
    match, referee = played(["tomato"] * 3, [500], modes.FAMILY)
    before = {"leads": {"cat": 0, "frog": 0, "rabbit": 4}}
    assert after_match(before, match, referee, 1, {3})["leads"] == {
        "cat": 1,
        "frog": 0,
        "rabbit": 4,
    }
    assert after_match(before, match, referee, 1, {2, 3})["leads"] == before["leads"]


def test_a_stand_in_plays_for_whoever_left_and_the_slap_that_ends_it_is_no_answer(boot):
    rig = boot(salad(mode="quick", seconds=[10, 10]), seed=1)
    rig.until("card")
    match = rig.scene.match
    match.stand_in(2)
    rig.press(1, rig.scene.referee.state.position.legal(rig.scene.referee.state.card)[0])
    rig.until("card", seat=2)
    rig.tap(2, OK)
    assert rig.until("answer")["word"] != "cockroach"
    assert not match.away
    rig.answer()
    assert rig.answer()["seat"] == 2
    stood_in = [turn.answer.stand_in for turn in rig.scene.referee.turns]
    assert stood_in == [False, True, False, False]


def test_a_family_game_does_not_wait_for_a_stand_in_to_read_its_mistake(boot):
    rig = boot(salad(TOMATOES, TOMATOES, mode="family"))
    rig.answer("pepper")
    rig.hold_pause(1)
    rig.long(1, UP)
    rig.until_screen("countdown", within=7000)


def test_somebody_who_comes_back_during_anothers_card_is_seen_at_once(boot):
    rig = boot(salad(TOMATOES, TOMATOES))
    rig.until("card")
    rig.scene.match.stand_in(2)
    rig.press(1, "tomato")
    rig.until("card", seat=1)
    assert rig.scene.state().playing(2).bot
    rig.press(2, OK)
    assert not rig.scene.state().playing(2).bot
