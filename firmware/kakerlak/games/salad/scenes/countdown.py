"""The countdown before a round's first card, and before the first card after a pause."""

from collections.abc import Callable
from dataclasses import replace

from kakerlak.games.salad.scenes.sitting import Sitting
from kakerlak.games.salad.views.oled import countdown as oled
from kakerlak.games.salad.views.stage import countdown as stage_view
from kakerlak.games.salad.views.state import FLIGHT_SECONDS, SWEEP_SECONDS, TableState
from kakerlak.kit.animated import Animated
from kakerlak.runner import NEVER
from kakerlak.ui import effects, tunes
from kakerlak.ui.buttons import Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import Stage

_COUNT = 3


class Countdown(Animated):
    """Counts down from three, and then calls `then`.

    After a mistake it first sends the `taken` cards to whoever slipped. In the middle of a round it
    counts more slowly, and reminds the players of the last card and word.
    """

    def __init__(
        self, stage: Stage, sitting: Sitting, taken: int, then: Callable[[], None]
    ) -> None:
        super().__init__(stage)
        self.referee = sitting.referee
        self._reminds = self.faces_seat = bool(self.referee.state.position.said)
        self.name, self._step = ("reminder", 1.0) if self._reminds else ("countdown", 0.5)
        self.seat = self.referee.seat
        self._sitting = sitting
        self._then = then
        self._taken = taken
        self._counted_at = stage.now
        self._count = 0
        """The number that shows, or 0 while the piles fly."""

    def enter(self) -> None:
        # Piles that have landed do not fly again after an interruption.
        self._taken = 0 if self._count else self._taken
        if not self._reminds:
            self.stage.play(effects.SWEEP if self._taken else effects.SCUTTLE)
        if self._taken:
            self.after(SWEEP_SECONDS, lambda: self._count_from(_COUNT))
        else:
            self._count_from(_COUNT)

    def _count_from(self, count: int) -> None:
        self._count, self._counted_at = count, self.stage.now
        if count == 1 and not self._sitting.turns_own_card:
            self.stage.play(effects.later(effects.SWISH, self._step - FLIGHT_SECONDS))
        self.stage.play(tunes.TICK)
        self.after(self._step, self._then if count == 1 else lambda: self._count_from(count - 1))

    def press(self, press: Press) -> None:
        self._sitting.drumming.note(press.seat, press.at)

    def state(self) -> TableState:
        sitting, table = self._sitting, self._sitting.table()
        if not self._count:
            counts = {**table.counts, table.seat: table.counts[table.seat] - self._taken}
            return replace(table, counts=counts)
        if self._reminds:
            table = replace(table, speaker=self.referee.turns[-1].seat, word=table.position.said)
        ends = self._counted_at + self._count * self._step
        return replace(table, lands_at=NEVER if sitting.turns_own_card else ends)

    def draw(self, canvas: Canvas) -> None:
        if self._reminds:
            oled.draw_reminder(canvas, self.state(), self._count)
        else:
            oled.draw(
                canvas, self.stage.table, self.state(), self._count, self._taken, self.seconds
            )

    def draw_stage(self, canvas: Canvas) -> None:
        counted = self.stage.now - self._counted_at
        stage_view.draw(canvas, self.state(), self._count, counted, self._taken, self.seconds)

    def next_frame(self) -> float:
        return NEVER if self._count else self.next_tick(self.began)
