"""The screen that learns an unknown device: press a button for each emblem as it is shown."""

from collections.abc import Callable, Sequence

from kakerlak.console.gamepads.sticks import in_every_mode, lacks_a_hold
from kakerlak.console.sounds import LEARN_PAD
from kakerlak.console.views.stage import service as stage_view
from kakerlak.handsets import Layout, Stick
from kakerlak.ui import hand, tunes
from kakerlak.ui.buttons import OK, Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import Scene, Stage
from kakerlak.ui.sprites import ICONS, Sheet, emblem

PATIENCE_SECONDS = 15.0
"""With no press for this long, the screen closes and nothing is learnt."""

_DONE_SECONDS = 1.0
_ART = Sheet("kakerlak.console.gamepads", "art.txt")
_SLOT = 15


class LearnPad(Scene):
    """Asks for each button in turn. The device has no seat yet, so its presses come to `hear`."""

    name = "learn-pad"
    faces_seat = False
    takes_pause_hold = True

    def __init__(
        self, stage: Stage, sticks: Sequence[Stick], keep: Callable[[Layout], None]
    ) -> None:
        super().__init__(stage)
        self._sticks = sticks
        self._keep = keep
        self._learnt: dict[str, Button] = {}
        self._began = stage.now
        self._on_top = False
        self._given_up = False

    @property
    def wanted(self) -> Button | None:
        return next((button for button in Button if button not in self._learnt.values()), None)

    def enter(self) -> None:
        if self._given_up:
            self.stage.close()
            return
        self._on_top = True
        if not self._learnt:
            self.stage.play(LEARN_PAD)
        self._began = self.stage.now
        self.after(PATIENCE_SECONDS if self.wanted else _DONE_SECONDS, self.stage.close)

    def interrupt(self) -> None:
        self._on_top = False

    def hear(self, control: str, *, alone: bool) -> None:
        """Learns a control as the wanted button. `alone` is false while another is down."""
        if not (self._on_top and self.wanted):
            return
        if not (alone and self._can_learn(control)):
            self.stage.play(tunes.REFUSE)
            return
        self._learnt[control] = self.wanted
        if len(self._learnt) == len(Button):
            self._keep(self._learnt)
        self.stage.play(tunes.MOVE if self.wanted else tunes.CONFIRM)
        self.enter()

    def _can_learn(self, control: str) -> bool:
        if control in in_every_mode(self._learnt, self._sticks):
            return False
        # A stick's holds are made together with the cockroach, which must then be a button.
        on_stick = any(control in stick for stick in self._sticks)
        return not (self.wanted is OK and on_stick and lacks_a_hold(self._learnt, self._sticks))

    def give_up(self) -> None:
        """Closes the screen at once, or as soon as it comes to the top."""
        self._given_up = True
        if self._on_top:
            self.stage.play(tunes.BACK)
            self.stage.close()

    def on_pause_hold(self) -> None:
        self.give_up()

    def next_frame(self) -> float:
        return self.next_tick(self._began, hand.STEP)

    def draw_stage(self, canvas: Canvas) -> None:
        seconds = self.stage.now - self._began
        stage_view.draw_pad(canvas, self._learnt.values(), self.wanted, seconds)

    def draw(self, canvas: Canvas) -> None:
        canvas.draw(_ART["gamepad"], 66, 2)
        if wanted := self.wanted:
            canvas.draw(emblem(wanted, 48), 2, 0)
            reach = abs((self.stage.now - self._began) // hand.STEP % 8 - 4)
            canvas.draw(hand.pointer(), 101, 15 + 2 * int(reach))
        else:
            canvas.draw_centred(ICONS["tick-24"], 26, 24)
        for place, button in enumerate(Button):
            x = 2 + place * _SLOT
            if button in self._learnt.values():
                canvas.draw(emblem(button, 12), x, 52)
            else:
                canvas.box(x + 1, 53, 10, 10)
                if button is wanted:
                    canvas.fill(x + 4, 56, 4, 4, colour="y")
