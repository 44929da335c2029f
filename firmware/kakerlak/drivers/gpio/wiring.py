"""What is connected to which pin. The defaults are the one source for `hardware/`.

Builders solder to these pins, so a default never changes. All numbers are BCM GPIO numbers.
"""

from dataclasses import dataclass, field
from typing import Literal

from kakerlak.ui.buttons import Button

Bus = Literal["i2c", "spi", "none"]
"""With "none" there is no OLED, and the television is the only display."""

Controller = Literal["ssd1306", "ssd1309", "ssd1315", "sh1106"]
ButtonWiring = Literal["matrix", "direct"]
BuzzerKind = Literal["passive", "active"]

BUS_PINS: dict[Bus, dict[int, str]] = {
    "i2c": {2: "SDA", 3: "SCL"},
    # The kernel claims both chip selects and MISO, although the panel uses neither CE1 nor MISO.
    "spi": {7: "CE1", 8: "CE0", 9: "MISO", 10: "MOSI", 11: "SCLK"},
    "none": {},
}

SPI_HZ = 8_000_000

RELEASE_SECONDS = 0.045
"""A switch is released once it has been open this long, unless the builder sets another time.

A worn switch drops out for up to 30 ms, and a quick double slap is open for 60 ms.
"""

_ROWS = (16, 17, 19, 20, 21, 26)
_COLUMNS = (4, 5, 6, 12, 13)
# Only the fourth seat needs SPI's pins, so three seats fit either bus.
_DIRECT = ((5, 6, 13, 19, 26), (25, 12, 16, 20, 21), (4, 17, 27, 22, 23), (24, 10, 9, 8, 7))
_BUZZER = 18
# The I2C builds leave the serial port (14 and 15) free. SPI has no room for that.
_RESET: dict[Bus, int] = {"i2c": 11, "spi": 14}
_DATA_COMMAND = 2
_LAMPS: dict[tuple[ButtonWiring, Bus], tuple[int, ...]] = {
    ("matrix", "i2c"): (22, 23, 24, 25, 27, 10),
    ("matrix", "spi"): (22, 23, 24, 25, 27, 15),
    ("direct", "i2c"): (24, 10, 9),
    ("direct", "spi"): (24, 15, 3),
}


class DoesNotFitError(ValueError):
    """The header has too few pins for this mix of seats, bus and lamps."""


@dataclass(frozen=True, kw_only=True)
class Matrix:
    """A row per seat and a column per button, with each diode's cathode toward the row."""

    rows: tuple[int, ...]
    columns: tuple[int, ...]

    @property
    def seats(self) -> int:
        return len(self.rows)


@dataclass(frozen=True, kw_only=True)
class Direct:
    """Five pins per seat, in the order of `Button`. Each switch closes to ground."""

    pins: tuple[tuple[int, ...], ...]

    @property
    def seats(self) -> int:
        return len(self.pins)


@dataclass(frozen=True, kw_only=True)
class DisplayWiring:
    """The OLED's chip, its bus and its pins."""

    controller: Controller = "ssd1306"
    bus: Bus = "i2c"
    address: int = 0x3C
    reset: int | None = None
    data_command: int | None = None
    spi_hz: int = SPI_HZ
    find_address: bool = field(default=False, compare=False)
    """The configuration gives no address, so the driver may try the other one too."""
    ask_controller: bool = field(default=False, compare=False)
    """The configuration gives no controller, so the console may help to choose it."""


@dataclass(frozen=True, kw_only=True)
class BuzzerWiring:
    """The buzzer's pin, which is None if there is no buzzer, and how to drive it."""

    pin: int | None = _BUZZER
    kind: BuzzerKind = "passive"
    active_low: bool = False


@dataclass(frozen=True, kw_only=True)
class Wiring:
    """All that is connected to the header. With no wired buttons, `buttons` has no pins."""

    buttons: Matrix | Direct
    display: DisplayWiring
    buzzer: BuzzerWiring
    lamps: tuple[int, ...]
    release_seconds: float = RELEASE_SECONDS
    pad_seats: int = 0
    """The seats of a console that has only gamepads."""

    @property
    def seats(self) -> int:
        return self.buttons.seats or self.pad_seats

    def uses(self) -> list[tuple[int, str]]:
        """Returns every pin in use with its purpose, the bus's own included."""
        bus = self.display.bus
        uses = [(pin, f"{bus.upper()} {name}") for pin, name in BUS_PINS[bus].items()]
        if isinstance(self.buttons, Matrix):
            uses += [(pin, f"seat {seat} row") for seat, pin in enumerate(self.buttons.rows, 1)]
            uses += [
                (pin, f"{button} column")
                for button, pin in zip(Button, self.buttons.columns, strict=True)
            ]
        else:
            uses += [
                (pin, f"seat {seat} {button}")
                for seat, pins in enumerate(self.buttons.pins, 1)
                for button, pin in zip(Button, pins, strict=True)
            ]
        uses += [(pin, f"seat {seat} lamp") for seat, pin in enumerate(self.lamps, 1)]
        singles = (
            (self.buzzer.pin, "buzzer"),
            (self.display.reset, "display reset"),
            (self.display.data_command, "display D/C"),
        )
        return uses + [(pin, purpose) for pin, purpose in singles if pin is not None]


def most_seats(wiring: ButtonWiring, bus: Bus, *, lamps: bool) -> int:
    if wiring == "matrix":
        return len(_ROWS)
    return 4 if bus != "spi" and not lamps else 3


def default_wiring(
    wiring: ButtonWiring = "matrix",
    bus: Bus = "i2c",
    *,
    seats: int | None = None,
    lamps: bool | None = None,
) -> Wiring:
    """Returns a standard build: by default as many seats as fit, and lamps on the matrix only."""
    if lamps is None:
        lamps = wiring == "matrix"
    most = most_seats(wiring, bus, lamps=lamps)
    if seats is None:
        seats = most
    if seats > most:
        with_lamps = " with lamps" if lamps else ""
        on_bus = "" if bus == "none" else f" on {bus.upper()}"
        raise DoesNotFitError(
            f"{wiring} wiring{on_bus}{with_lamps} has pins for {most} seats at most"
        )
    return Wiring(
        buttons=(
            Matrix(rows=_ROWS[:seats], columns=_COLUMNS)
            if wiring == "matrix"
            else Direct(pins=_DIRECT[:seats])
        ),
        display=DisplayWiring(
            bus=bus, reset=_RESET.get(bus), data_command=_DATA_COMMAND if bus == "spi" else None
        ),
        buzzer=BuzzerWiring(),
        lamps=_LAMPS[wiring, "i2c" if bus == "none" else bus][:seats] if lamps else (),
    )
