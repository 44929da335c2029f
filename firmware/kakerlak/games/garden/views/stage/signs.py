"""Draws the cursor and the buttons on the garden."""

from collections.abc import Sequence
from itertools import pairwise

from kakerlak.games.garden.controls.offers import Route
from kakerlak.games.garden.controls.picker import Picker
from kakerlak.games.garden.rules import BLANK, CELLS, DIRECTIONS, Cell, Direction, distance, shifted
from kakerlak.games.garden.views.stage import figures
from kakerlak.games.garden.views.stage.art import ART, CELL, PILLOW, cursor, middle
from kakerlak.games.garden.views.state import State
from kakerlak.games.garden.views.still import draw_still
from kakerlak.kit.stage import art as kit
from kakerlak.kit.stage import motion, sparkle
from kakerlak.kit.views.facing import turned_to
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas

_GATE = (263, 140)
_DOTS_PER_CELL = 3
_CLOSEST = (-7, -1, 5, 5, 5)
"""How far beyond a cell's edge a signpost must lie, for none to four figures on the cell."""


def draw(canvas: Canvas, state: State) -> None:
    if isinstance(state.controls, Picker):
        _draw_cursor(canvas, state, state.controls)
    if state.controls and state.awaited:
        draw_still(canvas, _make_touchable)
    if state.offer and state.marks:
        _draw_offer(canvas, state, state.offer.routes)


def draw_signposts(canvas: Canvas, state: State, picker: Picker) -> None:
    """Draws a cross of vegetables round the cursor, each with an arrowhead."""
    held = picker.preview
    cell = shifted(picker.cell, held.direction, held.distance) if held else picker.cell
    for button, way in state.signposts.items():
        if picker.passing:
            point = shifted(PILLOW, way, 25)
        else:
            edge = CELL[way[1] != 0] // 2
            point = shifted(middle(cell), way, edge + _lean(state, cell, way))
        canvas.draw_centred(
            ART["arrowhead"].turned(DIRECTIONS.index(way)), *shifted(point, way, 12)
        )
        with turned_to(canvas, state.asked.seat, point):
            canvas.draw_centred(ART[f"tag-{button}"], 0, 0)


def _lean(state: State, cell: Cell, way: Direction) -> int:
    """Returns how far beyond the cell's edge a signpost lies, to spare halves and figures."""
    beside, cells, position = shifted(cell, way), state.destinations, state.position
    shows_a_half = beside in position.open and position.half(beside) != BLANK
    if shows_a_half or beside in cells or beside not in CELLS:
        return _CLOSEST[cells.count(cell)]
    return 9


def _draw_cursor(canvas: Canvas, state: State, picker: Picker) -> None:
    """Draws the cursor, and the pillow that skips a move."""
    if picker.passing or not (picker.holding or state.hint):
        canvas.draw_centred(ART["pillow"], *PILLOW, touch="skip" if state.awaited else None)
    if picker.passing:
        canvas.draw_centred(ART["pillow-cursor"], *PILLOW)
    else:
        point = state.moved(middle(picker.cell), CELL, motion.ease_in_out)
        canvas.draw_centred(cursor(held=picker.holding and not picker.preview), *point)


def _draw_offer(canvas: Canvas, state: State, routes: Sequence[Route]) -> None:
    """Draws each button on its cell. All are small if a trail, a half or figures need room."""
    if routes:
        draw_still(canvas, _draw_trails, routes, tuple(state.position.inside))
        sparkle.twinkle(canvas, *_GATE, state.seconds, 16)
    is_shared = any(cell in state.position.figures for cell in state.marks.values())
    size = 20 if routes or state.revealed or is_shared else 32
    for button, cell in state.marks.items():
        _touchable(canvas, cell, button)
        if cell == state.revealed or button is state.picked:
            canvas.draw_centred(ART["cursor"], *middle(cell))
        x, y = figures.button_place(state, cell)
        if cell == state.revealed:
            x, y = x + 17, y + 12
        sprite = kit.button(button, size, down=button is state.picked).outlined("w")
        with turned_to(canvas, state.reader, (x, y - 6 * (button is state.nudged))):
            canvas.draw_centred(motion.popped(sprite, state.seconds), 0, 0)


def _draw_trails(canvas: Canvas, routes: Sequence[Route], lawns: Sequence[Cell]) -> None:
    """Draws a pad where each ride ends, and dots that lead there from the rider."""
    for start, end in sorted({leg for route in routes for leg in pairwise(route)}):
        dots = _DOTS_PER_CELL * distance(start, end)
        for dot in range(dots):
            canvas.draw_centred(ART["dot"], *motion.between(middle(start), middle(end), dot / dots))
    for route in routes:
        canvas.draw_centred(ART["pad"], *middle(route[-1]))
    for cell in lawns:
        canvas.draw_centred(ART["tile-lawn"], *middle(cell))


def _make_touchable(canvas: Canvas) -> None:
    for number, cell in enumerate(CELLS):
        _touchable(canvas, cell, number)


def _touchable(canvas: Canvas, cell: Cell, touch: Button | int) -> None:
    x, y = middle(cell)
    canvas.touchable(x - CELL[0] // 2, y - CELL[1] // 2, *CELL, touch)
