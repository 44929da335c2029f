from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from kakerlak.games.garden import sounds
from kakerlak.games.garden.animation import Show
from kakerlak.games.garden.rules import CELLS, EAST, Flip, Pass, Phase, Reopen, Slide, Step
from kakerlak.games.garden.scenes.lesson import START
from kakerlak.games.garden.set_up import write_setup
from kakerlak.games.garden.views.oled import art, board
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Button
from kakerlak.ui.game import Player
from kakerlak.ui.scene import Scene
from kakerlak.ui.sprites import emblem
from kakerlak.ui.table import Side, Table
from tests.firmware.games.garden.sitting import BOTTOM, PEOPLE, Sitting

SLIDE, FIND, FLIP = Slide((2, 1), EAST), Slide((3, 3), EAST), Flip((1, 0))
AROUND = Table((Side.BOTTOM, Side.LEFT, Side.TOP, Side.RIGHT))


def begun(players=PEOPLE, table=BOTTOM, **setup):
    sitting = Sitting(table).start(players, **write_setup(START) | setup)
    sitting.make(Pass()).settle()
    return sitting


def bots(count, strength=2):
    return tuple(Player(seat, strength) for seat in range(1, count + 1))


def cell_picture(sitting, cell):
    return sitting.picture().cropped(*board.corner(sitting.state, cell), 14, 14).bits


def test_the_first_event_is_the_whole_garden():
    assert Sitting().start(**write_setup(START)).heard("board") == [
        {
            "cause": "setup",
            "turn": 1,
            "seat": 1,
            "tiles": ["cggggg", "ggg.gg", "g.gggg", "gggg.g"],
            "halves": START.grid,
            "figures": [[0, 0], [0, 0]],
            "king": 0,
            "path": 8,
            "pages": 0,
        }
    ]


def test_each_change_is_told_in_the_turn_that_made_it():
    sitting = begun((Player(4), Player(2)))
    sitting.make(SLIDE, FIND, FLIP, Step(0, EAST), Pass(), Pass()).settle()
    told = [(e["cause"], e["turn"], e["seat"], e["pages"]) for e in sitting.heard("board")]
    assert told[1:] == [
        ("slide", 1, 4, 0),
        ("slide", 1, 4, 0),
        ("page", 1, 4, 1),
        ("flip", 1, 4, 1),
        ("step", 1, 4, 1),
        ("king", 2, 2, 1),
    ]
    assert sitting.heard("board")[-1]["figures"] == [[0, 0], [1, 0]]
    assert {sounds.SLIDE, sounds.FIND, sounds.FLIP, sounds.KING} <= set(sitting.tunes)


def test_people_have_all_the_time_they_want():
    sitting = Sitting().start()
    sitting.wait(3600)
    assert sitting.scene.position.phase is Phase.STUDY
    sitting = begun().make(SLIDE, FIND, FLIP)
    sitting.wait(3600)
    assert sitting.scene.animation[0].show is Show.GLIMPSE


def test_slaps_left_over_from_the_lobby_do_not_cover_the_halves():
    sitting = Sitting().start()
    for _ in range(13):
        sitting.tap(1, OK, LEFT)
        sitting.tap(2, OK, OK)
        sitting.wait(0.3)
    assert (sitting.log, sitting.scene.animation[0].show) == ([], Show.STUDY)
    sitting.wait(0.2)
    sitting.tap(2, OK)
    assert sitting.log == [{"move": "pass"}]


def test_each_move_that_is_due_is_told_once_with_its_seat():
    sitting = begun((Player(4), Player(2)))
    sitting.make(SLIDE, FIND, FLIP, Step(0, EAST), Pass()).settle()
    assert [tuple(event.values()) for event in sitting.heard("turn")] == [
        (1, None, "study"),
        (1, 4, "slide"),
        (1, 4, "slide"),
        (1, 4, "flip"),
        (1, 4, "step"),
        (2, 2, "slide"),
        (2, 2, "step"),
    ]


def test_any_person_ends_the_study_though_a_bot_starts():
    sitting = Sitting().start((Player(1, 2), Player(2), Player(3)))
    sitting.wait(60)
    sitting.tap(1, OK)
    assert sitting.log == []
    sitting.tap(3, OK)
    assert sitting.log == [{"move": "pass"}]


def test_the_players_may_choose_the_open_cells():
    sitting = Sitting().start(**write_setup(replace(START, may_reopen=True)))
    sitting.make(Reopen((3, 1), (1, 0)), Pass()).settle()
    assert sitting.heard("board")[-1]["tiles"] == ["c.gggg", "gggggg", "g.gggg", "gggg.g"]
    assert sitting.scene.position.phase is Phase.FIRST_SLIDE


def test_only_the_player_s_buttons_count():
    sitting = begun()
    before = sitting.state.controls
    for seat in (2, 3):
        sitting.tap(seat, *Button, OK)
    assert (sitting.state.controls, len(sitting.log)) == (before, 1)
    assert sitting.scene.lamps() == {1}


@pytest.mark.parametrize(("seat", "east"), [(1, RIGHT), (2, UP), (3, LEFT), (4, DOWN)])
def test_directions_follow_the_seat_and_the_garden_stays_put(seat, east):
    sitting = begun((Player(seat), Player(seat % 4 + 1)), AROUND)
    assert sitting.state.controls.cell == (2, 1)
    sitting.tap(seat, east)
    assert sitting.state.controls.cell == (4, 1)
    assert not sitting.scene.faces_seat


def test_a_preview_glides_and_gives_nothing_away():
    halves = START.grid
    halves[1][2], halves[0][5] = halves[0][5], halves[1][2]
    films = []
    for sitting in (begun(), begun(halves=halves)):
        sitting.tap(1, OK)
        films.append([sitting.wait(0.04) or (sitting.picture(), sitting.shown()) for _ in range(8)])
        assert len(sitting.log) == 1
    assert films[0] == films[1]
    assert all(len(set(film)) >= 6 for film in zip(*films[0], strict=True))


def test_backing_out_leaves_everything_as_it_was():
    sitting = begun()
    before = sitting.picture()
    sitting.tap(1, OK, LEFT)
    sitting.wait(0.3)
    assert (sitting.picture(), len(sitting.log)) == (before, 1)


def test_no_vegetable_ever_makes_a_move_or_ends_a_glimpse():
    random, sitting = Random(0), begun()
    for move in (SLIDE, FIND, FLIP):
        sitting.make(move)
        logged = len(sitting.log)
        sitting.tap(1, *random.choices([UP, RIGHT, DOWN, LEFT], k=50))
        sitting.wait(5)
        assert len(sitting.log) == logged
    assert sitting.scene.animation[0].show is Show.GLIMPSE


def test_an_animation_does_not_swallow_the_next_move_s_first_press():
    waited, hurried = begun().make(SLIDE), begun().make(SLIDE)
    waited.settle()
    for sitting in (waited, hurried):
        sitting.tap(1, DOWN)
    assert hurried.state.controls == waited.state.controls
    assert hurried.events == waited.events


def test_a_glimpse_shows_the_half_and_then_hides_it():
    sitting = begun().make(SLIDE, FIND, FLIP)
    sitting.wait(1)
    boat = art.half(START.half(FLIP.cell), 14, right=False).bits
    assert cell_picture(sitting, FLIP.cell) == boat
    sitting.tap(2, OK)
    assert cell_picture(sitting, FLIP.cell) == boat
    sitting.tap(1, OK)
    assert cell_picture(sitting, FLIP.cell) != boat


def test_every_half_that_a_long_slide_uncovers_is_enlarged():
    sitting = begun(open=[[3, 1], [4, 1], [5, 1]]).make(Slide((0, 1), EAST, 3))
    enlarged = [step.cells for step in sitting.scene.animation if step.show is Show.LOOK]
    assert enlarged == [((0, 1),), ((1, 1),), ((2, 1),)]


def test_interruptions_at_any_moment_change_nothing_in_a_bots_game():
    def game(pausing):
        sitting = Sitting().start(bots(2), "harder")
        while not sitting.heard("over"):
            sitting.wait(2.7)
            if pausing:
                sitting.stage.open(Scene(sitting.stage))
                sitting.wait(10)
                sitting.stage.close()
        return sitting.heard("board")

    assert game(pausing=True) == game(pausing=False)


@pytest.mark.parametrize(("mode", "count"), [("easy", 2), ("normal", 3), ("harder", 4)])
def test_a_bots_game_tells_one_legal_change_at_a_time(mode, count):
    sitting = Sitting(seed=count).start(bots(count), mode)
    sitting.wait(3600)
    boards, (over,) = sitting.heard("board"), sitting.heard("over")
    changing = {
        "slide": {"tiles", "figures"},
        "page": {"halves", "pages"},
        "flip": {"tiles"},
        "step": {"figures"},
        "king": {"king"},
    }
    for before, now in pairwise(boards):
        changed = {key for key in now if now[key] != before[key]} - {"cause", "turn", "seat"}
        assert changed
        assert changed <= changing[now["cause"]]
        assert now["seat"] == (now["turn"] - 1) % count + 1
    assert over == {"escaped": not any(boards[-1]["figures"]), "pages": boards[-1]["pages"]}
    assert sitting.match.records == {}, "bots alone set no records"


@pytest.mark.parametrize("seed", range(3))
def test_mashing_always_reaches_the_end_and_every_frame_can_be_drawn(seed):
    random = Random(seed)
    sitting = Sitting(AROUND, seed).start((*PEOPLE, Player(3, 1)), "harder", choose_open=True)
    while not sitting.heard("over"):
        sitting.tap(random.randint(1, 3), random.choice([*Button, OK]))
        sitting.wait(random.random() / 2)
        assert sitting.canvas().misfits == []
        assert sitting.scene.next_frame() > sitting.stage.now
        assert sitting.stage.now < 3600


def test_the_cockroach_alone_plays_a_whole_game():
    sitting = Sitting().start((Player(1), Player(2, 1)), "normal")
    for _ in range(3000):
        sitting.tap(1, OK)
        sitting.wait(0.5)
        if sitting.heard("over"):
            break
    assert sitting.heard("over")


def test_a_lost_game_is_counted_and_offers_a_rematch_after_a_moment():
    sitting = begun(path=1, king_waits=False).make(Pass())
    sitting.settle()
    assert sitting.heard("over") == [{"escaped": False, "pages": 0}]
    assert sitting.tunes[-1] == sounds.CAUGHT
    assert sitting.match.records["modes"] == {"easy": {"games": 1, "escapes": 0, "best": 0}}
    sitting.tap(1, OK, LEFT)
    assert sitting.asked == []
    sitting.wait(2)
    sitting.tap(2, RIGHT, OK, LEFT)
    assert sitting.asked == [RIGHT, OK, LEFT], "the console decides what they mean"
    assert (sitting.result.winners, sitting.result.prize) == ((), None)


def studying_together(players=PEOPLE):
    sitting = Sitting().start(players, study_together=True)
    sitting.settle()
    return sitting


def test_the_study_ends_when_every_person_is_ready():
    sitting = studying_together((*PEOPLE, Player(3), Player(4, 1)))
    sitting.tap(2, OK, OK, RIGHT, OK)
    assert (sitting.state.controls.cell, sitting.scene.lamps()) == ((0, 0), {1, 3})
    sitting.tap(3, OK)
    sitting.wait(30)
    assert sitting.log == []
    assert sitting.said[-2:] == ["name-cat", "garden-ready"]
    sitting.tap(1, OK)
    assert sitting.log == [{"move": "pass"}]


def test_the_study_does_not_wait_for_somebody_who_has_left():
    sitting = studying_together()
    sitting.tap(1, OK)
    sitting.hand_over(2)
    sitting.wait(1)
    assert sitting.log == [{"move": "pass"}]


def test_a_stand_in_plays_until_the_person_is_back():
    sitting = begun()
    sitting.match.away.add(2)
    sitting.make(Pass()).settle()
    while sitting.scene.position.turn < 3:
        sitting.wait(0.5)
    assert any(event["seat"] == 2 for event in sitting.heard("board"))
    sitting.settle()
    sitting.match.away.clear()
    while sitting.scene.position.turn < 4:
        sitting.make(Pass()).settle()
    logged = len(sitting.log)
    sitting.wait(50)
    assert (len(sitting.log), sitting.scene.seat) == (logged, 2)


def test_a_stuck_player_is_told_what_to_do_and_then_shown_each_button():
    sitting = begun()
    sitting.wait(8)
    assert (sitting.said[-1], sitting.state.hint) == ("garden-how-to-slide", None)
    sitting.wait(8)
    assert sitting.picture().cropped(113, 17, 12, 12).bits == emblem(sitting.state.hint, 12).bits
    for _ in range(12):
        if sitting.state.hint:
            sitting.tap(1, sitting.state.hint)
    assert sitting.log[-1]["move"] == "slide"
    sitting.settle()
    assert sitting.state.hint is None


def test_a_hint_does_not_look_under_the_tiles():
    halves = START.grid
    halves[3][3], halves[0][5] = halves[0][5], halves[3][3]
    slides = []
    for sitting in (begun(), begun(halves=halves)):
        sitting.wait(16)
        while sitting.state.hint:
            sitting.tap(1, sitting.state.hint)
        slides.append(sitting.log[-1])
    assert slides[0] == slides[1]


def test_a_held_tile_looks_different_from_one_that_is_pointed_at():
    sitting = begun()
    pointed, sitting.state.controls = (
        sitting.picture(),
        replace(sitting.state.controls, holding=True),
    )
    assert (pointed.bits ^ sitting.picture().bits).bit_count() > 60


def test_a_touch_takes_hold_of_a_tile_and_another_where_it_lies_slides_it():
    sitting = begun()
    sitting.scene.touch(CELLS.index((3, 3)))
    assert (sitting.state.controls.preview.cell, len(sitting.log)) == ((3, 3), 1)
    sitting.scene.touch(CELLS.index((4, 3)))
    sitting.settle()
    for choice in (CELLS.index(FLIP.cell), "skip"):
        sitting.scene.touch(choice)
        sitting.settle()
    assert [entry["move"] for entry in sitting.log] == ["pass", "slide", "flip", "pass"]
    assert sitting.scene.position.saved == (5,)


def test_somebody_who_comes_back_in_the_middle_of_a_stand_in_s_move_can_make_another():
    sitting = begun((Player(1), Player(2, 1)))
    sitting.hand_over(1)
    sitting.wait(0.6)
    sitting.match.away.clear()
    sitting.tap(1, *[RIGHT] * 6, OK)
    sitting.wait(0.6)
    assert sitting.scene.position.turn == 2
    assert sitting.state.controls.preview is None, "the next bot begins with a move of its own"
