"""Judges answers by the rules and the clock, and remembers what has happened."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from kakerlak.games.salad import rules
from kakerlak.games.salad.names import Assist
from kakerlak.games.salad.rules import Card, Position, Rule, State, Word

STAMMER_SECONDS = 0.150
SHORTEST_SECONDS = 0.8
"""A shrinking time limit stops here."""

Shuffle = Callable[[tuple[Card, ...]], tuple[Card, ...]]


@dataclass(frozen=True, kw_only=True)
class Terms:
    """How a match is played. `seconds` has each seat's time limit."""

    seconds: Mapping[int, float]
    beat: float
    coach: bool = False
    shrink: float = 1.0
    """Each card on the table multiplies the time limit by this."""
    patient: bool = False
    """The explanation of a mistake stays until its player presses on."""
    sudden_death: bool = False
    assists: Mapping[int, frozenset[Assist]] = field(default_factory=dict)
    look_ms: int = 0
    """A press no later than this after the card is no answer. 0 turns the rule off."""
    still_hands: bool = False
    """A hand that has been drumming since before the card gives no answer."""
    hints: bool = False
    """A player who does nothing gets a hint, and then the answer pointed out."""
    teach: bool = False
    """Taboo cards are taught to whoever meets them for the first time."""

    def helps(self, seat: int, assist: Assist) -> bool:
        return assist in self.assists.get(seat, ())


@dataclass(frozen=True, slots=True)
class Answer:
    """What a player said. `word` is None if time ran out; `also` is a stammer's second word."""

    word: Word | None = None
    milliseconds: int | None = None
    also: Word | None = None
    stand_in: bool = False
    """A bot gave it, for a person who had left."""


@dataclass(frozen=True, slots=True)
class Turn:
    """One card and its verdict. `position` is the table as it was before the card."""

    seat: int
    card: Card
    position: Position
    limit: float
    answer: Answer
    broken: Rule | None
    taken: tuple[Card, ...]

    @property
    def fault(self) -> str | None:
        if self.broken in (Rule.LATE, Rule.STAMMER):
            return str(self.broken)
        return "wrong" if self.broken else None

    @property
    def needed_fib(self) -> bool:
        return not self.card.taboo and self.card.vegetable in self.position.barred()


class Referee:
    """A match in progress: its terms, its state and every turn so far.

    `bots` has every playing seat, in the order of the hands, with its strength or 0 for a person.
    """

    def __init__(self, bots: Mapping[int, int], terms: Terms, state: State) -> None:
        self.bots = bots
        self.seats = tuple(bots)
        self.terms = terms
        self.state = state
        self.turns: list[Turn] = []
        self.biggest_hand = max(map(len, state.hands))
        self._spare_fib()

    @property
    def seat(self) -> int:
        return self.seats[self.state.turn]

    @property
    def people(self) -> list[int]:
        return [seat for seat in self.seats if not self.bots[seat]]

    @property
    def counts(self) -> dict[int, int]:
        return dict(zip(self.seats, map(len, self.state.hands), strict=True))

    @property
    def limit(self) -> float:
        seconds = self.terms.seconds[self.seat]
        shrunk = seconds * self.terms.shrink ** len(self.state.piles)
        return max(shrunk, min(seconds, SHORTEST_SECONDS))

    @property
    def winner(self) -> int | None:
        """The winning seat, if there is one. A solo streak's player wins when it ends."""
        if self.terms.sudden_death and self.turns and self.turns[-1].broken:
            return self.seat
        return None if self.state.winner is None else self.seats[self.state.winner]

    def judge(self, answer: Answer, shuffle: Shuffle) -> Turn:
        """Judges the answer and plays the card. Raises ValueError if `shuffle` changes a card."""
        state, seat, limit = self.state, self.seat, self.limit
        broken = _broken_rule(state, answer)
        taken = shuffle(state.at_stake) if broken else ()
        if answer.word and not broken:
            self.state = rules.name_rightly(state, answer.word)
        elif Counter(taken) == Counter(state.at_stake):
            self.state = rules.take_piles(state, taken)
            self.biggest_hand = max(self.biggest_hand, self.counts[seat])
        else:
            raise ValueError("the cards taken are not those on the table")
        self.turns.append(Turn(seat, state.card, state.position, limit, answer, broken, taken))
        self._spare_fib()
        return self.turns[-1]

    def _spare_fib(self) -> None:
        # The swap depends on nothing but the state, so a log needs no note of it.
        if self.state.winner is None and self.terms.helps(self.seat, Assist.NO_FIBS):
            self.state = rules.without_fib(self.state)


def _broken_rule(state: State, answer: Answer) -> Rule | None:
    if answer.word is None:
        return Rule.LATE
    return Rule.STAMMER if answer.also else state.position.broken_rule(state.card, answer.word)
