"""Notices buttons that are held on purpose."""

from collections.abc import Callable
from dataclasses import dataclass

from kakerlak.runner import NEVER
from kakerlak.ui.buttons import (
    HOLD_SECONDS,
    LEFT,
    OK,
    OWNER_HOLD,
    OWNER_HOLD_SECONDS,
    PAUSE_HOLD,
    PAUSE_HOLD_SECONDS,
    RIGHT,
    UP,
    Button,
    Press,
    Release,
    Switch,
)
from kakerlak.ui.scene import HoldAction

_CHORDS = {PAUSE_HOLD: PAUSE_HOLD_SECONDS, OWNER_HOLD: OWNER_HOLD_SECONDS}
# A stick cannot point both ways, so the cockroach stands in for the other way.
_STICK_CHORDS = {
    frozenset({LEFT, OK}): PAUSE_HOLD,
    frozenset({RIGHT, OK}): PAUSE_HOLD,
    frozenset({UP, OK}): OWNER_HOLD,
}


@dataclass(frozen=True)
class Hold:
    """Buttons that one seat is holding: a chord, or one button with the `action` it offers."""

    seat: int
    buttons: frozenset[Button]
    began: float
    due: float
    action: HoldAction | None = None


class HoldDetector:
    """Follows each seat's hold. Any other press or release at that seat ends it.

    `has_a_say` is false for a seat that is only watching a game, and so cannot pause it.
    """

    def __init__(self, has_a_say: Callable[[int], bool]) -> None:
        self._has_a_say = has_a_say
        self._down: set[Switch] = set()
        self._on_sticks: set[int] = set()
        self._begun: dict[int, Hold] = {}

    @property
    def chord_begun(self) -> bool:
        holds = self._begun.values()
        return any(hold.action is None and self._has_a_say(hold.seat) for hold in holds)

    @property
    def oldest(self) -> Hold | None:
        return next(iter(self._begun.values()), None)

    @property
    def deadline(self) -> float:
        return min([hold.due for hold in self._begun.values()]) if self._begun else NEVER

    def buttons_down(self, seat: int) -> frozenset[Button]:
        down = frozenset(button for each, button in self._down if each == seat)
        return _STICK_CHORDS.get(down, down) if seat in self._on_sticks else down

    def note(
        self, event: Press | Release, action: HoldAction | None = None, *, by_stick: bool = False
    ) -> None:
        """Follows a press or release. `action` is what holding this button alone would do."""
        self._begun.pop(event.seat, None)
        if isinstance(event, Release):
            # A palm that lifts off finger by finger makes no hold.
            self._down.discard((event.seat, event.button))
            return
        self._down.add((event.seat, event.button))
        if by_stick:
            self._on_sticks.add(event.seat)
        else:
            self._on_sticks.discard(event.seat)
        down = self.buttons_down(event.seat)
        if down == OWNER_HOLD or (down == PAUSE_HOLD and self._has_a_say(event.seat)):
            self._begun[event.seat] = Hold(event.seat, down, event.at, event.at + _CHORDS[down])
        elif action and len(down) == 1:
            due = event.at + HOLD_SECONDS
            self._begun[event.seat] = Hold(event.seat, down, event.at, due, action)

    def take_complete(self, settled: float) -> Hold | None:
        hold = next((hold for hold in self._begun.values() if hold.due <= settled), None)
        if hold and hold.action:
            del self._begun[hold.seat]
        elif hold:
            # Two seats that pause together must not pause and resume.
            self._begun = {
                seat: other for seat, other in self._begun.items() if other.buttons != hold.buttons
            }
        return hold

    def ignore(self, switch: Switch) -> None:
        """Takes a stuck switch for open, so that its seat can still make holds."""
        self._down.discard(switch)

    def forget(self) -> None:
        """Drops every hold. After wires are learnt, releases no longer match their presses."""
        self._down.clear()
        self._begun.clear()
