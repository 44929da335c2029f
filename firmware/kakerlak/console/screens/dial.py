"""The screen on which one value is changed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kakerlak.console.screens.steered import Steered
from kakerlak.console.views import oled, page, rows
from kakerlak.console.views.screen import STEERING, Key
from kakerlak.kit.stage import art, panels
from kakerlak.ui import font, tunes, widgets
from kakerlak.ui.bitmap import WIDTH, Bitmap
from kakerlak.ui.buttons import DOWN, LEFT, OK, UP, Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import Sound
from kakerlak.ui.options import Value
from kakerlak.ui.scene import Stage
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import N_, _

# This is sooner than the console falls asleep, so that no trial outlasts its dial.
PATIENCE_SECONDS = 30.0

_OLED_TOP, _OLED_TALL, _OLED_KEYS = 14, 36, WIDTH - 26
_NOTE_PAINT, _NOTE_HEIGHT = "wz6", 20


@dataclass(frozen=True)
class Notch:
    """One value that a dial can be turned to, with what is shown and played for it."""

    value: Value
    text: str
    picture: Bitmap | None = None
    icon: str = "gear"
    """Names its icon on the stage, as `picture` is for the OLED."""
    sound: Sound = tunes.MOVE
    level: int = 0
    """How many rising blocks show the value on the stage."""


class Dial(Steered):
    """Tomato raises the value and pepper lowers it. The cockroach keeps it, and left drops it.

    `notches` run from the lowest up. `try_out` gets each value that is shown, and then None.
    `line` explains the setting.
    """

    name = "dial"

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
            self._turn_to(self.place + (1 if button is UP else -1))
        elif button is LEFT:
            self.go_back()
        elif button is OK:
            self._keep(self.notches[self.place].value)
            self._try_out(None)
            self.stage.play(tunes.CONFIRM)
            self.stage.close()

    def touch_number(self, number: int) -> None:
        self._turn_to(len(self.notches) - 1 - number)

    def list_keys(self) -> list[Key]:
        return [*STEERING, Key(OK, N_("Keep"), "tick")]

    def go_back(self) -> None:
        self._try_out(None)
        super().go_back()

    def _turn_to(self, place: int) -> None:
        if place not in range(len(self.notches)):
            self.stage.play(tunes.REFUSE)
            return
        self.place = place
        self.enter()
        self.stage.play(self.notches[place].sound)

    def draw(self, canvas: Canvas) -> None:
        notch, top, left = self.notches[self.place], _OLED_TOP, 0
        widgets.title(canvas, _(self._label))
        if notch.picture:
            canvas.draw_centred(notch.picture, notch.picture.width // 2, top + _OLED_TALL // 2)
            left = notch.picture.width + 2
        width = _OLED_KEYS - left - 2
        scale = 2 if 2 * font.text_width(notch.text) <= width and not self._line else 1
        y = top if self._line else top + (_OLED_TALL - font.CAPITAL * scale) // 2
        canvas.text(notch.text, left + width // 2, y, align="centre", room=width, scale=scale)
        if self._line:
            canvas.paragraph(_(self._line), left, top + 11, width=width, lines=3)
        if self.place < len(self.notches) - 1:
            oled.key(canvas, UP, ICONS["up"], _OLED_KEYS, top + 2)
        if self.place > 0:
            oled.key(canvas, DOWN, ICONS["down"], _OLED_KEYS, top + _OLED_TALL - 11)
        pitch = max(_OLED_TALL // len(self.notches), 2)
        for place in range(len(self.notches)):
            mark = 5 if place == self.place else 1
            canvas.fill(WIDTH - mark, top + _OLED_TALL - (place + 1) * pitch, mark, pitch - 1)
        widgets.steering(canvas, LEFT, OK)

    def draw_stage(self, canvas: Canvas) -> None:
        """Draws the values as a list, with the highest at the top."""
        lines = [_row_of(notch) for notch in self.notches]
        box = page.PAPER
        with page.draw(canvas, self, _(self._label)):
            if self._line:
                box = box._replace(height=box.height - _NOTE_HEIGHT)
                top, width = box.y + box.height + 1, box.width - 6
                canvas.draw(panels.panel(width, _NOTE_HEIGHT - 2, _NOTE_PAINT), box.x, top)
                canvas.paragraph(
                    _(self._line), box.x + 3, top + 5, width=width - 6, lines=1, colour=art.INK
                )
            rows.draw(canvas, lines[::-1], len(lines) - 1 - self.place, box)


def _row_of(notch: Notch) -> rows.Row:
    switch = notch.value if isinstance(notch.value, bool) else None
    return rows.Row(notch.text, notch.icon, level=notch.level, switch=switch)
