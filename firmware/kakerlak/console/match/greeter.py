"""Answers a tap between games, which joins, waves or asks to start."""

from collections.abc import Collection
from dataclasses import dataclass

from kakerlak.console import sounds
from kakerlak.console.match.lineup import Lineup
from kakerlak.runner import NEVER
from kakerlak.ui import characters, effects
from kakerlak.ui.buttons import OK, Press
from kakerlak.ui.game import Player
from kakerlak.ui.scene import Stage

# A joining slap lands on several buttons, and is often repeated.
_ONE_PALM_SECONDS = 0.04
_SETTLING_SECONDS = 0.6


@dataclass(frozen=True)
class Figure:
    """Somebody at the table, as the views draw them."""

    player: Player
    introduced_at: float = -NEVER
    """When they joined, or last changed their animal."""
    waved_at: float = -NEVER
    assisted: bool = False
    unplugged: bool = False
    """Their gamepad has gone."""
    away: bool = False
    """A bot is playing for them."""


class Greeter:
    """Welcomes newcomers, and makes a character hop and call when its seat taps."""

    def __init__(self, stage: Stage, lineup: Lineup) -> None:
        self._stage = stage
        self._lineup = lineup
        self._joined_at: dict[int, float] = {}
        self._introduced_at: dict[int, float] = {}
        self._waved_at: dict[int, float] = {}

    @property
    def moved_at(self) -> float:
        """When anybody last joined or waved."""
        return max(self._waved_at.values(), default=-NEVER)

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
            self._stage.play(sounds.ONE_AT_A_TIME)
            return False
        self._joined_at[press.seat] = press.at
        self.introduce(press.seat)
        return True

    def introduce(self, seat: int) -> None:
        character = characters.character(self._lineup.seated[seat])
        self._introduced_at[seat] = self._waved_at[seat] = self._stage.now
        self._stage.play(effects.BOING, character.call, character.called)

    def wave(self, seat: int) -> None:
        if seat in self._lineup.people:
            self._waved_at[seat] = self._stage.now
            self._stage.play(characters.character(self._lineup.seated[seat]).call)

    def may_steer(self, seat: int) -> bool:
        """Returns whether the seat's holds count. The rest of a joining slap opens no menu."""
        settled = self._stage.now - self._joined_at.get(seat, -NEVER) > _SETTLING_SECONDS
        return seat in self._lineup.people and (settled or self._stage.child_lock)

    def figures(self, away: Collection[int] = ()) -> list[Figure]:
        """Returns everybody at the table, in the order of their seats."""
        lineup = self._lineup
        return [
            Figure(
                player,
                introduced_at=self._introduced_at.get(seat, -NEVER),
                waved_at=self._waved_at.get(seat, -NEVER),
                assisted=lineup.roster.is_assisted(lineup.game, player),
                unplugged=not (player.bot or seat in away or lineup.has_device(seat)),
                away=seat in away,
            )
            for seat, player in sorted(lineup.seated.items())
        ]
