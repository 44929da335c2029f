"""The rules of Cockroach Salad, as values and functions from state and move to state."""

from dataclasses import dataclass, replace
from enum import StrEnum

DECKS = {"112+8": (112, 8), "120+8": (120, 8), "112+16": (112, 16)}
"""Vegetable cards and taboo cards, in each printing."""


class Word(StrEnum):
    """What a player can say."""

    TOMATO = "tomato"
    LETTUCE = "lettuce"
    PEPPER = "pepper"
    CAULIFLOWER = "cauliflower"
    COCKROACH = "cockroach"


VEGETABLES = (Word.TOMATO, Word.LETTUCE, Word.PEPPER, Word.CAULIFLOWER)


class Rule(StrEnum):
    """Each way of making a mistake."""

    TRUTH = "truth"
    JUST_PLAYED = "just_played"
    JUST_SAID = "just_said"
    TABOO = "taboo"
    COCKROACH = "cockroach"
    NO_COCKROACH = "no_cockroach"
    LATE = "late"
    STAMMER = "stammer"


@dataclass(frozen=True, slots=True)
class Card:
    """A vegetable card. A taboo card also shows a cockroach."""

    vegetable: Word
    taboo: bool = False

    def __str__(self) -> str:
        return f"taboo-{self.vegetable}" if self.taboo else self.vegetable.value

    @staticmethod
    def parse(name: str) -> "Card":
        if name not in _CARDS:
            raise ValueError(f"{name[:40]!r} is no card")
        return _CARDS[name]


CARDS = tuple(Card(vegetable, taboo) for taboo in (False, True) for vegetable in VEGETABLES)
_CARDS = {str(card): card for card in CARDS}

Hand = tuple[Card, ...]
"""Top card first."""


def deck(printing: str, *, taboo: bool) -> list[Card]:
    vegetables, taboos = DECKS[printing]
    copies = {False: vegetables // len(VEGETABLES), True: taboos // len(VEGETABLES) * taboo}
    return [card for card in CARDS for _ in range(copies[card.taboo])]


@dataclass(frozen=True, slots=True)
class Position:
    """The top card of the pile in play and of the closed pile, and the word said last."""

    open: Card | None = None
    closed: Card | None = None
    said: Word | None = None

    @property
    def last_card(self) -> Card | None:
        return self.closed if self.said is Word.COCKROACH else self.open

    def barred(self) -> dict[Word, Rule]:
        """Returns each barred vegetable, with the reason that is plainest to see."""
        barred: dict[Word, Rule] = {}
        if self.said is not None and self.said is not Word.COCKROACH:
            barred[self.said] = Rule.JUST_SAID
        if self.last_card:
            barred[self.last_card.vegetable] = Rule.JUST_PLAYED
        for top in (self.open, self.closed):
            if top and top.taboo:
                barred[top.vegetable] = Rule.TABOO
        return barred

    def needs_fib(self, card: Card) -> bool:
        return not card.taboo and card.vegetable in self.barred()

    def legal(self, card: Card) -> tuple[Word, ...]:
        if card.taboo:
            return (Word.COCKROACH,)
        barred = self.barred()
        if card.vegetable not in barred:
            return (card.vegetable,)
        return tuple(vegetable for vegetable in VEGETABLES if vegetable not in barred)

    def broken_rule(self, card: Card, word: Word) -> Rule | None:
        if word in self.legal(card):
            return None
        if card.taboo:
            return Rule.COCKROACH
        if word is Word.COCKROACH:
            return Rule.NO_COCKROACH
        return self.barred()[word] if self.needs_fib(card) else Rule.TRUTH

    def after(self, card: Card, word: Word) -> "Position":
        """Returns the position once the card is named. A taboo card switches piles."""
        if card.taboo:
            return Position(open=self.closed, closed=card, said=word)
        return Position(open=card, closed=self.closed, said=word)


@dataclass(frozen=True, slots=True)
class State:
    """Where every card is. `hands` go clockwise, `turn` indexes them, and `piles` is the table."""

    hands: tuple[Hand, ...]
    turn: int = 0
    piles: tuple[Card, ...] = ()
    position: Position = Position()

    @property
    def card(self) -> Card:
        """The card that is turned next."""
        return self.hands[self.turn][0]

    @property
    def winner(self) -> int | None:
        return self.hands.index(()) if () in self.hands else None

    @property
    def at_stake(self) -> tuple[Card, ...]:
        """The cards that a mistake on the next card would cost."""
        return (*self.piles, self.card)


def name_rightly(state: State, word: Word) -> State:
    return State(
        hands=_with_hand(state, state.hands[state.turn][1:]),
        turn=(state.turn + 1) % len(state.hands),
        piles=state.at_stake,
        position=state.position.after(state.card, word),
    )


def take_piles(state: State, shuffled: tuple[Card, ...]) -> State:
    """Puts the cards at stake under the hand. That player opens a round with nothing barred."""
    hands = _with_hand(state, state.hands[state.turn][1:] + shuffled)
    return replace(state, hands=hands, piles=(), position=Position())


def without_fib(state: State) -> State:
    """Replaces the next card with a plain one that needs no fib, unless it is one already."""
    card, barred = state.card, state.position.barred()
    first = VEGETABLES.index(card.vegetable)
    free = next(word for word in VEGETABLES[first:] + VEGETABLES[:first] if word not in barred)
    return replace(state, hands=_with_hand(state, (Card(free), *state.hands[state.turn][1:])))


def _with_hand(state: State, hand: Hand) -> tuple[Hand, ...]:
    return (*state.hands[: state.turn], hand, *state.hands[state.turn + 1 :])
