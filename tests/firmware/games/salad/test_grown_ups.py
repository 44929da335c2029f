"""The duel, turning one's own card, the replayed moments, and a round of a party."""

from random import Random

import pytest

from kakerlak.games.salad import log, modes
from kakerlak.games.salad.game import Salad
from kakerlak.games.salad.rules import Word
from kakerlak.games.salad.rules.referee import Answer
from kakerlak.games.salad.scenes.highlights import moments
from kakerlak.ui.buttons import OK
from kakerlak.ui.game import MatchRecord, Player
from tests.firmware.games.salad.playing import FAMILY, assert_replays
from tests.firmware.games.salad.test_matches import DEFAULTS, deal
from tests.firmware.games.salad.test_records import played
from tests.rig import salad, seated

HANDS = ("tomato lettuce tomato lettuce", "tomato pepper pepper pepper")


def play_out(referee, milliseconds):
    while not referee.winner:
        state, time = referee.state, milliseconds[referee.seat - 1]
        timely = time < referee.limit * 1000
        word = state.position.legal(state.card)[0]
        referee.judge(Answer(word, time) if timely else Answer(), tuple)
    return referee


@pytest.mark.parametrize(
    ("milliseconds", "winner"),
    [((2850, 350), 2), ((350, 2850), 1), ((330, 300), 2), ((900, 800, 700, 500, 600, 650), 4)],
)
def test_the_quickest_wins_a_duel_whoever_starts(milliseconds, winner):
    referee = log.read_referee(deal(modes.DUEL, seated(len(milliseconds))))
    assert play_out(referee, milliseconds).winners == [winner]


def test_a_mistake_costs_its_time_and_three_seconds_and_may_empty_the_clock():
    slip = Answer(Word.COCKROACH, 4000)
    _match, referee = played(HANDS, [1500, slip], modes.DUEL)
    assert (referee.banks, referee.limit, referee.winner) == ({1: 18.5, 2: 13}, 13, None)
    _match, referee = played(HANDS, [1500, slip, slip, slip], modes.DUEL)
    assert (referee.banks[2], referee.winner) == (0, 1)


def test_the_time_assist_lengthens_a_clock():
    match = deal(modes.DUEL, (Player(1, choices={"time": 150, "cards": -5}), Player(2)))
    assert (match.setup["banks"], len(match.setup["hands"][0])) == ([30, 20], 60)


def test_a_clock_outlasts_a_power_cut_and_ends_the_duel_when_it_runs_out(boot):
    rig = boot(salad(*HANDS, mode="duel", banks=[6, 6]))
    rig.answer(after=4000)
    rig.answer()
    rig.wait(200)
    rig.cut_and_resume()
    card, late = rig.until("card"), rig.until("answer")
    assert (late["fault"], rig.seen("over")[0]["winner"]) == ("late", 2)
    assert late["t"] - card["t"] == pytest.approx(2000, abs=60)


def test_an_own_card_waits_for_its_players_slap_which_is_no_answer(boot):
    rig = boot(salad(*HANDS, mode="quick"), config="salad.own_card = true")
    assert rig.until("ready")["seat"] == 1
    rig.press(2, OK)
    rig.wait(8000)
    assert not rig.seen("card")
    rig.tap(1, OK)
    answer = rig.answer(after=2900)
    assert (answer["fault"], answer["ms"]) == (None, pytest.approx(2900, abs=5))
    rig.tap(2, OK)
    assert 350 <= rig.until("card")["t"] - answer["t"] < 600


def test_a_pause_hold_turns_no_card(boot):
    rig = boot(salad(*HANDS, own_card=True))
    rig.until("ready")
    rig.hold_pause(1)
    assert (rig.screen, rig.seen("card")) == ("pause", [])


def test_a_duel_with_own_cards_and_a_bot_exports_and_replays(boot, capsys):
    rig = boot(salad(mode="duel", bots=1, people=1, own_card=True, banks=[7, 7]), seed=2)
    while rig.until("ready", "over")["event"] == "ready":
        rig.tap(1, OK)
        if rig.answer("cockroach" if len(rig.seen("ready")) == 2 else None) and rig.seen("over"):
            break
    assert_replays(rig, capsys)


def with_two_slips_and_two_fibs(boot, **setup):
    rig = boot(salad("tomato tomato tomato", "tomato tomato tomato tomato", **setup))
    for word, after in (("pepper", 300), (None, 300), (None, 900), (None, 450), ("cockroach", 300)):
        rig.answer(word, after)
        if rig.screen == "mistake":
            rig.wait(1600)
            rig.press(rig.scene.seat, OK)
    return rig


@pytest.mark.parametrize(("setup", "figures"), [({}, ["+4", "0.45 s"]), (FAMILY, ["0.45 s"])])
def test_the_costliest_blunder_and_quickest_fib_are_kept_but_no_childs_blunder(
    boot, setup, figures
):
    rig = with_two_slips_and_two_fibs(boot, **setup)
    assert [moment.figure for moment in moments(rig.scene.referee)] == figures


def test_the_moments_follow_the_awards_by_themselves_and_are_no_turns(boot):
    rig = with_two_slips_and_two_fibs(boot)
    while not rig.seen("over"):
        rig.answer()
    turns = len(rig.seen("card"))
    rig.until_screen("highlights", within=20_000)
    assert len(rig.seen("award")) == 2
    rig.until_screen("standings", within=15_000)
    assert len(rig.seen("card")) == len(rig.seen("answer")) == turns


def a_round(people):
    players = seated(people)
    setup = Salad().set_up_round(players, DEFAULTS, {"leads": {"cat": 5}}, Random(0))
    return log.read_referee(MatchRecord(mode="family", players=players, setup=setup, log=[]))


@pytest.mark.parametrize("people", range(2, 7))
def test_a_round_of_a_party_is_short_and_gives_its_starter_nothing(people):
    referee = play_out(a_round(people), [900] * people)
    assert len(referee.winners) == people
    assert {referee.rights(seat) for seat in referee.seats} == {20 // people}


def test_a_round_ends_even_if_somebody_is_never_right():
    referee = play_out(a_round(3), [900, 900, 60_000])
    assert (referee.winners, len(referee.turns)) == ([1, 2], 8)
