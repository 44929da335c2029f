"""What Salad's lessons teach: for each rule, the cards that show it and the cards to try it on."""

from collections.abc import Callable
from dataclasses import dataclass, field

from kakerlak.games.salad.rules import VEGETABLES, Card, Position, Word
from kakerlak.ui.buttons import MAX_SEATS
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

    @property
    def follows_fib(self) -> bool:
        """Whether the card and the word before it bar a vegetable each."""
        return len(self.position.barred()) > 1


@dataclass(frozen=True)
class Lesson:
    """One rule. Each of `examples` makes a card that needs it, from a vegetable and another one.

    The robot plays the first example, and the players take the next ones in turn. At a table of
    more than `most_players` there is no time for the lesson.
    """

    key: str
    caption: str
    examples: tuple[Callable[[Word, Word], Example], ...]
    most_players: int = MAX_SEATS

    def nth(self, number: int) -> Example:
        one, other = (VEGETABLES[(number + step) % len(VEGETABLES)] for step in (0, 2))
        return self.examples[number % len(self.examples)](one, other)


def _plain(one: Word, _other: Word) -> Example:
    return Example(Card(one))


def _same_card(one: Word, _other: Word) -> Example:
    return Example(Card(one), Position(open=Card(one), said=one))


def _just_said(one: Word, other: Word) -> Example:
    return Example(Card(one), Position(open=Card(other), said=one))


def _same_card_after_a_fib(one: Word, other: Word) -> Example:
    return Example(Card(one), Position(open=Card(one), said=other))


def _taboo_card(one: Word, _other: Word) -> Example:
    return Example(Card(one, taboo=True))


def _after_its_taboo(one: Word, _other: Word) -> Example:
    return Example(Card(one), Position(closed=Card(one, taboo=True), said=Word.COCKROACH))


# The last two share their examples, so a full table, which skips the last, still sees both kinds.
FAMILY = (
    Lesson("name", N_("Slap what you see!"), (_plain,)),
    Lesson("same", N_("Same card? Fib!"), (_same_card,)),
    Lesson("said", N_("Just said? Fib!"), (_just_said, _just_said, _same_card_after_a_fib)),
    Lesson(
        "both",
        N_("Not these two!"),
        (_same_card_after_a_fib, _same_card_after_a_fib, _just_said),
        most_players=3,
    ),
)
"""All that the family game uses."""

TABOO = (
    Lesson("cockroach", N_("Slap the cockroach!"), (_taboo_card,)),
    Lesson("taboo", N_("Taboo? Fib!"), (_after_its_taboo,)),
)
