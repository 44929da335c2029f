"""The footprints, in millimetres with y downward as in KiCad, and what each was checked against."""

from dataclasses import dataclass

from hardware.generate.dimensions import Point

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""


@dataclass(frozen=True)
class Pad:
    """A solder pad. With a `drill` it is round, and a bare hole if it is no larger."""

    number: str
    at: Point
    size: Point
    drill: float = 0

    @property
    def is_soldered(self) -> bool:
        return self.size[0] > self.drill


@dataclass(frozen=True)
class Package:
    """A footprint, with the body that stands on it.

    `twin` is the same footprint in KiCad's library, and `drawing` the maker's drawing that it was
    read against, if one could be opened.
    """

    name: str
    pads: tuple[Pad, ...]
    body: Box
    height: float
    twin: str
    drawing: str = ""
    colour: str = "black"
    marks_pad_1: bool = False

    @property
    def is_through_hole(self) -> bool:
        return any(pad.drill for pad in self.pads)

    @property
    def extent(self) -> Box:
        """The box round the body and the pads."""
        xs, ys = (
            [*self.body[axis::2]]
            + [pad.at[axis] + side * pad.size[axis] / 2 for pad in self.pads for side in (-1, 1)]
            for axis in (0, 1)
        )
        return min(xs), min(ys), max(xs), max(ys)


def _box(width: float, depth: float) -> Box:
    return -width / 2, -depth / 2, width / 2, depth / 2


def _pair(apart: float, size: Point, drill: float = 0) -> tuple[Pad, ...]:
    return Pad("1", (-apart / 2, 0), size, drill), Pad("2", (apart / 2, 0), size, drill)


def _pin(number: int | str, x: float, y: float, size: float = 1.7, drill: float = 1) -> Pad:
    return Pad(str(number), (x, y), (size, size), drill)


def _pin_row(count: int) -> Package:
    return Package(
        f"Pins_1x{count}",
        tuple(_pin(n + 1, 2.54 * (n - (count - 1) / 2), 0) for n in range(count)),
        _box(2.54 * count, 2.54),
        2.5,
        f"Connector_PinHeader_2.54mm:PinHeader_1x{count:02}_P2.54mm_Vertical",
    )


_PI_DRAWING = "Raspberry Pi's HAT mechanical specification"

R_0805 = Package(
    "R_0805", _pair(1.825, (1.025, 1.4)), _box(2, 1.25), 0.5, "Resistor_SMD:R_0805_2012Metric"
)
R_1206 = Package(
    "R_1206", _pair(2.925, (1.125, 1.75)), _box(3.2, 1.6), 0.6, "Resistor_SMD:R_1206_3216Metric"
)
C_0805 = Package(
    "C_0805",
    _pair(1.9, (1, 1.45)),
    _box(2, 1.25),
    1.25,
    "Capacitor_SMD:C_0805_2012Metric",
    colour="tan",
)
SOD_123 = Package(
    "SOD-123",
    _pair(3.28, (0.91, 1.22)),
    _box(2.8, 1.8),
    1.2,
    "Diode_SMD:D_SOD-123",
    "onsemi's SOD-123 footprint, in the MBR0530T1G datasheet",
    marks_pad_1=True,
)
SOD_523 = Package(
    "SOD-523", _pair(1.4, (0.6, 0.7)), _box(1.3, 0.9), 0.6, "Diode_SMD:D_SOD-523", marks_pad_1=True
)
SMF = Package("SMF", _pair(2.9, (1.3, 1.4)), _box(2.8, 1.8), 1, "Diode_SMD:D_SMF", marks_pad_1=True)
SOT_23 = Package(
    "SOT-23",
    tuple(
        Pad(str(number), at, (0.9, 0.8))
        for number, at in enumerate(((-1, -0.95), (-1, 0.95), (1, 0)), 1)
    ),
    _box(1.3, 2.9),
    1.1,
    "Package_TO_SOT_SMD:SOT-23",
    "onsemi's SOT-23 footprint, in the 2N7002L datasheet",
)
SOIC_14 = Package(
    "SOIC-14",
    tuple(
        Pad(
            str(n + 1), (-2.475, 1.27 * (n - 3)) if n < 7 else (2.475, 1.27 * (10 - n)), (1.95, 0.6)
        )
        for n in range(14)
    ),
    _box(3.9, 8.65),
    1.75,
    "Package_SO:SOIC-14_3.9x8.7mm_P1.27mm",
    marks_pad_1=True,
)
RJ45 = Package(
    "RJ45_54602",
    (
        *(_pin(n + 1, 1.27 * (n - 3.5), -2.54 * (n % 2), 1.5, 0.76) for n in range(8)),
        *(_pin("", x, 6.35, 3.2, 3.2) for x in (-5.715, 5.715)),
    ),
    (-7.65, -3.77, 7.65, 13.97),
    13,
    "Connector_RJ:RJ45_Amphenol_54602-x08_Horizontal",
    colour="grey",
)
XH_2 = Package(
    "JST_XH_2",
    _pair(2.5, (1.7, 1.7), 1),
    (-3.7, -2.35, 3.7, 3.4),
    7,
    "Connector_JST:JST_XH_B2B-XH-A_1x02_P2.50mm_Vertical",
    colour="white",
)
PUSH_BUTTON = Package(
    "PTS645V",
    (*_pair(4.5, (1.75, 1.75), 1), *(_pin("", x, 2.55, 2.1, 1.3) for x in (-3.5, 3.5))),
    (-3.75, -3.9, 3.75, 4.2),
    7.2,
    "Button_Switch_THT:SW_Tactile_SPST_Angled_PTS645Vx39-2LFS",
    "C&K's PTS645 datasheet, termination V",
    colour="grey",
)
BUZZER = Package(
    "Buzzer_12mm",
    _pair(6.5, (1.6, 1.6), 1),
    _box(12, 12),
    9,
    "Buzzer_Beeper:MagneticBuzzer_ProSignal_ABT-410-RC",
)
PI_SOCKET = Package(
    "Socket_2x20",
    tuple(_pin(n + 1, 2.54 * (n // 2 - 9.5), 2.54 * (n % 2 - 0.5)) for n in range(40)),
    _box(50.8, 5.08),
    8.5,
    "Connector_PinSocket_2.54mm:PinSocket_2x20_P2.54mm_Vertical",
    f"{_PI_DRAWING}, for its place",
)
PINS_3, PINS_7 = _pin_row(3), _pin_row(7)
SCREW_HOLE = Package(
    "Hole_M2.5",
    (_pin("", 0, 0, 2.75, 2.75),),
    _box(6.2, 6.2),
    0,
    "MountingHole:MountingHole_2.7mm_M2.5",
    _PI_DRAWING,
)
