"""The referee alone, with no clock and no screen."""

import pytest

from kakerlak.games.salad.rules import Card, Rule, State, Word
from kakerlak.games.salad.rules.referee import Answer, Assist, Referee, Terms

TOMATO, LETTUCE, PEPPER, CAULIFLOWER, _ = Word


def seat(*hands, turn=0, seconds=3.0, **terms):
    """The hands go to seats 2, 4 and 6, and a bot sits at the last."""
    bots = dict(list({2: 0, 4: 0, 6: 1}.items())[: len(hands)])
    cards = tuple(tuple(map(Card.parse, hand.split())) for hand in hands)
    return Referee(
        bots, Terms(seconds=dict.fromkeys(bots, seconds), beat=0.5, **terms), State(cards, turn)
    )


def say(referee, *words):
    return [referee.judge(Answer(word, 500), tuple) for word in words][-1]


def test_play_goes_clockwise_and_the_first_empty_hand_wins():
    referee = seat("tomato pepper", "lettuce", "pepper tomato", turn=2)
    for word, after in ((PEPPER, 2), (TOMATO, 4)):
        assert not say(referee, word).broken
        assert (referee.seat, referee.winner) == (after, None)
    assert say(referee, LETTUCE).seat == 4
    assert (referee.seat, referee.winner, referee.counts) == (6, 4, {2: 1, 4: 0, 6: 1})


@pytest.mark.parametrize(
    ("answer", "broken", "fault"),
    [
        (Answer(TOMATO, 1), None, None),
        (Answer(PEPPER, 1), Rule.TRUTH, "wrong"),
        (Answer(TOMATO, 1, PEPPER), Rule.STAMMER, "stammer"),
        (Answer(), Rule.LATE, "late"),
    ],
)
def test_each_verdict_and_its_cost(answer, broken, fault):
    referee = seat("lettuce pepper", "tomato pepper")
    say(referee, LETTUCE)
    turn = referee.judge(answer, lambda cards: cards[::-1])
    assert (turn.broken, turn.fault, turn.card, turn.limit) == (broken, fault, Card(TOMATO), 3)
    assert turn.taken == ((Card(TOMATO), Card(LETTUCE)) if broken else ())
    assert (referee.counts[4], referee.biggest_hand) == ((3, 3) if broken else (1, 2))
    assert referee.winner is None


@pytest.mark.parametrize("taken", [(), (Card(PEPPER),), (Card(TOMATO),) * 2])
def test_a_shuffle_may_not_change_the_cards(taken):
    with pytest.raises(ValueError, match="not those on the table"):
        seat("tomato", "pepper").judge(Answer(), lambda cards: taken)


@pytest.mark.parametrize(
    ("seconds", "terms", "limits"),
    [
        (4, {"shrink": 0.5}, [4, 2, 1, 0.8]),
        (0.5, {"shrink": 0.5}, [0.5] * 4),
        (4, {}, [4] * 4),
    ],
)
def test_a_limit_shrinks_to_a_floor_and_never_grows(seconds, terms, limits):
    referee = seat("tomato pepper " * 3, seconds=seconds, **terms)
    assert [say(referee, word).limit for word in (TOMATO, PEPPER) * 2] == limits


def test_sudden_death_ends_at_the_first_mistake():
    referee = seat("tomato pepper " * 3, sudden_death=True)
    for word, winner in ((TOMATO, None), (PEPPER, None), (PEPPER, 2)):
        say(referee, word)
        assert referee.winner == winner


def test_only_a_barred_plain_card_needs_a_fib():
    referee = seat("tomato tomato taboo-tomato lettuce lettuce")
    words = (TOMATO, PEPPER, Word.COCKROACH, LETTUCE)
    assert [say(referee, word).needed_fib for word in words] == [False, True, False, False]


def test_no_fibs_swaps_a_card_for_the_next_free_vegetable():
    referee = seat(
        "taboo-pepper cauliflower lettuce",
        "pepper tomato lettuce",
        assists={2: frozenset({Assist.NO_FIBS})},
    )
    assert referee.state.hands[0] == (Card(PEPPER), Card(CAULIFLOWER), Card(LETTUCE))
    assert say(referee, PEPPER, CAULIFLOWER).card == Card(PEPPER)
    assert referee.state.card == Card(TOMATO)
    say(referee, TOMATO, LETTUCE)
    assert referee.state.card == Card(PEPPER)
    say(referee, PEPPER)
    assert referee.winner == 2
