"""Finds out which controller the OLED has, by asking whether its picture is clean."""

from collections.abc import Callable
from typing import Literal

from kakerlak.console.settings import CONSOLE, WELCOMED
from kakerlak.console.views import page
from kakerlak.console.views.screen import Key, Screen
from kakerlak.storage.store import Store
from kakerlak.ui import tunes, widgets
from kakerlak.ui.bitmap import HEIGHT, WIDTH
from kakerlak.ui.buttons import LEFT, OK, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import Stage
from kakerlak.ui.translation import N_, _

Family = Literal["ssd1306", "sh1106"]

_PANEL = "console.panel"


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


class PanelQuestion(Screen):
    """Asks whether the picture is clean. Each vegetable tries the other controller.

    An SH1106 driven as an SSD1306 shows only its top strip, so the way out stands there. An SSD1306
    driven as an SH1106 is two columns out, and loses a side of the frame.
    """

    name = "panel-question"
    faces_seat = False
    music_from = ""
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
        canvas.box(0, 10, WIDTH, HEIGHT - 10)
        canvas.paragraph(_("Is this frame whole, on all four sides?"), 4, 15, width=120, lines=2)
        canvas.text(self._panel.family.upper(), WIDTH // 2, 38, align="centre")
        widgets.hint(canvas, LEFT, _("No"), 4, 51, room=58)
        widgets.hint(canvas, OK, _("Yes"), WIDTH - 4, 51, align="right", room=58)

    def list_keys(self) -> list[Key]:
        return [Key(LEFT, N_("No"), "cross"), Key(OK, N_("Yes"), "tick")]

    def draw_stage(self, canvas: Canvas) -> None:
        # A copy of the test picture would always look right here.
        question = _("Is the frame there whole, on all four sides?")
        text = f"{_('Look at the small display.')}\n{question}"
        page.draw_message(canvas, self, _("Panel type"), "eye", text)
