"""What a boot may ask before the lobby."""

from collections.abc import Callable

from kakerlak.console import sounds
from kakerlak.console.match.matches import icon_of
from kakerlak.console.screens.hints import go_bar, hold_hint
from kakerlak.console.screens.lobby_view import beckon, next_hand_frame
from kakerlak.ui import hand, tunes, widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import LEFT, OK, Button, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import Cue
from kakerlak.ui.events import ResumeOffered
from kakerlak.ui.game import Game
from kakerlak.ui.scene import HoldAction, Scene, Stage
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import _

# A speaker is found, and a television wakes, some time after the boot.
_ASK_AGAIN_SECONDS = 7.0


class _Offer(Scene):
    """A question that the cockroach says yes to. A hand shows that, and a voice says it twice."""

    survives_idle = True
    question: Cue

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._began = stage.now

    def enter(self) -> None:
        self.stage.play(self.question)
        self.after(_ASK_AGAIN_SECONDS, self._ask_again)

    def _ask_again(self) -> None:
        self.stage.play(self.question)

    def next_frame(self) -> float:
        return next_hand_frame(self, self._began)

    def draw_yes(self, canvas: Canvas, text: str) -> None:
        canvas.backdrop("n")
        hand.draw(canvas, OK, 0, 37, beckon(self.stage.now - self._began), size=hand.SMALL)
        go_bar(canvas, text, 27, 40)


class Welcome(_Offer):
    """The first boot. The cockroach asks for the lessons, and any vegetable just joins."""

    name = "welcome"
    question = sounds.WELCOME

    def __init__(self, stage: Stage, answer: Callable[[Press], None]) -> None:
        super().__init__(stage)
        self._answer = answer

    def press(self, press: Press) -> None:
        self._answer(press)

    def draw(self, canvas: Canvas) -> None:
        canvas.draw_centred(ICONS["logo"], WIDTH // 2, 17)
        self.draw_yes(canvas, _("Learn to play"))
        widgets.hint(canvas, LEFT, _("Just play"), 27, widgets.FOOTER, room=WIDTH - 27)


class ResumeOffer(_Offer):
    """Offers an interrupted game. Any seat answers."""

    name = "resume"
    question = sounds.RESUME

    def __init__(
        self, stage: Stage, game: Game, *, accept: Callable[[], None], decline: Callable[[], None]
    ) -> None:
        super().__init__(stage)
        self._game = game
        self._accept = accept
        self._decline = decline

    def enter(self) -> None:
        super().enter()
        self.when_shown(lambda at: self.stage.emit(ResumeOffered(self._game.key)))

    def press(self, press: Press) -> None:
        if press.button is OK:
            self.stage.play(tunes.CONFIRM)
            self._accept()

    def hold_action(self, seat: int, button: Button) -> HoldAction | None:
        return HoldAction(ICONS["cross"].scaled(2), self._turn_down) if button is LEFT else None

    def _turn_down(self) -> None:
        self.stage.play(tunes.BACK)
        self._decline()

    def draw(self, canvas: Canvas) -> None:
        canvas.draw(icon_of(self._game), 0, 5)
        canvas.paragraph(_("Go on with the unfinished game?"), 27, 3, width=WIDTH - 27, lines=3)
        self.draw_yes(canvas, _("Go on"))
        hold_hint(canvas, self.stage, (LEFT, _("New game")), 27, widgets.FOOTER)
