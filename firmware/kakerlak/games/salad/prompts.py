"""What stands to the right of the card: whose turn it is, their word, and any help for them."""

from collections.abc import Collection
from functools import cache, lru_cache

from kakerlak.games.salad import art
from kakerlak.games.salad.art import ART, SMALL
from kakerlak.games.salad.names import Assist
from kakerlak.games.salad.rules import VEGETABLES, Word
from kakerlak.ui import hand
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import face
from kakerlak.ui.game import Player
from kakerlak.ui.table import Side, Table

X, TOP, WIDTH, HEIGHT = 95, 6, 32, 52
_FACE_TOP = {Side.TOP: TOP, Side.BOTTOM: TOP + HEIGHT - 32, Side.LEFT: 16, Side.RIGHT: 16}
_DIAMOND = ((10, 0), (20, 11), (10, 22), (0, 11))
"""Where the four vegetables are among a seat's buttons."""


def draw_player(canvas: Canvas, table: Table, player: Player, assists: Collection[Assist]) -> None:
    """Draws a large face, upright for its player and on their side, with a mark for each assist."""
    side = table.side(player.seat)
    quarters, top = table.view(player.seat).quarters, _FACE_TOP[side]
    if side is Side.RIGHT:
        canvas.fill(X, top - 1, WIDTH - 1, 34, lit=False)
    canvas.draw(_posed(face(player), 2, quarters), X - (side is Side.RIGHT), top)
    for place, assist in enumerate(sorted(assists)):
        y = top + 34 if side is Side.TOP else top - 10
        canvas.draw(ART[f"mark-{assist}"].facing(quarters), X + 10 * place, y)


def draw_word(canvas: Canvas, table: Table, player: Player, word: Word) -> None:
    """Draws a speech bubble whose tail ends at its speaker."""
    speaker = _posed(face(player), 1, table.view(player.seat).quarters)
    if table.side(player.seat) is Side.TOP:
        canvas.draw(art.bubble(word, tail_up=True), X, TOP + 18)
        canvas.draw(speaker, X + 12, TOP + 1)
    else:
        canvas.draw(art.bubble(word), X, TOP)
        canvas.draw(speaker, X, TOP + 35)


def draw_hint(canvas: Canvas, table: Table, player: Player, barred: Collection[Word]) -> None:
    _draw_with_face(canvas, table, player, choices(frozenset(barred)))


def draw_stop(canvas: Canvas, table: Table, player: Player) -> None:
    _draw_with_face(canvas, table, player, ART["stop"])


def draw_answer(canvas: Canvas, table: Table, seat: int, word: Word, seconds: float) -> None:
    """Draws the hand pressing a word's button, `seconds` after it came."""
    panel = Canvas(WIDTH, HEIGHT)
    hand.draw(panel, Button(word), 0, 0, seconds)
    canvas.draw(panel.picture().facing(2 * (table.view(seat) is Side.TOP)), X - 1, TOP)


@cache
def choices(barred: frozenset[Word]) -> Bitmap:
    """Returns the four vegetables as they lie under the hand, with a cross for each barred one."""
    canvas = Canvas(WIDTH, 34)
    for word, (x, y) in zip(VEGETABLES, _DIAMOND, strict=True):
        if word in barred:
            canvas.draw_centred(ART["cross-7"], x + SMALL // 2, y + SMALL // 2)
        else:
            canvas.draw(art.word_picture(word, SMALL).cut_out(), x, y)
    return canvas.picture()


def _draw_with_face(canvas: Canvas, table: Table, player: Player, picture: Bitmap) -> None:
    across = table.view(player.seat) is Side.TOP
    canvas.draw(_over_face(picture, face(player), across), X - 1, TOP)


@lru_cache(maxsize=32)
def _over_face(picture: Bitmap, portrait: Bitmap, upside_down: bool) -> Bitmap:
    panel = Canvas(WIDTH, HEIGHT)
    panel.draw_centred(picture, WIDTH // 2, 17)
    panel.draw(portrait, 8, HEIGHT - 16)
    return panel.picture().facing(2 * upside_down)


@lru_cache(maxsize=32)
def _posed(portrait: Bitmap, scale: int, quarters: int) -> Bitmap:
    return portrait.scaled(scale).facing(quarters)
