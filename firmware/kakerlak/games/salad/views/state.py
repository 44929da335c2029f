"""What a picture of the table shows. The OLED and the stage draw from the same state."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from kakerlak.games.salad.rules import Card, Position, Rule, Word
from kakerlak.games.salad.rules.referee import Assist, Turn
from kakerlak.runner import NEVER
from kakerlak.ui.buttons import Button
from kakerlak.ui.characters import CHARACTERS
from kakerlak.ui.game import Player
from kakerlak.ui.scene import FRAME, ticks
from kakerlak.ui.translation import N_, _

FLIP_FRAMES = 3
FLIP_SECONDS = FLIP_FRAMES * FRAME
FLIGHT_SECONDS = 0.3
"""On the stage, how long the next card flies before it lands."""
POUNCE_SECONDS = 0.4
"""On the stage, how long the cockroach leaps after a mistake."""
OOPS_SECONDS = 1.2
"""How long the comic moment of a mistake lasts, before its explanation."""

RULES = {
    Rule.TRUTH: N_("This card needs the truth!"),
    Rule.JUST_PLAYED: N_("That was on the last card!"),
    Rule.JUST_SAID: N_("That word was just said!"),
    Rule.TABOO: N_("That one is taboo!"),
    Rule.COCKROACH: N_("Taboo card: say cockroach!"),
    Rule.NO_COCKROACH: N_("No cockroach on this card!"),
    Rule.LATE: N_("Too slow!"),
    Rule.STAMMER: N_("One button at a time!"),
}

GOAL_CAPTION = N_("No cards left? You win!")
GOAL_CARDS = (Card(Word.TOMATO), Card(Word.PEPPER), Card(Word.LETTUCE))
GOAL_CARD_SECONDS = 0.6
"""The last lesson lays one of its cards this often."""

Streaks = Sequence[tuple[str, int]]


def cards_left(seconds: float) -> int:
    """Returns how many cards the last lesson has yet to lay."""
    return max(len(GOAL_CARDS) - ticks(seconds, GOAL_CARD_SECONDS), 0)


def streak_rows(streaks: Streaks) -> list[tuple[str, str]]:
    """Returns the name and the score for each of five places, filled or not."""
    rows = [
        (_(CHARACTERS[who].name) if who in CHARACTERS else who[:3], str(n)) for who, n in streaks
    ]
    return [*rows, *[("···", "")] * 5][:5]


@dataclass(frozen=True, kw_only=True)
class TableState:
    """The table at the time `now`. A time that does not apply is NEVER."""

    now: float
    players: Mapping[int, Player]
    """By seat, with a stand-in in the place of whoever is away."""
    away: Mapping[int, Player]
    """By seat, the people for whom a bot stands in."""
    counts: Mapping[int, int]
    biggest_hand: int
    seat: int
    """Whose turn it is."""
    position: Position
    """The tops of the piles, under `card`."""
    pile: int
    """How many cards lie on the table."""
    banks: Mapping[int, float] = field(default_factory=dict)
    """In a duel, the seconds that each seat has left."""
    biggest_bank: float = 0
    streak: int | None = None
    assists: frozenset[Assist] = frozenset()

    awaits_slap: bool = False
    """The player is to turn their own card."""
    lands_at: float = NEVER
    """When the next card reaches the pile, face down, and starts to turn."""
    flipping: bool = False
    card: Card | None = None
    """The card that was turned, once its face may be seen."""
    time_left: float | None = None
    """From 1 down to 0, while an answer is awaited."""
    speaker: int = 0
    word: Word | None = None
    spoken_at: float = NEVER
    judged_at: float = NEVER
    swaps_at: float = NEVER
    """When a taboo card that has been named closes its pile."""

    coach: bool = False
    safe: tuple[Button, ...] = ()
    """The hint: the buttons that are right."""
    hand_from: float = NEVER
    """When the hand starts to press the first of them."""
    drumming: bool = False

    @property
    def player(self) -> Player:
        return self.players[self.seat]


@dataclass(frozen=True, kw_only=True)
class MistakeState:
    """A mistake, `seconds` after it was made. `table` is as it was then."""

    table: TableState
    seconds: float
    reader: int | None
    turn: Turn
    rule: Rule
    before: Player | None
    """Who played the card before, if that is what barred the word."""
    drummed: bool
    button: Button | None
    """The button that goes on, once one is listened to."""
    button_seconds: float

    @property
    def text(self) -> str:
        return N_("Hands still until the card comes!") if self.drummed else RULES[self.rule]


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
