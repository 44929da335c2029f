"""The base of every scene that shows the garden: it makes moves and animates them."""

from collections import deque
from collections.abc import Iterable, Sequence

from kakerlak.games.garden import rules, sounds
from kakerlak.games.garden.animation import AnimationStep, Show, animation_of
from kakerlak.games.garden.log import Played
from kakerlak.games.garden.rules import Move, Position
from kakerlak.games.garden.views.moment import BLINK, Moment
from kakerlak.games.garden.views.oled import garden as oled
from kakerlak.games.garden.views.stage import garden as stage_view
from kakerlak.kit.stage import animals
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import Cue
from kakerlak.ui.game import Player
from kakerlak.ui.scene import FRAME, STAGE_FRAME, Scene, Stage

SETTLING_SECONDS = 0.5
"""How long things on the stage move after a cursor or an offer has come."""

_MOVING = (Show.COVER, Show.FIND, Show.JOIN, Show.TURN_OVER, Show.KING, Show.GLIDE)


class BoardScene(Scene):
    """Makes moves and animates them. `position` is the latest, and `shown` the one on screen."""

    faces_seat = False

    def __init__(self, stage: Stage, position: Position, players: Sequence[Player]) -> None:
        super().__init__(stage)
        self.position = position
        self.laid = position.halves
        self.players = players
        self.animation: deque[AnimationStep] = deque()
        self.reader: int | None = None
        """The seat toward which signs and close-ups are turned."""
        self.since = stage.now
        self._begun: AnimationStep | None = None

    def played(self, played: Played) -> None:
        """Is called when a move has been made, before it is shown."""

    def began(self, step: AnimationStep) -> None:
        """Is called once as each step of the animation begins. It may be cut short at once."""

    def ask(self) -> None:
        """Is called when all has been shown, or the scene is back on top with nothing to show."""

    def animate(self, played: Played, praise: Cue) -> Iterable[AnimationStep]:
        return animation_of(played, praise)

    def enter(self) -> None:
        self._begin_step()

    def make(self, move: Move, praise: Cue = sounds.SAVED) -> None:
        """Makes a move and shows it. `praise` is said if it saves a page."""
        played = Played(self.position, move, rules.play(self.position, move))
        self.position = played.outcome.position
        self.played(played)
        self.show(self.animate(played, praise))

    def show(self, steps: Iterable[AnimationStep]) -> None:
        self.cancel_timers()
        self.animation.extend(steps)
        self._begin_step()

    def end_step(self) -> None:
        self.cancel_timers()
        self.animation.popleft()
        self._begin_step()

    @property
    def step(self) -> AnimationStep | None:
        return self.animation[0] if self.animation else None

    @property
    def shown(self) -> Position:
        return self.step.position if self.step else self.position

    def moment(self) -> Moment:
        return Moment(
            position=self.shown,
            laid=self.laid,
            players=self.players,
            asked=self.shown.player,
            table=self.stage.table,
            reader=self.reader,
            awaits_a_person=self.seat is not None,
            step=self.step,
            seconds=self.stage.now - self.since,
            now=self.stage.now,
        )

    def draw(self, canvas: Canvas) -> None:
        oled.draw(canvas, self.moment())

    def draw_stage(self, canvas: Canvas) -> None:
        stage_view.draw(canvas, self.moment())

    def next_stage_frame(self) -> float:
        seconds = self.step.seconds if self.step else SETTLING_SECONDS
        moving = self.stage.now < self.since + seconds
        return self.next_tick(self.since, STAGE_FRAME if moving else animals.BEAT)

    def next_frame(self) -> float:
        moving = self.step and self.step.show in _MOVING
        return self.next_tick(self.since, FRAME if moving else BLINK)

    def _begin_step(self) -> None:
        self.since, step = self.stage.now, self.step
        if step is None:
            self.ask()
            return
        if heard := (*step.effects, *step.sounds):
            self.stage.play(*heard)
        if step is not self._begun:
            self._begun = step
            self.began(step)
        if self.seat is None or not step.waits_for_a_person:
            self.after(step.seconds, self.end_step)
