"""Through the switches, the drivers and the save."""

from random import Random

import pytest

from kakerlak.games.garden.bots import STRENGTHS, Bot
from kakerlak.games.garden.rules import EAST, Flip, Pass, Slide, play
from kakerlak.ui.buttons import LEFT, OK, RIGHT, UP, Button
from kakerlak.ui.game import Player
from tests.firmware.games.garden.steering import answer, guided_garden, known_garden, make, watch

FIND, FLIP = Slide((3, 3), EAST), Flip((1, 0))


def test_from_the_home_menu_to_a_game_with_a_bot(boot):
    rig = boot(config="garden.choose_open = true")
    rig.join(2)
    rig.long(2, LEFT)
    rig.choose("Fairy-Tale Garden", "Easy")
    rig.press(2, OK)
    assert rig.until("board", within=5000)["path"] == 30
    assert rig.scene.position.may_reopen
    make(rig, Pass(), Pass())
    assert rig.until("board", cause="slide", within=60_000)["seat"] != 2


def test_two_people_play_to_the_book_and_again_and_it_is_recorded(boot):
    rig, adviser = boot(known_garden(path=9)), Bot(STRENGTHS[3], Random(1))
    watch(rig)
    while rig.screen == "garden":
        before = rig.scene.position
        move = adviser.choose(before)
        adviser.watch(play(before, move))
        make(rig, move)
        watch(rig)
    (over,) = rig.seen("over")
    assert over["escaped"]
    rig.wait(2000)
    rig.long(1, OK)
    assert (rig.seen("board")[-1]["cause"], rig.seen("board")[-1]["seat"]) == ("setup", 2)
    rig.powercut()
    rig.until_screen("resume")
    rig.long(1, LEFT)
    rig.join(1)
    rig.long(1, LEFT)
    rig.choose("Fairy-Tale Garden", "Records")
    assert {"1/1", str(over["pages"])} <= set(rig.stage().texts())
    rig.press(1, RIGHT)
    assert len(rig.scene.leaf.saved) == over["pages"]


def test_a_pause_makes_no_move_and_keeps_the_glimpse(boot):
    rig = boot(known_garden())
    make(rig, Pass())
    watch(rig)
    rig.press(1, OK)
    rig.hold_pause(1)
    assert (rig.screen, len(rig.seen("board"))) == ("pause", 1)
    rig.press(1, OK)
    make(rig, FIND, FLIP)
    rig.wait(200)
    glimpse = rig.picture().cropped(0, 0, 108, 64)
    rig.hold_pause(1)
    rig.press(1, OK)
    assert rig.picture().cropped(0, 0, 108, 64) == glimpse


def test_a_power_cut_loses_nothing_that_was_saved(boot):
    rig = boot(known_garden(1, 1))
    make(rig, Pass(), FIND, FLIP)
    position = rig.scene.position
    rig.powercut()
    rig.until_screen("resume")
    rig.wait(500)
    rig.press(1, OK)
    assert rig.scene.position == position
    assert rig.scene.animation[0].cells == (FLIP.cell,)
    assert (rig.seen("resume")[0]["game"], rig.seen("board")[-1]["pages"]) == ("garden", 1)


def test_bots_wait_for_an_unplugged_display(boot):
    rig = boot(known_garden(0, 2))
    rig.until("board", cause="slide")
    rig.board.unplug_display()
    rig.wait(3000)
    told = len(rig.seen("board"))
    rig.wait(30_000)
    assert len(rig.seen("board")) == told
    rig.board.plug_display()
    rig.until("board", within=10_000)


def test_the_study_does_not_pause_itself_but_a_forgotten_turn_does(boot):
    rig = boot(known_garden())
    rig.wait(200_000)
    assert rig.screen == "garden"
    make(rig, Pass())
    assert rig.until("screen", within=65_000)["name"] == "pause"


def test_a_guided_player_has_a_whole_minute_however_long_the_study_took(boot):
    rig = boot(guided_garden())
    offer = rig.until("offer")
    assert 59_900 <= rig.until("screen", name="pause")["t"] - offer["t"] <= 60_500


def test_the_pause_hold_picks_no_offer_and_a_power_cut_keeps_it(boot):
    rig = boot(guided_garden())
    answer(rig, rig.until("offer"), rightly=False)
    offer, boards = rig.until("offer"), len(rig.seen("board"))
    assert {"cauliflower", "lettuce"} <= set(offer["choices"])
    rig.hold_pause(1)
    assert (rig.screen, len(rig.seen("board"))) == ("pause", boards)
    rig.powercut()
    rig.until_screen("resume")
    rig.wait(1000)
    rig.press(1, OK)
    assert rig.until("offer")["choices"] == offer["choices"]


def _at_the_gate_question(rig):
    while (offer := rig.until("offer"))["task"] != "gate":
        answer(rig, offer, rightly=rig.seen("board")[-1]["pages"] < 4)
    return offer["seat"]


def _in_the_run(rig):
    rig.press(_at_the_gate_question(rig), Button.PEPPER)
    return rig.until("offer")["seat"]


def _after(*moves):
    return lambda rig: make(rig, *moves) or 1


def _in_the_study(rig):
    watch(rig)
    rig.press(2, OK)
    return 1


@pytest.mark.parametrize(
    ("start", "reach"),
    [
        (guided_garden(), lambda rig: rig.until("offer")["seat"]),
        (guided_garden(), _at_the_gate_question),
        (guided_garden(chosen_run=True), _in_the_run),
        (known_garden(study_together=True), _in_the_study),
        (known_garden(), _after(Pass())),
        (known_garden(), _after(Pass(), FIND)),
        (known_garden(), _after(Pass(), FIND, FLIP)),
    ],
    ids=["offer", "gate", "run", "study", "slide", "flip", "glimpse"],
)
def test_a_bot_stands_in_within_a_minute_for_whoever_has_gone(boot, start, reach):
    rig = boot(start)
    gone = reach(rig)
    for _ in range(11):
        rig.wait(5000)
        rig.press(3 - gone, UP)
        if rig.seen("stand_in"):
            break
    assert [(event["seat"], event["away"]) for event in rig.seen("stand_in")] == [(gone, True)]
    assert rig.scene.state.is_away(Player(gone))
    assert rig.until("turn", "offer", "board", within=10_000)


def test_listening_to_the_whole_book_is_not_idling(boot):
    rig = boot(guided_garden())
    while (event := rig.until("offer", "over"))["event"] == "offer":
        answer(rig, event)
    rig.until_screen("garden-tales")
    assert rig.until("screen", within=600_000)["name"] == "standings"
    rig.wait(30_000)
    assert rig.screen == "standings"


@pytest.mark.parametrize("start", [guided_garden(), known_garden(study_together=True)])
def test_a_first_player_who_leaves_as_the_study_begins_is_replaced_within_a_minute(boot, start):
    rig = boot(start)
    began = rig.seen("board")[0]["t"]
    while not rig.seen("stand_in"):
        rig.wait(2000)
        rig.press(2, OK)
    assert rig.seen("stand_in")[0]["t"] - began <= 60_000
