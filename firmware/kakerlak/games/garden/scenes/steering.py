"""Lets players steer a scene's cursor with buttons and touches."""

from kakerlak.games.garden import sounds
from kakerlak.games.garden.animation import Shot, Show
from kakerlak.games.garden.controls import picker
from kakerlak.games.garden.controls.picker import Controls, StudyCursor
from kakerlak.games.garden.rules import CELLS, Move, Slide
from kakerlak.games.garden.scenes.board import BoardScene
from kakerlak.games.garden.views.state import Glide
from kakerlak.ui import effects, tunes
from kakerlak.ui.buttons import OK, Button

_GLIDE_SECONDS = 0.24


class SteeringScene(BoardScene):
    """Moves the cursor for the scene's `seat`, and makes each move that is confirmed."""

    _advice: Move | None = None

    def allows(self, move: Move) -> bool:
        """Returns whether a confirmed move is to be made now."""
        return True

    def show_cursor(self) -> None:
        self.state.controls = self.state.controls or picker.controls_for(self.position)

    def advise(self, move: Move) -> None:
        """Hints at each button on the way to this move, until any move is made."""
        state, seat = self.state, self.seat
        if state.controls and seat:
            self._advice = move
            state.hint = picker.presses(state.controls, move, self.stage.table, seat)[0]

    def steer(self, seat: int, button: Button) -> None:
        """Takes a press by the player. A vegetable skips any shot that can be seen again."""
        state = self.state
        if state.shot and state.controls is None and button is OK:
            if not state.shot.is_shown_once:
                self.end_shot()
        elif controls := self._skip_to_the_cursor():
            self._go_to(picker.pressed(controls, button, self.stage.table, seat))

    def touch(self, choice: int | str) -> None:
        """Takes a touch of a cell, by its number, or of the skip sign."""
        if controls := self._skip_to_the_cursor():
            self._go_to(controls.touched(CELLS[choice] if isinstance(choice, int) else None))

    def point(self, controls: Controls) -> None:
        """Moves the cursor, and lets what it holds glide after it."""
        state, stage = self.state, self.stage
        old, new = state.controls and state.controls.preview, controls.preview
        state.controls, state.since, state.glide = controls, stage.now, None
        if push := new or old:
            start = old.distance if old and old.direction == push.direction else 0
            state.glide = Glide(push, start, new.distance if new else 0, _GLIDE_SECONDS)
            slides = isinstance(push, Slide)
            forward = sounds.SLIDE if slides else tunes.CONFIRM
            noise = effects.SLIDE if slides else effects.BOING
            stage.play(noise, forward if state.glide.end > start else tunes.BACK)
        else:
            stage.play(tunes.MOVE)
        if state.hint and self._advice:
            self.advise(self._advice)
        if isinstance(controls, StudyCursor) and not controls.lifted:
            name = sounds.NAMES[state.position.half(controls.cell)]
            self.show([Shot(Show.LOOK, state.position, (name,), (controls.cell,))])

    def _skip_to_the_cursor(self) -> Controls | None:
        if any(shot.is_shown_once for shot in self.animation):
            return None
        while self.animation:
            self.end_shot()
        return self.state.controls

    def _go_to(self, after: Controls | Move) -> None:
        if after == self.state.controls:
            self.stage.play(tunes.REFUSE)
        elif isinstance(after, Controls):
            self.point(after)
        elif self.allows(after):
            self.stage.play(tunes.CONFIRM)
            self.make(after, sounds.SAVED if self.state.hint else sounds.FOUND)
