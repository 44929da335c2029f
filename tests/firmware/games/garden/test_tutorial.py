from itertools import product

import pytest

from kakerlak.games.garden.animation import Show
from kakerlak.games.garden.controls.offers import Task
from kakerlak.games.garden.rules import BLANK, Pass
from kakerlak.games.garden.scenes.steered_lesson import Exercise, rules_to_try
from kakerlak.games.garden.views.oled import art, board
from kakerlak.games.garden.views.state import is_right
from kakerlak.ui.buttons import OK, Button
from kakerlak.ui.game import Player
from kakerlak.ui.sprites import emblem
from kakerlak.ui.table import Table
from tests.firmware.games.garden.sitting import GARDEN, Sitting

RULES = rules_to_try()


def learning(*seats, mode="easy", seed=0):
    sitting = Sitting(Table(), seed)
    sitting.stage.players = {seat: Player(seat) for seat in seats}
    course = GARDEN.lesson(sitting.stage, seats, mode)
    sitting.stage.open(course)
    return sitting, course


def hinted(sitting, seat):
    """The button whose emblem is at the top of the side panel."""
    picture, quarters = sitting.picture(), sitting.stage.table.view(seat).quarters
    for button, y in product(Button, range(10, 24)):
        if picture.cropped(113, y, 12, 12).bits == emblem(button, 12).turned(quarters).bits:
            return button
    return None


def past_the_card(sitting, seat):
    sitting.wait(1)
    sitting.tap(seat, OK)
    return sitting.scene


@pytest.mark.parametrize("seat", [1, 3, 4, 6])
def test_pressing_what_is_shown_passes_every_exercise(seat):
    (sitting, course), presses = learning(seat), 0
    for rule in RULES:
        exercise = past_the_card(sitting, seat)
        while button := hinted(sitting, seat):
            sitting.tap(seat, button)
            presses += 1
            assert presses < 30
        sitting.settle()
        assert (exercise.rule, exercise.passed) == (rule, True)
    past_the_card(sitting, seat)
    assert course not in sitting.stage.scenes
    assert sitting.heard("board") == []
    assert not {"garden-found", "garden-remembered"} & set(sitting.said)


def test_the_guided_lessons_book_keeps_each_page_that_was_found():
    (sitting, course), pages = learning(1, 2, mode="guided"), {}
    while course in sitting.stage.scenes:
        go = sitting.scene
        pages.setdefault(go, len(go.example.position.saved))
        sitting.tap(go.seat or 1, go.right)
        sitting.wait(1)
    assert list(pages.values()) == [0, 1, 2, 3, 3, 3]


def test_a_missed_exercise_comes_again():
    sitting, _course = learning(1)
    exercise = past_the_card(sitting, 1)
    sitting.make(Pass()).settle()
    assert (sitting.scene, exercise.position) == (exercise, RULES[0].position)


@pytest.mark.parametrize("mode", ["easy", "guided"])
@pytest.mark.parametrize("children", [0, 1, 5])
def test_children_who_tap_at_random_or_not_at_all_get_through_every_part(mode, children):
    seats = tuple(range(1, children + 2))
    sitting, course = learning(*seats, mode=mode, seed=children)
    random, goes = sitting.stage.random, {}
    while course in sitting.stage.scenes:
        if hasattr(sitting.scene, "position"):
            goes[sitting.scene] = None
        for seat in seats[1:]:
            sitting.tap(seat, random.choice(list(Button)))
        sitting.wait(random.random())
        assert sitting.stage.now < 600
    assert len(goes) == (len(RULES) if mode == "easy" else 1 + len(seats) + 3)
    assert all(go.passed for go in goes if isinstance(go, Exercise))


def test_each_finds_a_pair_and_the_glass_the_king_and_the_run_are_taught_with_no_text():
    sitting, course = learning(1, 3, 4, mode="guided")
    asked, shown = [], set()
    while course in sitting.stage.scenes:
        scene = sitting.scene
        assert all(text.isdigit() for text in sitting.canvas().drawing().texts())
        shown.add(scene.state.show)
        if scene.seat and scene.state.offer and not scene.animation:
            asked.append((scene.seat, scene.state.offer))
            sitting.tap(scene.seat, scene.right)
        sitting.wait(0.3)
    assert [seat for seat, _offer in asked] == [1, 3, 4, 1, 3, 4]
    peek, gate, ride = (offer for _seat, offer in asked[3:])
    assert (peek.wanted, gate.task, ride.task) == (BLANK, Task.GATE, Task.RIDE)
    assert {Show.LOOK, Show.KING} <= shown


def test_a_learner_who_does_nothing_is_shown_the_half_and_the_button_and_is_not_praised():
    sitting, _course = learning(1, mode="guided")
    while sitting.scene.animation or sitting.scene.seat is None:
        sitting.wait(0.1)
    go = sitting.scene
    right, state = go.right, go.state
    cell = state.offer.marks[right]

    def shows_half():
        seen = sitting.picture().cropped(*board.corner(state, cell), 14, 14)
        return seen.bits == art.half(state.wanted, 14, right=is_right(state.laid, cell)).bits

    assert not shows_half()
    sitting.wait(6)
    assert (shows_half(), sitting.said[-1]) == (True, "garden-hiding-here")
    sitting.wait(6)
    assert (sitting.said[-1], state.hint) == ("garden-copy", right)
    sitting.tap(1, next(button for button in state.offer.choices if button is not right))
    sitting.wait(25)
    assert state.offer
    sitting.wait(10)
    assert sitting.scene is not go
    assert not {"garden-found", "garden-remembered"} & set(sitting.said)
