"""The records' screen: the best book of each mode, and all the tales saved so far."""

from collections.abc import Sequence

from kakerlak.games.garden import records
from kakerlak.games.garden.book import Book, draw_stars
from kakerlak.games.garden.rules import PAGES_PER_STAR
from kakerlak.ui import widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import LEFT, OK, RIGHT, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Json, Mode
from kakerlak.ui.scene import Stage
from kakerlak.ui.translation import _

_ESCAPES, _PAGES, _STARS = 80, 95, 99
_MOST_SHOWN = 999


class RecordsScreen(Book):
    """A table of results by mode, which is the cover of a book of all tales saved."""

    name = "garden-records"

    def __init__(self, stage: Stage, kept: Json, modes: Sequence[Mode], seat: int) -> None:
        super().__init__(stage, records.tales(kept), seat)
        self.tallies = {mode.title: records.tally(kept, mode.key) for mode in modes}

    def press(self, press: Press) -> None:
        if press.seat != self.seat or self.turn_leaf(press.button):
            return
        if press.button in (LEFT, OK):
            self.stage.close()

    def draw_cover(self, canvas: Canvas) -> None:
        canvas.text(_("Escapes"), _ESCAPES, 2, align="right", room=_ESCAPES)
        canvas.text(_("Best"), WIDTH, 2, align="right", room=WIDTH - _ESCAPES - 4)
        canvas.fill(0, 12, WIDTH, 1)
        for row, (title, tally) in enumerate(self.tallies.items()):
            y = 17 + 12 * row
            width = canvas.text(_escapes(tally), _ESCAPES, y, align="right")
            canvas.text(_(title), 0, y, room=_ESCAPES - width - 2)
            canvas.text(str(tally.best), _PAGES, y, align="right")
            draw_stars(canvas, tally.best // PAGES_PER_STAR, _STARS, y - 1)
        widgets.footer(canvas, (LEFT, _("Back")), (RIGHT, _("Read")) if self.pages else None)


def _escapes(tally: records.Tally) -> str:
    return f"{min(tally.escapes, _MOST_SHOWN)}/{min(tally.games, _MOST_SHOWN)}"
