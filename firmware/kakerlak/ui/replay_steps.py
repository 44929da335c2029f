"""The steps in which a game tells how to play a stored match again."""

from dataclasses import dataclass

from kakerlak.ui.buttons import Button


@dataclass(frozen=True)
class Tap:
    """A step of a replay: one press."""

    seat: int
    button: Button


@dataclass(frozen=True)
class Wait:
    """A step of a replay: time passes."""

    milliseconds: int


@dataclass(frozen=True)
class Until:
    """A step of a replay: time passes until an event comes."""

    event: str


ReplayStep = Tap | Wait | Until
