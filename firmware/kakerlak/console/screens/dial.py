"""The screen on which one value is changed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kakerlak.console.screens.steered import Steered
from kakerlak.console.views import states
from kakerlak.console.views.oled import dial as oled_view
from kakerlak.console.views.stage import dial as stage_view
from kakerlak.console.views.states import DialState
from kakerlak.ui import tunes
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import DOWN, LEFT, OK, UP, Button
from kakerlak.ui.cues import Sound
from kakerlak.ui.options import Value
from kakerlak.ui.scene import Stage
from kakerlak.ui.translation import _

# This is sooner than the console falls asleep, so that no trial outlasts its dial.
PATIENCE_SECONDS = 30.0

_TOUCHES = {states.MORE: UP, states.LESS: DOWN, states.YES: OK, states.BACK: LEFT}


@dataclass(frozen=True)
class Notch:
    """One value that a dial can be turned to, with what is shown and played for it."""

    value: Value
    text: str
    picture: Bitmap | None = None
    sound: Sound = tunes.MOVE


class Dial(Steered[DialState]):
    """Tomato raises the value and pepper lowers it. The cockroach keeps it, and left drops it.

    `notches` run from the lowest up. `try_out` gets each value that is shown, and then None.
    """

    name = "dial"
    oled_view = oled_view
    stage_view = stage_view

    def __init__(
        self,
        stage: Stage,
        seat: int,
        label: str,
        notches: Sequence[Notch],
        *,
        start: Value,
        keep: Callable[[Value], None],
        try_out: Callable[[Value | None], None] = lambda value: None,
        line: str = "",
    ) -> None:
        super().__init__(stage, seat)
        self.notches = notches
        self.place = [notch.value for notch in notches].index(start)
        self._label = label
        self._line = line
        self._keep = keep
        self._try_out = try_out

    def enter(self) -> None:
        self._try_out(self.notches[self.place].value)
        self.after(PATIENCE_SECONDS, self.go_back)

    def interrupt(self) -> None:
        self._try_out(None)

    def steer(self, button: Button) -> None:
        if button in (UP, DOWN):
            self._turn(1 if button is UP else -1)
        elif button is LEFT:
            self.go_back()
        elif button is OK:
            self._keep(self.notches[self.place].value)
            self._try_out(None)
            self.stage.play(tunes.CONFIRM)
            self.stage.close()

    def touch(self, choice: int | str) -> None:
        if button := _TOUCHES.get(str(choice)):
            self.steer(button)

    def go_back(self) -> None:
        self._try_out(None)
        super().go_back()

    def state(self) -> DialState:
        notch = self.notches[self.place]
        return DialState(
            **self.basics(),
            label=_(self._label),
            value=notch.text,
            place=self.place,
            places=len(self.notches),
            picture=notch.picture,
            line=self._line and _(self._line),
        )

    def _turn(self, by: int) -> None:
        if self.place + by not in range(len(self.notches)):
            self.stage.play(tunes.REFUSE)
            return
        self.place += by
        self.enter()
        self.stage.play(self.notches[self.place].sound)
