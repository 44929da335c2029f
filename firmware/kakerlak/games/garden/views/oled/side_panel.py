"""Draws the guided mode's side panel: the wanted half, the player, the king and the gate."""

from functools import lru_cache

from kakerlak.games.garden.rules import BLANK, Phase, Position
from kakerlak.games.garden.views import art
from kakerlak.games.garden.views.art import ART
from kakerlak.games.garden.views.oled import margins
from kakerlak.games.garden.views.oled.board import BOARD_WIDTH, Appearance
from kakerlak.ui import hand
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas

_LEFT = BOARD_WIDTH + 2
_CARD = 30
_KING, _LANE = 116, 12


def draw_grounds(canvas: Canvas, appearance: Appearance, position: Position, quarters: int) -> None:
    margins.draw_wall_and_gate(canvas, appearance, position, top=_CARD)
    margins.draw_pages(canvas, len(position.saved), _KING, 51)
    sign = ART["eye"] if position.phase is Phase.STUDY else appearance.face(position.player)
    canvas.draw_centred(sign.facing(quarters), _LEFT + 9, 39)
    canvas.draw_centred(ART["king"].facing(quarters), _KING + 6, 38)
    canvas.fill(_KING, 47, _LANE, 1, colour="q")
    canvas.fill(_KING, 45, -(-_LANE * position.fields_left // position.path), 3, colour="r")


def draw_wanted(canvas: Canvas, page: int, quarters: int) -> None:
    """Draws the half that is looked for, or a magnifying glass for BLANK."""
    canvas.draw(_card(page).facing(quarters), _LEFT, 0)


def draw_tree(canvas: Canvas) -> None:
    canvas.draw(ART["tree-30"], _LEFT, 0)


def draw_hand(canvas: Canvas, button: Button, seconds: float, quarters: int) -> None:
    card = Canvas(_CARD, _CARD)
    hand.draw(card, button, 3, 2, seconds, size=hand.SMALL)
    canvas.draw(card.picture().facing(quarters), _LEFT, 0)


def draw_large_hand(canvas: Canvas, button: Button, seconds: float, quarters: int) -> None:
    """Draws a hand that presses a button, in place of the whole panel. It cannot lie sideways."""
    sheet = Canvas(hand.LARGE.width, hand.LARGE.height)
    hand.draw(sheet, button, 0, 0, seconds)
    canvas.draw(sheet.picture().facing(2 * (quarters == 2)), BOARD_WIDTH, 4)


@lru_cache(maxsize=4)
def _card(page: int) -> Bitmap:
    card = Canvas(_CARD, _CARD)
    sprite = ART["peek-28"] if page == BLANK else art.half(page, 14, right=False).scaled(2)
    card.fill(0, 0, _CARD, _CARD, lit=False, colour="k")
    card.draw(art.grounded(sprite), 1, 1)
    return card.picture()
