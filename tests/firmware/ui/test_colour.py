"""Colour, against a plain pixel-by-pixel drawing of the same things."""

from functools import cache
from itertools import combinations
from random import Random

import pytest

from kakerlak.ui import oled_bits, palette
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.sprites import ICONS, emblem

PIXELS = "#.~~" + "".join(palette.COLOURS) + "".join(palette.COLOURS).upper()
FLAG = Bitmap.from_rows(["Rg#", "b.~"])


def scribble(random, width, height):
    return ["".join(random.choices(PIXELS, k=width)) for _ in range(height)]


def plain(rows):
    return ["".join("#" if p.isupper() else "." if p.isalnum() else p for p in row) for row in rows]


def test_the_letter_is_the_colour_and_its_case_is_all_that_the_oled_sees():
    assert FLAG.rows() == ["#.#", "..~"]
    red, green, blue = map(palette.rgb, "rgb")
    shown = [[palette.RGB[ink] for ink in row] for row in FLAG.inks()]
    assert shown == [[red, green, (255, 255, 255)], [blue, (0, 0, 0), (0, 0, 0)]]


def test_what_is_no_colour_is_refused_where_it_is_written():
    with pytest.raises(ValueError, match="not '%'"):
        Bitmap.from_rows(["R%"])
    with pytest.raises(ValueError, match="not 'red'"):
        Canvas().fill(0, 0, 1, 1, colour="red")


@pytest.mark.parametrize("seed", range(10))
def test_every_reshaping_keeps_the_colours(seed):
    random = Random(seed)
    rows = scribble(random, random.randint(3, 30), random.randint(3, 21))
    sprite = Bitmap.from_rows(rows)
    right = ["".join(column) for column in zip(*reversed(rows), strict=True)]
    over = [row[::-1] for row in reversed(rows)]
    for picture, wanted in (
        (sprite, rows),
        (sprite.turned(1), right),
        (sprite.turned(2), over),
        (sprite.turned(-1), [row[::-1] for row in reversed(right)]),
        (sprite.upside_down(), over),
        (sprite.mirrored(), [row[::-1] for row in rows]),
        (sprite.scaled(3), ["".join(p * 3 for p in row) for row in rows for _ in range(3)]),
        (sprite.cropped(1, 1, 2, 2), [row[1:3] for row in rows[1:3]]),
    ):
        assert (picture.letters(), picture.rows()) == (wanted, plain(wanted))


def test_tinting_recolouring_and_inverting():
    assert FLAG.tinted("y").letters() == ["YgY", "b.~"]
    assert FLAG.recoloured("rg", "gr").letters() == ["Gr#", "b.~"]
    assert FLAG.inverted().letters() == ["rG.", "B#~"]
    assert Bitmap.from_rows(["WY"]).inverted().letters() == ["qa"]


@pytest.mark.parametrize("seed", range(20))
def test_a_canvas_draws_and_clips_as_a_grid_of_letters_would(seed):
    random = Random(seed)
    width, height = random.choice([(128, 64), (20, 13)])
    canvas, grid = Canvas(width, height), [["."] * width for _ in range(height)]
    for _ in range(25):
        size = random.randint(1, 40), random.randint(1, 40)
        x, y = random.randint(-45, width + 5), random.randint(-45, height + 5)
        if random.random() < 0.3:
            letter = random.choice(PIXELS[4:])
            canvas.fill(x, y, *size, lit=letter.isupper(), colour=letter)
            rows = [letter * size[0]] * size[1]
        else:
            rows = scribble(random, *size)
            canvas.draw(Bitmap.from_rows(rows), x, y)
        for down, row in enumerate(rows, y):
            for across, pixel in enumerate(row, x):
                if pixel != "~" and 0 <= across < width and 0 <= down < height:
                    grid[down][across] = pixel
    outer = Canvas(width, height)
    outer.draw(canvas.picture(), 0, 0)
    assert outer.picture().letters() == ["".join(row) for row in grid]
    if width == 128:
        assert oled_bits.render(canvas.drawing()) == canvas.picture().bits


def test_a_backdrop_shows_through_plain_dark_and_the_oled_sees_none_of_it():
    canvas = Canvas(4, 2)
    canvas.draw(FLAG, 0, 0)
    before = canvas.picture()
    canvas.backdrop("n")
    canvas.draw_behind(Bitmap.from_rows(["UU"]), 2, 0)
    canvas.paint(Bitmap.from_rows(["P"]), 0, 1)
    assert canvas.picture().letters() == ["Rg#u", "pnnn"]
    assert canvas.picture().bits == before.bits
    assert before.letters() == ["Rg#.", "b..."]


def test_text_boxes_and_inversions_take_colours():
    canvas = Canvas(5, 11)
    canvas.box(0, 0, 5, 11, colour="b", inside="n")
    canvas.text("l", 2, 2, colour="y")
    canvas.invert(0, 0, 5, 1, colour="r")
    rows = canvas.picture().letters()
    assert (rows[0], rows[1], rows[4]) == ("RbbbR", "BnnnB", "BnYnB")


def test_a_cut_out_keeps_its_dark_colours_for_the_big_screen_only():
    canvas = Canvas(3, 2)
    canvas.fill(0, 0, 3, 2, colour="n")
    canvas.draw(FLAG.cut_out(), 0, 0)
    assert canvas.picture().letters() == ["RG#", "BNN"]


@pytest.mark.parametrize("quarters", range(4))
def test_what_faces_a_seat_on_the_oled_stays_upright_on_the_big_screen(quarters):
    def drawn(sprite):
        canvas = Canvas(9, 9)
        canvas.fill(0, 0, 9, 9, lit=False, colour="n")
        canvas.draw_centred(sprite, 4, 4)
        return canvas.picture()

    assert drawn(FLAG.facing(quarters)).bits == drawn(FLAG.turned(quarters)).bits
    assert drawn(FLAG.facing(quarters)).inks() == drawn(FLAG).inks()


def test_sprites_are_equal_only_if_all_their_pixels_are():
    same = cache(lambda sprite: sprite)
    white = ICONS["up"]
    sprites = white, white.tinted("r"), white.tinted("g")
    assert [same(sprite).letters()[0] for sprite in sprites] == ["~~~#~~~", "~~~R~~~", "~~~G~~~"]
    assert all(one != other for one, other in combinations(sprites, 2))
    assert {Bitmap.from_rows(sprite.letters()) for sprite in sprites} == set(sprites)
    assert FLAG.facing(1) != FLAG.turned(1)


# Viénot, Brettel and Mollon's projections of linear RGB, for eyes without red or green cones.
PROTAN = ((0.112, 0.888, 0), (0.112, 0.888, 0), (0.004, -0.004, 1))
DEUTAN = ((0.293, 0.707, 0), (0.293, 0.707, 0), (-0.022, 0.022, 1))


def seen_by(eye, colour):
    light = [(part / 255) ** 2.2 for part in colour]
    mixed = (sum(weight * part for weight, part in zip(row, light, strict=True)) for row in eye)
    return [255 * max(0, part) ** (1 / 2.2) for part in mixed]


@pytest.mark.parametrize("eye", [PROTAN, DEUTAN])
def test_the_vegetables_main_colours_stay_apart_for_the_colour_blind(eye):
    def main_colour(button):
        inks = [ink for row in emblem(button, 48).inks() for ink in row if ink]
        return seen_by(eye, palette.RGB[max(set(inks), key=inks.count)])

    for one, other in combinations(set(Button) - {Button.COCKROACH}, 2):
        pairs = zip(main_colour(one), main_colour(other), strict=True)
        assert sum((a - b) ** 2 for a, b in pairs) ** 0.5 > 70, (one, other)


@pytest.mark.parametrize("size", [48, 24, 12, 9])
def test_no_emblem_has_a_pixel_left_uncoloured(size):
    for button in Button:
        assert "#" not in "".join(emblem(button, size).letters()), button
