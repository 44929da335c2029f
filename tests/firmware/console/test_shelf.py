"""Choosing a game, its lesson the first time, and taking an unfinished one up again."""

import pytest

from kakerlak.games import GAMES
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP
from kakerlak.ui.game import Mode
from kakerlak_sim.layout import faults
from tests.outside.snap import Snap
from tests.rig import salad


@pytest.fixture
def rig(boot):
    rig = boot()
    rig.join(1)
    return rig


def quit_game(rig, seat=1):
    rig.hold_pause(seat)
    rig.until_screen("pause", within=10_000)
    rig.wait(400)
    rig.long(seat, DOWN)


@pytest.mark.parametrize(("steps", "game"), list(enumerate(GAMES)))
def test_each_game_is_a_hold_and_a_few_slaps_away(rig, steps, game):
    rig.long(1, LEFT)
    rig.press(1, *[RIGHT] * steps, OK, OK)
    if rig.screen == "lesson-offer":
        rig.long(1, LEFT)
    rig.tap(1, OK)
    assert rig.until("match", within=3100)["game"] == game


def test_a_box_is_spoken_as_it_is_pointed_at(rig):
    rig.board.speaker.plug()
    rig.wait(2500)
    rig.long(1, LEFT)
    rig.tap(1, RIGHT)
    assert rig.until("say", text="Fairy-Tale Garden", within=1000)


def test_ten_games_and_two_unfinished_ones_fit_and_can_be_touched(boot, monkeypatch):
    for number in range(10 - len(GAMES)):
        game = Snap()
        game.key = f"snap{number}"
        monkeypatch.setitem(GAMES, game.key, game)
    rig = boot(salad())
    rig.answer()
    rig.app.start(salad())
    quit_game(rig)
    for index in (0, 9):
        rig.touch(LEFT)
        assert (len(rig.labels), faults(rig.stage())) == (12, [])
        while rig.scene.index < index - 1:
            rig.press(rig.scene.seat, RIGHT)
        rig.wait(300)
        rig.touch(index)
        assert rig.scene.game.title == list(GAMES.values())[index].title
        rig.touch(DOWN, DOWN)
    rig.touch(LEFT)
    rig.press(rig.scene.seat, LEFT)
    rig.wait(300)
    rig.touch(11)
    assert rig.app.in_game


def test_the_lesson_is_offered_until_each_animal_has_met_the_game(rig):
    def offered():
        rig.long(rig.scene.seat, LEFT)
        rig.choose("Harvest", "Family game", just_play=False)
        return rig.screen == "lesson-offer"

    assert offered()
    rig.press(1, OK)
    rig.until_screen("lobby", within=120_000)
    rig.tap(1, OK)
    assert rig.until("match")["game"] == "harvest"
    rig.wait(200)
    rig.powercut()
    rig.long(1, LEFT)
    rig.join(1)
    assert not offered()
    rig.join(3)
    assert offered()


def test_no_tap_on_a_vegetable_turns_the_offer_of_a_lesson_down(rig):
    rig.long(1, LEFT)
    rig.choose("Harvest", "Family game", just_play=False)
    rig.press(1, UP, RIGHT, DOWN, LEFT)
    assert rig.screen == "lesson-offer"
    rig.long(1, LEFT)
    assert rig.screen == "lobby"


def test_a_tap_at_the_welcome_only_puts_the_lesson_off_for_one_match(rig):
    for offered in (True, False):
        rig.press(1, OK)
        rig.until("match")
        quit_game(rig)
        assert ("Lesson" in rig.stage().texts()) == offered


def test_a_new_animal_in_the_lobby_can_ask_for_the_lesson_or_just_start(rig):
    rig.press(1, OK)
    rig.until("match")
    quit_game(rig)
    rig.join(3)
    assert "Lesson" in rig.stage().texts()
    rig.long(3, UP)
    assert (rig.app.in_game, len(rig.seen("match"))) == (True, 1)


def test_a_game_that_was_quit_outlasts_other_starts_and_a_power_cut(boot):
    rig = boot(salad())
    hands = [rig.answer()["hands"] for _ in range(3)][-1]
    for _ in range(3):
        quit_game(rig)
        rig.press(1, OK)
        rig.until("match")
    rig.powercut()
    rig.long(1, LEFT)
    rig.join(1)
    rig.long(1, LEFT)
    rig.press(1, LEFT, OK)
    assert sum(rig.answer()["hands"]) == sum(hands) - 1
    rig.wait(200)
    rig.cut_and_resume()
    assert sum(rig.answer()["hands"]) == sum(hands) - 2


def test_a_game_that_is_played_to_its_end_clears_the_unfinished_ones(boot):
    rig = boot(salad())
    rig.answer()
    rig.app.start(salad("tomato", "pepper"))
    rig.answer()
    rig.until("standings")
    rig.long(1, LEFT)
    rig.long(rig.scene.seat, LEFT)
    assert "Unfinished game" not in rig.labels


@pytest.mark.parametrize("copy", [7, {}, {"game": "salad"}, None])
def test_a_garbled_copy_of_a_match_is_left_off_the_shelf(rig, copy):
    rig.app.console._store.save_records("console.unfinished", {"1": copy})
    rig.long(1, LEFT)
    assert len(rig.labels) == len(GAMES)


def test_a_game_for_one_says_so_and_the_other_child_is_next(rig):
    rig.long(1, LEFT)
    rig.choose("Cockroach Salad", "Solo streak")
    rig.wait(1500)
    rig.press(2, UP)
    assert any("One at a time" in text for text in rig.stage().texts())
    rig.press(1, OK)
    for _ in range(2):
        rig.answer()
    rig.until("standings")
    assert "2" in rig.app.picture.oled.texts()
    rig.press(2, UP, OK)
    assert [each["seat"] for each in rig.until("match")["players"]] == [2]


def test_a_mode_without_bots_waits_for_enough_people(boot, monkeypatch):
    game = Snap()
    game.modes = (Mode(key="race", title="Race", fewest=2, most=6, bots=False),)
    monkeypatch.setitem(GAMES, game.key, game)
    rig = boot()
    rig.join(1)
    rig.long(1, LEFT)
    rig.choose(game.title, "Race")
    rig.press(1, OK)
    rig.wait(4000)
    assert (rig.screen, rig.seen("match")) == ("lobby", [])
    rig.join(2)
    rig.press(1, OK)
    assert len(rig.until("match")["players"]) == 2
