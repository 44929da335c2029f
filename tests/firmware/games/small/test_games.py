"""The rules that are each small game's own."""

import ast
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from kakerlak.games import GAMES
from kakerlak.games.hot_pot import views
from kakerlak.games.hot_pot.pot import COCKROACH
from kakerlak.kit.rounds import Phase
from kakerlak.kit.rounds.referee import Referee
from kakerlak.ui.buttons import VEGETABLES
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import MatchRecord
from kakerlak.ui.stage_canvas import StageCanvas
from tests.firmware.games.small.test_rounds import begin
from tests.rig import seated

ROOT = Path(__file__).parents[4]


def referee(game, people=2, **setup):
    setup = GAMES[game].set_up("family", seated(people), {}, {}, Random(0)) | setup
    return Referee(
        GAMES[game], MatchRecord(mode="family", players=seated(people), setup=setup, log=[])
    )


def play(referee, right=(), wrong=(), ms=500):
    round = referee.next_round()
    for seat in right:
        for button in round.question.right:
            round = round.with_press(seat, button, ms)
    for seat in wrong:
        button = next(each for each in VEGETABLES if each not in round.question.right)
        round = round.with_press(seat, button, ms)
    referee.judge(round)
    return round


@pytest.mark.parametrize(
    ("game", "answers"),
    [
        ("harvest", "ptpt-cltc"),
        ("missing", "cpclltptl"),
        ("recipe", "pcpctpctl"),
        ("hot-pot", "tlplctplp"),
    ],
)
def test_a_stored_seed_asks_the_same_in_every_release(game, answers):
    match = referee(game, seed=7, **({"stars": {"1": 4}} if game == "recipe" else {}))
    rights = [play(match, right=[1, 2]).question.right for _ in range(9)]
    assert "".join(right[0][0] if right else "-" for right in rights) == answers


def test_a_slap_on_the_cockroach_costs_a_vegetable():
    match = referee("harvest")
    while match.next_round().question.right:
        play(match, right=[1, 2])
    before = match.tally.scores[1]
    play(match, wrong=[1])
    assert match.tally.scores == {1: before - 1, 2: before}


def test_a_child_with_twice_the_time_keeps_up_in_the_first_harvest():
    match = referee("harvest")
    while not match.is_over:
        round = match.next_round()
        for button in round.question.right:
            round = round.with_press(1, button, 600).with_press(2, button, 1200)
        match.judge(round)
    assert abs(match.tally.behind(2)) <= 1


def test_a_bot_is_lent_no_stars():
    setup = GAMES["harvest"].set_up("family", seated(1, 1), {}, {}, Random(0))
    record = MatchRecord(mode="family", players=seated(1, 1), setup=setup, log=[])
    match = Referee(GAMES["harvest"], record)
    for _ in range(6):
        play(match, right=[1])
    assert match.tally.stars == {1: 0, 2: 0}


def test_lent_stars_in_missing_bring_a_player_level_and_no_further():
    match = referee("missing")
    for _ in range(3):
        play(match, right=[1], wrong=[2])
    while not match.is_over:
        play(match, right=[1, 2])
    assert match.tally.scores == {1: 9, 2: 9}


def test_two_early_slips_shorten_the_recipe():
    match = referee("recipe")
    for _ in range(2):
        assert len(play(match, wrong=[1, 2]).question.shows.recipe) == 8
    assert len(match.next_round().question.shows.recipe) == 4


def test_speed_does_not_count_in_missing(boot):
    rig = begin(boot, "missing", 3)
    (right,) = rig.answer_prompt(1, after=300)["right"]["2"]
    rig.wait(7000)
    rig.press(2, right)
    assert rig.until("score")["scores"] == {"1": 1, "2": 1, "3": 0}


def test_the_answer_in_missing_is_what_stood_on_the_empty_plate():
    match = referee("missing")
    while not match.is_over:
        question = play(match).question
        assert question.right == (question.shows.plates[question.shows.gap],)


def test_a_recipe_grows_goes_round_the_table_and_is_won_together():
    match, turns = referee("recipe", 3), []
    while not match.is_over:
        turns.append(play(match, right=[1, 2, 3]))
    words = [turn.question.right[0] for turn in turns]
    assert words == [word for size in range(3, 9) for word in words[-8:][:size]]
    assert [turn.seats for turn in turns[:4]] == [(1,), (2,), (3,), (1,)]
    assert GAMES["recipe"].winners(match.tally) == (1, 2, 3)


def test_a_turn_let_go_costs_no_heart_and_three_slips_end_the_recipe():
    match = referee("recipe")
    play(match)
    assert match.next_round().question.shows.hearts == 3
    for _ in range(3):
        assert not match.is_over
        play(match, wrong=[1, 2])
    assert (match.is_over, GAMES["recipe"].winners(match.tally)) == (True, ())


def test_the_cook_tells_the_dish_again_after_a_break(boot):
    rig = begin(boot, "recipe")
    rig.answer_prompt(1)
    rig.until("prompt")
    assert not rig.scene.round.question.shows.is_told
    rig.cut_and_resume()
    assert list(rig.until("prompt")["right"]) == ["2"]
    assert rig.scene.round.question.shows.is_told


def test_asking_for_a_pause_in_ones_own_turn_costs_no_heart(boot):
    rig = begin(boot, "recipe", 1)
    rig.until("prompt")
    rig.wait(500)
    rig.hold_pause(1)
    assert (rig.screen, rig.seen("verdict")) == ("pause", [])


@pytest.mark.parametrize("folder", ["harvest", "missing", "recipe", "hot_pot"])
def test_a_small_game_uses_only_names_that_the_manual_shows(folder):
    pages = ("add-a-game", "game-reference")
    manual = "".join((ROOT / f"docs/{page}.md").read_text("utf-8") for page in pages)
    used = set()
    for path in (ROOT / "firmware/kakerlak/games" / folder).glob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        ours = [
            n for n in nodes if isinstance(n, ast.ImportFrom) and n.module.startswith("kakerlak")
        ]
        imported = {a.name for n in ours if f".games.{folder}" not in n.module for a in n.names}
        owners = imported | {"canvas", "view", "round", "tally"}
        reads = [n for n in nodes if isinstance(n, ast.Attribute)]
        used |= imported | {n.attr for n in reads if getattr(n.value, "id", None) in owners}
    assert " ".join(sorted(used - set(re.findall(r"\w+", manual)))) == ""


def test_a_right_slap_passes_the_pot_and_all_but_its_holder_score_when_it_blows():
    match = referee("hot-pot", 3)
    assert play(match, right=[1]).takers == (1,)
    assert play(match, wrong=[2], ms=200).seats == (2,)
    assert play(match).seats == (2,)
    assert (match.tally.scores, match.next_round().seats) == ({1: 1, 2: 0, 3: 1}, (3,))


@pytest.mark.parametrize("ms", [200, 2500])
def test_every_pot_blows_even_for_somebody_alone(ms):
    match = referee("hot-pot", 1, length=25)
    while not match.is_over:
        play(match, right=[1], ms=ms)
    assert bool(GAMES["hot-pot"].winners(match.tally)) == (ms == 200)


def test_neither_screen_shows_a_vegetable_while_the_cockroach_has_the_pot(boot):
    rig = begin(boot, "hot-pot", 1)
    rig.answer_prompt(1)
    rig.wait(1400)
    view = rig.scene.view()
    assert (view.phase, view.shows.holder) == (Phase.ASK, COCKROACH)
    seen = set()
    for vegetable in VEGETABLES:
        question = replace(view.question, shows=replace(view.shows, vegetable=vegetable))
        shown = replace(view, round=replace(view.round, question=question))
        oled, stage = Canvas(), StageCanvas()
        views.draw(oled, shown)
        with stage.moved(160, 60):
            views.draw_stage(stage, shown)
        seen.add((oled.picture(), stage.picture()))
    assert len(seen) == 1
