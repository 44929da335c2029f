"""Writes the cable harnesses as WireViz sources, and draws them."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import yaml
from wireviz import wireviz  # type: ignore[import-untyped]

from hardware.generate.circuits import header, stripboard
from hardware.generate.circuits.builds import CABLE_METRES, MATRIX_CORES, Build, Lead, all_builds
from hardware.generate.circuits.header import GROUND
from hardware.generate.outputs import Output, Rendered, text
from hardware.generate.programs import require

_NOTICE = "# Written by `make hardware` from firmware/kakerlak/drivers/gpio/wiring.py.\n"


def outputs() -> Iterator[Output]:
    harnesses = {build.path("harness", "yml"): _harness(build) for build in all_builds()}
    for path, harness in (harnesses | {"boards/harness.yml": _ribbon()}).items():
        source = _NOTICE + yaml.safe_dump(
            harness, sort_keys=False, allow_unicode=True, default_flow_style=None
        )
        yield text(path, source)
        yield Rendered(path.replace(".yml", ".svg"), source.encode(), partial(draw, source))


def draw(source: str) -> bytes:
    require("dot")
    drawing: str = wireviz.parse(yaml.safe_load(source), return_types="svg")
    # Graphviz leaves no slack for a viewer whose letters are a little wider than its own.
    drawing = drawing.replace('font-size="14.00"', 'font-size="13"')
    return re.sub(r"<!--.*?-->\n?", "", drawing, flags=re.DOTALL).encode()


class _Harness:
    """The connectors and cables of one drawing, as WireViz reads them."""

    def __init__(self, title: str) -> None:
        self.data: dict[str, Any] = {
            "metadata": {"title": title},
            "options": {"color_mode": "full"},
            "connectors": {},
            "cables": {},
            "connections": [],
        }

    def end(self, name: str, kind: str, labels: Sequence[str], **more: object) -> str:
        self.data["connectors"][name] = {
            # With `show_name`, WireViz would repeat the name on every wire.
            "type": f"{name}\n{kind}",
            "show_name": False,
            "show_pincount": False,
            "pinlabels": list(labels),
            **more,
        }
        return name

    def pi(self, what: str, leads: Sequence[Lead], kind: str) -> str:
        names = [header.NAMES[lead.pin] for lead in leads]
        return self.end(f"Pi header, for {what}", kind, names, pins=[lead.pin for lead in leads])

    def join(self, start: str, cable: str, end: str, **attributes: object) -> None:
        """Joins two ends contact for contact, in the order that each lists them."""
        ends = [self.data["connectors"][name] for name in (start, end)]
        numbers = range(1, len(ends[0]["pinlabels"]) + 1)
        near, far = (list(end.get("pins", numbers)) for end in ends)
        self.data["cables"][cable] = {"wirecount": len(numbers), **attributes}
        self.data["connections"].append([{start: near}, {cable: list(numbers)}, {end: far}])

    def seat_cable(self, start: str, name: str, end: str) -> None:
        self.join(
            start, name, end, type="LiYY", gauge="0.25 mm2", length=CABLE_METRES, color_code="DIN"
        )


def _harness(build: Build) -> dict[str, Any]:
    harness = _Harness(build.title)
    (_stripboard if build.has_board else _starter)(harness, build)
    leads = build.leads_to("panel")
    harness.join(
        harness.pi("the panel", leads, "the lead's own sockets"),
        "Panel lead",
        harness.end("Panel", f"set for {build.bus.upper()}", [lead.contact for lead in leads]),
        type="comes with the module",
        show_wirenumbers=False,
        notes="Go by the names on the module",
    )
    # Graphviz stacks them from the bottom up.
    harness.data["connections"].reverse()
    return harness.data


def _ribbon() -> dict[str, Any]:
    harness = _Harness("A seat's cable, for the circuit boards")
    hub, pod = (
        harness.end(f"Plug at the {end}", "IDC socket, 2 x 4", MATRIX_CORES)
        for end in ("hub", "pod")
    )
    harness.join(
        hub,
        "Seat cable, one a pod",
        pod,
        type="ribbon, 1.27 mm",
        length=CABLE_METRES,
        colors=["RD", *["GY"] * (len(MATRIX_CORES) - 1)],
        notes="The stripe meets each plug's triangle",
    )
    return harness.data


def _starter(harness: _Harness, build: Build) -> None:
    tabs = ["ground chain" if net == GROUND else net.lower() for net in build.cores]
    for seat in range(1, len(build.seats) + 1):
        harness.seat_cable(
            harness.pi(f"seat {seat}", build.leads_to(f"seat {seat}"), "2.54 mm crimp sockets"),
            f"Seat cable {seat}",
            harness.end(f"Pod {seat}", "2.8 mm receptacles", tabs),
        )
    harness.join(
        harness.pi("the buzzer", build.leads_to("buzzer"), "2.54 mm crimp sockets"),
        "Buzzer leads",
        harness.end("Buzzer", "piezo", ["+", "−"]),
        colors=["RD", "BK"],
        notes=f"R1, {build.part('R1').label}, goes in the red lead",
    )


def _stripboard(harness: _Harness, build: Build) -> None:
    leads = build.leads_to("board")
    holes = [str(stripboard.LEADS[lead.net]) for lead in leads]
    harness.join(
        harness.pi("the hub board", leads, "the jumpers' own sockets"),
        "Jumper leads",
        harness.end("Hub board", "soldered", [lead.net for lead in leads], pins=holes),
        length=0.2,
        show_wirenumbers=False,
        notes="Any colours",
    )
    inside = {"ROW": "the diodes' bands", GROUND: "LED, short leg", "LAMP": "LED, long leg"}
    tabs = [inside.get(net, f"{net.lower()} button") for net in build.cores]
    harness.seat_cable(
        harness.end(f"Plug, for any of J1 to J{len(build.seats)}", "JST XHP-8", build.cores),
        "Seat cable, one a pod",
        harness.end("Pod", "2.8 mm receptacles and solder", tabs),
    )
