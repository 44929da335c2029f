"""Checks of the panel, the buzzer and the lamps. Left on any seat goes back."""

from collections.abc import Callable

from kakerlak.console.service.check import Check
from kakerlak.ui import widgets
from kakerlak.ui.bitmap import HEIGHT, WIDTH
from kakerlak.ui.buttons import LEFT, OK, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import Stage, ticks
from kakerlak.ui.translation import _
from kakerlak.ui.tunes import Note, Tune

_PITCHES = (500, 1000, 2000, 3000, 4000)
_TONE_SECONDS = 0.5
_LAMP_SECONDS = 1.0


class _Steps(Check):
    """Each press but left goes one step on."""

    step = 0

    def press(self, press: Press) -> None:
        if press.button is LEFT:
            self.leave()
        else:
            self.step += 1
            self.enter()


class DisplayCheck(_Steps):
    """An SH1106 driven as an SSD1306 shows only its top strip, so the fix for it stands there.

    An SSD1306 driven as an SH1106 is two columns out, and loses a side of the frame.
    """

    name = "service-display"

    def draw(self, canvas: Canvas) -> None:
        if self.step % 3 == 1:
            canvas.fill(0, 0, WIDTH, HEIGHT)
        elif self.step % 3 == 2:
            for x in range(0, WIDTH, 8):
                for y in range(x % 16, HEIGHT, 16):
                    canvas.fill(x, y, 8, 8)
        else:
            canvas.text(_("Noise below? sh1106"), WIDTH // 2, 0, align="centre", room=WIDTH - 6)
            canvas.box(0, 10, WIDTH, HEIGHT - 10)
            text = _("Frame whole: all is well.\nA side lost or moved: ssd1306")
            canvas.paragraph(text, 4, 14, width=WIDTH - 8, lines=3)
            widgets.hint(canvas, LEFT, _("Back"), 4, 51, room=58)
            widgets.hint(canvas, OK, _("Next"), WIDTH - 4, 51, align="right", room=58)


class BuzzerCheck(_Steps):
    """`play` goes straight to the buzzer, so that the check works with the sound off."""

    name = "service-buzzer"

    def __init__(self, stage: Stage, play: Callable[[Tune], None]) -> None:
        super().__init__(stage)
        self._play = play

    @property
    def _hz(self) -> int:
        return _PITCHES[self.step % len(_PITCHES)]

    def enter(self) -> None:
        self._play((Note(self._hz, _TONE_SECONDS),))

    def draw(self, canvas: Canvas) -> None:
        widgets.title(canvas, _("Buzzer"))
        canvas.text(f"{self._hz} Hz", WIDTH // 2, 15, align="centre", scale=2)
        canvas.paragraph(_("One pitch only? Then its kind is active."), 0, 33, width=WIDTH, lines=2)
        widgets.footer(canvas, (LEFT, _("Back")), (OK, _("Next")))


class LampCheck(_Steps):
    """Each lamp in turn, and then all at once, as the heaviest load."""

    name = "service-lamps"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._began = stage.now

    def lamps(self) -> frozenset[int]:
        seats = self.stage.table.seats
        turn = (ticks(self.stage.now - self._began, _LAMP_SECONDS) + self.step) % (len(seats) + 1)
        return frozenset(seats[turn : turn + 1] or seats)

    def next_frame(self) -> float:
        return self.next_tick(self._began, _LAMP_SECONDS)

    def draw(self, canvas: Canvas) -> None:
        widgets.title(canvas, _("Lamps"))
        for place, seat in enumerate(self.stage.table.seats):
            canvas.box(2 + place * 21, 21, 19, 21)
            canvas.text(str(seat), 12 + place * 21, 28, align="centre")
            if seat in self.lamps():
                canvas.invert(3 + place * 21, 22, 17, 19)
        widgets.footer(canvas, (LEFT, _("Back")), (OK, _("Next")))
