"""Salad's lessons: the first ones, and those before somebody's first taboo card."""

from collections.abc import Callable, Sequence
from functools import partial

from kakerlak.games.salad import handicap, sounds
from kakerlak.games.salad.events import Answered, CardShown
from kakerlak.games.salad.rules import VEGETABLES, Card, Position, Word
from kakerlak.games.salad.rules.referee import Assist
from kakerlak.games.salad.scenes.sitting import Sitting
from kakerlak.games.salad.views.example import GOAL_CARD_SECONDS, GOAL_CARDS, Example
from kakerlak.games.salad.views.oled import lesson as oled
from kakerlak.games.salad.views.stage import lesson as stage_view
from kakerlak.kit.goes import Go, Task
from kakerlak.kit.lessons import Course, Lesson, Sketch, Who, people
from kakerlak.kit.records import owner
from kakerlak.kit.sounds import INTRODUCTION, PASSED
from kakerlak.ui import effects
from kakerlak.ui.buttons import Button, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import Sound
from kakerlak.ui.game import Player
from kakerlak.ui.scene import Scene, Stage
from kakerlak.ui.translation import N_

FIRST, TABOO = ("name", "same", "said", "both"), ("cockroach", "taboo")
"""The topics. Each is one rule, and has its spoken line in `sounds.LESSONS`."""

_CAPTIONS = {
    "name": N_("Slap what you see!"),
    "same": N_("Same card? Fib!"),
    "said": N_("Just said? Fib!"),
    "both": N_("Not these two!"),
    "cockroach": N_("Slap the cockroach!"),
    "taboo": N_("Taboo? Fib!"),
}
_SHORTEST_GO = 11.0
_MOST_FOR_ALL_LESSONS = 3
"""A larger table skips the last lesson, since the one before has the same examples."""


def example(topic: str, number: int) -> Example:
    """Returns one of a topic's examples. The robot plays number 0, and the players the next."""
    one, other = (VEGETABLES[(number + step) % len(VEGETABLES)] for step in (0, 2))
    just_said, after_a_fib = Position(Card(other), said=one), Position(Card(one), said=other)
    positions = {
        "same": [Position(Card(one), said=one)],
        "said": [just_said, just_said, after_a_fib],
        "both": [after_a_fib, after_a_fib, just_said],
        "taboo": [Position(closed=Card(one, taboo=True), said=Word.COCKROACH)],
    }.get(topic, [Position()])
    card = Card(one, taboo=topic == "cockroach")
    return Example(card, positions[number % len(positions)], _CAPTIONS[topic])


class CardGo(Go):
    """A go at a topic's example of this `number`.

    In the first lessons its card and its first try are events, as in a match. The taboo lessons
    emit none, because a match is on.
    """

    def __init__(
        self,
        stage: Stage,
        topic: str,
        number: int = 0,
        learners: Sequence[Player] = (),
        seconds: float = 0,
    ) -> None:
        self.topic = topic
        self.example = shown = example(topic, number)
        self._legal = legal = [word.value for word in shown.position.legal(shown.card)]
        self._reports_try = False
        # The hand picks another fib in each lesson, to show that several are right.
        first = (*FIRST, *TABOO).index(topic) % len(legal)
        task = Task(
            right=tuple(map(Button, legal[first:] + legal[:first])),
            draw=partial(oled.draw_example, shown),
            rule=sounds.LESSONS[topic],
            lead_in=shown.lead_in,
            tempting=Button(shown.card.vegetable) if shown.needs_fib else None,
        )
        super().__init__(stage, task, learners, seconds=max(seconds, _SHORTEST_GO))

    def enter(self) -> None:
        super().enter()
        self.stage.play(effects.later(effects.SWISH, self.example.turns_at))
        if said := self.example.position.said:
            self.stage.play(sounds.word(said))

    def asked(self) -> None:
        if self.topic in FIRST:
            card, self._reports_try = self.example.card, True
            self.stage.emit(CardShown(self.learners[0].seat, card.vegetable.value, card.taboo))

    def tried(self, press: Press | None) -> None:
        if self._reports_try:
            self._reports_try, seat = False, self.learners[0].seat
            word = press.button.value if press else None
            fault = "late" if press is None else None if word in self._legal else "wrong"
            milliseconds = round((press.at - self.asked_at) * 1000) if press else None
            self.stage.emit(Answered(seat, word, fault, self._legal, [], milliseconds))

    def sound_of(self, button: Button | None) -> Sound:
        return sounds.word(Word(button or Word.COCKROACH))

    def draw_stage(self, canvas: Canvas) -> None:
        stage_view.draw_go(canvas, self.example, self.state(), self.seconds)


def first_lessons(stage: Stage, seats: tuple[int, ...]) -> Scene:
    """Returns the lessons on the family game's rules, for everybody who has joined."""

    def lesson(topic: str) -> Lesson:
        def go(learners: Sequence[Player], number: int) -> Scene:
            return CardGo(stage, topic, number + 1, learners, handicap.most_time(learners[0]))

        def is_for(player: Player) -> bool:
            spared = example(topic, 0).needs_fib and Assist.NO_FIBS in handicap.assists(player)
            crowded = topic == FIRST[-1] and len(people(stage)) > _MOST_FOR_ALL_LESSONS
            return not (spared or crowded)

        return Lesson(partial(CardGo, stage, topic), go, is_for=is_for)

    won = effects.later(effects.SPARKLE, len(GOAL_CARDS) * GOAL_CARD_SECONDS)
    cast = partial(Sketch, stage, seats, oled.draw_cast, stage_view.draw_cast, 2.0, INTRODUCTION)
    goal = partial(
        Sketch, stage, seats, oled.draw_goal, stage_view.draw_goal, 4.0, PASSED, sounds.GOAL, won
    )
    return Course(stage, seats, [Lesson(cast), *map(lesson, FIRST), Lesson(goal)])


def taboo_lessons(stage: Stage, sitting: Sitting, then: Callable[[], None]) -> Scene | None:
    """Returns the lessons on taboo cards, if the next card is one and somebody is new to them."""
    match, terms, players = sitting.match, sitting.referee.terms, sitting.company.players
    if not (terms.teach and sitting.referee.state.card.taboo):
        return None
    taught = match.records.get("taught", [])
    fibbers = [seat for seat in sitting.company.people if not terms.helps(seat, Assist.NO_FIBS)]
    new = {seat: owner(players[seat]) for seat in fibbers if owner(players[seat]) not in taught}
    seconds = 0 if terms.banks else max(terms.seconds.values())

    def lesson(topic: str) -> Lesson:
        return Lesson(
            partial(CardGo, stage, topic),
            lambda learners, number: CardGo(stage, topic, number + 1, learners, seconds),
            Who.ALL,
            is_for=lambda player: player.seat in new,
        )

    def note_taught() -> None:
        match.save_records(match.records | {"taught": [*taught, *new.values()]})
        then()

    return Course(stage, list(new), list(map(lesson, TABOO)), note_taught) if new else None
