from dataclasses import replace
from itertools import combinations
from random import Random
from statistics import mean

import pytest

from kakerlak.games.garden import rules
from kakerlak.games.garden.controls.picker import (
    Controls,
    Picker,
    controls_for,
    pointing_at,
    presses,
)
from kakerlak.games.garden.rules import CELLS, DIRECTIONS, Pass, Phase, Slide, Step
from kakerlak.ui.table import Table
from tests.firmware.games.garden.gardens import DOWN, LEFT, RIGHT, UP, garden, random_game

WIDE = garden("cgg..g gggggg gggggg ggggg.")


def explore(position):
    """Every state of the controls, and every move that they can make."""
    seen, moves = {controls_for(position)}, set()
    waiting = list(seen)
    while waiting:
        controls = waiting.pop()
        for after in (controls.confirmed(), *map(controls.steered, DIRECTIONS)):
            if not isinstance(after, Controls):
                moves.add(after)
            elif after not in seen:
                seen.add(after)
                waiting.append(after)
    return seen, moves


def test_the_buttons_reach_every_legal_slide_and_no_other_move():
    for gaps in list(combinations(CELLS[1:], 3))[::5]:
        position = replace(WIDE, open=frozenset(gaps))
        assert explore(position)[1] == set(rules.legal_moves(position)), gaps


@pytest.mark.parametrize("phase", [Phase.STUDY, Phase.FLIP, Phase.STEP])
def test_the_buttons_reach_every_other_legal_move_and_no_more(phase):
    random = Random(1)
    for _ in range(10 if phase is Phase.STUDY else 150):
        cells = random.sample(CELLS[1:], 3 + random.randint(2, 13))
        position = replace(
            WIDE,
            open=frozenset(cells[:3]),
            coloured=frozenset(cells[3:]),
            figures=tuple(random.choices(cells[3:], k=4)),
            saved=(1,),
            phase=phase,
            may_reopen=True,
        )
        if rules.legal_moves(position) != [Pass()]:
            assert explore(position)[1] == set(rules.legal_moves(position)), position


def test_a_run_is_pushed_further_pulled_back_and_let_go():
    pointing = pointing_at(WIDE, Slide((0, 0), RIGHT))
    one = pointing.confirmed()
    two = one.steered(RIGHT)
    assert (one.preview, two.preview) == (Slide((0, 0), RIGHT, 1), Slide((0, 0), RIGHT, 2))
    assert two.steered(RIGHT) == two.steered(DOWN) == two
    assert two.steered(LEFT) == one
    assert one.steered(LEFT) == pointing


def test_a_figure_that_can_go_every_way_can_still_be_let_go():
    position = garden("gcg..g cccggg gcgggg ggggg.", figures=((1, 1), None), phase=Phase.STEP)
    pointing = controls_for(position)
    resting = pointing.confirmed().steered(LEFT)
    assert resting.steered(UP).confirmed() == Step(0, UP)
    assert resting.confirmed() == pointing


def test_the_cursor_starts_on_the_player_s_own_figure():
    position = garden("ccg..g gggggg gggggg ggggg.", phase=Phase.STEP, turn=2)
    assert controls_for(position).confirmed().confirmed() == Step(1, RIGHT)


@pytest.mark.parametrize(("king", "move"), [(5, Pass()), (9, Step(0, RIGHT))])
def test_the_step_that_ends_the_game_is_suggested_only_at_the_last_moment(king, move):
    fields = {"figures": ((5, 3), None), "saved": (1,), "king": king, "phase": Phase.STEP}
    choice = controls_for(garden("cgg..g gggggg .ggggg gggggc", **fields))
    while isinstance(choice, Picker):
        choice = choice.confirmed()
    assert choice == move


def test_a_move_takes_few_presses():
    games = (played for seed in range(5) for played in random_game(seed))
    counts = [len(presses(controls_for(each.before), each.move, Table(), 1)) for each in games]
    assert mean(counts) < 4.5
    assert max(counts) <= 9
