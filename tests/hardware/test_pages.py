"""The written pages and the printed sheets."""

import gettext
import io
import re
import subprocess

import pytest
from PIL import Image

from hardware.generate.circuits.builds import CORE_COLOURS, on_stripboard, starter
from hardware.generate.outputs import HARDWARE
from kakerlak.drivers.gamepads.layouts import BUZZ_BUTTONS
from kakerlak.games.salad.rules import Position, Rule
from kakerlak.ui.package_files import read_package_file
from kakerlak.ui.translation import LANGUAGES
from tests.hardware.libraries import need_libraries
from tests.hardware.sizes import MM
from tests.programs import need

PAGES = sorted([*HARDWARE.rglob("*.md"), *HARDWARE.glob("../docs/*.md"), HARDWARE / "../README.md"])


def anchors(file):
    headings = re.findall(r"^#+ (.*)", file.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(HARDWARE)))
def test_every_link_leads_somewhere(page):
    for link in re.findall(r"\]\((?!https:)(.*?)\)", page.read_text("utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_guides_name_the_cores_of_the_circuit():
    def guide(build):
        return " ".join((HARDWARE / build.name / "README.md").read_text("utf-8").split())

    for build in (starter("spi"), on_stripboard("spi")):
        *first, last = (
            CORE_COLOURS[build.cores.index(p.nets[0])] for p in build.pod if p.ref[:2] == "SW"
        )
        assert f"{', '.join(first)} and {last} cores" in guide(build)
    assert ", ".join(CORE_COLOURS) in guide(on_stripboard("spi"))


def test_the_guide_has_the_builder_measure_the_boards_own_values():
    guide = (HARDWARE / "stripboard/README.md").read_text("utf-8")
    build = on_stripboard("spi")
    row, lamp = (build.cores.index(net) + 1 for net in ("ROW", "LAMP"))
    assert f"Red probe on contact {row} of a socket, black on its ROW lead" in guide
    assert f"LAMP lead and contact {lamp} of its socket | {build.part('R11').label} |" in guide
    assert f"each button's lead | {build.part('R21').label} |" in guide
    assert f"a missed cut can read {2 * build.part('R11').value:g} Ω" in guide


def pdf_text(name):
    need("pdftotext")
    need_libraries("reportlab")
    command = ["pdftotext", "-layout", HARDWARE / f"print/{name}.pdf", "-"]
    text = subprocess.run(command, capture_output=True, check=True).stdout.decode()
    assert text.count("\f") == 1, "one page"
    return " ".join(text.split())


@pytest.mark.parametrize("sheet", ["emblems", "emblems-black", "rules/salad-nl"])
def test_a_sheet_names_the_buttons_in_seven_languages(sheet):
    text = pdf_text(sheet)
    from hardware.generate.print.stickers import NAMES

    assert len(NAMES) == 7
    for language, names in NAMES.items():
        assert " ".join((language, *names)) in text


@pytest.mark.parametrize("sheet", ["emblems", "buzz-stickers"])
def test_a_sheet_of_stickers_comes_in_colour_and_in_black(sheet):
    def most_saturated(name):
        with Image.open(HARDWARE / f"print/{name}.png") as preview:
            return preview.convert("RGB").convert("HSV").getextrema()[1][1]

    assert most_saturated(f"{sheet}-black") == 0 < most_saturated(sheet)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ["salad", "garden"])
def test_a_rule_card_is_in_its_language_and_names_the_game_as_the_console_does(game, language):
    text = pdf_text(f"rules/{game}-{language}")
    from hardware.generate.print.rule_cards import texts

    own, english = texts(language)[game], texts("en")[game]
    assert own.keys() == english.keys()
    title = english["title"]
    if language != "en":
        assert not [key for key in own if own[key] == english[key]]
        compiled = read_package_file(f"kakerlak.games.{game}", f"assets/locale/{language}.mo")
        title = gettext.GNUTranslations(io.BytesIO(compiled)).gettext(title)
    assert text.startswith(title)


def test_a_text_that_is_too_long_for_its_place_is_refused():
    need_libraries("reportlab")
    from hardware.generate.print.paper import Paper

    for words in ("two short words", "Kakerlakensalatschüssel"):
        with pytest.raises(ValueError, match=words):
            Paper("").paragraph((0, 0), 15, words, lines=1)


def test_the_buzz_stickers_fit_their_buttons_and_are_in_the_handsets_order():
    text = pdf_text("buzz-stickers")
    from hardware.generate.print.stickers import BUZZ_DISC, BUZZ_STRIP

    assert MM["buzz_big_button"] - 4 >= BUZZ_DISC
    assert BUZZ_STRIP[0] < MM["buzz_button_width"]
    assert BUZZ_STRIP[1] < MM["buzz_button_height"]
    downward = ("red", "blue", "orange", "green", "yellow")
    assert " ".join(f"{colour}: {BUZZ_BUTTONS[colour]}" for colour in downward) in text
    assert f"The big red button is the {BUZZ_BUTTONS['red']}." in text


def test_the_rule_cards_example_obeys_the_rules_for_the_reasons_it_gives():
    need_libraries("reportlab")
    from hardware.generate.print.rule_cards import EXAMPLE, texts

    reasons = {
        None: "tell the truth",
        Rule.JUST_PLAYED: "last card",
        Rule.JUST_SAID: "last word",
        Rule.TABOO: "taboo bars",
    }
    position = Position()
    for (card, word), why in zip(EXAMPLE, texts("en")["salad"]["reasons"], strict=True):
        assert word in position.legal(card)
        assert card.taboo or reasons[position.barred().get(card.vegetable)] in why
        position = position.after(card, word)
