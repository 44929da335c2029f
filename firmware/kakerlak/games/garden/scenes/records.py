"""The records' screen: the best book of each mode, and all the tales saved so far."""

from collections.abc import Sequence

from kakerlak.games.garden import records
from kakerlak.games.garden.rules import PAGES_PER_STAR
from kakerlak.games.garden.scenes.book import Book, draw_stars
from kakerlak.runner import NEVER
from kakerlak.ui import widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import LEFT, OK, RIGHT, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Json, Mode
from kakerlak.ui.scene import Scene, Stage
from kakerlak.ui.translation import _

_ESCAPES, _PAGES, _STARS = 80, 95, 99
_MOST_SHOWN = 999


class RecordsScreen(Scene):
    """A table of results by mode, from which the book of all tales saved can be opened."""

    name = "garden-records"

    def __init__(self, stage: Stage, kept: Json, modes: Sequence[Mode], seat: int) -> None:
        super().__init__(stage)
        self.seat = seat
        self.pages = records.tales(kept)
        self.tallies = {mode.title: records.tally(kept, mode.key) for mode in modes}
        self.book: Book | None = None

    def enter(self) -> None:
        if self.book:
            self.book.read()

    def press(self, press: Press) -> None:
        if press.seat != self.seat:
            return
        if press.button is OK or (press.button is LEFT and not self.book):
            self.stage.close()
        elif self.book:
            self.book.press(press.button)
        elif press.button is RIGHT and self.pages:
            self.book = Book(self, self.pages, self._close_book)
            self.book.read()

    def next_frame(self) -> float:
        return self.book.next_frame() if self.book else NEVER

    def draw(self, canvas: Canvas) -> None:
        if self.book:
            self.book.draw(canvas)
            return
        canvas.backdrop("u")
        canvas.text(_("Escapes"), _ESCAPES, 2, align="right", room=_ESCAPES, colour="l")
        canvas.text(_("Best"), WIDTH, 2, align="right", room=WIDTH - _ESCAPES - 4, colour="l")
        canvas.fill(0, 11, WIDTH, 1, colour="g")
        for row, (title, tally) in enumerate(self.tallies.items()):
            y = 14 + 10 * row
            width = canvas.text(_escapes(tally), _ESCAPES, y, align="right")
            canvas.text(_(title), 0, y, room=_ESCAPES - width - 2)
            canvas.text(str(tally.best), _PAGES, y, align="right")
            draw_stars(canvas, tally.best // PAGES_PER_STAR, _STARS, y - 1)
        widgets.footer(canvas, (LEFT, _("Back")), (RIGHT, _("Read")) if self.pages else None)

    def _close_book(self) -> None:
        self.book = None


def _escapes(tally: records.Tally) -> str:
    return f"{min(tally.escapes, _MOST_SHOWN)}/{min(tally.games, _MOST_SHOWN)}"
