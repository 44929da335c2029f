"""Finds missing diodes. While a switch without one is down, it hides the same button elsewhere."""

from dataclasses import replace

from kakerlak.console.service.check import Check, switch_name
from kakerlak.console.views import page
from kakerlak.console.views.screen import BACK, Key
from kakerlak.kit.stage import art
from kakerlak.ui import tunes, widgets
from kakerlak.ui.bitmap import WIDTH, Bitmap
from kakerlak.ui.buttons import LEFT, OK, RIGHT, Button, Press, Release, Switch
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import Stage
from kakerlak.ui.sprites import ICONS, emblem
from kakerlak.ui.translation import N_, _

_STEADY_SECONDS = 1.5


class DiodeCheck(Check):
    """Takes seats in pairs: all five buttons of one are held down, and then the other's too."""

    name = "service-diodes"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        seats = stage.table.seats
        self._pairs = [(seat, seat + 1 if seat + 1 in seats else seat - 1) for seat in seats[::2]]
        self._down: set[Switch] = set()
        self._first_is_held = False
        self._judged = False
        self.suspects: list[Switch] = []

    def press(self, press: Press) -> None:
        if not self._pairs and not self._down and press.button in (OK, LEFT):
            self.go_back()
            return
        self._down.add((press.seat, press.button))
        self._look()

    def release(self, release: Release) -> None:
        self._down.discard((release.seat, release.button))
        self._look()

    def lamps(self) -> frozenset[int]:
        return frozenset(self._pairs[0][: 1 + self._first_is_held] if self._pairs else ())

    def _held(self, seat: int) -> set[Button]:
        return {button for button in Button if (seat, button) in self._down}

    def _look(self) -> None:
        self.cancel_timers()
        if not self._down:
            self._first_is_held = self._judged = False
        if self._judged or not self._pairs:
            return
        first, second = self._pairs[0]
        if not self._first_is_held and self._held(first) == set(Button):
            self._first_is_held = True
            self.stage.play(tunes.MOVE)
        if self._first_is_held and self._held(first) and self._held(second):
            self.after(_STEADY_SECONDS, self._judge)

    def _judge(self) -> None:
        first, second = self._pairs.pop(0)
        hiding = [
            (hider, button)
            for hidden, hider in ((second, first), (first, second))
            for button in Button
            if button not in self._held(hidden)
        ]
        self.suspects += [switch for switch in hiding if switch not in self.suspects]
        self._judged = True
        self.stage.play(tunes.REFUSE if hiding else tunes.CONFIRM)

    def draw(self, canvas: Canvas) -> None:
        if not self._pairs:
            self._draw_result(canvas)
            return
        first, second = self._pairs[0]
        canvas.paragraph(self._instruction(), 0, 1, width=WIDTH, lines=3)
        if not self._judged:
            for x, seat in ((0, first), (66, second)):
                self._draw_seat(canvas, seat, x)
        canvas.draw(emblem(LEFT, 9), 0, widgets.FOOTER)
        widgets.hint(canvas, RIGHT, _("hold only these: back"), 10, widgets.FOOTER, room=118)

    def list_keys(self) -> list[Key]:
        if self._pairs:
            return [Key(None, N_("Only these two: back"), "back", on_touch=self.go_back)]
        return [replace(BACK, on_touch=self.go_back)]

    def draw_stage(self, canvas: Canvas) -> None:
        if not (self._pairs or self.suspects):
            page.draw_message(canvas, self, _("Diodes"), "tick", _("Every diode is there."))
            return
        with page.draw(canvas, self, _("Diodes")):
            if self._pairs:
                page.draw_grid(canvas, self._down, self._cell, self._instruction())
            else:
                more = " ..." if len(self.suspects) > 1 else ""
                note = f"{_('No diode at')}\n{switch_name(self.suspects[0])}{more}"
                page.draw_grid(canvas, (), self._cell, note)

    def _cell(self, switch: Switch) -> Bitmap | str:
        if switch in self.suspects:
            return art.icon("cross", 12)
        if not self._pairs or switch in self._down:
            return art.icon("tick", 12)
        return art.icon("down", 12) if switch[0] in self.lamps() and not self._judged else ""

    def _instruction(self) -> str:
        first, second = self._pairs[0]
        if self._judged:
            return _("Let go.")
        if self._first_is_held:
            return _("Keep them down, and hold all five of seat {number}.").format(number=second)
        return _("Hold down all five buttons of seat {number}.").format(number=first)

    def _draw_seat(self, canvas: Canvas, seat: int, x: int) -> None:
        canvas.text(str(seat), x, 39)
        for place, button in enumerate(Button):
            canvas.draw(emblem(button, 9), x + 8 + place * 11, 38)
            canvas.fill(x + 8 + place * 11, 48, 9, 2, lit=button in self._held(seat))

    def _draw_result(self, canvas: Canvas) -> None:
        if not self.suspects:
            widgets.message(canvas, ICONS["tick-24"], _("Every diode is there."))
        else:
            widgets.title(canvas, _("No diode at"))
            for place, (seat, button) in enumerate(self.suspects[:15]):
                x, y = place % 5 * 26, 13 + place // 5 * 13
                canvas.text(str(seat), x, y + 3)
                canvas.draw(emblem(button, 12), x + 7, y)
        widgets.footer(canvas, (LEFT, _("Back")), None)
