"""Draws the standings on the OLED: the wins, a lone player's score, an award or a handicap."""

from dataclasses import dataclass

from kakerlak.console.match.after_game import AfterGame
from kakerlak.console.views import oled
from kakerlak.console.views.screen import Screen
from kakerlak.runner import NEVER
from kakerlak.ui import characters, widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import LEFT, OK, RIGHT, UP
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import FACE_SIZE
from kakerlak.ui.ending import Award, HandicapChange
from kakerlak.ui.game import Player
from kakerlak.ui.scene import ticks
from kakerlak.ui.sprites import ICONS, emblem
from kakerlak.ui.translation import _

_HINT_SECONDS = 2.5
_BLINK_SECONDS, _BLINKS = 0.4, 4
_FLOOR, _PER_ROW = 51, 6


@dataclass(frozen=True)
class Page:
    """One thing that is shown about a player."""

    player: Player
    about: Award | HandicapChange


def draw(canvas: Canvas, screen: Screen, end: AfterGame, page: Page | None) -> None:
    if page:
        canvas.draw(characters.smile(page.player).scaled(2), 6, 1)
        if isinstance(page.about, Award):
            canvas.draw_centred(page.about.picture, 64, 17)
            canvas.text(page.about.figure, 105, 14, align="centre", room=46)
            canvas.paragraph(_(page.about.text), 0, 34, width=WIDTH, lines=2)
        else:
            _draw_handicap(canvas, page.about, _blink(screen))
    elif end.score is not None:
        _draw_score(canvas, screen, end, end.score)
    else:
        _draw_bars(canvas, screen, end)
    _draw_footer(canvas, screen, end)


def next_frame(screen: Screen, end: AfterGame, page: Page | None) -> float:
    if page:
        blinks = isinstance(page.about, HandicapChange) and _blink(screen) < _BLINKS
        return screen.next_tick(screen.began_at, _BLINK_SECONDS) if blinks else NEVER
    turn = NEVER if end.shows_awards else screen.next_tick(screen.began_at, _HINT_SECONDS)
    return min(turn, oled.next_hop(screen, end.greeter.figures()))


def _blink(screen: Screen) -> int:
    return min(ticks(screen.seconds, _BLINK_SECONDS), _BLINKS)


def _draw_bars(canvas: Canvas, screen: Screen, end: AfterGame) -> None:
    rows = end.standings()
    most, pitch = max(rows[0][1], 1), min(WIDTH // len(rows), 30)
    left = (WIDTH - pitch * len(rows)) // 2
    for place, (figure, wins) in enumerate(rows):
        middle, height = left + place * pitch + pitch // 2, 9 + 14 * wins // most
        top = _FLOOR - height
        canvas.fill(middle - 9, top, 18, height)
        canvas.text(str(min(wins, 99)), middle, top + 1, align="centre", lit=False)
        top -= FACE_SIZE + 1 + oled.hop(screen, figure)
        canvas.draw(characters.face(figure.player), middle - FACE_SIZE // 2, top)
        if wins == most:
            canvas.draw_centred(ICONS["crown"], middle, top - 5)


def _draw_score(canvas: Canvas, screen: Screen, end: AfterGame, score: int) -> None:
    (figure, _wins), best = end.standings()[0], end.result.best
    canvas.draw(characters.smile(figure.player).scaled(2), 6, 14 - oled.hop(screen, figure))
    canvas.text(str(score), 84, 8, align="centre", scale=3)
    if best is not None:
        canvas.draw(ICONS["crown"], 68, 37)
        canvas.text(str(best), 82, 38)
        if score >= best > 0:
            canvas.draw_centred(ICONS["crown"], 22, 7)


def _draw_handicap(canvas: Canvas, change: HandicapChange, blink: int) -> None:
    """Blinks the pictures that come or go, and then leaves the new count."""
    count = change.before if blink % 2 else change.after
    scale = 2 if max(change.before, change.after) <= _PER_ROW // 2 else 1
    for place in range(min(count, 2 * _PER_ROW)):
        x, y = 44 + place % _PER_ROW * 14 * scale, 4 + place // _PER_ROW * 14
        canvas.draw(change.picture.scaled(scale), x, y)
    canvas.text(f"{change.after - change.before:+}", 22, 36, align="centre", scale=2)
    canvas.text(_("in the next game"), 44, 40, room=WIDTH - 44)


def _draw_footer(canvas: Canvas, screen: Screen, end: AfterGame) -> None:
    """Draws how to play again, and by turns each of the holds."""
    labels = {key.button: _(key.label) for key in screen.list_keys()}
    if not labels:
        return
    turns = [OK] if end.shows_awards else [OK, LEFT, OK, RIGHT if RIGHT in labels else LEFT]
    turns = [UP, *turns] if UP in labels else turns
    button = turns[ticks(screen.seconds, _HINT_SECONDS) % len(turns)]
    if button is OK and not end.shows_awards:
        canvas.draw(emblem(OK, 12), 14, widgets.FOOTER - 2)
        oled.go_bar(canvas, labels[OK], 29, widgets.FOOTER - 1)
    else:
        oled.hold_hint(canvas, screen, (button, labels[button]), 14, widgets.FOOTER)
