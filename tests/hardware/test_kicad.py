"""KiCad's own checks of the committed boards."""

import io
import re
import zipfile

import pytest

from hardware.generate.circuits import kicad
from hardware.generate.outputs import HARDWARE
from tests.programs import need

pytestmark = pytest.mark.boards

each_board = pytest.mark.parametrize("board", kicad.BOARDS)


@pytest.fixture(autouse=True, scope="module")
def _kicad():
    need("kicad-cli")


@each_board
@pytest.mark.parametrize("kind", ["sch", "pcb"], ids=["ERC", "DRC and parity"])
def test_kicad_finds_nothing(board, kind):
    assert kicad.findings(kicad.source(board, kind)) == []


@each_board
def test_no_finding_is_hidden(board):
    assert not re.search("ignore|exclusion", kicad.source(board, "pro").read_text())


@pytest.mark.parametrize(
    ("kind", "pattern", "replacement", "finding"),
    [
        ("sch", r"\(wire .*\n", "", "pin_not_connected"),
        ("pcb", r"(?s)\(segment.*?\n\t\)", "", "unconnected_items"),
        ("pcb", r"(?s)(\(segment.*?\(width) 0.25", r"\1 8", "shorting_items|clearance"),
        ("pcb", '"Value" "BAT46W"', '"Value" "1N4148"', "footprint_symbol_mismatch"),
        ("pcb", r"\(drill 1\)", "(drill 0.9)", "lib_footprint_mismatch"),
        ("sch", r"\(length 2.54\)", "(length 2.5)", "lib_symbol_mismatch"),
    ],
    ids=["missing wire", "cut track", "short", "changed value", "own footprint", "own symbol"],
)
def test_a_planted_fault_is_found(kind, pattern, replacement, finding):
    with kicad.copied(kicad.source("pod", kind)) as copy:
        copy.write_text(re.sub(pattern, replacement, copy.read_text("utf-8"), count=1), "utf-8")
        assert any(re.match(finding, found) for found in kicad.findings(copy))


def test_a_board_without_its_schematic_does_not_pass():
    with kicad.copied(kicad.source("pod", "pcb")) as copy:
        copy.with_suffix(".kicad_sch").unlink()
        assert kicad.findings(copy) == ["the schematic is missing"]


@each_board
def test_the_factorys_files_are_a_fresh_export(board):
    def layers(archive):
        with zipfile.ZipFile(io.BytesIO(archive)) as zipped:
            # Comments name the version of KiCad.
            return {n: re.sub(rb"(?m)^(G04|;).*", b"", zipped.read(n)) for n in zipped.namelist()}

    file = kicad.source(board, "pcb")
    committed = layers((HARDWARE / f"boards/{board}-gerbers.zip").read_bytes())
    suffixes = sorted(name.rpartition(".")[2] for name in committed)
    assert suffixes == ["drl", "drl", "gbl", "gbo", "gbs", "gm1", "gtl", "gto", "gtp", "gts"]
    assert committed == layers(kicad.gerbers(file))
    assert (HARDWARE / f"boards/{board}-placement.csv").read_bytes() == kicad.placement(file)
    assert (HARDWARE / f"boards/generated/{board}.json").read_bytes() == kicad.description(file)
    listed = kicad.parts_list(kicad.source(board, "sch"))
    assert (HARDWARE / f"boards/{board}-parts.csv").read_bytes() == listed


def test_every_library_is_kicads_own():
    for kind in ("sym", "fp"):
        table = (HARDWARE / f"boards/kicad/{kind}-lib-table").read_text("utf-8")
        assert {uri[:9] for uri in re.findall(r'uri "(.*?)"', table)} == {"${KICAD9_"}
