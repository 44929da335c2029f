"""Runs lessons: the table watches the robot, and then each player copies it in turn."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from enum import Enum, auto

from kakerlak.games.salad import lesson_view, sounds
from kakerlak.games.salad.art import CLOTH
from kakerlak.games.salad.lessons import Lesson
from kakerlak.games.salad.rules import Word
from kakerlak.ui import hand, tunes
from kakerlak.ui.buttons import Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import called, face
from kakerlak.ui.game import Player
from kakerlak.ui.scene import FRAME, Scene, Stage
from kakerlak.ui.translation import _

TEACHER = Player(1, bot=1)
_BEFORE_SECONDS, _TURN_SECONDS, _DONE_SECONDS = 1.1, 0.32, 0.7
_LOOK_SECONDS, _LOOK_AT_FIB_SECONDS = 0.8, 2.4
_SHOW_SECONDS = hand.PRESS_SECONDS
_WRONG_SECONDS = 0.7
_UNSEEN_SECONDS = 0.2
_SHORTEST_GO, _LONGEST_GO = 3.5, 11.0
_HINT_SHARE, _ANSWER_SHARE = 0.3, 0.55
_SHOWN_EXAMPLE_SECONDS = 6.0
"""About what the robot takes over one example, for sharing out the time that is left."""


class Phase(Enum):
    """How far one example has come."""

    BEFORE = auto()
    """The robot plays the turn before it."""
    TURN = auto()
    LOOK = auto()
    """The robot's examples only: time to see the card, and what it bars."""
    ASK = auto()
    HINT = auto()
    ANSWER = auto()
    """The hand presses the right button."""
    DONE = auto()


_WAITING = (Phase.ASK, Phase.HINT, Phase.ANSWER)


class Course(Scene, ABC):
    """Goes through some lessons. No press ends it early, and it never waits long for one.

    The goes that are left share the time that is left of `budget_seconds`.
    """

    name = "lesson"
    budget_seconds: float

    def __init__(self, stage: Stage, course: Sequence[Lesson]) -> None:
        super().__init__(stage)
        self.lesson = course[0]
        self.example = self.lesson.nth(0)
        self.learner: Player | None = None
        """Whose go it is, or None for the robot's."""
        self.phase = Phase.TURN
        self._course = course
        self._shown: set[Lesson] = set()
        self._tried: set[tuple[Lesson, int]] = set()
        self._spent = 0.0
        self._limit = _LONGEST_GO
        self._example_began = self._phase_began = self._asked_at = self._wrong_until = stage.now
        self._word: Word | None = None
        self._reported = False

    @abstractmethod
    def learners(self, lesson: Lesson) -> Sequence[Player]:
        """Returns who takes part in a lesson just now, in the order of their goes."""

    @abstractmethod
    def finish(self) -> None:
        """Everybody has had every go."""

    def asked(self, learner: Player) -> None:
        """The card of a learner's go is on the display."""

    def answered(self, learner: Player, word: Word | None, milliseconds: int | None) -> None:
        """A learner has made their first try at a card, or has let its time pass."""

    def enter(self) -> None:
        """Starts the next example, or the one that a pause cut short."""
        left = self._left()
        if not left:
            self.finish()
            return
        self.lesson, self.learner = left[0]
        tried = sum(lesson is self.lesson for lesson, _seat in self._tried)
        self.example = self.lesson.nth((self.lesson in self._shown) + tried)
        self.seat = (self.learner or self.learners(self.lesson)[0]).seat
        self._example_began, self._word, self._reported = self.stage.now, None, False
        self._wrong_until = self.stage.now
        goes = sum(learner is not None for _lesson, learner in left)
        spare = self.budget_seconds - self._spent - (len(left) - goes) * _SHOWN_EXAMPLE_SECONDS
        share = spare / max(goes, 1) - _TURN_SECONDS - _DONE_SECONDS
        hurried = self.learner is not None and share < _SHORTEST_GO + _BEFORE_SECONDS
        said = None if hurried else self.example.position.said
        self._limit = min(max(share - _BEFORE_SECONDS * bool(said), _SHORTEST_GO), _LONGEST_GO)
        if said:
            self.stage.play(sounds.WORDS[said])
            self._move_to(Phase.BEFORE, _BEFORE_SECONDS, self._turn)
        else:
            self._turn()

    def _left(self) -> list[tuple[Lesson, Player | None]]:
        """Lists the examples to come. Somebody who has just joined first catches up."""
        left: list[tuple[Lesson, Player | None]] = []
        for lesson in self._course:
            if waiting := [p for p in self.learners(lesson) if (lesson, p.seat) not in self._tried]:
                left += [(lesson, None)] * (lesson not in self._shown)
                left += [(lesson, player) for player in waiting]
        return left

    def _move_to(self, phase: Phase, seconds: float, then: Callable[[], None]) -> None:
        self.phase, self._phase_began = phase, self.stage.now
        self.after(seconds, then)

    def _turn(self) -> None:
        self._move_to(Phase.TURN, _TURN_SECONDS, self._ask if self.learner else self._look)

    def _look(self) -> None:
        spoken = self.stage.play(sounds.LESSONS[self.lesson.key])
        seconds = _LOOK_AT_FIB_SECONDS if self.example.needs_fib else _LOOK_SECONDS
        self._move_to(Phase.LOOK, max(seconds, spoken - _SHOW_SECONDS), self._show)

    def _show(self) -> None:
        self._move_to(Phase.ANSWER, _SHOW_SECONDS, lambda: self._succeed(self._shown_word))

    def _ask(self) -> None:
        self._asked_at = self.stage.now
        self._move_to(Phase.ASK, self._limit * _HINT_SHARE, self._hint)
        if learner := self.learner:
            self.stage.play(called(learner), sounds.YOUR_TURN)
            self.when_shown(lambda at: self.asked(learner))

    def _hint(self) -> None:
        self.stage.play(sounds.HINT_OTHER if self.example.needs_fib else sounds.HINT_SAME)
        self._help(Phase.HINT)

    def _point(self) -> None:
        self.stage.play(sounds.FOLLOW_THE_HAND)
        self._help(Phase.ANSWER)

    def _help(self, phase: Phase) -> None:
        share, then = (_ANSWER_SHARE, self._point) if phase is Phase.HINT else (1, self._give_up)
        self._move_to(phase, self._asked_at + self._limit * share - self.stage.now, then)

    @property
    def _shown_word(self) -> Word:
        """The right word that the hand presses. It varies, lest one be taken for the only fib."""
        legal = self.example.legal
        return legal[self._course.index(self.lesson) % len(legal)]

    def _give_up(self) -> None:
        self._report(None, None)
        self._succeed(self._shown_word)

    def _succeed(self, word: Word) -> None:
        # Praise is for a learner's own press, and only while there is time to say all of it.
        praised = self.learner is not None and self._word is word and self._limit > _SHORTEST_GO
        spoken = self.stage.play(sounds.WORDS[word], *[sounds.WELL_DONE] * praised)
        self._word, self._wrong_until = word, self.stage.now
        self._move_to(Phase.DONE, max(_DONE_SECONDS, spoken), self._next)

    def _next(self) -> None:
        if self.learner:
            self._tried.add((self.lesson, self.learner.seat))
        else:
            self._shown.add(self.lesson)
        self._spent += self.stage.now - self._example_began
        self.enter()

    def _report(self, word: Word | None, milliseconds: int | None) -> None:
        if self.learner and not self._reported:
            self._reported = True
            self.answered(self.learner, word, milliseconds)

    def press(self, press: Press) -> None:
        word = Word(press.button)
        if self.learner is None:
            # Whoever copies the hand at once is obeyed, as soon as all have seen it press.
            seen = press.at >= self._phase_began + hand.CONTACT_SECONDS + hand.STEP
            joined = any(player.seat == press.seat for player in self.learners(self.lesson))
            if self.phase is Phase.ANSWER and seen and joined and word in self.example.legal:
                self._succeed(word)
        elif press.seat == self.learner.seat and self.phase in _WAITING:
            self._try(word, press.at)

    def _try(self, word: Word, at: float) -> None:
        if at < self._asked_at + _UNSEEN_SECONDS:
            return
        self._report(word, round((at - self._asked_at) * 1000))
        if word in self.example.legal:
            self._word = word
            self._succeed(word)
        elif at >= self._wrong_until + _WRONG_SECONDS or self._word is None:
            # Wrong presses show only now and then, so that a drummer still gets to see the help.
            self._word, self._wrong_until = word, self.stage.now + _WRONG_SECONDS
            self.stage.play(tunes.REFUSE, sounds.NOT_THAT)
            self._help(Phase.HINT if self.phase is Phase.ASK else Phase.ANSWER)

    def lamps(self) -> frozenset[int]:
        return frozenset({self.learner.seat} if self.learner else ())

    def next_frame(self) -> float:
        return self.next_tick(self._phase_began, FRAME if self.phase is Phase.TURN else hand.STEP)

    def draw(self, canvas: Canvas) -> None:
        example, seconds = self.example, self.stage.now - self._phase_began
        canvas.backdrop(CLOTH)
        if self.phase is Phase.BEFORE:
            lesson_view.draw_card_before(canvas, example, face(TEACHER))
        elif self.phase is Phase.TURN:
            lesson_view.draw_card(canvas, None)
            lesson_view.draw_memory(canvas, example, min(seconds / _TURN_SECONDS * 1.3, 1))
        else:
            lesson_view.draw_card(canvas, example.card)
            lesson_view.draw_memory(canvas, example)
            lesson_view.draw_caption(canvas, example, _(self.lesson.caption))
            self._draw_button(canvas, seconds)

    def _draw_button(self, canvas: Canvas, seconds: float) -> None:
        example, portrait = self.example, face(self.learner or TEACHER)
        if self.phase is Phase.ASK:
            lesson_view.draw_your_go(canvas, portrait, seconds)
            return
        if self._word and (self.phase is Phase.DONE or self.stage.now < self._wrong_until):
            lesson_view.draw_verdict(canvas, self._word, right=self.phase is Phase.DONE)
        elif self.phase is Phase.ANSWER:
            lesson_view.draw_press(canvas, self._shown_word, seconds, robot=not self.learner)
        elif self.phase is Phase.HINT or seconds >= _LOOK_AT_FIB_SECONDS / 2:
            lesson_view.draw_choices(canvas, example, ticked=not self.learner)
        elif example.needs_fib:
            lesson_view.draw_verdict(canvas, example.card.vegetable, right=False)
        lesson_view.draw_face(canvas, portrait)
