"""Draws the end of a match, and the records."""

from collections.abc import Mapping, Sequence

from kakerlak.games.garden.animation import BINDING_SECONDS
from kakerlak.games.garden.records import ModeRecord
from kakerlak.games.garden.rules import PAGES, PAGES_PER_STAR
from kakerlak.games.garden.views.oled import art
from kakerlak.games.garden.views.oled.art import ART
from kakerlak.games.garden.views.state import State
from kakerlak.ui import characters
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Mode
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import _, ngettext

_TEXT, _ROOM = 84, 86
_PAGE_PITCH = 20
_ESCAPES, _PAGES, _STARS = 80, 95, 99


def draw_ending(canvas: Canvas, state: State) -> None:
    end, players = state.position, [state.playing(player) for player in state.players]
    bound, count = state.share_of(BINDING_SECONDS), len(end.saved)
    pages = ngettext("{count} page", "{count} pages", count).format(count=count)
    if not end.escaped:
        canvas.draw(ART["king-40"], 0, 3 + 2 * (int(bound * 5) % 2))
        canvas.paragraph(_("The king is back!"), WIDTH - _ROOM, 4, width=_ROOM, lines=2)
        canvas.text(pages, _TEXT, 28, align="centre", room=_ROOM)
    elif bound < 1:
        _draw_binding(canvas, end.saved, bound)
    else:
        canvas.draw(ART["book-40"], 0, 3)
        canvas.text(_("Escaped!"), _TEXT, 4, align="centre", room=_ROOM)
        canvas.text(pages, _TEXT, 17, align="centre", room=_ROOM)
        _draw_stars(canvas, end.stars, _TEXT - 14, 30)
    for figure, player in enumerate(players):
        hop = 3 * (end.escaped and bound < 1) * ((int(bound * 10) + figure) % 2)
        canvas.draw(characters.face(player), _TEXT - 10 * len(players) + 20 * figure, 46 - hop)


def draw_records(canvas: Canvas, tallies: Mapping[Mode, ModeRecord]) -> None:
    """Draws the results of each mode."""
    canvas.text(_("Escapes"), _ESCAPES, 2, align="right", room=_ESCAPES)
    canvas.text(_("Best"), WIDTH, 2, align="right", room=WIDTH - _ESCAPES - 4)
    canvas.fill(0, 11, WIDTH, 1)
    for row, (mode, tally) in enumerate(tallies.items()):
        y = 14 + 10 * row
        width = canvas.text(tally.escapes_shown, _ESCAPES, y, align="right")
        canvas.text(_(mode.title), 0, y, room=_ESCAPES - width - 2)
        canvas.text(str(tally.best), _PAGES, y, align="right")
        _draw_stars(canvas, tally.best // PAGES_PER_STAR, _STARS, y - 1)


def _draw_stars(canvas: Canvas, stars: int, x: int, y: int) -> None:
    for star in range(PAGES // PAGES_PER_STAR):
        canvas.draw(ICONS["star" if star < stars else "star-empty"], x + 10 * star, y)


def _draw_binding(canvas: Canvas, pages: Sequence[int], bound: float) -> None:
    flown = round(bound * (WIDTH - 24 + _PAGE_PITCH * len(pages)))
    for number, page in enumerate(pages):
        x = WIDTH + _PAGE_PITCH * number - flown
        if x > 16:
            canvas.box(x, 12, 18, 20)
            canvas.draw(art.half(page, 14, right=False), x + 2, 15)
    canvas.draw(ART["book-40"], 0, 3)
