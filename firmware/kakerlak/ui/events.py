"""What the console tells the world. Script mode prints each as a JSON object."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True)
class Event:
    """Something that happened. A subclass names its `kind`; its fields hold what JSON can."""

    kind: ClassVar[str]


@dataclass(frozen=True)
class ScreenOpened(Event):
    """Another screen is on top."""

    kind = "screen"
    name: str


@dataclass(frozen=True)
class ResumeOffered(Event):
    """The offer to go on with an interrupted game has reached the display."""

    kind = "resume"
    game: str


@dataclass(frozen=True)
class NoticeShown(Event):
    """The console reports trouble."""

    kind = "notice"
    about: str
    text: str


@dataclass(frozen=True)
class MatchBegan(Event):
    """A match begins. Each player has a `seat`, `bot` and `character`, the starter first."""

    kind = "match"
    game: str
    mode: str
    players: list[dict[str, object]]


@dataclass(frozen=True)
class StandIn(Event):
    """A bot takes a seat over, or gives it back."""

    kind = "stand_in"
    seat: int
    away: bool
