"""Draws the stage's pages for grown-ups: their frame, a message, a lock and a grid of buttons."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager

from kakerlak.console.art import STAGE_ART
from kakerlak.console.views import keys
from kakerlak.console.views.screen import Screen
from kakerlak.kit.stage import art, cockroach, panels, prompts
from kakerlak.kit.views.facing import facing
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button, Switch
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.drawing import Box
from kakerlak.ui.translation import _

PAPER = Box(80, 33, 220, 98)
"""The room beside the host, between the title and the keys."""
HOST = (44, 130)
"""Where the feet of the cockroach are, or of whoever the page is about."""


@contextmanager
def draw(canvas: Canvas, screen: Screen, title: str = "") -> Iterator[None]:
    """Draws a page round the `with` block, all turned to the seat that steers it."""
    with facing(canvas, screen.seat):
        canvas.draw(STAGE_ART["workshop"], 0, 0)
        if title:
            panels.title(canvas, title)
        keys.draw_bar(canvas, screen, screen.list_keys())
        yield


def draw_host(canvas: Canvas, picture: Bitmap) -> None:
    """Draws the cockroach holding up a picture. An animal stands there by itself.

    A warning shocks the cockroach.
    """
    x, y = HOST
    if picture.height > 40:
        canvas.draw(picture, x - picture.width // 2, y - picture.height)
    elif picture == art.icon("warning"):
        cockroach.draw(canvas, x, y, cockroach.Act.SHOCK)
    else:
        cockroach.draw(canvas, x, y, cockroach.Act.CARRY, load=picture)


def draw_message(canvas: Canvas, screen: Screen, title: str, icon: str, text: str) -> None:
    x, y, width, height = PAPER
    with draw(canvas, screen, title):
        draw_host(canvas, art.icon(icon))
        canvas.draw(panels.panel(width, height - 24), x, y + 10)
        canvas.draw(art.ICONS["bubble-tail"].turned(1).recoloured("w", "c"), x - 4, y + 62)
        panels.paragraph(canvas, text, x + 8, y + 14, width - 16, height - 34)


def draw_lock(canvas: Canvas, done: int, steps: int, word: str = "") -> None:
    """Draws a star for each step and any `word` to read, beside buttons that all look alike."""
    x, top, bottom = 96, 50 if word else 90, 157
    canvas.draw(panels.panel(156, bottom - top), x - 78, top)
    canvas.draw_centred(art.icon("lock"), x, top)
    if word:
        canvas.text(_("Tap this button:"), x, 76, align="centre", room=144, colour="e")
        panels.write(canvas, word, x, 95, room=144)
    for step in range(steps):
        star = art.icon("star" if step < done else "star-empty", 16)
        canvas.draw_centred(star, x + (2 * step + 1 - steps) * 9, 126)
    canvas.text(_("Wait a moment to go back."), x, 141, align="centre", room=150, colour="e")
    canvas.draw(STAGE_ART["pod"], 179, 41)
    for button in Button:
        across, along = prompts.pod_offset(button, 32)
        prompts.draw_button(canvas, button, 229 + across, 92 + along, touch=button.value)


def draw_grid(
    canvas: Canvas, down: Collection[Switch], cell: Callable[[Switch], Bitmap | str], note: str
) -> None:
    """Draws what `cell` gives for each switch, with a column for each seat, beside a note."""
    seats = canvas.table.seats
    left, top, pitch = 16, PAPER.y, 26
    width = 30 + pitch * len(seats)
    canvas.draw(panels.panel(width, PAPER.height), left, top)
    for row, button in enumerate(Button):
        y = top + 23 + 16 * row
        canvas.draw_centred(art.vegetable(button, 16), left + 14, y - 1)
        for seat in seats:
            x, shown = left + 13 + pitch * seat, cell((seat, button))
            paint = panels.GOLD if (seat, button) in down else panels.WHITE
            canvas.draw_centred(panels.panel(pitch - 1, 15, paint), x, y - 1)
            if isinstance(shown, str):
                panels.write(canvas, shown, x, y - 6)
            else:
                canvas.draw_centred(shown, x, y - 1)
    for seat in seats:
        panels.write(canvas, str(seat), left + 13 + pitch * seat, top + 4)
    x = left + width + 4
    canvas.draw(panels.panel(304 - x, PAPER.height), x, top)
    panels.paragraph(canvas, note, x + 5, top + 4, 294 - x, PAPER.height - 10)
