from collections import Counter

import pytest

from kakerlak.games.salad import rules
from kakerlak.games.salad.rules import CARDS, VEGETABLES, Card, Position, Rule, State, Word


class Tabletop:
    """The rules again, as the sheet tells them: two real piles, and no Position."""

    def __init__(self, piles=((), ()), active=0, last=None, said=None):
        self.piles, self.active, self.last, self.said = piles, active, last, said

    def legal(self, card):
        if card.taboo:
            return {Word.COCKROACH}
        barred = {pile[-1].vegetable for pile in self.piles if pile and pile[-1].taboo}
        barred |= {self.said, self.last and self.last.vegetable}
        return set(VEGETABLES) - barred if card.vegetable in barred else {card.vegetable}

    def after(self, card, word):
        piles = tuple((*p, card) if n == self.active else p for n, p in enumerate(self.piles))
        return Tabletop(piles, 1 - self.active if card.taboo else self.active, card, word)


def reachable():
    found = {Position(): Tabletop()}
    frontier = list(found)
    while frontier:
        position = frontier.pop()
        for card in CARDS:
            for word in position.legal(card):
                if (following := position.after(card, word)) not in found:
                    found[following] = found[position].after(card, word)
                    frontier.append(following)
    return found


def test_every_reachable_position_agrees_with_two_real_piles():
    sizes = set()
    for position, tabletop in reachable().items():
        assert position.last_card == tabletop.last
        assert set(position.barred()) < set(VEGETABLES)
        for card in CARDS:
            legal = position.legal(card)
            assert set(legal) == tabletop.legal(card)
            assert {word for word in Word if not position.broken_rule(card, word)} == set(legal)
            sizes.add(len(legal))
    assert sizes == {1, 2, 3}


def test_the_rule_named_for_a_mistake_is_true_of_the_word_said():
    for position in reachable():
        tops = [top for top in (position.open, position.closed) if top and top.taboo]
        for card in CARDS:
            for word in Word:
                holds = {
                    None: True,
                    Rule.COCKROACH: card.taboo,
                    Rule.NO_COCKROACH: word is Word.COCKROACH,
                    Rule.TRUTH: position.legal(card) == (card.vegetable,),
                    Rule.JUST_SAID: word is position.said,
                    Rule.JUST_PLAYED: position.last_card == Card(word),
                    Rule.TABOO: Card(word, taboo=True) in tops,
                }
                assert holds[position.broken_rule(card, word)]


@pytest.mark.parametrize(
    ("printing", "each", "taboos"), [("112+8", 28, 2), ("120+8", 30, 2), ("112+16", 28, 4)]
)
def test_the_decks(printing, each, taboos):
    plain = {Card(vegetable): each for vegetable in VEGETABLES}
    taboo = {Card(vegetable, taboo=True): taboos for vegetable in VEGETABLES}
    assert Counter(rules.deck(printing, taboo=True)) == plain | taboo
    assert Counter(rules.deck(printing, taboo=False)) == plain


def test_the_piles_go_under_the_hand_and_that_player_opens_with_nothing_barred():
    tomato, lettuce, pepper = (Card(vegetable) for vegetable in VEGETABLES[:3])
    state = rules.name_rightly(State(((tomato, tomato), (lettuce, pepper))), Word.TOMATO)
    state = rules.take_piles(state, (lettuce, tomato))
    assert state == State(((tomato,), (pepper, lettuce, tomato)), turn=1)
