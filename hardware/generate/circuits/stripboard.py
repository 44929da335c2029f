"""Where the hub's parts stand on stripboard. A test traces it against the netlist."""

from dataclasses import dataclass
from string import ascii_uppercase

from hardware.generate.circuits.builds import BUTTON_NETS
from hardware.generate.circuits.header import GROUND, SUPPLY

PITCH = 2.54
STRIPS = ascii_uppercase[:20]
HOLES = 48
SIZE = (HOLES * PITCH, len(STRIPS) * PITCH)


@dataclass(frozen=True, order=True)
class Hole:
    """One hole of the stripboard."""

    strip: str
    number: int

    def __str__(self) -> str:
        """Puts the number first, so that no hole is taken for a part such as J1."""
        return f"{self.number}-{self.strip}"

    @property
    def mm(self) -> tuple[float, float]:
        """Its place from the near left corner, parts side up, with strip A farthest away."""
        return (self.number - 0.5) * PITCH, (len(STRIPS) - STRIPS.index(self.strip) - 0.5) * PITCH


def _across(strips: str, number: int) -> tuple[Hole, ...]:
    return tuple(Hole(strip, number) for strip in strips)


def middle(holes: tuple[Hole, ...]) -> tuple[float, float]:
    (x1, y1), (x2, y2) = holes[0].mm, holes[-1].mm
    return (x1 + x2) / 2, (y1 + y2) / 2


# The sockets stand across the same eight strips, so columns and ground need no wire links.
_SOCKETS = dict(enumerate(range(4, 30, 5), 1))
_COLUMNS = "FGHIJ"

# A hole for each of a part's nets, in their order.
LEGS: dict[str, tuple[Hole, ...]] = {
    **{f"J{seat}": _across("EFGHIJKL", x) for seat, x in _SOCKETS.items()},
    **{f"D1{seat}": _across("EA", x + 2) for seat, x in _SOCKETS.items()},
    **{f"R1{seat}": _across("PL", x + 2) for seat, x in _SOCKETS.items()},
    **{f"R2{n}": _across("N" + strip, _SOCKETS[n] + 3) for n, strip in enumerate(_COLUMNS, 1)},
    "C1": _across("NK", 33),
    "Q1": _across("MLK", 35),
    "R31": _across("PL", 37),
    "R32": _across("QM", 39),
    "D6": _across("QN", 41),
    "BZ1": _across("NQ", 45),
}
LEADS: dict[str, Hole] = {
    **{f"ROW{seat}": Hole("A", x) for seat, x in _SOCKETS.items()},
    **{net: Hole(strip, 1) for net, strip in zip(BUTTON_NETS, _COLUMNS, strict=True)},
    GROUND: Hole("K", 1),
    SUPPLY: Hole("N", 1),
    **{f"LAMP{seat}": Hole("P", x) for seat, x in _SOCKETS.items()},
    "BUZZER": Hole("P", 35),
}
CUTS = sorted(
    Hole(strip, x + 3)
    for seat, x in _SOCKETS.items()
    for strip in ("AELP" if seat < len(_SOCKETS) else "LP")
)
SCREWS = [Hole(strip, number) for strip in "CS" for number in (2, HOLES - 1)]
