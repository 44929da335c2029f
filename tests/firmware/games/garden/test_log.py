import json

import pytest

from kakerlak.games.garden import records
from kakerlak.games.garden.animation import Show
from kakerlak.games.garden.log import write
from kakerlak.games.garden.rules import EAST, Flip, Pass, Reopen, Slide, Step
from kakerlak.games.garden.scenes.lesson import START
from kakerlak.games.garden.set_up import write_setup
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, Button
from kakerlak.ui.game import BadMatchError, Player
from tests.firmware.games.garden.gardens import garden, random_game
from tests.firmware.games.garden.sitting import GARDEN, PEOPLE, Sitting, replayed

FIRST_FORMAT = """{
  "setup": {
    "halves": [[3, 9, 1, 6, 11, 2], [8, 4, 10, 12, 7, 9],
               [2, 5, 6, 8, 3, 11], [7, 12, 1, 5, 4, 10]],
    "open": [[1, 2], [3, 0], [4, 3]], "path": 8, "king_waits": true, "choose_open": true
  },
  "log": [
    {"move": "reopen", "old": [3, 0], "new": [3, 1]},
    {"move": "pass"},
    {"move": "slide", "cell": [3, 3], "to": "right", "by": 1},
    {"move": "flip", "cell": [1, 0]},
    {"move": "step", "figure": 1, "to": "right"}
  ]
}"""


def stored(seed, **fields):
    game = list(random_game(seed, "harder", **fields))
    log = json.loads(json.dumps([write(played.move) for played in game]))
    return game, write_setup(game[0].before), log


def test_the_first_format_is_still_read_and_written():
    match = json.loads(FIRST_FORMAT)
    position = Sitting().start(log=match["log"], **match["setup"]).scene.position
    assert (position.saved, position.figures, position.turn) == ((5,), ((0, 0), (1, 0)), 2)
    moves = Reopen((3, 0), (3, 1)), Pass(), Slide((3, 3), EAST), Flip((1, 0)), Step(1, EAST)
    assert [write(move) for move in moves] == match["log"]


def test_a_match_goes_on_from_every_point_of_its_log():
    game, setup, log = stored(2)
    assert any(isinstance(played.move, Flip) for played in game)
    for length, played in enumerate(game, 1):
        sitting = Sitting().start(log=log[:length], **setup)
        assert sitting.scene.position == played.after
        (board,) = sitting.heard("board")
        assert (board["cause"], board["turn"]) == ("setup", played.after.turn)
        shown = [step.show for step in sitting.scene.animation]
        assert shown in (([Show.GLIMPSE], [Show.LOOK]) if isinstance(played.move, Flip) else ([],))
    sitting.wait(1)
    assert len(sitting.heard("over")) == 1, "a cut just before the end still ends the match"


@pytest.mark.parametrize("seed", range(3))
def test_a_replay_makes_the_same_moves_from_any_seats(seed):
    players = (Player(4, 1), Player(6, 2), Player(3, 3))
    original = Sitting(seed=seed).start(players, "harder")
    original.wait(3600)
    assert replayed(original.match.record).heard("board") == original.heard("board")


@pytest.mark.parametrize("together", [False, True])
def test_a_replay_moves_the_open_cells_and_ends_the_study(together):
    _game, setup, log = stored(1, may_reopen=True)
    assert log[0]["move"] == "reopen"
    again = replayed(Sitting().start(log=log, study_together=together, **setup).match.record)
    assert (again.log, len(again.heard("over"))) == (log, 1)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        *(("halves", value) for value in (None, [], [[1] * 6] * 4, [START.halves], "x")),
        ("halves", [*START.grid[:3], [*START.grid[3], "x"]]),
        ("open", [[0, 0], [1, 0], [2, 0]]),
        ("open", [[1, 2], [3, 3], [2, 0]]),
        ("open", [[1, 0], [2, 0], [6, 0]]),
        ("open", [[1, 0], [2, 0], [3, 0], [3, 0]]),
        ("open", 3),
        ("open", [[1.0, 2], [3, True], [4, 3]]),
        ("study_together", "yes"),
        *(("path", value) for value in (0, 61, 2.5, True, "9")),
        ("king_waits", 1),
        ("choose_open", None),
    ],
)
def test_a_bad_set_up_is_refused_by_name(key, value):
    with pytest.raises(BadMatchError, match=f"^{key} must be"):
        Sitting().start(**write_setup(START) | {key: value})


@pytest.mark.parametrize(
    "entry",
    [
        {},
        {"move": "jump"},
        {"move": "flip", "cell": [1, 0]},
        {"move": "slide", "cell": [2, 1], "to": "sideways", "by": 1},
        {"move": "slide", "cell": [2, 1], "to": ["right"], "by": 1},
        {"move": "slide", "cell": [2, 1], "to": "right", "by": 2},
        {"move": "step", "figure": 9, "to": "up"},
    ],
)
def test_a_bad_move_is_refused_by_number(entry):
    with pytest.raises(BadMatchError, match=r"^move 2 of"):
        Sitting().start(log=[{"move": "pass"}, entry], **write_setup(START))


@pytest.mark.parametrize(
    ("players", "mode", "cause"),
    [
        (PEOPLE[:1], "easy", "2 to 4 players, not 1"),
        (tuple(map(Player, range(1, 6))), "easy", "2 to 4 players, not 5"),
        ((Player(1), Player(2, 7)), "easy", "strength"),
        (PEOPLE, "rush", "no mode 'rush'"),
    ],
)
def test_a_bad_table_is_refused(players, mode, cause):
    with pytest.raises(BadMatchError, match=cause):
        Sitting().start(players, mode)


def test_records_keep_what_was_carried_out_and_what_later_releases_add():
    ends = [((1, 2, 3), None), ((4, 5, 6, 7), (1, 1)), ((3, 9), None)]
    kept = {"later": 1}
    for saved, cell in ends:
        end = garden("cgg..g gggggg gggggg ggggg.", saved=saved, figures=(cell, None))
        kept = records.with_game(kept, "easy", end)
    tally = {"games": 3, "escapes": 2, "best": 3}
    assert kept == {"later": 1, "modes": {"easy": tally}, "tales": [1, 2, 3, 9]}


def test_the_records_leaf_through_the_tales_for_one_seat():
    sitting = Sitting()
    screen = GARDEN.show_records(sitting.stage, {"tales": [2, 5]}, 3)
    sitting.stage.open(screen)
    sitting.tap(1, LEFT)
    sitting.tap(3, RIGHT)
    book = sitting.scene
    sitting.tap(1, *Button)
    assert (book.leaf.saved, book.leaf.part) == ([2, 5], None)
    sitting.tap(3, RIGHT)
    assert (book.leaf.page, book.leaf.part) == (5, None)
    sitting.tap(3, LEFT, DOWN, RIGHT, LEFT)
    assert (book.leaf.page, book.leaf.part) == (2, 0)
    sitting.tap(3, *[RIGHT] * 5)
    assert (book.leaf.page, book.leaf.part) == (5, 0)
    sitting.tap(3, OK)
    assert sitting.scene is screen


GOOD = {"games": 2, "escapes": 1, "best": 9}


@pytest.mark.parametrize(
    "bad",
    [None, "x", 3, [], [1, 2, 3], {}, {"games": 1}]
    + [GOOD | {"best": value} for value in ("9", True, 1.5, -1, 13, None, [])],
)
def test_reading_records_drops_only_what_has_the_wrong_shape(bad):
    kept = {"later": 1, "modes": {"easy": GOOD}, "tales": [1, 12]}
    assert GARDEN.read_records(kept) == kept
    mixed = {"later": 1, "modes": {"easy": GOOD, "normal": bad}, "tales": [1, [bad], True, 0, 12]}
    assert GARDEN.read_records(mixed) == kept
    assert GARDEN.read_records({"modes": [bad], "tales": {"a": bad}}) == {}
    assert GARDEN.read_records([bad]) == {}
