"""Modelled children who tap, hold, lean or share a pod change no setting and lose no game."""

from collections import Counter
from random import Random

import pytest

from kakerlak.console.match.unfinished import Unfinished
from kakerlak.ui.buttons import DOWN, LEFT, OK, PAUSE_HOLD, RIGHT, UP, Button
from kakerlak.ui.characters import first_character
from tests.playing import People
from tests.rig import salad

KINDS = ("holds", "taps and holds", "leans", "shares a pod", "taps")
SEEDS = [0, 1, 2, 3, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(4, 200))]
CHILD = 3


def let_loose(rig, seed):
    """Sets a child going at seat 3, of the kind that the seed picks."""
    kind, fingers = KINDS[seed % len(KINDS)], Counter()

    def move(buttons, by):
        for button in buttons:
            fingers[button] += by
            (rig.board.down if fingers[button] else rig.board.up)(CHILD, button)

    def go(random):
        buttons = random.sample(list(Button), random.randint(1, 5) if kind == "leans" else 1)
        taps = kind == "taps" or (kind == "taps and holds" and random.random() < 0.6)
        seconds = random.uniform(0.05, 0.3) if taps else random.uniform(0.3, 4)
        seconds += random.choice((0, 12)) if kind == "leans" else 0
        move(buttons, 1)
        rig.clock.call_at(rig.clock.now + seconds, lambda: move(buttons, -1))
        rig.clock.call_at(rig.clock.now + seconds + random.uniform(0.1, 1.5), lambda: go(random))

    for child in range(2 if kind == "shares a pod" else 1):
        random = Random(f"{seed} {child}")
        rig.clock.call_at(rig.clock.now + random.random(), lambda random=random: go(random))


def settings(rig):
    """Returns what is saved, less the game and the animals, which are a child's to choose."""
    stored = rig.app.console._store.settings
    theirs = ("console.mode", "console.welcomed", ".character")
    return {key: value for key, value in stored.items() if not key.endswith(theirs)}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_child_alone_changes_no_setting(boot, seed):
    rig = boot(seed=seed)
    let_loose(rig, seed)
    rig.wait(300_000 if seed > 3 else 60_000)
    assert settings(rig) == {}
    assert "grown-ups" not in rig.screens()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_child_in_the_lobby_neither_changes_the_game_nor_stops_its_start(boot, seed):
    rig = boot(seed=seed)
    rig.join(1, 2)
    let_loose(rig, seed)
    rig.wait(10_000)
    for _ in range(10):
        if not rig.seen("match"):
            rig.tap(1, OK)
            rig.wait(2000)
    [match] = rig.seen("match")
    assert (match["game"], match["mode"], settings(rig)) == ("salad", "family", {})
    assert not any(each["bot"] for each in match["players"])


@pytest.mark.parametrize("seed", SEEDS)
def test_a_child_who_is_not_playing_has_no_say(boot, seed):
    rig = boot(salad(mode="quick"), seed=seed)
    let_loose(rig, seed)
    People(rig, [1, 2]).play(15)
    assert rig.screens() <= {"countdown", "salad", "mistake", "reminder", "code"}
    rig.app.console.pause(rig.clock.now, at_once=True)
    rig.wait(30_000)
    assert rig.app.console.paused


@pytest.mark.parametrize("seed", SEEDS)
def test_a_child_who_is_playing_loses_nobodys_game(boot, seed):
    rig = boot(salad(people=3), seed=seed)
    for _ in range(4):
        rig.answer()
    unfinished = Unfinished(rig.app.console._store)
    before = unfinished.in_progress
    rig.app.console.pause(rig.clock.now, at_once=True)
    let_loose(rig, seed)
    rig.wait(30_000)
    kept = [(match.setup, match.log[: len(before.log)]) for match in unfinished.matches()]
    assert (before.setup, before.log) in kept
    assert settings(rig) == {}


@pytest.fixture
def rig(boot):
    rig = boot()
    rig.join(1, 2)
    return rig


def test_a_lean_does_not_stop_a_count_that_another_seat_began(rig):
    for button in Button:
        rig.board.down(CHILD, button)
    rig.wait(8000)
    rig.tap(1, OK)
    assert [each["seat"] for each in rig.until("match", within=3100)["players"]] == [1, 2]
    rig.answer()
    assert not rig.seen("notice")


def test_the_slap_that_closes_a_stuck_buttons_notice_still_starts_the_game(rig):
    rig.board.down(CHILD, UP)
    rig.until("notice")
    rig.tap(1, OK)
    assert rig.until("match", within=3100)


def test_a_stuck_buttons_notice_shows_the_animal_that_sat_there(rig):
    rig.board.down(2, UP)
    rig.wait(3000)
    child = rig.app.console.players[2]
    rig.until("notice")
    assert child.character != first_character(2)
    assert rig.scene.player.character == child.character


@pytest.mark.parametrize("more", [100, 8000])
def test_a_child_who_leant_in_the_lobby_is_back_once_she_lets_go(rig, more):
    rig.board.down(2, UP)
    rig.wait(3000)
    child = rig.app.console.players[2]
    rig.until("notice")
    rig.wait(more)
    rig.board.up(2, UP)
    rig.wait(500)
    assert rig.app.console.players.get(2) == child
    rig.tap(1, OK)
    assert [each["seat"] for each in rig.until("match", within=3100)["players"]] == [1, 2]


def test_a_seat_stays_out_while_a_button_only_flickers_or_another_is_still_jammed(rig):
    rig.board.down(CHILD, UP)
    rig.board.down(CHILD, RIGHT)
    rig.until("notice")
    rig.wait(100)
    rig.board.up(CHILD, RIGHT)
    rig.wait(1000)
    rig.board.up(CHILD, UP)
    rig.wait(100)
    rig.board.down(CHILD, UP)
    rig.wait(1000)
    assert list(rig.app.console.players) == [1, 2]


def test_freeing_a_button_that_was_jammed_from_the_start_seats_nobody(rig):
    rig.board.down(CHILD, UP)
    rig.wait(100)
    rig.powercut()
    rig.until("notice")
    rig.board.up(CHILD, UP)
    rig.wait(1000)
    assert not rig.app.console.players


def test_only_the_leader_chooses_the_game_until_they_have_gone(rig):
    rig.long(2, LEFT)
    assert rig.screen == "lobby"
    rig.wait(20_000)
    rig.long(2, LEFT)
    assert rig.screen == "shelf"


@pytest.mark.parametrize("slip", ["wrong", "held", "two at once", "unread", "silence"])
def test_the_gate_closes_at_anything_but_a_tap_of_the_named_button(rig, slip):
    rig.long(1, RIGHT)
    for _ in range(4):
        rig.wait(200)
        rig.press(1, rig.scene.wanted)
    wanted = rig.scene.wanted
    other = next(button for button in Button if button is not wanted)
    rig.wait(0 if slip == "unread" else 7000 if slip == "silence" else 300)
    buttons = {"wrong": [other], "two at once": [wanted, other], "silence": []}.get(slip, [wanted])
    rig.hold(1, buttons, 800 if slip == "held" else 60)
    assert rig.screen == "lobby"


def test_other_seats_do_not_disturb_the_gate(rig):
    rig.long(2, RIGHT)
    rig.press(1, *Button)
    rig.pass_gate()
    assert (rig.screen, rig.scene.seat) == ("grown-ups", 2)


def test_a_child_can_neither_shed_their_assists_nor_take_anothers(rig):
    rig.open_grown_ups()
    rig.choose("Seats and assists")
    for seat in (2, 3):
        rig.choose("Seat {number}", number=seat)
        rig.dial("No fibs", True)
        rig.press(1, LEFT)
    rig.press(1, LEFT, LEFT)
    rig.long(2, UP)
    rig.long(1, UP)
    assert [each.character for each in rig.app.console.players.values()] == ["pig", "frog"]


def test_a_player_who_did_not_pause_quits_only_through_the_gate(boot):
    rig = boot(salad())
    rig.app.console.pause(rig.clock.now, at_once=True)
    rig.wait(400)
    rig.long(2, DOWN)
    assert rig.screen == "gate"
    rig.pass_gate()
    assert rig.screen == "lobby"


def test_a_seat_that_was_not_playing_turns_down_an_unfinished_game_only_through_the_gate(boot):
    rig = boot(salad())
    rig.answer()
    rig.powercut()
    rig.long(CHILD, LEFT)
    assert rig.screen == "gate"
    rig.pass_gate()
    assert rig.screen == "lobby"


def test_a_seat_that_is_not_playing_can_neither_pause_nor_go_on_nor_delay_a_card(boot):
    def card_times(hold):
        rig = boot(salad())
        rig.answer()
        rig.hold(CHILD, hold, 1400)
        rig.until("answer")
        return rig, [card["t"] // 10 for card in rig.seen("card")]

    rig, times = card_times(PAUSE_HOLD)
    assert ("pause" in rig.screens(), times) == (False, card_times([])[1])
    rig.app.console.pause(rig.clock.now, at_once=True)
    rig.hold_pause(CHILD)
    assert rig.screen == "pause"
