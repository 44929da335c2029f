"""What is committed in hardware/ must be what `make hardware` writes."""

import importlib
import re
from dataclasses import replace

import pytest

from hardware.generate import plain
from hardware.generate.outputs import HARDWARE, Exact, Rendered, page, read_stamps
from kakerlak.drivers.gpio import wiring
from kakerlak.ui import sprites
from kakerlak.ui.buttons import Button
from tests.hardware.libraries import need_libraries
from tests.programs import need

LIBRARIES = {
    "plain": (),
    "schematics": ("schemdraw",),
    "harness": ("wireviz",),
    "printables": ("reportlab",),
    "openscad": ("ezdxf",),
    "boards.files": (),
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
        ("plain", {"table/pins-i2c.md", "table/pins-spi.md", "table/header-i2c.svg"}),
        ("schematics", {"table/schematic-i2c.svg", "table/schematic-spi.svg"}),
        ("harness", {"table/harness-i2c.yml", "table/harness-i2c.svg"}),
        ("boards.files", {"boards/kicad/hat.kicad_sch", "boards/kicad/hat.kicad_pcb"}),
    ],
)
def test_a_moved_pin_is_noticed(monkeypatch, name, files):
    monkeypatch.setattr(wiring, "_ROWS", wiring._ROWS[::-1])
    assert stale(name) >= files


@pytest.mark.parametrize(
    ("name", "files"),
    [
        ("plain", {"starter/pod-wiring.svg"}),
        ("printables", {"print/emblems.pdf", "print/rule-card.pdf", "print/rule-card.png"}),
        ("openscad", {"enclosure/pictures/pod.png"}),
    ],
)
def test_retouched_art_is_noticed(monkeypatch, name, files):
    def retouched(button, size):
        picture = sprites.emblem(button, size)
        return picture.mirrored() if button is Button.PEPPER else picture

    generator(name)
    for user in {"plain": ["pod_drawing"], "printables": ["paper"], "openscad": ["openscad"]}[name]:
        monkeypatch.setattr(f"hardware.generate.{user}.emblem", retouched)
    assert stale(name) >= files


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
    kinds = {".svg", ".png", ".pdf", ".stl", ".dxf", ".yml", ".toml", ".zip", ".wrl", ".kicad_mod"}
    found = {f.relative_to(HARDWARE).as_posix() for f in HARDWARE.rglob("*") if f.suffix in kinds}
    assert found <= {output.path for output in made}
    assert set(read_stamps()) == {output.path for output in made if isinstance(output, Rendered)}


def test_wireviz_draws_the_committed_harness_from_its_source():
    need("dot")

    def words(drawing):
        return sorted(re.findall(r">([^<>]+)</text>", drawing))

    drawn = generator("harness").draw((HARDWARE / "table/harness-spi.yml").read_text("utf-8"))
    assert words(drawn.decode()) == words((HARDWARE / "table/harness-spi.svg").read_text("utf-8"))
    assert "GPIO16" in words(drawn.decode())


def test_the_plain_outputs_include_every_pin_table():
    tables = {f"{build}/pins-{bus}.md" for build in ("starter", "table") for bus in ("i2c", "spi")}
    assert tables <= {output.path for output in plain.outputs()}
