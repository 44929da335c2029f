"""Writes closed outlines as files for a laser cutter: millimetres, red hairlines, holes first."""

import io

import ezdxf
from ezdxf.filemanagement import new

from hardware.generate.enclosure.sizes import Point

_MARGIN = 2
_RED = 1
_MILLIMETRES = 4


def svg(outlines: list[list[Point]]) -> bytes:
    cuts = _in_cutting_order(outlines)
    width, height = (round(max(p[axis] for cut in cuts for p in cut) + _MARGIN) for axis in (0, 1))
    paths = "".join(
        f'<path d="M{" ".join(f"{x:g},{height - y:g}" for x, y in cut)}z"/>\n' for cut in cuts
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" '
        f'viewBox="0 0 {width} {height}" fill="none" stroke="#ff0000" stroke-width="0.1">\n'
        f"{paths}</svg>\n"
    ).encode()


def dxf(outlines: list[list[Point]]) -> bytes:
    # No dates or random identifiers in the header.
    ezdxf.options.write_fixed_meta_data_for_testing = True  # type: ignore[attr-defined]
    drawing = new("R2000", units=_MILLIMETRES)
    drawing.layers.add("CUT", color=_RED)
    for cut in _in_cutting_order(outlines):
        drawing.modelspace().add_lwpolyline(cut, close=True, dxfattribs={"layer": "CUT"})
    file = io.StringIO()
    drawing.write(file)
    return file.getvalue().encode()


def _in_cutting_order(outlines: list[list[Point]]) -> list[list[Point]]:
    """Puts the smallest first, as a part that is cut free shifts before its holes are made."""
    left, bottom = (min(p[axis] for cut in outlines for p in cut) - _MARGIN for axis in (0, 1))
    moved = [[(round(x - left, 3), round(y - bottom, 3)) for x, y in cut] for cut in outlines]
    return sorted(moved, key=lambda cut: (_span(cut), min(cut)))


def _span(cut: list[Point]) -> int:
    return round(sum(max(values) - min(values) for values in zip(*cut, strict=True)))
