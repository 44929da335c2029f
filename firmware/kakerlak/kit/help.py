"""Helps a player who does nothing, and in the end has a bot stand in for them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from kakerlak.ui.game import Match
from kakerlak.ui.scene import Scene, Stage

Step = tuple[float, Callable[[], object]]
"""The seconds after the start of a wait, and the help to give then."""

_STEP_TIMER, _WATCH_TIMER = "ladder-step", "ladder-watch"
_GAP_SECONDS = 6.0
"""A shorter gap between two waits, such as a countdown, counts as waiting."""
_BREAK_SECONDS = 30.0
"""A seat that was not awaited for this long, as in a pause, gets its full time again."""


@dataclass
class _Silence:
    """How many seconds a seat has been awaited, between `began` and `counted`."""

    began: float
    counted: float
    seconds: float = 0


class Ladder:
    """Gives help step by step, and hands a seat to a bot once its player seems to have gone.

    A player counts as gone after `gone_seconds` of being awaited without a press, if somebody else
    has pressed meanwhile. If nobody has, the console pauses instead. Keep one ladder for a whole
    match, so that the seconds add up over its turns and scenes. A lesson has no `match`.
    """

    def __init__(self, stage: Stage, match: Match | None = None, *, gone_seconds: int = 20) -> None:
        self.taken = 0
        """How many steps of this wait have been taken."""
        self._stage = stage
        self._match = match
        self._gone_seconds = gone_seconds
        self._silences: dict[int, _Silence] = {}
        self._scene = Scene(stage)
        self._steps: list[Step] = []
        self._began = stage.now

    def start(
        self,
        scene: Scene,
        seats: Iterable[int],
        *steps: Step,
        gone: Callable[[int], object] = lambda seat: None,
    ) -> None:
        """Waits for these seats on timers of `scene`, until `stop` or until they are cancelled.

        `gone` is called with each seat that a bot has just taken over.
        """
        self.stop()
        self._scene, self._steps = scene, sorted(steps, key=lambda step: step[0])
        self.taken, self._began = 0, self._stage.now
        self._await_step()
        self._watch(list(seats), gone)

    def climb(self) -> None:
        """Takes the next step at once, as after a wrong press. Later steps keep their times."""
        if self.taken < len(self._steps):
            _seconds, action = self._steps[self.taken]
            self.taken += 1
            self._await_step()
            action()

    def stop(self) -> None:
        self._scene.cancel_timer(_STEP_TIMER)
        self._scene.cancel_timer(_WATCH_TIMER)

    def _await_step(self) -> None:
        self._scene.cancel_timer(_STEP_TIMER)
        if self.taken < len(self._steps):
            self._scene.at(self._began + self._steps[self.taken][0], self.climb, name=_STEP_TIMER)

    def _watch(self, seats: list[int], gone: Callable[[int], object]) -> None:
        # A timer counts the seconds, so that none are counted while the scene is covered.
        if seats:
            self._scene.after(1, partial(self._count, seats, gone), name=_WATCH_TIMER)

    def _count(self, seats: list[int], gone: Callable[[int], object]) -> None:
        left = next((seat for seat in seats if self._count_second(seat)), None)
        self._watch([seat for seat in seats if seat != left], gone)
        if left is not None:
            del self._silences[left]
            if self._match is None or self._match.stand_in(left):
                gone(left)

    def _count_second(self, seat: int) -> bool:
        """Adds a second to a seat's silence, and returns whether its player has gone."""
        now, silence = self._stage.now, self._silences.get(seat)
        if not silence or self._pressed(seat, silence) or now > silence.counted + _BREAK_SECONDS:
            silence = self._silences[seat] = _Silence(began=now - 1, counted=now - 1)
        gap, silence.counted = now - silence.counted, now
        others_played = gap >= _GAP_SECONDS
        silence.seconds += 1 if others_played else gap
        away = self._match.away if self._match else ()
        people = (other for other, player in self._stage.players.items() if not player.bot)
        others = (other for other in people if other != seat and other not in away)
        long_enough = round(silence.seconds) >= self._gone_seconds and seat not in away
        return long_enough and any(self._pressed(other, silence) for other in others)

    def _pressed(self, seat: int, silence: _Silence) -> bool:
        return self._stage.pressed_at.get(seat, silence.began) > silence.began
