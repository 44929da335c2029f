"""What a contest tells the world. A seat is a key as its number in text, as in JSON."""

from dataclasses import dataclass

from kakerlak.ui.events import Event


@dataclass(frozen=True)
class Prompt(Event):
    """A question has reached the displays. `right` has the right buttons of each seat asked."""

    kind = "prompt"
    game: str
    right: dict[str, list[str]]


@dataclass(frozen=True)
class Verdict(Event):
    """A round is decided. `takers` won it, and `wrong` pressed a wrong button or two at once."""

    kind = "verdict"
    takers: list[int]
    wrong: list[int]


@dataclass(frozen=True)
class Score(Event):
    """The scores have changed."""

    kind = "score"
    scores: dict[str, int]


@dataclass(frozen=True)
class Over(Event):
    """The match has ended."""

    kind = "over"
    winners: list[int]
