"""The steered modes' lesson: a card tells a rule, and a learner tries it, shown each button."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

from kakerlak.games.garden import animation, rules, sounds
from kakerlak.games.garden.animation import Shot, Show
from kakerlak.games.garden.rules import EAST, GATE, TREE, Move, Phase, Played, Position, Slide, Step
from kakerlak.games.garden.scenes.lesson import START, LessonScene
from kakerlak.games.garden.scenes.steering import SteeringScene
from kakerlak.games.garden.views.oled.art import ART
from kakerlak.games.garden.views.stage import garden as stage_view
from kakerlak.games.garden.views.stage import results
from kakerlak.games.garden.views.state import State
from kakerlak.kit.goes import TEACHER, RuleCard
from kakerlak.kit.lessons import Course, Film, Lesson, Who
from kakerlak.ui import tunes
from kakerlak.ui.buttons import OK, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Player
from kakerlak.ui.scene import Scene, Stage

_HELPED_PRESS_SECONDS = 1.5


@dataclass(frozen=True)
class Rule:
    """A rule to try out. `key` names its line, and its picture on the OLED.

    The hints lead to `move`, but any move will do after which `changes` gives another value.
    """

    key: str
    position: Position
    move: Move
    changes: Callable[[Position], object]


@cache
def rules_to_try() -> tuple[Rule, ...]:
    slide, find, flip = Slide((2, 1), EAST), Slide((3, 3), EAST), rules.Flip((1, 0))
    slid = rules.play(START, slide).after
    found = rules.play(slid, find).after
    flipped = rules.play(found, flip).after
    riding = replace(
        flipped,
        open=frozenset({(3, 1), (1, 2), (3, 3)}),
        coloured=frozenset({TREE, (2, 1)}),
        figures=((2, 1), (2, 1)),
        phase=Phase.FIRST_SLIDE,
        found=False,
    )
    in_vain = replace(riding, king=3, phase=Phase.SECOND_SLIDE)
    # With every page saved, the cursor starts on the last step.
    done = replace(flipped, saved=tuple(range(1, rules.PAGES + 1)), king=4)
    leaving = replace(done, coloured=frozenset({TREE, GATE}), figures=(GATE, None))
    return (
        Rule("slide", START, slide, lambda at: at.open),
        Rule("find", slid, find, lambda at: at.saved),
        Rule("flip", found, flip, lambda at: at.coloured),
        Rule("step", flipped, Step(0, EAST), lambda at: at.figures),
        Rule("ride", riding, slide, lambda at: at.figures),
        Rule("king", in_vain, rules.Pass(), lambda at: at.king),
        Rule("run", leaving, Step(0, EAST), lambda at: at.escaped),
    )


def course(stage: Stage, seats: tuple[int, ...]) -> Scene:
    """Returns the lesson, in which the learners take turns at the rules."""

    def tell(rule: Rule) -> Scene:
        line = sounds.RULES[rule.key]
        return RuleCard(stage, ART[f"{rule.key}-40"], line, _robot_shows(stage, rule))

    lessons = [
        Lesson(partial(tell, rule), partial(Exercise, stage, rule), Who.NEXT)
        for rule in rules_to_try()
    ]
    send_off = partial(RuleCard, stage, ART["book-40"], sounds.WELL_DONE, results.draw_send_off)
    return Course(stage, seats, [*lessons, Lesson(send_off)])


def _robot_shows(stage: Stage, rule: Rule) -> Film:
    """Returns a film in which the robot makes a rule's move, again and again."""
    shots = list(animation.of_move(rules.play(rule.position, rule.move)))
    first, last = (Shot(Show.REST, at, seconds=1.0) for at in (rule.position, shots[-1].position))
    pace = {show: min(seconds, 1.6) for show, seconds in animation.GUIDED.items()}
    film = animation.paced([first, *shots, last], pace | {Show.PICTURE: 0})

    def draw(canvas: Canvas, learners: Sequence[Player], seconds: float) -> None:
        state = State(stage, START, [TEACHER, *learners, TEACHER], guided=False)
        seconds %= sum(shot.seconds for shot in film)
        for shot in film:
            state.begin(shot)
            if seconds < shot.seconds:
                break
            seconds -= shot.seconds
        state.reader, state.since = state.players[1].seat, stage.now - seconds
        stage_view.draw_rule(canvas, state, sounds.RULES[rule.key])

    return draw


class Exercise(SteeringScene, LessonScene):
    """Lets a learner make a rule's move. After a miss, only the button that is shown works."""

    name = "garden-exercise"

    def __init__(self, stage: Stage, rule: Rule, learners: Sequence[Player], number: int) -> None:
        super().__init__(stage, START, (learners[0], TEACHER), guided=False)
        self.rule = rule
        self.missed = False

    def press(self, press: Press) -> None:
        if press.seat != self.seat:
            return
        if self.state.controls is None:
            if self.animation and press.button is OK:
                self.end_shot()
        elif self.missed and press.button is not self.state.hint:
            self.stage.play(tunes.REFUSE)
        else:
            self._wait()
            self.steer(press.seat, press.button)

    def touch(self, choice: int | str) -> None:
        if self.state.controls:
            self._wait()
            super().touch(choice)

    def made(self, played: Played) -> None:
        self.passed = self.rule.changes(played.before) != self.rule.changes(played.after)
        self.missed = not self.passed

    def ask_for_a_move(self) -> None:
        self.position = self.state.position = self.rule.position
        self.show_cursor()
        self.advise(self.rule.move)
        self.stage.play(*self.call, sounds.RULES[self.rule.key] if self.missed else sounds.TURN)
        self._wait()

    def _wait(self) -> None:
        self.cancel_timers()
        remind = partial(self.stage.play, sounds.TURN_CHIME, sounds.FOLLOW)
        self.wait_with(remind, give_up=self._press_for_them)

    def _press_for_them(self) -> None:
        self.after(_HELPED_PRESS_SECONDS, self._press_for_them)
        if self.seat and self.state.hint:
            self.steer(self.seat, self.state.hint)
