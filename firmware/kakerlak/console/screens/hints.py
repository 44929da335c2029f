"""The console's own pictures, and the hint that says what a hold does."""

from kakerlak.ui import font, widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.canvas import Align, Canvas
from kakerlak.ui.scene import Stage
from kakerlak.ui.sprites import Sheet
from kakerlak.ui.translation import _

ART = Sheet("kakerlak.console", "art.txt")


def hold_hint(
    canvas: Canvas, stage: Stage, hint: widgets.Hint, x: int, y: int, *, align: Align = "left"
) -> None:
    """Draws a button's emblem and meaning, after the word "Hold" while the child lock is on."""
    button, text = hint
    lead = font.text_width(_("Hold")) + 3 if stage.child_lock else 0
    width = lead + widgets.hint_width(text)
    x -= {"left": 0, "centre": width // 2, "right": width}[align]
    if lead:
        canvas.text(_("Hold"), x, y + 1, colour="s")
    widgets.hint(canvas, button, text, x + lead, y, room=WIDTH - x - lead)


def go_bar(canvas: Canvas, text: str, x: int, y: int) -> None:
    """Draws what the cockroach does, on a bar from `x` to the right edge."""
    canvas.fill(x, y, WIDTH - x, 11, colour="l")
    canvas.draw(ART["play"], x + 3, y + 1)
    canvas.text(text, x + 12, y + 2, room=WIDTH - x - 13, lit=False, colour="k")
