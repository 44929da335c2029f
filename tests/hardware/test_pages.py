"""The written pages and the printed sheets."""

import re
import subprocess

import pytest

from hardware.generate.builds import CORE_COLOURS, starter, table
from hardware.generate.outputs import HARDWARE
from kakerlak.drivers.gamepads.layouts import BUZZ_BUTTONS
from kakerlak.games.salad.rules import Card, Position, Rule, Word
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

    for build in (starter("spi"), table("spi")):
        *first, last = (
            CORE_COLOURS[build.cores.index(p.nets[0])] for p in build.pod if p.ref[:2] == "SW"
        )
        assert f"{', '.join(first)} and {last} cores" in guide(build)
    assert ", ".join(CORE_COLOURS) in guide(table("spi"))


def test_the_guide_has_the_builder_measure_the_boards_own_values():
    guide = (HARDWARE / "table/README.md").read_text("utf-8")
    build = table("spi")
    for net, ref in (("ROW", "R1"), ("LAMP", "R11")):
        contact = build.cores.index(net) + 1
        assert (
            f"{net} lead and contact {contact} of its socket | {build.part(ref).label} |" in guide
        )
    assert f"each button's lead | {build.part('R21').label} |" in guide
    row, lamp = (2 * build.part(ref).value for ref in ("R1", "R11"))
    assert f"a missed cut can read {row:g} Ω or {lamp:g} Ω" in guide


@pytest.mark.parametrize("sheet", ["emblems", "rule-card"])
def test_a_sheet_is_one_page_without_colour_in_seven_languages(sheet):
    need("pdftotext")
    need_libraries("reportlab")
    from hardware.generate.printables import NAMES

    file = HARDWARE / f"print/{sheet}.pdf"
    done = subprocess.run(["pdftotext", "-layout", file, "-"], capture_output=True, check=True)
    text = done.stdout.decode()
    assert text.count("\f") == 1
    assert len(NAMES) == 7
    for language, names in NAMES.items():
        assert re.search(" +".join((language, *names)), text)
    assert not re.search(rb"\d (rg|RG|k|K)\b", file.read_bytes())


def test_the_buzz_stickers_fit_their_buttons_and_are_in_the_handsets_order():
    need("pdftotext")
    need_libraries("reportlab")
    from hardware.generate.stickers import DISC, STRIP

    assert MM["buzz_big_button"] - 4 >= DISC
    assert STRIP[0] < MM["buzz_button_width"]
    assert STRIP[1] < MM["buzz_button_height"]
    file = HARDWARE / "print/buzz-stickers.pdf"
    done = subprocess.run(["pdftotext", "-layout", file, "-"], capture_output=True, check=True)
    downward = ("red", "blue", "orange", "green", "yellow")
    words = " ".join(f"{colour} {BUZZ_BUTTONS[colour]}" for colour in downward)
    assert " ".join(done.stdout.decode().split()).count(words) == 2


def test_the_rule_cards_example_obeys_the_rules_for_the_reasons_it_gives():
    need_libraries("reportlab")
    from hardware.generate.printables import EXAMPLE

    reasons = {
        None: "tell the truth",
        Rule.JUST_PLAYED: "last card",
        Rule.JUST_SAID: "last word",
        Rule.TABOO: "taboo bars",
    }
    position = Position()
    for turn in EXAMPLE:
        card, word = Card(Word(turn.vegetable), turn.taboo), Word(turn.said)
        assert word in position.legal(card)
        assert turn.taboo or reasons[position.barred().get(card.vegetable)] in turn.why
        position = position.after(card, word)
