"""What stands to the right of the card: whose turn it is, their word, and any help for them."""

from collections.abc import Collection

from kakerlak.games.salad.rules import Word
from kakerlak.games.salad.rules.referee import Assist
from kakerlak.games.salad.views.oled import art
from kakerlak.games.salad.views.oled.art import ART
from kakerlak.games.salad.views.state import TableState
from kakerlak.kit import art as kit_art
from kakerlak.kit.views.facing import half_turns, sideways_turns
from kakerlak.ui import hand
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import face
from kakerlak.ui.game import Player
from kakerlak.ui.table import Side, Table

X, TOP, WIDTH, HEIGHT = 95, 6, 32, 52
_FACE_TOP = {Side.TOP: TOP, Side.BOTTOM: TOP + HEIGHT - 32, Side.LEFT: 16, Side.RIGHT: 16}


def draw(canvas: Canvas, table: Table, state: TableState) -> None:
    if state.word:
        _draw_word(canvas, table, state.playing(state.speaker), state.word)
    elif state.drumming:
        _draw_over_face(canvas, table, kit_art.ART["stop"], state.player)
    elif state.safe and state.waited >= state.hand_seconds:
        quarters = table.view(state.seat).quarters
        _draw_hand(canvas, state.safe[0], state.waited - state.hand_seconds, quarters)
    elif state.safe:
        _draw_over_face(canvas, table, kit_art.safe_buttons(state.safe), state.player)
    else:
        _draw_player(canvas, table, state.player, state.assists)


def _draw_player(canvas: Canvas, table: Table, player: Player, assists: Collection[Assist]) -> None:
    """Draws a large face, upright for its player and on their side, with a mark for each assist."""
    side = table.side(player.seat)
    quarters, top = table.view(player.seat).quarters, _FACE_TOP[side]
    if side is Side.RIGHT:
        canvas.fill(X, top - 1, WIDTH - 1, 34, lit=False)
    canvas.draw(face(player).scaled(2).turned(quarters), X - (side is Side.RIGHT), top)
    for place, assist in enumerate(sorted(assists)):
        y = top + 34 if side is Side.TOP else top - 10
        canvas.draw(ART[f"mark-{assist}"].turned(quarters), X + 10 * place, y)


def _draw_word(canvas: Canvas, table: Table, player: Player, word: Word) -> None:
    """Draws a speech bubble whose tail ends at its speaker."""
    speaker = face(player).turned(table.view(player.seat).quarters)
    if table.side(player.seat) is Side.TOP:
        canvas.draw(art.bubble(word, tail_up=True), X, TOP + 18)
        canvas.draw(speaker, X + 12, TOP + 1)
    else:
        canvas.draw(art.bubble(word), X, TOP)
        canvas.draw(speaker, X, TOP + 35)


def _draw_hand(canvas: Canvas, button: Button, seconds: float, quarters: int) -> None:
    """Draws the hand that presses a button. Seen from the side, only a small one has room."""
    middle = X - 1 + WIDTH // 2, TOP + HEIGHT // 2
    with canvas.clipped(X - 1, TOP, WIDTH, HEIGHT), canvas.turned(quarters, *middle):
        if quarters % 2:
            hand.draw(canvas, button, X + 2, TOP + 13, seconds, size=hand.SMALL)
        else:
            hand.draw(canvas, button, X - 1, TOP, seconds)


def _draw_over_face(canvas: Canvas, table: Table, picture: Bitmap, player: Player) -> None:
    """Draws a picture over a player's face, each of them upright for that player."""
    x, sideways = X - 1 + WIDTH // 2, sideways_turns(table, player.seat)
    with canvas.turned(half_turns(table, player.seat), x, TOP + HEIGHT // 2):
        canvas.draw_centred(picture.turned(sideways), x, TOP + 17)
        canvas.draw_centred(face(player).turned(sideways), x, TOP + HEIGHT - 8)
