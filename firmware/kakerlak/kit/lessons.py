"""Runs a game's lessons: each is shown once, and then the players try it.

No press or hold ends them early. They are left as a match is, from the pause.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from kakerlak.kit.animated import Animated
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import Sound
from kakerlak.ui.game import Player
from kakerlak.ui.scene import Scene, Stage

Film = Callable[[Canvas, Sequence[Player], float], None]
"""Draws a sketch with these people in it, as it is some seconds after its start."""

_SKETCH_FRAME = 0.2


class Who(Enum):
    """Who tries a lesson."""

    EACH = auto()
    """Each learner has a go, in turn."""
    ALL = auto()
    """All the learners share one go."""
    NEXT = auto()
    """One learner has a go, and the next lesson is another's."""


@dataclass(frozen=True, eq=False)
class Lesson:
    """One rule. `show` and `go` make scenes that close themselves, and either may be left out.

    `go` gets the learners whose go it is, and how many goes of this lesson went before.
    """

    show: Callable[[], Scene] | None = None
    go: Callable[[Sequence[Player], int], Scene] | None = None
    who: Who = Who.EACH
    is_for: Callable[[Player], bool] = lambda player: True


def people(stage: Stage, seats: Sequence[int] = ()) -> list[Player]:
    """Returns the people who have joined, in that order, or else a player for each of `seats`."""
    joined = [player for player in stage.players.values() if not player.bot]
    return joined or [Player(seat) for seat in seats]


class Course(Scene):
    """Opens the scenes of its lessons one by one, and then calls `then`, or else closes.

    Somebody who joins on the way catches up. Somebody who pressed nothing in a whole go gets no
    more goes until they press again, so that the others do not wait for them.
    """

    name = "lesson"

    def __init__(
        self,
        stage: Stage,
        seats: Sequence[int],
        lessons: Sequence[Lesson],
        then: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(stage)
        self._seats = seats
        self._lessons = lessons
        self._then = then or stage.close
        self._shown: set[Lesson] = set()
        self._tried: set[tuple[Lesson, int]] = set()
        self._goes: Counter[Lesson] = Counter()
        self._asked_at: dict[int, float] = {}

    def enter(self) -> None:
        scene = next(filter(None, map(self._next_scene, self._lessons)), None)
        # Watching a lesson is not idling, so the game that follows gets its whole minute.
        self.stage.stay_awake()
        if scene is None:
            self._then()
            return
        # A lesson ends by itself, so it need not pause for want of presses.
        scene.idle_seconds = 600.0
        self.stage.open(scene)

    def _next_scene(self, lesson: Lesson) -> Scene | None:
        """Returns what is left to do of a lesson, and notes it as done."""
        learners = list(filter(lesson.is_for, people(self.stage, self._seats)))
        if learners and lesson.show and lesson not in self._shown:
            self._shown.add(lesson)
            return lesson.show()
        trying = self._whose_go(lesson, learners)
        if not (lesson.go and trying):
            return None
        for player in trying:
            self._tried.add((lesson, player.seat))
            self._asked_at[player.seat] = self.stage.now
        self._goes[lesson] += 1
        return lesson.go(trying, self._goes[lesson] - 1)

    def _whose_go(self, lesson: Lesson, learners: list[Player]) -> list[Player]:
        # If nobody presses at all, the first learner goes on, and sees the hand do it.
        present = [player for player in learners if self._is_there(player.seat)] or learners[:1]
        if lesson.who is Who.EACH:
            return [player for player in present if (lesson, player.seat) not in self._tried][:1]
        if self._goes[lesson]:
            return []
        if lesson.who is Who.ALL:
            return present
        return sorted(present, key=lambda player: self._asked_at.get(player.seat, -1))[:1]

    def _is_there(self, seat: int) -> bool:
        return self.stage.pressed_at.get(seat, -1) >= self._asked_at.get(seat, -1)


class Sketch(Animated):
    """A scene that the learners only watch, for `seconds` or until its sounds are over."""

    name = "lesson"

    def __init__(
        self,
        stage: Stage,
        seats: Sequence[int],
        draw: Film,
        draw_stage: Film,
        seconds: float,
        *sounds: Sound,
    ) -> None:
        super().__init__(stage)
        self.seat = next((player.seat for player in people(stage, seats)), None)
        self._seats = seats
        self._draw, self._draw_stage = draw, draw_stage
        self._least_seconds = seconds
        self._sounds = sounds

    def enter(self) -> None:
        self.after(max(self._least_seconds, self.stage.play(*self._sounds)), self.stage.close)

    def lamps(self) -> frozenset[int]:
        return frozenset(player.seat for player in people(self.stage, self._seats))

    def draw(self, canvas: Canvas) -> None:
        self._draw(canvas, people(self.stage, self._seats), self.seconds)

    def draw_stage(self, canvas: Canvas) -> None:
        self._draw_stage(canvas, people(self.stage, self._seats), self.seconds)

    def next_frame(self) -> float:
        return self.next_tick(self.began, _SKETCH_FRAME)
