"""Draws the buttons on the garden. In every mode, a button lies where pressing it leads."""

from collections.abc import Sequence
from itertools import pairwise

from kakerlak.games.garden.controls.offers import Route
from kakerlak.games.garden.controls.picker import Picker
from kakerlak.games.garden.rules import CELLS, DIRECTIONS, Cell, Direction, distance, shifted
from kakerlak.games.garden.views.stage import figures
from kakerlak.games.garden.views.stage.art import ART, CELL, PILLOW, cursor, middle
from kakerlak.games.garden.views.state import State
from kakerlak.games.garden.views.still import draw_still
from kakerlak.kit.stage import art as kit
from kakerlak.kit.stage import motion, sparkle
from kakerlak.kit.stage.motion import Point
from kakerlak.kit.views.facing import turned_to
from kakerlak.ui.buttons import VEGETABLES, Button
from kakerlak.ui.canvas import Canvas

_BEFORE_THE_PILLOW = (261, 120)
_GATE = (263, 140)


def draw(canvas: Canvas, state: State) -> None:
    if isinstance(state.controls, Picker):
        _draw_picker(canvas, state, state.controls)
    if state.controls and state.awaited:
        draw_still(canvas, _make_touchable)
    if state.offer and state.marks:
        _draw_offer(canvas, state, state.offer.routes)


def _draw_picker(canvas: Canvas, state: State, picker: Picker) -> None:
    """Draws the cursor, the pillow that skips a move, and a signpost for each way to go."""
    if picker.passing or None in state.signposts or not (picker.holding or state.hint):
        canvas.draw_centred(ART["pillow"], *PILLOW, touch="skip" if state.awaited else None)
    if picker.passing:
        canvas.draw_centred(ART["pillow-cursor"], *PILLOW)
    else:
        point = state.moved(middle(picker.cell), CELL, motion.ease_in_out)
        canvas.draw_centred(cursor(held=picker.holding and not picker.preview), *point)
    table, seat = state.stage.table, state.asked.seat
    for cell, way in state.signposts.items():
        button = next(button for button in VEGETABLES if table.direction(seat, button) == way)
        point = figures.button_place(state, cell) if cell else _BEFORE_THE_PILLOW
        if cell is None or cell not in state.destinations:
            point = shifted(point, way, -3)
            _draw_arrowhead(canvas, shifted(point, way, 14), way)
        with turned_to(canvas, seat, point):
            canvas.draw_centred(kit.button(button, 20), 0, 0)


def _draw_offer(canvas: Canvas, state: State, routes: Sequence[Route]) -> None:
    """Draws each button on its cell. It is small where figures, a half or a route must show."""
    if routes:
        draw_still(canvas, _draw_roads, routes, tuple(state.position.inside))
        sparkle.twinkle(canvas, *_GATE, state.seconds, 16)
    for button, cell in state.marks.items():
        _touchable(canvas, cell, button)
        if cell == state.revealed or button is state.picked:
            canvas.draw_centred(ART["cursor"], *middle(cell))
        (x, y), is_taken = figures.button_place(state, cell), cell in state.destinations
        if cell == state.revealed:
            x, y = x + 17, y + 12
        elif is_taken:
            canvas.draw_centred(ART["plinth"], x, y)
        size = 20 if routes or is_taken or cell == state.revealed else 32
        sprite = kit.button(button, size, down=button is state.picked).outlined("w")
        with turned_to(canvas, state.reader, (x, y - 6 * (button is state.nudged))):
            canvas.draw_centred(motion.popped(sprite, state.seconds), 0, 0)


def _draw_roads(canvas: Canvas, routes: Sequence[Route], lawns: Sequence[Cell]) -> None:
    """Draws a road from each rider to where the ride ends, with an arrowhead into each cell."""
    legs = [leg for route in routes for leg in pairwise(dict.fromkeys(route))]
    for colour, inset in (("h", 0), ("8", 2)):
        for (x, y), (to_x, to_y) in (sorted(map(middle, leg)) for leg in legs):
            width, height = (size - 2 * inset for size in CELL)
            left, top = x - width // 2, y - height // 2
            canvas.fill(left, top, to_x - x + width, to_y - y + height, colour=colour)
    for cell in lawns:
        canvas.draw_centred(ART["tile-lawn"], *middle(cell))
    for start, end in legs:
        steps = distance(start, end)
        way = (end[0] - start[0]) // steps, (end[1] - start[1]) // steps
        for step in range(1, steps + 1):
            _draw_arrowhead(canvas, shifted(middle(shifted(start, way, step)), way, -15), way)


def _draw_arrowhead(canvas: Canvas, point: Point, way: Direction) -> None:
    canvas.draw_centred(ART["arrowhead"].turned(DIRECTIONS.index(way)), *point)


def _make_touchable(canvas: Canvas) -> None:
    for number, cell in enumerate(CELLS):
        _touchable(canvas, cell, number)


def _touchable(canvas: Canvas, cell: Cell, touch: Button | int) -> None:
    x, y = middle(cell)
    canvas.touchable(x - CELL[0] // 2, y - CELL[1] // 2, *CELL, touch)
