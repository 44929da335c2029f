"""The tutorial: a card tells a rule, and then the learners try it with the next button shown."""

from kakerlak.games.garden import margins, sounds
from kakerlak.games.garden.art import ART
from kakerlak.games.garden.board import Appearance
from kakerlak.games.garden.board_scene import BoardScene
from kakerlak.games.garden.lessons import LESSONS, START
from kakerlak.games.garden.log import Played
from kakerlak.games.garden.picker import Controls, button_for, presses
from kakerlak.games.garden.rules import Direction
from kakerlak.ui import tunes, widgets
from kakerlak.ui.buttons import DOWN, OK, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import Scene, Stage
from kakerlak.ui.translation import _


class Tutorial(Scene):
    """Shows the cards. Whichever learner pressed last has the panel turned their way."""

    name = "garden-tutorial"

    def __init__(self, stage: Stage, seats: tuple[int, ...]) -> None:
        super().__init__(stage)
        self.seats = seats
        self.seat = seats[0]
        self.lesson = 0
        self.missed = False

    def press(self, press: Press) -> None:
        if press.seat not in self.seats:
            return
        self.seat = press.seat
        if press.button is OK and self.lesson < len(LESSONS):
            self.stage.play(tunes.CONFIRM)
            self.stage.open(Exercise(self.stage, self))
        elif press.button in (OK, DOWN):
            self.stage.close()

    def mark(self, *, passed: bool) -> None:
        self.lesson, self.missed = self.lesson + passed, not passed
        if self.lesson == len(LESSONS):
            self.stage.play(sounds.ESCAPE)

    def draw(self, canvas: Canvas) -> None:
        if self.lesson == len(LESSONS):
            widgets.message(canvas, ART["book-40"], _("Well done! Now save all twelve tales."))
            widgets.footer(canvas, None, (OK, _("Done")))
            return
        lesson = LESSONS[self.lesson]
        widgets.message(canvas, lesson.picture(), _(lesson.text))
        widgets.footer(canvas, (DOWN, _("Leave")), (OK, _("Again") if self.missed else _("Try")))


class Exercise(BoardScene):
    """One move, and then back to the cards."""

    name = "garden-exercise"

    def __init__(self, stage: Stage, tutorial: Tutorial) -> None:
        self._tutorial = tutorial
        self._lesson = LESSONS[tutorial.lesson]
        super().__init__(stage, self._lesson.position, Appearance(START.halves, (0, 1)))
        self.seat = self.reader = tutorial.seat
        self._passed: bool | None = None
        self._hint: Direction | None = None

    def press(self, press: Press) -> None:
        if press.seat not in self._tutorial.seats:
            return
        self.seat = self.reader = self._tutorial.seat = press.seat
        if self._passed is None:
            self.take(press.seat, press.button)
        elif self.animation and press.button is OK:
            self.end_step()

    def played(self, played: Played) -> None:
        self._passed = self._lesson.counts(played)

    def point(self, controls: Controls) -> None:
        super().point(controls)
        self._hint = presses(controls, self._lesson.move)[0]

    def awaits_move(self) -> None:
        if self._passed is not None:
            self.after(0, self._return_to_the_cards)
        elif self.controls:
            self._hint = presses(self.controls, self._lesson.move)[0]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._passed is None and self.seat is not None:
            button = button_for(self._hint, self.stage.table, self.seat)
            margins.draw_hint(canvas, button, self.quarters, blink=self.blink)

    def _return_to_the_cards(self) -> None:
        self._tutorial.mark(passed=bool(self._passed))
        self.stage.close()
