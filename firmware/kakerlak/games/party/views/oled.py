"""Draws the scoreboard on the OLED."""

from kakerlak.games.party.rules import ROUNDS
from kakerlak.games.party.views.board import COUNTED_SECONDS, Board, Guest, Phase
from kakerlak.kit.art import ART as KIT_ART
from kakerlak.ui import characters
from kakerlak.ui.bitmap import HEIGHT, WIDTH
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import FACE_SIZE, FACES
from kakerlak.ui.game import Game
from kakerlak.ui.scene import ticks
from kakerlak.ui.sprites import ICONS, Sheet
from kakerlak.ui.translation import _

ART = Sheet("kakerlak.games.party", "assets/oled.txt")
BEAT = 0.4

_LEFT = 52
_MIDDLE = (_LEFT + WIDTH) // 2


def draw(canvas: Canvas, board: Board) -> None:
    canvas.backdrop("i")
    has_newcomer = any(guest.is_new for guest in board.guests)
    if board.phase is Phase.DRUM_ROLL:
        canvas.draw_centred(KIT_ART["trophy"], WIDTH // 2, 26 + ticks(board.seconds, BEAT) % 2 * 2)
        for x in (24, WIDTH - 24):
            canvas.text("?", x, 16, align="centre", scale=3, colour="y")
        canvas.text(_("Who has won?"), WIDTH // 2, 54, align="centre")
    elif board.phase is Phase.NEXT and board.coming and not has_newcomer:
        _draw_next(canvas, board, board.coming)
    else:
        _draw_points(canvas, board)


def _draw_points(canvas: Canvas, board: Board) -> None:
    """Draws each face on a column as tall as its points, with its gain above."""
    most = max(max(guest.points for guest in board.guests), 1)
    pitch = min(WIDTH // len(board.guests), 30)
    left = (WIDTH - pitch * len(board.guests) + pitch) // 2
    for place, guest in enumerate(board.guests):
        x, points = left + place * pitch, board.shown_points(guest)
        height = 10 + 24 * points // most
        canvas.fill(x - 9, HEIGHT - height, 18, height, colour=_colour(guest))
        canvas.text(str(points), x, HEIGHT - height + 2, align="centre", lit=False, colour="k")
        hops = guest.won or guest.is_new
        top = HEIGHT - height - FACE_SIZE - 1 - 2 * hops * (ticks(board.seconds, BEAT) % 2)
        face = FACES["robot-1"] if guest.away else characters.face(guest.player)
        canvas.draw(face, x - FACE_SIZE // 2, top)
        if guest.gain and board.seconds < COUNTED_SECONDS:
            canvas.text(f"+{guest.gain}", x, top - 10, align="centre", colour="y")
        elif guest.points == most and board.played:
            canvas.draw_centred(ICONS["crown"], x, top - 6)


def _draw_next(canvas: Canvas, board: Board, game: Game) -> None:
    canvas.draw(game.cover(), 0, 2)
    canvas.text(board.heading, _MIDDLE, 3, align="centre", room=WIDTH - _LEFT, colour="y")
    for number in range(ROUNDS):
        star = ICONS["star" if number <= len(board.played) else "star-empty"]
        blinks = number == len(board.played) and ticks(board.seconds, BEAT) % 2
        canvas.draw(star, _MIDDLE - 32 + 14 * number, 15 - 2 * blinks)
    if board.stake:
        canvas.draw(ICONS["crown"], _MIDDLE - 26, 35)
        canvas.text(f"+{board.stake}", _MIDDLE + 6, 32, align="centre", scale=2)
    elif board.has_room:
        canvas.paragraph(_("New here?\nSlap to join."), _LEFT, 30, width=WIDTH - _LEFT, lines=2)
    canvas.text(_(game.title), WIDTH // 2, 54, align="centre")


def _colour(guest: Guest) -> str:
    return characters.character(guest.player).colour
