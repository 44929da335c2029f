"""Lays out the stickers for arcade buttons and for Buzz! handsets, in colour and in black."""

from collections.abc import Iterator

from hardware.generate.circuits import boards
from hardware.generate.enclosure.sizes import Point, parameters
from hardware.generate.outputs import Rendered
from hardware.generate.print.paper import CREAM, INK, LEFT, RIGHT, WHITE, Paper
from kakerlak.drivers.gamepads.layouts import BUZZ_BUTTONS
from kakerlak.kit.stage import art
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import MAX_SEATS, Button
from kakerlak.ui.sprites import emblem

# In the order of `Button`.
NAMES = {
    "English": ("tomato", "lettuce", "pepper", "cauliflower", "cockroach"),
    "dansk": ("tomat", "salat", "peberfrugt", "blomkål", "kakerlak"),
    "Nederlands": ("tomaat", "sla", "paprika", "bloemkool", "kakkerlak"),
    "Deutsch": ("Tomate", "Salat", "Paprika", "Blumenkohl", "Kakerlake"),
    "norsk": ("tomat", "salat", "paprika", "blomkål", "kakerlakk"),
    "svenska": ("tomat", "sallad", "paprika", "blomkål", "kackerlacka"),
    "íslenska": ("tómat", "kálhaus", "papriku", "blómkál", "kakkalakki"),
}

# In millimetres. They are smaller than a handset's buttons are assumed to be: see dimensions.csv.
BUZZ_DISC = 28
BUZZ_STRIP = (20, 8)

_HANDSETS = 4
_PAINTS = {"red": "r", "yellow": "y", "green": "g", "orange": "o", "blue": "6"}
# As on the stage: a vegetable's rim has the colour of its Buzz! button, and no rim is red.
_RIMS = {button: _PAINTS[name] for name, button in BUZZ_BUTTONS.items()} | {Button.COCKROACH: "h"}
_FROM_THE_TOP = ("red", "blue", "orange", "green", "yellow")


def outputs() -> Iterator[Rendered]:
    for suffix, colour in (("", True), ("-black", False)):
        yield from _arcade_sheet(colour).finished(f"print/emblems{suffix}")
        yield from _buzz_sheet(colour).finished(f"print/buzz-stickers{suffix}")


def column(index: int) -> float:
    """Returns where a button's column lies in the table of names."""
    return 58 + 30 * index


def write_names(paper: Paper, top: float) -> None:
    for row, (language, names) in enumerate(NAMES.items()):
        y = top + 4.4 * row
        paper.line((LEFT, y - 3.3), (RIGHT, y - 3.3), 0.2)
        paper.text((LEFT, y), language, 9.5, bold=True)
        for index, name in enumerate(names):
            paper.text((column(index), y), name, 9.5, centred=True)


def _white_emblem(button: Button, size: int) -> Bitmap:
    return Bitmap.from_rows(row.replace(".", "~") for row in emblem(button, size).rows())


def _disc(paper: Paper, centre: Point, button: Button, diameter: float, colour: bool) -> None:
    """Draws a round sticker, with a rim left for the scissors."""
    paper.disc(centre, diameter, _RIMS[button] if colour else INK)
    if colour:
        paper.disc(centre, diameter * 0.9, "z" if button is Button.CAULIFLOWER else CREAM)
    sprite = art.vegetable(button, 64) if colour else _white_emblem(button, 48)
    paper.picture_in_disc(centre, sprite, diameter * 0.9)


def _strip(paper: Paper, centre: Point, button: Button, colour: bool) -> None:
    """Draws a long sticker with its emblem twice, so that one shows beside a thumb."""
    width, height = BUZZ_STRIP
    paper.box(centre, BUZZ_STRIP, _RIMS[button] if colour else INK)
    sprite = art.vegetable(button, 32) if colour else _white_emblem(button, 24)
    for side in (-1, 1):
        at = centre[0] + side * width / 4.4, centre[1]
        if colour:
            paper.disc(at, height - 0.5, CREAM)
        paper.picture(at, sprite, (height - 1) / sprite.height)


def _arcade_sheet(colour: bool) -> Paper:
    paper = Paper("Button emblems")
    diameter = parameters()["button_cap"] - 2
    paper.text((LEFT, 21), "Button emblems", 20, bold=True)
    advice = (
        "Print at actual size on label paper. Cover it with clear film, cut out the "
        f"discs ({diameter:g} mm), and stick them on upright as the player sees them."
    )
    paper.paragraph((LEFT, 28), 120, advice, lines=2)
    paper.ruler((143, 27))
    for row in range(MAX_SEATS + 1):
        y = 53 + 26 * row
        paper.text((LEFT, y + 1), f"Seat {row + 1}" if row < MAX_SEATS else "Spare", bold=True)
        for index, button in enumerate(Button):
            _disc(paper, (column(index), y), button, diameter, colour)
    write_names(paper, 228)
    _socket_label(paper, 264)
    return paper


def _socket_label(paper: Paper, y: float) -> None:
    """Draws a strip for the hub's far wall, spaced as the HAT's sockets are seen from outside."""
    fitted = boards.hat().fitted

    def above(ref: str) -> Point:
        return 69 + fitted["J1"].middle[0] - fitted[ref].middle[0], y + 2

    paper.text((LEFT, y + 1), "Above the hub's sockets", 9.5, bold=True)
    paper.box((127.5, y), (135, 9), WHITE)
    for seat in boards.SEATS:
        paper.text(above(f"J{seat}"), str(seat), 16, bold=True, centred=True)
    paper.text(above("SW1"), "Power", 9, bold=True, centred=True)


def _buzz_sheet(colour: bool) -> Paper:
    paper = Paper("Stickers for Buzz! handsets")
    paper.text((LEFT, 21), "Stickers for Buzz! handsets", 20, bold=True)
    advice = (
        "Print at actual size on label paper, and cover it with clear film. Hold one sticker "
        "against its button before you cut out the rest. Leave the button's colour showing round "
        "it: the lamp shines through the red one."
    )
    paper.paragraph((LEFT, 28), 120, advice, lines=4)
    paper.ruler((143, 27))
    warning = "The big red button is the cockroach. The tomato is the small orange one."
    paper.text((LEFT, 48), warning, 12, bold=True)
    _handset(paper, 37, 62, colour)
    for top, name in ((62, "Handset"), (172, "Spare")):
        for handset in range(_HANDSETS):
            x = 81 + 33 * handset
            paper.text((x, top - 2), f"{name} {handset + 1}", bold=True, centred=True)
            _set_of_stickers(paper, x, top, colour)
    return paper


def _places(x: float, top: float) -> dict[str, Point]:
    """Returns where each of a handset's buttons lies, by its colour."""
    big, *small = _FROM_THE_TOP
    return {big: (x, top + 20)} | {name: (x, top + 46 + 15 * n) for n, name in enumerate(small)}


def _set_of_stickers(paper: Paper, x: float, top: float, colour: bool) -> None:
    for name, at in _places(x, top).items():
        if name == "red":
            _disc(paper, at, BUZZ_BUTTONS[name], BUZZ_DISC, colour)
        else:
            _strip(paper, at, BUZZ_BUTTONS[name], colour)


def _handset(paper: Paper, x: float, top: float, colour: bool) -> None:
    """Draws a handset with its stickers on, and names each button."""
    paper.box((x, top + 50), (44, 108), "s" if colour else WHITE, radius=16)
    for name, at in _places(x, top).items():
        paint = _PAINTS[name] if colour else WHITE
        size, radius = ((34, 34), 17) if name == "red" else ((23, 10), 2)
        paper.box(at, size, paint, radius=radius)
        below = x, at[1] + size[1] / 2 + 3.2
        paper.text(below, f"{name}: {BUZZ_BUTTONS[name]}", 8.5, bold=True, centred=True)
    _set_of_stickers(paper, x, top, colour)
