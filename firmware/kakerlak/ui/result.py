"""How a match ended. Games import these from `kakerlak.ui.ending`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.cues import Cue
from kakerlak.ui.scene import Scene


@dataclass(frozen=True)
class Award:
    """Praise for something that really happened. It never changes the score.

    `picture` is up to 32 × 32. `text` is marked with `N_`, and fits two lines of 128 pixels.
    `figure` is shown as it is, such as "0.8 s". `stage_icon` names one of the stage's icons to
    show there in place of `picture`.
    """

    picture: Bitmap
    text: str
    cue: Cue
    figure: str = ""
    stage_icon: str = ""


@dataclass(frozen=True)
class HandicapChange:
    """A player's handicap before and after a match, as a count of `picture` (up to 12 × 12).

    The stage shows `stage_picture` (up to 44 × 44), or else `picture` enlarged.
    """

    picture: Bitmap
    before: int
    after: int
    stage_picture: Bitmap | None = None


@dataclass(frozen=True)
class Result:
    """How a match ended, by seat.

    `details` makes a screen of figures for the seat that asks. `prize` makes one that follows the
    awards by itself. Both close themselves. In `scores` more is better, and they rank a party's
    round. `best` is the record that a lone player's score is shown against.
    """

    winners: tuple[int, ...]
    awards: Mapping[int, Award] = field(default_factory=dict)
    handicaps: Mapping[int, HandicapChange] = field(default_factory=dict)
    details: Callable[[int], Scene] | None = None
    prize: Callable[[], Scene] | None = None
    scores: Mapping[int, int] = field(default_factory=dict)
    best: int | None = None
