"""The end of a match: the saved pages fly into their book, unless the king was back first."""

from kakerlak.games.garden import art, sounds
from kakerlak.games.garden.art import ART
from kakerlak.games.garden.board import Appearance
from kakerlak.games.garden.book import Book, draw_stars
from kakerlak.games.garden.rules import Position
from kakerlak.ui import widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import LEFT, OK, RIGHT, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Match
from kakerlak.ui.scene import Stage
from kakerlak.ui.translation import _, ngettext

BINDING = 2.0
"""Seconds in which a press was still meant for the game."""

_TEXT, _ROOM = 84, 86
_PAGE_PITCH = 20


class Ending(Book):
    """The last scene of a match: its result, and the book."""

    name = "garden-book"

    def __init__(
        self, stage: Stage, match: Match, end: Position, appearance: Appearance, seat: int | None
    ) -> None:
        super().__init__(stage, end.saved, seat or match.record.players[0].seat)
        self._match = match
        self._end = end
        self._appearance = appearance
        self._began = stage.now
        stage.play(sounds.ESCAPE if end.escaped else sounds.CAUGHT)

    def press(self, press: Press) -> None:
        if press.at < self._began + BINDING:
            return
        self.seat = press.seat
        if self.turn_leaf(press.button):
            return
        if press.button is OK:
            self._match.rematch()
        elif press.button is LEFT:
            self._match.leave()

    def next_frame(self) -> float:
        return self.next_tick(self._began, until=self._began + BINDING)

    def draw_cover(self, canvas: Canvas) -> None:
        if not self._end.escaped:
            self._draw_king(canvas)
        elif self._progress < 1:
            self._draw_binding(canvas)
        else:
            self._draw_escape(canvas)
        if self._progress == 1:
            widgets.footer(canvas, (LEFT, _("Leave")), (OK, _("Again")))
            if self.pages:
                widgets.hint(canvas, RIGHT, _("Read"), WIDTH, 42, align="right", room=_ROOM)

    @property
    def _progress(self) -> float:
        return min(1.0, (self.stage.now - self._began) / BINDING + 1e-6)

    def _draw_king(self, canvas: Canvas) -> None:
        stamp = int(self._progress * 8) % 2
        canvas.draw(ART["king-40"], 0, 5 + 2 * stamp)
        canvas.paragraph(_("The king is back!"), WIDTH - _ROOM, 4, width=_ROOM, lines=2)
        canvas.text(self._page_count(), _TEXT, 28, align="centre", room=_ROOM)

    def _draw_binding(self, canvas: Canvas) -> None:
        flown = round(self._progress * (WIDTH - 24 + _PAGE_PITCH * len(self.pages)))
        for number, page in enumerate(self.pages):
            x = WIDTH + _PAGE_PITCH * number - flown
            if x > 16:
                canvas.box(x, 12, 18, 20)
                canvas.draw(art.half(page, 14, right=False), x + 2, 15)
        canvas.draw(ART["book-40"], 0, 5)
        self._draw_figures(canvas, _TEXT - 7 * len(self._appearance.figures), 46)

    def _draw_escape(self, canvas: Canvas) -> None:
        canvas.draw(ART["book-40"], 0, 5)
        canvas.text(_("Escaped!"), _TEXT, 2, align="centre", room=_ROOM)
        canvas.text(self._page_count(), _TEXT, 13, align="centre", room=_ROOM)
        left = _TEXT - 7 * len(self._appearance.figures) - 15
        self._draw_figures(canvas, left, 25)
        draw_stars(canvas, self._end.stars, 2 * _TEXT - left - 29, 27)

    def _draw_figures(self, canvas: Canvas, x: int, y: int) -> None:
        for look in self._appearance.figures:
            hop = 3 * ((int(self._progress * 10) + look) % 2) if self._progress < 1 else 0
            canvas.draw(art.figure(look, 12), x + 14 * look, y - hop)

    def _page_count(self) -> str:
        count = len(self.pages)
        return ngettext("{count} page", "{count} pages", count).format(count=count)
