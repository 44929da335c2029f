"""The animation between one move and the next, as a list of steps."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from kakerlak.games.garden import sounds
from kakerlak.games.garden.log import Played
from kakerlak.games.garden.rules import (
    BLANK,
    CELLS,
    Cause,
    Cell,
    Change,
    Flip,
    Phase,
    Position,
)
from kakerlak.ui.tunes import CONFIRM, Tune

KING_IS_CLOSE = 3


class Show(Enum):
    """What a step of an animation shows."""

    WELCOME = auto()
    STUDY = auto()
    COVER = auto()
    REST = auto()
    LOOK = auto()
    PAIR = auto()
    FIND = auto()
    TURN_OVER = auto()
    GLIMPSE = auto()
    KING = auto()


_SECONDS = {
    Show.WELCOME: 1.6,
    Show.STUDY: 2.4,
    Show.COVER: 0.6,
    Show.REST: 0.3,
    Show.LOOK: 1.1,
    Show.PAIR: 1.0,
    Show.FIND: 2.4,
    Show.TURN_OVER: 0.3,
    Show.GLIMPSE: 2.2,
    Show.KING: 1.2,
}


@dataclass(frozen=True)
class AnimationStep:
    """One step of an animation: `position` is what to draw, and `change` what to announce."""

    show: Show
    position: Position
    cells: tuple[Cell, ...] = ()
    tune: Tune = ()
    change: Change | None = None

    @property
    def seconds(self) -> float:
        return _SECONDS[self.show]

    @property
    def is_shown_once(self) -> bool:
        """Whether it never comes back, so that only the player's cockroach may cut it short."""
        return self.show in (Show.PAIR, Show.FIND, Show.TURN_OVER, Show.GLIMPSE)

    @property
    def is_deaf(self) -> bool:
        """Slaps left over from the lobby must not cover the halves before anyone has seen them."""
        return self.show in (Show.WELCOME, Show.STUDY)

    @property
    def waits_for_a_person(self) -> bool:
        return self.show is Show.GLIMPSE


def opening(start: Position) -> list[AnimationStep]:
    return [AnimationStep(Show.WELCOME, start), AnimationStep(Show.STUDY, start)]


def animation_of(played: Played) -> Iterator[AnimationStep]:
    before, move, outcome = played
    if before.phase is Phase.STUDY and outcome.position.phase is not Phase.STUDY:
        yield AnimationStep(Show.COVER, outcome.position, tune=sounds.COVER)
    for change in outcome.changes:
        after = change.position
        match change.cause:
            case Cause.SETUP:
                yield AnimationStep(Show.REST, after, (), CONFIRM, change)
            case Cause.SLIDE:
                yield from _uncovering(before, change)
            case Cause.PAGE:
                pair = tuple(cell for cell in CELLS if before.half(cell) == after.saved[-1])
                yield AnimationStep(
                    Show.PAIR, outcome.changes[0].position, pair, sounds.FIND, change
                )
                yield AnimationStep(Show.FIND, after)
            case Cause.FLIP if isinstance(move, Flip):
                yield AnimationStep(Show.TURN_OVER, after, (move.cell,), sounds.FLIP, change)
                yield glimpse(after, move.cell)
            case Cause.STEP:
                left = len(after.inside) < len(before.inside)
                yield AnimationStep(
                    Show.REST, after, (), sounds.LEAVE if left else sounds.STEP, change
                )
            case Cause.KING:
                close = after.fields_left <= KING_IS_CLOSE
                tune = sounds.KING_IS_CLOSE if close else sounds.KING
                yield AnimationStep(Show.KING, after, (), tune, change)


def glimpse(position: Position, cell: Cell) -> AnimationStep:
    return AnimationStep(
        Show.LOOK if position.half(cell) == BLANK else Show.GLIMPSE, position, (cell,)
    )


def _uncovering(before: Position, change: Change) -> Iterator[AnimationStep]:
    after = change.position
    yield AnimationStep(Show.REST, after, (), sounds.UNCOVER, change)
    for cell in sorted(after.open - before.open):
        if after.half(cell) != BLANK:
            yield AnimationStep(Show.LOOK, after, (cell,))
