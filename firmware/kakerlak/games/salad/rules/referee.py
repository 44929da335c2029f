"""Judges answers by the rules and the clock, and remembers what has happened."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from statistics import median

from kakerlak.games.salad import rules
from kakerlak.games.salad.rules import Card, Position, Rule, State, Word

STAMMER_SECONDS = 0.150
SHORTEST_SECONDS = 0.8
"""A shrinking time limit stops here."""
LONGEST_SECONDS = 45.0
"""The longest time limit. It is under the minute after which an idle console pauses."""
PENALTY_SECONDS = 3.0
"""What a mistake costs in a duel."""

_LUCKY_MS = 200
_MOST_MISTAKES_IN_A_ROUND = 6

Shuffle = Callable[[tuple[Card, ...]], tuple[Card, ...]]


class Assist(StrEnum):
    """Help that one player gets. On their turn the OLED shows a small mark for each."""

    TIME = "time"
    """This only shows the mark. The longer time limit is in `Terms.seconds`."""
    COACH = "coach"
    NO_FIBS = "no_fibs"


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
    banks: Mapping[int, float] = field(default_factory=dict)
    """In a duel, each seat's seconds for all of its cards."""
    own_card: bool = False
    """People turn their own cards, with a slap."""
    laps: int = 0
    """A round of a party ends when everybody has named this many cards. 0 plays to the end."""

    def helps(self, seat: int, assist: Assist) -> bool:
        return assist in self.assists.get(seat, ())


@dataclass(frozen=True, slots=True)
class Answer:
    """What a player said. `word` is None if time ran out; `also` is a stammer's second word."""

    word: Word | None = None
    milliseconds: int | None = None
    also: Word | None = None
    stand_in: bool = False
    """A bot gave this answer for a person who had left."""


@dataclass(frozen=True, slots=True)
class Turn:
    """One card and its verdict. `position`, `counts` and `pile` are as they were before it."""

    seat: int
    card: Card
    position: Position
    limit: float
    answer: Answer
    broken: Rule | None
    taken: tuple[Card, ...]
    counts: Mapping[int, int]
    pile: int

    @property
    def time(self) -> int:
        """The milliseconds of a right answer, or 0 if it was wrong or too quick to be meant."""
        milliseconds = self.answer.milliseconds or 0
        return milliseconds if not self.broken and milliseconds >= _LUCKY_MS else 0

    @property
    def fault(self) -> str | None:
        if self.broken in (Rule.LATE, Rule.STAMMER):
            return str(self.broken)
        return "wrong" if self.broken else None

    @property
    def needed_fib(self) -> bool:
        return self.position.needs_fib(self.card)


@dataclass(frozen=True)
class Figures:
    """One seat's figures: its mistakes, median reaction time, and the rule it broke most."""

    mistakes: int
    milliseconds: int | None
    worst: Rule | None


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
        self.banks = dict(terms.banks)
        """In a duel, the seconds that each seat has left."""
        self.mistakes = 0
        self._spare_fib()

    @property
    def seat(self) -> int:
        return self.seats[self.state.turn]

    @property
    def counts(self) -> dict[int, int]:
        return dict(zip(self.seats, map(len, self.state.hands), strict=True))

    @property
    def limit(self) -> float:
        seconds = self.terms.seconds[self.seat]
        shrunk = seconds * self.terms.shrink ** len(self.state.piles)
        return min(max(shrunk, min(seconds, SHORTEST_SECONDS)), self.banks.get(self.seat, seconds))

    @property
    def scores(self) -> dict[int, int]:
        """How well each seat stands, where more is better: by time in a duel, and else by cards."""
        if self.banks:
            return {seat: round(bank * 1000) for seat, bank in self.banks.items()}
        if self.terms.laps:
            # The cards taken decide, as the round may end before the last lap is whole.
            taken = {s: sum(len(t.taken) for t in self.turns if t.seat == s) for s in self.seats}
            return {seat: -cards for seat, cards in taken.items()}
        return {seat: -cards for seat, cards in self.counts.items()}

    @property
    def winners(self) -> list[int]:
        """The seats that have won, or none while the match goes on. A solo streak's player wins."""
        terms, mistakes = self.terms, self.mistakes
        if terms.sudden_death and mistakes:
            return [self.seat]
        lapped = len(self.turns) - mistakes >= terms.laps * len(self.seats)
        over = (
            self.state.winner is not None
            or 0 in self.banks.values()
            or (terms.laps and (lapped or mistakes >= _MOST_MISTAKES_IN_A_ROUND))
        )
        scores = self.scores if over else {}
        return [seat for seat, score in scores.items() if score == max(scores.values())]

    @property
    def winner(self) -> int | None:
        return next(iter(self.winners), None)

    def judge(self, answer: Answer, shuffle: Shuffle) -> Turn:
        """Judges the answer and plays the card. Raises ValueError if `shuffle` changes a card."""
        state, seat, limit, counts = self.state, self.seat, self.limit, self.counts
        broken = _broken_rule(state, answer)
        taken = shuffle(state.at_stake) if broken else ()
        if answer.word and not broken:
            self.state = rules.name_rightly(state, answer.word)
        elif Counter(taken) == Counter(state.at_stake):
            self.state = rules.take_piles(state, taken)
            self.biggest_hand = max(self.biggest_hand, self.counts[seat])
        else:
            raise ValueError("the cards taken are not those on the table")
        if self.banks:
            spent = limit if answer.milliseconds is None else answer.milliseconds / 1000
            left = self.banks[seat] - spent - PENALTY_SECONDS * bool(broken)
            self.banks = self.banks | {seat: max(round(left, 3), 0)}
        self.mistakes += bool(broken)
        pile = len(state.piles)
        turn = Turn(seat, state.card, state.position, limit, answer, broken, taken, counts, pile)
        self.turns.append(turn)
        self._spare_fib()
        return turn

    def own_turns(self, seat: int) -> list[Turn]:
        """Returns a seat's turns, without those that a stand-in played."""
        return [turn for turn in self.turns if turn.seat == seat and not turn.answer.stand_in]

    def rights(self, seat: int) -> int:
        """Returns how many cards a seat's own player has named rightly."""
        return sum(not turn.broken for turn in self.own_turns(seat))

    def answer_times(self, seat: int, *, fibs_only: bool = False) -> list[int]:
        """Returns the milliseconds of a seat's right answers, leaving out lucky early slaps."""
        turns = (turn for turn in self.own_turns(seat) if turn.needed_fib or not fibs_only)
        return [turn.time for turn in turns if turn.time]

    def figures(self, seat: int) -> Figures:
        own = self.own_turns(seat)
        times = [turn.answer.milliseconds for turn in own if turn.answer.milliseconds is not None]
        broken = Counter(turn.broken for turn in own if turn.broken)
        worst = broken.most_common(1)[0][0] if broken else None
        return Figures(broken.total(), int(median(times)) if times else None, worst)

    def _spare_fib(self) -> None:
        # The swap depends on nothing but the state, so a log needs no note of it.
        if self.state.winner is None and self.terms.helps(self.seat, Assist.NO_FIBS):
            self.state = rules.without_fib(self.state)


def _broken_rule(state: State, answer: Answer) -> Rule | None:
    if answer.word is None:
        return Rule.LATE
    return Rule.STAMMER if answer.also else state.position.broken_rule(state.card, answer.word)
