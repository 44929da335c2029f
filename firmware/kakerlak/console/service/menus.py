"""The menus behind the owner's code."""

from collections.abc import Callable, Mapping
from functools import partial

from kakerlak.console.devices import Devices
from kakerlak.console.navigation import Navigation
from kakerlak.console.scene_stack import SceneStack
from kakerlak.console.screens.menu import Confirmation, Item, Menu
from kakerlak.console.service.buttons import ButtonCheck
from kakerlak.console.service.diodes import DiodeCheck
from kakerlak.console.service.learn import LearnWires
from kakerlak.console.service.outputs import BuzzerCheck, DisplayCheck, LampCheck
from kakerlak.console.service.owner import CodeEntry, Goodbye, Owner
from kakerlak.console.service.panel import PanelQuestion
from kakerlak.console.service.speaker import SpeakerCheck
from kakerlak.ui.buttons import Switch
from kakerlak.ui.characters import CHARACTERS
from kakerlak.ui.scene import Scene
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import N_


class OwnerMenus:
    """Opens the owner's screens. `learn` keeps the wires that have been learnt."""

    def __init__(
        self,
        stack: SceneStack,
        owner: Owner,
        devices: Devices,
        navigation: Navigation,
        learn: Callable[[Mapping[Switch, Switch]], None],
    ) -> None:
        self._stage = stack
        self._owner = owner
        self._devices = devices
        self._learn = learn
        self._navigation = navigation
        self._first: Scene | None = None
        """The lowest of the owner's scenes: the code, or the menu that takes its place."""

    def boot(self) -> None:
        """Opens what `boot_into` names, for wires that are too muddled to enter the code."""
        if self._owner.boot_into == "service":
            self._open_service(1)
        elif self._owner.boot_into == "learn":
            self._stage.open(LearnWires(self._stage, self._learn))

    def ask_for_code(self, seat: int) -> None:
        # Asking again starts afresh, so that the stack cannot grow.
        scenes = self._stage.scenes
        depth = next((n for n, scene in enumerate(scenes) if scene is self._first), len(scenes))
        self._first = entry = CodeEntry(
            self._stage, seat, self._owner.code, partial(self._menu, seat)
        )
        self._stage.show(*scenes[:depth], entry)

    def _menu(self, seat: int) -> Menu:
        goodbye = self._opens(Goodbye, self._power_off)
        reset = self._opens(
            Confirmation, seat, N_("Erase settings, records?"), self._navigation.reset
        )
        service, clear = partial(self._open_service, seat), partial(self._open_players, seat)
        items = [
            Item(N_("Shut down"), goodbye, picture=ICONS["power-24"], icon="power"),
            Item(N_("Service"), service, picture=ICONS["wrench-24"], icon="wrench"),
            Item(N_("Clear a player"), clear, picture=ICONS["records-24"], icon="trophy"),
            Item(N_("Reset"), reset, picture=ICONS["warning-24"], icon="warning"),
        ]
        self._first = menu = Menu(self._stage, seat, "owner", N_("Owner"), items)
        # A console whose panel has died must still shut down cleanly.
        menu.needs_display = False
        return menu

    def _opens(self, make_scene: Callable[..., Scene], *arguments: object) -> Callable[[], None]:
        """Returns an action that opens a new scene, made from the stage and the `arguments`."""
        return lambda: self._stage.open(make_scene(self._stage, *arguments))

    def _power_off(self) -> None:
        """Ends the evening too, since a Pi with no network cannot tell how long it was off."""
        self._navigation.matches.evening.clear()
        self._owner.power_off()

    def _open_players(self, seat: int) -> None:
        items = []
        for key, each in CHARACTERS.items():
            ask = self._opens(
                Confirmation, seat, N_("Erase its records?"), partial(self._clear, key)
            )
            items.append(Item(each.name, ask, picture=each.face, cue=each.called, icon=key))
        self._stage.open(Menu(self._stage, seat, "players", N_("Clear a player"), items))

    def _clear(self, character: str) -> None:
        self._navigation.matches.forget(character)
        self._stage.close()

    def _open_service(self, seat: int) -> None:
        stage, devices, opens = self._stage, self._devices, self._opens
        speaker = opens(SpeakerCheck, devices.speaker, devices.play_cues)
        items = [
            Item(N_("Buttons"), opens(ButtonCheck), icon="button"),
            Item(N_("Display"), opens(DisplayCheck), icon="screen"),
            Item(N_("Buzzer"), opens(BuzzerCheck, devices.play), icon="note"),
            Item(N_("Speaker"), speaker, icon="speaker"),
            Item(N_("Lamps"), opens(LampCheck), icon="lamp"),
        ]
        if self._owner.has_diodes and len(stage.table.seats) > 1:
            items.append(Item(N_("Diodes"), opens(DiodeCheck), icon="bolt"))
        items.append(Item(N_("Learn wires"), opens(LearnWires, self._learn), icon="wrench"))
        if panel := self._owner.panel:
            items.append(Item(N_("Panel type"), opens(PanelQuestion, panel), icon="eye"))
        stage.open(Menu(stage, seat, "service", N_("Service"), items))
