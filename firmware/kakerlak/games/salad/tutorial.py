"""Salad's two courses: the first lessons, and those before a first taboo card."""

from collections.abc import Callable, Sequence

from kakerlak.games.salad import handicap, lesson_view, lessons, sounds
from kakerlak.games.salad.art import CLOTH
from kakerlak.games.salad.course import TEACHER, Course
from kakerlak.games.salad.events import Answered, CardShown
from kakerlak.games.salad.lessons import Lesson
from kakerlak.games.salad.names import Assist
from kakerlak.games.salad.rules import Word
from kakerlak.ui import widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import LEFT, RIGHT
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import face
from kakerlak.ui.game import Player
from kakerlak.ui.scene import Scene, Stage, ticks
from kakerlak.ui.sprites import ICONS, emblem
from kakerlak.ui.translation import _


def _people(stage: Stage, seats: tuple[int, ...]) -> list[Player]:
    joined = [player for player in stage.players.values() if not player.bot]
    return joined or [Player(seat) for seat in seats]


class Introduction(Scene):
    """Opens the tutorial: whose hand is the robot's, and whose faces are the players'."""

    name = "lesson"
    _SECONDS = 2.0

    def __init__(self, stage: Stage, seats: tuple[int, ...]) -> None:
        super().__init__(stage)
        self.seat = seats[0]
        self._seats = seats

    def enter(self) -> None:
        seconds = max(self._SECONDS, self.stage.play(sounds.INTRODUCTION))
        self.after(seconds, lambda: self.stage.replace(Tutorial(self.stage, self._seats)))

    def lamps(self) -> frozenset[int]:
        return frozenset(player.seat for player in _people(self.stage, self._seats))

    def draw(self, canvas: Canvas) -> None:
        faces = [face(player) for player in _people(self.stage, self._seats)]
        canvas.backdrop(CLOTH)
        lesson_view.draw_cast(canvas, face(TEACHER), faces)
        canvas.text(_("First"), 24, 49, room=29)
        canvas.text(_("You"), 96, 49, room=32, colour="y")


class Tutorial(Course):
    """The first lessons, for everybody who has joined. Its cards and answers are events."""

    budget_seconds = 75.0

    def __init__(self, stage: Stage, seats: tuple[int, ...]) -> None:
        super().__init__(stage, lessons.FAMILY)
        self._seats = seats

    def learners(self, lesson: Lesson) -> Sequence[Player]:
        people = _people(self.stage, self._seats)
        if len(people) > lesson.most_players:
            return []
        if lesson.nth(0).needs_fib:
            return [player for player in people if Assist.NO_FIBS not in handicap.assists(player)]
        return people

    def asked(self, learner: Player) -> None:
        card = self.example.card
        self.stage.emit(CardShown(learner.seat, card.vegetable.value, card.taboo))

    def answered(self, learner: Player, word: Word | None, milliseconds: int | None) -> None:
        legal = [each.value for each in self.example.legal]
        fault = "late" if word is None else None if word in legal else "wrong"
        said = word.value if word else None
        self.stage.emit(Answered(learner.seat, said, fault, legal, [], milliseconds))

    def finish(self) -> None:
        self.stage.replace(Goal(self.stage, self.learners(lessons.FAMILY[0])[0]))


class TabooLessons(Course):
    """The lessons before a match's first taboo card. They emit no events, as they are no turns."""

    budget_seconds = 45.0

    def __init__(self, stage: Stage, learners: Sequence[Player], then: Callable[[], None]) -> None:
        super().__init__(stage, lessons.TABOO)
        self._learners = learners
        self._silent: set[int] = set()
        self._then = then

    def learners(self, lesson: Lesson) -> Sequence[Player]:
        # The match does not wait twice for somebody who takes no part.
        return [player for player in self._learners if player.seat not in self._silent]

    def answered(self, learner: Player, word: Word | None, milliseconds: int | None) -> None:
        if word is None:
            self._silent.add(learner.seat)

    def finish(self) -> None:
        self._then()


class Goal(Scene):
    """Ends the tutorial: a hand of cards runs out, and wins the trophy."""

    name = "lesson"
    _CARDS, _CARD_SECONDS, _SECONDS = 3, 0.6, 4.0

    def __init__(self, stage: Stage, player: Player) -> None:
        super().__init__(stage)
        self.seat = player.seat
        self._player = player
        self._began = stage.now

    def enter(self) -> None:
        self._began = self.stage.now
        spoken = self.stage.play(sounds.PASSED, sounds.GOAL)
        self.after(max(self._SECONDS, spoken), self.stage.close)

    def next_frame(self) -> float:
        return self.next_tick(self._began, self._CARD_SECONDS)

    def draw(self, canvas: Canvas) -> None:
        played = ticks(self.stage.now - self._began, self._CARD_SECONDS)
        canvas.backdrop(CLOTH)
        lesson_view.draw_goal(canvas, face(self._player), max(self._CARDS - played, 0))
        canvas.text(_("No cards left? You win!"), WIDTH // 2, 38, align="centre")
        canvas.draw(emblem(LEFT, 9), 0, widgets.FOOTER)
        taken = widgets.hint(canvas, RIGHT, _("hold to pause"), 10, widgets.FOOTER, room=106)
        canvas.draw(ICONS["pause"], taken + 13, widgets.FOOTER)
