"""Runs KiCad 9: its rule checks, and its exports of the two boards."""

import io
import json
import os
import re
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PIL import Image

from hardware.generate.outputs import HARDWARE, Rendered
from hardware.generate.programs import ProgramError, run, small_png

BOARDS = ("hat", "pod")

# KiCad's Python module belongs to the system's interpreter.
_PYTHON = "/usr/bin/python3"
_DESCRIBE = Path(__file__).with_name("describe_board.py")
_VIEWS = {
    "top": ("--side", "top", "--zoom", "1.6"),
    "bottom": ("--side", "bottom", "--zoom", "1.6"),
    "angled": ("--rotate", "'-42,0,155'", "--perspective", "--zoom", "1"),
}
_LAYERS = "F.Cu,B.Cu,F.Mask,B.Mask,F.Paste,F.Silkscreen,B.Silkscreen,Edge.Cuts"
_DATE = re.compile(rb"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\+\d\d:?\d\d)?")


def source(board: str, kind: str) -> Path:
    """Returns the path of a board's "sch", "pcb" or "pro" file."""
    return HARDWARE / f"boards/kicad/{board}.kicad_{kind}"


def outputs() -> Iterator[Rendered]:
    for board in BOARDS:
        sch, pcb = source(board, "sch"), source(board, "pcb")
        drawn, laid_out = sch.read_bytes(), pcb.read_bytes()
        stem = f"boards/{board}"
        yield Rendered(f"{stem}-schematic.pdf", drawn, partial(_schematic, sch))
        yield Rendered(f"{stem}-parts.csv", drawn, partial(parts_list, sch))
        yield Rendered(f"{stem}-gerbers.zip", laid_out, partial(gerbers, pcb))
        yield Rendered(f"{stem}-placement.csv", laid_out, partial(placement, pcb))
        yield Rendered(f"boards/generated/{board}.json", laid_out, partial(description, pcb))
        for view, options in _VIEWS.items():
            picture = f"boards/pictures/{board}-{view}.png"
            yield Rendered(picture, laid_out, partial(_picture, pcb, *options))


def _cli(*arguments: str | Path) -> None:
    _require()
    run("kicad-cli", *arguments)


def _require() -> None:
    if not shutil.which("kicad-cli"):
        raise ProgramError("KiCad 9 is not installed: see hardware/boards/design.md")


@contextmanager
def copied(file: Path) -> Iterator[Path]:
    """Copies a file's folder, because KiCad leaves settings and locks beside what it opens."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(shutil.copytree(file.parent, Path(folder, "kicad")), file.name)


def description(file: Path) -> bytes:
    """Returns the JSON from which the rest of the generator reads a board without KiCad."""
    _require()
    with copied(file) as copy:
        return run(_PYTHON, _DESCRIBE, copy).stdout


def findings(file: Path) -> list[str]:
    """Returns all that the rule check of a schematic or a board reports, warnings included."""
    with copied(file) as copy:
        report = copy.with_suffix(".json")
        options = ("--severity-all", "--format", "json", "-o", report, copy)
        if file.suffix == ".kicad_sch":
            _cli("sch", "erc", *options)
            found = [
                v
                for sheet in json.loads(report.read_bytes())["sheets"]
                for v in sheet["violations"]
            ]
        elif not file.with_suffix(".kicad_sch").exists():
            # KiCad's parity check would pass.
            return ["the schematic is missing"]
        else:
            _cli("pcb", "drc", "--schematic-parity", "--all-track-errors", *options)
            groups = json.loads(report.read_bytes())
            found = groups["violations"] + groups["unconnected_items"] + groups["schematic_parity"]
    return [
        f"{finding['type']}: {finding['description']}: "
        + "; ".join(f"{item['description']} at {item['pos']}" for item in finding["items"])
        for finding in found
    ]


def gerbers(file: Path) -> bytes:
    """Returns an archive for a factory, in plain RS-274X, which every viewer reads."""
    archive = io.BytesIO()
    with copied(file) as copy, zipfile.ZipFile(archive, "w") as zipped:
        folder = copy.parent / "out"
        plain = ("--no-x2", "--no-netlist", "--subtract-soldermask", "--use-drill-file-origin")
        _cli("pcb", "export", "gerbers", "-l", _LAYERS, *plain, "-o", f"{folder}/", copy)
        holes = ("--drill-origin", "plot", "--excellon-separate-th")
        _cli("pcb", "export", "drill", *holes, "-o", f"{folder}/", copy)
        for made in sorted(folder.iterdir()):
            if made.suffix != ".gbrjob":
                content = _DATE.sub(b"", made.read_bytes())
                zipped.writestr(zipfile.ZipInfo(made.name), content, zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def placement(file: Path) -> bytes:
    options = ("--format", "csv", "--units", "mm", "--use-drill-file-origin")
    return _export(file, "csv", "pcb", "export", "pos", *options)


def parts_list(file: Path) -> bytes:
    fields = "Reference,${QUANTITY},Description,Footprint,Manufacturer,MPN"
    labels = "Designator,Quantity,Comment,Footprint,Manufacturer,MPN"
    # Factories do not read a range such as R1-R6.
    options = ("--fields", fields, "--labels", labels, "--ref-range-delimiter", "")
    return _export(file, "csv", "sch", "export", "bom", "--group-by", "MPN", *options)


def _schematic(file: Path) -> bytes:
    return _export(file, "pdf", "sch", "export", "pdf", "--no-background-color")


def _picture(file: Path, *view: str) -> bytes:
    # Without the models KiCad would draw a bare board, and say nothing.
    if not Path(os.environ.get("KICAD9_3DMODEL_DIR", "/usr/share/kicad/3dmodels")).is_dir():
        raise ProgramError("KiCad's 3D models are not installed: see hardware/boards/design.md")
    options = ("--width", "1600", "--height", "900", "--background", "transparent", *view)
    drawn = Image.open(io.BytesIO(_export(file, "png", "pcb", "render", *options)))
    picture = drawn.convert("RGBA").crop(drawn.getbbox())
    page = Image.new("RGB", (picture.width + 40, picture.height + 40), "white")
    page.paste(picture, (20, 20), picture)
    return small_png(page, 256)


def _export(file: Path, suffix: str, *command: str) -> bytes:
    with copied(file) as copy:
        made = copy.with_suffix(f".{suffix}")
        _cli(*command, "-o", made, copy)
        return made.read_bytes()
