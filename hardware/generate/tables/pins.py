"""Writes the pin tables, the mixes that fit the header, and the stripboard's list of holes."""

from collections.abc import Iterator
from itertools import product
from typing import get_args

from hardware.generate import markdown
from hardware.generate.circuits import header, stripboard
from hardware.generate.circuits.builds import BUSES, Build, Lead, all_builds, on_stripboard
from hardware.generate.circuits.netlist import Kind, Part
from hardware.generate.outputs import Exact, page, text
from kakerlak.drivers.gpio.wiring import (
    Bus,
    ButtonWiring,
    DoesNotFitError,
    Wiring,
    default_wiring,
)
from kakerlak.ui.buttons import MAX_SEATS

Mix = tuple[ButtonWiring, Bus, bool]

_MIXES: list[Mix] = list(product(get_args(ButtonWiring), BUSES, (False, True)))
_SEATS = range(2, MAX_SEATS + 1)
# GPIO0 and GPIO1 are kept for a HAT's memory.
_GPIOS = range(2, 28)
_LEG_NAMES = {
    Kind.DIODE: ("plain end", "band"),
    Kind.CAPACITOR: ("+", "−"),
    Kind.COIL_BUZZER: ("+", "−"),
    Kind.TRANSISTOR: ("collector", "base", "emitter"),
}


def outputs() -> Iterator[Exact]:
    for build in all_builds():
        yield text(build.path("pins", "md"), _pins(build))
    yield text("mixes.md", _mixes())
    yield page("stripboard/README.md", board=_board(on_stripboard("spi")))


def destination(lead: Lead) -> str:
    if lead.to == "board":
        return f"hub board, hole {stripboard.LEADS[lead.net]}"
    if lead.to == "buzzer":
        return "buzzer, through R1" if lead.contact == "R1" else "buzzer, black lead"
    if lead.to == "panel":
        return f"panel, {lead.contact}"
    return f"{lead.to}, {lead.contact} core"


def _pins(build: Build) -> str:
    uses = {header.pin_of(gpio): use for gpio, use in build.wiring.uses()}
    leads = {lead.pin: lead for lead in build.leads}

    def row(pin: int) -> tuple[object, ...]:
        name, use = header.NAMES[pin], uses.get(pin, "")
        if pin in leads:
            return (
                pin,
                name,
                use or ("ground" if name == header.GROUND else "supply"),
                destination(leads[pin]),
            )
        return pin, name, use, "**never connect**" if name == header.FIVE_VOLTS else "–"

    return markdown.document(
        f"# {build.title}",
        "*Pin* is the place on the header. The configuration file and `kakerlak doctor` go by "
        "the GPIO number. With fewer seats, leave out the highest seats' leads.",
        f"![The header](header-{build.bus}.svg)",
        markdown.table(("Pin", "Name", "Use", "Lead goes to"), map(row, header.NAMES)),
        f"## Schematic\n\n![The schematic](schematic-{build.bus}.svg)",
        "## Harness",
        f"![The harness](harness-{build.bus}.svg)",
        f"Its WireViz source is [harness-{build.bus}.yml](harness-{build.bus}.yml).",
    )


def _fitting(mix: Mix) -> dict[int, Wiring]:
    kind, bus, lamps = mix
    fitting = {}
    for seats in _SEATS:
        try:
            fitting[seats] = default_wiring(kind, bus, seats=seats, lamps=lamps)
        except DoesNotFitError:
            break
    return fitting


def _mixes() -> str:
    def counts(mix: Mix) -> tuple[object, ...]:
        kind, bus, lamps = mix
        fitting = _fitting(mix)
        pins = (len(fitting[n].uses()) if n in fitting else "no" for n in _SEATS)
        return kind, bus.upper(), "yes" if lamps else "no", *pins

    def lamp_pins(bus: Bus) -> tuple[str, ...]:
        lamps = default_wiring("direct", bus, lamps=True).lamps
        return bus.upper(), *(f"pin {header.pin_of(gpio)} (GPIO{gpio})" for gpio in lamps)

    lamps = [lamp_pins(bus) for bus in BUSES]
    return markdown.document(
        "# What fits the header",
        f"The header has {len(_GPIOS)} free GPIOs. Each figure is how many a mix takes, with the "
        "buzzer and the panel's reset.",
        markdown.table(
            ("Wiring", "Bus", "Lamps", *(f"{n} seats" for n in _SEATS)), map(counts, _MIXES)
        ),
        "SPI also takes pins from the serial port, so the installer turns the serial console off.",
        "## Lamps on the starter",
        "Use cable with one more core. "
        f"Run each pin through {on_stripboard('spi').part('R11').label} to "
        "the long leg of an amber LED, and its short leg to the pod's ground chain. In the "
        "[configuration](../docs/configuration.md), set `enabled = true` under `[lamps]`, and "
        f"`seats` to {len(lamps[0]) - 1} or fewer.",
        markdown.table(("Bus", *(f"Seat {n}" for n in range(1, len(lamps[0])))), lamps),
    )


def _board(build: Build) -> str:
    def legs(part: Part) -> str:
        holes = stripboard.LEGS[part.ref]
        if part.kind is Kind.SOCKET:
            return f"{holes[0]} (contact 1) to {holes[-1]}"
        if part.kind not in _LEG_NAMES:
            return " and ".join(map(str, holes))
        return ", ".join(f"{n} in {h}" for n, h in zip(_LEG_NAMES[part.kind], holes, strict=True))

    # Low parts first, so that the board lies flat on each while it is soldered.
    order = (
        Kind.RESISTOR,
        Kind.DIODE,
        Kind.TRANSISTOR,
        Kind.SOCKET,
        Kind.CAPACITOR,
        Kind.COIL_BUZZER,
    )
    rows = (
        (part.ref, f"{part.kind.noun}, {part.label}", legs(part))
        for kind in order
        for part in build.hub
        if part.kind is kind
    )
    return "\n\n".join(
        [
            f"Cut the copper at {', '.join(map(str, stripboard.CUTS))}. "
            f"Drill {', '.join(map(str, stripboard.SCREWS))} to 2.8 mm.",
            markdown.table(("Part", "What", "Holes"), rows),
        ]
    )
