"""Draws the stage's list, of a menu's lines or of a dial's values."""

from collections.abc import Sequence
from dataclasses import dataclass

from kakerlak.console.art import STAGE_ART
from kakerlak.console.views import page, pictures
from kakerlak.kit.stage import art, panels
from kakerlak.ui import font
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.drawing import Box

_LOWEST, _HIGHEST = 19, 34


@dataclass(frozen=True)
class Row:
    """A line of the list, with its texts translated."""

    label: str
    icon: str
    value: str = ""
    locked: bool = False
    level: int = 0
    """How many rising blocks follow the label."""
    switch: bool | None = None
    """Whether a switch is drawn as on or as off, before the label."""


def in_view(count: int, pointed: int, room: int) -> range:
    """Returns the rows that are shown. One row of what comes next stays in view."""
    first = max(0, min(pointed - room + 2, count - room))
    return range(count)[first : first + room]


def draw(canvas: Canvas, rows: Sequence[Row], pointed: int, box: Box = page.PAPER) -> None:
    """Draws the rows beside the picture of the one that is pointed at. A touch gives its index."""
    shown = in_view(len(rows), pointed, box.height // _LOWEST)
    pitch = min(box.height // len(shown), _HIGHEST)
    top, right = box.y + (box.height - pitch * len(shown)) // 2, box.x + box.width - 4
    # A list about one thing shows it only once.
    pictured = len({row.icon for row in rows}) > 1
    page.draw_host(canvas, pictures.icon(rows[pointed].icon))
    for place, index in enumerate(shown):
        line = Box(box.x, top + place * pitch, box.width - 6, pitch - 1)
        _draw_row(canvas, rows[index], line, pointed=index == pointed, pictured=pictured)
        canvas.touchable(*line, index)
    if len(shown) < len(rows):
        share = box.height / len(rows)
        thumb = panels.panel(8, max(round(len(shown) * share), 7), panels.GOLD)
        canvas.draw(panels.panel(8, box.height, panels.NIGHT), right, box.y)
        canvas.draw(thumb, right, box.y + round(shown[0] * share))


def _draw_row(canvas: Canvas, row: Row, box: Box, *, pointed: bool, pictured: bool) -> None:
    paint = panels.GOLD if pointed else panels.GREY if row.locked else panels.PAPER
    canvas.draw(panels.panel(box.width, box.height, paint), box.x, box.y)
    left, right, y = box.x + 9, box.x + box.width - 7, box.y + box.height // 2
    if pointed:
        canvas.draw_centred(art.icon("play", 16), box.x - 2, y)
    if pictured:
        canvas.draw_centred(pictures.icon(row.icon, 16), left + 7, y)
        left += 20
    if row.switch is not None:
        canvas.draw_centred(STAGE_ART["switch-on" if row.switch else "switch-off"], left + 22, y)
        left += 52
    if row.locked:
        canvas.draw_centred(art.icon("lock", 12), right - 5, y)
        right -= 14
    width = max(right - left - font.LARGE.width(row.label) - 8, font.SMALL.width(row.value))
    right -= panels.write(canvas, row.value, right, y - 5, room=width, align="right") + 6
    left += panels.write(canvas, row.label, left, y - 5, room=right - left, align="left")
    for step in range(row.level):
        block = panels.panel(26, 7 + 2 * step, "l7g")
        canvas.draw(block, left + 12 + 29 * step, y + 7 - block.height)
