"""Reshaped sprites and groups, against the same changes made to finished pictures."""

from random import Random

import pytest

from kakerlak.ui import font, oled_bits
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import OK
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.stage_canvas import StageCanvas
from kakerlak.ui.table import Side, Table, default_sides
from kakerlak_sim.pictures import stage_image, to_colour_image

FLAG = Bitmap.from_rows(["Rg#", "b.~"])


def scribble(canvas, seed, size=60):
    """Draws one of everything, much of it over the edges of a square of this size."""
    random = Random(seed)
    for _ in range(6):
        x, y, width, height = (random.randint(-10, size) for _ in range(4))
        canvas.fill(x, y, width, height, colour=random.choice("rgb"), lit=random.random() < 0.5)
        canvas.draw(FLAG.resized(width, height), y, x)
        canvas.text("Fig", x, y, colour="g", font=font.LARGE, outline="k")


def picture(draw, size=60):
    canvas = Canvas(size, size)
    draw(canvas)
    return canvas.picture()


def grouped(group, seed):
    canvas = Canvas(60, 60)
    with group(canvas):
        scribble(canvas, seed)
    return canvas.picture()


@pytest.mark.parametrize("seed", range(5))
def test_a_group_changes_as_its_picture_would(seed):
    plain = picture(lambda canvas: scribble(canvas, seed))
    for quarters in range(-1, 4):
        assert grouped(lambda c, q=quarters: c.turned(q, 30, 30), seed) == plain.turned(quarters)
    assert grouped(lambda c: c.recoloured("rg", "gb"), seed) == plain.recoloured("rg", "gb")
    assert grouped(lambda c: c.moved(7, -3), seed).cropped(7, 0, 53, 57) == (
        plain.cropped(0, 3, 53, 57)
    )
    assert grouped(lambda c: c.clipped(5, 9, 30, 20), seed) == (
        picture(lambda canvas: canvas.draw(plain.cropped(5, 9, 30, 20), 5, 9))
    )


def test_groups_nest():
    plain, canvas = picture(lambda canvas: scribble(canvas, 1)), Canvas(100, 100)
    with canvas.moved(30, 20), canvas.clipped(0, 0, 60, 60), canvas.turned(1, 30, 30):
        scribble(canvas, 1)
    assert canvas.picture() == picture(lambda canvas: canvas.draw(plain.turned(1), 30, 20), 100)


def test_what_is_turned_is_touched_where_it_shows():
    canvas, turned = StageCanvas(), FLAG.turned(1)
    with canvas.turned(1, 0, 100):
        canvas.draw(FLAG, 0, 98, touch=OK)
    assert canvas.picture().cropped(0, 100, turned.width, turned.height).inks() == turned.inks()
    assert (canvas.drawing().touch_at(0, 100), canvas.drawing().touch_at(0, 99)) == (OK, None)


def test_the_frontmost_touchable_wins_and_zero_is_a_choice():
    canvas = StageCanvas()
    canvas.touchable(0, 0, 320, 180, "back")
    canvas.draw(FLAG, 10, 10, touch=0)
    assert [canvas.drawing().touch_at(x, 10) for x in (9, 10, 12, 13)] == ["back", 0, 0, "back"]


def test_resizing_outlining_and_cropping_beyond_the_edges():
    assert FLAG.resized(6, 1).letters() == ["bb..~~"]
    assert FLAG.resized(0, 5).letters() == [""] * 5
    assert FLAG.silhouette("k").letters() == ["KkK", "kk~"]
    assert FLAG.outlined("n").letters() == ["nnnnn", "nRg#n", "nb.nn", "nnnn~"]
    assert FLAG.cropped(-1, 1, 5, 2).letters() == ["~b.~~", "~~~~~"]


def test_a_sprite_taller_than_the_oled_is_clipped_to_it():
    canvas = Canvas()
    canvas.draw(FLAG.scaled(60), -30, -30)
    assert oled_bits.render(canvas.drawing()) == canvas.picture().bits != 0


@pytest.mark.parametrize("seed", range(5))
def test_pillow_renders_the_stage_as_plain_python_does(seed):
    canvas = StageCanvas()
    scribble(canvas, seed, 300)
    canvas.invert(20, 20, 100, 50, colour="y")
    canvas.draw(FLAG.scaled(9).facing(1), 150, 100)
    canvas.paint(FLAG.cut_out(), 5, 5)
    assert stage_image(canvas.drawing()) == to_colour_image(canvas.picture())


def test_the_stages_backdrop_lies_under_what_was_drawn_before_it():
    canvas = StageCanvas()
    canvas.fill(0, 0, 1, 1, colour="r")
    canvas.backdrop("n")
    assert canvas.picture().cropped(0, 0, 2, 1).letters() == ["Rn"]


def test_only_a_flat_stage_amid_the_players_has_sides():
    table = Table(default_sides(4))
    assert StageCanvas(table, flat=True).table == table
    for canvas in (StageCanvas(table), StageCanvas(Table(table.sides, flip=False), flat=True)):
        assert {canvas.table.side(seat) for seat in table.seats} == {Side.BOTTOM}


@pytest.mark.parametrize(
    "draw",
    [
        lambda canvas: canvas.draw(Bitmap.from_rows(["#"]), 2.5, 0),
        lambda canvas: canvas.fill(0, 0, 2.5, 1),
        lambda canvas: canvas.text("a", 0, 2.5),
        lambda canvas: canvas.turned(1, 2.5, 0),
    ],
)
def test_a_fraction_of_a_pixel_is_refused_by_the_call_that_gives_it(draw):
    with pytest.raises(TypeError, match=r"whole numbers, unlike .*\.5"):
        draw(Canvas())
