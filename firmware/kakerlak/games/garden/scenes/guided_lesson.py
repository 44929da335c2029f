"""The guided mode's lesson, with no text: a pair, the magnifying glass, the king and the run."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from kakerlak.games.garden import animation, rules, sounds
from kakerlak.games.garden.animation import Pace, Shot, Show
from kakerlak.games.garden.controls.offers import GATE_OFFER, Offer, Plan, Task, offer_slides
from kakerlak.games.garden.rules import BLANK, EAST, GATE, TREE, Phase, Position, Slide
from kakerlak.games.garden.scenes.lesson import START, LessonScene
from kakerlak.games.garden.scenes.slaps import SlapScene
from kakerlak.kit.goes import TEACHER
from kakerlak.kit.lessons import Course, Lesson, Who
from kakerlak.ui import tunes
from kakerlak.ui.buttons import DOWN, RIGHT, UP, Button
from kakerlak.ui.cues import Cue, Sound
from kakerlak.ui.game import Player
from kakerlak.ui.scene import Scene, Stage

WATCH_SECONDS = 4.0

Book = tuple[int, ...]
"""The pages that the lesson has saved so far."""

# A page, its two cells and the gaps. One half is open, and the other is one slide away.
_PAIRS = (
    (10, {(1, 2), (3, 3)}, {(1, 2), (3, 1), (4, 3)}),
    (12, {(4, 1), (1, 1)}, {(4, 1), (2, 1), (3, 3)}),
    (3, {(2, 3), (4, 0)}, {(2, 3), (4, 2), (1, 1)}),
)
_PACE = {Show.GLIDE: 0.8, Show.REST: 0.5, Show.PAIR: 2.0, Show.JOIN: 1.4}


@dataclass(frozen=True)
class Example:
    """An offer between two animations. Only its best button will do, if it has one."""

    position: Position
    offer: Offer
    hint: Cue
    before: Sequence[Shot]
    after: Sequence[Shot] = ()


class Practice(SlapScene, LessonScene):
    """A learner's go at an example, or the robot's."""

    name = "garden-lesson"

    def __init__(self, stage: Stage, example: Example, learner: Player) -> None:
        super().__init__(stage, example.position, [learner], guided=True)
        state, offer = self.state, example.offer
        self.example = example
        self.right = offer.best or next(iter(offer.choices))
        state.offer, state.wanted, state.running = offer, offer.wanted, offer.wanted is None
        first, *rest = example.before
        self.queue([replace(first, sounds=(*self.call, *first.sounds)), *rest])

    @property
    def pace(self) -> Pace:
        return _PACE | {Show.LOOK: 2.0} if self.state.wanted == BLANK else _PACE

    def ask_for_a_move(self) -> None:
        do_it = partial(self._answer, self.right, sounds.SAVED)
        if self.seat is None:
            self._help(sounds.WATCH, self.right)
            self.after(WATCH_SECONDS, do_it)
        else:
            hint = partial(self._help, self.example.hint, None)
            self.wait_with(hint, partial(self._help, sounds.COPY, self.right), give_up=do_it)

    def _help(self, line: Sound, button: Button | None) -> None:
        self.stage.play(line)
        self.state.hint = button
        if self.state.wanted:
            self.state.revealed = self.example.offer.marks[self.right]

    def choose(self, button: Button) -> None:
        if self.example.offer.best in (button, None):
            self._answer(button, sounds.FOUND if self.ladder.taken else sounds.REMEMBERED)
            return
        self.stage.play(tunes.REFUSE)
        if not self.state.hint:
            self.ladder.climb()

    def _answer(self, button: Button, praise: Cue) -> None:
        self.passed, self.state.offer = True, None
        choice = self.example.offer.choices[button]
        if isinstance(choice, Plan):
            self.show(self.example.after)
        else:
            self.make(choice, praise)
            self.queue(self.example.after)


def course(stage: Stage, seats: tuple[int, ...]) -> Scene:
    """Returns the lesson. Everybody finds a pair, and they take turns at the rest."""
    book: list[int] = []

    def find_pair(learners: Sequence[Player], number: int = 0) -> Scene:
        example = _pair(tuple(book))
        book.append(_PAIRS[len(book) % len(_PAIRS)][0])
        return Practice(stage, example, learners[0])

    def go(example: Callable[[Book], Example], learners: Sequence[Player], number: int) -> Scene:
        return Practice(stage, example(tuple(book)), learners[0])

    pairs = Lesson(partial(find_pair, [TEACHER]), find_pair)
    rest = (Lesson(go=partial(go, example), who=Who.NEXT) for example in (_peek, _gate, _ride))
    return Course(stage, seats, [pairs, *rest])


def _pair(book: Book) -> Example:
    """Returns the next pair to find. The first is the robot's."""
    number = len(book)
    page, cells, gaps = _PAIRS[number % len(_PAIRS)]
    laid = tuple(page if cell in cells else BLANK for cell in rules.CELLS)
    position = replace(START, halves=laid, open=frozenset(gaps), figures=(TREE,), saved=book)
    tour = animation.tour(replace(position, phase=Phase.STUDY), page)
    before = (
        replace(tour, sounds=(sounds.NOW_YOU if number else sounds.TWO_THE_SAME,), seconds=3.6),
        Shot(Show.COVER, position, (sounds.COVER,), seconds=1.0),
        replace(animation.wanted(position, page), seconds=1.8),
    )
    return Example(position, offer_slides(position, Random(number)), sounds.HIDING_HERE, before)


def _peek(book: Book) -> Example:
    """Returns a turn that finds nothing, after which the king walks."""
    position = replace(START, figures=(TREE,), king=3, saved=book)
    slides = {RIGHT: Slide((2, 1), EAST), UP: Slide((1, 3), (0, -1)), DOWN: Slide((4, 2), (0, 1))}
    marks = {button: slide.cell for button, slide in slides.items()}
    before = Shot(Show.WANTED, position, (sounds.ABOUT_THE_GLASS,), seconds=5.0)
    king = Shot(Show.KING, replace(position, king=4), (sounds.ABOUT_THE_KING,), seconds=4.0)
    offer = Offer(Task.SLIDE, slides, marks=marks, wanted=BLANK)
    return Example(position, offer, sounds.PICK, [before], [king])


def _near_the_gate(book: Book) -> Position:
    gaps, tile = frozenset({(4, 3), GATE, (3, 2)}), (3, 3)
    laid = (BLANK,) * len(rules.CELLS)
    riding = replace(START, halves=laid, open=gaps, coloured=frozenset({tile}), figures=(tile,))
    return replace(riding, saved=book, king=START.path - 2)


def _gate(book: Book) -> Example:
    position = _near_the_gate(book)
    before = (
        Shot(Show.KING, position, (sounds.ABOUT_THE_GATE,), seconds=4.0),
        Shot(Show.QUESTION, position, (sounds.ABOUT_THE_RUN,), seconds=2.6),
    )
    run = Shot(Show.PLAN, position, (sounds.RUN,), seconds=2.2)
    return Example(position, GATE_OFFER, sounds.ABOUT_THE_RUN, before, [run])


def _ride(book: Book) -> Example:
    position = _near_the_gate(book)
    slides = {RIGHT: Slide((3, 3), EAST, 2), UP: Slide((3, 3), (0, -1))}
    arrived = rules.slid(position, slides[RIGHT])
    before = Shot(Show.POINT, position, (sounds.RIDE,), (GATE,), seconds=2.0)
    after = (
        Shot(Show.GLIDE, arrived, push=rules.Step(0, EAST), seconds=1.2),
        Shot(Show.REST, replace(arrived, figures=(None,)), (sounds.WON,), seconds=4.5),
    )
    marks = {RIGHT: GATE, UP: (3, 2)}
    offer = Offer(Task.RIDE, slides, RIGHT, marks, riders=frozenset({(3, 3)}))
    return Example(position, offer, sounds.RIDE, [before], after)
