"""Draws the cursor and an offer's buttons on the garden."""

from kakerlak.games.garden.controls.offers import Task
from kakerlak.games.garden.controls.picker import Picker
from kakerlak.games.garden.rules import CELLS, Cell
from kakerlak.games.garden.views.stage import figures
from kakerlak.games.garden.views.stage.art import ART, CELL, PILLOW, middle
from kakerlak.games.garden.views.state import State
from kakerlak.games.garden.views.still import draw_still
from kakerlak.kit.stage import art as kit
from kakerlak.kit.stage import motion, sparkle
from kakerlak.kit.views.facing import turned_to
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas

_GATE = (263, 140)


def draw(canvas: Canvas, state: State) -> None:
    if isinstance(state.controls, Picker):
        _draw_cursor(canvas, state, state.controls)
    if state.controls and state.awaited:
        draw_still(canvas, _make_touchable)
    if state.marks:
        _draw_offer(canvas, state)


def _draw_cursor(canvas: Canvas, state: State, picker: Picker) -> None:
    """Draws the cursor, and the pillow that skips a move."""
    if picker.passing or not (picker.holding or state.hint):
        canvas.draw_centred(ART["pillow"], *PILLOW, touch="skip" if state.awaited else None)
    if picker.passing:
        canvas.draw_centred(ART["pillow-cursor"], *PILLOW)
    else:
        point = state.moved(middle(picker.cell), CELL, motion.ease_in_out)
        needs_a_direction = picker.holding and not picker.preview
        frame = ART["cursor"].recoloured("cya", "ord") if needs_a_direction else ART["cursor"]
        canvas.draw_centred(frame, *point)


def _draw_offer(canvas: Canvas, state: State) -> None:
    """Draws each button on its cell. All are small for a ride, or beside a half or figures."""
    if is_ride := state.task is Task.RIDE:
        sparkle.twinkle(canvas, *_GATE, state.seconds, 16)
    is_shared = any(cell in state.position.figures for cell in state.marks.values())
    size = 20 if is_ride or state.revealed or is_shared else 32
    for button, cell in state.marks.items():
        _touchable(canvas, cell, button)
        if cell == state.revealed or button is state.picked:
            canvas.draw_centred(ART["cursor"], *middle(cell))
        x, y = figures.button_place(state, cell)
        if cell == state.revealed:
            x, y = x + 12, y + 9
        sprite = kit.button(button, size, down=button is state.picked).outlined("w")
        with turned_to(canvas, state.reader, (x, y - 6 * (button is state.nudged))):
            canvas.draw_centred(motion.popped(sprite, state.seconds), 0, 0)


def _make_touchable(canvas: Canvas) -> None:
    for number, cell in enumerate(CELLS):
        _touchable(canvas, cell, number)


def _touchable(canvas: Canvas, cell: Cell, touch: Button | int) -> None:
    x, y = middle(cell)
    canvas.touchable(x - CELL[0] // 2, y - CELL[1] // 2, *CELL, touch)
