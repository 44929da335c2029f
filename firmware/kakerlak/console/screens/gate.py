"""The gate that keeps children who cannot read out of the settings."""

from collections.abc import Callable
from random import Random

from kakerlak.console.screens.screen import Screen
from kakerlak.console.views.oled import gate as oled_view
from kakerlak.console.views.stage import gate as stage_view
from kakerlak.console.views.states import GateState
from kakerlak.ui import tunes
from kakerlak.ui.buttons import Button, Press, Release
from kakerlak.ui.scene import Stage
from kakerlak.ui.translation import _
from kakerlak.ui.widgets import BUTTON_NAMES

WORDS = 5
"""Five guesses in a row are right once in 3,125 tries."""
PATIENCE_SECONDS = 6.0
"""The gate closes when a word has had no answer for this long."""

# Nobody reads a word sooner than this, and a tap is over by then.
_READING_SECONDS = 0.2
_TAP_SECONDS = 0.7


class Gate(Screen[GateState]):
    """Names buttons in writing, one at a time. Anything but a tap of that button closes it."""

    name = "gate"
    oled_view = oled_view
    stage_view = stage_view

    def __init__(self, stage: Stage, seat: int, then: Callable[[], None]) -> None:
        super().__init__(stage)
        self.seat = seat
        self._then = then
        # Luck of its own leaves the next deal as it would have been.
        self._random = Random(stage.now)
        self.wanted = self._random.choice(list(Button))
        self._done = 0
        self._asked_at = stage.now
        self._is_down = False

    def enter(self) -> None:
        self._asked_at, self._is_down = self.stage.now, False
        self.after(PATIENCE_SECONDS, self._shut)

    def press(self, press: Press) -> None:
        if press.seat != self.seat:
            return
        if self._is_down or not self._is_right(press.button, press.at):
            self._shut()
        else:
            self._is_down = True
            self.stage.play(tunes.MOVE)
            self.after(_TAP_SECONDS, self._shut)

    def release(self, release: Release) -> None:
        if self._is_down and (release.seat, release.button) == (self.seat, self.wanted):
            self._go_on()

    def touch(self, choice: int | str) -> None:
        if self._is_right(choice, self.stage.now):
            self.stage.play(tunes.MOVE)
            self._go_on()
        else:
            self._shut()

    def state(self) -> GateState:
        word = _(BUTTON_NAMES[self.wanted])
        return GateState(**self.basics(), word=word, done=self._done, steps=WORDS)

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

    def _shut(self) -> None:
        self.stage.play(tunes.BACK)
        self.stage.close()


def ask_a_grown_up(stage: Stage, seat: int, then: Callable[[], None]) -> None:
    """Runs `then` once the seat has passed the gate, or at once with the child lock off."""
    if stage.child_lock:
        stage.play(tunes.MOVE)
        stage.open(Gate(stage, seat, then))
    else:
        stage.play(tunes.CONFIRM)
        then()
