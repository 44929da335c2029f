"""The OLED's pictures of a streak's end, a player's figures and the best streaks."""

from kakerlak.games.salad.rules.referee import Figures, Turn
from kakerlak.games.salad.views.oled import table as turn_view
from kakerlak.games.salad.views.oled.mistake import rule_picture
from kakerlak.games.salad.views.state import RULES, Streaks, TableState, figure_rows, streak_rows
from kakerlak.kit.art import ART
from kakerlak.kit.awards import LONGEST_RUN
from kakerlak.ui import widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import face
from kakerlak.ui.game import Player
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.table import Table
from kakerlak.ui.translation import _


def draw_streak(
    canvas: Canvas, player: Player, score: int, streaks: Streaks, place: int | None
) -> None:
    canvas.text(str(score), 27, 1, align="centre", scale=3)
    canvas.text(_("in a row"), 27, 24, align="centre", room=56)
    canvas.draw(face(player).scaled(2), 11, 32)
    _draw_streaks(canvas, streaks, 56, 12, mark=place)


def draw_best_streaks(canvas: Canvas, streaks: Streaks) -> None:
    widgets.title(canvas, _("Streaks"))
    canvas.draw_centred(LONGEST_RUN.picture, 22, 32)
    _draw_streaks(canvas, streaks, 46, 13)


def _draw_streaks(
    canvas: Canvas, streaks: Streaks, x: int, y: int, mark: int | None = None
) -> None:
    """Draws the best streaks in 72 × 40 pixels, with an arrow at the place `mark`."""
    for place, (name, score) in enumerate(streak_rows(streaks)):
        row = y + place * 8
        canvas.text(name, x + 8, row, room=48)
        canvas.text(score, x + 72, row, align="right")
        if place == mark:
            canvas.draw(ICONS["right"], x, row)


def draw_figures(canvas: Canvas, player: Player, figures: Figures) -> None:
    canvas.draw(face(player), 5, 1)
    for row, (icon, text) in enumerate(figure_rows(figures)):
        canvas.draw(ICONS[icon], 32, 10 * row)
        canvas.text(text, 44, 10 * row + 1, room=84)
    if figures.worst:
        canvas.draw(rule_picture(figures.worst), 0, 20)
        canvas.text(_("Most often:"), 32, 23, room=96)
        canvas.paragraph(_(RULES[figures.worst]), 32, 33, width=96, lines=2, align="left")
    elif figures.milliseconds is not None:
        canvas.draw(ICONS["star"].scaled(2), 4, 27)
        canvas.text(_("Flawless!"), 32, 33, room=96)


def draw_title(canvas: Canvas, player: Player, title: str, figure: str) -> None:
    """Draws the title of a moment that is about to be played again."""
    canvas.text(_(title), WIDTH // 2, 6, align="centre")
    canvas.draw(face(player).scaled(2), 10, 24)
    canvas.text(figure, 86, 33, align="centre", scale=2)


def draw_replay(canvas: Canvas, table: Table, state: TableState, turn: Turn) -> None:
    turn_view.draw(canvas, table, state)
    if state.now >= state.judged_at:
        canvas.draw_centred(ART["cross" if turn.broken else "tick"], 80, 46)
