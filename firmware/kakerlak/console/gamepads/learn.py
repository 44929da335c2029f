"""The screen that learns an unknown device: press a button for each emblem as it is shown."""

from collections.abc import Callable, Sequence

from kakerlak.console import sounds
from kakerlak.console.art import ART, STAGE_ART
from kakerlak.console.gamepads.sticks import in_every_mode, lacks_a_hold
from kakerlak.console.views import page
from kakerlak.console.views.screen import Screen
from kakerlak.handsets import Layout, Stick
from kakerlak.kit import sounds as kit_sounds
from kakerlak.kit.stage import animals, art, motion, panels
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.panels import MIDDLE
from kakerlak.runner import NEVER
from kakerlak.ui import hand, tunes
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Player
from kakerlak.ui.scene import Stage
from kakerlak.ui.sprites import ICONS, emblem
from kakerlak.ui.translation import _

PATIENCE_SECONDS = 15.0
"""With no press for this long, the screen closes and nothing is learnt."""

_DONE_SECONDS = 1.0
_SUGGESTED = {UP: (246, 66), RIGHT: (262, 81), DOWN: (246, 96), LEFT: (230, 81), OK: (248, 45)}
"""Where the stage's gamepad shows each button. Any other button does as well."""
_GLOVE_TURNS = {UP: 3, RIGHT: 3, DOWN: 0, LEFT: 1, OK: 3}
_SLOT = 15


class LearnPad(Screen):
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
            self.stage.play(sounds.LEARN_PAD)
        self.began_at = self.stage.now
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
            self.go_back()

    def on_pause_hold(self) -> None:
        self.give_up()

    def next_frame(self) -> float:
        return self.next_tick(self.began_at, hand.STEP) if self.wanted else NEVER

    def draw_stage(self, canvas: Canvas) -> None:
        with page.draw(canvas, self):
            line = sounds.LEARN_PAD if self.wanted else kit_sounds.WELL_DONE
            panels.caption(canvas, _(line.words[0]), 9)
            canvas.draw(panels.panel(280, 92), 20, 32)
            canvas.draw_centred(STAGE_ART["gamepad"], 214, 79)
            for place, (button, (x, y)) in enumerate(_SUGGESTED.items()):
                self._draw_tile(canvas, button, MIDDLE + (place - 2) * 44)
                if button in self._learnt.values():
                    canvas.draw_centred(art.vegetable(button, 16), x, y)
            if self.wanted:
                canvas.draw_centred(art.vegetable(self.wanted, 64), 68, 78)
                canvas.draw_centred(art.icon("right", 16), 120, 78)
                self._draw_suggestion(canvas, self.wanted)
            else:
                animals.draw(canvas, Player(1), 80, 106, Mood.CHEER, self.seconds)

    def _draw_suggestion(self, canvas: Canvas, button: Button) -> None:
        """Draws a hand that taps a lit button, from the side where it covers no other."""
        x, y = _SUGGESTED[button]
        reach = motion.cycle((0, 0, 1, 3, 1), self.seconds)
        canvas.draw_centred(STAGE_ART["pad-button"], x, y)
        with canvas.turned(_GLOVE_TURNS[button], x, y):
            canvas.draw(art.BUTTONS["hand"], x - 10, y + 4 + reach)

    def _draw_tile(self, canvas: Canvas, button: Button, x: int) -> None:
        paint = panels.GOLD if button is self.wanted else panels.PAPER
        canvas.draw_centred(panels.panel(40, 40, paint), x, 153)
        canvas.draw_centred(art.vegetable(button, 32), x, 152)
        if button in self._learnt.values():
            canvas.draw_centred(art.icon("tick", 16), x + 11, 164)

    def next_stage_frame(self) -> float:
        return self.next_beat()

    def draw(self, canvas: Canvas) -> None:
        canvas.draw(ART["gamepad"], 66, 2)
        if wanted := self.wanted:
            canvas.draw(emblem(wanted, 48), 2, 0)
            reach = abs(self.seconds // hand.STEP % 8 - 4)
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
                    canvas.fill(x + 4, 56, 4, 4)
