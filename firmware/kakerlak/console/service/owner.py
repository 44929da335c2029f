"""What the owner has configured, and the screens that ask for their code and say goodbye."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from kakerlak.console import sounds
from kakerlak.console.service.panel import PanelKind
from kakerlak.console.views import oled, page
from kakerlak.console.views.screen import Screen
from kakerlak.ui import tunes, widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import Button, Press, Switch
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import Scene, Stage
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import N_, _

_CODE_SECONDS = 10.0
_GOODBYE_SECONDS = 3.0
_GOODBYE = N_("Shutting down. Unplug when the green light has stopped.")


@dataclass(kw_only=True)
class Owner:
    """Describes a machine that can be serviced. `boot_into` is "game", "service" or "learn"."""

    code: tuple[Button, ...]
    boot_into: str
    has_diodes: bool
    power_off: Callable[[], None]
    switch_pins: Mapping[Switch, list[int]]
    panel: PanelKind | None = None
    kiosk: bool = False
    """Each new group starts afresh."""
    has_oled: Callable[[], bool] = lambda: True


class CodeEntry(Screen):
    """Asks for the owner's code. It gives no sign of a wrong button before the end."""

    name = "code"
    music_from = ""
    needs_display = False

    def __init__(
        self, stage: Stage, seat: int, code: tuple[Button, ...], then: Callable[[], Scene]
    ) -> None:
        super().__init__(stage, seat)
        self._code = code
        self._then = then
        self._entered: tuple[Button, ...] = ()

    def enter(self) -> None:
        self.stage.play(sounds.OWNERS_CODE)
        self.after(_CODE_SECONDS, self.stage.close)

    def press(self, press: Press) -> None:
        if press.seat != self.seat:
            return
        self._entered += (press.button,)
        if len(self._entered) < len(self._code):
            self.stage.play(tunes.MOVE)
            self.after(_CODE_SECONDS, self.stage.close)
        elif self._entered == self._code:
            self.stage.play(tunes.CONFIRM)
            self.stage.replace(self._then())
        else:
            self.stage.play(tunes.REFUSE)
            self.stage.close()

    def draw(self, canvas: Canvas) -> None:
        canvas.draw_centred(ICONS["lock-24"], WIDTH // 2, 14)
        canvas.text(_("Owner's code"), WIDTH // 2, 32, align="centre")
        oled.steps(canvas, len(self._entered), len(self._code), 48)

    def draw_stage(self, canvas: Canvas) -> None:
        with page.draw(canvas, self, _("Owner's code")):
            page.draw_lock(canvas, len(self._entered), len(self._code))


class Goodbye(Screen):
    """The last screen before the power goes."""

    name = "shutdown"
    music_from = ""
    needs_display = False

    def __init__(self, stage: Stage, power_off: Callable[[], None]) -> None:
        super().__init__(stage)
        self._power_off = power_off

    def enter(self) -> None:
        self.stage.play(sounds.SHUTTING_DOWN)
        self.after(_GOODBYE_SECONDS, self._power_off)

    def draw(self, canvas: Canvas) -> None:
        widgets.message(canvas, ICONS["power-24"], _(_GOODBYE))

    def draw_stage(self, canvas: Canvas) -> None:
        page.draw_message(canvas, self, _("Shut down"), "power", _(_GOODBYE))
