"""The steered modes' tutorial: a card tells a rule, and a learner tries it, shown each button."""

from dataclasses import replace

from kakerlak.games.garden import sounds
from kakerlak.games.garden.log import Played
from kakerlak.games.garden.scenes.animation import AnimationStep
from kakerlak.games.garden.scenes.exercises import LESSONS, START
from kakerlak.games.garden.scenes.learners import Learners
from kakerlak.games.garden.scenes.steered import SteeredScene
from kakerlak.games.garden.views.art import ART
from kakerlak.games.garden.views.oled.board import Appearance
from kakerlak.ui import characters, tunes, widgets
from kakerlak.ui.bitmap import HEIGHT, WIDTH
from kakerlak.ui.buttons import DOWN, OK, Button, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Player
from kakerlak.ui.scene import HoldAction, Scene, Stage
from kakerlak.ui.translation import _

HINT_SECONDS = 7.0
"""After this long a learner is reminded, and after as long again the button is pressed for them."""

CARD_SECONDS = 15.0
_HELPED_PRESS_SECONDS = 1.5


class Tutorial(Scene):
    """Shows the cards. The learners take turns, and the first can leave by holding the pepper."""

    name = "garden-tutorial"
    deaf_seconds = 0.5
    idle_seconds = 600.0

    def __init__(self, stage: Stage, seats: tuple[int, ...]) -> None:
        super().__init__(stage)
        self.learners = Learners(stage, seats)
        self.seat = self.learner = seats[0]
        self.lesson = 0
        self.missed = False

    def enter(self) -> None:
        if self.lesson == len(LESSONS):
            self.stage.play(sounds.WELL_DONE)
        else:
            name = characters.called(self.learners.player(self.learner))
            self.stage.play(name, LESSONS[self.lesson].rule, sounds.GO_ON)
        self.after(CARD_SECONDS, self._go_on)

    def press(self, press: Press) -> None:
        if press.seat == self.learner and press.button is OK:
            self._go_on()

    def hold_action(self, seat: int, button: Button) -> HoldAction | None:
        return self.learners.leaving(seat) if button is DOWN else None

    def mark(self, *, passed: bool) -> None:
        self.lesson, self.missed = self.lesson + passed, not passed
        seats = self.learners.seats
        self.seat = self.learner = seats[self.lesson % len(LESSONS) % len(seats)]

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("u")
        if self.lesson == len(LESSONS):
            picture, line, action = ART["book-40"], sounds.WELL_DONE, _("Done")
        else:
            picture, line = LESSONS[self.lesson].picture(), LESSONS[self.lesson].rule
            action = _("Again") if self.missed else _("Try")
        canvas.draw_centred(picture, 20, 22)
        canvas.paragraph(_(line.words[0]), 44, 2, width=WIDTH - 44, lines=5)
        widgets.footer(canvas, None, (OK, action))
        canvas.draw(characters.face(self.learners.player(self.learner)), 12, HEIGHT - 16)

    def _go_on(self) -> None:
        if self.lesson == len(LESSONS):
            self.stage.close()
        else:
            self.stage.play(tunes.CONFIRM)
            self.stage.open(Exercise(self.stage, self))


class Exercise(SteeredScene):
    """One move, and then back to the cards. At a second try only the button shown counts."""

    name = "garden-exercise"
    idle_seconds = Tutorial.idle_seconds

    def __init__(self, stage: Stage, tutorial: Tutorial) -> None:
        self._tutorial = tutorial
        self._lesson = LESSONS[tutorial.lesson]
        players = tutorial.learners.player(tutorial.learner), Player(0, bot=1)
        super().__init__(stage, self._lesson.position, Appearance(START.halves, players))
        self.seat = self.reader = tutorial.learner
        self._passed: bool | None = None

    def press(self, press: Press) -> None:
        if press.seat != self.seat:
            return
        if self._passed is not None:
            if self.animation and press.button is OK:
                self.end_step()
        elif self._tutorial.missed and press.button is not self.hinted:
            self.stage.play(tunes.REFUSE)
        else:
            self.after(HINT_SECONDS, self._remind)
            self.take(press.seat, press.button)

    def played(self, played: Played) -> None:
        self._passed = self._lesson.counts(played)

    def animate(self, played: Played) -> list[AnimationStep]:
        """No step waits for a press, so that a learner who does nothing gets through."""
        return [replace(step, lasts=step.seconds) for step in super().animate(played)]

    def awaits_move(self) -> None:
        if self._passed is None:
            super().awaits_move()
            self.advise(self._lesson.move)
            self.after(HINT_SECONDS, self._remind)
        else:
            self.after(0, self._return_to_the_cards)

    def _remind(self) -> None:
        self.stage.play(sounds.YOUR_TURN, sounds.FOLLOW)
        self.after(HINT_SECONDS, self._press_for_them)

    def _press_for_them(self) -> None:
        self.after(_HELPED_PRESS_SECONDS, self._press_for_them)
        if button := self.hinted:
            self.take(self._tutorial.learner, button)

    def _return_to_the_cards(self) -> None:
        self._tutorial.mark(passed=bool(self._passed))
        self.stage.close()
