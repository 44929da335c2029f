"""Draws what lies outside the wall: tree, king's path, gate, pages, and whose turn it is."""

from kakerlak.games.garden import art
from kakerlak.games.garden.art import ART
from kakerlak.games.garden.board import CELL, RIGHT, Appearance
from kakerlak.games.garden.rules import PAGES, PAGES_PER_STAR, Phase, Position
from kakerlak.ui import widgets
from kakerlak.ui.bitmap import HEIGHT, WIDTH
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.sprites import emblem
from kakerlak.ui.table import Table

_COLUMN = RIGHT + 3
_MIDDLE = _COLUMN + 8
_GATE = 3 * CELL
_PLAYER, _TASK, _BUTTON = 18, 29, 41
_LANE_TOP = 21


def draw_grounds(canvas: Canvas, appearance: Appearance, position: Position) -> None:
    canvas.draw(ART["tree"], 0, 0)
    _draw_lane(canvas, position)
    for y in range(0, _GATE, 6):
        canvas.fill(RIGHT, y, 2, 5)
    canvas.draw(ART["gate-open" if position.gate_is_open else "gate-shut"], RIGHT + 1, _GATE)
    for figure, cell in enumerate(position.figures):
        if cell is None:
            x, y = RIGHT + 4 + 7 * (figure % 2), _GATE + 3 + 7 * (figure // 2)
            canvas.draw(art.figure(appearance.figures[figure], 5), x, y)
    _draw_pages(canvas, len(position.saved))


def draw_task(canvas: Canvas, appearance: Appearance, position: Position, quarters: int) -> None:
    """Draws the player's figure, and what is asked of them."""
    if position.phase is Phase.STUDY:
        canvas.draw_centred(ART["eye"].turned(quarters), _MIDDLE, _PLAYER + 4)
        return
    figure = art.figure(appearance.figures[position.player], 12)
    canvas.draw_centred(figure.turned(quarters), _MIDDLE, _PLAYER)
    if position.phase in (Phase.FIRST_SLIDE, Phase.SECOND_SLIDE):
        for slide in range(1 + (position.phase is Phase.FIRST_SLIDE)):
            canvas.draw_centred(ART["slide"], _MIDDLE - 5 + 8 * slide, _TASK)
    else:
        sign = ART["flip" if position.phase is Phase.FLIP else "step"]
        canvas.draw_centred(sign.turned(quarters), _MIDDLE, _TASK)


def draw_skip(canvas: Canvas, *, chosen: bool, blink: bool) -> None:
    canvas.draw_centred(ART["skip"], _MIDDLE, _BUTTON)
    if chosen:
        _light_button(canvas, blink)


def draw_button(canvas: Canvas, button: Button, quarters: int, *, blink: bool) -> None:
    """Draws the button to press, in the place of the skip sign."""
    canvas.fill(_COLUMN, _BUTTON - 7, WIDTH, 14, lit=False)
    canvas.draw_centred(emblem(button, 12).turned(quarters), _MIDDLE, _BUTTON - blink)


def draw_hint(canvas: Canvas, button: Button, quarters: int, *, blink: bool) -> None:
    """Draws the button that a learner should press, in the place of the player and the task."""
    canvas.fill(_COLUMN, _PLAYER - 6, WIDTH, 23, lit=False)
    canvas.draw_centred(emblem(button, 12).turned(quarters), _MIDDLE, _PLAYER + 5)
    if not blink:
        canvas.fill(_COLUMN, _PLAYER - 4, WIDTH, 2)
        canvas.fill(_COLUMN, _PLAYER + 12, WIDTH, 2)


def draw_turn(canvas: Canvas, table: Table, seat: int) -> None:
    """Draws a tab on the panel's edge, in front of the seat."""
    canvas.fill(*widgets.edge_box(table, seat, length=22, depth=3), lit=False)
    canvas.fill(*widgets.edge_box(table, seat, length=18, depth=2))


def _light_button(canvas: Canvas, blink: bool) -> None:
    grown = int(blink)
    canvas.invert(_COLUMN + 1 - grown, _BUTTON - 5 - grown, 15 + 2 * grown, 11 + 2 * grown)


def _draw_pages(canvas: Canvas, saved: int) -> None:
    """Draws the pages saved, in a row for each star."""
    for page in range(PAGES):
        x, y = _COLUMN + 1 + 4 * (page % PAGES_PER_STAR), 4 * (page // PAGES_PER_STAR)
        if page < saved:
            canvas.fill(x, y, 3, 3)
        else:
            canvas.fill(x + 1, y + 1, 1, 1)


def _draw_lane(canvas: Canvas, position: Position) -> None:
    """The king comes up toward the crown, with a footprint for each field that he has left."""
    king = ART["king"]
    length = HEIGHT - king.height - _LANE_TOP

    def y_of(field: int) -> int:
        return _LANE_TOP + length * (position.path - field) // position.path

    canvas.draw(ART["crown"], 2, _LANE_TOP - 6)
    for field in range(position.king + 1, position.path + 1):
        canvas.fill(2 + 4 * (field % 2), y_of(field), 3, 1)
    canvas.draw(king, 0, y_of(position.king))
