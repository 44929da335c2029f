"""A contest's lesson: the robot answers one question, and then everybody answers another."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from kakerlak.kit import goes
from kakerlak.kit.lessons import Course, Lesson, Who
from kakerlak.kit.rounds import stage as stage_view
from kakerlak.kit.rounds.hooks import Example, Hooks, practice
from kakerlak.kit.rounds.tally import LOOK_MS, Question, Round
from kakerlak.kit.rounds.timed_sounds import play_in_time
from kakerlak.kit.rounds.view import Phase, View
from kakerlak.kit.stage import animals, places
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.views.goes import GoState
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import Cue
from kakerlak.ui.game import Player
from kakerlak.ui.scene import FRAME, Scene, Stage

_PHASES = {goes.Phase.LEAD_IN: Phase.LEAD_IN, goes.Phase.DONE: Phase.VERDICT}
_ROOM_FOR_THE_HAND = 17
_STAGE_X = 130


def course(stage: Stage, seats: Sequence[int], game: Hooks) -> Scene:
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
        game: Hooks,
        question: Question,
        rule: Cue | None,
        learners: Sequence[Player] = (),
    ) -> None:
        task = goes.Task(question.right, self._draw_game, self._draw_stage, rule, question.lead_in)
        super().__init__(stage, task, learners, seconds=max(10, question.seconds))
        self.music_from = game.package()
        self._game = game
        self._round = Round(question, (1,))
        self._tally = practice(game)

    def enter(self) -> None:
        super().enter()
        play_in_time(self, self.began, self._game.sounds(self._view()))

    def state(self) -> GoState:
        return replace(super().state(), doing=self._game.mood(self._view(), 1) or Mood.THINK)

    def _view(self) -> View:
        phase, round = _PHASES.get(self.phase, Phase.ASK), self._round
        began = self.phase_began
        if phase is Phase.ASK:
            began = self.began + round.question.lead_in
        elif phase is Phase.VERDICT and self.pressed:
            round = round.with_press(1, self.pressed, LOOK_MS)
        now = self.stage.now
        return View(phase, max(0.0, now - began), now - self.began, round, self._tally)

    def _draw_game(self, canvas: Canvas, seconds: float) -> None:
        with canvas.moved(-_ROOM_FOR_THE_HAND, 0):
            self._game.draw(canvas, self._view())

    def _draw_stage(self, canvas: Canvas, seconds: float) -> None:
        state = self.state()
        x, y = places.row(sorted(state.players))[state.doers_seat].point(up=animals.HEIGHT // 2)
        view = replace(self._view(), spots={1: (x - _STAGE_X, y - stage_view.SOFA_Y)})
        with stage_view.lighting(canvas, self._game, view):
            stage_view.draw_room(canvas, self._game, view)
        with canvas.moved(_STAGE_X, stage_view.SOFA_Y):
            self._game.draw_stage(canvas, view)

    def next_frame(self) -> float:
        return self.next_tick(self.phase_began, FRAME)
