from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kakerlak.games.garden import rules
from kakerlak.games.garden.rules import (
    CELLS,
    DIRECTIONS,
    Flip,
    IllegalMoveError,
    Pass,
    Phase,
    Reopen,
    Slide,
    Step,
)
from kakerlak.games.garden.rules.planner import paves_the_way
from kakerlak.games.garden.set_up import PATHS, lay_out
from tests.firmware.games.garden.gardens import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    after,
    garden,
    random_game,
    tiles,
)

WIDE = garden("cgg..g gggggg gggggg ggggg.")
NEAR_A_FIND = garden("cggg.g gggggg ggggg. gg.ggg")
FIND = Slide((4, 2), RIGHT)
AT_THE_GATE = "cgg..g gggggg .ggggg ggggcc"


def causes(position, move):
    return [cause for cause, _after in rules.play(position, move).changes]


def idle_turn(position):
    turn = position.turn
    while position.turn == turn and position.phase is not Phase.OVER:
        position = after(position, Pass())
    return position


@pytest.mark.parametrize("mode", PATHS)
def test_a_new_garden_follows_the_sheet(mode):
    for seed in range(100):
        start = lay_out(mode, 3, Random(seed))
        assert sorted(start.halves) == sorted([*range(1, 13)] * 2)
        assert len({start.half(cell) for cell in start.open}) == 3
        assert (start.coloured, len(start.grey)) == ({(0, 0)}, 20)
        assert (start.figures, start.king, start.phase) == (((0, 0),) * 3, 0, Phase.STUDY)


def test_open_cells_move_only_with_the_option_and_never_onto_a_pair_or_the_tree():
    study = replace(WIDE, phase=Phase.STUDY)
    assert rules.legal_moves(study) == [Pass()]
    study = replace(study, may_reopen=True)
    moves = rules.legal_moves(study)
    assert Reopen((3, 0), (4, 2)) not in moves
    assert Reopen((3, 0), (0, 0)) not in moves
    moved = after(study, Reopen((3, 0), (3, 2)))
    assert (tiles(moved), moved.phase) == ("cggg.g gggggg ggg.gg ggggg.", Phase.STUDY)


@pytest.mark.parametrize(
    ("slide", "row", "figure"),
    [
        (Slide((2, 0), RIGHT), "cg.g.g", (0, 0)),
        (Slide((2, 0), RIGHT, 2), "cg..gg", (0, 0)),
        (Slide((0, 0), RIGHT), ".cgg.g", (1, 0)),
        (Slide((0, 0), RIGHT, 2), "..cggg", (2, 0)),
        (Slide((5, 0), LEFT, 2), "cggg..", (0, 0)),
    ],
)
def test_a_tile_or_a_run_slides_and_figures_ride(slide, row, figure):
    position = after(WIDE, slide)
    assert (tiles(position)[:6], position.figures) == (row, (figure, figure))


@pytest.mark.parametrize(
    "move",
    [
        Slide((2, 0), RIGHT, 3),
        Slide((2, 0), UP),
        Slide((0, 1), RIGHT),
        Slide((3, 0), RIGHT),
        Slide((2, 0), RIGHT, 0),
        Flip((1, 1)),
        Step(0, RIGHT),
    ],
)
def test_other_moves_are_refused(move):
    with pytest.raises(IllegalMoveError):
        rules.play(WIDE, move)


def test_the_slides_are_those_that_pushing_cell_by_cell_finds():
    for gaps in list(combinations(CELLS, 3))[::7]:
        found = set()
        for cell, direction in product(set(CELLS) - set(gaps), DIRECTIONS):
            ahead, cells = cell, 0
            while ahead in CELLS and ahead not in gaps:
                ahead = rules.shifted(ahead, direction)
            while ahead in gaps:
                ahead, cells = rules.shifted(ahead, direction), cells + 1
                found.add(Slide(cell, direction, cells))
        assert set(rules.slides(frozenset(gaps))) == found


def test_a_turn_has_two_slides():
    position = after(WIDE, Slide((2, 0), RIGHT))
    assert (position.turn, position.phase) == (1, Phase.SECOND_SLIDE)
    position = after(position, Slide((1, 0), RIGHT))
    assert (position.turn, position.player, position.phase) == (2, 1, Phase.FIRST_SLIDE)


def test_a_find_blanks_both_halves_forfeits_the_second_slide_and_keeps_the_king_still():
    assert causes(NEAR_A_FIND, FIND) == ["slide", "page"]
    position = after(NEAR_A_FIND, FIND)
    assert (position.saved, position.half((4, 0)), position.half((4, 2))) == ((5,), 0, 0)
    assert rules.legal_moves(position) == [*map(Flip, position.grey), Pass()]
    position = after(position, Flip((1, 0)), Step(1, RIGHT))
    assert (position.figures, position.king, position.turn) == (((0, 0), (1, 0)), 0, 2)


def test_two_blank_halves_are_no_find():
    position = after(NEAR_A_FIND, FIND, Pass())
    assert causes(position, Slide((1, 3), RIGHT)) == ["slide"]


def test_a_pair_that_shows_only_on_the_way_is_no_find():
    halves = (*range(7, 13), *range(7, 13), 1, 5, 2, 3, 5, 4, 1, 2, 3, 4, 6, 6)
    position = garden("cggggg gggggg gg...g gggggg", halves=halves)
    assert causes(position, Slide((1, 2), RIGHT, 2)) == ["slide", "page"]
    assert causes(position, Slide((1, 2), RIGHT, 3)) == ["slide"]


def test_any_figure_steps_straight_onto_colour_even_without_a_find():
    position = after(garden("ccg..g gcgggg gggggg ggggg.", figures=((0, 0), (1, 0))), Pass())
    assert set(rules.legal_moves(position)) == {
        Step(0, RIGHT),
        Step(1, LEFT),
        Step(1, DOWN),
        Pass(),
    }
    assert after(position, Step(0, RIGHT)).figures == ((1, 0), (1, 0))


@pytest.mark.parametrize(
    ("fields", "walked"),
    [
        ({}, [0, 0, 0, 1, 2]),
        ({"saved": (1,)}, [1, 2, 3, 4, 5]),
        ({"king_waits": False}, [1, 2, 3, 4, 5]),
    ],
)
def test_when_the_king_sets_off(fields, walked):
    position, fields_walked = replace(WIDE, **fields), []
    for _ in walked:
        position = idle_turn(position)
        fields_walked.append(position.king)
    assert fields_walked == walked


def test_the_gate_opens_with_the_first_page_and_only_to_the_east():
    position = garden(AT_THE_GATE, figures=((5, 3), (5, 3)), phase=Phase.STEP)
    assert {step.direction for step in rules.steps(position)} == {LEFT}
    assert {step.direction for step in rules.steps(replace(position, saved=(1,)))} == {LEFT, RIGHT}


def test_riding_to_the_gate_without_a_page_loses():
    position = garden("..gggg gggggg gggggg ggggc.", figures=((4, 3),) * 2)
    position = after(position, Slide((4, 3), RIGHT))
    while position.phase is not Phase.OVER:
        assert (position.figures, rules.steps(position)) == ((rules.GATE,) * 2, [])
        position = after(position, Pass())
    assert not position.escaped


def test_a_player_who_is_out_plays_on_and_the_last_one_out_beats_the_king_s_last_field():
    position = garden(AT_THE_GATE, figures=((5, 3),) * 2, saved=(1, 2, 3, 4), king=7)
    position = idle_turn(after(position, Pass(), Step(0, RIGHT)))
    assert (position.figures, position.player, position.king) == ((None, (5, 3)), 0, 9)
    end = after(position, Pass(), Step(1, RIGHT))
    assert (end.phase, end.escaped, end.king, end.stars) == (Phase.OVER, True, 9, 1)
    lost = idle_turn(position)
    assert (lost.phase, lost.escaped, lost.stars) == (Phase.OVER, False, 0)
    assert rules.legal_moves(lost) == []


@pytest.mark.parametrize(("pages", "stars"), [(1, 0), (3, 0), (4, 1), (7, 1), (8, 2), (12, 3)])
def test_stars(pages, stars):
    assert replace(WIDE, figures=(None, None), saved=tuple(range(1, pages + 1))).stars == stars


def test_play_goes_round_from_the_starter():
    turns = (replace(WIDE, figures=((0, 0),) * 3, turn=turn) for turn in range(1, 6))
    assert [position.player for position in turns] == [0, 1, 2, 0, 1]


def test_only_a_neighbour_toward_the_gate_paves_the_way():
    position = replace(WIDE, figures=((2, 1), None))
    assert [cell for cell in CELLS if paves_the_way(position, cell)] == [(3, 1), (2, 2)]


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.integers(0), st.sampled_from(sorted(PATHS)), st.integers(2, 4), st.booleans())
def test_what_holds_in_every_game(seed, mode, figures, may_reopen):
    first = None
    for played in random_game(seed, mode, figures, may_reopen=may_reopen):
        before = played.before
        first = first or before
        assert rules.slides(before.open), "a slide is always possible, not just a pass"
        assert before.turn <= 3 + rules.PAGES + before.path, "every game ends"
        for position in (*(changed for _cause, changed in played.changes), played.after):
            assert len(position.open) == 3
            assert len(position.grey) + len(position.coloured) == 21
            assert position.open | position.coloured <= set(CELLS)
            assert position.halves == tuple(0 if p in position.saved else p for p in first.halves)
            assert set(position.inside) <= position.coloured
            assert len(position.coloured) <= 1 + len(position.saved)
    assert played.after.escaped or played.after.king == first.path
