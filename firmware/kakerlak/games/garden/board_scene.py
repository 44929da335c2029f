"""The garden on the panel: it takes a person's moves and shows what follows from anyone's."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

from kakerlak.games.garden import board, closeups, margins, rules, sounds
from kakerlak.games.garden.animation import AnimationStep, Show, animation_of
from kakerlak.games.garden.board import CELL, Appearance, Carry
from kakerlak.games.garden.log import Played
from kakerlak.games.garden.picker import Controls, Picker, Push, StudyCursor, controls_for, reach
from kakerlak.games.garden.rules import Move, Phase, Position, Slide, Step
from kakerlak.ui import tunes
from kakerlak.ui.buttons import OK, Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import FRAME, Scene, Stage, ticks
from kakerlak.ui.translation import _

BLINK = 0.4
GLIDE_SECONDS = 0.24

_MOVING = (Show.COVER, Show.FIND, Show.TURN_OVER, Show.KING)


@dataclass(frozen=True)
class _Glide:
    """A held tile or figure on its way from `start` to `end` cells out."""

    push: Push
    start: int
    end: int


class BoardScene(Scene):
    """The base of the scenes that show the garden and animate its moves.

    `position` awaits the next move, and runs ahead of the picture during an `animation`.
    """

    faces_seat = False

    def __init__(self, stage: Stage, position: Position, appearance: Appearance) -> None:
        super().__init__(stage)
        self.position = position
        self.appearance = appearance
        self.animation: deque[AnimationStep] = deque()
        self.controls: Controls | None = None
        self.reader: int | None = None
        """The seat toward which signs and close-ups are turned."""
        self._glide: _Glide | None = None
        self._since = stage.now

    def played(self, played: Played) -> None:
        """A move has been made, and is about to be shown."""

    def began(self, step: AnimationStep) -> None:
        """A step of the animation begins. It may be cut short at once."""

    def awaits_move(self) -> None:
        """All has been shown, or the scene is back on top."""

    def enter(self) -> None:
        self._since = self.stage.now
        if self.animation:
            self._time_step()
        else:
            self._rest()

    def make(self, move: Move) -> None:
        played = Played(self.position, move, rules.play(self.position, move))
        self.position, self.controls, self._glide = played.outcome.position, None, None
        self.played(played)
        self.show(animation_of(played))

    def show(self, animation: Iterable[AnimationStep]) -> None:
        self.animation.extend(animation)
        self._begin_step()

    def end_step(self) -> None:
        self.cancel_timers()
        self.animation.popleft()
        self._begin_step()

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
            self.stage.play(tunes.CONFIRM)
            self.make(after)
        elif after == self.controls:
            self.stage.play(tunes.REFUSE)
        else:
            self.point(after)

    def point(self, controls: Controls) -> None:
        """Moves the cursor, and lets what it holds glide after it."""
        old, new = _preview(self.controls), _preview(controls)
        self.controls, self._since, self._glide = controls, self.stage.now, None
        if push := new or old:
            start = reach(old) if old and old.direction == push.direction else 0
            self._glide = _Glide(push, start, reach(new) if new else 0)
            forward = sounds.SLIDE if isinstance(push, Slide) else tunes.CONFIRM
            self.stage.play(forward if self._glide.end > start else tunes.BACK)
        else:
            self.stage.play(tunes.MOVE)
        if isinstance(controls, StudyCursor) and not controls.lifted:
            self.show([AnimationStep(Show.LOOK, self.position, (controls.cell,))])

    @property
    def shown(self) -> Position:
        return self.animation[0].position if self.animation else self.position

    @property
    def quarters(self) -> int:
        return self.stage.table.view(self.reader).quarters

    @property
    def blink(self) -> bool:
        return ticks(self.stage.now - self._since, BLINK) % 2 == 1

    def next_frame(self) -> float:
        if self.animation:
            moving = self.animation[0].show in _MOVING
        else:
            moving = self._glide is not None and self._progress(GLIDE_SECONDS) < 1
        return self.next_tick(self._since, FRAME if moving else BLINK)

    def draw(self, canvas: Canvas) -> None:
        if self.animation and self.animation[0].show in (Show.WELCOME, Show.FIND):
            self._draw_whole_panel(canvas, self.animation[0])
            return
        margins.draw_grounds(canvas, self.appearance, self.shown)
        if self.controls:
            margins.draw_task(canvas, self.appearance, self.position, self.quarters)
        if self.animation:
            self._draw_step(canvas, self.animation[0])
        elif isinstance(self.controls, StudyCursor):
            board.draw_study(canvas, self.appearance, self.position)
            board.draw_study_cursor(canvas, self.controls, cursor=not self.blink)
        elif self.controls:
            self._draw_choice(canvas, self.controls)
        if self.seat is not None and self._cockroach_is_next():
            margins.draw_button(canvas, OK, self.quarters, blink=self.blink)

    def _progress(self, seconds: float) -> float:
        return min(1.0, (self.stage.now - self._since) / seconds + 1e-6)

    def _begin_step(self) -> None:
        self._since = self.stage.now
        if not self.animation:
            self._rest()
            return
        if self.animation[0].tune:
            self.stage.play(self.animation[0].tune)
        self.began(self.animation[0])
        self._time_step()

    def _time_step(self) -> None:
        if self.seat is None or not self.animation[0].waits_for_a_person:
            self.after(self.animation[0].seconds, self.end_step)

    def _rest(self) -> None:
        if self.controls is None and self.position.phase is not Phase.OVER:
            self.controls = controls_for(self.position)
        self.awaits_move()

    def _cockroach_is_next(self) -> bool:
        if self.animation:
            return self.animation[0].waits_for_a_person
        return isinstance(self.controls, StudyCursor) or _preview(self.controls) is not None

    def _carry(self) -> Carry | None:
        if self._glide is None:
            return None
        glide, progress = self._glide, self._progress(GLIDE_SECONDS)
        if isinstance(self.controls, Picker) and self.controls.preview is None and progress == 1:
            return None
        return Carry(glide.push, round(CELL * (glide.start + (glide.end - glide.start) * progress)))

    def _draw_choice(self, canvas: Canvas, picker: Picker) -> None:
        carry, absent = self._carry(), None
        if self.blink and not picker.passing and self.position.inside.count(picker.cell) > 1:
            absent = next((push.figure for push in picker.pushes if isinstance(push, Step)), None)
        margins.draw_skip(canvas, chosen=picker.passing, blink=self.blink)
        board.draw_garden(canvas, self.appearance, self.position, carry, absent)
        board.draw_picker(canvas, picker, carry, blink=self.blink)

    def _draw_step(self, canvas: Canvas, step: AnimationStep) -> None:
        progress = self._progress(step.seconds)
        if step.show is Show.COVER or step.position.phase is Phase.STUDY:
            board.draw_study(
                canvas, self.appearance, step.position, progress * (step.show is Show.COVER)
            )
        else:
            board.draw_garden(canvas, self.appearance, step.position)
        if step.position.phase is Phase.STUDY:
            board.draw_study_cursor(canvas, StudyCursor(step.position), cursor=False)
        match step.show:
            case Show.LOOK | Show.GLIMPSE:
                closeups.draw_look(
                    canvas, self.appearance, step.position, step.cells[0], self.quarters
                )
            case Show.PAIR if not self.blink:
                for cell in step.cells:
                    board.draw_cursor(canvas, board.corner(cell))
            case Show.TURN_OVER:
                board.draw_turning(canvas, step.cells[0], progress)
            case Show.KING:
                closeups.draw_king(canvas, step.position, progress, self.quarters)

    def _draw_whole_panel(self, canvas: Canvas, step: AnimationStep) -> None:
        sheet = Canvas()
        if step.show is Show.WELCOME:
            closeups.draw_banner(sheet, _("Remember where the pictures lie!"))
        else:
            closeups.draw_find(sheet, step.position.saved[-1], self._progress(step.seconds))
        canvas.misfits += sheet.misfits
        canvas.draw(sheet.picture().upside_down() if self.quarters == 2 else sheet.picture(), 0, 0)


def _preview(controls: Controls | None) -> Push | None:
    return controls.preview if isinstance(controls, Picker) else None
