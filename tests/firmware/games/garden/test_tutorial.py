from itertools import product

import pytest

from kakerlak.games.garden.rules import Pass
from kakerlak.games.garden.scenes.exercises import LESSONS
from kakerlak.ui.buttons import DOWN, OK, Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Player
from kakerlak.ui.sprites import emblem
from kakerlak.ui.table import Table
from tests.firmware.games.garden.sitting import GARDEN, Sitting


def learning(*seats, mode="easy", seed=0):
    sitting = Sitting(Table(), seed)
    sitting.stage.open(GARDEN.lesson(sitting.stage, seats, mode))
    return sitting, sitting.scene


def hinted(sitting, seat):
    """The button whose emblem is at the top of the side panel."""
    picture, quarters = sitting.picture(), sitting.stage.table.view(seat).quarters
    for button, y in product(Button, range(10, 24)):
        if picture.cropped(113, y, 12, 12).bits == emblem(button, 12).turned(quarters).bits:
            return button
    return None


@pytest.mark.parametrize("seat", [1, 3, 4, 6])
def test_pressing_what_is_shown_passes_every_lesson(seat):
    (sitting, tutorial), presses = learning(seat), 0
    for lesson in range(len(LESSONS)):
        assert (tutorial.lesson, sitting.canvas().misfits) == (lesson, [])
        sitting.wait(0.5)
        sitting.tap(seat, OK)
        while button := hinted(sitting, seat):
            sitting.tap(seat, button)
            presses += 1
            assert presses < 30
        sitting.settle()
    sitting.wait(0.5)
    sitting.tap(seat, OK)
    assert tutorial not in sitting.stage.scenes
    assert sitting.heard("board") == []


def test_a_missed_lesson_comes_again():
    sitting, tutorial = learning(1)
    sitting.wait(0.5)
    sitting.tap(1, OK)
    sitting.make(Pass()).settle()
    assert (tutorial.lesson, tutorial.missed) == (0, True)


@pytest.mark.parametrize(("mode", "button"), [("easy", DOWN), ("guided", OK)])
def test_only_a_hold_by_the_first_learner_leaves(mode, button):
    sitting, lesson = learning(1, 2, mode=mode)
    sitting.wait(0.5)
    sitting.tap(2, *Button)
    sitting.tap(1, button)
    assert sitting.scene is lesson
    assert [lesson.hold_action(2, button) for button in Button] == [None] * 5
    lesson.hold_action(1, button).run()
    assert lesson not in sitting.stage.scenes


@pytest.mark.parametrize("mode", ["easy", "guided"])
@pytest.mark.parametrize("children", range(6))
def test_children_who_tap_at_random_or_not_at_all_get_through_every_part(mode, children):
    seats = tuple(range(1, children + 2))
    sitting, lesson = learning(*seats, mode=mode, seed=children)
    random = sitting.stage.random
    while lesson in sitting.stage.scenes:
        for seat in seats[1:]:
            sitting.tap(seat, random.choice(list(Button)))
        sitting.wait(random.random())
        assert sitting.stage.now < 500
    assert lesson.done == list(seats) if mode == "guided" else lesson.lesson == len(LESSONS)


def until_asked(sitting):
    while sitting.scene.animation or sitting.scene.seat is None:
        sitting.wait(0.1)


def test_four_learners_copy_the_hand_in_turn_within_90_seconds_and_with_no_text(monkeypatch):
    texts = []
    monkeypatch.setattr(Canvas, "text", lambda _self, text, *_, **__: texts.append(text))
    sitting, lesson = learning(1, 3, 4, 6, mode="guided")
    while lesson in sitting.stage.scenes:
        sitting.canvas()
        if lesson.seat and lesson.offer and not lesson.animation:
            sitting.wait(2)
            sitting.tap(lesson.seat, lesson.answer)
        sitting.wait(0.3)
    assert (lesson.done, sitting.stage.now < 90) == ([1, 3, 4, 6], True)
    assert all(text.isdigit() for text in texts)


def test_a_learner_who_does_nothing_is_shown_the_half_and_then_the_button():
    sitting, lesson = learning(1, mode="guided")
    until_asked(sitting)
    cell = lesson.offer.choices[lesson.answer].mark

    def shows_half():
        seen = sitting.picture().cropped(*lesson.appearance.corner(cell), 14, 14)
        return seen.bits == lesson.appearance.half(lesson.position, cell).bits

    assert not shows_half()
    sitting.wait(6)
    assert (shows_half(), sitting.said[-1]) == (True, "garden-hiding-here")
    sitting.wait(6)
    assert sitting.said[-1] == "garden-copy"
    sitting.tap(1, next(button for button in lesson.offer.choices if button is not lesson.answer))
    assert lesson.done == []
    sitting.tap(1, lesson.answer)
    assert lesson.done == [1]


def test_somebody_who_joins_during_the_lesson_gets_a_go():
    sitting, lesson = learning(1, mode="guided")
    sitting.stage.players = {1: Player(1), 2: Player(2, bot=1), 5: Player(5)}
    sitting.wait(200)
    assert lesson.done == [1, 5]
