"""Panels, and what is written on them: titles, captions, scores and a timer."""

from functools import lru_cache

from kakerlak.kit.stage.art import ICONS, INK, in_a_row
from kakerlak.ui import font
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.canvas import Align, Canvas
from kakerlak.ui.drawing import SAFE, STAGE_WIDTH

# A panel's paint is three colours: its lit top edge, its body, and its shaded bottom edge.
PAPER = "wc8"
WHITE = "wws"
GREEN = "cl7"
GOLD = "cya"
RED = "ord"
BLUE = "6bn"
GREY = "wsq"
NIGHT = "inn"
HOLD = "mii"
"""The panel behind whatever must be held."""

MIDDLE = STAGE_WIDTH // 2
PLINTH = 13
_HURRY_SHARE = 0.25
_MOST_BEADS = 10


@lru_cache(maxsize=128)
def panel(width: int, height: int, paint: str = PAPER) -> Bitmap:
    """Returns an outlined panel with round corners, at least 8 × 7."""
    light, body, shade = list(paint)

    def row(inset: int, edge: int, colour: str) -> str:
        end = "~" * inset + INK * edge
        return end + colour * (width - 2 * len(end)) + end[::-1]

    top = [row(3, 1, INK), row(1, 2, light), row(1, 1, body)]
    bottom = [row(1, 1, shade), row(1, 2, shade), row(3, 1, INK)]
    return Bitmap.from_rows(top + [row(0, 1, body)] * (height - 6) + bottom)


def write(
    canvas: Canvas,
    text: str,
    x: int,
    y: int,
    *,
    room: int = SAFE.width,
    align: Align = "centre",
    colour: str = INK,
) -> int:
    """Writes one line whose capitals start at row `y`, and returns its width.

    Any colour but ink is outlined. A line too long for the large font is set in the small one.
    """
    face = font.LARGE if font.LARGE.width(text) <= room else font.SMALL
    y += (font.LARGE.capital - face.capital) // 2
    outline = None if colour == INK else INK
    return canvas.text(
        text, x, y, align=align, room=room, colour=colour, font=face, outline=outline
    )


def paragraph(canvas: Canvas, text: str, x: int, y: int, width: int, height: int) -> None:
    """Writes wrapped text in ink, in the middle of a rectangle, in the largest font that fits."""
    for face in (font.LARGE, font.SMALL):
        lines = face.wrap(text, width)
        tall = (len(lines) - 1) * face.line + face.capital
        if tall <= height and all(face.width(line) <= width for line in lines):
            break
    top = y + max(height - tall, 0) // 2
    most = min(len(lines), (height - face.capital) // face.line + 1)
    canvas.paragraph(text, x, top, width=width, lines=most, colour=INK, font=face)


def title(canvas: Canvas, text: str, y: int = SAFE.y, x: int = MIDDLE, room: int = 240) -> None:
    """Draws a title on a red ribbon, 21 pixels tall, whose top edge has its middle at (x, y)."""
    width = min(font.LARGE.width(text), room) + 20
    left, tail = x - width // 2, ICONS["ribbon-tail"]
    canvas.draw(tail, left - tail.width + 4, y + 6)
    canvas.draw(tail.mirrored(), left + width - 4, y + 6)
    canvas.draw(panel(width, 21, RED), left, y)
    write(canvas, text, x, y + 5, room=room, colour="w")


def caption(canvas: Canvas, text: str, y: int, x: int = MIDDLE, room: int = 272) -> None:
    """Draws a sentence on paper, whose top edge has its middle at (x, y)."""
    lines = font.LARGE.wrap(text, room)[:2]
    width = room if len(lines) > 1 else min(font.LARGE.width(text), room)
    height = len(lines) * font.LARGE.line + 7
    canvas.draw(panel(width + 16, height), x - width // 2 - 8, y)
    paragraph(canvas, text, x - width // 2, y + 3, width, height - 7)


def badge(
    canvas: Canvas,
    value: int | str,
    x: int,
    y: int,
    *,
    picture: Bitmap | None = None,
    paint: str = PAPER,
) -> None:
    """Draws a score on a plate 16 pixels tall, centred on (x, y), after any small picture."""
    text = str(value)
    before = picture.width + 2 if picture else 0
    width = max(before + font.LARGE.width(text) + 8, 16)
    canvas.draw_centred(panel(width, 16, paint), x, y)
    if picture:
        canvas.draw(picture, x - width // 2 + 3, y - picture.height // 2 - 1)
    _write_number(canvas, text, x + before // 2, y - 5)


def plinth(canvas: Canvas, score: int | str, room: int, *, gold: bool = False) -> None:
    """Draws a score on a block that stands on the origin. An animal on it is `PLINTH` higher."""
    width = min(room - 2, 36)
    canvas.draw(panel(width, PLINTH + 2, GOLD if gold else PAPER), -width // 2, -PLINTH - 2)
    _write_number(canvas, str(score), 0, 1 - PLINTH)


def _write_number(canvas: Canvas, text: str, x: int, y: int) -> None:
    width = write(canvas, text, x, y)
    if canvas.table.flip and set(text) <= set("689"):
        # Upside down these digits read as another number.
        canvas.fill(x - width // 2, y + 10, width, 2, colour="r")


def pips(canvas: Canvas, done: int, count: int, x: int, y: int) -> None:
    """Draws a row of beads that leads to a cup, centred on (x, y). Those `done` are green."""
    if count > _MOST_BEADS:
        done, count = done * _MOST_BEADS // count, _MOST_BEADS
    # On a flat screen the row lies between two players and their answers.
    size = "small-" if canvas.table.flip else ""
    beads = in_a_row(*[ICONS[f"{size}bead"]] * done, *[ICONS[f"{size}no-bead"]] * (count - done))
    if canvas.table.flip:
        # A room seen from above has no sky to set them off.
        canvas.draw_centred(panel(beads.width + 22, 13, NIGHT), x, y + 1)
    canvas.draw_centred(beads, x - 7, y + bool(size))
    canvas.draw_centred(ICONS["trophy-16"], x + beads.width // 2 + 1, y)


def timer(canvas: Canvas, share: float, x: int, y: int, width: int) -> None:
    """Draws a bar 8 pixels tall with its corner at (x, y), filled by the `share` of time left."""
    canvas.draw(panel(width, 8, NIGHT), x, y)
    filled = round(width * min(share, 1))
    if filled > 0:
        paint = "l7g" if share > _HURRY_SHARE else "ao2"
        with canvas.clipped(x, y, filled, 8):
            canvas.draw(panel(width, 8, paint), x, y)
