"""Holds what a garden scene shows. The scene changes it, and both displays draw from it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from kakerlak.games.garden import rules
from kakerlak.games.garden.animation import Shot, Show
from kakerlak.games.garden.controls.offers import Offer, Task
from kakerlak.games.garden.controls.picker import Controls, Picker, StudyCursor
from kakerlak.games.garden.rules import (
    CELLS,
    Cell,
    Phase,
    Position,
    Push,
    Slide,
    Step,
    shifted,
)
from kakerlak.kit.stage import motion
from kakerlak.kit.stage.motion import Point
from kakerlak.kit.stand_ins import Company
from kakerlak.ui.buttons import Button
from kakerlak.ui.game import Player
from kakerlak.ui.scene import Stage, ticks

BLINK = 0.4
NUDGE_SECONDS = 8.0
"""After this long with no answer, an offer's buttons bob one after the other."""

Ease = Callable[[float], float]


@dataclass(frozen=True)
class Glide:
    """A slide or step that goes from `start` to `end` cells out, in `seconds`."""

    push: Push
    start: int
    end: int
    seconds: float


class State:
    """A garden, its players, and whatever is going on in it.

    Only the steered modes have `controls`. The fields from `offer` on are the guided mode's.
    """

    def __init__(
        self, stage: Stage, position: Position, players: Sequence[Player], *, guided: bool
    ) -> None:
        self.stage = stage
        self.position = position
        """The garden as it is shown, which lags behind the game during an animation."""
        self.laid = position.halves
        """The halves as they were first laid."""
        self.tiles = CELLS
        """For each of CELLS, where its tile began, so that a tile keeps its looks as it slides."""
        self.players = players
        """The player of each figure."""
        self.guided = guided
        self.company: Company | None = None
        self.ready: set[int] = set()
        """The seats that have pressed the cockroach to end the study."""
        self.reader: int | None = None
        """The seat toward which signs and close-ups are turned."""
        self.shot: Shot | None = None
        self.since = stage.now
        """When the shot began, or else when the cursor or the offer came."""
        self.glide: Glide | None = None
        self.hint: Button | None = None
        """The button that a player who needs help should press."""
        self.controls: Controls | None = None
        self.offer: Offer | None = None
        self.wanted: int | None = None
        """The page that is looked for: BLANK for a peek, and None for nothing."""
        self.picked: Button | None = None
        """A choice that is shown just before it is made."""
        self.running = False
        self.revealed: Cell | None = None
        """A covered half that a learner is shown."""

    def begin(self, shot: Shot) -> None:
        if shot.slid and shot is not self.shot:
            came_from = {end: at for at, end in rules.pushed(self.position, shot.slid).items()}
            self.tiles = tuple(self.tiles[CELLS.index(came_from.get(at, at))] for at in CELLS)
        self.shot, self.position = shot, shot.position
        self.glide = Glide(shot.push, 0, shot.push.distance, shot.seconds) if shot.push else None

    @property
    def show(self) -> Show | None:
        return self.shot.show if self.shot else None

    @property
    def seconds(self) -> float:
        return self.stage.now - self.since

    @property
    def progress(self) -> float:
        """How far the glide or else the shot has come, from 0 to 1."""
        going = self.glide or self.shot
        return self.share_of(going.seconds) if going else 1.0

    def share_of(self, seconds: float) -> float:
        """Returns the share of these seconds that has passed, allowing for rounding errors."""
        return motion.progress(self.seconds + 1e-6, seconds)

    @property
    def blink(self) -> bool:
        return ticks(self.seconds, BLINK) % 2 == 1

    def is_away(self, player: Player) -> bool:
        return self.company is not None and self.company.is_away(player.seat)

    def playing(self, player: Player) -> Player:
        """Returns the player, or the bot that stands in for them."""
        return self.company.playing(player.seat) if self.company else player

    @property
    def asked(self) -> Player:
        """The player whose turn it is. If that is a bot, the next person decides about the gate."""
        turn = self.position.player
        if self.task is not Task.GATE:
            return self.players[turn]
        clockwise = [*self.players[turn:], *self.players[:turn]]
        return min(clockwise, key=lambda player: self.playing(player).bot > 0)

    @property
    def awaited(self) -> list[Player]:
        """The people who should press: the one who is asked, or in the study all who are not ready.

        It is empty in a bot's turn.
        """
        if self.position.phase is not Phase.STUDY:
            return [] if self.playing(self.asked).bot else [self.asked]
        people = self.company.people if self.company else ()
        return [p for p in self.players if p.seat in people and p.seat not in self.ready]

    @property
    def task(self) -> Task | None:
        return self.offer.task if self.offer else None

    @property
    def asks_about_the_gate(self) -> bool:
        return self.task is Task.GATE and self.show in (Show.QUESTION, None)

    @property
    def is_uncovered(self) -> bool:
        """Whether every half shows, or is only now being covered."""
        return self.position.phase is Phase.STUDY or self.show is Show.COVER

    @property
    def moving(self) -> Push | None:
        """The slide or step that is under way, or held out by the cursor."""
        return self.glide.push if self.glide and (self.glide.end or self.progress < 1) else None

    @property
    def sliding(self) -> list[Cell]:
        """The cells whose tiles are `moving`."""
        push = self.moving
        return list(rules.pushed(self.position, push)) if isinstance(push, Slide) else []

    @property
    def walker(self) -> int | None:
        """The figure that is `moving` on foot."""
        return self.moving.figure if isinstance(self.moving, Step) else None

    @property
    def destinations(self) -> tuple[Cell | None, ...]:
        """Each figure's cell, once whatever is `moving` has arrived."""
        push = self.moving
        return _moved_figures(self.position, push) if push else self.position.figures

    def glided(self, ease: Ease = float) -> float:
        """Returns how many cells out whatever is `moving` has come."""
        glide = self.glide
        return glide.start + (glide.end - glide.start) * ease(self.progress) if glide else 0

    def moved(self, point: Point, cell: Point, ease: Ease = float) -> Point:
        """Returns a point of whatever is `moving`, in a garden whose cells have this size."""
        way = self.glide.push.direction if self.glide else (0, 0)
        return shifted(point, way, round(cell[way[1] != 0] * self.glided(ease)))

    @property
    def foremost(self) -> int:
        """The figure to single out on a shared tile: the cursor's, or else the player's own."""
        pushes = self.controls.pushes if isinstance(self.controls, Picker) else ()
        steps = (push.figure for push in pushes if isinstance(push, Step))
        return next(steps, self.position.player)

    @property
    def marks(self) -> dict[Button, Cell]:
        """The cell on which each vegetable of the offer lies."""
        return dict(self.offer.marks) if self.offer and not self.shot else {}

    @property
    def nudged(self) -> Button | None:
        """The button that bobs for a player who waits. Each has its turn, so none is a clue."""
        helped = self.hint or self.revealed or self.picked
        if self.shot or helped or not self.offer or self.seconds < NUDGE_SECONDS:
            return None
        buttons = list(self.offer.choices)
        return buttons[ticks(self.seconds, BLINK) % len(buttons)]

    @property
    def sought(self) -> int | None:
        """The page to show beside the garden: BLANK for the magnifying glass, or None."""
        if self.shot and self.shot.show is Show.TOUR:
            return self.shot.page
        sliding = self.position.phase.task == "slide" and not self.position.found
        return self.wanted if sliding else None

    @property
    def cockroach_is_next(self) -> bool:
        """Whether pressing the cockroach button would make a move, or go on."""
        if self.guided or not self.awaited:
            return False
        if self.shot:
            return self.shot.show is Show.GLIMPSE
        holding = isinstance(self.controls, Picker) and self.controls.preview is not None
        return holding or isinstance(self.controls, StudyCursor)

    def standing_on(self, cell: Cell | None) -> list[int]:
        """Returns the figures at rest on a cell's tile, or with None those that are out."""
        figures = enumerate(self.position.figures)
        return [figure for figure, place in figures if place == cell and figure != self.walker]


def is_right(laid: Sequence[int], cell: Cell) -> bool:
    """Returns whether the cell has a right-hand half: the second of its page in CELLS."""
    number = CELLS.index(cell)
    return laid.index(laid[number]) < number


@lru_cache(maxsize=1)
def _moved_figures(position: Position, push: Push) -> tuple[Cell | None, ...]:
    after = rules.slid(position, push) if isinstance(push, Slide) else rules.stepped(position, push)
    return after.figures
