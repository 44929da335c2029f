"""What the pictures of Salad's lessons show."""

from dataclasses import dataclass

from kakerlak.games.salad.rules import Card, Position, Word
from kakerlak.ui.scene import ticks
from kakerlak.ui.translation import N_

GOAL_CAPTION = N_("No cards left? You win!")
GOAL_CARDS = (Word.TOMATO, Word.PEPPER, Word.LETTUCE)
GOAL_CARD_SECONDS = 0.6
"""The last lesson lays one of its cards this often."""


def cards_left(seconds: float) -> int:
    """Returns how many cards the last lesson has yet to lay."""
    return max(len(GOAL_CARDS) - ticks(seconds, GOAL_CARD_SECONDS), 0)


@dataclass(frozen=True)
class Example:
    """A card in a lesson, the table that it lands on, and a few words on the rule."""

    card: Card
    position: Position
    caption: str

    @property
    def needs_fib(self) -> bool:
        return self.position.needs_fib(self.card)

    @property
    def follows_fib(self) -> bool:
        """Whether the card and the word before it bar a vegetable each."""
        return len(self.position.barred()) > 1

    @property
    def turns_at(self) -> float:
        """The seconds until the example's card is played. Until then the robot's turn shows."""
        return 1.1 if self.position.said else 0.0

    @property
    def lead_in(self) -> float:
        """The seconds until the card's face shows."""
        return self.turns_at + 0.4
