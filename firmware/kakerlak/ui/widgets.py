"""The pieces that many screens draw alike on the OLED."""

from functools import lru_cache

from kakerlak.ui import font
from kakerlak.ui.bitmap import HEIGHT, WIDTH, Bitmap
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Button
from kakerlak.ui.canvas import Align, Canvas
from kakerlak.ui.sprites import ICONS, emblem
from kakerlak.ui.table import Side, Table
from kakerlak.ui.translation import N_

BUTTON_NAMES = {
    Button.TOMATO: N_("tomato"),
    Button.LETTUCE: N_("lettuce"),
    Button.PEPPER: N_("pepper"),
    Button.CAULIFLOWER: N_("cauliflower"),
    Button.COCKROACH: N_("cockroach"),
}

FOOTER = HEIGHT - 10
"""The row at which the hints along the bottom start."""

Hint = tuple[Button, str]

_EMBLEM_ROOM = 12
_MEANINGS = {LEFT: "left", UP: "up", DOWN: "down", RIGHT: "right", OK: "tick"}


def title(canvas: Canvas, text: str, corner: str = "") -> None:
    """Draws a heading with a rule under it, which ends at row 11."""
    taken = canvas.text(corner, WIDTH, 1, align="right")
    canvas.text(text, 0, 1, room=WIDTH - (taken + 4 if taken else 0))
    canvas.fill(0, 10, WIDTH, 1)


def hint_width(text: str) -> int:
    return _EMBLEM_ROOM + font.text_width(text)


def hint(
    canvas: Canvas,
    button: Button,
    text: str,
    x: int,
    y: int,
    *,
    align: Align = "left",
    room: int = WIDTH,
) -> int:
    """Draws a button's emblem beside its meaning, 10 rows high. Returns its width."""
    width = hint_width(text)
    x -= {"left": 0, "centre": width // 2, "right": width}[align]
    canvas.draw(emblem(button, 9), x, y)
    canvas.text(text, x + _EMBLEM_ROOM, y + 1, room=room - _EMBLEM_ROOM)
    return width


def footer(canvas: Canvas, left: Hint | None, right: Hint | None, y: int = FOOTER) -> None:
    taken = hint(canvas, *left, 0, y) + 3 if left else 0
    if right:
        hint(canvas, *right, WIDTH, y, align="right", room=WIDTH - taken)


def steering(canvas: Canvas, *buttons: Button) -> None:
    """Draws the footer of a menu: each emblem with its arrow, always in the same place."""
    for place, (button, meaning) in enumerate(_MEANINGS.items()):
        if button in buttons:
            canvas.draw(emblem(button, 9), place * 27, FOOTER + 1)
            canvas.draw_centred(ICONS[meaning], place * 27 + 14 + (button is OK), FOOTER + 5)


def message(canvas: Canvas, picture: Bitmap, text: str) -> None:
    """Draws a picture beside up to five lines, above the footer."""
    canvas.draw(picture, 0, (FOOTER - picture.height) // 2)
    left = picture.width + 4
    canvas.paragraph(text, left, 2, width=WIDTH - left, lines=5)


@lru_cache(maxsize=32)
def stretch(table: Table, seat: int) -> tuple[int, int]:
    """Returns the middle and the length of a seat's share of its side, counted along that side."""
    side = table.side(seat)
    place, sharing = table.place(seat)
    whole = WIDTH if side in (Side.BOTTOM, Side.TOP) else HEIGHT
    length = (whole - 12) // sharing
    along = 6 + place * length + length // 2
    # Clockwise runs right to left along the bottom, and upward along the left. On a sofa the
    # seats count from the left.
    on_sofa = side is Side.BOTTOM and sharing == len(table.sides)
    backward = side in (Side.BOTTOM, Side.LEFT) and not on_sofa
    return (whole - along if backward else along), length - 4


def edge_box(
    table: Table, seat: int, *, length: int, depth: int, inset: int = 0, shift: int = 0
) -> tuple[int, int, int, int]:
    """Returns a rectangle at the middle of a seat's edge of the OLED, or `shift` along from it."""
    start = stretch(table, seat)[0] - length // 2 + shift
    return {
        Side.TOP: (start, inset, length, depth),
        Side.BOTTOM: (start, HEIGHT - inset - depth, length, depth),
        Side.LEFT: (inset, start, depth, length),
        Side.RIGHT: (WIDTH - inset - depth, start, depth, length),
    }[table.side(seat)]
