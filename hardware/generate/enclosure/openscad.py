"""Has OpenSCAD export the enclosure's meshes and laser files."""

import json
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

from hardware.generate.circuits import boards, stripboard
from hardware.generate.circuits.boards import SEATS
from hardware.generate.enclosure import laser
from hardware.generate.enclosure.sizes import Point
from hardware.generate.outputs import HARDWARE, Output, Rendered, text
from hardware.generate.programs import ProgramError, require, run

FOLDER = HARDWARE / "enclosure"
SHELLS = ("pod-shell", "pod-shell-sockets", "hub-shell", "hub-shell-sockets")
PRINTED = (*SHELLS, "pod-base", "hub-base", "panel-clamp", "hatch-cover", "coupon")
PANELS = ("pod-panels", "pod-panels-sockets", "hub-panels", "hub-panels-sockets")
CUT = (*PANELS, "guard-panel", "coupon-panel")
_WRITTEN = ("enclosure", "parameters", "box", "pod", "hub")
NOTICE = "// Written by `make hardware`.\n"


def outputs() -> Iterator[Output]:
    yield text("enclosure/generated/board.scad", _boards())
    shapes = shapes_source()
    for part in PRINTED:
        yield Rendered(f"enclosure/stl/{part}.stl", shapes, partial(_mesh, part))
    for part in CUT:
        yield Rendered(f"enclosure/laser/{part}.svg", shapes, partial(_svg, part))
        yield Rendered(f"enclosure/laser/{part}.dxf", shapes, partial(_dxf, part))


def shapes_source() -> bytes:
    """Returns all the OpenSCAD text that decides the parts' shapes."""
    return "".join([*map(source, _WRITTEN), _boards()]).encode()


def export(part: str, suffix: str, *options: str) -> bytes:
    return export_and_log(part, suffix, *options)[0]


def export_and_log(part: str, suffix: str, *options: str) -> tuple[bytes, str]:
    """Returns the exported file, and what OpenSCAD printed meanwhile."""
    require("openscad")
    needs_screen = suffix == "png" and sys.platform == "linux" and not os.environ.get("DISPLAY")
    before = ["xvfb-run", "-a"] if needs_screen else []
    before += ["nice"] if shutil.which("nice") else []
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, f"{part}.{suffix}")
        command = ["openscad", "-o", str(file), "-D", f'part="{part}"', *options]
        done = run(*before, *command, FOLDER / "enclosure.scad")
        # OpenSCAD exits with 0 after a warning, and after a failed assertion in a picture.
        log = (done.stdout + done.stderr).decode()
        if trouble := re.search(r"^(ERROR|WARNING).*", log, re.MULTILINE):
            raise ProgramError(f"OpenSCAD, {part}: {trouble[0]}")
        return file.read_bytes(), log


@cache
def outlines(part: str, *options: str) -> list[list[Point]]:
    """Returns the closed cuts of a flat part, with y upward."""
    drawing = export(part, "svg", *options).decode()
    return [
        [(float(x), -float(y)) for x, y in re.findall(r"([-\d.e]+),([-\d.e]+)", path)]
        for path in re.findall(r"\bM ([^z]+)z", drawing)
    ]


def source(name: str) -> str:
    return (FOLDER / f"{name}.scad").read_text("utf-8-sig")


def _mesh(part: str) -> bytes:
    return export(part, "stl", "--export-format", "binstl")


def _svg(part: str) -> bytes:
    return laser.svg(outlines(part))


def _dxf(part: str) -> bytes:
    return laser.dxf(outlines(part))


def _boards() -> str:
    """Returns the boards' sizes for OpenSCAD, where y runs the other way than in KiCad."""

    def rounded(point: Point) -> list[float]:
        return [round(value, 2) for value in point]

    def turned(point: Point) -> list[float]:
        return rounded((point[0], 0 - point[1]))

    def bodies(board: boards.Board) -> Iterator[list[float]]:
        for fitted in board.fitted.values():
            if height := fitted.fields.get("Height"):
                left, top, right, bottom = fitted.body
                yield [*turned((left, bottom)), *turned((right, top)), float(height)]

    hat, pod = boards.hat(), boards.pod()
    values = {
        "board_size": rounded(stripboard.SIZE),
        "board_holes": [rounded(hole.mm) for hole in stripboard.SCREWS],
        "board_buzzer": rounded(stripboard.middle(stripboard.LEGS["BZ1"])),
        "hat_outline": list(map(turned, hat.outline)),
        "hat_supports": list(map(turned, boards.hat_supports())),
        "hat_sockets": [turned(hat.fitted[f"J{seat}"].middle) for seat in SEATS],
        "hat_button": turned(hat.fitted["SW1"].middle),
        "hat_buzzer": turned(hat.fitted["BZ1"].middle),
        "hat_parts": list(bodies(hat)),
        "pod_board_outline": list(map(turned, pod.outline)),
        "pod_board_holes": list(map(turned, pod.holes)),
        "pod_board_parts": list(bodies(pod)),
    }
    return NOTICE + "".join(f"{name} = {json.dumps(value)};\n" for name, value in values.items())
