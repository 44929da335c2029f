"""What waits for the running turn's verdict: a pause, the owner's hold and notices."""

import logging
from collections.abc import Callable
from functools import partial

from kakerlak.console.navigation import Navigation
from kakerlak.console.runtime.holds import Hold
from kakerlak.console.runtime.stuck_buttons import StuckButtons
from kakerlak.console.scene_stack import SceneStack
from kakerlak.console.screens.notice import StuckNotice
from kakerlak.ui.buttons import OWNER_HOLD, Switch
from kakerlak.ui.game import Player
from kakerlak.ui.scene import Scene, Stage

log = logging.getLogger(__name__)

MakeScene = Callable[[Stage], Scene]


class Interrupts:
    """Holds back whatever would cover a turn, so that none can buy or cost thinking time.

    With no `ask_for_code` there is no machine to service, and stuck buttons are not named.
    """

    def __init__(
        self,
        stack: SceneStack,
        navigation: Navigation,
        stuck: StuckButtons,
        sitter: Callable[[int], Player],
        ask_for_code: Callable[[int], None] | None,
    ) -> None:
        self._stack = stack
        self._navigation = navigation
        self._stuck_buttons = stuck
        self._sitter = sitter
        self._ask_for_code = ask_for_code
        self._pausing_seat: int | None = None
        self._askers: set[int | None] = set()
        """Who has asked for the pause that waits. None is a key, a touch or the idle console."""
        self._owner_seat: int | None = None
        self._stuck: list[Switch] = []
        self._unnamed: Switch | None = None
        self._notices: dict[object, MakeScene] = {}

    @property
    def pause_waits(self) -> bool:
        return bool(self._askers) or self._owner_seat is not None

    @property
    def waiting(self) -> bool:
        return bool(self._notices or self._stuck) or self.pause_waits

    def ask_for_pause(self, seat: int | None, *, held: bool = False) -> None:
        """Asks for a pause that `seat` will steer. Only a hold shows who has asked."""
        self._pausing_seat = seat
        self._askers.add(seat if held else None)

    def pause_excuses(self, seat: int) -> bool:
        """Returns whether a pause waits that somebody other than this seat has asked for."""
        # The hold of a seat with no person could be made by the player's own other hand.
        people = {each for each, player in self._stack.players.items() if not player.bot}
        others = people - {seat}
        return self._owner_seat in others or bool(self._askers & {None, *others})

    def add_notice(self, key: object, make_scene: MakeScene) -> None:
        """Queues a scene. A later one with the same key takes its place."""
        self._notices[key] = make_scene

    def report_stuck(self, switch: Switch) -> None:
        log.warning("Seat %s: the %s button is stuck", *switch)
        self._stuck.append(switch)

    def obey(self, chord: Hold) -> None:
        if chord.buttons == OWNER_HOLD:
            self._owner_seat = chord.seat if self._ask_for_code else None
        elif self._stack.top.takes_pause_hold:
            self._stack.top.on_pause_hold()
        elif self._navigation.paused:
            self._navigation.unpause()
        else:
            self.ask_for_pause(chord.seat, held=True)

    def run(self) -> None:
        """Does what is waiting, unless somebody is racing the clock."""
        stack = self._stack
        if stack.timed:
            return
        if self._askers:
            self._askers.clear()
            self._navigation.pause(self._pausing_seat)
        if self._ask_for_code and self._owner_seat is not None:
            seat, self._owner_seat = self._owner_seat, None
            self._navigation.pause_for_owner(seat)
            self._ask_for_code(seat)
        while self._stuck:
            switch = self._stuck.pop(0)
            stack.top.on_stuck(switch[0])
            stack.changed = True
            if self._ask_for_code and not stack.top.hears_stuck_buttons:
                self._unnamed = switch
        self._name_stuck()
        # With no display, a notice would never close, and would block shutting down by ear.
        while self._notices and not (stack.timed or stack.display_lost):
            stack.open(self._notices.pop(next(iter(self._notices)))(stack))

    def _name_stuck(self) -> None:
        """Names a stuck button once that holds nobody up. It is often only a child who leans."""
        switch, navigation = self._unnamed, self._navigation
        if switch is None or navigation.is_counting or not navigation.has_a_say(switch[0]):
            return
        self._unnamed = None
        if self._stuck_buttons.is_stuck(switch):
            pass_on = None if navigation.in_game else self._stack.deliver
            player = self._sitter(switch[0])
            notice = partial(StuckNotice, player=player, button=switch[1], pass_on=pass_on)
            self.add_notice("stuck", notice)
