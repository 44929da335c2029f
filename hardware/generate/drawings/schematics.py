"""Draws the hand-wired builds' schematics. Values, pins and contacts come from the circuit."""

# Some of schemdraw's symbols have no annotations.
# mypy: allow-untyped-calls

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

import schemdraw
from schemdraw import elements as elm

from hardware.generate.circuits import header
from hardware.generate.circuits.builds import BUTTON_NETS, PANEL_CONTACTS, Build, Lead, all_builds
from hardware.generate.circuits.header import GROUND, SUPPLY
from hardware.generate.circuits.netlist import Part
from hardware.generate.enclosure.sizes import Point
from hardware.generate.outputs import Exact

Align = Literal["left", "center", "right"]

_POINTS_PER_UNIT = 30
_LONG_NUMBER = r"-?\d+\.\d{3,}(e-\d+)?"
_GREY = "#666666"
_COLUMN_STEP = 3.9
_SEAT_STEP = 3.6


def outputs() -> Iterator[Exact]:
    for build in all_builds():
        sheet = _Sheet(build)
        (_stripboard if build.has_board else _starter)(sheet)
        yield Exact(build.path("schematic", "svg"), sheet.svg())


class _Sheet:
    """The schematic of a wired build, while it is being drawn."""

    def __init__(self, build: Build) -> None:
        self.build = build
        self._drawing = schemdraw.Drawing(canvas="svg", show=False)
        self._drawing.config(
            fontsize=11,
            font="Arial",
            lw=1.3,
            bgcolor="white",
            inches_per_unit=_POINTS_PER_UNIT / 72,
            margin=0.7,
        )

    def add(self, element: elm.Element) -> elm.Element:
        return self._drawing.add(element)

    def wire(self, *points: Point) -> None:
        for start, end in pairwise(points):
            self.add(elm.Line().endpoints(start, end))

    def text(
        self,
        at: Point,
        words: str,
        align: Align = "left",
        *,
        size: float = 11,
        colour: str = "black",
    ) -> None:
        """Places text by its baseline, the one alignment that all SVG viewers agree on."""
        lines = words.splitlines()
        for index, line in enumerate(lines):
            y = at[1] + ((len(lines) - 1) / 2 * 1.2 - index * 1.2 - 0.5) * size / _POINTS_PER_UNIT
            label = elm.Label().at((at[0], y)).theta(0)
            self.add(
                label.label(line, halign=align, valign="base", fontsize=size, color=colour, ofst=0)
            )

    def dot(self, at: Point) -> None:
        self.add(elm.Dot(radius=0.09).at(at))

    def resistor(self, part: Part, start: Point, end: Point) -> None:
        self.add(elm.ResistorIEC().endpoints(start, end))
        x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        if start[1] == end[1]:
            self.text((x, y + 0.5), _named(part), "center")
        else:
            self.text((x + 0.35, y), _named(part))

    def pin(self, at: Point, lead: Lead, align: Align = "right") -> None:
        """Draws a lead to the Pi's header."""
        self.add(elm.Dot(open=True, radius=0.12).at(at))
        name = f"{header.NAMES[lead.pin]}, pin {lead.pin}"
        offset = {"right": (-0.4, 0), "left": (0.3, 0), "center": (0, -0.45)}[align]
        self.text((at[0] + offset[0], at[1] + offset[1]), name, align)

    def rail(self, at: Point, net: str) -> None:
        self.add((elm.Ground() if net == GROUND else elm.Vdd()).at(at))
        if net != GROUND:
            self.text((at[0], at[1] + 0.7), net, "center")

    def frame(self, corner: Point, opposite: Point) -> None:
        self.add(elm.Rect(corner, opposite).at((0, 0)).theta(0).linestyle("--").color(_GREY))

    def svg(self) -> bytes:
        """Returns the file with rounded numbers, as a sine's last digits vary by machine."""
        drawing = self._drawing.get_imagedata("svg").decode()
        drawing = re.sub(_LONG_NUMBER, lambda n: f"{round(float(n[0]) + 1e-7, 2) + 0.0:g}", drawing)
        return f"{drawing}\n".encode()


def _named(part: Part) -> str:
    return f"{part.ref} {part.label}"


def _panel(sheet: _Sheet, x: float, y: float) -> None:
    leads = sheet.build.leads_to("panel")
    bottom = y - 0.7 * len(PANEL_CONTACTS)
    sheet.add(elm.Rect((x + 1.5, y + 0.6), (x + 5.4, bottom + 0.1)).at((0, 0)).theta(0))
    for index, lead in enumerate(leads):
        level = y - 0.7 * index
        sheet.wire((x, level), (x + 1.5, level))
        sheet.pin((x, level), lead)
        sheet.text((x + 1.7, level), lead.contact)
    sheet.text((x + 4, y - 2), f'DS1\n2.42" OLED\nset for {sheet.build.bus.upper()}', "center")


def _starter(sheet: _Sheet) -> None:
    build = sheet.build
    sheet.text((-3, 2.4), build.title, size=17)
    for index in range(len(build.seats)):
        _direct_seat(sheet, index + 1, index % 2 * 12, index // 2 * -8)
    _panel(sheet, 0, -15.4)
    x, y = 12, -16
    signal, ground = build.leads_to("buzzer")
    sheet.resistor(build.part("R1"), (x, y), (x + 4, y))
    sheet.wire((x + 4, y), (x + 4, y - 1.25))
    sheet.add(elm.Speaker().at((x + 4, y - 1.25)).theta(0))
    sheet.wire((x + 4, y - 1.75), (x + 4, y - 3), (x, y - 3))
    sheet.text((x + 5.2, y - 1.5), _named(build.part("BZ1")))
    sheet.pin((x, y), signal)
    sheet.pin((x, y - 3), ground)
    note = "A ring is a lead to the Pi's header. The inputs use the Pi's own pull-ups."
    sheet.text((-3, -21.3), note, colour=_GREY)


def _direct_seat(sheet: _Sheet, seat: int, x: float, y: float) -> None:
    leads = sheet.build.leads_to(f"seat {seat}")
    sheet.frame((x + 2.1, y + 1.3), (x + 8.2, y - 6))
    sheet.text((x + 8, y + 0.9), f"Pod {seat}", "right", size=13)
    for index, lead in enumerate(leads):
        level = y - 1.1 * index
        sheet.text((x + 1.1, level + 0.28), lead.contact, "center", colour=_GREY)
        if lead.net == GROUND:
            sheet.wire((x, level), (x + 7.6, level), (x + 7.6, y))
        else:
            sheet.add(elm.Button().endpoints((x + 2.1, level), (x + 4.1, level)))
            sheet.wire((x, level), (x + 2.1, level))
            sheet.wire((x + 4.1, level), (x + 7.6, level))
            sheet.text((x + 4, level + 0.3), _named(sheet.build.pod[index]))
            if index:
                sheet.dot((x + 7.6, level))
        sheet.pin((x, level), lead)


def _stripboard(sheet: _Sheet) -> None:
    build = sheet.build
    sheet.text((-6.5, 5.4), build.title, size=17)
    bottom = -_SEAT_STEP * len(build.seats)
    sheet.wire((-3.4, 4), (_column_x(len(BUTTON_NETS) - 1), 4))
    sheet.pin((-3.4, 4), build.lead(SUPPLY))
    for index, net in enumerate(BUTTON_NETS):
        x = _column_x(index)
        sheet.resistor(build.part(f"R{21 + index}"), (x, 4), (x, 1.6))
        if index < len(BUTTON_NETS) - 1:
            sheet.dot((x, 4))
        sheet.wire((x, 1.6), (x, bottom + 0.7))
        sheet.pin((x, bottom + 0.7), build.lead(net), "center")
        sheet.text((x, bottom - 0.25), net.lower(), "center")
        contact = build.cores.index(net) + 1
        sheet.text((x + 0.2, 1.5), f"contact {contact} of each J", colour=_GREY, size=10)
    for seat in range(1, len(build.seats) + 1):
        _matrix_seat(sheet, seat, -_SEAT_STEP * (seat - 1))
    _panel(sheet, -3.4, bottom - 3)
    _buzzer_stage(sheet, 9.5, bottom - 2.8)
    note = (
        "A ring is a lead to the Pi's header. Each dashed box is a pod on its cable. J1.8 is "
        "contact 8 of socket J1. Wires join only at a dot."
    )
    sheet.text((-6.5, bottom - 11.3), note, colour=_GREY)


def _column_x(index: int) -> float:
    return 2.2 + _COLUMN_STEP * index


def _matrix_seat(sheet: _Sheet, seat: int, y: float) -> None:
    build, row = sheet.build, y - 1.7
    lamp = _column_x(len(BUTTON_NETS)) + 0.3

    def contact(net: str) -> str:
        return f"J{seat}.{build.cores.index(net) + 1}"

    sheet.frame((0.4, y + 1), (lamp + 1.8, row - 0.35))
    sheet.text((0.55, y + 0.6), f"Pod {seat}", size=12)
    sheet.add(elm.Schottky().endpoints((-0.6, row), (-3.4, row)))
    sheet.text((-2.2, row + 0.6), _named(build.part(f"D1{seat}")), "center")
    sheet.pin((-3.4, row), build.lead(f"ROW{seat}"))
    sheet.text((0.15, row + 0.3), contact("ROW"), "right", colour=_GREY, size=10)
    sheet.wire((-0.6, row), (_column_x(len(BUTTON_NETS) - 1) + 2, row))
    for index in range(len(BUTTON_NETS)):
        x = _column_x(index)
        sheet.dot((x, y))
        sheet.add(elm.Button().endpoints((x, y), (x + 2, y)))
        sheet.add(elm.Schottky().endpoints((x + 2, y), (x + 2, row)))
        sheet.text((x + 1, y - 0.45), f"SW{index + 1}", "center", size=10)
        diode = build.part(f"D{index + 1}")
        sheet.text((x + 2.45, y - 0.85), f"{diode.ref}\n{diode.label}", size=10)
        if index < len(BUTTON_NETS) - 1:
            sheet.dot((x + 2, row))
    sheet.add(elm.LED().endpoints((lamp, y), (lamp, row)))
    sheet.text((lamp, y + 0.4), "LED1", "center", size=10)
    sheet.wire((lamp, y), (lamp + 2.8, y))
    sheet.resistor(build.part(f"R{10 + seat}"), (lamp + 2.8, y), (lamp + 5.6, y))
    sheet.pin((lamp + 5.6, y), build.lead(f"LAMP{seat}"), "left")
    sheet.wire((lamp, row), (lamp + 3, row))
    sheet.rail((lamp + 3, row), GROUND)
    for net, level in (("LAMP", y), (GROUND, row)):
        sheet.text((lamp + 1.95, level + 0.3), contact(net), colour=_GREY, size=10)


def _buzzer_stage(sheet: _Sheet, x: float, top: float) -> None:
    build = sheet.build
    base, coil = top - 5.6, top - 2.2
    sheet.resistor(build.part("R31"), (x, base), (x + 3, base))
    sheet.pin((x, base), build.lead("BUZZER"))
    transistor = sheet.add(elm.BjtNpn(circle=True).at((x + 3, base)).theta(0))
    collector, emitter = (transistor.absanchors[leg] for leg in ("collector", "emitter"))
    leg, ground, far = collector[0], base - 1.3, x + 11
    sheet.text((leg + 0.7, base), _named(build.part("Q1")))
    sheet.resistor(build.part("R32"), (leg, coil), collector)
    sheet.add(elm.Schottky().endpoints((leg, coil), (leg, top)))
    sheet.text((leg - 0.6, top - 1.1), _named(build.part("D6")), "right")
    sheet.wire((leg, coil), (leg + 2, coil), (leg + 2, top - 1.35))
    sheet.add(elm.Speaker().at((leg + 2, top - 0.85)).theta(0))
    sheet.wire((leg + 2, top - 0.85), (leg + 2, top))
    sheet.text((leg + 1.7, top - 0.6), "+", "center")
    sheet.text((leg + 3.1, top - 1.1), _named(build.part("BZ1")))
    sheet.wire((leg, top), (far, top))
    sheet.add(elm.Capacitor(polar=True).endpoints((far, top), (far, ground)))
    sheet.text((far + 0.5, (top + ground) / 2), _named(build.part("C1")))
    sheet.wire(emitter, (leg, ground))
    sheet.wire((x, ground), (far, ground))
    sheet.pin((x, ground), build.lead(GROUND))
    sheet.rail((leg, top), SUPPLY)
    sheet.rail((leg, ground), GROUND)
    for joint in ((leg, top), (leg + 2, top), (leg, coil), (leg, ground)):
        sheet.dot(joint)
