"""Checks of the panel, the buzzer and the lamps. Left on any seat goes back."""

from collections.abc import Callable
from typing import Literal

from kakerlak.console.service.check import Check
from kakerlak.console.settings import CONSOLE, WELCOMED
from kakerlak.console.views.stage import service as stage_view
from kakerlak.storage.store import Store
from kakerlak.ui import tunes, widgets
from kakerlak.ui.bitmap import HEIGHT, WIDTH
from kakerlak.ui.buttons import LEFT, OK, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import Scene, Stage, ticks
from kakerlak.ui.translation import _
from kakerlak.ui.tunes import Note, Tune

Family = Literal["ssd1306", "sh1106"]

_PANEL = "console.panel"
_PITCHES = (500, 1000, 2000, 3000, 4000)
_TONE_SECONDS = 0.5
_LAMP_SECONDS = 1.0


class _Steps(Check):
    """A check in steps. Each press but left goes one step on."""

    step = 0

    def press(self, press: Press) -> None:
        if press.button is LEFT:
            self.leave()
        else:
            self.step += 1
            self.enter()


class PanelKind:
    """Which of the two families of controller the OLED has, when the configuration does not say.

    `drive` starts the panel as that family.
    """

    def __init__(self, store: Store, drive: Callable[[Family], None]) -> None:
        self._machine = store.machine
        self._drive = drive
        self._new = f"{CONSOLE}.{WELCOMED.key}" not in store.settings
        known = self._machine.records(_PANEL).get("family")
        self.family: Family = "sh1106" if known == "sh1106" else "ssd1306"
        drive(self.family)

    def should_ask(self) -> bool:
        """Returns false for a console that has been played on, as its picture must be good."""
        return self._new and not self._machine.records(_PANEL)

    def try_other(self) -> None:
        self.family = "ssd1306" if self.family == "sh1106" else "sh1106"
        self._drive(self.family)

    def remember(self) -> None:
        self._machine.save_records(_PANEL, {"family": self.family})


class PanelQuestion(Scene):
    """Asks whether the picture is clean. Each vegetable tries the other controller.

    An SH1106 driven as an SSD1306 shows only its top strip, so the way out stands there. An SSD1306
    driven as an SH1106 is two columns out, and loses a side of the frame.
    """

    name = "panel-question"
    faces_seat = False
    survives_idle = True
    deaf_seconds = 0.3

    def __init__(self, stage: Stage, panel: PanelKind, guess: str | None = None) -> None:
        super().__init__(stage)
        self._panel = panel
        if guess and guess != panel.family:
            panel.try_other()

    def press(self, press: Press) -> None:
        if press.button is OK:
            self._panel.remember()
            self.stage.play(tunes.CONFIRM)
            self.stage.close()
        else:
            self._panel.try_other()
            self.stage.play(tunes.MOVE)
            # A palm on several vegetables is one press.
            self.listens_from = self.stage.now + self.deaf_seconds

    def draw(self, canvas: Canvas) -> None:
        canvas.text(_("Noise? Press a vegetable"), WIDTH // 2, 0, align="centre", room=WIDTH - 6)
        canvas.box(0, 10, WIDTH, HEIGHT - 10, colour="y")
        canvas.paragraph(_("Is this frame whole, on all four sides?"), 4, 15, width=120, lines=2)
        canvas.text(self._panel.family.upper(), WIDTH // 2, 38, align="centre", colour="q")
        widgets.hint(canvas, LEFT, _("No"), 4, 51, room=58)
        widgets.hint(canvas, OK, _("Yes"), WIDTH - 4, 51, align="right", room=58)

    def draw_stage(self, canvas: Canvas) -> None:
        stage_view.draw_oled_check(canvas)
        stage_view.draw_keys(canvas, _("Yes"), back=_("No"))


class DisplayCheck(_Steps):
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
        stage_view.draw_oled_check(canvas)
        stage_view.draw_keys(canvas, _("Next"))


class BuzzerCheck(_Steps):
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
        canvas.paragraph(_("One pitch only? Then its kind is active."), 0, 33, width=WIDTH, lines=2)
        widgets.footer(canvas, (LEFT, _("Back")), (OK, _("Next")))

    def draw_stage(self, canvas: Canvas) -> None:
        text = f"{self._hz} Hz\n" + _("One pitch only? Then its kind is active.")
        stage_view.draw_message(canvas, _("Buzzer"), "note", text)
        stage_view.draw_keys(canvas, _("Next"))


class LampCheck(_Steps):
    """Lights each lamp in turn, and then all at once, as the heaviest load."""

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

    def draw_stage(self, canvas: Canvas) -> None:
        stage_view.draw_lamps(canvas, self.lamps())
        stage_view.draw_keys(canvas, _("Next"))
