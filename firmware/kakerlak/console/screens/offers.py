"""What a boot may ask before the lobby."""

from collections.abc import Callable

from kakerlak.console.matches import icon_of
from kakerlak.ui import tunes, widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import LEFT, OK, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.events import ResumeOffered
from kakerlak.ui.game import Game
from kakerlak.ui.scene import Scene, Stage
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import _


class Welcome(Scene):
    """The first boot. The cockroach asks for the tutorial, and any vegetable just joins."""

    name = "welcome"
    survives_idle = True

    def __init__(self, stage: Stage, answer: Callable[[Press], None]) -> None:
        super().__init__(stage)
        self._answer = answer

    def press(self, press: Press) -> None:
        self._answer(press)

    def draw(self, canvas: Canvas) -> None:
        canvas.draw_centred(ICONS["logo"], WIDTH // 2, 16)
        widgets.hint(canvas, OK, _("Learn to play"), WIDTH // 2, 38, align="centre")
        canvas.invert(0, 36, WIDTH, 13)
        widgets.hint(canvas, LEFT, _("Just play"), WIDTH // 2, 52, align="centre")


class ResumeOffer(Scene):
    """Any seat answers."""

    name = "resume"
    survives_idle = True

    def __init__(
        self, stage: Stage, game: Game, *, accept: Callable[[], None], decline: Callable[[], None]
    ) -> None:
        super().__init__(stage)
        self._game = game
        self._answers = {OK: accept, LEFT: decline}

    def enter(self) -> None:
        self.when_shown(lambda at: self.stage.emit(ResumeOffered(self._game.key)))

    def press(self, press: Press) -> None:
        if press.button in self._answers:
            self.stage.play(tunes.CONFIRM if press.button is OK else tunes.BACK)
            self._answers[press.button]()

    def draw(self, canvas: Canvas) -> None:
        widgets.message(canvas, icon_of(self._game), _("Go on with the unfinished game?"))
        widgets.footer(canvas, (LEFT, _("New game")), (OK, _("Go on")))
