"""Draws the evening's wins, a lone player's score, an award or a changed handicap."""

from kakerlak.console.views.oled import parts
from kakerlak.console.views.states import StandingsState
from kakerlak.runner import NEVER
from kakerlak.ui import characters, widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import LEFT, OK, RIGHT, UP
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import FACE_SIZE
from kakerlak.ui.ending import Award, HandicapChange
from kakerlak.ui.scene import ticks
from kakerlak.ui.sprites import ICONS, emblem
from kakerlak.ui.translation import _

HINT_SECONDS = 2.5

_BLINK_SECONDS = 0.4
_BLINKS = 4
_FLOOR = 51
_PER_ROW, _MOST_SHOWN = 6, 12


def draw(canvas: Canvas, state: StandingsState) -> None:
    canvas.backdrop("n")
    if state.player:
        canvas.draw(characters.smile(state.player).scaled(2), 6, 1)
    if state.award:
        _draw_award(canvas, state.award)
    elif state.handicap:
        _draw_handicap(canvas, state.handicap, _blink(state))
    elif state.score is not None:
        _draw_score(canvas, state, state.score)
    else:
        _draw_podium(canvas, state)
    _draw_footer(canvas, state)


def next_frame(state: StandingsState) -> float:
    if state.handicap and _blink(state) < _BLINKS:
        return parts.next_tick(state, state.began_at, _BLINK_SECONDS)
    turn = parts.next_tick(state, state.began_at, HINT_SECONDS) if state.ready else NEVER
    return min(turn, parts.next_hop(state, state.figures))


def _blink(state: StandingsState) -> int:
    return min(ticks(state.seconds, _BLINK_SECONDS), _BLINKS)


def _draw_podium(canvas: Canvas, state: StandingsState) -> None:
    most = max(state.figures[0].wins, 1)
    pitch = min(WIDTH // len(state.figures), 30)
    left = (WIDTH - pitch * len(state.figures)) // 2
    for place, figure in enumerate(state.figures):
        middle = left + place * pitch + pitch // 2
        height = 9 + 14 * figure.wins // most
        top = _FLOOR - height - FACE_SIZE - 1 - parts.hop(state, figure)
        colour = characters.character(figure.player).colour
        canvas.fill(middle - 9, _FLOOR - height, 18, height, colour=colour)
        number = str(min(figure.wins, 99))
        canvas.text(number, middle, _FLOOR - height + 1, align="centre", lit=False, colour="k")
        canvas.draw(characters.face(figure.player), middle - FACE_SIZE // 2, top)
        if figure.wins == most:
            canvas.draw_centred(ICONS["crown"], middle, top - 5)


def _draw_score(canvas: Canvas, state: StandingsState, score: int) -> None:
    figure = state.figures[0]
    canvas.draw(characters.smile(figure.player).scaled(2), 6, 14 - parts.hop(state, figure))
    canvas.text(str(score), 84, 8, align="centre", scale=3, colour="y")
    if state.best is not None:
        canvas.draw(ICONS["crown"], 68, 37)
        canvas.text(str(state.best), 82, 38)
        if score >= state.best > 0:
            canvas.draw_centred(ICONS["crown"], 22, 7)


def _draw_award(canvas: Canvas, award: Award) -> None:
    canvas.draw_centred(award.picture, 64, 17)
    canvas.text(award.figure, 105, 14, align="centre", room=46, colour="y")
    canvas.paragraph(_(award.text), 0, 34, width=WIDTH, lines=2)


def _draw_handicap(canvas: Canvas, change: HandicapChange, blink: int) -> None:
    """Blinks the pictures that come or go, and then leaves the new count."""
    count = change.before if blink % 2 else change.after
    scale = 2 if max(change.before, change.after) <= _PER_ROW // 2 else 1
    for place in range(min(count, _MOST_SHOWN)):
        x, y = 44 + place % _PER_ROW * 14 * scale, 4 + place // _PER_ROW * 14
        canvas.draw(change.picture.scaled(scale), x, y)
    canvas.text(f"{change.after - change.before:+}", 22, 36, align="centre", scale=2, colour="y")
    canvas.text(_("in the next game"), 44, 40, room=WIDTH - 44)


def _draw_footer(canvas: Canvas, state: StandingsState) -> None:
    lobby = (LEFT, _("Lobby"))
    hints = [None, lobby, None, (RIGHT, _("Details")) if state.has_details else lobby]
    if state.offers_lesson:
        hints.insert(0, (UP, _("Lesson")))
    hint = hints[ticks(state.seconds, HINT_SECONDS) % len(hints)]
    if not state.ready:
        if state.queued:
            parts.hold_hint(canvas, state, (OK, _("Play now")), 14, widgets.FOOTER)
    elif hint:
        parts.hold_hint(canvas, state, hint, 14, widgets.FOOTER)
    else:
        canvas.draw(emblem(OK, 12), 14, widgets.FOOTER - 2)
        parts.go_bar(canvas, _("Play again"), 29, widgets.FOOTER - 1)
