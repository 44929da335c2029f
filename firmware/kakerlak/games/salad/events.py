"""Salad's events. Script mode prints them, so a field is never renamed or dropped."""

from dataclasses import dataclass

from kakerlak.ui.events import Event


@dataclass(frozen=True)
class Ready(Event):
    """A player is to turn their own card, with any button."""

    kind = "ready"
    seat: int


@dataclass(frozen=True)
class CardShown(Event):
    """A card is on the display, and its clock has started."""

    kind = "card"
    seat: int
    vegetable: str
    taboo: bool


@dataclass(frozen=True)
class Answered(Event):
    """The verdict on a card is final."""

    kind = "answer"
    seat: int
    word: str | None
    fault: str | None
    legal: list[str]
    hands: list[int]
    ms: int | None


@dataclass(frozen=True)
class Over(Event):
    """The match has ended."""

    kind = "over"
    winner: int
