"""Nobody waits for somebody who has gone."""

from random import Random

import pytest

from kakerlak.app import Start
from kakerlak.games import GAMES
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP
from kakerlak_sim.rig import seated
from tests.firmware.console import pads
from tests.playing import People
from tests.rig import salad

WAYS = ("walks from a pod", "walks from a pad", "pad dies", "pauses and walks", "walks, power cut")
CODES = {UP: "BTN_NORTH", RIGHT: "BTN_EAST", DOWN: "BTN_SOUTH", LEFT: "BTN_WEST", OK: "BTN_START"}


def shared_modes(game):
    return [mode for mode in GAMES[game].modes if mode.most > 1]


def leavings():
    """Yields every game and mode with every way of leaving. A few run outside the soak."""
    for number, game in enumerate(GAMES):
        for way in WAYS:
            quick = way == WAYS[number % len(WAYS)] and game != "party"
            for seed in range(max(3, len(shared_modes(game)))):
                yield pytest.param(
                    game, way, seed, marks=[] if quick and not seed else pytest.mark.soak
                )


def on_pads(boot, start, **options):
    """Returns a console whose every player has a pad, and a way to slap those."""
    rig = boot(config=pads.NONE, **options)
    seats = [player.seat for player in start.players]
    pads.plug(rig, *seats)
    for seat in seats:
        pads.tap(rig, seat)
    rig.app.start(start)

    def slap(seat, button):
        rig.board.pads.report(seat, CODES[button], 1)
        rig.clock.call_at(
            rig.clock.now + 0.06,
            lambda: seat in plugged and rig.board.pads.report(seat, CODES[button], 0),
        )

    plugged = rig.plugged = set(seats)
    return rig, slap


@pytest.mark.parametrize(("game", "way", "seed"), list(leavings()))
def test_whoever_leaves_at_whatever_moment_the_rest_can_finish(boot, game, way, seed):
    random = Random(f"{game} {way} {seed}")
    modes = shared_modes(game)
    mode = modes[seed % len(modes)]
    start = Start(game, seated(random.randint(2, min(mode.most, 3))), mode.key)
    rig, slap = on_pads(boot, start, seed=seed) if "pad" in way else (boot(start, seed=seed), None)
    people = People(rig, [player.seat for player in start.players], seed=seed, skill=0.9, slap=slap)
    people.play(random.uniform(0, 20))
    leaver = random.choice(sorted(people.seats))
    people.seats.remove(leaver)
    if way == "pad dies":
        rig.plugged.remove(leaver)
        rig.board.pads.unplug(leaver)
    elif way == "pauses and walks":
        rig.hold_pause(leaver)
    elif way == "walks, power cut" and not people.play(40):
        rig.powercut()
    assert rig.seen("over") or people.play(2400), f"stuck at {rig.screen}"
    assert len(rig.seen("match")) == 1


@pytest.fixture
def rig(boot):
    rig = boot(salad("tomato pepper", "pepper tomato", "lettuce pepper", mode="quick"))
    rig.answer()
    return rig


def stand_ins(rig):
    return [(event["seat"], event["away"]) for event in rig.seen("stand_in")]


def test_a_pause_hands_any_seat_to_a_bot_and_a_slap_takes_it_back(rig):
    rig.hold_pause(1)
    rig.press(1, LEFT, LEFT)
    rig.long(1, UP)
    assert (stand_ins(rig), rig.app.console.paused) == ([(3, True)], False)
    rig.press(3, DOWN)
    assert stand_ins(rig) == [(3, True), (3, False)]


def test_a_pause_that_the_console_made_points_at_the_seat_that_was_awaited(rig):
    rig.until("card")
    rig.app.console.pause(rig.clock.now, at_once=True)
    rig.wait(400)
    rig.long(3, UP)
    assert stand_ins(rig) == [(2, True)]


def test_a_touch_hands_a_seat_over(rig):
    rig.hold_pause(1)
    rig.touch(2)
    assert stand_ins(rig) == [(2, True)]


@pytest.mark.parametrize("by", ["a power cut", "quitting"])
def test_a_stand_in_outlasts_a_break_and_its_win_is_nobodys(boot, by):
    rig = boot(salad("tomato pepper tomato", "lettuce", mode="quick", seconds=[30.0, 30.0]))
    rig.hold_pause(2)
    rig.long(2, UP)
    if by == "a power cut":
        rig.cut_and_resume()
    else:
        rig.hold_pause(1)
        rig.long(1, DOWN, LEFT)
        rig.choose("Unfinished game")
    assert set(rig.app.console.away) == {2}
    assert People(rig, [1]).play(100)["winner"] == 2
    assert [each["wins"] for each in rig.until("standings")["players"]] == [0, 0]
    assert list(rig.app.console.players) == [1]


def test_the_next_match_starts_with_no_stand_in(rig):
    rig.hold_pause(2)
    rig.long(2, UP)
    rig.app.start(salad())
    rig.answer()
    rig.cut_and_resume()
    assert not rig.app.console.away


def test_going_on_without_a_pad_gives_its_seat_to_a_bot_and_it_is_not_dealt_in_again(boot):
    rig, slap = on_pads(boot, salad("tomato", "pepper tomato", "lettuce pepper", mode="quick"))
    rig.board.pads.unplug(3)
    rig.wait(500)
    slap(2, OK)
    people = People(rig, [1, 2], slap=slap)
    people.play(60)
    assert stand_ins(rig) == [(3, True)]
    assert [each["seat"] for each in people.play(60, "match")["players"]] == [2, 1]


def test_a_pause_belongs_to_its_maker_only_while_they_are_there(rig):
    rig.hold_pause(1)
    rig.wait(20_000)
    rig.press(2, OK)
    assert rig.screen == "pause"
    rig.wait(6000)
    rig.press(2, OK)
    assert rig.screen != "pause"
