import string
from itertools import combinations

import pytest

from kakerlak.ui import font
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.sprites import Sheet

GLYPHS = Sheet("kakerlak.ui", "art/font.txt")
BASELINE = font.SMALL.accent + font.CAPITAL - 1
X_HEIGHT = 5


def inked_rows(character):
    return [y for y, row in enumerate(GLYPHS[character].rows()) if "#" in row]


@pytest.mark.parametrize(
    "characters",
    [
        string.ascii_letters + string.digits + string.punctuation + " ",
        "æøåÆØÅéÉ",
        "äöüÄÖÜß",
        "èêëïíóáúðþ",
        "\N{RIGHT SINGLE QUOTATION MARK}\N{EN DASH}\N{MULTIPLICATION SIGN}…°·←→↑↓",
    ],
    ids=["ascii", "nordic", "german", "names", "signs"],
)
def test_the_font_covers(characters):
    assert [character for character in characters if not font.has_glyph(character)] == []


def test_every_glyph_is_one_character_of_full_height():
    for name in GLYPHS.names():
        assert len(name) == 1 or name == "space"
        assert GLYPHS[name].height == font.SMALL.accent + font.CAPITAL + font.SMALL.descender, name
        assert "~" not in "".join(GLYPHS[name].rows()), name


def test_no_glyph_has_a_blank_side():
    for name in set(GLYPHS.names()) - {"space"}:
        rows = GLYPHS[name].rows()
        assert any(row.startswith("#") for row in rows), name
        assert any(row.endswith("#") for row in rows), name


def test_no_two_glyphs_are_alike():
    assert [(a, b) for a, b in combinations(GLYPHS.names(), 2) if GLYPHS[a] == GLYPHS[b]] == []


def test_capitals_and_digits_fill_the_capital_height():
    for character in string.ascii_uppercase + string.digits:
        assert inked_rows(character) == list(range(font.SMALL.accent, BASELINE + 1)), character


def test_small_letters_share_their_lines():
    for character in "acemnorsuvwxzæø":
        assert inked_rows(character) == list(range(BASELINE + 1 - X_HEIGHT, BASELINE + 1))
    for character in "gjpqy":
        assert inked_rows(character)[-1] == BASELINE + font.SMALL.descender


def test_a_counting_number_keeps_its_width():
    assert {font.text_width(digit) for digit in string.digits} == {4}


def test_a_line_holds_27_characters_of_prose():
    assert font.text_width("Press any button to join in") <= WIDTH


def test_glyphs_stand_one_pixel_apart():
    assert font.render("i i").rows()[BASELINE] == "#~~~~#"


def test_an_unknown_character_shows_as_a_question_mark():
    assert not font.has_glyph("\N{SNOWMAN}")
    assert font.render("\N{SNOWMAN}") == font.render("?")


def test_wrap_breaks_at_spaces_and_newlines():
    assert font.wrap("one two three\nup", font.text_width("one two")) == ("one two", "three", "up")


def test_wrap_gives_an_overlong_word_its_own_line():
    assert font.wrap("a cauliflower a", 20) == ("a", "cauliflower", "a")


@pytest.mark.parametrize(
    ("text", "y", "fits"), [("U", 0, True), ("Ü", 1, False), ("Ü", 2, True), ("g", 56, False)]
)
def test_a_clipped_accent_or_descender_is_a_misfit(text, y, fits):
    canvas = Canvas()
    canvas.text(text, 0, y)
    assert canvas.misfits == ([] if fits else [text])
