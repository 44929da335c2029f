"""Everything that is written to hardware/boards/."""

import csv
import io
import json
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from hardware.generate import markdown
from hardware.generate.boards import (
    bodies,
    catalogue,
    drawings,
    kicad,
    layout,
    pcb,
    router,
    symbols,
)
from hardware.generate.boards.layout import Board
from hardware.generate.boards.packages import Package
from hardware.generate.boards.syntax import LIBRARY
from hardware.generate.outputs import HARDWARE, Exact, Output, Rendered, page, text

FOLDER = "boards/kicad"
_VIEWS = {
    "top": ("--side", "top", "--zoom", "1.65"),
    "bottom": ("--side", "bottom", "--zoom", "1.65"),
    "angled": ("--rotate", "'-42,0,155'", "--perspective", "--zoom", "1"),
}
# Within what every low-cost factory offers. KiCad's courtyard checks are off by default.
_PROJECT = {
    "board": {
        "design_settings": {
            "rules": {
                "min_clearance": 0.15,
                "min_copper_edge_clearance": 0.5,
                "min_hole_clearance": 0.25,
                "min_track_width": 0.2,
                "min_via_annular_width": 0.15,
                "min_via_diameter": 0.6,
                # Each ground pad also has a track, so one spoke to the plane is enough.
                "min_resolved_spokes": 1,
            },
            "rule_severities": dict.fromkeys(
                ("missing_courtyard", "npth_inside_courtyard", "pth_inside_courtyard"), "error"
            ),
        }
    },
    "net_settings": {
        "classes": [
            {
                "name": "Default",
                "clearance": 0.15,
                "track_width": router.TRACK,
                "via_diameter": router.VIA,
                "via_drill": router.VIA_DRILL,
                "wire_width": 6,
                "bus_width": 12,
            }
        ],
        "meta": {"version": 4},
    },
    "meta": {"version": 3},
}


def kicad_file(board: Board, suffix: str) -> Path:
    return HARDWARE / FOLDER / f"{board.name}.kicad_{suffix}"


def used_packages() -> list[Package]:
    used = {fitted.package for board in layout.both() for fitted in board.fitted()}
    return sorted(used, key=lambda package: package.name)


def outputs() -> Iterator[Output]:
    yield from _library()
    for board in layout.both():
        yield from _board(board)
    yield page("boards/design.md", footprints=_footprints())


def _library() -> Iterator[Exact]:
    for kind, suffix in (("fp", "pretty"), ("sym", "kicad_sym")):
        entry = f'(name "{LIBRARY}") (type "KiCad") (uri "${{KIPRJMOD}}/{LIBRARY}.{suffix}")'
        table = f'({kind}_lib_table (version 7)\n(lib {entry} (options "") (descr "")))\n'
        yield text(f"{FOLDER}/{kind}-lib-table", table)
    yield text(f"{FOLDER}/{LIBRARY}.kicad_sym", symbols.library_file())
    for package in used_packages():
        name = package.name
        yield text(f"{FOLDER}/{LIBRARY}.pretty/{name}.kicad_mod", pcb.footprint_file(package))
        if package.height:
            yield text(f"{FOLDER}/{LIBRARY}.3dshapes/{name}.wrl", bodies.model_file(package))


def _board(board: Board) -> Iterator[Output]:
    stem, name = f"{FOLDER}/{board.name}", f"boards/{board.name}"
    schematic = text(f"{stem}.kicad_sch", drawings.schematic(board))
    project = text(f"{stem}.kicad_pro", json.dumps(_PROJECT, indent=2) + "\n")
    yield from (project, schematic, text(f"{name}-parts.csv", _parts(board)))
    drawn, file = kicad_file(board, "sch"), kicad_file(board, "pcb")
    yield Rendered(f"{name}-schematic.pdf", schematic.content, partial(kicad.schematic_pdf, drawn))

    # Routing is slow, so the stamp covers what the router is given, and not what it makes.
    unrouted = pcb.board_file(board, router.Copper()).encode() + project.content
    yield Rendered(f"{stem}.kicad_pcb", unrouted, partial(_routed, board))
    source = file.read_bytes()
    yield Rendered(f"{name}-gerbers.zip", source, partial(kicad.gerbers, file))
    yield Rendered(f"{name}-placement.csv", source, partial(kicad.placement, file))
    for view, options in _VIEWS.items():
        picture = f"boards/pictures/{board.name}-{view}.png"
        yield Rendered(
            picture, source + repr(options).encode(), partial(kicad.render, file, *options)
        )


def _routed(board: Board) -> bytes:
    return kicad.filled(kicad_file(board, "pcb"), pcb.board_file(board, router.route(board)))


def _parts(board: Board) -> str:
    refs = defaultdict(list)
    for part in board.parts:
        refs[catalogue.product(part)].append(part.ref)
    file = io.StringIO()
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(
        ("Designator", "Quantity", "Comment", "Footprint", "Manufacturer", "MPN", "Type")
    )
    for product, alike in sorted(refs.items(), key=lambda item: min(item[1])):
        package = product.package
        writer.writerow(
            (
                *(",".join(sorted(alike)), len(alike), product.description, package.name),
                *(product.maker, product.number, "THT" if package.is_through_hole else "SMD"),
            )
        )
    return file.getvalue()


def _footprints() -> str:
    rows = (
        (package.name, package.drawing or "**Not opened**", f"`{package.twin.partition(':')[2]}`")
        for package in used_packages()
    )
    return markdown.table(("Footprint", "Maker's drawing", "Twin in KiCad's library"), rows)
