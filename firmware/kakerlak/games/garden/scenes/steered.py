"""A garden that the players steer with a cursor, as in the easy, normal and harder modes."""

from dataclasses import dataclass

from kakerlak.games.garden import sounds
from kakerlak.games.garden.controls.picker import (
    Controls,
    Picker,
    Push,
    StudyCursor,
    button_for,
    controls_for,
    presses,
    reach,
)
from kakerlak.games.garden.rules import Direction, Move, Phase, Position, Slide, Step
from kakerlak.games.garden.scenes.animation import AnimationStep, Show
from kakerlak.games.garden.scenes.board import BoardScene
from kakerlak.games.garden.views.oled import board, margins
from kakerlak.games.garden.views.oled.board import CELL, Appearance, Carry
from kakerlak.ui import tunes
from kakerlak.ui.buttons import OK, Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import Stage

GLIDE_SECONDS = 0.24


@dataclass(frozen=True)
class _Glide:
    """A held tile or figure on its way from `start` to `end` cells out."""

    push: Push
    start: int
    end: int


class SteeredScene(BoardScene):
    """A garden with a cursor. Once `advise` has named a move, it shows each button toward it."""

    def __init__(self, stage: Stage, position: Position, appearance: Appearance) -> None:
        super().__init__(stage, position, appearance)
        self.controls: Controls | None = None
        self._glide: _Glide | None = None
        self._advice: Move | None = None
        self._next_press: Direction | None = None

    def awaits_move(self) -> None:
        if self.controls is None and self.position.phase is not Phase.OVER:
            self.controls = controls_for(self.position)

    def make(self, move: Move) -> None:
        self.controls = self._glide = self._advice = None
        super().make(move)

    def confirm(self, seat: int, move: Move) -> None:
        """Makes the move that this seat's cockroach has chosen."""
        self.stage.play(tunes.CONFIRM)
        self.make(move)

    def advise(self, move: Move) -> None:
        if self.controls:
            self._advice, self._next_press = move, presses(self.controls, move)[0]

    @property
    def hinted(self) -> Button | None:
        """The next button toward the advised move, from where the player sits."""
        if self._advice is None or self.seat is None:
            return None
        return button_for(self._next_press, self.stage.table, self.seat)

    def take(self, seat: int, button: Button) -> None:
        """Handles a press by the player. A vegetable skips any step that can be seen again."""
        if self.animation and self.controls is None and button is OK:
            if not self.animation[0].is_shown_once:
                self.end_step()
            return
        if any(step.is_shown_once for step in self.animation):
            return
        while self.animation:
            self.end_step()
        if self.controls is None:
            return
        if button is OK:
            after = self.controls.confirmed()
        else:
            after = self.controls.steered(self.stage.table.direction(seat, button))
        if not isinstance(after, Controls):
            self.confirm(seat, after)
        elif after == self.controls:
            self.stage.play(tunes.REFUSE)
        else:
            self.point(after)

    def point(self, controls: Controls) -> None:
        """Moves the cursor, and lets what it holds glide after it."""
        old, new = _preview(self.controls), _preview(controls)
        self.controls, self.since, self._glide = controls, self.stage.now, None
        if push := new or old:
            start = reach(old) if old and old.direction == push.direction else 0
            self._glide = _Glide(push, start, reach(new) if new else 0)
            forward = sounds.SLIDE if isinstance(push, Slide) else tunes.CONFIRM
            self.stage.play(forward if self._glide.end > start else tunes.BACK)
        else:
            self.stage.play(tunes.MOVE)
        if self._advice:
            self.advise(self._advice)
        if isinstance(controls, StudyCursor) and not controls.lifted:
            name = sounds.NAMES[self.position.half(controls.cell)]
            self.show([AnimationStep(Show.LOOK, self.position, (controls.cell,), (name,))])

    def next_frame(self) -> float:
        if not self.animation and self._glide and self.progress(GLIDE_SECONDS) < 1:
            return self.next_tick(self.since)
        return super().next_frame()

    def draw_margins(self, canvas: Canvas) -> None:
        margins.draw_grounds(canvas, self.appearance, self.shown)
        if self.controls:
            margins.draw_task(canvas, self.appearance, self.position, self.quarters)
        if self.seat is not None and self._cockroach_is_next():
            margins.draw_button(canvas, OK, self.quarters, blink=self.blink)
        elif isinstance(self.controls, Picker):
            margins.draw_skip(canvas, chosen=self.controls.passing, blink=self.blink)
        if button := self.hinted:
            margins.draw_hint(canvas, button, self.quarters, blink=self.blink)

    def draw_step(self, canvas: Canvas, step: AnimationStep) -> None:
        super().draw_step(canvas, step)
        if step.position.phase is Phase.STUDY and step.show is not Show.LOOK:
            board.draw_study_cursor(
                canvas, self.appearance, StudyCursor(step.position), cursor=False
            )

    def draw_awaiting(self, canvas: Canvas) -> None:
        controls, appearance = self.controls, self.appearance
        if isinstance(controls, StudyCursor):
            board.draw_study(canvas, appearance, self.position)
            board.draw_study_cursor(canvas, appearance, controls, cursor=not self.blink)
        elif controls:
            carry = self._carry()
            steps = (push for push in controls.pushes if isinstance(push, Step))
            front = next((step.figure for step in steps), None)
            board.draw_garden(canvas, appearance, self.position, carry, front)
            board.draw_picker(canvas, appearance, controls, carry, blink=self.blink)
        else:
            super().draw_awaiting(canvas)

    def _cockroach_is_next(self) -> bool:
        if self.animation:
            return self.animation[0].waits_for_a_person
        return isinstance(self.controls, StudyCursor) or _preview(self.controls) is not None

    def _carry(self) -> Carry | None:
        if self._glide is None:
            return None
        glide, progress = self._glide, self.progress(GLIDE_SECONDS)
        if isinstance(self.controls, Picker) and self.controls.preview is None and progress == 1:
            return None
        return Carry(glide.push, round(CELL * (glide.start + (glide.end - glide.start) * progress)))


def _preview(controls: Controls | None) -> Push | None:
    return controls.preview if isinstance(controls, Picker) else None
