"""What Salad's pictures show. The OLED and the stage draw from the same state."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from kakerlak.games.salad.rules import Card, Position, Rule, Word
from kakerlak.games.salad.rules.referee import Assist, Figures, Turn
from kakerlak.kit.awards import show_milliseconds
from kakerlak.runner import NEVER
from kakerlak.ui.buttons import Button
from kakerlak.ui.characters import CHARACTERS
from kakerlak.ui.game import Player
from kakerlak.ui.scene import FRAME, ticks
from kakerlak.ui.translation import N_, _, ngettext

FLIP_FRAMES = 3
FLIP_SECONDS = FLIP_FRAMES * FRAME
FLIGHT_SECONDS = 0.3
"""On the stage, how long the next card flies before it lands."""
POUNCE_SECONDS = 0.4
"""On the stage, how long the cockroach leaps after a mistake."""
OOPS_SECONDS = 1.2
"""How long the comic moment of a mistake lasts, before its explanation."""
SWEEP_SECONDS = 0.48
"""How long the piles take to reach whoever slipped."""
NOBODY = -1
LATEST_HINT, _LATEST_HAND = 6.0, 10.0
_HINT_SHARE, _HAND_SHARE = 0.5, 0.7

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

Streaks = Sequence[tuple[str, int]]


def streak_rows(streaks: Streaks) -> list[tuple[str, str]]:
    """Returns the name and the score for each of five places, filled or not."""
    rows = [
        (_(CHARACTERS[who].name) if who in CHARACTERS else who[:3], str(n)) for who, n in streaks
    ]
    return [*rows, *[("···", "")] * 5][:5]


def figure_rows(figures: Figures) -> list[tuple[str, str]]:
    """Returns an icon's name and a text, for a player's mistakes and for their usual time."""
    mistakes = ngettext("{number} mistake", "{number} mistakes", figures.mistakes)
    time = "–" if figures.milliseconds is None else show_milliseconds(figures.milliseconds)
    return [
        ("cross", mistakes.format(number=figures.mistakes)),
        ("clock", _("usually {time}").format(time=time)),
    ]


@dataclass(frozen=True, kw_only=True)
class TableState:
    """The table at the time `now`. A time that does not apply is NEVER."""

    now: float
    players: Mapping[int, Player]
    away: frozenset[int] = frozenset()
    """The seats at which a bot stands in."""
    counts: Mapping[int, int]
    biggest_hand: int = 0
    seat: int
    """Whose turn it is."""
    position: Position = field(default_factory=Position)
    """The tops of the piles, under `card`."""
    pile: int = 0
    """How many cards lie on the table, under `card`."""
    banks: Mapping[int, float] = field(default_factory=dict)
    """In a duel, the seconds that each seat had before this card."""
    full_banks: Mapping[int, float] = field(default_factory=dict)
    streak: int | None = None

    awaits_slap: bool = False
    """The player is to turn their own card."""
    lands_at: float = NEVER
    """When the next card reaches the pile, face down, and starts to turn."""
    turning: bool = False
    """The card is turning, or its face is on the way to the display."""
    card: Card | None = None
    """The card that was turned, once its face may be seen."""
    limit: float = 0
    """The seconds for the answer, or 0 if none is awaited."""
    shown_at: float = NEVER

    speaker: int = NOBODY
    word: Word | None = None
    also: Word | None = None
    """A stammer's second word."""
    wrong: bool = False
    spoken_at: float = NEVER
    judged_at: float = NEVER
    """When the word was found to be right."""
    swaps_at: float = NEVER
    """When a taboo card that has been named closes its pile."""

    assists: frozenset[Assist] = frozenset()
    coach: bool = False
    hints: bool = False
    drums_until: float = 0

    def playing(self, seat: int) -> Player:
        return Player(seat, bot=1) if seat in self.away else self.players[seat]

    @property
    def player(self) -> Player:
        return self.playing(self.seat)

    @property
    def throws(self) -> bool:
        """Whether the next card has left its player's hand."""
        return self.now >= self.lands_at - FLIGHT_SECONDS

    @property
    def lit_seat(self) -> int:
        """The seat in the light, which moves on only when the next card flies.

        A child who is lit beside the card that was just named would take it for their own.
        """
        return self.seat if self.speaker == NOBODY or self.throws else self.speaker

    @property
    def flip_frame(self) -> int:
        """How far the next card has turned, from 1 to FLIP_FRAMES, or 0 if none is turning."""
        if self.card or self.now < self.lands_at:
            return 0
        return min(ticks(self.now - self.lands_at, FRAME) + 1, FLIP_FRAMES)

    @property
    def waited(self) -> float:
        """The seconds that the answer has taken so far."""
        return max(min(self.now, self.spoken_at) - self.shown_at, 0)

    @property
    def clocks(self) -> dict[int, float]:
        """In a duel, the seconds that each seat has left just now."""
        spent = {self.seat: self.waited}
        return {seat: max(bank - spent.get(seat, 0), 0) for seat, bank in self.banks.items()}

    @property
    def time_left(self) -> float:
        """How full the timer is, from 1 down to 0."""
        return max(self.limit - self.waited, 0) / self.full_banks.get(self.seat, self.limit)

    @property
    def hint_seconds(self) -> float:
        """How long after the card the hint is due."""
        return min(self.limit * _HINT_SHARE, LATEST_HINT)

    @property
    def hand_seconds(self) -> float:
        """How long after the card a hand starts to press the first of `safe`."""
        return min(self.limit * _HAND_SHARE, _LATEST_HAND)

    @property
    def safe(self) -> tuple[Button, ...]:
        """The buttons that are right, while the hint shows them."""
        if self.card and self.hints and not self.word and self.waited >= self.hint_seconds:
            return tuple(map(Button, self.position.legal(self.card)))
        return ()

    @property
    def coached(self) -> bool:
        """Whether the barred vegetables show. They also come with the hint.

        Beside a card that needs the truth, they would suggest that all the others are allowed.
        They follow the card by a frame, so that they do not delay it.
        """
        needs_fib = (
            self.card and self.waited and not self.word and self.position.needs_fib(self.card)
        )
        return bool(needs_fib and (self.coach or self.safe))

    @property
    def drumming(self) -> bool:
        return self.now < self.drums_until and not self.word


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
