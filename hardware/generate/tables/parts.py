"""Writes the parts lists. Parts are counted from the circuit, and sizes are the enclosure's.

The texts are plain ASCII, which every spreadsheet opens as it is.
"""

import csv
import io
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from hardware.generate.circuits import boards, stripboard
from hardware.generate.circuits.boards import on_boards
from hardware.generate.circuits.builds import (
    BUTTON_NETS,
    CABLE_METRES,
    Build,
    on_stripboard,
    starter,
)
from hardware.generate.circuits.netlist import Kind, Part
from hardware.generate.enclosure.sizes import parameters
from hardware.generate.outputs import Exact, text

USB_SEATS = 4


@dataclass(frozen=True)
class Item:
    """One line of a parts list. `number` is a maker's, for a part that must be just so."""

    name: str
    specification: str
    euros: float
    per_seat: float = 0
    for_hub: float = 0
    unit: str = "piece"
    refs: str = ""
    number: str = ""

    def quantity(self, seats: int) -> float:
        return round(self.per_seat * seats + self.for_hub, 2)


# The specification, the price and the maker's number.
_BOUGHT: dict[Kind, tuple[str, float, str]] = {
    Kind.PANEL: (
        "SSD1309, 128 x 64, with its 7-wire lead. See panel.md",
        20,
        "Waveshare 2.42inch OLED Module",
    ),
    Kind.SWITCH: (
        "30 mm hole, snap-in, normally open, 2.8 mm tabs; a copy will do. "
        "One each of orange, green, yellow, blue and black, or all alike",
        2.9,
        "Sanwa OBSF-30",
    ),
    Kind.RESISTOR: ("{}, 0.25 W, 5% or better, with leads", 0.1, "Yageo CFR-25JB-52-{}"),
    Kind.DIODE: ("{} Schottky, DO-35. Not a 1N4148, whose drop is too high", 0.15, "Vishay BAT85S"),
    Kind.LED: (
        "5 mm, {} or yellow, diffused, bright at 2 mA, about 2 V. Not blue or white",
        0.25,
        "Kingbright L-7113LYD",
    ),
    Kind.TRANSISTOR: ("{}-25 or -40, NPN, TO-92", 0.2, "Diotec BC337-40"),
    Kind.CAPACITOR: ("{}, electrolytic, 10 V or more, 5 mm across", 0.2, "Panasonic ECA-1HM100"),
    Kind.SOCKET: ("8 contacts, 2.5 mm apart, upright", 0.35, "JST B8B-XH-A(LF)(SN)"),
    Kind.COIL_BUZZER: (
        "Magnetic, passive (no oscillator), 12 mm, coil of 16 to 42 ohm, legs 6.5 to 7.6 mm apart",
        1,
        "Same Sky CEM-1203(42)",
    ),
    Kind.PIEZO: ("Piezo, passive (no oscillator), in a case up to 30 mm, with two leads", 2, ""),
}
_LABELS = Item("Label paper", "A4 or Letter, with clear film to cover it", 3, for_hub=1)
_USB_LEAD = Item("USB lead", "Micro-USB plug to USB-A socket (OTG); for a Zero only", 3, for_hub=1)
_SOLDER = Item("Solder", "Lead-free, flux-cored, 0.8 mm; a small reel", 6, for_hub=1, unit="reel")
_HEAT_SHRINK = Item("Heat-shrink tube", "2.4 mm", 1, per_seat=0.25, unit="metre")


def outputs() -> Iterator[Exact]:
    yield text("usb/parts.csv", _csv(usb_items(), USB_SEATS))
    for build in (on_boards("spi"), starter("i2c"), on_stripboard("i2c")):
        yield text(f"{build.name}/parts.csv", _csv(items(build), len(build.seats)))


def items(build: Build) -> list[Item]:
    wiring = {"starter": _starter, "stripboard": _stripboard, "boards": _boards}[build.name]
    return [*_computer(), *wiring(build), *_sound_and_picture(), *_enclosure(), _postage(4)]


def usb_items() -> list[Item]:
    return [
        *_computer(),
        Item(
            "Buzz! set",
            "Four wired handsets on one USB plug; second-hand",
            25,
            for_hub=1,
            number="Sony Buzz! buzzers, USB 054c:0002",
        ),
        _USB_LEAD,
        Item("HDMI cable", "2 m; mini-HDMI for a Zero, micro-HDMI for a Pi 4 or 5", 7, for_hub=1),
        Item("Case", "The official one for that Pi", 6, for_hub=1),
        _LABELS,
        _postage(2),
    ]


def cost(listed: list[Item], seats: int) -> float:
    return sum(item.euros * item.quantity(seats) for item in listed)


def _csv(listed: list[Item], seats: int) -> str:
    file = io.StringIO()
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(
        (
            *("part", "specification", "maker's number", "references", "per seat", "for the hub"),
            *(f"quantity for {seats} seats", "unit", "estimated EUR each", "estimated EUR in all"),
        )
    )
    for item in listed:
        counts = (f"{n:g}" for n in (item.per_seat, item.for_hub, item.quantity(seats)))
        prices = (f"{item.euros * n:.2f}" for n in (1, item.quantity(seats)))
        named = (item.name, item.specification, item.number, item.refs)
        writer.writerow((*named, *counts, item.unit, *prices))
    return file.getvalue()


def _postage(shops: int) -> Item:
    return Item("Postage", "For each shop", 6, for_hub=shops, unit="parcel")


def _computer() -> list[Item]:
    return [
        Item(
            "Raspberry Pi",
            "With its header fitted; a 3, 4 or 5 will do too",
            22,
            for_hub=1,
            number="Raspberry Pi Zero 2 WH",
        ),
        Item("Power supply", "The official one for that Pi", 10, for_hub=1),
        Item("microSD card", "16 GB or more", 9, for_hub=1),
    ]


def _electronics(hub: tuple[Part, ...], pod: tuple[Part, ...]) -> Iterator[Item]:
    def bought_as(part: Part) -> tuple[int, str]:
        label = part.label.replace("kΩ", "kohm").replace("Ω", "ohm").replace("µ", "u")
        return part.kind.value, _BOUGHT[part.kind][0].format(label)

    for (_, specification), group in groupby(sorted(pod + hub, key=bought_as), bought_as):
        alike = list(group)
        kind, in_pod = alike[0].kind, sum(part in pod for part in alike)
        _, euros, number = _BOUGHT[kind]
        yield Item(
            kind.noun[0].upper() + kind.noun[1:],
            specification,
            euros,
            per_seat=in_pod,
            for_hub=len(alike) - in_pod,
            refs=" ".join(part.ref for part in alike),
            number=number.format(_ohms_code(alike[0].value)),
        )


def _ohms_code(ohms: float) -> str:
    """Returns a value as part numbers write it: 470R, 10K."""
    return f"{ohms / 1000:g}K" if ohms >= 1000 else f"{ohms:g}R"


def _lamp_holder() -> Item:
    hole = parameters()["lamp_hole"]
    return Item("LED holder", f"For a 5 mm LED, {hole} mm hole, with a nut", 0.6, per_seat=1)


def _crimped(build: Build) -> Iterator[Item]:
    yield from _electronics(build.hub, build.pod)
    sheath = f"up to {parameters()['cable']} mm across"
    cable = f"LiYY {len(build.cores)} x 0.25 mm2, DIN 47100 colours, {sheath}"
    yield Item("Seat cable", cable, 1.8, per_seat=CABLE_METRES, unit="metre")
    receptacle = "2.8 mm (0.110 inch) crimp receptacle for 0.25 to 0.5 mm2, with sleeve; 2 spare"
    yield Item("Receptacle", receptacle, 0.12, per_seat=2 * len(BUTTON_NETS) + 2)
    yield Item("Hook-up wire", "0.25 mm2, stranded, black", 0.3, per_seat=0.5, unit="metre")
    # A tie and a stop at each end of a seat cable, and on the power and HDMI leads.
    yield Item("Cable tie", "2.5 x 100 mm", 0.03, per_seat=4, for_hub=4)


def _starter(build: Build) -> Iterator[Item]:
    yield from _crimped(build)
    socket = "2.54 mm (Dupont) crimp socket with a single housing; 2 spare a seat"
    yield Item("Header socket", socket, 0.08, per_seat=len(build.cores) + 2, for_hub=2)
    yield Item("Lever connector", "For two wires", 0.5, for_hub=1, number="WAGO 221-412")
    yield Item("Insulating tape", "For the buzzer's resistor", 1, for_hub=1, unit="roll")
    yield _SOLDER
    yield from _spacers(for_hub=4)


def _stripboard(build: Build) -> Iterator[Item]:
    yield from _crimped(build)
    yield Item("Plug", "Housing for 8 contacts", 0.15, per_seat=1, number="JST XHP-8")
    contacts = len(build.cores) + 4
    yield Item("Plug contact", "4 spare", 0.06, per_seat=contacts, number="JST SXH-001T-P0.6")
    jumper = "20 cm, one socket to fit the header; the other end is cut off"
    yield Item("Jumper lead", jumper, 0.15, for_hub=len(build.leads_to("board")))
    size = f"{len(stripboard.STRIPS)} strips of {stripboard.HOLES} holes"
    yield Item("Stripboard", f"2.54 mm grid, cut to {size}", 4, for_hub=1)
    yield from (_lamp_holder(), _HEAT_SHRINK, _SOLDER, *_spacers(for_hub=8))


def _boards(build: Build) -> Iterator[Item]:
    hat, pod = boards.hat(), boards.pod()
    sizes, supports = parameters(), len(boards.hat_supports())
    order = "A factory's least order, five bare HATs and ten bare pod boards, and its set-up fees"
    yield Item("Board order", order, 75, for_hub=1, unit="order")
    yield Item("HAT, assembled", "See hat-parts.csv; most factories fit two", hat.euros, for_hub=2)
    yield Item("Pod board, assembled", "See pod-parts.csv", pod.euros, per_seat=1)
    loose = tuple(part for part in build.pod if part.kind in (Kind.SWITCH, Kind.LED))
    yield from _electronics((build.part("DS1"),), loose)
    ribbon = f"Ribbon, {len(build.cores)} cores, 1.27 mm apart; or a wider one, split"
    yield Item("Seat cable", ribbon, 0.8, per_seat=CABLE_METRES, unit="metre")
    plug = "IDC socket, 2 x 4, 2.54 mm, with key and strain relief; 2 spare"
    yield Item("Ribbon plug", plug, 0.4, per_seat=2, for_hub=2, number="Wurth 61200823021")
    lead = "20 cm: two 2.8 mm receptacles to a JST XH plug; one is for the lamp"
    yield Item("Button lead", lead, 0.5, per_seat=len(loose), number="Adafruit 1152 (pack of 10)")
    yield Item("Jumper", "2.54 mm", 0.3, for_hub=1, number="Wurth 60900213421")
    yield from (_lamp_holder(), _HEAT_SHRINK, _SOLDER)
    yield from _spacers(for_hub=4, per_seat=len(pod.holes))
    stud = f"M2.5 x {sizes['hat_spacer']} mm, nylon, with a stud of up to 5 mm at one end"
    yield Item("HAT spacer", stud, 0.2, for_hub=len(hat.holes) - supports)
    tall = sizes["spacer"] + sizes["hat_spacer"] + int(sizes["pi_thickness"])
    support = f"M2.5 x {tall} mm, nylon, threaded at both ends, with a 0.5 mm washer"
    yield Item("HAT support", support, 0.3, for_hub=supports)
    yield Item("HAT support screw", "M2.5 x 6 mm, nylon", 0.05, for_hub=2 * supports)
    yield Item("Cable tie", "2.5 x 100 mm", 0.03, for_hub=4)


def _spacers(*, for_hub: int, per_seat: int = 0) -> Iterator[Item]:
    spacer = f"M2.5 x {parameters()['spacer']} mm, nylon, threaded at both ends"
    yield Item("Spacer", spacer, 0.12, per_seat, for_hub)
    yield Item("Spacer screw, above", "M2.5 x 4 mm, nylon", 0.05, per_seat, for_hub)
    yield Item("Spacer screw, below", "M2.5 x 6 mm, nylon", 0.05, per_seat, for_hub)


def _enclosure() -> list[Item]:
    sizes = parameters()
    pod, hub, sheet = sizes["pod_size"][2], sizes["hub_size"][2], sizes["sheet"]
    pillars = 4 + len(sizes["hatch_screws"])
    return [
        Item(
            "Sheet or filament",
            f"{sheet} mm plywood: 350 x 230 mm a pod, 500 x 300 mm the hub. "
            "Or PETG or PLA: about 200 g a pod, 400 g the hub",
            4.5,
            per_seat=1,
            for_hub=2,
            unit="lot",
        ),
        Item("Glue and sandpaper", "For plywood; printed boxes need only the paper", 5, for_hub=1),
        Item(
            "Guard",
            f"{sizes['guard']} mm clear polycarbonate or acrylic, 100 x 70 mm",
            3,
            for_hub=1,
        ),
        Item("Pod pillar", f"M3 x {pod} mm, hexagonal, threaded at both ends", 0.5, per_seat=5),
        Item(
            "Hub pillar", f"M3 x {hub} mm, hexagonal, threaded at both ends", 0.5, for_hub=pillars
        ),
        Item("Pillar screw", "M3 x 10 mm, button head", 0.06, per_seat=10, for_hub=2 * pillars),
        Item("Foot", "Rubber, 14 mm by 6 mm, with a recessed M3 hole", 0.25, per_seat=5, for_hub=4),
        Item(
            "Panel screw",
            f"3 x {sizes['guard'] + 3 * sheet} mm, self-tapping, pan head",
            0.1,
            for_hub=4,
        ),
        Item(
            "Foam tape",
            f"{sizes['foam']} mm thick, sticky on both sides",
            3,
            for_hub=1,
            unit="roll",
        ),
        Item("Thread lock", "Low strength, for the pillars' screws", 5, for_hub=1, unit="bottle"),
        _LABELS,
    ]


def _sound_and_picture() -> list[Item]:
    sizes = parameters()
    speaker = "USB, powered by its plug, up to {} x {} x {} mm".format(*sizes["speaker_size"])
    hdmi = (
        "Mini-HDMI plug (micro for a Pi 4 or 5, full-size for a 3) to HDMI socket, "
        f"30 cm, up to {sizes['lead']} mm thick"
    )
    return [
        Item("Speaker", speaker, 14, for_hub=1, number="Adafruit 3369"),
        Item("Long cable tie", "2.5 x 300 mm, for the speaker", 0.1, for_hub=2),
        _USB_LEAD,
        Item("HDMI lead", hdmi, 5, for_hub=1),
    ]
