"""What is committed in hardware/ must be what `make hardware` writes."""

import importlib
import re
import shutil
from dataclasses import replace

import pytest

from hardware.generate import plain
from hardware.generate.outputs import HARDWARE, Exact, Rendered, page, read_stamps
from kakerlak.drivers.gpio import wiring
from kakerlak.kit.stage import art
from kakerlak.ui import sprites
from kakerlak.ui.buttons import Button
from tests.hardware.libraries import need_libraries
from tests.programs import need

LIBRARIES = {
    "plain": (),
    "circuits.kicad": (),
    "drawings.schematics": ("schemdraw",),
    "drawings.harness": ("wireviz",),
    "print.stickers": ("reportlab",),
    "print.rule_cards": ("reportlab",),
    "enclosure.openscad": ("ezdxf",),
    "enclosure.pictures": ("ezdxf",),
}


def generator(name):
    need_libraries(*LIBRARIES[name])
    return importlib.import_module(f"hardware.generate.{name}")


def stale(name):
    return {output.path for output in generator(name).outputs() if not output.is_current()}


@pytest.mark.parametrize("name", LIBRARIES)
def test_the_committed_files_are_current(name):
    assert not stale(name), "run `make hardware` and commit what it writes"


@pytest.mark.parametrize(
    ("name", "files"),
    [
        (
            "plain",
            {"stripboard/pins-i2c.md", "stripboard/pins-spi.md", "stripboard/header-i2c.svg"},
        ),
        ("drawings.schematics", {"stripboard/schematic-i2c.svg", "stripboard/schematic-spi.svg"}),
        ("drawings.harness", {"stripboard/harness-i2c.yml", "stripboard/harness-i2c.svg"}),
    ],
)
def test_a_moved_pin_is_noticed(monkeypatch, name, files):
    monkeypatch.setattr(wiring, "_ROWS", wiring._ROWS[::-1])
    assert stale(name) >= files


@pytest.mark.parametrize(
    ("name", "user", "files"),
    [
        ("plain", "drawings.pod_wiring.emblem", {"starter/pod-wiring.svg"}),
        ("print.stickers", "print.stickers.art.vegetable", {"print/emblems.pdf"}),
        ("enclosure.pictures", "enclosure.pictures.emblem", {"enclosure/pictures/pod.png"}),
    ],
)
def test_retouched_art_is_noticed(monkeypatch, name, user, files):
    original = art.vegetable if "vegetable" in user else sprites.emblem

    def retouched(button, size):
        picture = original(button, size)
        return picture.mirrored() if button is Button.PEPPER else picture

    generator(name)
    monkeypatch.setattr(f"hardware.generate.{user}", retouched)
    assert stale(name) >= files


def test_a_board_that_was_edited_in_kicad_is_noticed(monkeypatch, tmp_path):
    kicad = generator("circuits.kicad")
    folder = shutil.copytree(HARDWARE / "boards/kicad", tmp_path / "boards/kicad")
    with (folder / "pod.kicad_pcb").open("a") as board:
        board.write("\n")
    monkeypatch.setattr(kicad, "HARDWARE", tmp_path)
    found = stale("circuits.kicad")
    assert {"boards/generated/pod.json", "boards/pod-gerbers.zip"} <= found
    assert not any("hat" in path for path in found)


def test_a_stamp_covers_both_the_source_and_the_file(tmp_path):
    output = Rendered("a/b.png", b"source", lambda: b"picture")
    assert not output.is_current(tmp_path)
    output.write(tmp_path)
    assert output.is_current(tmp_path)
    assert not replace(output, source=b"other").is_current(tmp_path)
    Exact(output.path, b"painted over").write(tmp_path)
    assert not output.is_current(tmp_path)


def test_a_page_without_its_marks_is_named():
    with pytest.raises(ValueError, match=r"panel\.md has lost its <!-- costs -->"):
        page("panel.md", costs="")


def test_no_file_is_left_over():
    made = [output for name in LIBRARIES for output in generator(name).outputs()]
    kinds = {".svg", ".png", ".pdf", ".stl", ".dxf", ".yml", ".zip", ".json"}
    found = {f.relative_to(HARDWARE).as_posix() for f in HARDWARE.rglob("*") if f.suffix in kinds}
    assert found <= {output.path for output in made}
    assert set(read_stamps()) == {output.path for output in made if isinstance(output, Rendered)}


def test_wireviz_draws_the_committed_harness_from_its_source():
    need("dot")

    def words(drawing):
        return sorted(re.findall(r">([^<>]+)</text>", drawing))

    drawn = generator("drawings.harness").draw(
        (HARDWARE / "stripboard/harness-spi.yml").read_text("utf-8")
    )
    assert words(drawn.decode()) == words(
        (HARDWARE / "stripboard/harness-spi.svg").read_text("utf-8")
    )
    assert "GPIO16" in words(drawn.decode())


def test_the_plain_outputs_include_every_pin_table():
    tables = {
        f"{build}/pins-{bus}.md" for build in ("starter", "stripboard") for bus in ("i2c", "spi")
    }
    assert tables <= {output.path for output in plain.outputs()}
