"""What waits for the running turn's verdict: a pause, the owner's hold and notices."""

import logging
from collections.abc import Callable
from functools import partial

from kakerlak.console.navigation import Navigation
from kakerlak.console.runtime.holds import OWNER_HOLD, Hold
from kakerlak.console.runtime.scene_stack import SceneStack
from kakerlak.console.screens.notice import stuck_notice
from kakerlak.ui.buttons import Switch
from kakerlak.ui.scene import Scene, Stage

log = logging.getLogger(__name__)

MakeScene = Callable[[Stage], Scene]


class Interrupts:
    """Holds back whatever would cover a turn, so that none can buy or cost thinking time."""

    def __init__(
        self, stack: SceneStack, navigation: Navigation, ask_for_code: Callable[[int], None]
    ) -> None:
        self._stack = stack
        self._navigation = navigation
        self._ask_for_code = ask_for_code
        self._pause_waits = False
        self._pausing_seat: int | None = None
        self._owner_seat: int | None = None
        self._stuck: list[Switch] = []
        self._notices: dict[object, MakeScene] = {}

    @property
    def pause_waits(self) -> bool:
        return self._pause_waits or self._owner_seat is not None

    @property
    def waiting(self) -> bool:
        return bool(self._notices or self._stuck) or self.pause_waits

    def ask_for_pause(self, seat: int | None) -> None:
        self._pause_waits, self._pausing_seat = True, seat

    def add_notice(self, key: object, make_scene: MakeScene) -> None:
        """A later notice with the same key takes its place."""
        self._notices[key] = make_scene

    def report_stuck(self, switch: Switch) -> None:
        log.warning("Seat %s: the %s button is stuck", *switch)
        self._stuck.append(switch)

    def obey(self, chord: Hold) -> None:
        if chord.buttons == OWNER_HOLD:
            self._owner_seat = chord.seat
        elif self._stack.top.takes_pause_hold:
            self._stack.top.on_pause_hold()
        elif self._navigation.paused:
            self._navigation.unpause()
        else:
            self.ask_for_pause(chord.seat)

    def run(self) -> None:
        """Does what is waiting, unless somebody is racing the clock."""
        stack = self._stack
        if stack.timed:
            return
        if self._pause_waits:
            self._pause_waits = False
            self._navigation.pause(self._pausing_seat)
        if self._owner_seat is not None:
            seat, self._owner_seat = self._owner_seat, None
            self._navigation.stand_still(seat)
            self._ask_for_code(seat)
        while self._stuck:
            self._name_stuck(self._stuck.pop(0))
        # With no display, a notice would never close, and would block shutting down by ear.
        while self._notices and not (stack.timed or stack.display_lost):
            stack.open(self._notices.pop(next(iter(self._notices)))(stack))

    def _name_stuck(self, switch: Switch) -> None:
        scene = self._stack.top
        scene.on_stuck(switch[0])
        if not scene.hears_stuck_buttons:
            self.add_notice("stuck", partial(stuck_notice, switch=switch))
