"""A contest's lesson: the robot answers one question, and then everybody answers another."""

from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial

from kakerlak.kit import goes
from kakerlak.kit.lessons import Course, Lesson, Who
from kakerlak.kit.rounds.rules import Example, Rules, practice
from kakerlak.kit.rounds.tally import LOOK_MS, Question, Round
from kakerlak.kit.rounds.view import Phase, View
from kakerlak.kit.stage import rooms
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import Cue, Sound
from kakerlak.ui.game import Player
from kakerlak.ui.scene import FRAME, STAGE_FRAME, Scene, Stage

_PHASES = {goes.Phase.LEAD_IN: Phase.LEAD_IN, goes.Phase.DONE: Phase.VERDICT}
_ROOM_FOR_THE_HAND = 17
_STAGE_MIDDLE = (130, 64)


def course(stage: Stage, seats: Sequence[int], game: Rules) -> Scene:
    def lesson(example: Example) -> Lesson:
        def go(learners: Sequence[Player], number: int) -> Scene:
            return _Go(stage, game, example.tried or example.shown, None, learners)

        return Lesson(partial(_Go, stage, game, example.shown, example.rule), go, Who.ALL)

    return Course(stage, seats, [lesson(example) for example in game.examples()])


class _Go(goes.Go):
    """A go at one question, which the game draws as it does in a match."""

    def __init__(
        self,
        stage: Stage,
        game: Rules,
        question: Question,
        rule: Cue | None,
        learners: Sequence[Player] = (),
    ) -> None:
        task = goes.Task(question.right, self._draw_game, self._draw_stage, rule, question.lead_in)
        super().__init__(stage, task, learners, seconds=max(10, question.seconds))
        self._game = game
        self._round = Round(question, (1,))

    def enter(self) -> None:
        super().enter()
        for number, (seconds, sound) in enumerate(self._game.sounds(self._view())):
            self.after(seconds, partial(self._play, sound), name=("sound", number))

    def _play(self, sound: Sound) -> None:
        self.stage.play(sound)

    def _view(self) -> View:
        phase, round = _PHASES.get(self.phase, Phase.ASK), self._round
        began = self.phase_began
        if phase is Phase.ASK:
            began = self.began + round.question.lead_in
        elif phase is Phase.VERDICT and self.pressed:
            round = round.with_press(1, self.pressed, LOOK_MS)
        return View(phase, max(0.0, self.stage.now - began), round, practice(self._game))

    def _draw_game(self, canvas: Canvas, seconds: float) -> None:
        with canvas.moved(-_ROOM_FOR_THE_HAND, 0):
            self._game.draw(canvas, self._view())

    def _draw_stage(self, canvas: Canvas, seconds: float) -> None:
        view = self._view()
        with canvas.recoloured(*rooms.NIGHT) if self._game.is_dark(view) else nullcontext():
            self._game.draw_room(canvas, view)
        with canvas.moved(*_STAGE_MIDDLE):
            self._game.draw_stage(canvas, view)

    def next_stage_frame(self) -> float:
        return self.next_tick(self.phase_began, STAGE_FRAME)

    def next_frame(self) -> float:
        return self.next_tick(self.phase_began, FRAME)
