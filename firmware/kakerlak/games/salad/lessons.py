"""What Salad's lessons teach: for each rule, the cards that show it and the cards to try it on."""

from collections.abc import Callable
from dataclasses import dataclass, field

from kakerlak.games.salad.rules import VEGETABLES, Card, Position, Word
from kakerlak.ui.translation import N_


@dataclass(frozen=True)
class Example:
    """A card, and the table that it lands on."""

    card: Card
    position: Position = field(default_factory=Position)

    @property
    def legal(self) -> tuple[Word, ...]:
        return self.position.legal(self.card)

    @property
    def needs_fib(self) -> bool:
        return self.card.vegetable in self.position.barred()


@dataclass(frozen=True)
class Lesson:
    """One rule. `example` makes a card that needs the rule, from a vegetable and another one.

    The hand plays the first `shown` examples, and each player then gets a different one.
    """

    key: str
    caption: str
    example: Callable[[Word, Word], Example]
    shown: int = 1

    def nth(self, number: int) -> Example:
        return self.example(_vegetable(number), _vegetable(number + 2))


def _vegetable(number: int) -> Word:
    return VEGETABLES[number % len(VEGETABLES)]


FAMILY = (
    Lesson("name", N_("Slap what you see!"), lambda one, _other: Example(Card(one)), shown=2),
    Lesson(
        "same",
        N_("Same card? Fib!"),
        lambda one, _other: Example(Card(one), Position(open=Card(one), said=one)),
    ),
    Lesson(
        "said",
        N_("Just said? Fib!"),
        lambda one, other: Example(Card(one), Position(open=Card(other), said=one)),
    ),
)
"""All that the family game uses."""

TABOO = (
    Lesson("cockroach", N_("Slap the cockroach!"), lambda one, _other: Example(Card(one, True))),
    Lesson(
        "taboo",
        N_("Taboo? Fib!"),
        lambda one, _other: Example(
            Card(one), Position(closed=Card(one, taboo=True), said=Word.COCKROACH)
        ),
    ),
)
