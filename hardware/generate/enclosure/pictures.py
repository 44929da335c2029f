"""Has OpenSCAD draw the enclosure, and labels the parts of the exploded views."""

import io
import json
import math
import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFont

from hardware.generate.enclosure import openscad
from hardware.generate.enclosure.sizes import Point
from hardware.generate.outputs import Output, Rendered, text
from hardware.generate.pixels import runs
from hardware.generate.programs import small_png
from kakerlak.ui.buttons import Button
from kakerlak.ui.sprites import emblem


class Camera(NamedTuple):
    """It looks at a point `height` above the base, from `tilt` degrees off the vertical."""

    height: float
    tilt: float
    turn: float
    distance: float


CAMERAS = {
    "table": Camera(0, 44, 18, 2100),
    "pod": Camera(20, 42, 20, 620),
    "pod-exploded": Camera(80, 66, 28, 1000),
    "hub": Camera(20, 62, 205, 680),
    "hub-exploded": Camera(115, 62, -22, 1150),
}

# OpenSCAD does not smooth edges, so it draws at twice the final size.
_PIXELS = 2400
_FIELD_OF_VIEW = 22.5
_MARGIN = 40
_LETTERS = 38
_INK = "#1a1a1a"

_Label = tuple[str, Point]


def outputs() -> Iterator[Output]:
    emblems = _emblems()
    yield text("enclosure/generated/emblems.scad", emblems)
    source = openscad.shapes_source() + (openscad.source("views") + emblems).encode()
    for view, camera in CAMERAS.items():
        path = f"enclosure/pictures/{view}.png"
        yield Rendered(path, source + repr(camera).encode(), partial(_picture, view, camera))


def _emblems() -> str:
    lines = (json.dumps(runs(emblem(button, 48)), separators=(",", ":")) for button in Button)
    return openscad.NOTICE + "emblem_runs = [\n" + ",\n".join(lines) + "\n];\n"


def _picture(view: str, camera: Camera) -> bytes:
    drawn, log = openscad.export_and_log(
        view,
        "png",
        "--camera=0,0,{},{},0,{},{}".format(*camera),
        f"--imgsize={_PIXELS},{_PIXELS}",
        "--colorscheme=Tomorrow",
    )
    picture = Image.open(io.BytesIO(drawn)).convert("RGB")
    ground = picture.crop((0, 0, 1, 1)).resize(picture.size)

    def extent(margin: int) -> tuple[int, int, int, int]:
        left, top, right, bottom = ImageChops.difference(picture, ground).getbbox() or (0, 0, 1, 1)
        return left - margin, top - margin, right + margin, bottom + margin

    # views.scad prints each label with the point that it names.
    echoed = map(json.loads, re.findall(r"^ECHO: label = (.*)", log, re.MULTILINE))
    labels = [(words, _on_picture(point, camera)) for words, point in echoed]
    left, _, right, _ = extent(_MARGIN)
    _write_column(picture, [one for one in labels if one[1][0] < _PIXELS / 2], left, "rm")
    _write_column(picture, [one for one in labels if one[1][0] >= _PIXELS / 2], right, "lm")

    left, top, right, bottom = extent(_MARGIN)
    framed = ground.resize((right - left, bottom - top))
    framed.paste(picture, (-left, -top))
    return small_png(framed.reduce(2), 256)


def _on_picture(point: Sequence[float], camera: Camera) -> Point:
    """Returns the pixel at which OpenSCAD draws a point."""

    def turned(a: float, b: float, degrees: float) -> Point:
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        return a * cos + b * sin, b * cos - a * sin

    across, away = turned(point[0], point[1], camera.turn)
    up, near = turned(away, point[2] - camera.height, camera.tilt)
    scale = _PIXELS / 2 / math.tan(math.radians(_FIELD_OF_VIEW / 2)) / (camera.distance - near)
    return _PIXELS / 2 + across * scale, _PIXELS / 2 - up * scale


def _write_column(picture: Image.Image, labels: list[_Label], x: float, anchor: str) -> None:
    """Writes each label level with its point, or lower where the one above is in the way."""
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(_LETTERS)
    y = 0.0
    for words, (to_x, to_y) in sorted(labels, key=lambda label: label[1][1]):
        y = max(to_y, y + 1.5 * _LETTERS)
        pen.text((x + math.copysign(12, x - to_x), y), words, _INK, font, anchor)
        for colour, width in (("white", 7), (_INK, 3)):
            pen.line([(x, y), (to_x, to_y)], colour, width)
        pen.circle((to_x, to_y), 9, _INK, "white", 3)
