"""The kit's lessons, in a course of their own."""

from functools import partial

import pytest

from kakerlak.games import GAMES
from kakerlak.games.garden.scenes.guided_lesson import Practice
from kakerlak.kit.goes import Go, Phase, RuleCard, Task, copy_the_robot
from kakerlak.kit.lessons import Course, Lesson, Who
from kakerlak.kit.sounds import WELL_DONE
from kakerlak.ui.buttons import DOWN, OK, UP
from kakerlak.ui.sprites import emblem
from tests.firmware.games.salad.playing import until_phase


def task(*right):
    return Task(right, draw=lambda canvas, seconds: None)


@pytest.fixture
def learn(boot):
    def open_course(people, make_lessons):
        rig = boot()
        rig.join(*range(1, people + 1))
        stage = rig.scene.stage
        stage.open(Course(stage, (1,), make_lessons(stage)))
        rig.app.loop.wake()
        return rig

    return open_course


def test_lessons_for_the_next_learner_go_round_the_table(learn):
    def lessons(stage):
        return [
            Lesson(go=lambda who, number: Go(stage, task(UP), who), who=Who.NEXT) for _ in range(4)
        ]

    rig, seats = learn(3, lessons), []
    for _ in range(4):
        until_phase(rig, Phase.ASK, 300)
        seats.append(rig.scene.seat)
        rig.press(seats[-1], UP)
    assert seats == [1, 2, 3, 1]
    rig.until_screen("lobby", within=2000)


def test_a_shared_go_waits_for_everybody_but_not_for_ever(learn):
    rig = learn(2, lambda stage: [copy_the_robot(stage, task(UP), task(DOWN), seconds=8)])
    until_phase(rig, Phase.ASK, 300)
    rig.press(1, DOWN)
    rig.wait(7000)
    assert (rig.scene.phase, rig.scene.awaited) == (Phase.ANSWER, {2})
    rig.until_screen("lobby", within=2000)


def test_in_a_shared_go_each_touch_answers_for_the_next_who_is_awaited(learn):
    drawn = Task((UP,), draw=task().draw, draw_stage=lambda canvas, seconds: None)
    rig = learn(2, lambda stage: [copy_the_robot(stage, drawn, drawn, seconds=20)])
    rig.board.screen.plug()
    until_phase(rig, Phase.HINT, 3000)
    go = rig.scene
    for _ in range(2):
        rig.press(*rig.touch_at(268, 62))
        rig.wait(300)
    assert go.passed == {1, 2}


@pytest.mark.parametrize(("slaps", "passed"), [(0, {1}), (3, {1}), (10, set())])
def test_keeping_still_is_passed_by_a_rest_and_ends_for_a_drummer_too(learn, slaps, passed):
    rig = learn(1, lambda stage: [copy_the_robot(stage, task(), task())])
    until_phase(rig, Phase.ASK, 300)
    go = rig.scene
    for _ in range(slaps):
        assert go.phase is Phase.ASK
        rig.press(1, UP)
        rig.wait(800)
    rig.until_screen("lobby", within=3000)
    assert go.passed == passed


def test_a_card_goes_on_at_a_players_cockroach_or_by_itself(learn):
    card = partial(RuleCard, picture=emblem(OK, 24), line=WELL_DONE, film=lambda *arguments: None)
    rig = learn(1, lambda stage: [Lesson(partial(card, stage)) for _ in range(2)])
    rig.wait(1100)
    first = rig.scene
    rig.press(1, UP)
    assert rig.scene is first
    rig.press(1, OK)
    assert (rig.screen, rig.scene is first) == ("lesson", False)
    rig.until_screen("lobby", within=8000)


def choose_lesson(rig, key, mode=0):
    rig.join(1)
    console, game = rig.app.console, GAMES[key]
    console._lineup.choose(game, game.modes[mode])
    console._navigation.learn()
    rig.app.loop.wake()
    rig.wait(100)


@pytest.mark.parametrize("key", [key for key in GAMES if GAMES[key].has_lesson])
def test_a_lesson_in_an_empty_room_ends_at_the_lobby(boot, key):
    rig = boot()
    choose_lesson(rig, key)
    rig.until_screen("lobby", within=600_000)
    rig.wait(10_000)
    assert (rig.screen, rig.seen("match")) == ("lobby", [])


@pytest.mark.parametrize("key", [key for key in GAMES if GAMES[key].has_lesson])
def test_a_learner_who_presses_only_when_asked_goes_on_into_the_game(boot, key):
    rig = boot()
    rig.board.speaker.plug()
    choose_lesson(rig, key)
    while rig.screen != "lobby":
        rig.wait(500)
        go = rig.scene
        if isinstance(go, Go) and go.awaited and go.task.right:
            rig.press(1, go.task.right[0])
        elif isinstance(go, Practice) and go.seat and go.state.offer and not go.animation:
            rig.press(1, go.right)
    assert rig.until("match", within=3100)["game"] == key


def test_a_learner_who_only_touches_the_garden_counts_as_there(boot):
    rig = boot()
    choose_lesson(rig, "garden", mode=1)
    rig.until_screen("garden-exercise", within=20_000)
    touched_at = rig.clock.now
    rig.touch(0)
    assert rig.scene.stage.pressed_at[1] >= touched_at
