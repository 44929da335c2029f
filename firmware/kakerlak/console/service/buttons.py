"""A live grid of every button, with its count of presses and its worst bounce. It marks wear."""

from collections import Counter
from dataclasses import dataclass

from kakerlak.console.service.check import Check, switch_name
from kakerlak.console.views import page
from kakerlak.kit.stage import art
from kakerlak.ui import tunes
from kakerlak.ui.bitmap import WIDTH, Bitmap
from kakerlak.ui.buttons import LEFT, RIGHT, Button, Press, Release, Switch
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.events import Event
from kakerlak.ui.scene import Stage
from kakerlak.ui.sprites import ICONS, emblem
from kakerlak.ui.translation import _

WORN_SECONDS = 0.0075
"""A sound switch bounces for up to 5 ms. One that chatters or drops out for longer is worn."""

_CELL_WIDTH, _CELL_HEIGHT = 15, 9
_LEFT, _TOP = 7, 10
_SIDE = _LEFT + len(Button) * _CELL_WIDTH + 2


@dataclass(frozen=True)
class WornSwitchFound(Event):
    """The button check has seen a switch chatter or drop out for `ms` milliseconds."""

    kind = "worn"
    seat: int
    button: str
    ms: int


class ButtonCheck(Check):
    """Shows each press as it comes, and names the switches that are worn."""

    name = "service-buttons"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.presses: Counter[Switch] = Counter()
        self.bounce: dict[Switch, float] = {}
        self.down: set[Switch] = set()
        self._last: Switch | None = None

    def press(self, press: Press) -> None:
        self._last = (press.seat, press.button)
        self.presses[self._last] += 1
        self.down.add(self._last)
        self.stage.play(tunes.MOVE)

    def release(self, release: Release) -> None:
        switch = (release.seat, release.button)
        self.down.discard(switch)
        if release.bounce >= WORN_SECONDS and not self.is_worn(switch):
            self._last = switch
            self.stage.play(tunes.REFUSE)
            milliseconds = round(release.bounce * 1000)
            self.stage.emit(WornSwitchFound(release.seat, release.button.value, milliseconds))
        self.bounce[switch] = max(self.bounce.get(switch, 0.0), release.bounce)

    def is_worn(self, switch: Switch) -> bool:
        return self.bounce.get(switch, 0.0) >= WORN_SECONDS

    def lamps(self) -> frozenset[int]:
        return frozenset(seat for seat, button in self.down)

    def draw(self, canvas: Canvas) -> None:
        for column, button in enumerate(Button):
            canvas.draw(emblem(button, 9), _LEFT + column * _CELL_WIDTH + 3, 0)
        for row, seat in enumerate(self.stage.table.seats):
            y = _TOP + row * _CELL_HEIGHT
            canvas.text(str(seat), 0, y + 1)
            for column, button in enumerate(Button):
                self._draw_cell(canvas, (seat, button), _LEFT + column * _CELL_WIDTH, y)
        canvas.fill(_SIDE - 1, 0, 1, 64)
        self._draw_side(canvas)

    def draw_stage(self, canvas: Canvas) -> None:
        note = _("Press every button.")
        if self._last:
            note = "\n".join([switch_name(self._last), *self._verdict(self._last)])
        if self._last and self.is_worn(self._last):
            note = _("{switch}\nReplace its worn switch.").format(switch=switch_name(self._last))
        with page.draw(canvas, self, _("Buttons")):
            page.draw_grid(canvas, self.down, self._cell, note)

    def _cell(self, switch: Switch) -> Bitmap | str:
        if self.is_worn(switch):
            return art.icon("warning", 16)
        return str(self.presses[switch] % 100) if self.presses[switch] else ""

    def _verdict(self, switch: Switch) -> tuple[str, str]:
        """Returns a word for the switch's state, and its worst bounce."""
        milliseconds = round(self.bounce.get(switch, 0.0) * 1000)
        return _("worn") if self.is_worn(switch) else _("bounce"), f"{milliseconds} ms"

    def _draw_cell(self, canvas: Canvas, switch: Switch, x: int, y: int) -> None:
        count = self.presses[switch]
        if self.is_worn(switch):
            canvas.draw(ICONS["warning"], x + 3, y)
        else:
            canvas.text(str(count % 100) if count else "·", x + 7, y + 1, align="centre")
        if switch in self.down:
            canvas.invert(x, y, _CELL_WIDTH - 1, _CELL_HEIGHT)

    def _draw_side(self, canvas: Canvas) -> None:
        middle, room = (_SIDE + WIDTH) // 2, WIDTH - _SIDE - 1
        if self._last:
            seat, button = self._last
            canvas.text(str(seat), middle - 10, 2)
            canvas.draw(emblem(button, 9), middle, 1)
            for y, text in zip((14, 24), self._verdict(self._last), strict=True):
                canvas.text(text, middle, y, align="centre", room=room)
        canvas.text(_("hold"), middle, 44, align="centre", room=room)
        canvas.draw(emblem(LEFT, 9), middle - 17, 54)
        canvas.draw(emblem(RIGHT, 9), middle - 6, 54)
        canvas.draw(ICONS["cross"], middle + 8, 54)
