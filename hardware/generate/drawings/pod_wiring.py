"""Draws a pod's wires as the builder sees them: from below, with left and right exchanged."""

from collections.abc import Iterator

from hardware.generate.circuits.builds import CORE_COLOURS, Build, on_stripboard, starter
from hardware.generate.circuits.header import GROUND
from hardware.generate.drawings.svg import FAINT, INK, WHITE, Drawing
from hardware.generate.enclosure.sizes import Point, button_places, parameters
from hardware.generate.outputs import Exact, text
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Button
from kakerlak.ui.sprites import emblem

_SCALE = 5.4
_CHAIN = (LEFT, DOWN, RIGHT, OK)


def outputs() -> Iterator[Exact]:
    for build in (starter("spi"), on_stripboard("spi")):
        yield text(f"{build.name}/pod-wiring.svg", _pod(build))


def _from_below(place: Point) -> Point:
    return 470 - place[0] * _SCALE, 400 - place[1] * _SCALE


def _pod(build: Build) -> str:
    sizes = parameters()
    drawing = Drawing(940, 800, "A pod from below: left and right have changed places")
    width, depth = (size * _SCALE for size in sizes["pod_size"][:2])
    drawing.box(_from_below((0, 0)), (width, depth), "#f6eedd", radius=24)
    notch, _ = _from_below((sizes["pod_cable_x"], 0))
    drawing.line([(notch, 78), (notch, 415 - depth / 2)], FAINT, 26)
    drawing.text((notch + 24, 84), "the cable's notch, away from the player", anchor="start")
    drawing.text((470, 418 + depth / 2), "the player's side", colour=FAINT)

    colours = dict(zip(build.cores, CORE_COLOURS, strict=False))
    places = {button: _from_below(place) for button, place in button_places().items()}
    for button, place in places.items():
        _button(drawing, button, place, colours[button.upper()])
    ends = {
        button: _second_tab(drawing, place, build.has_board) for button, place in places.items()
    }
    _chain(drawing, ends, colours["ROW" if build.has_board else GROUND])
    notes = ["Each named colour is a core of the seat cable. A button's two tabs are alike."]
    if build.has_board:
        _lamp(drawing, _from_below(sizes["lamp_at"]), colours["LAMP"], colours[GROUND])
        notes.append("Each diode's band points away from its button. Black wire joins the bands.")
    else:
        notes.append("Black wire joins one tab of every button. Plug the lamp's hole, or leave it.")
    drawing.note((28, 752), *notes)
    return drawing.finished()


def _button(drawing: Drawing, button: Button, place: Point, colour: str) -> None:
    x, y = place
    drawing.circle(place, parameters()["button_hole"] / 2 * _SCALE, "#dcdcdc")
    drawing.circle((x, y - 48), 25, INK)
    drawing.sprite((x, y - 48), emblem(button, 48), 34)
    drawing.text((x, y - 12), button, bold=True)
    drawing.wire([(x - 16, y + 14), (x - 62, y + 14)], colour)
    drawing.text((x - 36, y + 36), colour, size=15, bold=True)
    for side in (-1, 1):
        drawing.box((x + side * 14, y + 14), (9, 22), "#d9b44a")


def _second_tab(drawing: Drawing, place: Point, with_diode: bool) -> Point:
    """Draws a button's second tab, and returns where the chain meets it."""
    x, y = place[0] + 14, place[1] + 26
    if not with_diode:
        return x, y
    drawing.line([(x, y), (x, y + 48)], FAINT, 2.5)
    drawing.box((x, y + 22), (14, 28), "#f08a4b", radius=3)
    drawing.box((x, y + 31), (14, 6), INK)
    drawing.text((x + 26, y + 30), "band", size=12)
    return x, y + 48


def _chain(drawing: Drawing, ends: dict[Button, Point], colour: str) -> None:
    """Draws the chain, which meets its core at the tomato and runs round the other buttons."""
    up_x, up_y = ends[UP]
    low = _from_below(button_places()[DOWN])[1] + 102
    drawing.wire([(up_x, up_y), (up_x, up_y + 80), (up_x - 70, up_y + 80)], colour)
    drawing.text((up_x - 40, up_y + 98), colour, size=15, bold=True)
    around = ends[LEFT][0] + 92
    drawing.wire([ends[UP], (around, up_y), (around, low), (ends[OK][0], low)], "black")
    for button in _CHAIN:
        x, y = ends[button]
        drawing.wire([(x, y), (x, low)], "black")
    for joint in (ends[UP], *((ends[button][0], low) for button in _CHAIN)):
        drawing.circle(joint, 6, INK)


def _lamp(drawing: Drawing, place: Point, anode: str, cathode: str) -> None:
    x, y = place
    for side, length, colour, leg in ((-1, 52, anode, "long"), (1, 36, cathode, "short")):
        foot = (x + side * 8, y + length)
        drawing.wire([foot, (x + side * 70, y + length)], colour)
        drawing.line([(x + side * 8, y), foot], FAINT, 2.5)
        drawing.text((x + side * 52, y + length + 18), colour, size=15, bold=True)
        drawing.text((x + side * 52, y + length + 35), f"{leg} leg")
    drawing.circle(place, 22, WHITE)
    drawing.circle(place, 14, "#ffb020")
    drawing.text((x, y - 36), "lamp", bold=True)
