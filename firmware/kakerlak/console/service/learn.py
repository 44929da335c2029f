"""The check in which the console learns which wire is which, as each button is pressed."""

from collections.abc import Callable, Mapping
from functools import partial

from kakerlak.console.service.check import Check
from kakerlak.console.views import page, pictures
from kakerlak.console.views.screen import Key
from kakerlak.kit.stage import art, panels
from kakerlak.kit.stage.panels import MIDDLE
from kakerlak.ui import tunes, widgets
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import LEFT, OK, Button, Press, Switch, switches
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import Stage
from kakerlak.ui.sprites import ICONS, emblem
from kakerlak.ui.translation import N_, _, ngettext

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
            self.after(_KEEP_SECONDS, self.go_back)

    def press(self, press: Press) -> None:
        switch = (press.seat, press.button)
        if not self._wanted:
            self._answer(self._learnt.get(switch, switch)[1])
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

    def _answer(self, meant: Button) -> None:
        if meant is OK:
            self._keep(self._learnt)
            self.stage.play(tunes.CONFIRM)
            self.stage.close()
        elif meant is LEFT:
            self.go_back()

    def draw(self, canvas: Canvas) -> None:
        if not self._wanted:
            widgets.message(canvas, ICONS["wrench-24"], self._result())
            widgets.footer(canvas, (LEFT, _("Discard")), (OK, _("Save")))
            return
        seat, button = self._wanted[0]
        canvas.draw(emblem(button, 48), 0, 8)
        canvas.text(_("Press at seat"), 90, 2, align="centre", room=76)
        canvas.text(str(seat), 90, 14, align="centre", scale=3)
        canvas.paragraph(_("Wait 10 s to skip the seat"), 52, 43, width=76, lines=2)

    def list_keys(self) -> list[Key]:
        if self._wanted:
            return []
        save = Key(OK, N_("Save"), "tick", on_touch=partial(self._answer, OK))
        return [Key(LEFT, N_("Discard"), "cross", on_touch=self.go_back), save]

    def draw_stage(self, canvas: Canvas) -> None:
        with page.draw(canvas, self, _("Learn wires")):
            if not self._wanted:
                page.draw_grid(canvas, self._swapped(), self._mark, self._result())
                return
            seat, button = self._wanted[0]
            canvas.draw_centred(panels.panel(240, 88), MIDDLE, 88)
            canvas.draw_centred(art.vegetable(button, 64), 88, 87)
            panels.write(canvas, _("Press at seat"), 200, 57, room=140)
            canvas.draw_centred(art.number(seat), 200, 102)
            panels.caption(canvas, _("Wait 10 s to skip the seat"), 138)

    def _swapped(self) -> list[Switch]:
        return [meant for heard, meant in self._learnt.items() if heard != meant]

    def _mark(self, switch: Switch) -> Bitmap | str:
        if switch in self._swapped():
            return pictures.icon("swap", 16)
        return art.icon("tick", 12) if switch in self._learnt.values() else ""

    def _result(self) -> str:
        swapped = len(self._swapped())
        if not swapped:
            return _("No button was swapped.")
        text = ngettext("{number} button was swapped.", "{number} buttons were swapped.", swapped)
        return text.format(number=swapped) + "\n" + _("Save the correction?")
