"""The end of a match: the saved pages fly into their book, unless the king was back first."""

from collections.abc import Sequence
from functools import partial

from kakerlak.games.garden import sounds
from kakerlak.games.garden.awards import awards
from kakerlak.games.garden.log import Played
from kakerlak.games.garden.scenes.book import Book, draw_stars
from kakerlak.games.garden.views import art
from kakerlak.games.garden.views.art import ART
from kakerlak.games.garden.views.oled.board import Appearance
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import LEFT, RIGHT, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.ending import AfterMatch, Celebration, Result
from kakerlak.ui.game import Match
from kakerlak.ui.scene import Stage
from kakerlak.ui.translation import _, ngettext

BINDING = 2.0
"""Seconds that the pages take to fly into the book."""

_TEXT, _ROOM = 84, 86
_PAGE_PITCH = 20


class Ending(Celebration):
    """The result of a match. Everybody wins, or nobody does."""

    name = "garden-book"
    show_seconds = 5.5

    def __init__(
        self,
        stage: Stage,
        match: Match,
        history: Sequence[Played],
        appearance: Appearance,
        seat: int | None,
    ) -> None:
        self._end = history[-1].outcome.position
        self.pages = self._end.saved
        seats = tuple(player.seat for player in match.record.players)
        reader = seat or seats[0]
        prize = partial(Prize, stage, match, self.pages, reader) if self.pages else None
        winners = seats if self._end.escaped else ()
        earned = {
            seat: won for seat, won in awards(history, seats).items() if seat not in match.away
        }
        super().__init__(stage, match, Result(winners, earned, prize=prize))
        self.seat = reader
        self._appearance = appearance
        self._began = stage.now

    def enter(self) -> None:
        super().enter()
        self.stage.play(sounds.WON if self._end.escaped else sounds.LOST)

    def next_frame(self) -> float:
        return self.next_tick(self._began, until=self._began + BINDING)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("u" if self._end.escaped else "n")
        if not self._end.escaped:
            canvas.draw(ART["king-40"], 0, 3 + 2 * (int(self._progress * 5) % 2))
            canvas.paragraph(_("The king is back!"), WIDTH - _ROOM, 4, width=_ROOM, lines=2)
            canvas.text(self._page_count(), _TEXT, 28, align="centre", room=_ROOM)
        elif self._progress < 1:
            self._draw_binding(canvas)
        else:
            canvas.draw(ART["book-40"], 0, 3)
            canvas.text(_("Escaped!"), _TEXT, 4, align="centre", room=_ROOM, colour="y")
            canvas.text(self._page_count(), _TEXT, 17, align="centre", room=_ROOM)
            draw_stars(canvas, self._end.stars, _TEXT - 14, 30)
        self._draw_faces(canvas)

    @property
    def _progress(self) -> float:
        return min(1.0, (self.stage.now - self._began) / BINDING + 1e-6)

    def _draw_binding(self, canvas: Canvas) -> None:
        flown = round(self._progress * (WIDTH - 24 + _PAGE_PITCH * len(self.pages)))
        for number, page in enumerate(self.pages):
            x = WIDTH + _PAGE_PITCH * number - flown
            if x > 16:
                canvas.box(x, 12, 18, 20, colour="c")
                canvas.draw(art.half(page, 14, right=False), x + 2, 15)
        canvas.draw(ART["book-40"], 0, 3)

    def _draw_faces(self, canvas: Canvas) -> None:
        count = len(self._appearance.players)
        hopping = self._end.escaped and self._progress < 1
        for figure in range(count):
            hop = 3 * hopping * ((int(self._progress * 10) + figure) % 2)
            canvas.draw(self._appearance.face(figure), _TEXT - 10 * count + 20 * figure, 46 - hop)

    def _page_count(self) -> str:
        count = len(self.pages)
        return ngettext("{count} page", "{count} pages", count).format(count=count)


class Prize(AfterMatch):
    """The book of this match's pages. Its reader turns them, and a cockroach plays again."""

    name = "garden-tales"
    deaf_seconds = 1.0

    def __init__(self, stage: Stage, match: Match, pages: Sequence[int], seat: int) -> None:
        super().__init__(stage, match)
        self.seat = seat
        self.book = Book(self, pages, stage.close)

    def enter(self) -> None:
        self.book.read()

    def press(self, press: Press) -> None:
        playing = any(player.seat == press.seat for player in self.match.record.players)
        if not playing or press.button not in (LEFT, RIGHT):
            super().press(press)
        elif press.button is RIGHT or not self.book.is_at_the_start:
            self.seat = press.seat
            self.book.press(press.button)

    def next_frame(self) -> float:
        return self.book.next_frame()

    def draw(self, canvas: Canvas) -> None:
        self.book.draw(canvas)
