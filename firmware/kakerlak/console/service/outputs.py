"""The checks of the OLED, the buzzer and the lamps."""

from collections.abc import Callable

from kakerlak.console.service.check import Steps
from kakerlak.console.views import page, pictures
from kakerlak.kit.stage import art, panels
from kakerlak.kit.stage.panels import MIDDLE
from kakerlak.ui import widgets
from kakerlak.ui.bitmap import HEIGHT, WIDTH
from kakerlak.ui.buttons import LEFT, OK
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import Stage, ticks
from kakerlak.ui.translation import N_, _
from kakerlak.ui.tunes import Note, Tune

_PITCHES = (500, 1000, 2000, 3000, 4000)
_ONE_PITCH = N_("Always the same pitch? Set buzzer.kind to active.")
_TONE_SECONDS = 0.5
_LAMP_SECONDS = 1.0


class DisplayCheck(Steps):
    """Test patterns. The first names the controller to configure if the picture is wrong."""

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

    def draw_stage(self, canvas: Canvas) -> None:
        page.draw_message(canvas, self, _("Display"), "eye", _("Look at the small display."))


class BuzzerCheck(Steps):
    """Sounds five pitches. `play` goes straight to the buzzer, even with the sound off."""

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
        canvas.paragraph(_(_ONE_PITCH), 0, 33, width=WIDTH, lines=2)
        self.draw_footer(canvas)

    def draw_stage(self, canvas: Canvas) -> None:
        page.draw_message(canvas, self, _("Buzzer"), "note", f"{self._hz} Hz\n{_(_ONE_PITCH)}")


class LampCheck(Steps):
    """Lights each lamp in turn, and then all at once, as the heaviest load."""

    name = "service-lamps"

    def lamps(self) -> frozenset[int]:
        seats = self.stage.table.seats
        turn = (ticks(self.seconds, _LAMP_SECONDS) + self.step) % (len(seats) + 1)
        return frozenset(seats[turn : turn + 1] or seats)

    def next_frame(self) -> float:
        return self.next_tick(self.began_at, _LAMP_SECONDS)

    def draw(self, canvas: Canvas) -> None:
        widgets.title(canvas, _("Lamps"))
        for place, seat in enumerate(self.stage.table.seats):
            canvas.box(2 + place * 21, 21, 19, 21)
            canvas.text(str(seat), 12 + place * 21, 28, align="centre")
            if seat in self.lamps():
                canvas.invert(3 + place * 21, 22, 17, 19)
        self.draw_footer(canvas)

    def draw_stage(self, canvas: Canvas) -> None:
        seats, lit = self.stage.table.seats, self.lamps()
        with page.draw(canvas, self, _("Lamps")):
            for seat in seats:
                x = MIDDLE + (2 * seat - 1 - len(seats)) * 24
                paint, lamp = (panels.PAPER, "lamp") if seat in lit else (panels.NIGHT, "lamp-off")
                canvas.draw_centred(panels.panel(44, 72, paint), x, 86)
                canvas.draw_centred(pictures.icon(lamp), x, 72)
                panels.write(canvas, str(seat), x, 100, colour=art.INK if seat in lit else "w")
