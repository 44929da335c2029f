"""The base of every scene that shows the garden: it makes moves and animates them."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import partial

from kakerlak.games.garden import rules
from kakerlak.games.garden.controls.picker import reach
from kakerlak.games.garden.log import Played
from kakerlak.games.garden.rules import Move, Phase, Position
from kakerlak.games.garden.scenes.animation import AnimationStep, Show, animation_of
from kakerlak.games.garden.views import art
from kakerlak.games.garden.views.oled import board, closeups
from kakerlak.games.garden.views.oled.board import CELL, Appearance, Carry
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import FRAME, Scene, Stage, ticks

BLINK = 0.4

_MOVING = (Show.COVER, Show.FIND, Show.JOIN, Show.TURN_OVER, Show.KING, Show.GLIDE)


class BoardScene(Scene):
    """A garden whose `position` awaits the next move, and runs ahead of any `animation`."""

    faces_seat = False

    def __init__(self, stage: Stage, position: Position, appearance: Appearance) -> None:
        super().__init__(stage)
        self.position = position
        self.appearance = appearance
        self.animation: deque[AnimationStep] = deque()
        self.reader: int | None = None
        """The seat toward which signs and close-ups are turned."""
        self.since = stage.now
        self._begun: AnimationStep | None = None

    def played(self, played: Played) -> None:
        """Called when a move has been made, before it is shown."""

    def began(self, step: AnimationStep) -> None:
        """Called once as each step of the animation begins. It may be cut short at once."""

    def awaits_move(self) -> None:
        """Called when all has been shown, or the scene is back on top with nothing to show."""

    def animate(self, played: Played) -> Iterable[AnimationStep]:
        return animation_of(played)

    def draw_margins(self, canvas: Canvas) -> None:
        """Draws what lies outside the wall."""

    def draw_awaiting(self, canvas: Canvas) -> None:
        """Draws the garden while there is no animation."""
        board.draw_garden(canvas, self.appearance, self.position)

    def enter(self) -> None:
        self._begin_step()

    def make(self, move: Move) -> None:
        played = Played(self.position, move, rules.play(self.position, move))
        self.position = played.outcome.position
        self.played(played)
        self.show(self.animate(played))

    def show(self, steps: Iterable[AnimationStep]) -> None:
        self.cancel_timers()
        self.animation.extend(steps)
        self._begin_step()

    def end_step(self) -> None:
        self.cancel_timers()
        self.animation.popleft()
        self._begin_step()

    @property
    def shown(self) -> Position:
        return self.animation[0].position if self.animation else self.position

    @property
    def quarters(self) -> int:
        return self.stage.table.view(self.reader).quarters

    @property
    def blink(self) -> bool:
        return ticks(self.stage.now - self.since, BLINK) % 2 == 1

    def progress(self, seconds: float) -> float:
        return min(1.0, (self.stage.now - self.since) / seconds + 1e-6)

    def next_frame(self) -> float:
        moving = self.animation and self.animation[0].show in _MOVING
        return self.next_tick(self.since, FRAME if moving else BLINK)

    def draw(self, canvas: Canvas) -> None:
        step = self.animation[0] if self.animation else None
        if step and (whole := self._whole_panel(step)):
            self.draw_facing(canvas, whole)
            return
        board.draw_lawn(canvas, self.appearance)
        self.draw_margins(canvas)
        if step:
            self.draw_step(canvas, step)
        else:
            self.draw_awaiting(canvas)

    def draw_facing(self, canvas: Canvas, draw: Callable[[Canvas], None]) -> None:
        """Draws a picture that fills the panel, upside down for a reader across the table."""
        if self.quarters != 2:
            draw(canvas)
            return
        sheet = Canvas()
        draw(sheet)
        canvas.draw(sheet.picture().facing(2), 0, 0)

    def draw_step(self, canvas: Canvas, step: AnimationStep) -> None:
        appearance, position, progress = self.appearance, step.position, self.progress(step.seconds)
        if step.show is Show.COVER or position.phase is Phase.STUDY:
            board.draw_study(canvas, appearance, position, progress * (step.show is Show.COVER))
        else:
            push = step.push
            carry = Carry(push, round(CELL * reach(push) * progress)) if push else None
            board.draw_garden(canvas, appearance, position, carry)
        match step.show:
            case Show.LOOK | Show.GLIMPSE:
                closeups.draw_look(canvas, appearance, position, step.cells[0], self.quarters)
            case Show.PAIR | Show.TOUR | Show.POINT if not self.blink:
                for cell in step.cells:
                    board.draw_cursor(canvas, appearance.corner(cell))
            case Show.TURN_OVER:
                board.draw_turning(canvas, appearance.corner(step.cells[0]), progress)
            case Show.KING:
                closeups.draw_king(canvas, appearance, position, progress, self.quarters)

    def _begin_step(self) -> None:
        self.since = self.stage.now
        if not self.animation:
            self.awaits_move()
            return
        step = self.animation[0]
        if step.sounds:
            self.stage.play(*step.sounds)
        if step is not self._begun:
            self._begun = step
            self.began(step)
        if self.seat is None or not step.waits_for_a_person:
            self.after(step.seconds, self.end_step)

    def _whole_panel(self, step: AnimationStep) -> Callable[[Canvas], None] | None:
        match step.show:
            case Show.WELCOME:
                return closeups.draw_welcome
            case Show.FIND | Show.JOIN:
                draw = closeups.draw_find if step.show is Show.FIND else closeups.draw_join
                return partial(draw, page=step.page, progress=self.progress(step.seconds))
            case Show.PICTURE:
                return lambda canvas: canvas.draw(art.full_page(step.page), 0, 0)
            case Show.WANTED:
                face = self.appearance.face(step.position.player)
                return partial(closeups.draw_wanted, face=face, page=step.page)
            case _:
                return None
