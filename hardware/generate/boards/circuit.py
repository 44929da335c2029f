"""The circuit of the HAT and the pod board. KiCad, the parts lists and ngspice all read it."""

from collections.abc import Iterator
from dataclasses import replace

from hardware.generate import header
from hardware.generate.builds import BUSES, BUTTON_NETS, Build, Lead, net_name, table
from hardware.generate.header import GROUND, SUPPLY
from hardware.generate.netlist import Kind, Part
from kakerlak.drivers.gpio.wiring import Bus
from kakerlak.ui.buttons import MAX_SEATS

SEATS = range(1, MAX_SEATS + 1)
# Each of GPIO2 to GPIO27 is taken in at least one default build.
POWER_GPIO = 1
# A low on this pin starts a Pi that has shut down, up to the Pi 4.
WAKE_GPIO = 3
UNUSED = ""

# The contacts of a seat's socket. A passive PoE injector puts its plus on 4 and 5, so 4 is behind
# a diode and 5 leads nowhere. That leaves no core for ground: a lamp returns through its row.
CORES = (*BUTTON_NETS[:3], "LAMP", "SPARE", "ROW", *BUTTON_NETS[3:])
# The input and output pin of each of the 74LVC07A's buffers.
GATES = ((1, 2), (3, 4), (5, 6), (9, 8), (11, 10), (13, 12))
BUFFER_GROUND, BUFFER_SUPPLY = 7, 14
PANEL_HEADERS: dict[Bus, str] = {"spi": "J8", "i2c": "J9"}

_DIODE = "BAT46W"
_SUPPRESSOR = "ESD5Z3.3"


def boards(bus: Bus) -> Build:
    """The full table on circuit boards, with its jumper set for `bus`."""
    stripboard = table(bus)
    seats = tuple(_socket_nets(seat) for seat in SEATS)
    hub = (stripboard.part("DS1"), *_hub_parts())
    leads = tuple(
        Lead(lead.pin, lead.net, "HAT" if lead.to == "board" else lead.to, lead.contact)
        for lead in stripboard.leads
    )
    return Build("boards", stripboard.wiring, hub, _pod_parts(), CORES, seats, leads)


def hat() -> list[Part]:
    """Every part on the HAT. It has a panel header for each bus, and a jumper for the last lamp."""
    pins = {pin: _header_net(pin) for pin in header.NAMES}

    def on_header(bus: Bus, net: str) -> str:
        return pins[table(bus).lead(net).pin]

    panels = (
        Part(
            ref,
            Kind.HEADER,
            tuple(on_header(bus, net) for net in table(bus).part("DS1").nets),
            f"panel, {bus.upper()}",
        )
        for bus, ref in PANEL_HEADERS.items()
    )
    lamp = f"LAMP{MAX_SEATS}"
    return [
        *map(_on_board, _hub_parts()),
        Part("J7", Kind.HEADER, tuple(pins.values()), "Raspberry Pi"),
        *panels,
        Part("JP1", Kind.HEADER, (on_header("spi", lamp), lamp, on_header("i2c", lamp)), "bus"),
        *power_button(),
    ]


def pod() -> list[Part]:
    """Every part on the pod board. A button or the lamp stands for the socket of its lead."""
    return [_on_board(Part("J1", Kind.SOCKET, CORES, "to the hub")), *_pod_parts()]


def power_button() -> list[Part]:
    return [
        Part("SW1", Kind.SWITCH, ("POWER_KEY", GROUND), "power"),
        Part("D41", Kind.SUPPRESSOR, (GROUND, "POWER_KEY"), _SUPPRESSOR),
        _resistor("R61", 1000, "POWER", "POWER_KEY"),
        # The diode keeps the I2C clock on the same pin from pressing the button.
        _resistor("R62", 220, f"GPIO{WAKE_GPIO}", "WAKE"),
        Part("D42", Kind.DIODE, ("WAKE", "POWER_KEY"), _DIODE),
    ]


def _resistor(ref: str, ohms: float, *nets: str) -> Part:
    return Part(ref, Kind.RESISTOR, nets, value=ohms, tolerance=0.01)


def _on_board(part: Part) -> Part:
    nets = tuple(UNUSED if net.startswith("SPARE") else net for net in part.nets)
    return replace(part, nets=nets)


def _header_net(pin: int) -> str:
    """A pin with one use on both buses is named for that use, and any other for its GPIO."""
    name = header.NAMES[pin]
    if name in (GROUND, SUPPLY):
        return name
    if name == f"GPIO{POWER_GPIO}":
        return "POWER"
    builds = [table(bus) for bus in BUSES]
    if all(lead.pin != pin for build in builds for lead in build.leads):
        return UNUSED
    uses = {
        {header.pin_of(gpio): net_name(use) for gpio, use in build.wiring.uses()}.get(pin)
        for build in builds
    }
    return str(uses.pop()) if len(uses) == 1 else name


def _socket_nets(seat: int) -> tuple[str, ...]:
    return tuple(f"{core}_POD" if core in BUTTON_NETS else f"{core}{seat}_POD" for core in CORES)


def _hub_parts() -> Iterator[Part]:
    buffer = {BUFFER_GROUND: GROUND, BUFFER_SUPPLY: SUPPLY}
    for seat, (into, out) in zip(SEATS, GATES, strict=True):
        row, lamp = f"ROW{seat}", f"LAMP{seat}"
        buffer |= {into: row, out: f"{row}_OUT"}
        yield Part(f"J{seat}", Kind.SOCKET, _socket_nets(seat), f"seat {seat}")
        yield _resistor(f"R{seat}", 39, f"{row}_OUT", f"{row}_POD")
        # Without this, the Pi's own pull-down would select a row that the firmware does not use.
        yield _resistor(f"R4{seat}", 10_000, SUPPLY, row)
        yield Part(f"D{seat}", Kind.SUPPRESSOR, (GROUND, f"{row}_POD"), _SUPPRESSOR)
        yield _resistor(f"R1{seat}", 360, lamp, f"{lamp}_OUT")
        yield Part(f"D1{seat}", Kind.DIODE, (f"{lamp}_OUT", f"{lamp}_POD"), _DIODE)
        # It stays off at the 57 V of Power over Ethernet.
        yield Part(f"D2{seat}", Kind.SUPPRESSOR, (GROUND, f"{lamp}_POD"), "SMF58A")
    # A GPIO could not hold a row low against both a palm and a lamp.
    yield Part("U1", Kind.BUFFER, tuple(net for _, net in sorted(buffer.items())), "74LVC07A")
    yield Part("C2", Kind.CAPACITOR, (SUPPLY, GROUND), value=0.1e-6)
    for number, net in enumerate(BUTTON_NETS, 1):
        yield _resistor(f"R2{number}", 10_000, SUPPLY, f"{net}_POD")
        yield _resistor(f"R5{number}", 1000, f"{net}_POD", net)
        yield Part(f"D3{number}", Kind.SUPPRESSOR, (GROUND, f"{net}_POD"), _SUPPRESSOR)
    # The stripboard's buzzer stage, in parts that a machine can place.
    stripboard = table("spi")
    yield from map(stripboard.part, ("R31", "R32", "BZ1", "C1"))
    yield Part("Q1", Kind.TRANSISTOR, stripboard.part("Q1").nets, "BC817")
    yield Part("D40", Kind.DIODE, stripboard.part("D6").nets, _DIODE)


def _pod_parts() -> tuple[Part, ...]:
    parts = [Part("LED1", Kind.LED, ("LAMP", "ROW"), "amber")]
    for number, net in enumerate(BUTTON_NETS, 1):
        parts.append(Part(f"SW{number}", Kind.SWITCH, (net, f"ANODE{number}"), net.lower()))
        parts.append(Part(f"D{number}", Kind.DIODE, (f"ANODE{number}", "ROW"), _DIODE))
    return tuple(parts)
