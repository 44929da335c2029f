"""A schematic sheet to draw on, in steps of 2.54 mm with y downward."""

from collections import Counter
from itertools import pairwise

from hardware.generate.boards import catalogue, symbols
from hardware.generate.boards.layout import Board, Place
from hardware.generate.boards.symbols import FONT, STEP, Symbol
from hardware.generate.boards.syntax import LIBRARY, identity, numbers, quoted
from hardware.generate.dimensions import Point
from hardware.generate.header import GROUND

_Leg = tuple[str, int]
"""A part's reference, and the index of one of its nets."""


class Sheet:
    """Places a board's parts and draws wires between them. Net names come from the circuit."""

    def __init__(self, board: Board, paper: str) -> None:
        self._board, self._paper = board, paper
        self._parts = {part.ref: part for part in board.parts}
        self._used: dict[str, Symbol] = {}
        self._legs: dict[_Leg, tuple[Point, int]] = {}
        self._wires: list[tuple[Point, Point]] = []
        self._items: list[str] = []

    def put(
        self, ref: str, at: Point, angle: int = 0, *, unit: int = 1, name_at: Point | None = None
    ) -> list[Point]:
        """Places a part, and returns where its legs are, in the order of its nets."""
        part, place = self._parts[ref], Place(*at, angle)
        symbol, product = symbols.symbol_of(part), catalogue.product(part)
        pins = {pin.number: pin for pin in symbol.units[unit - 1].pins}
        legs = []
        for index, number in enumerate(catalogue.pad_numbers(part)):
            if pin := pins.get(number):
                legs.append(place.of((pin.at[0], -pin.at[1])))
                self._legs[ref, index] = legs[-1], (pin.angle + angle + 180) % 360
        beside = (1.5 + max(len(part.label), 3) * 0.22, -0.4) if angle % 180 else (0, -2.2)
        x, y = (a + b for a, b in zip(at, name_at or beside, strict=True))
        fields = [
            _field("Reference", ref, (x, y), angle),
            _field("Value", part.label, (x, y + 0.85), angle),
            _field("Footprint", f"{LIBRARY}:{product.package.name}", at, hidden=True),
            _field("Maker", product.maker, at, hidden=True),
            _field("MPN", product.number, at, hidden=True),
        ]
        self._place(symbol, ref, place, fields, unit)
        return legs

    def wire(self, *points: Point) -> None:
        self._wires += [pair for pair in pairwise(points) if pair[0] != pair[1]]

    def name(self, ref: str, index: int, at: Point) -> None:
        """Writes the name of a leg's net on the wire that passes `at`."""
        self._label(self._parts[ref].nets[index], at, 0)

    def end(self, ref: str, *indexes: int, length: float = 1) -> None:
        """Ends each leg in a supply, a label, or the cross that means no connection."""
        for index in indexes:
            net, (at, outward) = self._parts[ref].nets[index], self._legs[ref, index]
            if not net:
                self._add(f"no_connect (at {_mm(at)})")
                continue
            tip = Place(*at, outward).of((length, 0))
            self.wire(at, tip)
            if net in symbols.SUPPLIES:
                self.supply(net, tip, outward)
            else:
                self._label(net, tip, outward)

    def supply(self, net: str, at: Point, outward: int) -> None:
        symbol = symbols.SUPPLIES.get(net, symbols.SOURCE)
        angle = (outward + (90 if net == GROUND else -90)) % 360
        words = Place(*at, outward).of((1.6 if outward % 180 else 2.1, 0))
        ref = f"#PWR{len(self._items):03}"
        fields = [_field("Reference", ref, at, hidden=True), _field("Value", net, words, angle)]
        self._place(symbol, ref, Place(*at, angle), fields)

    def note(self, at: Point, title: str, *lines: str) -> None:
        styles = ["(font (size 2.2 2.2) (bold yes))", *["(font (size 1.5 1.5))"] * len(lines)]
        for row, (words, font) in enumerate(zip((title, *lines), styles, strict=True)):
            place = _mm((at[0], at[1] + 1.1 * row + 0.4 * bool(row)))
            self._add(f"text {quoted(words)} (at {place} 0) (effects {font} (justify left))")

    def finished(self) -> str:
        ends = {point for wire in self._wires for point in wire}
        pieces = [
            piece
            for wire in self._wires
            for piece in pairwise(sorted(point for point in ends if _lies_on(point, wire)))
        ]
        for start, end in pieces:
            self._add(f"wire (pts (xy {_mm(start)}) (xy {_mm(end)}))")
        meeting = Counter(point for piece in pieces for point in piece)
        meeting.update(at for at, _ in self._legs.values())
        for point in sorted(point for point, count in meeting.items() if count > 2):
            self._add(f"junction (at {_mm(point)})")
        library = (symbol.text(f"{LIBRARY}:") for _, symbol in sorted(self._used.items()))
        lines = [
            '(kicad_sch (version 20250114) (generator "kakerlak")',
            f'(uuid "{identity(self._board.name)}") (paper "{self._paper}")',
            f'(title_block (title {quoted(self._board.title)}) (rev "1")',
            '(comment 1 "Written by make hardware. No board has been made yet."))',
            *("(lib_symbols", *library, ")"),
            *self._items,
            '(sheet_instances (path "/" (page "1"))))\n',
        ]
        return "\n".join(lines)

    def _label(self, net: str, at: Point, angle: int) -> None:
        side = "right" if angle >= 180 else "left"
        self._add(f'label "{net}" (at {_mm(at)} {angle}) (effects {FONT} (justify {side} bottom))')

    def _add(self, item: str) -> None:
        self._items.append(f'({item} (uuid "{identity(self._board.name, item)}"))')

    def _place(
        self, symbol: Symbol, ref: str, place: Place, fields: list[str], unit: int = 1
    ) -> None:
        name = self._board.name
        self._used[symbol.name] = symbol
        lines = [
            f'(symbol (lib_id "{LIBRARY}:{symbol.name}") (at {_mm(place[:2])} {place.angle})',
            f'(unit {unit}) (in_bom yes) (on_board yes) (uuid "{identity(name, ref, unit)}")',
            *fields,
            f'(instances (project "{name}" (path "/{identity(name)}" '
            f'(reference "{ref}") (unit {unit})))))',
        ]
        self._items.append("\n".join(lines))


def _mm(at: Point) -> str:
    return numbers(at[0] * STEP, at[1] * STEP)


def _field(name: str, value: str, at: Point, angle: int = 0, *, hidden: bool = False) -> str:
    """KiCad turns a field with its symbol, so the same `angle` again makes it level."""
    effects = f"(effects {FONT}{' (hide yes)' if hidden else ''})"
    return f'(property "{name}" {quoted(value)} (at {_mm(at)} {angle % 180}) {effects})'


def _lies_on(point: Point, wire: tuple[Point, Point]) -> bool:
    """For a wire that is level or upright."""
    return all(min(a, b) <= c <= max(a, b) for a, b, c in zip(*wire, point, strict=True))
