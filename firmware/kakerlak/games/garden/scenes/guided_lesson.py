"""The guided mode's lesson, with no text: a pair, the magnifying glass, the king and the run."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from kakerlak.games.garden import rules, sounds
from kakerlak.games.garden.animation import AnimationStep, Show, tour_step, wanted_step
from kakerlak.games.garden.controls.guide import GateOffer
from kakerlak.games.garden.controls.offers import (
    Choice,
    RideOffer,
    SlideOffer,
    offer_slides,
    page_found,
)
from kakerlak.games.garden.log import Played
from kakerlak.games.garden.rules import BLANK, EAST, GATE, TREE, Cell, Phase, Position, Slide, Step
from kakerlak.games.garden.scenes.guided import GuidedScene
from kakerlak.games.garden.scenes.match import GONE_SECONDS
from kakerlak.games.garden.scenes.steered_lesson import START
from kakerlak.games.garden.views.moment import Moment
from kakerlak.kit.goes import TEACHER
from kakerlak.kit.help import Ladder
from kakerlak.kit.lessons import Course, Lesson, Who, people
from kakerlak.ui import characters, tunes
from kakerlak.ui.buttons import Button
from kakerlak.ui.cues import Cue
from kakerlak.ui.game import Player
from kakerlak.ui.scene import Scene, Stage

HINT_SECONDS = 6.0
"""After this long a learner gets a hint, and after as long again is shown the button."""

WATCH_SECONDS = 4.0

# A page, its two cells and the gaps. One half is open, and the other is one slide away.
_PAIRS = (
    (10, {(1, 2), (3, 3)}, {(1, 2), (3, 1), (4, 3)}),
    (12, {(4, 1), (1, 1)}, {(4, 1), (2, 1), (3, 3)}),
    (3, {(2, 3), (4, 0)}, {(2, 3), (4, 2), (1, 1)}),
)
_SHOWN = (Show.GLIDE, Show.REST, Show.PAIR, Show.JOIN)


@dataclass(frozen=True)
class Task:
    """An offer to answer with one of the `right` buttons, between two animations."""

    position: Position
    offer: SlideOffer | RideOffer | GateOffer
    right: Sequence[Button]
    hint: Cue
    before: Sequence[AnimationStep]
    after: Sequence[AnimationStep] = ()


class Practice(GuidedScene):
    """One learner's go at a task, or with no learner the robot's."""

    name = "garden-lesson"

    def __init__(self, stage: Stage, task: Task, learner: Player | None) -> None:
        super().__init__(stage, task.position, [learner or TEACHER])
        self.task = task
        self.ladder = Ladder(stage)
        self.seat = learner.seat if learner else None
        self.reader = self.seat or next((player.seat for player in people(stage)), None)
        self.offer = task.offer
        self.wanted = task.offer.wanted if isinstance(task.offer, SlideOffer) else None
        self.animation.extend(task.before)

    @property
    def running(self) -> bool:
        return not isinstance(self.task.offer, SlideOffer)

    @property
    def hinted(self) -> Button | None:
        helping = self.seat is None or self.ladder.taken > 1
        return self.task.right[0] if helping and self.offer and not self.step else None

    def ask(self) -> None:
        do_it = partial(self._answer, self.task.right[0], sounds.SAVED)
        if self.offer is None:
            self.after(0, self.stage.close)
        elif self.seat is None:
            self.stage.play(sounds.WATCH)
            self.after(WATCH_SECONDS, do_it)
        else:
            self.ladder.start(
                self,
                (),
                (HINT_SECONDS, partial(self.stage.play, self.task.hint)),
                (2 * HINT_SECONDS, partial(self.stage.play, sounds.COPY)),
                (GONE_SECONDS, do_it),
            )

    def choose(self, button: Button) -> None:
        if button in self.task.right:
            self._answer(button, sounds.FOUND if self.ladder.taken else sounds.REMEMBERED)
            return
        self.stage.play(tunes.REFUSE)
        if not self.hinted:
            self.ladder.climb()

    def animate(self, played: Played, praise: Cue) -> Iterable[AnimationStep]:
        shown = (*_SHOWN, Show.LOOK) if self.wanted == BLANK else _SHOWN
        steps = [step for step in super().animate(played, praise) if step.show in shown]
        return [*(replace(step, lasts=min(step.seconds, 2.0)) for step in steps), *self.task.after]

    def moment(self) -> Moment:
        moment = super().moment()
        if self.wanted and (self.seat is None or self.ladder.taken):
            moment.revealed = moment.marks.get(self.task.right[0])
        return moment

    def _answer(self, button: Button, praise: Cue) -> None:
        self.offer = None
        if isinstance(self.task.offer, GateOffer):
            self.show(self.task.after)
        else:
            self.make(self.task.offer.choices[button].slide, praise)


def course(stage: Stage, seats: tuple[int, ...]) -> Scene:
    """Returns the lesson. Everybody finds a pair, and they take turns at the rest."""

    def pair(learners: Sequence[Player], number: int) -> Scene:
        return Practice(stage, _pair(number + 1, learners[0]), learners[0])

    def in_turn(task: Task, learners: Sequence[Player], number: int) -> Scene:
        first, *rest = task.before
        call = (sounds.YOUR_TURN, characters.called(learners[0]))
        before = [replace(first, sounds=(*call, *first.sounds)), *rest]
        return Practice(stage, replace(task, before=before), learners[0])

    rest = (Lesson(go=partial(in_turn, task()), who=Who.NEXT) for task in (_peek, _gate, _ride))
    return Course(stage, seats, [Lesson(lambda: Practice(stage, _pair(0), None), pair), *rest])


def _pair(number: int, learner: Player | None = None) -> Task:
    page, cells, gaps = _PAIRS[number % len(_PAIRS)]
    laid = tuple(page if cell in cells else BLANK for cell in rules.CELLS)
    position = replace(START, halves=laid, open=frozenset(gaps), figures=(TREE,))
    offer = offer_slides(position, Random(number))
    right = [button for button, choice in offer.choices.items() if page_found(position, choice)]
    lines = (characters.called(learner), sounds.NOW_YOU) if learner else (sounds.TWO_THE_SAME,)
    tour = tour_step(replace(position, phase=Phase.STUDY), page)
    before = (
        replace(tour, sounds=(sounds.YOUR_TURN, *lines), lasts=3.6),
        AnimationStep(Show.COVER, position, sounds=(sounds.COVER,), lasts=1.0),
        replace(wanted_step(position, page), lasts=1.8),
    )
    return Task(position, offer, right, sounds.HIDING_HERE, before)


def _peek() -> Task:
    """Returns a turn that finds nothing, after which the king walks."""
    position = replace(START, figures=(TREE,), king=3)
    slides = (Slide((2, 1), EAST), Slide((1, 3), (0, -1)), Slide((4, 2), (0, 1)))
    offer = SlideOffer(_choices(position, {slide: slide.cell for slide in slides}))
    before = replace(wanted_step(position, BLANK), sounds=(sounds.ABOUT_THE_GLASS,), lasts=5.0)
    walked = replace(position, king=4)
    king = AnimationStep(Show.KING, walked, sounds=(sounds.ABOUT_THE_KING,), lasts=4.0)
    return Task(position, offer, list(offer.choices), sounds.PICK, [before], [king])


def _near_the_gate() -> Position:
    gaps, tile = frozenset({(4, 3), GATE, (3, 2)}), (3, 3)
    laid = (BLANK,) * len(rules.CELLS)
    riding = replace(START, halves=laid, open=gaps, coloured=frozenset({tile}), figures=(tile,))
    return replace(riding, saved=(10, 12, 3, 7), king=START.path - 2)


def _gate() -> Task:
    position = _near_the_gate()
    before = (
        AnimationStep(Show.KING, position, sounds=(sounds.ABOUT_THE_GATE,), lasts=4.0),
        AnimationStep(Show.QUESTION, position, sounds=(sounds.ABOUT_THE_RUN,), lasts=2.6),
    )
    run = AnimationStep(Show.PLAN, position, sounds=(sounds.RUN,)).guided()
    return Task(position, GateOffer(), [GateOffer.best], sounds.ABOUT_THE_RUN, before, [run])


def _ride() -> Task:
    position, to_the_gate = _near_the_gate(), Slide((3, 3), EAST, 2)
    choices = _choices(position, {to_the_gate: GATE, Slide((3, 3), (0, -1)): (3, 2)})
    offer = RideOffer(choices, next(iter(choices)))
    arrived = rules.slid(position, to_the_gate)
    before = AnimationStep(Show.POINT, position, (GATE,), (sounds.RIDE,), lasts=2.0)
    after = (
        AnimationStep(Show.GLIDE, arrived, push=Step(0, EAST), lasts=1.2),
        AnimationStep(Show.REST, replace(arrived, figures=(None,)), (), (sounds.WON,), lasts=4.5),
    )
    return Task(position, offer, [offer.best], sounds.RIDE, [before], after)


def _choices(position: Position, marks: dict[Slide, Cell]) -> dict[Button, Choice]:
    buttons = (Button.LETTUCE, Button.TOMATO, Button.PEPPER)
    return {
        button: Choice(slide, mark, rules.slid(position, slide).open)
        for button, (slide, mark) in zip(buttons, marks.items(), strict=False)
    }
