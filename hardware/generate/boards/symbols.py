"""The schematic's symbols. Sizes are in steps of 2.54 mm, with y upward."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hardware.generate import header
from hardware.generate.boards import circuit
from hardware.generate.boards.syntax import numbers, quoted
from hardware.generate.builds import BUTTON_NETS, PANEL_CONTACTS
from hardware.generate.dimensions import Point
from hardware.generate.netlist import Kind, Part

STEP = 2.54
FONT = "(font (size 1.27 1.27))"

Line = Sequence[Point]


class Pin(NamedTuple):
    """A symbol's leg. `angle` points from its free end toward the body."""

    number: str
    at: Point
    angle: int
    name: str = "~"
    kind: str = "passive"
    length: float = 1


@dataclass(frozen=True)
class Unit:
    """What is drawn in one place. A chip may have several."""

    pins: Sequence[Pin]
    lines: Sequence[Line]


@dataclass(frozen=True)
class Symbol:
    """An entry of the project's symbol library."""

    name: str
    units: Sequence[Unit]
    shows_pins: bool = False
    is_supply: bool = False

    def text(self, prefix: str = "") -> str:
        hidden = "" if self.shows_pins else " (pin_numbers (hide yes))"
        names = "(offset 0.8)" if self.shows_pins else "(hide yes)"
        letter = "#PWR" if self.is_supply else "U"
        lines = [
            f'(symbol "{prefix}{self.name}"{" (power)" if self.is_supply else ""}{hidden} '
            f"(pin_names {names}) (in_bom yes) (on_board yes)",
            f'(property "Reference" "{letter}" (at 0 0 0) (effects {FONT}))',
            f'(property "Value" "{self.name}" (at 0 0 0) (effects {FONT}))',
        ]
        for number, unit in enumerate(self.units, 1):
            lines += [f'(symbol "{self.name}_{number}_1"', *_unit(unit), ")"]
        return "\n".join([*lines, ")"])


def _unit(unit: Unit) -> Iterator[str]:
    for line in unit.lines:
        points = " ".join(f"(xy {numbers(x * STEP, y * STEP)})" for x, y in line)
        fill = "background" if len(line) > 3 and line[0] == line[-1] else "none"
        yield f"(polyline (pts {points}) (stroke (width 0.25) (type default)) (fill (type {fill})))"
    for pin in unit.pins:
        yield (
            f"(pin {pin.kind} line (at {numbers(pin.at[0] * STEP, pin.at[1] * STEP, pin.angle)}) "
            f"(length {numbers(pin.length * STEP)}) (name {quoted(pin.name)} (effects {FONT})) "
            f'(number "{pin.number}" (effects {FONT})))'
        )


def _frame(left: float, top: float, right: float, bottom: float) -> Line:
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


def _two_legs(name: str, *lines: Line, numbered: str = "12", length: float = 1) -> Symbol:
    """Lying down, with the part's first net on the left."""
    pins = [
        Pin(numbered[0], (-1.5, 0), 0, length=length),
        Pin(numbered[1], (1.5, 0), 180, length=length),
    ]
    return Symbol(name, [Unit(pins, lines)])


def _supply(name: str, *lines: Line, kind: str = "power_in") -> Symbol:
    return Symbol(name, [Unit([Pin("1", (0, 0), 90, "~", kind, 0)], lines)], is_supply=True)


def _strip(name: str, names: Sequence[str]) -> Symbol:
    pins = [Pin(str(n + 1), (0, -1.5 * n), 0, label) for n, label in enumerate(names)]
    return Symbol(name, [Unit(pins, [_frame(1, 1, 5, 0.5 - 1.5 * len(names))])], shows_pins=True)


def _socket() -> Symbol:
    places = {"ROW": (-5, 0), "SPARE": (-5, -3), "LAMP": (-5, -6)}
    places |= {net: (5, -n) for n, net in enumerate(BUTTON_NETS, 1)}
    pins = [
        Pin(str(n), places[core], 0 if places[core][0] < 0 else 180, core.lower())
        for n, core in enumerate(circuit.CORES, 1)
    ]
    return Symbol("Seat_socket", [Unit(pins, [_frame(-4, 1, 4, -7)])], shows_pins=True)


def _pi() -> Symbol:
    pins = [
        Pin(str(pin), (-5 if pin % 2 else 5, -1.5 * ((pin - 1) // 2)), 0 if pin % 2 else 180, name)
        for pin, name in header.NAMES.items()
    ]
    return Symbol("Pi_header", [Unit(pins, [_frame(-4, 1, 4, -29.5)])], shows_pins=True)


def _buffer() -> Symbol:
    gate: list[Line] = [[(-1, 1), (1, 0), (-1, -1), (-1, 1)]]
    gates = [
        Unit(
            [
                Pin(str(into), (-2, 0), 0, kind="input"),
                Pin(str(out), (2, 0), 180, kind="open_collector"),
            ],
            gate,
        )
        for into, out in circuit.GATES
    ]
    supply = [
        Pin(str(circuit.BUFFER_SUPPLY), (0, 2), 270, kind="power_in"),
        Pin(str(circuit.BUFFER_GROUND), (0, -2), 90, kind="power_in"),
    ]
    return Symbol("Buffers", [*gates, Unit(supply, [_frame(-1, 1, 1, -1)])], shows_pins=True)


_ARROW: Line = [(-0.5, 0.5), (0.5, 0), (-0.5, -0.5), (-0.5, 0.5)]
_SCHOTTKY: Line = [(0.75, 0.3), (0.75, 0.5), (0.5, 0.5), (0.5, -0.5), (0.25, -0.5), (0.25, -0.3)]
_RAYS: list[Line] = [[(x, -0.6), (x + 0.4, -1), (x + 0.15, -0.95)] for x in (0, 0.45)]
_TRANSISTOR = Unit(
    [Pin("3", (1, 2), 270), Pin("1", (-2, 0), 0, length=2), Pin("2", (1, -2), 90)],
    [
        [(0, 0.8), (0, -0.8)],
        [(0, 0.3), (1, 1)],
        [(0, -0.3), (1, -1)],
        [(0.5, -0.95), (1, -1), (0.8, -0.55)],
    ],
)
_BY_KIND = {
    Kind.RESISTOR: _two_legs("Resistor", _frame(-1, 0.4, 1, -0.4), length=0.5),
    Kind.CAPACITOR: _two_legs(
        "Capacitor", *([(x, 0.7), (x, -0.7)] for x in (-0.25, 0.25)), length=1.25
    ),
    Kind.DIODE: _two_legs("Schottky", _ARROW, _SCHOTTKY, numbered="21"),
    Kind.SUPPRESSOR: _two_legs(
        "Suppressor", _ARROW, [(0.75, 0.7), (0.5, 0.5), (0.5, -0.5), (0.25, -0.7)], numbered="21"
    ),
    Kind.LED: _two_legs("LED", _ARROW, [(0.5, 0.5), (0.5, -0.5)], *_RAYS),
    Kind.SWITCH: _two_legs(
        "Button",
        [(-0.8, 0.35), (0.8, 0.35)],
        [(0, 0.35), (0, 0.8)],
        [(-0.25, 0.8), (0.25, 0.8)],
        length=0.9,
    ),
    Kind.COIL_BUZZER: _two_legs(
        "Buzzer", _frame(-0.5, 0.3, 0.5, -0.3), [(-0.5, -0.3), (-1, -1), (1, -1), (0.5, -0.3)]
    ),
    Kind.TRANSISTOR: Symbol("NPN", [_TRANSISTOR]),
    Kind.SOCKET: _socket(),
    Kind.BUFFER: _buffer(),
}
_HEADERS = {
    3: _strip("Jumper", ("SPI", "lamp", "I2C")),
    7: _strip("Panel_header", PANEL_CONTACTS),
    40: _pi(),
}
SUPPLIES = {
    header.GROUND: _supply(
        header.GROUND, [(0, 0), (0, -0.5), (0.5, -0.5), (0, -1), (-0.5, -0.5), (0, -0.5)]
    ),
    header.SUPPLY: _supply(header.SUPPLY, [(0, 0), (0, 1)], [(-0.3, 0.5), (0, 1), (0.3, 0.5)]),
}
SOURCE = _supply(
    "PWR_FLAG", [(0, 0), (0, 0.5), (-0.4, 0.75), (0, 1), (0.4, 0.75), (0, 0.5)], kind="power_out"
)
"""Tells the rule check that a supply comes from outside the sheet."""


def symbol_of(part: Part) -> Symbol:
    return _HEADERS[len(part.nets)] if part.kind is Kind.HEADER else _BY_KIND[part.kind]


def pin_name(part: Part, number: str) -> str:
    return next(pin.name for pin in symbol_of(part).units[0].pins if pin.number == number)


def library_file() -> str:
    everything = (*_BY_KIND.values(), *_HEADERS.values(), *SUPPLIES.values(), SOURCE)
    body = "\n".join(symbol.text() for symbol in everything)
    return f'(kicad_symbol_lib (version 20241209) (generator "kakerlak")\n{body}\n)\n'
