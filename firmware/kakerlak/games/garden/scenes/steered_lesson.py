"""The steered modes' lesson: a card tells a rule, and a learner tries it, shown each button."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from kakerlak.games.garden import sounds
from kakerlak.games.garden.animation import AnimationStep, Show, guided_animation_of
from kakerlak.games.garden.log import Played
from kakerlak.games.garden.rules import (
    EAST,
    GATE,
    TREE,
    Cause,
    Flip,
    Move,
    Pass,
    Phase,
    Position,
    Slide,
    Step,
    play,
)
from kakerlak.games.garden.scenes.match import GONE_SECONDS
from kakerlak.games.garden.scenes.steered import SteeredScene
from kakerlak.games.garden.views.art import ART
from kakerlak.games.garden.views.moment import Moment
from kakerlak.games.garden.views.stage import garden as stage_view
from kakerlak.games.garden.views.stage.art import ART as STAGE_ART
from kakerlak.games.garden.views.stage.player import draw_go_on
from kakerlak.kit.goes import TEACHER, Card
from kakerlak.kit.help import Ladder
from kakerlak.kit.lessons import Course, Lesson, Who, people
from kakerlak.ui import characters, tunes
from kakerlak.ui.buttons import OK, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import Cue
from kakerlak.ui.game import Player
from kakerlak.ui.scene import STAGE_FRAME, Scene, Stage

HINT_SECONDS = 7.0
_HELPED_PRESS_SECONDS = 1.5
START = Position(
    halves=(3, 9, 1, 6, 11, 2, 8, 4, 10, 12, 7, 9, 2, 5, 6, 8, 3, 11, 7, 12, 1, 5, 4, 10),
    open=frozenset({(3, 1), (1, 2), (4, 3)}),
    figures=(TREE, TREE),
    path=8,
    phase=Phase.FIRST_SLIDE,
)
_SLIDE, _FIND, _FLIP = Slide((2, 1), EAST), Slide((3, 3), EAST), Flip((1, 0))
_SLID = play(START, _SLIDE).position
_FOUND = play(_SLID, _FIND).position
_FLIPPED = play(_FOUND, _FLIP).position
_RIDING = replace(
    _FLIPPED,
    open=frozenset({(3, 1), (1, 2), (3, 3)}),
    coloured=frozenset({TREE, (2, 1)}),
    figures=((2, 1), (2, 1)),
    phase=Phase.FIRST_SLIDE,
    found=False,
)
_LEAVING = replace(
    _FLIPPED, coloured=frozenset({TREE, GATE}), figures=(GATE, None), king=START.path - 1
)


@dataclass(frozen=True)
class Rule:
    """A rule to try out. The hints lead to `move`, but any move that `counts` will do.

    `key` names its line, and its picture on the OLED.
    """

    key: str
    position: Position
    move: Move
    counts: Callable[[Played], bool]


def _causes(cause: Cause) -> Callable[[Played], bool]:
    return lambda played: any(change.cause is cause for change in played.outcome.changes)


def _rides(played: Played) -> bool:
    return played.outcome.position.figures != played.before.figures


RULES = (
    Rule("slide", START, _SLIDE, _causes(Cause.SLIDE)),
    Rule("find", _SLID, _FIND, _causes(Cause.PAGE)),
    Rule("flip", _FOUND, _FLIP, _causes(Cause.FLIP)),
    Rule("step", _FLIPPED, Step(0, EAST), _causes(Cause.STEP)),
    Rule("ride", _RIDING, _SLIDE, _rides),
    Rule("king", replace(_RIDING, king=3, phase=Phase.SECOND_SLIDE), Pass(), _causes(Cause.KING)),
    Rule("run", _LEAVING, Step(0, EAST), lambda played: played.outcome.position.escaped),
)


def course(stage: Stage, seats: tuple[int, ...]) -> Scene:
    """Returns the lesson, in which the learners take turns at the rules."""

    lessons = [
        Lesson(partial(RuleCard, stage, rule), partial(Exercise, stage, rule), Who.NEXT)
        for rule in RULES
    ]
    done = partial(
        Card, stage, ART["book-40"], sounds.WELL_DONE, stage_picture=STAGE_ART["book-64"]
    )
    return Course(stage, seats, [*lessons, Lesson(done)])


class RuleCard(Card):
    """Tells a rule. On the stage the robot makes its move meanwhile, again and again."""

    def __init__(self, stage: Stage, rule: Rule) -> None:
        super().__init__(stage, ART[f"{rule.key}-40"], sounds.RULES[rule.key])
        played = Played(rule.position, rule.move, play(rule.position, rule.move))
        steps = guided_animation_of(played, sounds.SAVED)
        first, last = (AnimationStep(Show.REST, at) for at in (rule.position, steps[-1].position))
        self._began = stage.now
        self._film = [
            replace(step, lasts=min(step.seconds, 1.6))
            for step in (replace(first, lasts=1.0), *steps, replace(last, lasts=1.0))
            if step.show is not Show.PICTURE
        ]

    def draw_stage(self, canvas: Canvas) -> None:
        seconds = (self.stage.now - self._began) % sum(step.seconds for step in self._film)
        for step in self._film:
            if seconds < step.seconds:
                break
            seconds -= step.seconds
        moment = Moment(
            position=step.position,
            laid=START.halves,
            players=((people(self.stage) or [TEACHER])[0], TEACHER),
            asked=1,
            table=self.stage.table,
            reader=self.seat,
            step=step,
            seconds=seconds,
            now=self.stage.now,
        )
        stage_view.draw(canvas, moment)
        stage_view.draw_caption(canvas, moment, self.line)
        draw_go_on(canvas, moment)

    def next_stage_frame(self) -> float:
        return self.next_tick(self._began, STAGE_FRAME)


class Exercise(SteeredScene):
    """Lets a learner make a rule's move. After a miss, only the button that is shown works."""

    name = "garden-exercise"

    def __init__(self, stage: Stage, rule: Rule, learners: Sequence[Player], number: int) -> None:
        super().__init__(stage, rule.position, (learners[0], TEACHER))
        self.laid = START.halves
        self.seat = self.reader = learners[0].seat
        self.rule = rule
        self.passed = self.missed = False
        self._ladder = Ladder(stage)

    def press(self, press: Press) -> None:
        if press.seat != self.seat:
            return
        if self.controls is None:
            if self.animation and press.button is OK:
                self.end_step()
        elif self.missed and press.button is not self.hinted:
            self.stage.play(tunes.REFUSE)
        else:
            self._wait()
            self.take(press.seat, press.button)

    def played(self, played: Played) -> None:
        self.passed = self.rule.counts(played)
        self.missed = not self.passed

    def animate(self, played: Played, praise: Cue) -> list[AnimationStep]:
        # No step waits for a press, so that a learner who does nothing gets through.
        return [replace(step, lasts=step.seconds) for step in super().animate(played, praise)]

    def ask(self) -> None:
        if self.passed:
            self.after(0, self.stage.close)
            return
        self.position = self.rule.position
        super().ask()
        self.advise(self.rule.move)
        name = characters.called(self.players[0])
        self.stage.play(
            sounds.YOUR_TURN, name, sounds.RULES[self.rule.key] if self.missed else sounds.TURN
        )
        self._wait()

    def _wait(self) -> None:
        self.cancel_timers()
        remind = partial(self.stage.play, sounds.YOUR_TURN, sounds.FOLLOW)
        self._ladder.start(self, (), (HINT_SECONDS, remind), (GONE_SECONDS, self._press_for_them))

    def _press_for_them(self) -> None:
        self.after(_HELPED_PRESS_SECONDS, self._press_for_them)
        if self.hinted:
            self.take(self.players[0].seat, self.hinted)
