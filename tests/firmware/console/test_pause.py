import pytest

from kakerlak.ui.buttons import DOWN, LEFT, OK, OWNER_HOLD, PAUSE_HOLD, RIGHT, Button
from tests.rig import salad


@pytest.fixture
def rig(boot):
    rig = boot(salad())
    rig.answer()
    return rig


def test_a_pause_between_cards_turns_no_card_and_resumes_with_a_reminder(rig):
    rig.hold_pause(2)
    rig.wait(20_000)
    assert (rig.screen, len(rig.seen("card"))) == ("pause", 1)
    rig.press(2, OK)
    assert rig.screen == "reminder"
    assert rig.answer()["hands"] == [59, 59]


def test_the_hold_resumes_too(rig):
    rig.hold_pause(1)
    rig.hold_pause(2)
    assert rig.screen == "reminder"


@pytest.mark.parametrize("ask", ["hold", "escape"])
def test_a_card_that_runs_out_under_anothers_pause_comes_again_with_its_full_time(rig, ask):
    card = rig.until("card")
    if ask == "hold":
        rig.hold_pause(1)
    else:
        rig.app.console.pause(rig.app.console.stack.now, at_once=False, seat=2)
    assert rig.screen == "salad"
    rig.wait(5000)
    assert (rig.screen, len(rig.seen("answer"))) == ("pause", 1)
    rig.hold_pause(1)
    again, answer = rig.until("card"), rig.until("answer")
    assert (again["seat"], again["vegetable"]) == (card["seat"], card["vegetable"])
    assert answer["fault"] == "late"
    assert 3000 <= answer["t"] - again["t"] <= 3020


def test_the_pause_hold_in_ones_own_turn_is_a_stammer(rig):
    rig.until("card")
    rig.hold_pause(2)
    assert (rig.seen("answer")[-1]["fault"], rig.screen) == ("stammer", "pause")


@pytest.mark.parametrize(("seat", "buttons"), [(2, PAUSE_HOLD), (3, PAUSE_HOLD), (3, OWNER_HOLD)])
def test_a_hold_begun_as_the_card_turns_buys_no_time_at_ones_own_or_a_free_seat(
    boot, seat, buttons
):
    rig = boot(salad(), config="salad.seconds = 6")
    rig.answer()
    while not rig.scene.state().turning:
        rig.wait(10)
    rig.hold(seat, buttons, 4500)
    rig.wait(2000)
    assert [answer["fault"] for answer in rig.seen("answer")] == [None, "late"]


def test_piles_that_were_taken_do_not_fly_again_after_a_pause(rig):
    rig.until("answer")
    rig.until("card")
    rig.hold_pause(1)
    rig.until_screen("pause")
    rig.wait(1000)
    rig.press(1, OK)
    assert rig.scene.state().counts == {1: 59, 2: 61}


def test_a_turn_with_a_pause_waiting_can_still_be_answered(rig):
    card = rig.until("card")
    rig.hold_pause(1)
    state = rig.scene.referee.state
    rig.tap(card["seat"], Button(state.position.legal(state.card)[0]))
    assert (rig.until("answer")["fault"], rig.screen) == (None, "pause")


@pytest.mark.parametrize(
    ("buttons", "milliseconds"), [(PAUSE_HOLD, 900), (set(Button), 3000), ({OK}, 3000)]
)
def test_other_holds_do_not_pause(rig, buttons, milliseconds):
    rig.hold(1, buttons, milliseconds)
    rig.until("answer")
    assert rig.screen != "pause"


def test_a_palm_that_lifts_down_to_the_two_buttons_does_not_pause(rig):
    for button in (DOWN, LEFT, RIGHT):
        rig.board.down(1, button)
        rig.wait(20)
    rig.board.up(1, DOWN)
    rig.until("answer")
    assert rig.screen != "pause"


def test_only_the_seat_that_paused_steers(rig):
    rig.hold_pause(1)
    rig.press(2, *Button)
    rig.long(2, *Button)
    assert rig.screen == "pause"


def test_any_seat_steers_a_pause_that_the_console_made(rig):
    rig.until_screen("pause")
    rig.wait(400)
    rig.press(2, OK)
    assert rig.screen != "pause"


def test_quitting_takes_a_hold_and_the_next_boot_asks_nothing(rig):
    rig.hold_pause(1)
    rig.press(1, DOWN, DOWN)
    assert rig.screen == "pause"
    rig.long(1, DOWN)
    assert (rig.screen, rig.board.lamps) == ("lobby", {1, 2})
    rig.powercut()
    assert rig.screen == "lobby"


def test_with_the_child_lock_off_quitting_asks_first(boot):
    rig = boot(salad(), config="console.child_lock = false")
    rig.hold_pause(1)
    rig.press(1, DOWN, OK)
    assert rig.screen == "pause"
    rig.press(1, DOWN)
    rig.choose("Yes")
    assert rig.screen == "lobby"


def test_a_lesson_can_be_paused_and_quit_and_then_no_game_starts(boot):
    rig = boot()
    rig.press(1, OK)
    rig.wait(8000)
    rig.hold_pause(1)
    rig.long(1, DOWN)
    rig.wait(5000)
    assert rig.screen == "lobby"
