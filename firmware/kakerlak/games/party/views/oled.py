"""Draws the scoreboard on the OLED."""

from kakerlak.games.party.rules import ROUNDS, STAKE
from kakerlak.games.party.views.board import COUNTED_SECONDS, Board, Phase
from kakerlak.kit.art import ART as KIT_ART
from kakerlak.kit.covers import picture_of
from kakerlak.kit.stage import places
from kakerlak.ui import characters
from kakerlak.ui.bitmap import HEIGHT, WIDTH
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import FACE_SIZE
from kakerlak.ui.scene import ticks
from kakerlak.ui.sprites import ICONS, Sheet
from kakerlak.ui.translation import _

ART = Sheet("kakerlak.games.party", "assets/oled.txt")
BEAT = 0.4

_LEFT = 52
_MIDDLE = (_LEFT + WIDTH) // 2


def draw(canvas: Canvas, board: Board) -> None:
    canvas.backdrop("i")
    if board.phase is Phase.DRUM_ROLL:
        canvas.draw_centred(KIT_ART["trophy"], WIDTH // 2, 26 + ticks(board.seconds, BEAT) % 2 * 2)
        for x in (24, WIDTH - 24):
            canvas.text("?", x, 16, align="centre", scale=3, colour="y")
        canvas.text(_("Who has won?"), WIDTH // 2, 54, align="centre")
    elif board.phase is Phase.NEXT and not board.newcomers:
        _draw_next(canvas, board)
    else:
        _draw_points(canvas, board)


def _draw_points(canvas: Canvas, board: Board) -> None:
    """Draws each face on a column as tall as its points, with its gain above."""
    most = max(*board.host.points.values(), 1)
    count = len(board.players)
    columns = places.grid(count, min(WIDTH // count, 30), across=count)
    for player, (offset, _y) in zip(board.players, columns, strict=True):
        seat, x, points = player.seat, WIDTH // 2 + offset, board.points[player.seat]
        height = 10 + 24 * points // most
        canvas.fill(x - 9, HEIGHT - height, 18, height, colour=characters.character(player).colour)
        canvas.text(str(points), x, HEIGHT - height + 2, align="centre", lit=False, colour="k")
        hops = seat in board.winners or seat in board.newcomers
        top = HEIGHT - height - FACE_SIZE - 1 - 2 * hops * (ticks(board.seconds, BEAT) % 2)
        face = characters.face(board.host.playing(player))
        canvas.draw(face, x - FACE_SIZE // 2, top)
        if seat in board.gains and board.seconds < COUNTED_SECONDS:
            canvas.text(f"+{board.gains[seat]}", x, top - 10, align="centre", colour="y")
        elif seat in board.leaders:
            canvas.draw_centred(ICONS["crown"], x, top - 6)


def _draw_next(canvas: Canvas, board: Board) -> None:
    game, number = board.host.next_game, len(board.played) + 1
    heading = _("Last game!") if board.is_last else _("Game {number}").format(number=number)
    canvas.draw(picture_of(game, "cover"), 0, 2)
    canvas.text(heading, _MIDDLE, 3, align="centre", room=WIDTH - _LEFT, colour="y")
    for number in range(ROUNDS):
        star = ICONS["star" if number <= len(board.played) else "star-empty"]
        blinks = number == len(board.played) and ticks(board.seconds, BEAT) % 2
        canvas.draw(star, _MIDDLE - 32 + 14 * number, 15 - 2 * blinks)
    if board.is_last:
        canvas.draw(ICONS["crown"], _MIDDLE - 30, 35)
        canvas.text(f"+{STAKE}", _MIDDLE + 6, 32, align="centre", scale=2)
    elif board.host.free_seat:
        canvas.paragraph(_("New here?\nSlap to join."), _LEFT, 30, width=WIDTH - _LEFT, lines=2)
    canvas.text(_(game.title), WIDTH // 2, 54, align="centre")
