"""Draws a contest's players on the OLED, in a column on either side of the game's own picture."""

from collections.abc import Sequence
from dataclasses import replace

from kakerlak.kit.art import ART
from kakerlak.kit.rounds.hooks import Hooks
from kakerlak.kit.rounds.view import Phase, View
from kakerlak.ui import font
from kakerlak.ui.bitmap import HEIGHT, WIDTH
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import face
from kakerlak.ui.sprites import ICONS

_ROW = 21
_FACE_FROM_EDGE, _SCORE_FROM_EDGE = 10, 24


def draw(canvas: Canvas, game: Hooks, view: View) -> None:
    view = replace(view, spots=_spots(list(view.players)))
    # Scores would crowd the question, and would flicker if every quick turn showed them.
    has_news = view.phase is Phase.VERDICT and (view.tally.gains or view.question.seats is None)
    tells_scores = has_news and not game.together
    for seat in view.players:
        quarters = canvas.table.view(seat).quarters
        _draw_player(canvas, view, seat, quarters)
        if tells_scores:
            _draw_score(canvas, view, seat, quarters)
    game.draw(canvas, view)


def _spots(seats: Sequence[int]) -> dict[int, tuple[int, int]]:
    """Returns each face's middle. They go clockwise, as the seats do, from the bottom left."""
    half = (len(seats) + 1) // 2
    spots: dict[int, tuple[int, int]] = {}
    for x, column in (
        (_FACE_FROM_EDGE, seats[:half][::-1]),
        (WIDTH - _FACE_FROM_EDGE, seats[half:]),
    ):
        top = HEIGHT // 2 - (len(column) - 1) * _ROW // 2 - 1
        spots |= {seat: (x, top + row * _ROW) for row, seat in enumerate(column)}
    return spots


def _is_marked(view: View, seat: int) -> bool:
    """Returns whether a seat has just scored, or has given an answer that may yet score."""
    if view.phase is Phase.VERDICT:
        return view.tally.gains.get(seat, 0) > 0
    return seat in view.round.answers and (view.is_secret or seat in view.round.right)


def _draw_player(canvas: Canvas, view: View, seat: int, quarters: int) -> None:
    """Draws a face, turned to its player, and a dot for each star."""
    (x, y), round = view.spots[seat], view.round
    if seat in round.wrong and not view.is_secret:
        canvas.draw_centred(ART["cross"], x, y)
    elif seat in view.new_stars and view.phase is Phase.LEAD_IN:
        canvas.draw_centred(ICONS["star"].scaled(2), x, y)
    else:
        canvas.draw_centred(face(view.players[seat]).turned(quarters), x, y)
    shows_turn = view.turn and not (view.phase is Phase.VERDICT and view.tally.gains)
    if seat == view.turn if shows_turn else _is_marked(view, seat):
        canvas.invert(x - 9, y - 9, 18, 18)
    for star in range(view.stars[seat]):
        canvas.fill(x - view.stars[seat] + 2 * star + 1, y + 10, 1, 1, colour="y")


def _draw_score(canvas: Canvas, view: View, seat: int, quarters: int) -> None:
    x, y = view.spots[seat]
    score = font.SMALL.render(str(min(view.tally.scores[seat], 99))).turned(quarters)
    canvas.draw_centred(score, _SCORE_FROM_EDGE if x < WIDTH // 2 else WIDTH - _SCORE_FROM_EDGE, y)
