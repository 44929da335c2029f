"""Runs KiCad 9 on a board's files."""

import io
import json
import re
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from hardware.generate.programs import ProgramError, run, small_png

# KiCad's Python module belongs to the system's interpreter. Only it can fill a ground plane.
PYTHON = "/usr/bin/python3"
_FILL = """
import sys, pcbnew
pcbnew.KIID.SeedGenerator(1)
board = pcbnew.LoadBoard(sys.argv[1])
pcbnew.ZONE_FILLER(board).Fill(board.Zones())
pcbnew.SaveBoard(sys.argv[1], board, True)
"""
_LAYERS = "F.Cu,B.Cu,F.Mask,B.Mask,F.Paste,F.Silkscreen,B.Silkscreen,Edge.Cuts"
_DATE = re.compile(rb"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\+\d\d:?\d\d)?")


def cli(*arguments: str | Path) -> None:
    _require()
    run("kicad-cli", *arguments)


def _require() -> None:
    if not shutil.which("kicad-cli"):
        raise ProgramError("KiCad 9 is not installed: see hardware/boards/design.md")


@contextmanager
def copied(file: Path) -> Iterator[Path]:
    """The same file in a copy of its folder, because KiCad leaves settings and locks beside it."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(shutil.copytree(file.parent, Path(folder, "kicad")), file.name)


def filled(file: Path, board: str) -> bytes:
    """`board` with its ground planes poured, by the rules of the project that `file` is in."""
    _require()
    with copied(file) as copy:
        copy.write_text(board, "utf-8")
        run(PYTHON, "-c", _FILL, copy)
        return copy.read_bytes()


def findings(file: Path) -> list[str]:
    """All that the rule check of a schematic or a board reports, warnings included."""
    with copied(file) as copy:
        report = copy.with_suffix(".json")
        options = ("--severity-all", "--format", "json", "-o", report, copy)
        if file.suffix == ".kicad_sch":
            cli("sch", "erc", *options)
            found = [
                v
                for sheet in json.loads(report.read_bytes())["sheets"]
                for v in sheet["violations"]
            ]
        elif not file.with_suffix(".kicad_sch").exists():
            # KiCad's parity check would pass.
            return ["the schematic is missing"]
        else:
            cli("pcb", "drc", "--schematic-parity", "--all-track-errors", *options)
            groups = json.loads(report.read_bytes())
            found = groups["violations"] + groups["unconnected_items"] + groups["schematic_parity"]
    return [
        f"{finding['type']}: {finding['description']}: "
        + "; ".join(f"{item['description']} at {item['pos']}" for item in finding["items"])
        for finding in found
    ]


def gerbers(file: Path) -> bytes:
    """An archive for a factory. It is plain RS-274X, which every viewer reads, and has no dates."""
    archive = io.BytesIO()
    with copied(file) as copy, zipfile.ZipFile(archive, "w") as zipped:
        folder = copy.parent / "out"
        plain = ("--no-x2", "--no-netlist", "--subtract-soldermask", "--use-drill-file-origin")
        cli("pcb", "export", "gerbers", "-l", _LAYERS, *plain, "-o", f"{folder}/", copy)
        holes = ("--drill-origin", "plot", "--excellon-separate-th")
        cli("pcb", "export", "drill", *holes, "-o", f"{folder}/", copy)
        for made in sorted(folder.iterdir()):
            if made.suffix != ".gbrjob":
                content = _DATE.sub(b"", made.read_bytes())
                zipped.writestr(zipfile.ZipInfo(made.name), content, zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def placement(file: Path) -> bytes:
    options = ("--format", "csv", "--units", "mm", "--use-drill-file-origin")
    return _export(file, "csv", "pcb", "export", "pos", *options)


def schematic_pdf(file: Path) -> bytes:
    return _export(file, "pdf", "sch", "export", "pdf", "--no-background-color")


def render(file: Path, *view: str) -> bytes:
    options = ("--width", "1600", "--height", "900", "--background", "transparent", *view)
    drawn = Image.open(io.BytesIO(_export(file, "png", "pcb", "render", *options)))
    picture = drawn.convert("RGBA").crop(drawn.getbbox())
    page = Image.new("RGB", (picture.width + 40, picture.height + 40), "white")
    page.paste(picture, (20, 20), picture)
    return small_png(page, 256)


def _export(file: Path, suffix: str, *command: str) -> bytes:
    with copied(file) as copy:
        made = copy.with_suffix(f".{suffix}")
        cli(*command, "-o", made, copy)
        return made.read_bytes()
