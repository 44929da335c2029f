"""The base of every scene that shows the garden: it makes moves and animates them."""

from collections import deque
from collections.abc import Iterable

from kakerlak.games.garden import animation, rules, sounds
from kakerlak.games.garden.animation import Pace, Shot
from kakerlak.games.garden.rules import Move, Played
from kakerlak.games.garden.views.oled import garden as oled
from kakerlak.games.garden.views.stage import garden as stage_view
from kakerlak.games.garden.views.state import BLINK, State
from kakerlak.kit.stage.motion import BEAT
from kakerlak.ui import hand
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import Cue
from kakerlak.ui.scene import FRAME, STAGE_FRAME, Scene


class BoardScene(Scene):
    """Makes moves in `position`, shows each in `state`, and then calls `ask`."""

    faces_seat = False

    def __init__(self, state: State) -> None:
        super().__init__(state.stage)
        self.state = state
        self.position = state.position
        self.animation: deque[Shot] = deque()

    def ask(self) -> None:
        """Is called when all has been shown, or the scene is back on top with nothing to show."""

    def made(self, played: Played) -> None:
        """Is called when a move has been made, before it is shown."""

    @property
    def pace(self) -> Pace:
        if self.state.running and self.state.wanted is None:
            return animation.RUNNING
        return animation.GUIDED if self.state.guided else animation.STEERED

    def enter(self) -> None:
        self.go_on()

    def make(self, move: Move, praise: Cue = sounds.SAVED) -> None:
        """Makes a move and shows it. `praise` is said if it saves a page."""
        played = rules.play(self.position, move)
        self.position, self.state.controls, self.state.glide = played.after, None, None
        self.made(played)
        self.show(animation.of_move(played, praise, hurried=self.pace is animation.RUNNING))

    def queue(self, shots: Iterable[Shot]) -> None:
        self.animation += animation.paced(shots, self.pace)

    def show(self, shots: Iterable[Shot]) -> None:
        self.state.hint = self.state.revealed = None
        self.queue(shots)
        self.go_on()

    def end_shot(self) -> None:
        self.animation.popleft()
        self.state.glide = None
        self.go_on()

    def go_on(self) -> None:
        """Begins the first shot of the animation, or asks if none is left."""
        self.cancel_timers()
        self.state.since, self.state.picked = self.stage.now, None
        if self.animation:
            self.begin(self.animation[0])
        else:
            self.state.shot, self.state.position = None, self.position
            self.ask()

    def begin(self, shot: Shot) -> None:
        self.state.begin(shot)
        if shot.heard:
            self.stage.play(*shot.heard)
        self.after(shot.seconds, self.end_shot)

    def draw(self, canvas: Canvas) -> None:
        oled.draw(canvas, self.state)

    def draw_stage(self, canvas: Canvas) -> None:
        stage_view.draw(canvas, self.state)

    def next_frame(self) -> float:
        state = self.state
        if oled.is_moving(state):
            return self.next_tick(state.since, FRAME)
        return self.next_tick(state.since, hand.STEP if state.guided and state.hint else BLINK)

    def next_stage_frame(self) -> float:
        moving = stage_view.is_moving(self.state)
        return self.next_tick(self.state.since, STAGE_FRAME if moving else BEAT)
