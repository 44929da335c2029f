"""Reads the HAT and the pod board from KiCad's description of them, in `boards/generated/`.

Places are in millimetres from a board's grid origin, seen from above with y downward.
"""

import json
from dataclasses import dataclass, replace
from functools import cache
from statistics import fmean
from typing import Any

from hardware.generate.circuits.builds import MATRIX_CORES, Build, on_stripboard
from hardware.generate.circuits.netlist import Kind, Part
from hardware.generate.enclosure.sizes import Point
from hardware.generate.outputs import HARDWARE
from kakerlak.drivers.gpio.wiring import Bus
from kakerlak.ui.buttons import MAX_SEATS

SEATS = range(1, MAX_SEATS + 1)
UNUSED = ""
GATES = ((1, 2), (3, 4), (5, 6), (9, 8), (11, 10), (13, 12))
"""The input and output pin of each of the 74LVC07A's buffers."""

_KINDS = {
    "R": Kind.RESISTOR,
    "C": Kind.CAPACITOR,
    "D": Kind.DIODE,
    "LED": Kind.LED,
    "SW": Kind.SWITCH,
    "Q": Kind.TRANSISTOR,
    "U": Kind.BUFFER,
    "BZ": Kind.COIL_BUZZER,
    "J": Kind.HEADER,
    "JP": Kind.HEADER,
}
# The pad for each of a `Part`'s nets. In KiCad's libraries a diode's pad 1 is its cathode.
_PAD_ORDER = {
    Kind.DIODE: "21",
    Kind.SUPPRESSOR: "21",
    Kind.LED: "21",
    Kind.TRANSISTOR: "312",
}
_POWERS_OF_TEN = str.maketrans({"k": "e3", "u": "e-6", "n": "e-9"})
_RESISTOR_TOLERANCE = 0.01


@dataclass(frozen=True)
class Pad:
    """A solder pad, or a bare hole."""

    number: str
    net: str
    at: Point
    drilled: bool
    soldered: bool


@dataclass(frozen=True)
class Fitted:
    """A footprint on a board. `body` is its left, top, right and bottom."""

    ref: str
    footprint: str
    fields: dict[str, str]
    below: bool
    body: list[float]
    pads: list[Pad]

    @property
    def middle(self) -> Point:
        """The middle of its numbered pads, or of its hole."""
        pads = [pad for pad in self.pads if pad.number] or self.pads
        x, y = (round(fmean(pad.at[axis] for pad in pads), 3) for axis in (0, 1))
        return x, y

    @property
    def is_hole(self) -> bool:
        return self.footprint.startswith("MountingHole:")

    def part(self) -> Part:
        value, kind = self.fields["Value"], _KINDS[self.ref.rstrip("0123456789")]
        if value.startswith("ESD"):
            kind = Kind.SUPPRESSOR
        if self.footprint.startswith("Connector_IDC:"):
            kind = Kind.SOCKET
        by_pad = {pad.number: pad.net for pad in self.pads if pad.number}
        nets = tuple(by_pad[number] for number in _PAD_ORDER.get(kind) or sorted(by_pad, key=int))
        if kind not in (Kind.RESISTOR, Kind.CAPACITOR):
            return Part(self.ref, kind, nets, value)
        amount = float(value.translate(_POWERS_OF_TEN))
        return Part(self.ref, kind, nets, value=amount, tolerance=_RESISTOR_TOLERANCE)


@dataclass(frozen=True)
class Board:
    """A circuit board: its outline, the words on its silkscreen, and its footprints."""

    name: str
    outline: list[Point]
    words: list[tuple[str, Point]]
    fitted: dict[str, Fitted]

    @property
    def size(self) -> Point:
        width, depth = (max(values) - min(values) for values in zip(*self.outline, strict=True))
        return width, depth

    @property
    def holes(self) -> list[Point]:
        return [fitted.middle for fitted in self.fitted.values() if fitted.is_hole]

    @property
    def parts(self) -> list[Part]:
        return [fitted.part() for fitted in self.fitted.values() if not fitted.is_hole]

    @property
    def euros(self) -> float:
        return sum(float(fitted.fields.get("EUR", 0)) for fitted in self.fitted.values())

    def joints(self, *, through_hole: bool) -> int:
        pads = (pad for fitted in self.fitted.values() for pad in fitted.pads)
        return sum(pad.soldered and pad.drilled == through_hole for pad in pads)


def hat() -> Board:
    """Returns the HAT. Its origin is the middle of the Pi's header."""
    return _read("hat")


def pod() -> Board:
    """Returns the pod board. Its origin is midway between its screws."""
    return _read("pod")


def hat_supports() -> list[Point]:
    """Returns the HAT's holes that stand on the hub's base. H1 and H2 stand on the Pi."""
    return hat().holes[2:]


def on_boards(bus: Bus) -> Build:
    """Returns the full table on circuit boards, with its jumper set for `bus`."""
    stripboard = on_stripboard(bus)
    hub = (stripboard.part("DS1"), *(part for part in hat().parts if part.kind is not Kind.HEADER))
    in_pod = tuple(part for part in pod().parts if part.kind is not Kind.SOCKET)
    seats = tuple(hat().fitted[f"J{seat}"].part().nets for seat in SEATS)
    leads = tuple(
        replace(lead, to="HAT") if lead.to == "board" else lead for lead in stripboard.leads
    )
    return Build("boards", stripboard.wiring, hub, in_pod, MATRIX_CORES, seats, leads)


@cache
def _read(name: str) -> Board:
    found = json.loads((HARDWARE / f"boards/generated/{name}.json").read_bytes())
    fitted = {
        part["ref"]: Fitted(**part | {"pads": list(map(_pad, part["pads"]))})
        for part in found["parts"]
    }
    return Board(name, found["outline"], found["words"], fitted)


def _pad(found: dict[str, Any]) -> Pad:
    """Reads a pad. KiCad puts a slash before a sheet's own nets, and names a loose pad's too."""
    net = UNUSED if found["net"].startswith("unconnected") else found["net"].lstrip("/")
    return Pad(found["number"], net, tuple(found["at"]), found["drilled"], found["soldered"])
