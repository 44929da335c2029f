"""Draws the hub's stripboard from both sides."""

import math
from collections.abc import Iterator

from hardware.generate.circuits import stripboard
from hardware.generate.circuits.builds import on_stripboard
from hardware.generate.circuits.netlist import Kind, Part
from hardware.generate.circuits.stripboard import HOLES, STRIPS, Hole
from hardware.generate.drawings.svg import FAINT, INK, PAINT, WHITE, Drawing
from hardware.generate.enclosure.sizes import Point
from hardware.generate.outputs import Exact, text

_STEP = 22
_MM = _STEP / stripboard.PITCH
_LEFT, _TOP = 150, 110
_BOARD = "#f3e6c8"


def outputs() -> Iterator[Exact]:
    yield text("stripboard/board-copper.svg", _copper_side())
    yield text("stripboard/board-parts.svg", _parts_side())


def _at(hole: Hole, *, mirrored: bool = False) -> Point:
    across = HOLES + 1 - hole.number if mirrored else hole.number
    return _LEFT + (across - 0.5) * _STEP, _TOP + (STRIPS.index(hole.strip) + 0.5) * _STEP


def _bare(title: str, copper: str, *, mirrored: bool) -> Drawing:
    drawing = Drawing(1250, 670, title)
    drawing.rect((_LEFT, _TOP), (HOLES * _STEP, len(STRIPS) * _STEP), _BOARD)
    for strip in STRIPS:
        _, y = _at(Hole(strip, 1))
        drawing.rect((_LEFT + 1, y - 8), (HOLES * _STEP - 2, 16), copper, stroke="none")
        for margin in (_LEFT - 14, _LEFT + HOLES * _STEP + 14):
            drawing.text((margin, y), strip, size=13)
    for number in range(1, HOLES + 1):
        x, _ = _at(Hole("A", number), mirrored=mirrored)
        for margin in (_TOP - 12, _TOP + len(STRIPS) * _STEP + 12):
            drawing.text((x, margin), str(number), size=12)
    drawing.dots(_at(Hole("A", 1)), HOLES, len(STRIPS), _STEP)
    for hole in stripboard.SCREWS:
        drawing.circle(_at(hole, mirrored=mirrored), 1.4 * _MM, WHITE)
    for hole in stripboard.CUTS:
        x, y = _at(hole, mirrored=mirrored)
        drawing.circle((x, y), 10, _BOARD, stroke="none")
        for slope in (-1, 1):
            drawing.line([(x - 6, y - 6 * slope), (x + 6, y + 6 * slope)], PAINT["red"], 3)
    return drawing


def _copper_side() -> str:
    drawing = _bare("The hub board's copper side: hole 1 is on the right", "#d9925a", mirrored=True)
    legs = (hole for holes in stripboard.LEGS.values() for hole in holes)
    for hole in (*legs, *stripboard.LEADS.values()):
        drawing.circle(_at(hole, mirrored=True), 6, "#e4e7ea")
    drawing.note(
        (_LEFT, 600),
        f"× Cut the strip here ({len(stripboard.CUTS)} cuts).",
        "The small discs are solder joints, and the four large ones are the screws' holes.",
    )
    return drawing.finished()


def _parts_side() -> str:
    drawing = _bare("The hub board's parts side: hole 1 is on the left", "#ecd5ae", mirrored=False)
    for part in on_stripboard("spi").hub:
        if part.ref in stripboard.LEGS:
            _part(drawing, part)
    for net, hole in stripboard.LEADS.items():
        _lead(drawing, net, hole)
    drawing.note(
        (_LEFT, 600),
        "Blue squares are leads to the Pi. × is a cut on the other side.",
        "Q1's flat face looks toward the buzzer. D6's band is at strip N.",
        "The bands of D11 to D16 are at strip A. There are no wire links.",
    )
    return drawing.finished()


def _lead(drawing: Drawing, net: str, hole: Hole) -> None:
    x, y = _at(hole)
    drawing.box((x, y), (13, 13), PAINT["blue"])
    if hole.number == 1:
        drawing.text((_LEFT - 28, y), net, size=13, anchor="end", colour=PAINT["blue"], bold=True)
    else:
        y += -42 if hole.strip == STRIPS[0] else _STEP
        drawing.text((x - 4, y), net, size=13, colour=PAINT["blue"], bold=True)


def _part(drawing: Drawing, part: Part) -> None:
    legs = [_at(hole) for hole in stripboard.LEGS[part.ref]]
    x, y = legs[0][0], (legs[0][1] + legs[-1][1]) / 2
    if part.kind is Kind.SOCKET:
        drawing.box((x, y), (5.75 * _MM, 22.4 * _MM), WHITE, radius=3)
        drawing.text((x - 14, y), f"{part.ref}, {part.name}", size=13, bold=True, upward=True)
        for contact, leg in enumerate(legs, 1):
            drawing.text((x + 14, leg[1]), str(contact), size=12)
    elif part.kind is Kind.TRANSISTOR:
        back = (math.radians(angle) for angle in range(60, 301, 20))
        arc = [(x + 22 * math.cos(angle), y + 30 * math.sin(angle)) for angle in back]
        drawing.line([*arc, arc[0]], INK, 1, "#777777")
        drawing.text((x, y - 44), f"{part.ref} {part.label}", size=12, bold=True)
        for letter, leg in zip("CBE", legs, strict=True):
            drawing.text((x + 20, leg[1]), letter, size=12, bold=True)
    else:
        drawing.line(legs, FAINT, 2.5)
        _two_legged(drawing, part, (x, y), legs)
    for leg in legs:
        drawing.circle(leg, 3.5, INK)


def _two_legged(drawing: Drawing, part: Part, middle: Point, legs: list[Point]) -> None:
    x, y = middle
    if part.kind is Kind.RESISTOR:
        length = min(abs(legs[0][1] - legs[1][1]) - 14, 76)
        drawing.box(middle, (17, length), "#bcd9ee", radius=6)
        drawing.text(middle, f"{part.ref} {part.label}", size=11.5, upward=True)
    elif part.kind is Kind.DIODE:
        drawing.box(middle, (17, 50), "#f08a4b", radius=4)
        drawing.box((x, y + math.copysign(18, legs[1][1] - y)), (17, 7), INK)
        drawing.text((x, y + 5), part.ref, size=12, upward=True)
    else:
        buzzer = part.kind is Kind.COIL_BUZZER
        drawing.circle(middle, (6 if buzzer else 2.3) * _MM, "#d0d0d0")
        drawing.text(middle, f"{part.ref} buzzer" if buzzer else part.ref, size=13, bold=True)
        drawing.text((x - 13, legs[0][1]), "+", size=18, bold=True)
