from itertools import combinations

import pytest

from kakerlak.games.garden.tales import TALES
from kakerlak.games.garden.views.oled import art
from kakerlak.games.garden.views.oled.art import ART, EMBLEMS
from kakerlak.games.garden.views.stage import art as stage_art
from kakerlak.ui.characters import CHARACTERS
from tests.firmware.games.garden.gardens import garden
from tests.firmware.games.garden.sitting import Sitting
from tests.firmware.ui.test_art import distance
from tests.rig import seated


def test_every_sprite_parses_and_has_its_size():
    assert all(ART[name].bits for name in ART.names())
    for sheet in (ART, EMBLEMS, stage_art.EMBLEMS):
        for name in sheet.names():
            if (size := name.rpartition("-")[2]).isdigit():
                assert (sheet[name].width, sheet[name].height) == (int(size),) * 2, name
    assert (len(EMBLEMS.names()), len(stage_art.EMBLEMS.names())) == (2 * 12, 3 * 12)


@pytest.mark.parametrize("size", [14, 40])
def test_no_two_tales_look_alike_when_blurred_mirrored_or_turned(size):
    for one, other in combinations(TALES, 2):
        for right in (False, True):
            halves = art.half(one, size, right=False), art.half(other, size, right=right)
            assert distance(*halves) > 0.15, (TALES[one], TALES[other])


def test_a_coloured_tile_is_far_brighter_than_a_grey_one():
    assert ART["colour"].bits.bit_count() > 4 * ART["grey"].bits.bit_count()


def test_every_company_of_figures_on_one_tile_looks_different():
    companies = [set(some) for count in range(5) for some in combinations(range(4), count)]
    pictures, sitting = set(), Sitting().start(seated(4), log=[{"move": "pass"}])
    sitting.state.controls = None
    for company in companies:
        figures = tuple((0, 0) if figure in company else None for figure in range(4))
        sitting.state.position = garden("cgg..g gggggg gggggg ggggg.", figures=figures)
        pictures.add(sitting.picture().cropped(12, 0, 16, 16).bits)
    assert len(pictures) == len(companies)


def test_no_page_bears_an_animal_that_somebody_can_play_as():
    assert not {tale.emblem for tale in TALES.values()} & set(CHARACTERS)


def test_each_tale_has_a_picture_in_colour_that_fills_the_panel_and_reads_on_the_oled():
    pictures = [art.full_page(page) for page in TALES]
    assert len({picture.bits for picture in pictures}) == len(TALES)
    for picture in pictures:
        assert (picture.width, picture.height) == (128, 64)
        assert 0.2 < picture.bits.bit_count() / (128 * 64) < 0.6
        assert len(set("".join(picture.letters()).lower())) >= 10
