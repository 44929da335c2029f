"""Where each part and each word stands on the two boards. Millimetres, from above, y downward."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from hardware.generate.boards import catalogue, circuit, packages
from hardware.generate.boards.packages import Package, Pad
from hardware.generate.builds import BUTTON_NETS, PANEL_CONTACTS
from hardware.generate.dimensions import Point
from hardware.generate.netlist import Part

GRID = 0.635
"""A quarter of the header's pitch. Tracks run on it, so parts are placed on it too."""
HAT_SUPPORTS: list[Point] = [(-73.5, -10), (38, -53), (38, -10.5)]
"""The holes that stand on the base. Two more stand on the Pi."""


class Place(NamedTuple):
    """A part's position, and its turn counter-clockwise in degrees."""

    x: float
    y: float
    angle: int = 0
    below: bool = False

    def of(self, point: Point) -> Point:
        """Where a point of the footprint lands on the board."""
        x, y = point[0], -point[1] if self.below else point[1]
        for _ in range(self.angle // 90):
            x, y = y, -x
        return round(self.x + x, 4), round(self.y + y, 4)


class Words(NamedTuple):
    """A text on the silkscreen, by its centre."""

    text: str
    x: float
    y: float
    size: float = 1.2
    angle: int = 0
    below: bool = False


@dataclass(frozen=True)
class Fitted:
    """A footprint in its place. A screw hole has no `part`."""

    ref: str
    package: Package
    place: Place
    part: Part | None

    def net(self, pad: Pad) -> str:
        if self.part is None:
            return circuit.UNUSED
        nets = dict(zip(catalogue.pad_numbers(self.part), self.part.nets, strict=True))
        return nets.get(pad.number, circuit.UNUSED)


@dataclass(frozen=True)
class Board:
    """One circuit board, before its tracks are laid."""

    name: str
    title: str
    parts: list[Part]
    outline: list[Point]
    places: dict[str, Place]
    holes: list[Point]
    words: list[Words]

    def fitted(self) -> Iterator[Fitted]:
        for part in self.parts:
            yield Fitted(part.ref, catalogue.product(part).package, self.places[part.ref], part)
        for number, hole in enumerate(self.holes, 1):
            yield Fitted(f"H{number}", packages.SCREW_HOLE, Place(*hole), None)

    def joints(self, *, through_hole: bool) -> int:
        return sum(
            pad.is_soldered and bool(pad.drill) == through_hole
            for fitted in self.fitted()
            for pad in fitted.package.pads
        )


def _on_grid(x: int, y: int, angle: int = 0) -> Place:
    return Place(round(x * GRID, 3), round(y * GRID, 3), angle)


def hat() -> Board:
    """The origin is the middle of the Pi's header. The board reaches away from the Pi."""
    places = {
        "J7": Place(0, 0, below=True),
        "J8": _on_grid(-104, 4),
        "J9": _on_grid(-70, 4),
        "JP1": _on_grid(-12, -10),
        "U1": _on_grid(34, -24, 90),
        "C2": _on_grid(22, -28, 270),
        "BZ1": _on_grid(-96, -24),
        "C1": _on_grid(-114, -28, 90),
        "D40": _on_grid(-78, -31),
        "R32": _on_grid(-78, -24),
        "Q1": _on_grid(-66, -26, 180),
        "R31": _on_grid(-78, -17),
        "SW1": Place(-114 * GRID, -54.52),
        "D41": _on_grid(-114, -73),
        "R61": _on_grid(-114, -67),
        "D42": _on_grid(-114, -61),
        "R62": _on_grid(-114, -55),
    }
    words = [
        Words("PODS ONLY: NOT A NETWORK", -17, -23.6, 1.5),
        Words("POWER", -72.2, -30.6),
        Words("hold 2 s", -72.2, -28.6, 1),
        Words("PANEL: SPI", -66, -4.6),
        Words("PANEL: I2C", -44.5, -4.6),
        Words("SPI", -13.8, -6.35),
        Words("I2C", -1.4, -6.35),
        Words("Jumper: as the panel", -26, -6.35, 1),
        Words("kakerlak", 13, -6.2, 2),
        Words("1", -24.13, 3.7, 1),
        Words("< The Pi goes below, with its card at this end", -2.5, 3.7, 1),
        Words("+", -68, -17.5),
        Words("kakerlak HAT 1", -17, -30, 3, below=True),
        Words("Fit the long socket on this side", 0, 3.7, 1, below=True),
    ]
    for seat in circuit.SEATS:
        # Seen from outside the hub, seat 1 is on the left.
        x = 38 - 26 * (seat - 1)
        places |= {
            f"J{seat}": _on_grid(x, -70, 180),
            f"D{seat}": _on_grid(x - 4, -58, 180),
            f"R{seat}": _on_grid(x - 3, -52, 90),
            f"D2{seat}": _on_grid(x + 5, -58),
            f"D1{seat}": _on_grid(x + 3, -51, 270),
            f"R1{seat}": _on_grid(x + 3, -43, 90),
            f"R4{seat}": _on_grid(12 if seat > 3 else 48, -30 + 6 * ((seat - 1) % 3)),
        }
        words += [
            Words("SEAT", x * GRID - 5.6, -30, 1),
            Words(str(seat), x * GRID - 5.6, -27.2, 2.6),
        ]
    for number in range(1, len(BUTTON_NETS) + 1):
        x = -62 + 12 * number
        places |= {
            f"D3{number}": _on_grid(x, -30),
            f"R2{number}": _on_grid(x - 3, -22, 90),
            f"R5{number}": _on_grid(x + 3, -22, 270),
        }
    for ref in circuit.PANEL_HEADERS.values():
        for pad, name in zip(packages.PINS_7.pads, PANEL_CONTACTS, strict=True):
            words.append(Words(name, places[ref].of(pad.at)[0], -1, 1.1, 90))
    outline = [(-77.5, -58.42), (42.5, -58.42), (42.5, -6), (32.5, -6), (32.5, 5), (-77.5, 5)]
    holes: list[Point] = [(-29, 0), (29, 0), *HAT_SUPPORTS]
    return Board("hat", "kakerlak HAT", circuit.hat(), outline, places, holes, words)


def pod() -> Board:
    """The origin is the middle of the socket's front row of contacts."""
    places = {"J1": Place(0, 0, 180), "LED1": _on_grid(50, 18)}
    words = [
        Words("LAMP", 31.75, 16.5),
        Words("+", 30.5, 7.8),
        Words("-", 33, 7.8),
        Words("long leg to +", 31, 5.8, 0.9),
        Words("kakerlak", -23, -10, 2.4),
        Words("pod: fits any seat", -23, -6.3),
        Words("TO THE HUB", 23, -10, 2),
        Words("not a network", 23, -6.3),
        Words("kakerlak pod 1", 0, 7, 2, below=True),
    ]
    # In the order in which the buttons lie from left to right, so that no leads cross.
    for slot, number in enumerate((4, 3, 1, 2, 5)):
        x = -50 + 20 * slot
        places |= {f"SW{number}": _on_grid(x, 18), f"D{number}": _on_grid(x, 11)}
        words.append(Words(BUTTON_NETS[number - 1], x * GRID, 16.5, 1))
    outline: list[Point] = [(-38, -13.97), (38, -13.97), (38, 18), (-38, 18)]
    return Board("pod", "kakerlak pod", circuit.pod(), outline, places, [(-25, 0), (25, 0)], words)


def both() -> list[Board]:
    return [hat(), pod()]
