"""The screen on which one value is changed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kakerlak.console.screens.steered import Steered
from kakerlak.console.views import oled, page, pictures
from kakerlak.console.views.screen import STEERING, Key
from kakerlak.kit.stage import art, panels
from kakerlak.kit.stage.art import INK
from kakerlak.ui import font, tunes, widgets
from kakerlak.ui.bitmap import WIDTH, Bitmap
from kakerlak.ui.buttons import DOWN, LEFT, OK, UP, Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import Sound
from kakerlak.ui.drawing import Box
from kakerlak.ui.options import Value
from kakerlak.ui.scene import Stage
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import N_, _

# This is sooner than the console falls asleep, so that no trial outlasts its dial.
PATIENCE_SECONDS = 30.0

_OLED_TOP, _OLED_TALL, _OLED_KEYS = 14, 36, WIDTH - 26
_STAIR = 4
_NOTE_PAINT = "wz6"
_PORTRAITS = Box(24, 46, 272, 76)
"""The room for a row of tiles that have pictures."""


@dataclass(frozen=True)
class Notch:
    """One value that a dial can be turned to, with what is shown and played for it."""

    value: Value
    text: str
    picture: Bitmap | None = None
    icon: str = "gear"
    """Names its icon on the stage, as `picture` is for the OLED."""
    sound: Sound = tunes.MOVE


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
        self._turn_to(number)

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
        icon = self.notches[0].icon
        with page.draw(canvas, self, _(self._label)):
            if any(notch.icon != icon for notch in self.notches):
                self._draw_tiles(canvas, _PORTRAITS, 54)
                return
            x, y, width, height = page.PAPER
            page.draw_host(canvas, pictures.icon(icon))
            widest = max(font.LARGE.width(notch.text) for notch in self.notches)
            row = Box(x + 4, y + (10 if self._line else 28), width - 8, 44)
            self._draw_tiles(canvas, row, min(widest + 8, row.width // 2))
            if self._line:
                canvas.draw(panels.panel(width - 10, 34, _NOTE_PAINT), x + 4, y + height - 36)
                panels.paragraph(canvas, _(self._line), x + 8, y + height - 33, width - 18, 27)

    def _draw_tiles(self, canvas: Canvas, row: Box, narrowest: int) -> None:
        """Draws as many values as fit the row. They climb like stairs, as up is the next one."""
        count = min(len(self.notches), row.width // narrowest)
        first = max(min(self.place - count // 2, len(self.notches) - count), 0)
        pitch = row.width // count
        for place, notch in enumerate(self.notches[first : first + count], first):
            chosen = place == self.place
            x, y = (
                row.x + (place - first) * pitch,
                row.y - _STAIR * (2 * (place - first) + 1 - count) // 2,
            )
            tile = panels.panel(pitch - 2, row.height, panels.GOLD if chosen else panels.PAPER)
            canvas.draw(tile, x, y, touch=place)
            if row is _PORTRAITS:
                canvas.draw_centred(pictures.icon(notch.icon), x + tile.width // 2, y + 28)
                canvas.paragraph(notch.text, x + 1, y + 54, width=pitch - 4, lines=2, colour=INK)
            else:
                panels.paragraph(canvas, notch.text, x + 1, y + 4, pitch - 4, row.height - 10)
            if chosen:
                canvas.draw_centred(art.icon("tick", 16), x + pitch - 10, y)
        middle = row.y + row.height // 2
        if first > 0:
            canvas.draw_centred(art.icon("left", 12), row.x - 6, middle)
        if first + count < len(self.notches):
            canvas.draw_centred(art.icon("right", 12), row.x + row.width + 4, middle)
