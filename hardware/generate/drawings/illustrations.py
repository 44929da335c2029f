"""Draws the header, the seating and the panel's clamp."""

from collections.abc import Iterator

from hardware.generate.circuits import header
from hardware.generate.circuits.builds import Build, Lead, all_builds
from hardware.generate.drawings.svg import FAINT, INK, PAINT, WHITE, Drawing
from hardware.generate.enclosure.sizes import Point, parameters
from hardware.generate.outputs import Exact, text
from hardware.generate.tables.pins import destination
from kakerlak.ui.buttons import MAX_SEATS
from kakerlak.ui.table import Side, Table, default_sides

_WOOD = "#e6cfa3"
_STEEL = "#c4c8cc"


def outputs() -> Iterator[Exact]:
    for build in all_builds():
        yield text(build.path("header", "svg"), _header(build))
    yield text("enclosure/pictures/seating.svg", _seating())
    yield text("enclosure/pictures/panel-clamp.svg", _clamp())


def _header(build: Build) -> str:
    drawing = Drawing(840, 730, build.title)
    drawing.text((410, 72), "↑ the end with the SD card", colour=FAINT)
    drawing.rect((377, 88), (66, 604), "#333333", radius=4)
    drawing.line([(449, 88), (449, 692)], PAINT["green"], 4)
    drawing.text(
        (410, 710), "Seen from above. The even pins run along the Pi's edge.", colour=FAINT
    )
    leads = {lead.pin: lead for lead in build.leads}
    for pin in header.NAMES:
        _header_pin(drawing, pin, leads.get(pin))
    return drawing.finished()


def _header_pin(drawing: Drawing, pin: int, lead: Lead | None) -> None:
    side, anchor = (-1, "end") if pin % 2 else (1, "start")
    y, name = 105 + (pin - 1) // 2 * 30, header.NAMES[pin]

    def out(distance: float) -> Point:
        return 410 + side * distance, y

    drawing.box(out(15), (24, 24), "#f2cf63" if lead else _STEEL, radius=0 if pin == 1 else 12)
    drawing.text(out(15), str(pin), size=13, bold=True)
    drawing.text(out(48), name, size=13, anchor=anchor, colour=INK if lead else FAINT)
    if name == header.FIVE_VOLTS:
        drawing.text(out(112), "× never connect", anchor=anchor, colour=PAINT["red"], bold=True)
    if lead:
        if lead.contact in PAINT:
            drawing.wire([out(112), out(146)], lead.contact)
        else:
            drawing.line([out(112), out(146)], INK, 2)
        what = f" ({lead.net})" if lead.to == "board" else ""
        drawing.text(out(156), destination(lead) + what, anchor=anchor)


def _seating() -> str:
    drawing = Drawing(1100, 310, "Who sits where, for 2 to 6 seats")
    for index, seats in enumerate(range(2, MAX_SEATS + 1)):
        x, y = 110 + index * 220, 155
        drawing.box((x, y), (80, 76), _WOOD, radius=4)
        drawing.box((x, y), (44, 24), INK)
        drawing.text((x, y), "Abc", colour=WHITE, size=13)
        table = Table(default_sides(seats))
        for seat in table.seats:
            _seat(drawing, (x, y), table, seat)
    drawing.note(
        (20, 266),
        "The panel reads upright from seat 1, and the power lead leaves on that side.",
        "A pod is the seat whose socket or pins its cable goes to.",
    )
    return drawing.finished()


def _seat(drawing: Drawing, hub: Point, table: Table, seat: int) -> None:
    place, sharing = table.place(seat)
    side = table.side(seat)

    def at(distance: float) -> Point:
        x, y = ((sharing - 1) / 2 - place) * 54, distance
        for _ in range(side.quarters):
            x, y = -y, x
        return hub[0] + x, hub[1] + y

    drawing.line([at(40), at(60)], FAINT, 3)
    size = (30, 46) if side in (Side.LEFT, Side.RIGHT) else (46, 30)
    drawing.box(at(72), size, _WOOD, radius=4)
    drawing.text(at(72), str(seat), size=17, bold=True)


def _clamp() -> str:
    """Draws a cut across the panel's short side, with heights drawn larger than widths."""
    sizes = parameters()
    drawing = Drawing(860, 290, "The panel's clamp, cut through two of its screws")
    module, screw, sheet = sizes["panel_size"][1] / 2, sizes["panel_screws"][1], sizes["sheet"]
    guard, edge = sizes["guard"], sizes["panel_screws"][1] + 6

    def layer(inner: float, outer: float, top: float, height: float, fill: str) -> None:
        spans = [(-outer, -inner), (inner, outer)] if inner else [(-outer, outer)]
        for start, end in spans:
            drawing.rect((290 + start * 7, 85 + top * 14), ((end - start) * 7, height * 14), fill)

    def label(depth: float, reach: float, words: str) -> None:
        y = 85 + depth * 14
        drawing.line([(290 + reach * 7, y), (565, y)], FAINT)
        drawing.text((572, y), words, anchor="start")

    frame = guard + sheet
    strap = frame + sheet
    below = strap - sizes["foam"]
    glass = below - sizes["panel_thickness"]
    layer(0, edge, 0, guard, "#d5f0f7")
    layer(sizes["window"][1] / 2, edge + 7, guard, sheet, _WOOD)
    layer(module + 0.3, edge, frame, sheet, "#f5b35c")
    layer(module - 4, edge, strap, sheet, "#f5b35c")
    layer(0, module, glass, below - glass, "#333333")
    layer(module - 4, module, below, strap - below, PAINT["pink"])
    layer(screw - 1.2, screw + 1.2, 0, strap + sheet, _STEEL)
    layer(screw - 2.8, screw + 2.8, -1.8, 1.8, _STEEL)
    drawing.text((290, 85 + (guard + glass) * 7), f"{glass - guard:.1f} mm of air")
    drawing.text((290, 85 + (glass + below) * 7), "the module, glass up", colour=WHITE)
    drawing.text((290, 87 + (below + strap) * 7), "← foam tape on each strap →")
    label(-0.9, screw + 2.8, f"3 × {strap + sheet:g} mm self-tapping screw")
    label(guard / 2, edge, "clear guard, outside")
    label(guard + sheet / 2, edge + 7, "the hub's top, which takes a slap")
    label(frame + sheet / 2, edge, "frame")
    label(strap + sheet / 2, edge, "strap, which holds the thread")
    return drawing.finished()
