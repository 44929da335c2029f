import pytest

from kakerlak.ui.buttons import DOWN, LEFT, OK, PAUSE_HOLD, RIGHT, Button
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


def test_a_pause_during_a_turn_buys_no_time(rig):
    card = rig.until("card")
    rig.hold_pause(1)
    assert rig.screen == "salad"
    answer = rig.until("answer")
    assert (answer["fault"], rig.screen) == ("late", "pause")
    assert answer["t"] - card["t"] <= 3020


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
