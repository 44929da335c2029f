"""KiCad's own checks of the committed boards."""

import io
import json
import math
import re
import zipfile
from itertools import product
from xml.etree import ElementTree

import pytest

from hardware.generate.boards import catalogue, files, kicad, layout, pcb, router
from hardware.generate.boards.layout import Place
from hardware.generate.outputs import HARDWARE
from hardware.generate.programs import run
from tests.programs import need

pytestmark = pytest.mark.boards

HAT, POD = layout.both()
each_board = pytest.mark.parametrize("board", [HAT, POD], ids=lambda board: board.name)

READ_TWINS = """
import json, sys, pcbnew
def pads(twin):
    library, name = twin.split(":")
    footprint = pcbnew.FootprintLoad(f"/usr/share/kicad/footprints/{library}.pretty", name)
    return [
        (pad.GetNumber(), *(n / 1e6 for n in (pad.GetX(), pad.GetY(), pad.GetDrillSizeX())))
        for pad in footprint.Pads()
    ]
print(json.dumps({twin: pads(twin) for twin in sys.argv[1:]}))
"""


@pytest.fixture(autouse=True, scope="module")
def _kicad():
    need("kicad-cli")


@each_board
@pytest.mark.parametrize("kind", ["sch", "pcb"], ids=["ERC", "DRC and parity"])
def test_kicad_finds_nothing(board, kind):
    assert kicad.findings(files.kicad_file(board, kind)) == []


@each_board
def test_no_finding_is_hidden(board):
    assert not re.search("ignore|exclusion", files.kicad_file(board, "pro").read_text())


@pytest.mark.parametrize(
    ("kind", "pattern", "replacement", "finding"),
    [
        ("sch", r"\(wire .*\n", "", "pin_not_connected"),
        ("pcb", r"(?s)\(segment.*?\n\t\)", "", "unconnected_items"),
        ("pcb", r"(?s)(\(segment.*?\(width) 0.25", r"\1 8", "shorting_items|clearance"),
        ("pcb", '"Value" "BAT46W"', '"Value" "1N4148"', "footprint_symbol_mismatch"),
    ],
    ids=["missing wire", "cut track", "short", "changed value"],
)
def test_a_planted_fault_is_found(kind, pattern, replacement, finding):
    with kicad.copied(files.kicad_file(POD, kind)) as copy:
        copy.write_text(re.sub(pattern, replacement, copy.read_text("utf-8"), count=1), "utf-8")
        assert any(re.match(finding, found) for found in kicad.findings(copy))


def test_a_board_without_its_schematic_does_not_pass():
    with kicad.copied(files.kicad_file(POD, "pcb")) as copy:
        copy.with_suffix(".kicad_sch").unlink()
        assert kicad.findings(copy) == ["the schematic is missing"]


@each_board
def test_the_drawn_wires_make_the_circuit(board, tmp_path):
    with kicad.copied(files.kicad_file(board, "sch")) as copy:
        kicad.cli("sch", "export", "netlist", "--format", "kicadxml", "-o", tmp_path / "n", copy)
    drawn = {
        (node.get("ref"), node.get("pin")): net.get("name").lstrip("/")
        for net in ElementTree.parse(tmp_path / "n").iter("net")
        for node in net
        if not net.get("name").startswith("unconnected")
    }
    assert drawn == {
        (part.ref, pad): net
        for part in board.parts
        for pad, net in zip(catalogue.pad_numbers(part), part.nets, strict=True)
        if net
    }


@each_board
def test_the_factorys_files_are_a_fresh_export(board):
    def layers(archive):
        with zipfile.ZipFile(io.BytesIO(archive)) as zipped:
            # Comments name the version of KiCad.
            return {n: re.sub(rb"(?m)^(G04|;).*", b"", zipped.read(n)) for n in zipped.namelist()}

    file = files.kicad_file(board, "pcb")
    committed = layers((HARDWARE / f"boards/{board.name}-gerbers.zip").read_bytes())
    suffixes = sorted(name.rpartition(".")[2] for name in committed)
    assert suffixes == ["drl", "drl", "gbl", "gbo", "gbs", "gm1", "gtl", "gto", "gtp", "gts"]
    assert committed == layers(kicad.gerbers(file))
    assert (HARDWARE / f"boards/{board.name}-placement.csv").read_bytes() == kicad.placement(file)


@each_board
def test_the_router_lays_the_committed_tracks(board):
    def ends(text):
        found = re.findall(r"\(segment\s+\(start (\S+) (\S+)\)\s+\(end (\S+) (\S+)\)", text)
        return sorted(tuple(round(float(n), 4) for n in track) for track in found)

    committed = ends(files.kicad_file(board, "pcb").read_text("utf-8"))
    assert committed
    assert ends(pcb.board_file(board, router.route(board))) == committed


def matches(pads, twins):
    """Whether one turn and one shift, but no mirror, puts every pad on its twin."""

    def centred(some, angle):
        x, y = (sum(pad[axis] for pad in some) / len(some) for axis in (1, 2))
        return [(n, Place(0, 0, angle).of((a - x, b - y)), drill) for n, a, b, drill in some]

    def same(one, other):
        near = math.dist(one[1], other[1]) <= 0.1 and abs(one[2] - other[2]) <= 0.1
        return near and one[0] == other[0]

    return any(
        len(pads) == len(twins) == sum(map(same, *zip(*pairs, strict=True)))
        for angle in range(0, 360, 90)
        for pairs in [list(product(centred(pads, angle), centred(twins, 0)))]
    )


def test_every_footprint_matches_its_twin_in_kicads_library():
    used = files.used_packages()
    twins = json.loads(run(kicad.PYTHON, "-c", READ_TWINS, *(p.twin for p in used)).stdout)
    for package in used:
        pads = [(pad.number, *pad.at, pad.drill) for pad in package.pads]
        assert matches(pads, twins[package.twin]), package.name
        if len({y for _, _, y, _ in pads}) > 1:
            assert not matches([(n, -x, y, d) for n, x, y, d in pads], twins[package.twin])
