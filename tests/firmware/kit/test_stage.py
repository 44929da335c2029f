"""The shared drawing for the stage: places, animals, prompts and texts."""

from itertools import combinations, combinations_with_replacement

import pytest

from kakerlak.drivers.gamepads.layouts import BUZZ_BUTTONS
from kakerlak.kit.stage import animals, art, cockroach, motion, panels, places, prompts, rooms
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.motion import BEAT
from kakerlak.ui import font
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import OK
from kakerlak.ui.characters import CHARACTERS
from kakerlak.ui.drawing import SAFE, Box, Sprite
from kakerlak.ui.game import Player
from kakerlak.ui.stage_canvas import StageCanvas
from kakerlak.ui.table import Side, Table, default_sides

EVERYBODY = [*(Player(1, character=key) for key in CHARACTERS), Player(1, bot=2)]


def sprites(canvas):
    return [item for item in canvas.drawing().items if isinstance(item, Sprite)]


def figure_boxes(table, seats, **options):
    canvas = StageCanvas(table, flat=True)
    for seat, place in places.places(canvas.table, seats, **options).items():
        with place.seen(canvas):
            animals.draw(canvas, Player(seat), 0, 0, small=place.small, whole=True)
    return [item.box for item in sprites(canvas) if item.figure]


@pytest.mark.parametrize("aside", [False, True])
def test_players_stand_apart_and_inside_the_margin_however_they_sit(aside):
    for count in range(1, 7):
        for sides in combinations_with_replacement(Side, count):
            table = Table(sides)
            boxes = figure_boxes(table, table.seats, aside=aside)
            assert len(boxes) == count
            assert all(SAFE.holds(box) for box in boxes), sides
            assert not any(a.shared_with(b) for a, b in combinations(boxes, 2)), sides


@pytest.mark.parametrize("count", range(2, 7))
def test_standing_aside_leaves_the_middle_free(count):
    table = Table(default_sides(count))
    for free in (Box(116, 9, 88, 162), Box(68, 61, 184, 58)):
        assert not any(free.shared_with(b) for b in figure_boxes(table, table.seats, aside=True))


def test_a_sofa_has_its_seats_in_order_from_the_left():
    row = places.places(StageCanvas().table, [5, 1, 3])
    assert row[1].x < row[3].x < row[5].x
    assert {place.side for place in row.values()} == {Side.BOTTOM}


def test_seats_go_clockwise_round_a_flat_screen():
    spots = places.places(Table(), range(1, 7))
    assert spots[1].x > spots[2].x > spots[3].x
    assert spots[3].x < spots[4].x < spots[5].x < spots[6].x


@pytest.mark.parametrize("side", Side)
def test_a_point_of_a_place_is_where_its_player_sees_it(side):
    place, canvas = places.Place(100, 80, side), StageCanvas()
    with place.seen(canvas):
        canvas.draw(Bitmap.from_rows(["ww", "ww"]), 7 - 1, -20 - 1)
    box = sprites(canvas)[0].box
    assert (box.x + 1, box.y + 1) == place.point(right=7, up=20)


@pytest.mark.parametrize("player", EVERYBODY, ids=lambda player: player.character or "robot")
def test_every_animal_looks_different_in_every_mood(player):
    def frames(mood, **size):
        return tuple(animals.figure(player, mood, n * BEAT, **size) for n in range(18))

    assert len({frames(mood) for mood in Mood}) == len(Mood)
    assert {(f.width, f.height) for mood in Mood for f in frames(mood)} == {(44, 52)}
    assert {(f.width, f.height) for mood in Mood for f in frames(mood, small=True)} == {(16, 20)}


@pytest.mark.parametrize("small", [False, True])
def test_a_stand_in_is_a_robot_with_the_picture_of_whoever_is_away(small):
    canvas, pig = StageCanvas(), Player(4)
    animals.draw(canvas, pig, 100, 100, away=True, small=small)
    drawn = [item.bitmap for item in sprites(canvas)]
    assert animals.figure(Player(4, bot=1), small=small) in drawn
    assert animals.head(pig) in drawn
    assert animals.figure(pig, small=small) not in drawn


def test_bots_at_different_seats_can_be_told_apart():
    assert len({animals.head(Player(seat, bot=1)) for seat in range(1, 7)}) == 6


def test_the_cockroach_has_every_pose_that_it_acts():
    assert {pose for act in cockroach.Act for pose in act.value} == set(cockroach.POSES.names())


@pytest.mark.parametrize("draw", [prompts.prompt, prompts.hint])
@pytest.mark.parametrize("align", ["left", "centre", "right"])
def test_a_touch_on_a_prompts_words_or_button_chooses_it(draw, align):
    canvas = StageCanvas()
    draw(canvas, OK, "Play again", 160, 90, touch="yes", align=align)
    buttons = {art.button(OK, size) for size in (20, 32)}
    parts = [item.box for item in sprites(canvas) if item.text or item.bitmap in buttons]
    assert len(parts) == 2
    for x, y, width, height in parts:
        corners = (x, y), (x + width - 1, y + height - 1)
        assert [canvas.drawing().touch_at(*corner) for corner in corners] == ["yes", "yes"]


def test_the_large_font_has_every_glyph_of_the_small_one():
    assert set(font.SMALL.glyphs.names()) <= set(font.LARGE.glyphs.names())


def test_a_long_text_gives_way_to_the_small_font_before_it_overruns():
    text, canvas = "Kakerlakensalat", StageCanvas()
    room = font.LARGE.width(text) - 1
    assert panels.write(canvas, text, 160, 20, room=room) == font.SMALL.width(text)
    panels.paragraph(canvas, f"{text} {text}", 20, 50, room, 20)
    assert canvas.misfits == []
    panels.paragraph(canvas, f"{text} {text}", 20, 90, room, 10)
    assert canvas.misfits == [f"{text} {text}"]


def test_a_six_upside_down_is_no_nine():
    for size in (20, 40):
        for digit in "69":
            assert "a" in art.number(digit, size).letters()[size + 1]
    across, sofa = StageCanvas(flat=True), StageCanvas()
    for canvas in (across, sofa):
        panels.badge(canvas, 6, 50, 50)
    assert across.picture() != sofa.picture()


def test_doubling_an_oled_picture_smooths_its_diagonals_and_clears_its_black():
    stairs = Bitmap.from_rows(["R..", "RR.", "RRR"])
    rows = art.from_oled(stairs, double=True).letters()
    assert [row.count("R") for row in rows] == [0, 2, 3, 3, 5, 6, 6, 0]
    assert "." not in "".join(rows)


def test_movements_end_where_they_should():
    for ease in (motion.ease_out, motion.ease_in_out, motion.overshoot):
        ends = [ease(motion.progress(seconds, 0.5, delay=1)) for seconds in (0, 9)]
        assert [motion.between((3, 4), (90, 50), end, arc=20) for end in ends] == [(3, 4), (90, 50)]
    sprite = art.icon("star")
    assert not motion.popped(sprite, -1).pixels
    assert motion.popped(sprite, 1) == motion.squashed(sprite, 1) == sprite


@pytest.mark.parametrize("room", rooms.ROOMS.names())
def test_a_backdrop_reaches_every_edge_and_goes_wholly_dark(room):
    picture = rooms.ROOMS[room]
    assert (picture.width, picture.height) == (320, 180)
    assert set("".join(picture.recoloured(*rooms.NIGHT).letters())) <= set("5ink")


@pytest.mark.parametrize("size", [20, 32, 44])
@pytest.mark.parametrize("down", [False, True])
def test_a_vegetables_rim_has_the_colour_of_its_buzz_button(size, down):
    """A red rim would send a child to the big red button, which is the cockroach."""
    paints = {"orange": "o", "yellow": "y", "green": "g", "blue": "z"}
    for name, paint in paints.items():
        sprite = art.button(BUZZ_BUTTONS[name], size, down=down)
        rim = sprite.letters()[sprite.height // 2][-2]
        assert rim == paint
