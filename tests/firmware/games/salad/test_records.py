"""What belongs to a character: records, handicaps and awards."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kakerlak.games.salad import awards, handicap, log, modes
from kakerlak.games.salad.game import Salad
from kakerlak.games.salad.records import after_match, read
from kakerlak.games.salad.rules import Word
from kakerlak.games.salad.rules.referee import Answer
from kakerlak.ui.game import Player
from kakerlak.ui.options import HANDICAP
from tests.firmware.games.salad.test_matches import counts, deal
from tests.rig import salad, seated


def table(*characters):
    return tuple(Player(seat, character=name) for seat, name in enumerate(characters, 1))


def played(hands, answers, mode=modes.QUICK, players=None):
    """Each answer is the milliseconds of a right one, None for a late one, or an Answer."""
    match = deal(mode, players or seated(len(hands)))
    match.setup["hands"] = [hand.split() for hand in hands]
    referee = log.read_referee(match)
    for answer in answers:
        if isinstance(answer, int):
            answer = Answer(referee.state.position.legal(referee.state.card)[0], answer)
        referee.judge(answer or Answer(), tuple)
    return match, referee


@pytest.mark.parametrize("bad", ["1", [1], [1, 0, 0], [1, "x"], [True, -1], None, {}, 1.5, 11])
def test_a_bad_entry_costs_only_itself(bad):
    records = read({"leads": {"frog": bad, "owl": 2}, "wins": {"cat": 3, "frog": [bad]}})
    assert (records["leads"]["owl"], records["wins"]) == (2, {"cat": 3})
    assert "frog" not in records["leads"]


WORDS = st.sampled_from(["cat", "1", "9", "1:0 2:0", "7:0", "", "ABC", "²"])
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=6,
)
KEYS = st.sampled_from(["wins", "leads", "best_ms", "best_streak", "streaks", "taught", "initials"])


@settings(max_examples=60, derandomize=True)
@given(st.dictionaries(KEYS, ANYTHING) | ANYTHING)
def test_records_of_any_shape_are_read_once_and_for_all_and_play_on(garbled):
    records = read(garbled)
    assert json.dumps(read(records)) == json.dumps(records)
    assert deal(modes.FAMILY, seated(2), records)
    for mode, hands in ((modes.FAMILY, ["tomato"] * 2), (modes.STREAK, ["tomato"])):
        match, referee = played(hands, [500], mode)
        after = json.loads(json.dumps(after_match(records, match, referee, 1)))
        assert after["best_ms"]["cat"] <= 500


def test_a_win_costs_its_character_cards_in_any_chair_and_company():
    records = handicap.adapt(table("owl", "pig"), 1, {})
    match = deal(modes.FAMILY, table("cat", "fish", "owl"), records)
    assert (counts(match), match.setup["seconds"]) == ([10, 10, 12], [6.9, 6.9, 6])
    assert counts(deal(modes.FAMILY, table("cat", "pig"), records)) == [10, 10]
    assert counts(deal(modes.QUICK, table("owl", "pig"), records)) == [10, 10]


def test_games_between_equals_leave_their_lead_over_others_as_it_was():
    records = {"leads": {"cat": 4, "frog": 4, "pig": 0}}
    for winner in (1, 2, 2, 1) * 10:
        records = handicap.adapt(table("cat", "frog"), winner, records)
    assert records == {"leads": {"cat": 4, "frog": 4, "pig": 0}}


@pytest.mark.parametrize(("before", "after"), [((10, 6), (10, 5)), ((10, 0), (10, 0))])
def test_a_lead_stops_at_ten(before, after):
    records = {"leads": dict(zip(("cat", "frog"), before, strict=True))}
    assert tuple(handicap.adapt(seated(2), 1, records)["leads"].values()) == after


def test_wins_and_best_times_go_to_characters_and_not_for_luck_or_a_stand_in():
    answers = [900, 30, 700, Answer(Word.CAULIFLOWER, 250, stand_in=True), 800]
    hands = ["tomato pepper tomato", "lettuce cauliflower pepper"]
    match, referee = played(hands, answers, players=table("fish", "owl"))
    before = {"wins": {"fish": 2}, "best_ms": {"fish": 750}}
    assert after_match(before, match, referee, 1) == {"wins": {"fish": 3}, "best_ms": {"fish": 700}}
    assert after_match({"best_ms": {"fish": 600}}, match, referee, 1)["best_ms"] == {"fish": 600}


def test_a_bot_sets_no_records():
    for mode, players in ((modes.QUICK, seated(0, 2)), (modes.STREAK, seated(0, 1))):
        match, referee = played(["tomato"] * len(players), [500], mode, players)
        assert after_match({}, match, referee, 1) == {}


def test_a_streak_joins_the_old_initials_and_is_its_characters_best():
    match, referee = played(["tomato pepper " * 3], [500] * 5 + [None], modes.STREAK, table("owl"))
    records = after_match({"streaks": [["ÜBA", 7], ["???", 3]]}, match, referee, 1)
    assert records["streaks"] == [["ÜBA", 7], ["owl", 5], ["???", 3]]
    assert records["best_streak"] == {"owl": 5}


def test_forgetting_clears_one_character_and_nobody_else():
    def of(*names):
        counts = {
            key: dict.fromkeys(names, 3) for key in ("wins", "leads", "best_ms", "best_streak")
        }
        return counts | {"streaks": [[name, 3] for name in (*names, "CAT")], "taught": [*names]}

    both = of("cat", "owl")
    assert Salad().forget(both, "cat") == of("owl")
    assert both == of("cat", "owl")


def test_a_changed_handicap_is_told_in_the_cards_that_will_be_dealt(boot):
    rig = boot(salad("tomato", "pepper", mode="family"))
    rig.answer()
    changes = rig.scene.result.handicaps
    assert {seat: (c.before, c.after) for seat, c in changes.items()} == {1: (0, 2)}
    assert counts(deal(modes.FAMILY, seated(2), rig.scene.match.records)) == [12, 10]


def test_each_award_goes_to_whoever_earned_it():
    hands = [
        "tomato lettuce taboo-pepper tomato lettuce",
        "tomato pepper lettuce lettuce tomato pepper",
    ]
    answers = [400, 2000, 500, 1900, 450, None, None, 900, 600, 800]
    match, referee = played(hands, answers)

    def given(before):
        chosen = awards.choose(referee, match.players, before)
        return [(award.text, award.figure) for award in chosen.values()]

    assert given({}) == [("Quickest answer", "0.4 s"), ("Most improved", "1.1 s")]
    assert given({"best_ms": {"cat": 410, "frog": 800}})[0] == ("Personal best", "0.4 s")


def test_a_tie_praises_both_and_a_stand_ins_answer_earns_nothing():
    answers = [500, 500, Answer(Word.PEPPER, 300, stand_in=True)]
    match, referee = played(["tomato pepper", "lettuce pepper", "pepper tomato"], answers)
    chosen = awards.choose(referee, match.players, {})
    assert [award.cue.name for award in chosen.values()] == [
        "salad-award-quickest",
        "salad-award-quickest",
        "salad-award-friend",
    ]


def test_the_consoles_switch_turns_the_family_handicap_off():
    match = deal(modes.FAMILY, seated(2), {"leads": {"cat": 3}}, **{HANDICAP.key: False})
    assert (counts(match), match.setup["adapts"]) == ([10, 10], False)
