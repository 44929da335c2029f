"""Ready-made scenes for lessons: a card that tells a rule, and a go at the buttons."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from kakerlak.kit import sounds
from kakerlak.kit.animated import Animated
from kakerlak.kit.help import Ladder
from kakerlak.kit.lessons import Film, Lesson, Sketch, Who, people
from kakerlak.kit.views import goes as views
from kakerlak.kit.views.facing import facing
from kakerlak.kit.views.goes import TEACHER, Phase
from kakerlak.ui import effects, hand, tunes
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import OK, Button, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import called
from kakerlak.ui.cues import Cue, Sound
from kakerlak.ui.game import Player
from kakerlak.ui.scene import FRAME, Stage

__all__ = ["TEACHER", "Go", "Phase", "RuleCard", "Task", "copy_the_robot"]

_HINT_SECONDS, _ANSWER_SECONDS = 3.3, 6.0
_LOOK_SECONDS, _TEMPTED_SECONDS, _STILL_SECONDS = 0.8, 1.2, 2.0
_DONE_SECONDS, _WRONG_SECONDS, _UNSEEN_SECONDS = 0.7, 0.7, 0.2
_CARD_SECONDS = 8.0

Picture = Callable[[Canvas, float], None]
"""Draws a task as it is some seconds after its go began."""


@dataclass(frozen=True)
class Task:
    """Something to look at, and the buttons that are right for it. With none, keep still.

    `draw` has the left 94 columns of the OLED. `draw_stage` draws the scenery, and the task
    within x 16 to 228 and y 10 to 118. The hand presses the first of `right`.
    """

    right: tuple[Button, ...]
    draw: Picture
    draw_stage: Picture | None = None
    rule: Cue | None = None
    """What is said in the robot's go."""
    lead_in: float = 0.0
    """The seconds for which the picture moves before a press is wanted."""
    tempting: Button | None = None
    """A wrong button that the robot's go shows crossed out."""


class Go(Animated):
    """Runs one try at a task. With no learners the robot shows it. Learners get growing help.

    It ends when all have got it right, or after `seconds`. Allow at least the game's own time.
    """

    name = "lesson"

    def __init__(
        self, stage: Stage, task: Task, learners: Sequence[Player] = (), *, seconds: float = 10.0
    ) -> None:
        super().__init__(stage)
        self.seat = next((player.seat for player in learners or people(stage)), None)
        self.task = task
        self.learners = learners
        self.phase = Phase.LEAD_IN
        self.phase_began = self.asked_at = self._wrong_until = stage.now
        self.pressed: Button | None = None
        """The button that was last judged."""
        self.passed: set[int] = set()
        self._limit = max(seconds, _ANSWER_SECONDS + hand.PRESS_SECONDS)
        self._ladder = Ladder(stage)

    def asked(self) -> None:
        """Runs when the learners' task has reached the display. A subclass may override it."""

    def tried(self, press: Press | None) -> None:
        """Runs for each judged press, or with None when time is up. A subclass may override it."""

    def sound_of(self, button: Button | None) -> Sound:
        """Returns the sound of a right answer."""
        return sounds.PASSED

    def enter(self) -> None:
        self._wrong_until = self.stage.now
        self.pressed, self.passed = None, set()
        self._follow_learners()
        self._move_to(Phase.LEAD_IN)
        self.after(self.task.lead_in, self._ask if self.learners else self._look)

    def _follow_learners(self) -> None:
        """Makes `seat` the first learner who has yet to answer, because a touch is that seat's."""
        waiting = (player.seat for player in self.learners if player.seat not in self.passed)
        self.seat = next(waiting, self.seat)

    def _move_to(self, phase: Phase, *lines: Sound) -> float:
        self.phase, self.phase_began = phase, self.stage.now
        return self.stage.play(*lines) if lines else 0.0

    def _look(self) -> None:
        spoken = self._move_to(Phase.LOOK, *filter(None, [self.task.rule]))
        seconds = 2 * _TEMPTED_SECONDS if self.task.tempting else _LOOK_SECONDS
        self.after(max(seconds, spoken - hand.PRESS_SECONDS), self._show)

    def _show(self) -> None:
        self._move_to(Phase.ANSWER)
        self.after(hand.PRESS_SECONDS, self._finish)

    def _ask(self) -> None:
        names = map(called, self.learners) if len(self.learners) == 1 else ()
        self._move_to(Phase.ASK, *names, sounds.YOUR_TURN)
        self.asked_at = self.stage.now
        self.when_shown(lambda at: self.asked())
        if not self.task.right:
            self.after(_STILL_SECONDS, self._kept_still)
            self.after(self._limit, self._give_up, name="limit")
            return
        self.after(self._limit, self._give_up)
        self._ladder.start(
            self,
            [player.seat for player in self.learners],
            (_HINT_SECONDS, lambda: self._move_to(Phase.HINT, sounds.HINT)),
            (_ANSWER_SECONDS, lambda: self._move_to(Phase.ANSWER, sounds.FOLLOW_THE_HAND)),
            gone=lambda seat: self._give_up(),
        )

    def _kept_still(self) -> None:
        self.passed = {player.seat for player in self.learners}
        self._finish()

    def _give_up(self) -> None:
        self.tried(None)
        self._finish()

    def _finish(self, button: Button | None = None) -> None:
        self.cancel_timers()
        self.pressed = button or next(iter(self.task.right), None)
        # Praise is only for what a learner did.
        praise = [effects.SPARKLE, sounds.WELL_DONE] if self.passed else []
        spoken = self._move_to(Phase.DONE, self.sound_of(self.pressed), *praise)
        self.after(max(_DONE_SECONDS, spoken), self.stage.close)

    def press(self, press: Press) -> None:
        if not self.learners:
            # A player who copies the robot ends its go, once the hand has been seen to press.
            seen = press.at >= self.phase_began + hand.CONTACT_SECONDS + hand.STEP
            right = press.button in self.task.right and press.seat in self.stage.players
            if self.phase is Phase.ANSWER and seen and right:
                self._finish(press.button)
        elif press.seat in self.awaited and press.at >= self.asked_at + _UNSEEN_SECONDS:
            self._judge(press)

    def _judge(self, press: Press) -> None:
        self.tried(press)
        if press.button in self.task.right:
            self.passed.add(press.seat)
            self._follow_learners()
            if self.awaited:
                self.stage.play(tunes.CONFIRM)
            else:
                self._finish(press.button)
        elif self.pressed is None or press.at >= self._wrong_until + _WRONG_SECONDS:
            # Wrong presses show only now and then, so that a drummer still gets to see the help.
            self.pressed, self._wrong_until = press.button, self.stage.now + _WRONG_SECONDS
            self._ladder.climb()
            self.stage.play(
                tunes.REFUSE, sounds.NOT_THAT if self.task.right else sounds.HANDS_STILL
            )
            if not self.task.right:
                self.after(_STILL_SECONDS, self._kept_still)

    @property
    def awaited(self) -> frozenset[int]:
        """The seats whose presses are judged just now."""
        waiting = self.phase in (Phase.ASK, Phase.HINT, Phase.ANSWER)
        return frozenset(player.seat for player in self.learners if waiting) - self.passed

    @property
    def refused(self) -> Button | None:
        """The wrong button to show crossed out just now."""
        if self.phase is Phase.LOOK and self.stage.now < self.phase_began + _TEMPTED_SECONDS:
            return self.task.tempting
        wrong = self.phase is not Phase.DONE and self.stage.now < self._wrong_until
        return self.pressed if wrong else None

    def lamps(self) -> frozenset[int]:
        return frozenset(player.seat for player in self.learners)

    def next_frame(self) -> float:
        return self.next_tick(self.phase_began, FRAME if self.phase is Phase.LEAD_IN else hand.STEP)

    def state(self) -> views.GoState:
        tempted = self.task.tempting is not None
        return views.GoState(
            phase=self.phase,
            seconds=self.stage.now - self.phase_began,
            seat=self.seat,
            people=people(self.stage),
            learners=self.learners,
            passed=frozenset(self.passed),
            right=self.task.right,
            hinted=self.phase is Phase.HINT or (self.phase is Phase.LOOK and tempted),
            pressed=self.pressed,
            refused=self.refused,
        )

    def draw(self, canvas: Canvas) -> None:
        self.task.draw(canvas, self.seconds)
        views.draw_go(canvas, self.stage.table, self.state())

    def draw_stage(self, canvas: Canvas) -> None:
        if self.task.draw_stage:
            with facing(canvas, self.seat):
                self.task.draw_stage(canvas, self.seconds)
                views.draw_go_stage(canvas, self.state())


def copy_the_robot(stage: Stage, shown: Task, tried: Task, *, seconds: float = 10.0) -> Lesson:
    """Returns a lesson in which the robot does one task, and then everybody at once another."""
    return Lesson(
        show=lambda: Go(stage, shown),
        go=lambda learners, number: Go(stage, tried, learners, seconds=seconds),
        who=Who.ALL,
    )


class RuleCard(Sketch):
    """Shows a picture of up to 40 × 40 beside a line that is said, until a cockroach goes on.

    The stage shows `film`.
    """

    deaf_seconds = 1.0

    def __init__(self, stage: Stage, picture: Bitmap, line: Cue, film: Film) -> None:
        draw = partial(views.draw_card, picture, line)
        super().__init__(stage, (), draw, film, _CARD_SECONDS, line)

    def press(self, press: Press) -> None:
        if press.button is OK and press.seat in self.stage.players:
            self.stage.play(tunes.CONFIRM)
            self.stage.close()
