"""Cuts what happens between one move and the next into shots, and gives each its time."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto

from kakerlak.games.garden import rules, sounds
from kakerlak.games.garden.rules import BLANK, Cause, Cell, Flip, Played, Position, Push, Slide
from kakerlak.ui import effects
from kakerlak.ui.cues import Cue, Sound
from kakerlak.ui.effects import later
from kakerlak.ui.tunes import CONFIRM

KING_IS_CLOSE = 3
JOIN_SECONDS = 0.6
"""How long two halves take to fly together."""
BINDING_SECONDS = 2.0
"""How long the pages take to fly into the book, at the end."""


class Show(Enum):
    """What a shot shows."""

    WELCOME = auto()
    STUDY = auto()
    TOUR = auto()  # A pair, pointed out in the study.
    COVER = auto()
    WANTED = auto()  # The half whose partner is asked for.
    GLIDE = auto()  # A slide or step under way.
    REST = auto()  # The garden, with nothing moving.
    LOOK = auto()  # An uncovered half, enlarged.
    PAIR = auto()  # Two matching halves in their cells.
    JOIN = auto()  # They become a page. In the steered modes it is named too.
    PICTURE = auto()  # The page's tale.
    POINT = auto()  # The cursor on a cell.
    TURN_OVER = auto()
    GLIMPSE = auto()  # The half under a flipped tile.
    KING = auto()
    QUESTION = auto()  # Whether to run for the gate.
    PLAN = auto()  # The answer to that.


Pace = Mapping[Show, float]
"""The seconds for each kind of shot. A kind that has none is left out."""

# Exported replays of the steered modes wait exactly this long, so these times must stay.
STEERED = {
    Show.WELCOME: 1.6,
    Show.STUDY: 2.4,
    Show.COVER: 0.6,
    Show.REST: 0.3,
    Show.LOOK: 1.1,
    Show.PAIR: 1.0,
    Show.JOIN: 2.4,
    Show.TURN_OVER: 0.3,
    Show.GLIMPSE: 2.2,
    Show.KING: 1.2,
}
# These leave time for the words, and show the moves that the console makes.
GUIDED = {
    Show.WELCOME: 2.6,
    Show.STUDY: 2.4,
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
RUNNING = GUIDED | {Show.GLIDE: 0.5, Show.REST: 0.2, Show.LOOK: 0, Show.KING: 1.2}

_EFFECTS: dict[Show, tuple[Cue, ...]] = {
    Show.WELCOME: (effects.SWEEP,),
    Show.COVER: (effects.SWEEP, later(effects.THUD, 0.5)),
    Show.WANTED: (effects.POP,),
    Show.GLIDE: (effects.BOING,),
    Show.LOOK: (effects.POP,),
    Show.PAIR: (effects.SPARKLE,),
    Show.JOIN: (effects.SWISH, later(effects.CHEER, JOIN_SECONDS)),
    Show.TURN_OVER: (effects.FLIP, later(effects.SPARKLE, 0.3)),
    Show.KING: tuple(later(effects.STEP, 0.1 + 0.24 * step) for step in range(4)),
    Show.QUESTION: (effects.POP,),
    Show.PLAN: (effects.BOING,),
}


@dataclass(frozen=True)
class Shot:
    """One part of an animation, which points out `cells`. Without `seconds` it follows the pace."""

    show: Show
    position: Position
    sounds: tuple[Sound, ...] = ()
    cells: tuple[Cell, ...] = ()
    push: Push | None = None
    slid: Slide | None = None
    """The slide that has just come to rest."""
    page: int = BLANK
    seconds: float = 0.0
    change: rules.Change | None = None
    """What a match announces as the shot begins."""

    @property
    def heard(self) -> tuple[Sound, ...]:
        """The noises of what moves, and then its own sounds."""
        if isinstance(self.push, Slide):
            return effects.SLIDE, later(effects.THUD, self.seconds), sounds.SLIDE
        return *_EFFECTS.get(self.show, ()), *self.sounds

    @property
    def is_shown_once(self) -> bool:
        """Whether it cannot be seen again, so that only the player's cockroach may skip it."""
        return self.show in (Show.PAIR, Show.JOIN, Show.TURN_OVER, Show.GLIMPSE)


def paced(shots: Iterable[Shot], pace: Pace) -> list[Shot]:
    timed = ((shot, shot.seconds or pace.get(shot.show)) for shot in shots)
    return [replace(shot, seconds=seconds) for shot, seconds in timed if seconds]


def opening(start: Position) -> list[Shot]:
    return [Shot(Show.WELCOME, start, (sounds.REMEMBER,)), Shot(Show.STUDY, start)]


def tour(position: Position, page: int) -> Shot:
    return Shot(Show.TOUR, position, (sounds.NAMES[page],), position.cells_of(page), page=page)


def wanted(position: Position, page: int, *call: Sound) -> Shot:
    """Returns the shot that asks for a page's other half, or with BLANK for a peek."""
    line = sounds.PEEK if page == BLANK else sounds.WANTED[page]
    return Shot(Show.WANTED, position, (*call, line), page=page)


def glimpse(position: Position, cell: Cell) -> Shot:
    if page := position.half(cell):
        return Shot(Show.GLIMPSE, position, (sounds.NAMES[page],), (cell,))
    return Shot(Show.LOOK, position, cells=(cell,))


def of_move(played: Played, praise: Cue = sounds.SAVED, *, hurried: bool = False) -> Iterator[Shot]:
    """Yields every shot that any pace has for a move. `praise` is said if it saves a page."""
    before, move = played.before, played.move
    if played.ends_the_study:
        yield Shot(Show.COVER, played.after, (sounds.HIDE,))
    elif isinstance(move, Push):
        yield Shot(Show.GLIDE, before, push=move)
    for change in played.changes:
        cause, after = change
        match cause:
            case Cause.SETUP:
                yield Shot(Show.REST, after, (CONFIRM,), change=change)
            case Cause.SLIDE if isinstance(move, Slide):
                yield Shot(Show.REST, after, (sounds.UNCOVER,), slid=move, change=change)
                for cell in sorted(after.open - before.open):
                    if page := after.half(cell):
                        yield Shot(Show.LOOK, after, (sounds.NAMES[page],), (cell,))
            case Cause.PAGE if isinstance(move, Slide):
                page = after.saved[-1]
                pair = before.cells_of(page)
                yield Shot(Show.PAIR, rules.slid(before, move), (praise,), pair, change=change)
                yield Shot(Show.JOIN, after, cells=pair, page=page)
                yield Shot(Show.PICTURE, after, (sounds.TITLES[page],), page=page)
            case Cause.FLIP if isinstance(move, Flip):
                yield Shot(Show.POINT, before, cells=(move.cell,))
                yield Shot(Show.TURN_OVER, after, (sounds.FLIP,), (move.cell,), change=change)
                yield glimpse(after, move.cell)
            case Cause.STEP:
                left = len(after.inside) < len(before.inside)
                yield Shot(Show.REST, after, (sounds.OUT if left else sounds.STEP,), change=change)
            case Cause.KING:
                close = hurried or after.fields_left <= KING_IS_CLOSE
                line = sounds.KING_IS_NEAR if close else sounds.KING_WALKS
                # Words would be cut off by a run or by the ending, and are untrue once he is back.
                spoken = after.fields_left and not hurried
                yield Shot(Show.KING, after, (line if spoken else line.tune,), change=change)
