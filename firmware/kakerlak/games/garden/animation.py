"""The animation between one move and the next, as a list of steps."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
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
    Slide,
    Step,
)
from kakerlak.ui import effects
from kakerlak.ui.cues import Cue, Sound
from kakerlak.ui.effects import later
from kakerlak.ui.tunes import CONFIRM

KING_IS_CLOSE = 3
JOIN_SECONDS = 0.6
"""How long two halves take to fly together."""


class Show(Enum):
    """What a step of an animation shows."""

    WELCOME = auto()
    STUDY = auto()
    COVER = auto()
    REST = auto()  # The board, with nothing moving.
    LOOK = auto()  # An uncovered half, enlarged.
    PAIR = auto()  # Two matching halves in their cells.
    FIND = auto()  # JOIN and PICTURE in one step.
    TURN_OVER = auto()
    GLIMPSE = auto()  # The half under a flipped tile.
    KING = auto()
    # The rest are the guided mode's.
    TOUR = auto()
    WANTED = auto()
    GLIDE = auto()  # A slide or step under way.
    POINT = auto()  # The cursor on a cell.
    JOIN = auto()
    PICTURE = auto()
    QUESTION = auto()  # Whether to run for the gate.
    PLAN = auto()  # The answer to that.


# Exported replays of the steered modes wait exactly this long, so these times must stay.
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
_GUIDED_SECONDS = _SECONDS | {
    Show.WELCOME: 2.6,
    Show.TOUR: 2.4,
    Show.COVER: 1.2,
    Show.WANTED: 2.6,
    Show.GLIDE: 0.8,
    Show.REST: 0.5,
    Show.LOOK: 2.0,
    Show.PAIR: 2.6,
    Show.JOIN: 1.4,
    Show.PICTURE: 4.5,
    Show.POINT: 0.8,
    Show.TURN_OVER: 0.4,
    Show.GLIMPSE: 2.4,
    Show.KING: 2.4,
    Show.QUESTION: 2.6,
    Show.PLAN: 2.2,
}
_RUNNING_SECONDS = _GUIDED_SECONDS | {Show.GLIDE: 0.5, Show.REST: 0.2, Show.KING: 1.2}

_EFFECTS: dict[Show, tuple[Cue, ...]] = {
    Show.WELCOME: (effects.SWEEP,),
    Show.COVER: (effects.SWEEP, later(effects.THUD, 0.5)),
    Show.LOOK: (effects.POP,),
    Show.PAIR: (effects.SPARKLE,),
    Show.FIND: (effects.SWISH, later(effects.CHEER, JOIN_SECONDS)),
    Show.JOIN: (effects.SWISH, later(effects.CHEER, JOIN_SECONDS)),
    Show.TURN_OVER: (effects.FLIP, later(effects.SPARKLE, 0.3)),
    Show.KING: tuple(later(effects.STEP, 0.1 + 0.24 * step) for step in range(4)),
    Show.WANTED: (effects.POP,),
    Show.QUESTION: (effects.POP,),
    Show.PLAN: (effects.BOING,),
}


@dataclass(frozen=True)
class AnimationStep:
    """One step of an animation: `position` is what to draw, and `change` what to announce.

    `lasts` replaces the usual length in seconds. A step that has it never waits for a press.
    """

    show: Show
    position: Position
    cells: tuple[Cell, ...] = ()
    sounds: tuple[Sound, ...] = ()
    change: Change | None = None
    push: Slide | Step | None = None
    page: int = BLANK
    lasts: float | None = None

    @property
    def seconds(self) -> float:
        return _SECONDS[self.show] if self.lasts is None else self.lasts

    @property
    def effects(self) -> tuple[Cue, ...]:
        """The noises of what moves in this step."""
        if isinstance(self.push, Slide):
            return effects.SLIDE, later(effects.THUD, self.seconds)
        return (effects.BOING,) if self.push else _EFFECTS.get(self.show, ())

    @property
    def is_shown_once(self) -> bool:
        """Whether it cannot be seen again, so that only the player's cockroach may skip it."""
        return self.show in (Show.PAIR, Show.FIND, Show.TURN_OVER, Show.GLIMPSE)

    @property
    def waits_for_a_person(self) -> bool:
        return self.show is Show.GLIMPSE and self.lasts is None

    def guided(self, *, running: bool = False) -> "AnimationStep":
        """Returns this step at the guided mode's pace, which leaves time for its words."""
        return replace(self, lasts=(_RUNNING_SECONDS if running else _GUIDED_SECONDS)[self.show])


def opening(start: Position) -> list[AnimationStep]:
    return [
        AnimationStep(Show.WELCOME, start, sounds=(sounds.REMEMBER,)),
        AnimationStep(Show.STUDY, start),
    ]


def guided_opening(start: Position, *, with_tour: bool) -> list[AnimationStep]:
    """Returns the study of a guided game, whose tour points out each pair in turn."""
    tour = [tour_step(start, page) for page in dict.fromkeys(start.halves) if with_tour]
    return [step.guided() for step in (*opening(start), *tour, AnimationStep(Show.STUDY, start))]


def tour_step(position: Position, page: int) -> AnimationStep:
    cells = _cells_of(position, page)
    return AnimationStep(Show.TOUR, position, cells, (sounds.NAMES[page],), page=page)


def wanted_step(position: Position, page: int, *call: Sound) -> AnimationStep:
    """Returns the step that asks for a page's other half, or with BLANK for a peek."""
    line = sounds.PEEK if page == BLANK else sounds.WANTED[page]
    return AnimationStep(Show.WANTED, position, (), (*call, line), page=page).guided()


def animation_of(played: Played, praise: Cue = sounds.SAVED) -> Iterator[AnimationStep]:
    """Yields all that follows a move. `praise` is said if it saves a page."""
    before, move, outcome = played.before, played.move, played.outcome
    if before.phase is Phase.STUDY and outcome.position.phase is not Phase.STUDY:
        yield AnimationStep(Show.COVER, outcome.position, sounds=(sounds.HIDE,))
    for change in outcome.changes:
        after = change.position
        match change.cause:
            case Cause.SETUP:
                yield AnimationStep(Show.REST, after, (), (CONFIRM,), change)
            case Cause.SLIDE:
                yield AnimationStep(Show.REST, after, (), (sounds.UNCOVER,), change)
                for cell in sorted(after.open - before.open):
                    if (page := after.half(cell)) != BLANK:
                        yield AnimationStep(Show.LOOK, after, (cell,), (sounds.NAMES[page],))
            case Cause.PAGE:
                page, slid = after.saved[-1], outcome.changes[0].position
                pair = _cells_of(before, page)
                yield AnimationStep(Show.PAIR, slid, pair, (praise,), change)
                yield AnimationStep(Show.FIND, after, pair, page=page)
            case Cause.FLIP if isinstance(move, Flip):
                yield AnimationStep(Show.TURN_OVER, after, (move.cell,), (sounds.FLIP,), change)
                yield glimpse(after, move.cell)
            case Cause.STEP:
                left = len(after.inside) < len(before.inside)
                sound = sounds.OUT if left else sounds.STEP
                yield AnimationStep(Show.REST, after, (), (sound,), change)
            case Cause.KING:
                close = after.fields_left <= KING_IS_CLOSE
                line = sounds.KING_IS_NEAR if close else sounds.KING_WALKS
                # Words would be cut off by the ending, or be untrue once he is back.
                yield AnimationStep(
                    Show.KING, after, (), (line if after.fields_left else line.tune,), change
                )


def guided_animation_of(
    played: Played, praise: Cue, *, running: bool = False
) -> list[AnimationStep]:
    """Returns the move's own motion, and then all that follows it. A run skips close-ups."""
    before, move = played.before, played.move
    steps = []
    if isinstance(move, Slide | Step):
        tunes = (sounds.SLIDE,) if isinstance(move, Slide) else ()
        steps.append(AnimationStep(Show.GLIDE, before, sounds=tunes, push=move))
    elif isinstance(move, Flip):
        steps.append(AnimationStep(Show.POINT, before, (move.cell,)))
    for step in animation_of(played, praise):
        if running and step.show is Show.KING:
            steps.append(replace(step, sounds=(sounds.KING_IS_CLOSE,)))
        elif step.show is Show.FIND:
            steps.append(replace(step, show=Show.JOIN))
            steps.append(replace(step, show=Show.PICTURE, sounds=(sounds.TITLES[step.page],)))
        elif not (running and step.show is Show.LOOK):
            steps.append(step)
    return [step.guided(running=running) for step in steps]


def glimpse(position: Position, cell: Cell) -> AnimationStep:
    if (page := position.half(cell)) == BLANK:
        return AnimationStep(Show.LOOK, position, (cell,))
    return AnimationStep(Show.GLIMPSE, position, (cell,), (sounds.NAMES[page],))


def _cells_of(position: Position, page: int) -> tuple[Cell, ...]:
    return tuple(cell for cell in CELLS if position.half(cell) == page)
