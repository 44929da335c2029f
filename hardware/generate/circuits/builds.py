"""The circuits of the hand-wired builds, which drawings, tables and ngspice all read."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from hardware.generate.circuits import header
from hardware.generate.circuits.header import GROUND, SUPPLY
from hardware.generate.circuits.netlist import Kind, Part, resistor
from kakerlak.drivers.gpio.wiring import Bus, ButtonWiring, Wiring, default_wiring
from kakerlak.ui.buttons import Button

BUSES: tuple[Bus, ...] = ("i2c", "spi")
CABLE_METRES = 2
# DIN 47100, the order in which LiYY cable is coloured.
CORE_COLOURS = ("white", "brown", "green", "yellow", "grey", "pink", "blue", "red")
PANEL_CONTACTS = ("VCC", "GND", "DIN", "CLK", "CS", "DC", "RES")
BUTTON_NETS = tuple(button.upper() for button in Button)
MATRIX_CORES = ("ROW", *BUTTON_NETS, GROUND, "LAMP")
"""What a seat's cable carries, from contact 1, on the stripboard and on the circuit boards."""

_PANEL_NETS: dict[Bus, tuple[str, ...]] = {
    # On I2C, CS must be low, and a low DC chooses address 0x3C.
    "i2c": (SUPPLY, GROUND, "SDA", "SCL", GROUND, GROUND, "RESET"),
    "spi": (SUPPLY, GROUND, "MOSI", "SCLK", "CE0", "DC", "RESET"),
}


@dataclass(frozen=True)
class Lead:
    """A wire from a header pin. `to` is "panel", "buzzer", "board" or a seat such as "seat 2"."""

    pin: int
    net: str
    to: str
    contact: str


@dataclass(frozen=True)
class Build:
    """One way to make the console: its hub, its pod, and the leads from the Pi's header.

    `cores` are a pod's nets in its cable's order, and `seats` the hub's nets that they meet.
    """

    name: str
    wiring: Wiring
    hub: tuple[Part, ...]
    pod: tuple[Part, ...]
    cores: tuple[str, ...]
    seats: tuple[tuple[str, ...], ...]
    leads: tuple[Lead, ...]

    @property
    def bus(self) -> Bus:
        return self.wiring.display.bus

    @property
    def has_board(self) -> bool:
        return any(lead.to == "board" for lead in self.leads)

    @property
    def title(self) -> str:
        name = "Stripboard" if self.has_board else "Starter"
        return f"{name}, {len(self.seats)} seats, panel on {self.bus.upper()}"

    def path(self, stem: str, suffix: str) -> str:
        return f"{self.name}/{stem}-{self.bus}.{suffix}"

    def part(self, ref: str) -> Part:
        (part,) = (part for part in self.hub + self.pod if part.ref == ref)
        return part

    def leads_to(self, to: str) -> list[Lead]:
        return [lead for lead in self.leads if lead.to == to]

    def lead(self, net: str) -> Lead:
        """Returns a net's lead. Where the panel shares the net, it is the hub board's."""
        return next(lead for lead in self.leads if lead.net == net)

    def plugged(
        self, cores: Sequence[str] | None = None, empty: Collection[int] = ()
    ) -> list[Part]:
        """Returns the circuit with a pod at each seat but `empty`, wired in `cores`' order."""
        return list(self.hub) + [
            part.moved(f"_{seat}", dict(zip(cores or self.cores, nets, strict=True)))
            for seat, nets in enumerate(self.seats, 1)
            if seat not in empty
            for part in self.pod
        ]


def net_name(purpose: str) -> str:
    """Returns the net for a pin's use: "seat 2 row" is ROW2, and "I2C SDA" is SDA."""
    match purpose.upper().replace("/", "").split():
        case ["SEAT", seat, what]:
            return what + seat
        case [button, "COLUMN"]:
            return button
        case words:
            return words[-1]


class _Leads:
    """Hands out header pins, one lead to each."""

    def __init__(self, wiring: Wiring) -> None:
        self._signals = {net_name(use): header.pin_of(gpio) for gpio, use in wiring.uses()}
        self.all: list[Lead] = []

    def run(self, to: str, contacts: Sequence[str], nets: Sequence[str]) -> None:
        """Adds a lead for each net. Power and ground take the free pins nearest the signals."""
        signals = [self._signals[net] for net in nets if net in self._signals]
        middle = sorted(signals)[(len(signals) - 1) // 2]
        for contact, net in zip(contacts, nets, strict=True):
            pin = self._signals.get(net) or self._nearest_free(net, middle)
            self.all.append(Lead(pin, net, to, contact))

    def _nearest_free(self, name: str, near: int) -> int:
        free = set(header.pins_named(name)) - {lead.pin for lead in self.all}
        return min(sorted(free), key=lambda pin: abs(pin - near))


def _wiring(buttons: ButtonWiring, bus: Bus) -> Wiring:
    wiring = default_wiring(buttons, bus)
    return replace(wiring, display=replace(wiring.display, controller="ssd1309"))


def _panel(bus: Bus) -> Part:
    return Part("DS1", Kind.PANEL, _PANEL_NETS[bus], "Waveshare 2.42inch OLED Module")


def starter(bus: Bus) -> Build:
    wiring = _wiring("direct", bus)
    cores = (*BUTTON_NETS, GROUND)
    seats = tuple(
        (*(f"{net}{seat}" for net in BUTTON_NETS), GROUND) for seat in range(1, wiring.seats + 1)
    )
    leads = _Leads(wiring)
    leads.run("buzzer", ("R1", "black"), ("BUZZER", GROUND))
    for seat, nets in enumerate(seats, 1):
        leads.run(f"seat {seat}", CORE_COLOURS[: len(cores)], nets)
    leads.run("panel", PANEL_CONTACTS, _PANEL_NETS[bus])
    hub = (
        _panel(bus),
        # A piezo is a capacitor: without this, each edge would overload the pin.
        resistor("R1", 470, "BUZZER", "PIEZO"),
        Part("BZ1", Kind.PIEZO, ("PIEZO", GROUND), "piezo"),
    )
    pod = tuple(
        Part(f"SW{number}", Kind.SWITCH, (net, GROUND), net.lower())
        for number, net in enumerate(BUTTON_NETS, 1)
    )
    return Build("starter", wiring, hub, pod, cores, seats, tuple(leads.all))


def on_stripboard(bus: Bus) -> Build:
    wiring = _wiring("matrix", bus)
    numbers = range(1, wiring.seats + 1)
    seats = tuple((f"ROW{seat}_POD", *BUTTON_NETS, GROUND, f"LAMP{seat}_POD") for seat in numbers)
    rows, lamps = [f"ROW{seat}" for seat in numbers], [f"LAMP{seat}" for seat in numbers]
    board_nets = (*rows, *BUTTON_NETS, GROUND, SUPPLY, *lamps, "BUZZER")
    leads = _Leads(wiring)
    leads.run("board", board_nets, board_nets)
    leads.run("panel", PANEL_CONTACTS, _PANEL_NETS[bus])
    hub = (
        _panel(bus),
        *(Part(f"J{seat}", Kind.SOCKET, seats[seat - 1], f"seat {seat}") for seat in numbers),
        # A row's pin can only pull its core low, so a core that is shorted draws nothing from it.
        # A resistor large enough to guard the pin would keep a pressed column from reading low.
        *(
            Part(f"D{n}", Kind.DIODE, (f"{net}_POD", net), "BAT85")
            for n, net in enumerate(rows, 11)
        ),
        # A lamp's resistor sits in the hub, where it also guards against a crushed cable.
        *(resistor(f"R{n}", 560, net, f"{net}_POD") for n, net in enumerate(lamps, 11)),
        *(resistor(f"R{n}", 15_000, SUPPLY, net) for n, net in enumerate(BUTTON_NETS, 21)),
        *_BUZZER_STAGE,
    )
    return Build("stripboard", wiring, hub, _matrix_pod(), MATRIX_CORES, seats, tuple(leads.all))


# On 3.3 V like everything else, so that nothing needs the header's 5 V.
_BUZZER_STAGE = (
    resistor("R31", 1000, "BUZZER", "BASE"),
    resistor("R32", 33, "COIL", "COLLECTOR"),
    Part("Q1", Kind.TRANSISTOR, ("COLLECTOR", "BASE", GROUND), "BC337"),
    Part("BZ1", Kind.COIL_BUZZER, (SUPPLY, "COIL"), "magnetic"),
    Part("D6", Kind.DIODE, ("COIL", SUPPLY), "BAT85"),
    Part("C1", Kind.CAPACITOR, (SUPPLY, GROUND), value=10e-6),
)


def _matrix_pod() -> tuple[Part, ...]:
    parts = [Part("LED1", Kind.LED, ("LAMP", GROUND), "amber")]
    for number, net in enumerate(BUTTON_NETS, 1):
        parts.append(Part(f"SW{number}", Kind.SWITCH, (net, f"ANODE{number}"), net.lower()))
        parts.append(Part(f"D{number}", Kind.DIODE, (f"ANODE{number}", "ROW"), "BAT85"))
    return tuple(parts)


def all_builds() -> list[Build]:
    return [build(bus) for build in (starter, on_stripboard) for bus in BUSES]
