"""Which pad has which seat, as pads, players and the power come and go."""

from random import Random

import pytest

from tests.firmware.console.pads import HANDS, NONE, listen, plug, seats, tap
from tests.rig import salad

MATRIX, DIRECT = 'buttons.wiring = "matrix"', 'buttons.wiring = "direct"'


def animals(rig):
    return {seat: player.character for seat, player in rig.app.console.stack.players.items()}


def start_from_the_lobby(rig, seat=1):
    rig.wait(1000)
    rig.press(seat, "cockroach")
    rig.until("match", within=5000)
    rig.wait(500)


def test_a_first_press_takes_a_seat_beside_the_wired_ones_and_joins(boot):
    rig = boot(config='buttons.wiring = "direct"')
    rig.join(1)
    plug(rig, 1, 2, 3, 4, 5, 6, udev_seconds=0.05)
    assert seats(rig) == []
    for pad in (3, 1, 2, 4, 5, 6):
        tap(rig, pad)
    assert seats(rig) == [(3, 5), (1, 6), (2, 2), (4, 3), (5, 4)]
    assert set(rig.app.console.stack.players) == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize("port", [2, 5])
def test_a_pad_that_drops_out_costs_nothing_and_gets_its_seat_back(boot, port):
    rig = boot(salad(*HANDS), config=NONE)
    plug(rig, 2, 1)
    tap(rig, 2)
    tap(rig, 1)
    card = rig.until("card")
    rig.wait(1000)
    rig.board.pads.unplug(2)
    rig.wait(20_000)
    assert (rig.screen, rig.seen("answer")) == ("pause", [])
    plug(rig, 3)
    plug(rig, 2, port=port)
    tap(rig, 3, "BTN_EAST")
    tap(rig, 2, "BTN_START")
    assert sorted(seats(rig)) == [(1, 2), (2, 1), (2, 1), (3, 3)]
    assert rig.until("card", within=10_000)["vegetable"] == card["vegetable"]
    rig.wait(1000)
    rig.board.pads.report(2, "BTN_NORTH", 1)
    answer = rig.until("answer")
    assert (answer["ms"], answer["fault"]) == (1000, None)


def test_after_a_power_cut_each_pad_has_its_seat_in_the_unfinished_game(boot):
    rig = boot(salad(*HANDS), config=NONE)
    plug(rig, 1, 2)
    tap(rig, 1)
    tap(rig, 2)
    rig.powercut()
    rig.wait(100)
    tap(rig, 2)
    tap(rig, 1)
    assert seats(rig) == [(1, 1), (2, 2), (2, 2), (1, 1)]


@pytest.mark.parametrize("config", ["", MATRIX])
def test_a_pads_player_makes_way_for_the_child_at_that_wired_seat(boot, config):
    rig = boot(config=config)
    plug(rig, 1)
    rig.join(1)
    tap(rig, 1)
    pads_animal = animals(rig)[2]
    rig.join(2)
    assert (seats(rig), animals(rig)[3]) == ([(1, 2), (1, 3)], pads_animal)
    assert len(set(animals(rig).values())) == 3


def test_with_every_seat_taken_the_pad_and_the_wired_buttons_share_one(boot):
    rig = boot(config=MATRIX)
    plug(rig, 1)
    rig.join(1, 2, 3, 4, 5)
    tap(rig, 1)
    before = animals(rig)
    rig.join(6)
    assert (seats(rig), animals(rig)) == ([(1, 6)], before)


def test_a_pad_avoids_a_wired_seat_that_has_been_played(boot):
    rig = boot(config=MATRIX)
    rig.join(1)
    rig.long(1, "pepper")
    plug(rig, 1)
    tap(rig, 1)
    assert seats(rig) == [(1, 2)]


@pytest.mark.parametrize(("config", "seat"), [("", 2), (MATRIX, 2), (DIRECT, 5)])
@pytest.mark.parametrize("then", [1, 2])
def test_after_a_power_cut_a_pad_takes_the_pads_seat_and_the_game_goes_on(boot, config, seat, then):
    rig = boot(config=config)
    plug(rig, 1)
    rig.join(1)
    tap(rig, 1)
    start_from_the_lobby(rig)
    rig.board.pads.unplug(1)
    rig.powercut()
    plug(rig, then, port=4)
    rig.wait(1000)
    tap(rig, then, "BTN_START")
    assert (seats(rig)[-1], rig.app.in_game) == ((then, seat), True)


def test_the_wired_player_can_resume_before_the_pad_is_back(boot):
    rig = boot(config=DIRECT)
    plug(rig, 1)
    rig.join(1)
    tap(rig, 1)
    start_from_the_lobby(rig)
    rig.board.pads.unplug(1)
    rig.powercut()
    rig.wait(1000)
    rig.press(1, "cockroach")
    console = rig.app.console
    assert (rig.app.in_game, console.has_device(1), console.has_device(5)) == (True, True, False)
    plug(rig, 1)
    assert console.has_device(5)


def test_pads_that_swap_ports_over_a_power_cut_keep_their_seats(boot):
    rig = boot(salad(*HANDS), config=NONE)
    plug(rig, 1, 2)
    tap(rig, 1)
    tap(rig, 2)
    for pad in (1, 2):
        rig.board.pads.unplug(pad)
    rig.powercut()
    for pad in (1, 2):
        plug(rig, pad, port=3 - pad)
    plug(rig, 3)
    for pad in (3, 2, 1):
        tap(rig, pad)
    assert seats(rig)[2:] == [(3, 3), (2, 2), (1, 1)]


@pytest.mark.parametrize("pressed_before", [False, True])
def test_a_spare_pad_takes_the_seat_that_waits(boot, pressed_before):
    rig = boot(salad(*HANDS), config=NONE)
    plug(rig, 1, 2, 3)
    for pad in (1, 2, 3)[: 2 + pressed_before]:
        tap(rig, pad)
    rig.board.pads.unplug(2)
    rig.wait(1000)
    assert (rig.screen, rig.app.console.has_device(2)) == ("pause", False)
    heard = listen(rig)
    tap(rig, 3, "BTN_START")
    assert ({event.seat for event in heard}, rig.app.console.has_device(2)) == ({2}, True)
    assert rig.screen != "pause"


def test_a_seats_own_buttons_take_over_from_a_pad_that_has_died(boot):
    rig = boot(config=MATRIX)
    plug(rig, 1, 2)
    rig.join(1)
    tap(rig, 1)
    start_from_the_lobby(rig)
    rig.board.pads.unplug(1)
    rig.wait(500)
    rig.press(2, "cockroach")
    tap(rig, 2)
    assert (rig.app.console.has_device(2), seats(rig)[-1]) == (True, (2, 3))


@pytest.mark.parametrize("counting", [False, True])
def test_a_pad_that_goes_in_the_lobby_is_not_dealt_in(boot, counting):
    rig = boot(config=MATRIX)
    rig.join(1, 2)
    plug(rig, 1)
    tap(rig, 1)
    if counting:
        rig.press(1, "cockroach")
    rig.board.pads.unplug(1)
    start_from_the_lobby(rig)
    assert [player["seat"] for player in rig.seen("match")[0]["players"]] == [1, 2]


@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.soak)])
@pytest.mark.parametrize("config", ["", DIRECT])
def test_whatever_comes_and_goes_each_pad_has_a_seat_of_its_own_at_the_table(boot, config, seed):
    rig, random = boot(config=config), Random(seed)
    pads = rig.board.pads
    for _ in range(3000 if seed else 150):
        pad, action = random.randint(1, 6), random.random()
        if action < 0.02:
            rig.powercut()
        elif action < 0.12:
            pads.unplug(pad)
        elif action < 0.4:
            rig.press(random.randint(1, 4), random.choice(["tomato", "cockroach"]))
        elif pad in pads.plugged:
            tap(rig, pad, random.choice(["BTN_NORTH", "BTN_START"]))
        else:
            plug(rig, pad, port=random.randint(1, 6))
        rig.wait(random.choice([10, 10, 1500]))
        taken = [each.seat for each in rig.app._pads._seats.plugged.values() if each.seat]
        assert len(taken) == len(set(taken))
        assert {*taken, *animals(rig)} <= set(rig.app.console.stack.table.seats)
    assert "missing_seat" not in [event["about"] for event in rig.seen("notice")]


@pytest.mark.parametrize("goes_before_the_dial", [False, True])
def test_a_pad_may_go_while_a_grown_up_changes_its_animal(boot, goes_before_the_dial):
    rig = boot(config=MATRIX)
    rig.join(1)
    plug(rig, 1)
    tap(rig, 1)
    rig.open_grown_ups()
    rig.choose("Seats and assists")
    rig.choose("Seat {number}", number=2)
    for unplugs in (goes_before_the_dial, not goes_before_the_dial):
        if unplugs:
            rig.board.pads.unplug(1)
            rig.wait(100)
        rig.press(1, "cockroach")
    assert (rig.screen, list(animals(rig))) == ("seat", [1])
