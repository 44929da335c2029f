"""Plain VRML bodies for the renders, so that KiCad's 5 GB of models are not needed."""

from collections.abc import Iterator
from math import cos, sin, tau

from hardware.generate.boards import packages
from hardware.generate.boards.packages import Box, Package
from hardware.generate.boards.syntax import numbers
from hardware.generate.dimensions import Point

_COLOURS = {
    "black": "0.08 0.08 0.08",
    "grey": "0.32 0.32 0.34",
    "tan": "0.7 0.55 0.35",
    "white": "0.62 0.6 0.52",
    "gold": "0.85 0.7 0.3",
}
_MM_PER_UNIT = 2.54


def model_file(package: Package) -> str:
    return "\n".join(["#VRML V2.0 utf8", *_shapes(package), ""])


def _shapes(package: Package) -> Iterator[str]:
    left, top, right, bottom = package.body
    height, colour = package.height, package.colour
    if package is packages.BUZZER:
        yield _prism(
            [(right * cos(n * tau / 24), right * sin(n * tau / 24)) for n in range(24)],
            0,
            height,
            colour,
        )
    elif package is packages.RJ45:
        yield _block(package.body, 0, 1.5, colour)
        yield _block(package.body, height - 2, height, colour)
        yield _block((left + 1, top + 1.2, right - 1, top + 5), 1, height - 1, "black")
        yield _block((left, top, right, top + 1), 0, height, colour)
        for x in (left, right - 1.7):
            yield _block((x, top, x + 1.7, bottom), 0, height, colour)
    elif package is packages.XH_2:
        yield _block(package.body, 0, 2, colour)
        yield _block((left, bottom - 0.8, right, bottom), 0, height, colour)
        for x in (left, right - 0.8):
            yield _block((x, top, x + 0.8, bottom), 0, height, colour)
    elif package is packages.PUSH_BUTTON:
        yield _block((left, top + 1.3, right, bottom), 0, height, colour)
        yield _block((-1.75, top, 1.75, 0), 2.3, 5.8, "black")
    else:
        yield _block(package.body, 0, height, colour)
    if package in (packages.PINS_3, packages.PINS_7, packages.XH_2):
        for x, y in (pad.at for pad in package.pads):
            yield _block((x - 0.3, y - 0.3, x + 0.3, y + 0.3), 0, max(height - 1, 6.5), "gold")


def _block(box: Box, low: float, high: float, colour: str) -> str:
    left, top, right, bottom = box
    return _prism([(left, top), (right, top), (right, bottom), (left, bottom)], low, high, colour)


def _prism(corners: list[Point], low: float, high: float, colour: str) -> str:
    """`corners` go clockwise on the page."""
    count = len(corners)
    points = ", ".join(
        numbers(x / _MM_PER_UNIT, -y / _MM_PER_UNIT, z / _MM_PER_UNIT)
        for z in (low, high)
        for x, y in corners
    )
    faces = [
        list(range(count)),
        list(reversed(range(count, 2 * count))),
        *([n, n + count, (n + 1) % count + count, (n + 1) % count] for n in range(count)),
    ]
    index = " ".join(f"{' '.join(map(str, face))} -1" for face in faces)
    return (
        "Shape { appearance Appearance { material Material { "
        f"diffuseColor {_COLOURS[colour]} }} }}\n"
        f"geometry IndexedFaceSet {{ coord Coordinate {{ point [ {points} ] }}\n"
        f"coordIndex [ {index} ] }} }}"
    )
