"""Turns keys and clicks into presses that a finger could have made."""

from collections.abc import Callable, Hashable
from functools import partial

from kakerlak.runner import NEVER
from kakerlak.ui.buttons import Switch
from kakerlak_sim.machine import Machine

SHORTEST = 0.04
"""Seconds for which a switch stays closed or open, at least."""

REPEAT_GAP = 0.12
"""A key that comes again this soon is being held. Keyboards repeat every 30 to 90 ms."""

_LONGEST_BACKLOG = 0.5
# Before the first repeat. Systems come set to between 0.25 and 0.66 s.
_SHORTEST_DELAY, _USUAL_DELAY, _LONGEST_DELAY = 0.2, 0.7, 1.1


class Fingers:
    """The keys and clicks that are down. Each closes its switch for long enough to count.

    A touchpad's tap goes down and up in one instant, which the firmware would call noise.
    """

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._held: dict[Hashable, Switch] = {}
        self._free_at: dict[Switch, float] = {}

    def down(self, finger: Hashable, switch: Switch) -> None:
        """Puts a finger on a switch, which stays closed while any finger is on it."""
        # A seat beyond the wired ones belongs to a gamepad.
        if finger in self._held or switch[0] > self._machine.config.wiring.buttons.seats:
            return
        if switch not in self._held.values():
            # A key that repeats by itself must not go on pressing long after it is let go.
            if self._free_at.get(switch, 0.0) > self._machine.clock.now + _LONGEST_BACKLOG:
                return
            self._move(switch, closed=True)
        self._held[finger] = switch

    def up(self, finger: Hashable) -> None:
        switch = self._held.pop(finger, None)
        if switch is not None and switch not in self._held.values():
            self._move(switch, closed=False)

    def _move(self, switch: Switch, *, closed: bool) -> None:
        clock, board = self._machine.clock, self._machine.board
        move = partial(board.down if closed else board.up, *switch)
        at = max(self._free_at.get(switch, 0.0), clock.now)
        self._free_at[switch] = at + SHORTEST
        if at > clock.now:
            clock.call_at(at, move)
        else:
            move()


class Repeats:
    """Tells a held key from taps, for a terminal, which reports no release.

    A held key arrives once, again after a delay, and from then on in quick succession.
    """

    def __init__(self, machine: Machine) -> None:
        self._clock = machine.clock
        self._key: Hashable = None
        self._target: Hashable = None
        self._heard_at = 0.0
        self._count = 0
        self._let_go: Callable[[], None] | None = None

    def hear(
        self,
        key: Hashable,
        target: Hashable,
        tap: Callable[[], None],
        hold: Callable[[], Callable[[], None]],
    ) -> None:
        """Takes a typed key, which would press `target` just now. `hold` returns how to let go."""
        now = self._clock.now
        gap = now - self._heard_at if key == self._key else NEVER
        moved = target != self._target
        self._key, self._heard_at = key, now
        self._count += 1
        if gap <= REPEAT_GAP:
            self._let_go = self._let_go or hold()
            self._if_no_more(self._end_hold)
            return
        self._end_hold()
        self._target = target
        if not _SHORTEST_DELAY <= gap <= _LONGEST_DELAY:
            tap()
        # This may be the first repeat. If the turn has passed, nobody could have answered yet.
        elif not (moved and gap <= _USUAL_DELAY):
            self._if_no_more(tap)

    def _if_no_more(self, action: Callable[[], None]) -> None:
        """Acts unless the key repeats at once."""
        key, count = self._key, self._count

        def decide() -> None:
            if self._key != key or self._count == count:
                action()

        self._clock.call_at(self._clock.now + REPEAT_GAP + 0.001, decide)

    def _end_hold(self) -> None:
        let_go, self._let_go = self._let_go, None
        if let_go is not None:
            let_go()
