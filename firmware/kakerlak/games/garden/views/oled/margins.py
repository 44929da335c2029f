"""Draws what lies outside the wall: tree, king's path, gate, pages, and whose turn it is."""

from kakerlak.games.garden.rules import PAGES, PAGES_PER_STAR, Phase, Position
from kakerlak.games.garden.views.art import ART
from kakerlak.games.garden.views.oled import board
from kakerlak.games.garden.views.oled.board import BOARD_WIDTH, CELL, LEFT, Appearance
from kakerlak.ui import widgets
from kakerlak.ui.bitmap import HEIGHT, WIDTH, Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.sprites import emblem
from kakerlak.ui.table import Table

_COLUMN = LEFT + BOARD_WIDTH + 3
_MIDDLE = _COLUMN + 8
_GATE = 3 * CELL
_PLAYER, _TASK, _BUTTON = 20, 32, 42
_LANE_TOP = 21


def draw_grounds(canvas: Canvas, appearance: Appearance, position: Position) -> None:
    canvas.draw(ART["tree"], 0, 0)
    _draw_lane(canvas, position)
    draw_wall_and_gate(canvas, appearance, position)
    draw_pages(canvas, len(position.saved), _COLUMN + 3, 0)


def draw_wall_and_gate(
    canvas: Canvas, appearance: Appearance, position: Position, top: int = 0
) -> None:
    """Draws the wall from row `top` down, and the gate with the figures that are out."""
    x = appearance.left + BOARD_WIDTH
    for y in range(top, _GATE, 6):
        canvas.fill(x, y, 2, 5, colour="h")
    canvas.draw(ART["gate-open" if position.gate_is_open else "gate-shut"], x + 1, _GATE)
    if out := [figure for figure, cell in enumerate(position.figures) if cell is None]:
        board.draw_figures(canvas, appearance, out, x + 2, _GATE)


def draw_task(canvas: Canvas, appearance: Appearance, position: Position, quarters: int) -> None:
    """Draws the player's face, and what is asked of them."""
    if position.phase is Phase.STUDY:
        canvas.draw_centred(ART["eye"].facing(quarters), _MIDDLE, _PLAYER)
        return
    draw_face(canvas, appearance.face(position.player), quarters)
    if position.phase in (Phase.FIRST_SLIDE, Phase.SECOND_SLIDE):
        for slide in range(1 + (position.phase is Phase.FIRST_SLIDE)):
            canvas.draw_centred(ART["slide"], _MIDDLE - 5 + 8 * slide, _TASK)
    else:
        sign = ART["flip" if position.phase is Phase.FLIP else "step"]
        canvas.draw_centred(sign.facing(quarters), _MIDDLE, _TASK)


def draw_face(canvas: Canvas, face: Bitmap, quarters: int) -> None:
    canvas.fill(_COLUMN, _PLAYER - 8, WIDTH, 16, lit=False)
    canvas.draw_centred(face.facing(quarters), _MIDDLE, _PLAYER)


def draw_skip(canvas: Canvas, *, chosen: bool, blink: bool) -> None:
    canvas.draw_centred(ART["skip"], _MIDDLE, _BUTTON)
    if chosen:
        _light_button(canvas, blink)


def draw_button(canvas: Canvas, button: Button, quarters: int, *, blink: bool) -> None:
    """Draws the button to press, in the place of the skip sign."""
    canvas.fill(_COLUMN, _BUTTON - 6, WIDTH, 12, lit=False)
    canvas.draw_centred(emblem(button, 12).facing(quarters), _MIDDLE, _BUTTON - blink)


def draw_hint(canvas: Canvas, button: Button, quarters: int, *, blink: bool) -> None:
    """Draws the button that a learner should press, in the place of the player and the task."""
    canvas.fill(_COLUMN, _PLAYER - 8, WIDTH, 25, lit=False)
    canvas.draw_centred(emblem(button, 12).facing(quarters), _MIDDLE, _PLAYER + 3)
    if not blink:
        canvas.fill(_COLUMN, _PLAYER - 6, WIDTH, 2, colour="y")
        canvas.fill(_COLUMN, _PLAYER + 10, WIDTH, 2, colour="y")


def draw_turn(canvas: Canvas, table: Table, seat: int) -> None:
    """Draws a tab on the panel's edge, in front of the seat."""
    canvas.fill(*widgets.edge_box(table, seat, length=22, depth=3), lit=False)
    canvas.fill(*widgets.edge_box(table, seat, length=18, depth=2), colour="y")


def _light_button(canvas: Canvas, blink: bool) -> None:
    grown = int(blink)
    canvas.invert(_COLUMN + 1 - grown, _BUTTON - 5 - grown, 15 + 2 * grown, 11 + 2 * grown)


def draw_pages(canvas: Canvas, saved: int, left: int, top: int) -> None:
    """Draws the pages saved, in a row for each star."""
    for page in range(PAGES):
        x, y = left + 3 * (page % PAGES_PER_STAR), top + 4 * (page // PAGES_PER_STAR)
        if page < saved:
            canvas.fill(x, y, 2, 3, colour="y")
        else:
            canvas.fill(x, y + 1, 1, 1, colour="g")


def _draw_lane(canvas: Canvas, position: Position) -> None:
    """Draws the king on his way up to the crown, with a footprint for each field left."""
    king = ART["king"]
    length = HEIGHT - king.height - _LANE_TOP

    def y_of(field: int) -> int:
        return _LANE_TOP + length * (position.path - field) // position.path

    canvas.draw(ART["crown"], 2, _LANE_TOP - 6)
    for field in range(position.king + 1, position.path + 1):
        canvas.fill(2 + 4 * (field % 2), y_of(field), 3, 1, colour="t")
    canvas.draw(king, 0, y_of(position.king))
