"""Whole matches, from the deal to the stored log, with no screen."""

import json
from collections import Counter
from dataclasses import replace
from itertools import chain
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kakerlak.games.salad import bots, handicap, log, modes
from kakerlak.games.salad import deal as dealing
from kakerlak.games.salad.records import rank
from kakerlak.games.salad.rules import DECKS, Card, Position, Rule, Word
from kakerlak.games.salad.rules.referee import Answer, Figures
from kakerlak.ui.game import BadMatchError, MatchRecord, Player
from tests.rig import seated
from tools import handicaps

DEFAULTS = {option.key: option.default for option in modes.OPTIONS}


def deal(mode, players, records=None, seed=0, **choices):
    setup = dealing.set_up(mode, players, DEFAULTS | choices, records or {}, Random(seed))
    return MatchRecord(mode=mode.key, players=players, setup=setup, log=[])


def counts(match):
    return [len(hand) for hand in match.setup["hands"]]


@given(
    seats=st.lists(st.integers(1, 6), min_size=2, max_size=6, unique=True),
    mode=st.sampled_from([modes.FULL, modes.QUICK, modes.RUSH, modes.FAMILY]),
    deck=st.sampled_from(list(DECKS)),
    taboo=st.booleans(),
    seed=st.integers(0, 10**6),
)
def test_no_card_is_ever_lost_or_made_and_the_log_tells_the_same_game(
    seats, mode, deck, taboo, seed
):
    random = Random(seed)
    players = tuple(Player(seat, random.choice((2, 3))) for seat in seats)
    match = deal(mode, players, seed=seed, deck=deck, taboo=taboo)
    referee = log.read_referee(match)
    dealt = Counter(chain(*referee.state.hands))
    assert referee.seat == seats[0]
    while not referee.winner:
        state = referee.state
        answer = bots.answer(3, state.position, state.card, referee.limit, random)
        turn = referee.judge(answer, lambda cards: tuple(random.sample(cards, len(cards))))
        match.log.append(json.loads(json.dumps(log.log_entry(turn))))
        assert Counter(chain(referee.state.piles, *referee.state.hands)) == dealt
    assert referee.counts[referee.winner] == 0
    assert log.read_referee(match).turns == referee.turns


@pytest.mark.parametrize(("people", "hand"), [(2, 60), (3, 40), (4, 30), (5, 24), (6, 20)])
def test_the_printed_game_deals_the_whole_deck(people, hand):
    assert counts(deal(modes.FULL, seated(people))) == [hand] * people


def test_what_does_not_deal_evenly_is_set_aside():
    assert counts(deal(modes.FULL, seated(5), deck="120+8")) == [25] * 5


def test_the_family_game_is_ten_cards_no_taboos_and_six_seconds():
    match = deal(modes.FAMILY, seated(6))
    assert counts(match) == [10] * 6
    assert not [name for name in chain(*match.setup["hands"]) if "taboo" in name]
    assert (match.setup["seconds"], match.setup["beat"]) == ([6] * 6, 1)
    assert match.setup["adapts"]


def test_a_rush_shrinks_its_time_and_a_new_round_has_it_all_again():
    referee = log.read_referee(deal(modes.RUSH, seated(6)))
    referee.judge(Answer(referee.state.position.legal(referee.state.card)[0], 1), tuple)
    assert referee.limit == pytest.approx(2.82)
    referee.judge(Answer(), tuple)
    assert referee.limit == 3


def test_a_seats_own_handicap_changes_its_time_and_cards():
    players = (Player(4, choices={"time": 200, "cards": -3}), Player(2, choices={"cards": 5}))
    match = deal(modes.QUICK, players)
    assert (counts(match), match.setup["seconds"]) == ([15, 7], [3, 6])


def test_handicaps_fit_any_deck():
    players = tuple(Player(seat, choices={"cards": 10, "time": 200}) for seat in range(1, 7))
    records = {}
    for winner in [1, 2, 3, 4, 5] * 12:
        records = handicap.adapt(players, winner, records)
    match = deal(modes.FAMILY, players, records, family_seconds=30)
    assert sum(counts(match)) <= 112
    assert min(counts(match)) == counts(match)[-1] >= 1
    assert log.read_referee(match).limit == log.LONGEST_SECONDS


def test_the_automatic_handicap_evens_the_weakest_bot_with_the_strongest():
    without, adapted = (handicaps.measure(adapting=on) for on in (False, True))
    assert without.weakest_wins < 0.35 <= adapted.weakest_wins <= 0.65
    assert adapted.median_cards >= without.median_cards / 2


def slips(strength, limit):
    random, position, card = Random(0), Position(), Card(Word.TOMATO)
    answers = (bots.answer(strength, position, card, limit, random) for _ in range(4000))
    return sum(answer.word is not Word.TOMATO for answer in answers)


def test_bots_slip_more_when_weaker_or_hurried():
    assert slips(1, 3) > slips(2, 3) > slips(3, 3) > 0
    assert slips(1, 1.5) > slips(1, 3) > slips(1, 6)


def test_the_figures_after_a_game():
    referee = log.read_referee(deal(modes.QUICK, seated(2), taboo=False))
    for answer in (Answer(Word.COCKROACH, 100), Answer(), Answer(Word.COCKROACH, 400)):
        referee.judge(answer, tuple)
    assert referee.figures(1) == Figures(3, 250, Rule.NO_COCKROACH)
    assert referee.figures(2) == Figures(0, None, None)


def test_an_equal_streak_ranks_below_the_earlier_one():
    records = {"streaks": [["AAA", 9], ["BBB", 7], ["CCC", 7], ["DDD", 3], ["EEE", 2]]}
    assert [rank(records, score) for score in (10, 7, 3, 2)] == [0, 3, 4, None]
    assert rank({}, 0) is None


@pytest.mark.parametrize(
    ("setup", "entries", "cause"),
    [
        ({"hands": [["tomato"]]}, [], "hands must be a list of 2"),
        ({"hands": [["tomato"], []]}, [], "every hand needs a card"),
        ({"hands": [["tomato"], ["kale"]]}, [], "'kale' is no card"),
        ({"seconds": [3, "long"]}, [], "seconds must be a number"),
        ({"hands": [["tomato"], [["pepper"]]]}, [], "each of the hands must be a list of the"),
        ({"hands": [["tomato"], ["k" * 10**6]]}, [], "'k{40}' is no card$"),
        ({"sudden_death": "false"}, [], "sudden_death must be true or false"),
        *(
            ({key: 1}, [], f"{key} must be true or false")
            for key in ("coach", "patient", "adapts", "still_hands", "hints", "teach", "own_card")
        ),
        ({"banks": [20, 0]}, [], "banks must be a number"),
        ({"laps": 1.5}, [], "laps must be a whole number"),
        ({"look_ms": True}, [], "look_ms must be a number from 0 to 1000"),
        ({"assists": [[], "coach"]}, [], "assists must be a list"),
        ({"assists": [[], [{}]]}, [], "one of time, coach, no_fibs"),
        ({}, [{"word": None, "stand_in": "yes"}], "stand_in must be true or false"),
        ({}, [{"word": "kale", "ms": 1}], "entry 1: word must be one of .* not 'kale'"),
        ({}, [{"word": None}], "entry 1 lacks 'taken'"),
        ({}, [{"word": None, "taken": []}], "not those on the table"),
        ({"hands": [["tomato"]] * 2}, [{"word": "tomato", "ms": 1}] * 2, "entry 2: the game was"),
    ],
)
def test_a_garbled_match_is_refused_with_its_cause(setup, entries, cause):
    match = deal(modes.QUICK, seated(2))
    with pytest.raises(BadMatchError, match=cause):
        log.read_referee(replace(match, setup=match.setup | setup, log=entries))
