"""The owner's code, and the menus behind it."""

from collections.abc import Callable, Mapping
from functools import partial

from kakerlak.console import sounds
from kakerlak.console.devices import Devices
from kakerlak.console.scene_stack import SceneStack
from kakerlak.console.screens.menu import Item, Menu, confirmation
from kakerlak.console.service.buttons import ButtonCheck
from kakerlak.console.service.diodes import DiodeCheck
from kakerlak.console.service.learn import LearnWires
from kakerlak.console.service.outputs import (
    BuzzerCheck,
    DisplayCheck,
    LampCheck,
    PanelQuestion,
)
from kakerlak.console.service.owner import Owner
from kakerlak.console.service.speaker import SpeakerCheck
from kakerlak.console.views.stage import service as stage_view
from kakerlak.ui import tunes, widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import Button, Press, Switch
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import CHARACTERS
from kakerlak.ui.scene import Scene, Stage
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import N_, _

_CODE_SECONDS = 10.0
_GOODBYE_SECONDS = 3.0
_GOODBYE = N_("Shutting down. Unplug when the green light has stopped.")


class CodeEntry(Scene):
    """Asks for the owner's code. It gives no sign of a wrong button before the end."""

    name = "code"
    needs_display = False

    def __init__(
        self, stage: Stage, seat: int, code: tuple[Button, ...], then: Callable[[], Scene]
    ) -> None:
        super().__init__(stage)
        self.seat = seat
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
        left = (WIDTH - 14 * len(self._code) + 4) // 2
        for place in range(len(self._code)):
            canvas.box(left + 14 * place, 48, 10, 10)
            canvas.fill(left + 14 * place + 2, 50, 6, 6, lit=place < len(self._entered))

    def draw_stage(self, canvas: Canvas) -> None:
        stage_view.draw_code(canvas, len(self._entered), len(self._code))


class Goodbye(Scene):
    """The last screen before the power goes."""

    name = "shutdown"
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
        stage_view.draw_message(canvas, _("Shut down"), "power", _(_GOODBYE))


class OwnerMenus:
    """Builds the menus behind the owner's code."""

    def __init__(
        self,
        stack: SceneStack,
        owner: Owner,
        devices: Devices,
        learn: Callable[[Mapping[Switch, Switch]], None],
        reset: Callable[[], None],
        forget: Callable[[str], None],
    ) -> None:
        self._stage = stack
        self._owner = owner
        self._devices = devices
        self._learn = learn
        self._reset = reset
        self._forget = forget

    def boot(self) -> None:
        """Opens what `boot_into` names, for wires that are too muddled to enter the code."""
        if self._owner.boot_into == "service":
            self._open_service(1)
        elif self._owner.boot_into == "learn":
            self._learn_wires()

    def ask_for_code(self, seat: int) -> None:
        # Asking again starts afresh, so that the stack cannot grow.
        names = [scene.name for scene in self._stage.scenes]
        depth = min((names.index(n) for n in ("code", "owner") if n in names), default=len(names))
        entry = CodeEntry(self._stage, seat, self._owner.code, partial(self._menu, seat))
        self._stage.show(*self._stage.scenes[:depth], entry)

    def _menu(self, seat: int) -> Menu:
        stage = self._stage
        question = N_("Erase settings, records?")
        items = [
            Item(
                N_("Shut down"),
                lambda: stage.open(Goodbye(stage, self._owner.power_off)),
                picture=ICONS["power-24"],
            ),
            Item(N_("Service"), partial(self._open_service, seat), picture=ICONS["wrench-24"]),
            Item(
                N_("Clear a player"), partial(self._open_players, seat), picture=ICONS["records-24"]
            ),
            Item(
                N_("Reset"),
                lambda: stage.open(confirmation(stage, seat, question, self._reset)),
                picture=ICONS["warning-24"],
            ),
        ]
        menu = Menu(stage, seat, "owner", N_("Owner"), items)
        # A console whose panel has died must still shut down cleanly.
        menu.needs_display = False
        return menu

    def _open_players(self, seat: int) -> None:
        stage = self._stage

        def clear(character: str) -> None:
            self._forget(character)
            stage.close()

        def ask(character: str) -> None:
            stage.open(
                confirmation(stage, seat, N_("Erase its records?"), partial(clear, character))
            )

        items = [
            Item(each.name, partial(ask, key), picture=each.face, cue=each.called)
            for key, each in CHARACTERS.items()
        ]
        stage.open(Menu(stage, seat, "players", N_("Clear a player"), items))

    def _learn_wires(self) -> None:
        self._stage.open(LearnWires(self._stage, self._learn))

    def _open_service(self, seat: int) -> None:
        stage, devices = self._stage, self._devices
        items = [
            Item(N_("Buttons"), lambda: stage.open(ButtonCheck(stage))),
            Item(N_("Display"), lambda: stage.open(DisplayCheck(stage))),
            Item(N_("Buzzer"), lambda: stage.open(BuzzerCheck(stage, devices.play))),
            Item(
                N_("Speaker"),
                lambda: stage.open(SpeakerCheck(stage, devices.speaker, devices.play_cues)),
            ),
            Item(N_("Lamps"), lambda: stage.open(LampCheck(stage))),
        ]
        if self._owner.has_diodes and len(stage.table.seats) > 1:
            items.append(Item(N_("Diodes"), lambda: stage.open(DiodeCheck(stage))))
        items.append(Item(N_("Learn wires"), self._learn_wires))
        if panel := self._owner.panel:
            items.append(Item(N_("Panel type"), lambda: stage.open(PanelQuestion(stage, panel))))
        stage.open(Menu(stage, seat, "service", N_("Service"), items))
