"""The countdowns before a round's first card, and before the first card after a pause."""

from collections.abc import Callable
from dataclasses import replace

from kakerlak.games.salad.scenes.sitting import Sitting
from kakerlak.games.salad.views.oled import openings as oled
from kakerlak.games.salad.views.stage import openings as large
from kakerlak.games.salad.views.state import FLIGHT_SECONDS, TableState
from kakerlak.runner import NEVER
from kakerlak.ui import effects, tunes
from kakerlak.ui.buttons import Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import STAGE_FRAME, Scene, Stage

_COUNT = 3
_SWEEP_SECONDS = 0.48


class _Countdown(Scene):
    """Counts down from three, and then calls `then`."""

    step_seconds: float

    def __init__(self, stage: Stage, sitting: Sitting, then: Callable[[], None]) -> None:
        super().__init__(stage)
        self.seat = sitting.referee.seat
        self.sitting = sitting
        self.referee = sitting.referee
        self.count = _COUNT
        self.counted_at = stage.now
        self._then = then

    def enter(self) -> None:
        self._count_from(_COUNT)

    def press(self, press: Press) -> None:
        self.sitting.drumming.note(press.seat, press.at)

    def state(self) -> TableState:
        ends = self.counted_at + self.count * self.step_seconds
        return replace(
            self.sitting.table(), lands_at=NEVER if self.sitting.turns_own_card else ends
        )

    def next_stage_frame(self) -> float:
        return self.next_tick(self.counted_at, STAGE_FRAME)

    def _count_from(self, count: int) -> None:
        self.count, self.counted_at = count, self.stage.now
        if count == 1 and not self.sitting.turns_own_card:
            self.stage.play(effects.later(effects.SWISH, self.step_seconds - FLIGHT_SECONDS))
        if count:
            self.stage.play(tunes.TICK)
            self.after(self.step_seconds, lambda: self._count_from(count - 1))
        else:
            self._then()


class NewRound(_Countdown):
    """Sends the piles to whoever slipped, and then counts down."""

    name = "countdown"
    faces_seat = False
    step_seconds = 0.5

    def __init__(self, stage: Stage, sitting: Sitting, then: Callable[[], None]) -> None:
        super().__init__(stage, sitting, then)
        turns = sitting.referee.turns
        self._taken = self._flying = len(turns[-1].taken) if turns else 0
        self._began = stage.now

    def enter(self) -> None:
        self._began = self.counted_at = self.stage.now
        self.count, self._taken = _COUNT, self._flying
        self.stage.play(effects.SWEEP if self._flying else effects.SCUTTLE)
        self.after(_SWEEP_SECONDS if self._flying else 0, self._land)

    def _land(self) -> None:
        self._flying = 0
        super().enter()

    def next_frame(self) -> float:
        return self.next_tick(self._began, until=self._began + _SWEEP_SECONDS * bool(self._flying))

    def draw(self, canvas: Canvas) -> None:
        share = (self.stage.now - self._began) / _SWEEP_SECONDS
        oled.draw_new_round(canvas, self.stage.table, self.state(), self.count, self._flying, share)

    def draw_stage(self, canvas: Canvas) -> None:
        now, count = self.stage.now, 0 if self._flying else self.count
        seconds, counted = now - self._began, now - self.counted_at
        large.draw_new_round(canvas, self.state(), seconds, self._taken, count, counted)


class Reminder(_Countdown):
    """Shows the last card and word, and any taboo, on the way back into the middle of a round."""

    name = "reminder"
    step_seconds = 1.0

    def draw(self, canvas: Canvas) -> None:
        oled.draw_reminder(canvas, self.state(), self.count)

    def draw_stage(self, canvas: Canvas) -> None:
        state = replace(self.state(), speaker=self.referee.turns[-1].seat)
        large.draw_reminder(canvas, state, self.count, self.stage.now - self.counted_at)


def opening(stage: Stage, sitting: Sitting, then: Callable[[], None]) -> Scene:
    return (Reminder if sitting.referee.state.position.said else NewRound)(stage, sitting, then)
