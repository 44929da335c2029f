"""Press each button as it is shown, and the console learns which wire is which."""

from collections.abc import Callable, Mapping

from kakerlak.console.service.check import Check
from kakerlak.console.views.stage import service as stage_view
from kakerlak.ui import tunes, widgets
from kakerlak.ui.buttons import LEFT, OK, Press, Switch, switches
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import Stage
from kakerlak.ui.sprites import ICONS, emblem
from kakerlak.ui.translation import _, ngettext

SKIP_SECONDS = 10.0
_KEEP_SECONDS = 30.0


class LearnWires(Check):
    """Asks for each button in turn. None can be trusted yet, so waiting skips or gives up."""

    name = "service-learn"

    def __init__(self, stage: Stage, keep: Callable[[Mapping[Switch, Switch]], None]) -> None:
        super().__init__(stage)
        self._keep = keep
        self._wanted = switches(stage.table.seats)
        self._learnt: dict[Switch, Switch] = {}

    def enter(self) -> None:
        if self._wanted:
            self.after(SKIP_SECONDS, self._skip_seat)
        else:
            self.after(_KEEP_SECONDS, self.leave)

    def press(self, press: Press) -> None:
        switch = (press.seat, press.button)
        if not self._wanted:
            self._answer(self._learnt.get(switch, switch))
        elif switch in self._learnt:
            self.stage.play(tunes.REFUSE)
        else:
            self._learnt[switch] = self._wanted.pop(0)
            self.stage.play(tunes.MOVE)
            self.enter()

    def lamps(self) -> frozenset[int]:
        return frozenset(seat for seat, button in self._wanted[:1])

    def _skip_seat(self) -> None:
        skipped = self._wanted[0][0]
        self._wanted = [(seat, button) for seat, button in self._wanted if seat != skipped]
        self.stage.play(tunes.BACK)
        self.enter()

    def _answer(self, meant: Switch) -> None:
        if meant[1] is OK:
            self._keep(self._learnt)
            self.stage.play(tunes.CONFIRM)
            self.stage.close()
        elif meant[1] is LEFT:
            self.leave()

    def draw(self, canvas: Canvas) -> None:
        if not self._wanted:
            widgets.message(canvas, ICONS["wrench-24"], self._result())
            widgets.footer(canvas, (LEFT, _("Back")), (OK, _("Keep")))
            return
        seat, button = self._wanted[0]
        canvas.draw(emblem(button, 48), 0, 8)
        canvas.text(_("Press at seat"), 90, 2, align="centre", room=76)
        canvas.text(str(seat), 90, 14, align="centre", scale=3)
        canvas.paragraph(_("Wait 10 s to skip the seat"), 52, 43, width=76, lines=2)

    def draw_stage(self, canvas: Canvas) -> None:
        if self._wanted:
            stage_view.draw_wanted(canvas, self._wanted[0])
        else:
            stage_view.draw_message(canvas, _("Learn wires"), "wrench", self._result())
            stage_view.draw_keys(canvas, _("Keep"))

    def _result(self) -> str:
        swapped = sum(heard != meant for heard, meant in self._learnt.items())
        text = ngettext("{number} button was swapped.", "{number} buttons were swapped.", swapped)
        return text.format(number=swapped)
