"""Writes a board, and the footprints that it uses, in KiCad's format."""

import math
from collections.abc import Iterator
from itertools import pairwise

from hardware.generate.boards import catalogue, packages, symbols
from hardware.generate.boards.layout import Board, Fitted, Place, Words
from hardware.generate.boards.packages import Package, Pad
from hardware.generate.boards.router import TRACK, VIA, VIA_DRILL, Copper
from hardware.generate.boards.syntax import LIBRARY, identity, net_path, numbers, quoted
from hardware.generate.dimensions import Point
from hardware.generate.header import GROUND

ORIGIN = (152.4, 114.3)
"""Where a board's own origin lies on KiCad's page."""

_FORMAT = '(version 20241229) (generator "kakerlak")'
_LAYERS = """(layers (0 "F.Cu" signal) (2 "B.Cu" signal) (13 "F.Paste" user) (15 "B.Paste" user)
(5 "F.SilkS" user "F.Silkscreen") (7 "B.SilkS" user "B.Silkscreen") (1 "F.Mask" user)
(3 "B.Mask" user) (25 "Edge.Cuts" user) (27 "Margin" user) (31 "F.CrtYd" user "F.Courtyard")
(29 "B.CrtYd" user "B.Courtyard") (35 "F.Fab" user) (33 "B.Fab" user))"""
_COPPER = ("F.Cu", "B.Cu")
_CORNER_RADIUS = 2
_ROUND = (packages.BUZZER, packages.SCREW_HOLE)


def board_file(board: Board, copper: Copper) -> str:
    names = {_net(fitted, pad) for fitted in board.fitted() for pad in fitted.package.pads}
    codes = {name: code for code, name in enumerate(sorted(names | {""}))}
    lines = [
        f'(kicad_pcb {_FORMAT} (general (thickness 1.6)) (paper "A4")',
        f'(title_block (title {quoted(board.title)}) (rev "1"))',
        _LAYERS,
        "(setup (pad_to_mask_clearance 0) (tenting front back) "
        f"(aux_axis_origin {_corner(board)}))",
        *(f"(net {code} {quoted(name)})" for name, code in codes.items()),
        *(_footprint(fitted, board.name, codes) for fitted in board.fitted()),
        *_edge(board.outline),
        *map(_words, board.words),
    ]
    for track in copper.tracks:
        net, layer, start, end = track
        lines.append(
            f"(segment (start {_at(start)}) (end {_at(end)}) (width {TRACK}) "
            f'(layer "{_COPPER[layer]}") (net {codes[net_path(net)]}))'
        )
    for net, at in copper.vias:
        lines.append(
            f'(via (at {_at(at)}) (size {VIA}) (drill {VIA_DRILL}) (layers "F.Cu" "B.Cu") '
            f"(net {codes[net_path(net)]}))"
        )
    if GROUND in codes:
        corners = " ".join(f"(xy {_at(point)})" for point in board.outline)
        lines += (
            f'(zone (net {codes[GROUND]}) (net_name "{GROUND}") (layer "{layer}") '
            "(connect_pads (clearance 0.3)) (min_thickness 0.25) "
            f"(fill yes (thermal_gap 0.3) (thermal_bridge_width 0.4)) (polygon (pts {corners})))"
            for layer in _COPPER
        )
    return "\n".join([*lines, ")\n"])


def footprint_file(package: Package) -> str:
    fitted = Fitted("REF**", package, Place(0, 0), None)
    body = "\n".join(_contents(fitted, package.name, {}))
    return f'(footprint "{package.name}" {_FORMAT} (layer "F.Cu")\n{body}\n)\n'


def _at(point: Point) -> str:
    return numbers(ORIGIN[0] + point[0], ORIGIN[1] + point[1])


def _corner(board: Board) -> str:
    """A factory counts from the lower left."""
    return _at((min(x for x, _ in board.outline), max(y for _, y in board.outline)))


def _net(fitted: Fitted, pad: Pad) -> str:
    if net := fitted.net(pad):
        return net_path(net)
    if fitted.part and pad.number:
        name = symbols.pin_name(fitted.part, pad.number)
        return f"unconnected-({fitted.ref}-{name}-Pad{pad.number})"
    return ""


def _footprint(fitted: Fitted, board: str, codes: dict[str, int]) -> str:
    place, part = fitted.place, fitted.part
    lines = [
        f'(footprint "{LIBRARY}:{fitted.package.name}" (layer "{_COPPER[place.below]}") '
        f"(at {_at((place.x, place.y))} {place.angle})",
        *_contents(fitted, part.label if part else "screw", codes),
    ]
    if part:
        product = catalogue.product(part)
        lines += (
            f'(property "{name}" {quoted(value)} (at 0 0) (layer "F.Fab") (hide yes))'
            for name, value in (("Maker", product.maker), ("MPN", product.number))
        )
        lines.append(f'(path "/{identity(board, part.ref, 1)}")')
    return "\n".join([*lines, ")"])


def _contents(fitted: Fitted, value: str, codes: dict[str, int]) -> Iterator[str]:
    package, place = fitted.package, fitted.place
    side, flip = ("B", -1) if place.below else ("F", 1)
    left, top, right, bottom = package.extent

    def shape(kind: str, layer: str, start: Point, end: Point, width: float) -> str:
        first = "center" if kind == "circle" else "start"
        return (
            f"(fp_{kind} ({first} {numbers(start[0], start[1] * flip)}) "
            f"(end {numbers(end[0], end[1] * flip)}) (stroke (width {width}) (type solid)) "
            f'(layer "{side}.{layer}"))'
        )

    # The large parts are named in words, so only the small ones carry their reference.
    layer = f"{side}.{'Fab' if package.is_through_hole else 'SilkS'}"
    beside = (0.0, 0.0) if package.is_through_hole else (0, top - 0.95)
    if place.angle >= 180:
        beside = 0, -beside[1]
    mirror = " (justify mirror)" if place.below else ""
    font = f"(effects (font (size 0.8 0.8) (thickness 0.13)){mirror})"
    yield (
        f'(property "Reference" "{fitted.ref}" (at {numbers(*beside)} {place.angle % 180}) '
        f'(layer "{layer}") {font})'
    )
    yield f'(property "Value" {quoted(value)} (at 0 0) (layer "{side}.Fab") (hide yes) {font})'
    if package is packages.SCREW_HOLE:
        yield "(attr board_only exclude_from_pos_files exclude_from_bom)"
    else:
        yield f"(attr {'through_hole' if package.is_through_hole else 'smd'})"
        yield f'(model "${{KIPRJMOD}}/{LIBRARY}.3dshapes/{package.name}.wrl")'
    if package in _ROUND:
        yield shape("circle", "CrtYd", (0, 0), (right + 0.2, 0), 0.05)
        yield shape("circle", "SilkS", (0, 0), (right, 0), 0.15)
    else:
        yield shape("rect", "CrtYd", (left - 0.2, top - 0.2), (right + 0.2, bottom + 0.2), 0.05)
        yield shape("rect", "Fab", package.body[:2], package.body[2:], 0.1)
    if package.marks_pad_1:
        reach = bottom if len(package.pads) == 2 else top + 1.2
        yield shape("line", "SilkS", (left - 0.35, top), (left - 0.35, reach), 0.2)
    if package is packages.XH_2:
        # The plug's two ribs go into slots in this wall, which tells which way round it stands.
        yield shape("rect", "SilkS", (left, top), (right, bottom), 0.15)
        for x in (-1.25, 1.25):
            yield shape("line", "SilkS", (x, top), (x, top + 0.9), 0.4)
    for pad in package.pads:
        name = _net(fitted, pad)
        net = f" (net {codes[name]} {quoted(name)})" if name else ""
        if not pad.drill:
            kind, more = "smd rect", '(layers "F.Cu" "F.Mask" "F.Paste")'
        else:
            kind = f"{'' if pad.is_soldered else 'np_'}thru_hole circle"
            more = f'(drill {pad.drill}) (layers "*.Cu" "*.Mask")'
        if package is packages.SCREW_HOLE:
            more += f" (clearance {numbers(right - pad.drill / 2)})"
        yield (
            f'(pad "{pad.number}" {kind} (at {numbers(pad.at[0], pad.at[1] * flip)} {place.angle}) '
            f"(size {numbers(*pad.size)}) {more}{net})"
        )


def _edge(outline: list[Point]) -> Iterator[str]:
    """The outline with its corners rounded."""
    style = '(stroke (width 0.1) (type solid)) (layer "Edge.Cuts")'

    def toward(corner: Point, *others: Point, share: float = 1) -> str:
        x, y = (
            corner[axis]
            + sum(
                (other[axis] - corner[axis]) / math.dist(other, corner) * _CORNER_RADIUS * share
                for other in others
            )
            for axis in (0, 1)
        )
        return _at((x, y))

    for (before, corner), (_, after) in pairwise(pairwise([*outline, *outline[:2]])):
        middle = toward(corner, before, after, share=1 - math.sqrt(0.5))
        start, end = toward(corner, before), toward(corner, after)
        yield f"(gr_arc (start {start}) (mid {middle}) (end {end}) {style})"
        yield f"(gr_line (start {end}) (end {toward(after, corner)}) {style})"


def _words(words: Words) -> str:
    side, mirror = ("B", " (justify mirror)") if words.below else ("F", "")
    size = numbers(words.size, words.size)
    return (
        f"(gr_text {quoted(words.text)} (at {_at((words.x, words.y))} {words.angle}) "
        f'(layer "{side}.SilkS") '
        f"(effects (font (size {size}) (thickness {numbers(words.size * 0.16)})){mirror}))"
    )
