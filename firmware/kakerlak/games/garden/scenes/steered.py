"""A garden that the players steer with a cursor, as in the easy, normal and harder modes."""

from dataclasses import replace

from kakerlak.games.garden import sounds
from kakerlak.games.garden.animation import AnimationStep, Show
from kakerlak.games.garden.controls import picker
from kakerlak.games.garden.controls.picker import Controls, Picker, Push, StudyCursor, reach
from kakerlak.games.garden.rules import CELLS, Direction, Move, Slide
from kakerlak.games.garden.scenes.board import BoardScene
from kakerlak.games.garden.views.moment import Carry, Moment, progress
from kakerlak.ui import effects, tunes
from kakerlak.ui.buttons import OK, Button
from kakerlak.ui.cues import Cue

GLIDE_SECONDS = 0.24


class SteeredScene(BoardScene):
    """A garden with a cursor. Once `advise` has named a move, it shows each button toward it."""

    controls: Controls | None = None
    _glide: Carry | None = None
    _advice: Move | None = None
    _next_press: Direction | None = None

    def ask(self) -> None:
        self.controls = self.controls or picker.controls_for(self.position)

    def make(self, move: Move, praise: Cue = sounds.SAVED) -> None:
        self.controls = self._glide = self._advice = None
        super().make(move, praise)

    def confirm(self, seat: int, move: Move) -> None:
        """Makes the move that this seat's cockroach has chosen."""
        self.stage.play(tunes.CONFIRM)
        self.make(move, sounds.SAVED if self._advice else sounds.FOUND)

    def advise(self, move: Move) -> None:
        if self.controls:
            self._advice, self._next_press = move, picker.presses(self.controls, move)[0]

    @property
    def hinted(self) -> Button | None:
        """The next button toward the advised move, from where the player sits."""
        if self._advice is None or self.seat is None:
            return None
        return picker.button_for(self._next_press, self.stage.table, self.seat)

    def take(self, seat: int, button: Button) -> None:
        """Handles a press by the player. A vegetable skips any step that can be seen again."""
        if self.step and self.controls is None and button is OK:
            if not self.step.is_shown_once:
                self.end_step()
        elif controls := self._skip_to_the_cursor():
            if button is OK:
                self._go_to(seat, controls.confirmed())
            else:
                self._go_to(seat, controls.steered(self.stage.table.direction(seat, button)))

    def touch(self, choice: int | str) -> None:
        """Handles a touch of a cell, by its number, or of the skip sign."""
        if self.seat is not None and (controls := self._skip_to_the_cursor()):
            cell = CELLS[choice] if isinstance(choice, int) else None
            self._go_to(self.seat, controls.touched(cell))

    def point(self, controls: Controls) -> None:
        """Moves the cursor, and lets what it holds glide after it."""
        old, new = _preview(self.controls), _preview(controls)
        self.controls, self.since, self._glide = controls, self.stage.now, None
        if push := new or old:
            start = reach(old) if old and old.direction == push.direction else 0
            self._glide = Carry(push, start, reach(new) if new else 0)
            slides = isinstance(push, Slide)
            forward = sounds.SLIDE if slides else tunes.CONFIRM
            noise = effects.SLIDE if slides else effects.BOING
            self.stage.play(noise, forward if self._glide.end > start else tunes.BACK)
        else:
            self.stage.play(tunes.MOVE)
        if self._advice:
            self.advise(self._advice)
        if isinstance(controls, StudyCursor) and not controls.lifted:
            name = sounds.NAMES[self.position.half(controls.cell)]
            self.show([AnimationStep(Show.LOOK, self.position, (controls.cell,), (name,))])

    def moment(self) -> Moment:
        moment = super().moment()
        moment.controls, moment.hint = self.controls, self.hinted
        if self._glide and (self._glided < 1 or _preview(self.controls)):
            moment.carry = replace(self._glide, progress=self._glided)
        return moment

    def next_frame(self) -> float:
        if self._glide and self._glided < 1:
            return self.next_tick(self.since)
        return super().next_frame()

    @property
    def _glided(self) -> float:
        return progress(self.stage.now - self.since, GLIDE_SECONDS)

    def _skip_to_the_cursor(self) -> Controls | None:
        if any(step.is_shown_once for step in self.animation):
            return None
        while self.animation:
            self.end_step()
        return self.controls

    def _go_to(self, seat: int, after: Controls | Move) -> None:
        if not isinstance(after, Controls):
            self.confirm(seat, after)
        elif after == self.controls:
            self.stage.play(tunes.REFUSE)
        else:
            self.point(after)


def _preview(controls: Controls | None) -> Push | None:
    return controls.preview if isinstance(controls, Picker) else None
