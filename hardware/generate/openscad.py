"""Meshes, laser files and pictures of the enclosure."""

import io
import json
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

from PIL import Image, ImageChops

from hardware.generate import laser, stripboard
from hardware.generate.art import runs
from hardware.generate.boards import layout
from hardware.generate.boards.circuit import SEATS
from hardware.generate.dimensions import Point
from hardware.generate.outputs import HARDWARE, Output, Rendered, text
from hardware.generate.programs import ProgramError, require, run, small_png
from kakerlak.ui.buttons import Button
from kakerlak.ui.sprites import emblem

FOLDER = HARDWARE / "enclosure"
SHELLS = ("pod-shell", "pod-shell-sockets", "hub-shell", "hub-shell-sockets")
PRINTED = (*SHELLS, "pod-base", "hub-base", "panel-clamp", "hatch-cover", "coupon")
PANELS = ("pod-panels", "pod-panels-sockets", "hub-panels", "hub-panels-sockets")
CUT = (*PANELS, "guard-panel", "coupon-panel")
# The point looked at, the tilts about x, y and z, and the distance.
CAMERAS = {
    "table": "0,20,0,44,0,18,2050",
    "pod": "0,0,20,42,0,20,620",
    "pod-exploded": "0,0,65,62,0,28,780",
    "hub": "0,0,20,62,0,205,680",
    "hub-exploded": "0,0,110,62,0,-28,1150",
}
_WRITTEN = ("enclosure", "parameters", "box", "pod", "hub")
_NOTICE = "// Written by `make hardware`.\n"


def outputs() -> Iterator[Output]:
    board, emblems = _board(), _emblems()
    yield text("enclosure/generated/board.scad", board)
    yield text("enclosure/generated/emblems.scad", emblems)
    shapes = "".join([*map(_source, _WRITTEN), board]).encode()
    for part in PRINTED:
        yield Rendered(f"enclosure/stl/{part}.stl", shapes, partial(_mesh, part))
    for part in CUT:
        yield Rendered(f"enclosure/laser/{part}.svg", shapes, partial(_svg, part))
        yield Rendered(f"enclosure/laser/{part}.dxf", shapes, partial(_dxf, part))
    for view, camera in CAMERAS.items():
        source = shapes + (_source("views") + emblems + camera).encode()
        yield Rendered(f"enclosure/pictures/{view}.png", source, partial(_picture, view))


def export(part: str, suffix: str, *options: str) -> bytes:
    require("openscad")
    needs_screen = suffix == "png" and sys.platform == "linux" and not os.environ.get("DISPLAY")
    before = ["xvfb-run", "-a"] if needs_screen else []
    before += ["nice"] if shutil.which("nice") else []
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, f"{part}.{suffix}")
        command = ["openscad", "-o", str(file), "-D", f'part="{part}"', *options]
        done = run(*before, *command, FOLDER / "enclosure.scad")
        # OpenSCAD exits with 0 after a warning, and after a failed assertion in a picture.
        if trouble := re.search(rb"^(ERROR|WARNING).*", done.stdout + done.stderr, re.MULTILINE):
            raise ProgramError(f"OpenSCAD, {part}: {trouble[0].decode()}")
        return file.read_bytes()


@cache
def outlines(part: str, *options: str) -> list[list[Point]]:
    """The closed cuts of a flat part, with y upward."""
    drawing = export(part, "svg", *options).decode()
    return [
        [(float(x), -float(y)) for x, y in re.findall(r"([-\d.e]+),([-\d.e]+)", path)]
        for path in re.findall(r"\bM ([^z]+)z", drawing)
    ]


def _source(name: str) -> str:
    return (FOLDER / f"{name}.scad").read_text("utf-8-sig")


def _mesh(part: str) -> bytes:
    return export(part, "stl", "--export-format", "binstl")


def _svg(part: str) -> bytes:
    return laser.svg(outlines(part))


def _dxf(part: str) -> bytes:
    return laser.dxf(outlines(part))


def _picture(view: str) -> bytes:
    """Drawn at twice the size, because OpenSCAD does not smooth edges."""
    options = (f"--camera={CAMERAS[view]}", "--imgsize=2200,2200", "--colorscheme=Tomorrow")
    picture = Image.open(io.BytesIO(export(view, "png", *options))).convert("RGB")
    ground = picture.crop((0, 0, 1, 1)).resize(picture.size)
    left, top, right, bottom = ImageChops.difference(picture, ground).getbbox() or (0, 0, 1, 1)
    framed = ground.resize((right - left + 80, bottom - top + 80))
    framed.paste(picture, (40 - left, 40 - top))
    return small_png(framed.reduce(2), 256)


def _board() -> str:
    """The boards' sizes. A circuit board's y runs downward, and the enclosure's runs away."""

    def rounded(point: Point) -> list[float]:
        return [round(value, 2) for value in point]

    def turned(point: Point) -> list[float]:
        return rounded((point[0], 0 - point[1]))

    def bodies(board: layout.Board) -> Iterator[list[float]]:
        for fitted in board.fitted():
            package, place = fitted.package, fitted.place
            if package.height > 2 and not place.below:
                corners = (turned(place.of(at)) for at in (package.body[:2], package.body[2:]))
                xs, ys = map(sorted, zip(*corners, strict=True))
                yield [xs[0], ys[0], xs[1], ys[1], package.height]

    hat, pod = layout.both()
    values = {
        "board_size": rounded(stripboard.SIZE),
        "board_holes": [rounded(hole.mm) for hole in stripboard.SCREWS],
        "board_buzzer": rounded(stripboard.middle(stripboard.LEGS["BZ1"])),
        "hat_outline": list(map(turned, hat.outline)),
        "hat_supports": list(map(turned, layout.HAT_SUPPORTS)),
        "hat_sockets": [turned(hat.places[f"J{seat}"][:2]) for seat in SEATS],
        "hat_button": turned(hat.places["SW1"][:2]),
        "hat_buzzer": turned(hat.places["BZ1"][:2]),
        "hat_parts": list(bodies(hat)),
        "pod_board_outline": list(map(turned, pod.outline)),
        "pod_board_holes": list(map(turned, pod.holes)),
        "pod_board_parts": list(bodies(pod)),
    }
    return _NOTICE + "".join(f"{name} = {json.dumps(value)};\n" for name, value in values.items())


def _emblems() -> str:
    lines = (json.dumps(runs(emblem(button, 48)), separators=(",", ":")) for button in Button)
    return _NOTICE + "emblem_runs = [\n" + ",\n".join(lines) + "\n];\n"
