"""What a tap does between games: it joins, waves or asks to start."""

from kakerlak.console.match.lineup import Lineup
from kakerlak.runner import NEVER
from kakerlak.ui import characters, tunes
from kakerlak.ui.buttons import OK, Press
from kakerlak.ui.scene import Stage, ticks

# A joining slap lands on several buttons, and is often repeated.
_ONE_PALM_SECONDS = 0.04
_SETTLING_SECONDS = 0.6

_HOP_SECONDS = 0.1
_HOPS = (2, 3, 1)


class Greeter:
    """Welcomes newcomers, and makes a character hop and call when its seat taps."""

    def __init__(self, stage: Stage, lineup: Lineup) -> None:
        self._stage = stage
        self._lineup = lineup
        self._joined_at: dict[int, float] = {}
        self._waved_at: dict[int, float] = {}

    def tap(self, press: Press) -> bool:
        """Joins or waves. Returns true for a player's cockroach, which asks to start."""
        if press.seat not in self._lineup.people:
            self.join(press)
        elif press.at - self._joined_at.get(press.seat, -NEVER) > _ONE_PALM_SECONDS:
            if press.button is OK:
                return True
            self.wave(press.seat)
        return False

    def join(self, press: Press) -> bool:
        if not self._lineup.join(press.seat):
            self._stage.play(tunes.REFUSE)
            return False
        self._joined_at[press.seat] = press.at
        self.introduce(press.seat)
        return True

    def introduce(self, seat: int) -> None:
        character = characters.character(self._lineup.seated[seat])
        self._waved_at[seat] = self._stage.now
        self._stage.play(character.call, character.called)

    def wave(self, seat: int) -> None:
        if seat in self._lineup.people:
            self._waved_at[seat] = self._stage.now
            self._stage.play(characters.character(self._lineup.seated[seat]).call)

    def may_steer(self, seat: int) -> bool:
        """With the child lock off, the rest of a joining slap must not open a menu."""
        settled = self._stage.now - self._joined_at.get(seat, -NEVER) > _SETTLING_SECONDS
        return seat in self._lineup.people and (settled or self._stage.child_lock)

    def hop(self, seat: int) -> int:
        """Returns how many pixels the seat's face is off the ground."""
        if seat not in self._waved_at:
            return 0
        step = ticks(self._stage.now - self._waved_at[seat], _HOP_SECONDS)
        return _HOPS[step] if step < len(_HOPS) else 0

    def next_frame(self) -> float:
        now = self._stage.now
        steps = (
            at + _HOP_SECONDS * (ticks(now - at, _HOP_SECONDS) + 1)
            for seat, at in self._waved_at.items()
            if self.hop(seat)
        )
        return min(steps, default=NEVER)
