"""The lessons, played by people who copy, who do nothing, and who slap everything."""

from functools import partial
from random import Random

import pytest

from kakerlak.games.salad.scenes import lessons
from kakerlak.kit.goes import Phase
from kakerlak.ui.buttons import OK, Button
from tests.firmware.games.salad.playing import copy, until_phase
from tests.rig import salad


def learn(boot, people):
    rig = boot()
    rig.wait(600)
    rig.press(1, OK)
    rig.join(*range(2, people + 1))
    return rig


@pytest.mark.parametrize(("people", "after"), [(1, 3000), (6, 2000)])
def test_everybody_copies_each_lesson_in_turn_and_then_plays(boot, people, after):
    rig, rounds = learn(boot, people), 4 if people == 1 else 3
    for _ in range(rounds * people):
        until_phase(rig, Phase.ASK, after)
        rig.press(rig.scene.seat, rig.scene.task.right[-1])
    answers = rig.seen("answer")
    assert [(a["seat"], a["fault"]) for a in answers] == [
        (n + 1, None) for n in range(people)
    ] * rounds
    assert not any(card["taboo"] for card in rig.seen("card"))
    assert rig.until("match", within=20_000)["mode"] == "family"


def test_doing_nothing_brings_a_hint_then_the_answer_and_then_the_next_lesson(boot):
    rig = learn(boot, 1)
    pictures = set()
    for phase in (Phase.ASK, Phase.HINT, Phase.ANSWER, Phase.DONE):
        until_phase(rig, phase, 100)
        assert (rig.scene.topic, rig.scene.seat) == ("name", 1)
        pictures.add(rig.picture())
    assert len(pictures) == 4
    assert [answer["fault"] for answer in rig.seen("answer")] == ["late"]
    until_phase(rig, Phase.ASK)
    assert rig.scene.topic == "same"


@pytest.mark.parametrize(("people", "seconds"), [(3, 6), (1, 16)])
def test_a_go_gives_as_much_time_as_the_game_with_its_greatest_handicap(boot, people, seconds):
    rig = learn(partial(boot, config=f"salad.family_seconds = {seconds}"), people)
    card = rig.until("card")
    late = rig.until("answer")
    assert late["t"] - card["t"] > seconds * 2490


def test_the_others_wait_only_once_for_a_learner_who_has_gone_until_they_slap_again(boot):
    rig = learn(boot, 2)
    copy(rig)
    rig.until("answer", seat=2, fault="late")
    assert [copy(rig), copy(rig)] == [1, 1]
    rig.press(2, OK)
    assert [(copy(rig), rig.scene.topic) for _ in range(2)] == [(2, "same"), (2, "said")]


def test_a_wrong_press_brings_help_and_another_try_and_other_seats_are_ignored(boot):
    rig = learn(boot, 2)
    until_phase(rig, Phase.ASK, 400)
    right = rig.scene.task.right[0]
    rig.press(2, right)
    assert rig.scene.phase is Phase.ASK
    for phase in (Phase.HINT, Phase.ANSWER):
        rig.press(1, OK)
        assert rig.scene.phase is phase
        rig.wait(1300)
    rig.press(1, right)
    assert rig.scene.phase is Phase.DONE


def test_the_button_that_the_hand_shows_is_obeyed(boot):
    rig = learn(boot, 1)
    until_phase(rig, Phase.ANSWER, 650)
    rig.press(1, OK)
    assert rig.scene.phase is Phase.ANSWER
    rig.press(1, rig.scene.task.right[0])
    assert (rig.scene.learners, rig.scene.phase) == ((), Phase.DONE)


def test_lessons_that_everybody_left_before_the_last_go_start_no_game(boot):
    rig = learn(boot, 1)
    for _ in range(3):
        copy(rig)
    rig.until_screen("lobby", within=60_000)
    rig.wait(10_000)
    assert not rig.seen("match")


@pytest.mark.parametrize("spot", [(256, 130), (281, 154), (280, 120)])
def test_touching_the_pictured_button_its_hand_or_just_beside_it_answers(boot, spot):
    rig = learn(boot, 1)
    rig.board.screen.plug()
    rig.until("card")
    until_phase(rig, Phase.ANSWER, 300)
    rig.press(*rig.touch_at(*spot))
    assert [answer["fault"] for answer in rig.seen("answer")] == [None]


def test_a_latecomer_catches_up(boot):
    rig = learn(boot, 1)
    copy(rig)
    until_phase(rig, Phase.LOOK)
    rig.join(4)
    assert [(copy(rig), rig.scene.topic) for _ in range(3)] == [
        (4, "name"),
        (1, "same"),
        (4, "same"),
    ]


def test_a_pause_starts_the_same_go_again(boot):
    rig = learn(boot, 2)
    copy(rig)
    until_phase(rig, Phase.ASK)
    example = rig.scene.example
    rig.hold_pause(1)
    rig.wait(20_000)
    rig.press(1, OK)
    until_phase(rig, Phase.ASK)
    assert (rig.scene.seat, rig.scene.example) == (2, example)


def test_five_tapping_children_neither_quit_nor_stall_the_lessons(boot):
    rig, random = learn(boot, 6), Random(0)

    def tap(seat):
        rig.tap(seat, random.choice(list(Button)))
        rig.clock.call_at(rig.clock.now + 0.1 + random.expovariate(1.5), partial(tap, seat))

    for seat in range(2, 7):
        tap(seat)
    rig.until("match", within=180_000)
    assert [card["seat"] for card in rig.seen("card")] == [1, *[2, 3, 4, 5, 6] * 3]


@pytest.mark.parametrize("lesson", [*lessons.FIRST[1:], *lessons.TABOO])
def test_naming_the_vegetable_fails_each_lesson_after_the_first(lesson):
    for number in range(8):
        example = lessons.example(lesson, number)
        assert example.card.vegetable not in example.position.legal(example.card)


def test_a_full_table_sees_both_ways_in_which_a_fib_bars_the_next_card():
    goes = [lessons.example("said", number) for number in range(1, 5)]
    assert {go.position.barred()[go.card.vegetable] for go in goes} == {"just_said", "just_played"}
    assert all(len(go.position.legal(go.card)) == 2 for go in goes)


def taboo_match(**setup):
    return salad("tomato tomato pepper", "taboo-pepper tomato", **setup)


def test_taboo_cards_are_taught_once_when_first_met_and_move_no_verdict(boot):
    def play(rig):
        answers = [rig.answer(), rig.answer(), rig.answer()]
        return [{key: answer[key] for key in ("seat", "legal", "hands")} for answer in answers]

    def screens(rig):
        return [screen["name"] for screen in rig.seen("screen")]

    plain, taught = boot(taboo_match()), boot(taboo_match(teach=True))
    assert play(plain) == play(taught)
    assert len(taught.seen("card")) == 3
    assert "lesson" not in screens(plain)
    assert screens(taught) == ["countdown", "salad", *["lesson"] * 4, "reminder", "salad"]
    taught.powercut()
    taught.app.start(taboo_match(teach=True))
    play(taught)
    assert screens(taught).count("lesson") == 4


def test_everybody_copies_both_taboo_lessons_at_once(boot):
    rig = boot(taboo_match(teach=True))
    rig.answer()
    for _ in range(2):
        copy(rig)
        assert rig.scene.lamps() == {1, 2}
        assert rig.scene.awaited == {2}
        rig.press(2, rig.scene.task.right[0])
    assert rig.until("card", within=6000)["taboo"]


def test_six_people_who_do_nothing_are_back_in_the_match_before_it_pauses(boot):
    rig = boot(salad(*["taboo-pepper tomato"] * 6, teach=True))
    assert rig.until("card", within=59_000)["taboo"]


def test_a_child_who_only_watches_the_lessons_is_one_slap_from_a_game(boot):
    rig = learn(boot, 1)
    rig.until_screen("lobby", within=180_000)
    rig.wait(10_000)
    rig.press(1, OK)
    rig.until("match", within=3100)
    rig.until("answer")
    assert "title" not in [screen["name"] for screen in rig.seen("screen")]
