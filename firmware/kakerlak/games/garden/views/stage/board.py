"""Draws the tiles and halves, with the cursor or the vegetables of an offer."""

from contextlib import nullcontext

from kakerlak.games.garden.animation import Show
from kakerlak.games.garden.controls.offers import Task
from kakerlak.games.garden.controls.picker import Picker, StudyCursor
from kakerlak.games.garden.rules import BLANK, CELLS, COLUMNS, ROWS, Cell, Step, shifted
from kakerlak.games.garden.views.stage import figures
from kakerlak.games.garden.views.stage.art import (
    ART,
    CELL_HEIGHT,
    CELL_WIDTH,
    draw_half,
    facing,
    middle,
    popping,
)
from kakerlak.games.garden.views.state import State
from kakerlak.kit.stage import art as kit
from kakerlak.kit.stage import motion, sparkle
from kakerlak.kit.stage.art import icon
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas

_ARROWS = {(0, -1): "up", (1, 0): "right", (0, 1): "down", (-1, 0): "left"}
_DROP = 0.3
"""The share of the covering in which one tile falls."""


def draw(canvas: Canvas, state: State) -> None:
    if state.is_uncovered:
        _draw_study(canvas, state)
    else:
        _draw_tiles(canvas, state)
        _draw_frames(canvas, state)
        _draw_offer(canvas, state)
        figures.draw(canvas, state)
    if isinstance(state.controls, Picker) and not (state.shot or state.controls.passing):
        _draw_arrows(canvas, state, state.controls)
    if state.awaited and state.controls:
        for number, cell in enumerate(CELLS):
            _touchable(canvas, cell, number)


def _touchable(canvas: Canvas, cell: Cell, touch: Button | int) -> None:
    x, y = middle(cell)
    canvas.touchable(x - CELL_WIDTH // 2, y - CELL_HEIGHT // 2, CELL_WIDTH, CELL_HEIGHT, touch)


def _draw_cell(canvas: Canvas, state: State, cell: Cell) -> None:
    """Draws what lies in a cell. The halves that a step points out are lit, and hop."""
    page, (x, y) = state.position.half(cell), middle(cell)
    there_for = state.seconds - 0.1 * sum(cell) if state.show is Show.WELCOME else 1.0
    if there_for <= 0:
        return
    if page == BLANK:
        canvas.draw_centred(ART["sprout"], x, y)
        return
    pointed = state.shot and state.show in (Show.TOUR, Show.PAIR) and cell in state.shot.cells
    y -= motion.hop(state.seconds / 0.6 % 1, 3) if pointed else 0
    with canvas.recoloured("c", "4") if pointed or page == state.sought else nullcontext():
        draw_half(canvas, page, 24, (x, y), right=state.is_right(cell), effect=popping(there_for))


def _tile(state: State, cell: Cell) -> Bitmap:
    return ART["tile-colour" if cell in state.position.coloured else "tile-grey"]


def _draw_study(canvas: Canvas, state: State) -> None:
    """Draws all halves, and the tiles as they fall on them in a wave from the tree."""
    for cell in CELLS:
        _draw_cell(canvas, state, cell)
    if state.show is not Show.COVER:
        _draw_frames(canvas, state)
        return
    for cell in CELLS:
        delay = (1 - _DROP) * sum(cell) / (COLUMNS + ROWS - 2)
        fallen = motion.progress(state.progress, _DROP, delay)
        if fallen and cell not in state.position.open:
            x, y = middle(cell)
            canvas.draw_centred(_tile(state, cell), x, y - round(14 * (1 - fallen**2)))
    if state.progress > _DROP:
        figures.draw(canvas, state)


def _draw_tiles(canvas: Canvas, state: State) -> None:
    """Draws the covered garden. Tiles under way uncover question marks, and never halves."""
    sliding, shot = state.sliding, state.shot
    looked_at = shot.cells if shot and shot.show in (Show.LOOK, Show.GLIMPSE) else ()
    for cell in CELLS:
        if cell in state.position.open or cell in looked_at:
            _draw_cell(canvas, state, cell)
        elif cell in sliding:
            canvas.draw_centred(icon("question", 16), *middle(cell))
        elif shot and shot.show is Show.TURN_OVER and cell in shot.cells:
            side = ART["tile-grey" if state.progress < 0.5 else "tile-colour"]
            width = 2 * round(CELL_WIDTH * abs(state.progress - 0.5))
            x, y = middle(cell)
            canvas.draw_centred(
                side.resized(width, CELL_HEIGHT), x, y - motion.hop(state.progress, 6)
            )
        else:
            canvas.draw_centred(_tile(state, cell), *middle(cell))
    for cell in sliding:
        canvas.draw_centred(_tile(state, cell), *figures.carried(state, cell))


def _draw_frames(canvas: Canvas, state: State) -> None:
    """Draws a frame round what is pointed at, and four clamps on what is held."""
    controls, shot = state.controls, state.shot
    if isinstance(controls, StudyCursor) and (controls.lifted or controls.position.may_reopen):
        for cell in controls.staying_open:
            x, y = middle(cell)
            canvas.draw_centred(icon("eye", 16), x + 10, y - 10)
    if shot and shot.show not in (Show.FIND, Show.JOIN):
        for cell in shot.cells:
            canvas.draw_centred(ART["cursor"], *middle(cell))
    elif isinstance(controls, StudyCursor):
        canvas.draw_centred(ART["held" if controls.lifted else "cursor"], *middle(controls.cell))
    elif isinstance(controls, Picker) and not controls.passing:
        point = figures.carried(state, controls.cell)
        canvas.draw_centred(ART["held" if controls.holding else "cursor"], *point)


def _draw_arrows(canvas: Canvas, state: State, picker: Picker) -> None:
    """Draws an arrow for each way that the tile or figure under the cursor can still go."""
    point = figures.carried(state, picker.cell)
    if any(isinstance(push, Step) for push in picker.pushes):
        # On a shared tile the cursor alone does not say who is meant.
        left, feet = figures.feet(state)[state.foremost]
        canvas.draw_centred(icon("star", 12), left, feet - 24)
    for direction in picker.ways_on:
        reach = (CELL_WIDTH if direction[0] else CELL_HEIGHT) // 2 + 5 + 2 * state.blink
        canvas.draw_centred(icon(_ARROWS[direction], 16), *shifted(point, direction, reach))


def _draw_offer(canvas: Canvas, state: State) -> None:
    for number, (button, cell) in enumerate(state.marks.items()):
        if cell == state.revealed and state.shows_what_is_hidden:
            _draw_cell(canvas, state, cell)
            _touchable(canvas, cell, button)
        else:
            _draw_vegetable(canvas, state, button, cell, state.seconds - 0.06 * number)
    if chosen := (state.picked and state.marks.get(state.picked)) or state.revealed:
        canvas.draw_centred(ART["cursor"], *middle(chosen))
    if state.task is Task.RIDE and not state.shot:
        sparkle.twinkle(canvas, 262, 138, state.stage.now, 16)


def _draw_vegetable(
    canvas: Canvas, state: State, button: Button, cell: Cell, seconds: float
) -> None:
    _touchable(canvas, cell, button)
    x, y = shifted(middle(cell), (0, -1), 6 * (button is state.nudged))
    sprites = [kit.button(button, 32, down=button is state.picked)]
    if state.standing_on(cell):
        sprites = [ART[f"plate-{button}-16"], kit.vegetable(button, 16)]
    with facing(canvas, state.reader, (x + figures.vegetable_offset(state, cell), y)):
        for sprite in sprites:
            canvas.draw_centred(motion.popped(sprite, seconds), 0, 0)
