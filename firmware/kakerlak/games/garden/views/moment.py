"""Holds the state from which the garden is drawn, on the OLED and on the stage."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from kakerlak.games.garden.animation import AnimationStep, Show
from kakerlak.games.garden.controls.guide import GateOffer, Offer
from kakerlak.games.garden.controls.offers import RideOffer, SlideOffer
from kakerlak.games.garden.controls.picker import Controls, Picker, Push, StudyCursor, reach
from kakerlak.games.garden.rules import CELLS, Cell, Phase, Position, Slide, Step, run, shifted
from kakerlak.ui.buttons import Button
from kakerlak.ui.game import Player
from kakerlak.ui.scene import ticks
from kakerlak.ui.table import Table

BLINK = 0.4
NUDGE_SECONDS = 8.0
"""After this long with no answer, an offer's buttons bob one after the other."""

Point = tuple[int, int]


@dataclass(frozen=True)
class Carry:
    """A slide or step that is `progress` of the way from `start` to `end` cells out."""

    push: Push
    start: int
    end: int
    progress: float = 0.0

    def cells(self, ease: Callable[[float], float] = float) -> float:
        """Returns how many cells out it is just now."""
        return self.start + (self.end - self.start) * ease(self.progress)

    def moved(self, point: Point, cell: Point, ease: Callable[[float], float] = float) -> Point:
        """Returns where a point of it is just now, on a board whose cells have this size."""
        size = cell[0] if self.push.direction[0] else cell[1]
        return shifted(point, self.push.direction, round(size * self.cells(ease)))


@dataclass(kw_only=True)
class Moment:
    """A garden scene at one instant. Each kind of scene fills in its own part."""

    position: Position
    laid: tuple[int, ...]
    """The halves as they were first laid."""
    players: Sequence[Player]
    """The player of each figure."""
    away: Collection[int] = ()
    """The figures for whose players a bot stands in."""
    asked: int
    """The figure whose player is asked."""
    table: Table
    reader: int | None
    """The seat toward which signs and close-ups are turned."""
    awaits_a_person: bool = False
    step: AnimationStep | None
    seconds: float
    """The time since the step began, or else since the cursor or the offer came."""
    now: float
    carry: Carry | None = None
    hint: Button | None = None
    """The button that a player who needs help should press."""
    unready: Sequence[int] = ()
    """The figures whose players are still studying."""
    some_are_ready: bool = False

    controls: Controls | None = None

    guided: bool = False
    offer: Offer | None = None
    wanted: int | None = None
    """The page that is looked for: BLANK for a peek, and None for nothing."""
    picked: Button | None = None
    """A choice that is shown just before it is made."""
    running: bool = False
    revealed: Cell | None = None
    """A covered half that a learner is shown."""

    def __post_init__(self) -> None:
        if self.step and self.step.push:
            self.carry = Carry(self.step.push, 0, reach(self.step.push), self.progress)

    @property
    def show(self) -> Show | None:
        return self.step.show if self.step else None

    @property
    def progress(self) -> float:
        """How far the step has come, from 0 to 1."""
        return progress(self.seconds, self.step.seconds) if self.step else 1.0

    @property
    def blink(self) -> bool:
        return ticks(self.seconds, BLINK) % 2 == 1

    @property
    def asks_about_the_gate(self) -> bool:
        return isinstance(self.offer, GateOffer) and self.show in (Show.QUESTION, None)

    @property
    def sliding(self) -> list[Cell]:
        """The cells whose tiles are under way."""
        push = self.carry and self.carry.push
        return run(self.position.open, push.cell, push.direction) if isinstance(push, Slide) else []

    @property
    def walker(self) -> int | None:
        """The figure that is under way on foot."""
        return self.carry.push.figure if self.carry and isinstance(self.carry.push, Step) else None

    @property
    def foremost(self) -> int:
        """The figure that the cursor points at, or else the player's."""
        pushes = self.controls.pushes if isinstance(self.controls, Picker) else ()
        steps = (push.figure for push in pushes if isinstance(push, Step))
        return next(steps, self.position.player)

    @property
    def shows_what_is_hidden(self) -> bool:
        """Whether the `revealed` half shows. It takes turns with the vegetable on top of it."""
        return int(self.seconds) % 2 == 0

    @property
    def marks(self) -> dict[Button, Cell]:
        """The cell on which each vegetable of the offer lies."""
        if self.step or not isinstance(self.offer, SlideOffer | RideOffer):
            return {}
        return {button: choice.mark for button, choice in self.offer.choices.items()}

    @property
    def nudged(self) -> Button | None:
        """The button that bobs for a player who waits. Each has its turn, so none is a clue."""
        helped = self.hint or self.revealed or self.picked
        if self.step or helped or not self.offer or self.seconds < NUDGE_SECONDS:
            return None
        buttons = list(self.offer.choices)
        return buttons[ticks(self.seconds, BLINK) % len(buttons)]

    @property
    def sought(self) -> int | None:
        """The page to show beside the garden: BLANK for the magnifying glass, or None."""
        if self.step and self.step.show is Show.TOUR:
            return self.step.page
        sliding = self.position.phase in (Phase.FIRST_SLIDE, Phase.SECOND_SLIDE)
        return self.wanted if sliding and not self.position.found else None

    @property
    def cockroach_is_next(self) -> bool:
        """Whether a person's cockroach would make a move, or go on."""
        if not self.awaits_a_person:
            return False
        if self.step:
            return self.step.waits_for_a_person
        holding = isinstance(self.controls, Picker) and self.controls.preview is not None
        return holding or isinstance(self.controls, StudyCursor)

    def standing_on(self, cell: Cell | None) -> list[int]:
        """Returns the figures at rest on a cell's tile, or with None those that are out."""
        figures = enumerate(self.position.figures)
        return [figure for figure, place in figures if place == cell and figure != self.walker]

    def is_right(self, cell: Cell) -> bool:
        """Returns whether the cell has a right-hand half: the second of its page in CELLS."""
        number = CELLS.index(cell)
        return self.laid.index(self.laid[number]) < number


def progress(seconds: float, length: float) -> float:
    """Returns the share of `length` that has passed, allowing for rounding errors."""
    return min(1.0, seconds / length + 1e-6)
