"""Characters, standings and coming and going, on a game that is over in two slaps."""

import pytest

from kakerlak.console.match.evening import BREAK_SECONDS
from kakerlak.ui.buttons import DOWN, LEFT, OK, UP, Button
from kakerlak.ui.ending import Result
from tests.outside.playing import begin, gather, win


@pytest.fixture
def rig(boot):
    rig = boot()
    gather(rig, 1, 2)
    return rig


def records(rig, owner="snap"):
    return rig.app.console._store.records(owner)


def test_a_hold_picks_a_free_character_and_the_seat_keeps_it(rig):
    rig.long(1, UP)
    rig.powercut()
    rig.join(1, 3)
    assert begin(rig, 1) == {1: "rabbit", 3: "cat"}


def test_a_resumed_match_has_the_characters_that_began_it(rig):
    rig.long(2, UP, UP)
    begin(rig, 1)
    rig.wait(100)
    rig.powercut()
    rig.press(1, OK)
    assert win(rig, 2) == {"pig": 1, "cat": 0}


def test_wins_and_assists_go_with_the_character_to_any_chair(rig):
    rig.open_grown_ups()
    rig.choose("Seats and assists")
    rig.choose("Seat {number}", number=2)
    rig.dial("Help", True)
    rig.press(1, LEFT, LEFT, LEFT)
    begin(rig, 1)
    win(rig, 2)
    rig.long(2, DOWN)
    assert rig.screen == "standings", "the others' awards go on"
    rig.long(1, LEFT)
    rig.open_grown_ups()
    rig.choose("Seats and assists")
    rig.choose("Seat {number}", number=1)
    rig.dial("Animal", "frog")
    rig.press(1, LEFT, LEFT, LEFT)
    assert begin(rig, 1) == {1: "frog"}
    assert rig.scene.match.record.setup["helped"] == [1]
    assert win(rig, 1) == records(rig) == {"frog": 2}


def test_standings_and_an_award_for_each_come_with_no_press(rig):
    begin(rig, 1)
    win(rig, 2)
    ended = rig.seen("screen")[-2]["t"]
    awards = [rig.until("award") for _ in range(2)]
    assert [award["character"] for award in awards] == ["cat", "frog"]
    assert rig.seen("standings")[0]["t"] - ended < 3500
    assert awards[-1]["t"] - ended < 9000


def test_a_changed_handicap_is_shown_at_its_seat(rig):
    begin(rig, 1)
    win(rig, 1)
    rig.until("award", seat=2)
    rig.wait(2600)
    with_medal = rig.picture()
    rig.wait(400)
    assert rig.board.lamps == {1}
    assert rig.picture().bits.bit_count() < with_medal.bits.bit_count()


def test_a_newcomer_joins_with_any_button_and_one_slap_starts_the_rematch(rig):
    begin(rig, 1)
    win(rig, 1)
    rig.press(4, OK)
    rig.press(1, *[button for button in Button if button is not OK])
    assert (rig.screen, len(rig.seen("match"))) == ("standings", 1)
    rig.wait(15_000)
    slapped = rig.clock.now
    assert list(begin(rig, 1)) == [2, 4, 1]
    assert rig.clock.now - slapped < 0.02


def test_the_starter_moves_on_by_way_of_the_lobby_too(rig):
    starters = []
    for _ in range(3):
        starters.append(next(iter(begin(rig, 1))))
        win(rig, 1)
        rig.long(1, LEFT)
        assert rig.screen == "lobby"
    assert starters == [1, 2, 1]


@pytest.mark.parametrize(("seconds", "wins"), [(600, 2), (BREAK_SECONDS, 1)])
def test_only_a_long_break_ends_the_evening(rig, seconds, wins):
    begin(rig, 1)
    win(rig, 1)
    rig.wait(seconds * 1000)
    rig.press(1, OK)
    rig.wait(300)
    rig.press(1, OK)
    begin(rig, 1)
    assert win(rig, 1) == {"cat": wins, "frog": 0}


def test_a_player_steps_out_and_a_slap_brings_them_back(rig):
    begin(rig, 1)
    match = rig.scene.match
    rig.hold_pause(2)
    rig.long(2, UP)
    assert (rig.screen, match.away) == ("snap", {2})
    rig.hold_pause(1)
    rig.long(1, UP)
    assert rig.screen == "pause", "the last person cannot leave the game to the bots"
    rig.press(1, OK)
    rig.press(2, rig.scene.wanted)
    assert (match.away, match.record.log) == (set(), [])


def test_whoever_is_away_at_the_end_is_not_in_the_rematch(rig):
    begin(rig, 1)
    rig.hold_pause(2)
    rig.long(2, UP)
    win(rig, 1)
    assert begin(rig, 1) == {1: "cat"}


def test_the_owner_clears_one_character(rig):
    for seat in (1, 2):
        begin(rig, 1)
        win(rig, seat)
    rig.long(1, LEFT)
    rig.open_owner_menu()
    rig.choose("Clear a player", "Frog", "Yes")
    assert records(rig) == {"cat": 1}
    rig.press(1, LEFT, LEFT)
    begin(rig, 1)
    assert win(rig, 1) == {"cat": 2, "frog": 0}


def test_a_record_of_the_wrong_shape_is_set_aside_and_play_goes_on(rig):
    rig.app.console._store.save_records("snap", {"cat": "many", "frog": 4})
    begin(rig, 1)
    win(rig, 1)
    assert records(rig) == {"frog": 4, "cat": 1}
    assert [part["part"] for part in records(rig, "aside.snap").values()] == ['{"cat":"many"}']


def test_a_win_at_a_seat_that_is_away_counts_for_nobody(rig):
    begin(rig, 1)
    match = rig.scene.match
    assert match.stand_in(2)
    match.announce(Result(winners=(2,)))
    assert win(rig, 1) == {"cat": 1, "frog": 0}
