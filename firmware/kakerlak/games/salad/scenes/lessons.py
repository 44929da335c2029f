"""Salad's lessons: the first ones, and those before somebody's first taboo card."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from kakerlak.games.salad import handicap, sounds
from kakerlak.games.salad.events import Answered, CardShown
from kakerlak.games.salad.rules import VEGETABLES, Card, Position, Word
from kakerlak.games.salad.rules.referee import Assist
from kakerlak.games.salad.views.oled import lesson as oled
from kakerlak.games.salad.views.stage import lesson as large
from kakerlak.games.salad.views.state import GOAL_CARD_SECONDS, GOAL_CARDS, Example, cards_left
from kakerlak.kit.goes import Go, Task
from kakerlak.kit.lessons import Course, Lesson, Who, people
from kakerlak.kit.sounds import INTRODUCTION, PASSED
from kakerlak.ui import effects
from kakerlak.ui.buttons import Button, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import Sound
from kakerlak.ui.game import Player
from kakerlak.ui.scene import STAGE_FRAME, Scene, Stage
from kakerlak.ui.translation import N_

_SHORTEST_GO = 11.0
_MOST_FOR_ALL_LESSONS = 3
"""A larger table skips the last lesson, since the one before has the same examples."""

# A layout makes an example's card and table from two different vegetables.
_Layout = Callable[[Word, Word], tuple[Card, Position]]


def _plain(one: Word, _other: Word) -> tuple[Card, Position]:
    return Card(one), Position()


def _same_card(one: Word, _other: Word) -> tuple[Card, Position]:
    return Card(one), Position(open=Card(one), said=one)


def _just_said(one: Word, other: Word) -> tuple[Card, Position]:
    return Card(one), Position(open=Card(other), said=one)


def _same_after_a_fib(one: Word, other: Word) -> tuple[Card, Position]:
    return Card(one), Position(open=Card(one), said=other)


def _taboo_card(one: Word, _other: Word) -> tuple[Card, Position]:
    return Card(one, taboo=True), Position()


def _after_its_taboo(one: Word, _other: Word) -> tuple[Card, Position]:
    return Card(one), Position(closed=Card(one, taboo=True), said=Word.COCKROACH)


@dataclass(frozen=True)
class Topic:
    """One rule. The robot plays the first of its examples, and the players the next ones."""

    key: str
    caption: str
    layouts: tuple[_Layout, ...]

    def example(self, number: int) -> Example:
        one, other = (VEGETABLES[(number + step) % len(VEGETABLES)] for step in (0, 2))
        return Example(*self.layouts[number % len(self.layouts)](one, other), self.caption)


FIRST = (
    Topic("name", N_("Slap what you see!"), (_plain,)),
    Topic("same", N_("Same card? Fib!"), (_same_card,)),
    Topic("said", N_("Just said? Fib!"), (_just_said, _just_said, _same_after_a_fib)),
    Topic("both", N_("Not these two!"), (_same_after_a_fib, _same_after_a_fib, _just_said)),
)
TABOO = (
    Topic("cockroach", N_("Slap the cockroach!"), (_taboo_card,)),
    Topic("taboo", N_("Taboo? Fib!"), (_after_its_taboo,)),
)


class CardGo(Go):
    """A go at a topic's example of this `number`. It emits no events, as a match may be on."""

    def __init__(
        self,
        stage: Stage,
        topic: Topic,
        number: int = 0,
        learners: Sequence[Player] = (),
        seconds: float = 0,
    ) -> None:
        self.topic = topic
        self.example = example = topic.example(number)
        legal = example.position.legal(example.card)
        # The hand picks another fib in each lesson, to show that several are right.
        first = (*FIRST, *TABOO).index(topic) % len(legal)
        task = Task(
            right=tuple(map(Button, legal[first:] + legal[:first])),
            draw=partial(oled.draw_example, example),
            rule=sounds.LESSONS[topic.key],
            lead_in=example.lead_in,
            tempting=Button(example.card.vegetable) if example.needs_fib else None,
        )
        super().__init__(stage, task, learners, seconds=max(seconds, _SHORTEST_GO))

    def enter(self) -> None:
        super().enter()
        self.stage.play(effects.later(effects.SWISH, self.example.turns_at))
        if said := self.example.position.said:
            self.stage.play(sounds.word(said))

    def sound_of(self, button: Button | None) -> Sound:
        return sounds.word(Word(button or Word.COCKROACH))

    def draw_stage(self, canvas: Canvas) -> None:
        large.draw_go(canvas, self.example, self.state(), self.stage.now - self.began)


class FirstGo(CardGo):
    """A go in the first lessons. Its card and its first try are events, as in a match."""

    _reported = False

    def asked(self) -> None:
        card, self._reported = self.example.card, False
        self.stage.emit(CardShown(self.learners[0].seat, card.vegetable.value, card.taboo))

    def tried(self, press: Press | None) -> None:
        if self._reported:
            return
        self._reported = True
        legal = [word.value for word in self.example.position.legal(self.example.card)]
        word = press.button.value if press else None
        fault = "late" if press is None else None if word in legal else "wrong"
        milliseconds = round((press.at - self.asked_at) * 1000) if press else None
        self.stage.emit(Answered(self.learners[0].seat, word, fault, legal, [], milliseconds))


def first_lessons(stage: Stage, seats: tuple[int, ...]) -> Scene:
    """Returns the lessons on the family game's rules, for everybody who has joined."""

    def lesson(topic: Topic) -> Lesson:
        def go(learners: Sequence[Player], number: int) -> Scene:
            return FirstGo(stage, topic, number + 1, learners, handicap.most_time(learners[0]))

        def is_for(player: Player) -> bool:
            spared = topic.example(0).needs_fib and Assist.NO_FIBS in handicap.assists(player)
            crowded = topic is FIRST[-1] and len(people(stage)) > _MOST_FOR_ALL_LESSONS
            return not (spared or crowded)

        return Lesson(partial(CardGo, stage, topic), go, is_for=is_for)

    cast, goal = Lesson(partial(Cast, stage, seats)), Lesson(partial(Goal, stage, seats))
    return Course(stage, seats, [cast, *map(lesson, FIRST), goal])


def taboo_lessons(
    stage: Stage, learners: Sequence[Player], seconds: float, then: Callable[[], None]
) -> Scene:
    """Returns the lessons on taboo cards, which `learners` try all at once."""
    seats = [player.seat for player in learners]

    def lesson(topic: Topic) -> Lesson:
        return Lesson(
            partial(CardGo, stage, topic),
            lambda trying, number: CardGo(stage, topic, number + 1, trying, seconds),
            Who.ALL,
            is_for=lambda player: player.seat in seats,
        )

    return Course(stage, seats, [lesson(topic) for topic in TABOO], then)


class _Sketch(Scene):
    """A short scene of the first lessons that the players only watch."""

    name = "lesson"

    def __init__(self, stage: Stage, seats: tuple[int, ...]) -> None:
        super().__init__(stage)
        self._seats = seats
        self.seat = self.people[0].seat

    @property
    def people(self) -> list[Player]:
        return people(self.stage, self._seats)

    @property
    def seconds(self) -> float:
        return self.stage.now - self.listens_from

    def lamps(self) -> frozenset[int]:
        return frozenset(player.seat for player in self.people)

    def next_stage_frame(self) -> float:
        return self.next_tick(self.listens_from, STAGE_FRAME)


class Cast(_Sketch):
    """Opens the first lessons by showing which hand is the robot's, and which the players'."""

    def enter(self) -> None:
        self.after(max(2.0, self.stage.play(INTRODUCTION)), self.stage.close)

    def draw(self, canvas: Canvas) -> None:
        oled.draw_cast(canvas, self.people)

    def draw_stage(self, canvas: Canvas) -> None:
        large.draw_cast(canvas, self.people, self.seconds)


class Goal(_Sketch):
    """Ends the first lessons by showing that an empty hand wins."""

    def enter(self) -> None:
        self.stage.play(effects.later(effects.SPARKLE, len(GOAL_CARDS) * GOAL_CARD_SECONDS))
        self.after(max(4.0, self.stage.play(PASSED, sounds.GOAL)), self.stage.close)

    def next_frame(self) -> float:
        return self.next_tick(self.listens_from, GOAL_CARD_SECONDS)

    def draw(self, canvas: Canvas) -> None:
        oled.draw_goal(canvas, self.people[0], cards_left(self.seconds))

    def draw_stage(self, canvas: Canvas) -> None:
        large.draw_goal(canvas, self.people, self.seconds)
