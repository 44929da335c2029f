from functools import cache
from importlib.resources import files
from itertools import combinations, product

import pytest
from PIL import Image, ImageChops, ImageFilter, ImageStat

from kakerlak.ui.buttons import Button
from kakerlak.ui.sprites import EMBLEMS, ICONS, Sheet, emblem

SALAD = Sheet("kakerlak.games.salad", "assets/art.txt")
VEGETABLES = [button for button in Button if button is not Button.COCKROACH]
EMBLEM_SIZES = (48, 24, 16, 12, 9)
CARD_SIZES = (48, 24)


def size_of(sprite):
    return sprite.width, sprite.height


def is_opaque(sprite):
    return "~" not in "".join(sprite.rows())


@cache
def blurred(sprite):
    """On a dark panel, with all detail finer than about a sixth of the sprite lost."""
    pixels = bytes(255 * (pixel == "#") for pixel in "".join(sprite.rows()))
    picture = Image.frombytes("L", size_of(sprite), pixels).resize((48, 48), Image.Resampling.BOX)
    return picture.crop((-8, -8, 56, 56)).filter(ImageFilter.GaussianBlur(3)).crop((8, 8, 56, 56))


def distance(one, other):
    """Root-mean-square difference in brightness, 0 to 1, at the turn where they are most alike."""
    differences = (
        ImageChops.difference(blurred(one), blurred(other.turned(quarters)))
        for quarters in range(4)
    )
    return min(ImageStat.Stat(difference).rms[0] for difference in differences) / 255


def taboo(vegetable, size):
    return SALAD[f"taboo-{vegetable}-{size}"]


@pytest.mark.parametrize(
    "path",
    ["ui/art/font.txt", "ui/art/emblems.txt", "ui/art/icons.txt", "games/salad/assets/art.txt"],
)
def test_every_sprite_parses_and_has_its_own_name(path):
    sheet = Sheet("kakerlak", path)
    lines = files("kakerlak").joinpath(path).read_text("utf-8").splitlines()
    assert [line[3:] for line in lines if line.startswith("== ")] == sheet.names()
    assert [name for name in sheet.names() if not sheet[name].bits] in ([], ["space"])


def test_every_button_has_an_opaque_emblem_in_every_size():
    assert len(EMBLEMS.names()) == len(Button) * len(EMBLEM_SIZES)
    for button, size in product(Button, EMBLEM_SIZES):
        assert size_of(emblem(button, size)) == (size, size), button
        assert is_opaque(emblem(button, size)), (button, size)


@pytest.mark.parametrize("size", [12, 24])
def test_a_bar_leaves_most_of_a_vegetable_showing(size):
    for vegetable in VEGETABLES:
        lit = emblem(vegetable, size).bits
        assert (lit & ~ICONS[f"bar-{size}"].mask).bit_count() > 0.6 * lit.bit_count(), vegetable


@pytest.mark.parametrize("size", EMBLEM_SIZES)
def test_emblems_stay_apart_when_blurred_and_turned(size):
    for one, other in combinations(Button, 2):
        assert distance(emblem(one, size), emblem(other, size)) > 0.15, (one, other)


@pytest.mark.parametrize("size", CARD_SIZES)
def test_taboo_cards_stay_apart_when_blurred_and_turned(size):
    for one, other in combinations(VEGETABLES, 2):
        assert distance(taboo(one, size), taboo(other, size)) > 0.14, (one, other)


@pytest.mark.parametrize("size", CARD_SIZES)
def test_no_taboo_card_looks_like_a_plain_card(size):
    for one, other in product(VEGETABLES, repeat=2):
        assert distance(taboo(one, size), emblem(other, size)) > 0.3, (one, other)


@pytest.mark.parametrize("size", CARD_SIZES)
def test_the_back_looks_like_no_face(size):
    back = SALAD[f"back-{size}"]
    assert back == back.upside_down()
    for vegetable in VEGETABLES:
        assert distance(back, emblem(vegetable, size)) > 0.15, vegetable
        assert distance(back, taboo(vegetable, size)) > 0.3, vegetable
