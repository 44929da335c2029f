"""The gate that keeps children who cannot read out of the settings."""

from collections.abc import Callable
from random import Random

from kakerlak.console.views import oled, page
from kakerlak.console.views.screen import Screen
from kakerlak.ui import tunes, widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import Button, Press, Release
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import Stage
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import _

WORDS = 5
"""Five guesses in a row are right once in 3,125 tries."""
PATIENCE_SECONDS = 6.0
"""The gate closes when a word has had no answer for this long."""

# Nobody reads a word sooner than this, and a tap is over by then.
_READING_SECONDS = 0.2
_TAP_SECONDS = 0.7


class Gate(Screen):
    """Names buttons in writing, one at a time. Anything but a tap of that button closes it."""

    name = "gate"

    def __init__(self, stage: Stage, seat: int, then: Callable[[], None]) -> None:
        super().__init__(stage, seat)
        self._then = then
        # The gate has its own random source, so that passing it does not change the next deal.
        self._random = Random(stage.now)
        self.wanted = self._random.choice(list(Button))
        self._done = 0
        self._asked_at = stage.now
        self._is_down = False

    def enter(self) -> None:
        self._asked_at, self._is_down = self.stage.now, False
        self.after(PATIENCE_SECONDS, self.go_back)

    def press(self, press: Press) -> None:
        if press.seat != self.seat:
            return
        if self._is_down or not self._is_right(press.button, press.at):
            self.go_back()
        else:
            self._is_down = True
            self.stage.play(tunes.MOVE)
            self.after(_TAP_SECONDS, self.go_back)

    def release(self, release: Release) -> None:
        if self._is_down and (release.seat, release.button) == (self.seat, self.wanted):
            self._go_on()

    def touch(self, choice: int | str) -> None:
        if self._is_right(choice, self.stage.now):
            self.stage.play(tunes.MOVE)
            self._go_on()
        else:
            self.go_back()

    def draw(self, canvas: Canvas) -> None:
        canvas.draw(ICONS["lock"], 0, 0)
        canvas.text(_("For grown-ups"), WIDTH // 2, 1, align="centre", room=WIDTH - 22)
        canvas.text(_("Tap this button:"), WIDTH // 2, 15, align="centre")
        canvas.text(_(widgets.BUTTON_NAMES[self.wanted]), WIDTH // 2, 29, align="centre", scale=2)
        oled.steps(canvas, self._done, WORDS, 53)

    def draw_stage(self, canvas: Canvas) -> None:
        with page.draw(canvas, self, _("For grown-ups")):
            canvas.touchable(0, 0, canvas.width, canvas.height, "back")
            page.draw_lock(canvas, self._done, WORDS, _(widgets.BUTTON_NAMES[self.wanted]))

    def _is_right(self, answer: int | str, at: float) -> bool:
        return answer == self.wanted and at >= self._asked_at + _READING_SECONDS

    def _go_on(self) -> None:
        self._done += 1
        if self._done < WORDS:
            self.wanted = self._random.choice([each for each in Button if each is not self.wanted])
            self.enter()
        else:
            self.stage.play(tunes.CONFIRM)
            self.stage.close()
            self._then()


def ask_a_grown_up(stage: Stage, seat: int, then: Callable[[], None]) -> None:
    """Runs `then` once the seat has passed the gate, or at once with the child lock off."""
    if stage.child_lock:
        stage.play(tunes.MOVE)
        stage.open(Gate(stage, seat, then))
    else:
        stage.play(tunes.CONFIRM)
        then()
