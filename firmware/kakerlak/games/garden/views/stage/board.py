"""Draws the tiles and halves, with the cursor or the vegetables of an offer."""

from contextlib import nullcontext

from kakerlak.games.garden.animation import Show
from kakerlak.games.garden.controls.offers import RideOffer
from kakerlak.games.garden.controls.picker import Picker, StudyCursor
from kakerlak.games.garden.rules import BLANK, CELLS, COLUMNS, ROWS, Cell, Phase, Step, shifted
from kakerlak.games.garden.views.moment import Moment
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
from kakerlak.kit.stage import art as kit
from kakerlak.kit.stage import motion, sparkle
from kakerlak.kit.stage.art import icon
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas

_ARROWS = {(0, -1): "up", (1, 0): "right", (0, 1): "down", (-1, 0): "left"}
_DROP = 0.3
"""The share of the covering in which one tile falls."""


def draw(canvas: Canvas, moment: Moment) -> None:
    if moment.position.phase is Phase.STUDY or moment.show is Show.COVER:
        _draw_study(canvas, moment)
    else:
        _draw_tiles(canvas, moment)
        _draw_frames(canvas, moment)
        _draw_offer(canvas, moment)
        figures.draw(canvas, moment)
    if isinstance(moment.controls, Picker) and not (moment.step or moment.controls.passing):
        _draw_arrows(canvas, moment, moment.controls)
    if moment.awaits_a_person and moment.controls:
        for number, cell in enumerate(CELLS):
            _touchable(canvas, cell, number)


def _touchable(canvas: Canvas, cell: Cell, touch: Button | int) -> None:
    x, y = middle(cell)
    canvas.touchable(x - CELL_WIDTH // 2, y - CELL_HEIGHT // 2, CELL_WIDTH, CELL_HEIGHT, touch)


def _draw_cell(canvas: Canvas, moment: Moment, cell: Cell) -> None:
    """Draws what lies in a cell. The halves that a step points out are lit, and hop."""
    page, (x, y) = moment.position.half(cell), middle(cell)
    there_for = moment.seconds - 0.1 * sum(cell) if moment.show is Show.WELCOME else 1.0
    if there_for <= 0:
        return
    if page == BLANK:
        canvas.draw_centred(ART["sprout"], x, y)
        return
    pointed = moment.step and moment.show in (Show.TOUR, Show.PAIR) and cell in moment.step.cells
    y -= motion.hop(moment.seconds / 0.6 % 1, 3) if pointed else 0
    with canvas.recoloured("c", "4") if pointed or page == moment.sought else nullcontext():
        draw_half(canvas, page, 24, (x, y), right=moment.is_right(cell), effect=popping(there_for))


def _tile(moment: Moment, cell: Cell) -> Bitmap:
    return ART["tile-colour" if cell in moment.position.coloured else "tile-grey"]


def _draw_study(canvas: Canvas, moment: Moment) -> None:
    """Draws all halves, and the tiles as they fall on them in a wave from the tree."""
    for cell in CELLS:
        _draw_cell(canvas, moment, cell)
    if moment.show is not Show.COVER:
        _draw_frames(canvas, moment)
        return
    for cell in CELLS:
        delay = (1 - _DROP) * sum(cell) / (COLUMNS + ROWS - 2)
        fallen = motion.progress(moment.progress, _DROP, delay)
        if fallen and cell not in moment.position.open:
            x, y = middle(cell)
            canvas.draw_centred(_tile(moment, cell), x, y - round(14 * (1 - fallen**2)))
    if moment.progress > _DROP:
        figures.draw(canvas, moment)


def _draw_tiles(canvas: Canvas, moment: Moment) -> None:
    """Draws the covered garden. Tiles under way uncover question marks, and never halves."""
    sliding, step = moment.sliding, moment.step
    looked_at = step.cells if step and step.show in (Show.LOOK, Show.GLIMPSE) else ()
    for cell in CELLS:
        if cell in moment.position.open or cell in looked_at:
            _draw_cell(canvas, moment, cell)
        elif cell in sliding:
            canvas.draw_centred(icon("question", 16), *middle(cell))
        elif step and step.show is Show.TURN_OVER and cell in step.cells:
            side = ART["tile-grey" if moment.progress < 0.5 else "tile-colour"]
            width = 2 * round(CELL_WIDTH * abs(moment.progress - 0.5))
            x, y = middle(cell)
            canvas.draw_centred(
                side.resized(width, CELL_HEIGHT), x, y - motion.hop(moment.progress, 6)
            )
        else:
            canvas.draw_centred(_tile(moment, cell), *middle(cell))
    for cell in sliding:
        canvas.draw_centred(_tile(moment, cell), *figures.carried(moment, cell))


def _draw_frames(canvas: Canvas, moment: Moment) -> None:
    """Draws a frame round what is pointed at, and four clamps on what is held."""
    controls, step = moment.controls, moment.step
    if isinstance(controls, StudyCursor) and (controls.lifted or controls.position.may_reopen):
        for cell in controls.staying_open:
            x, y = middle(cell)
            canvas.draw_centred(icon("eye", 16), x + 10, y - 10)
    if step and step.show not in (Show.FIND, Show.JOIN):
        for cell in step.cells:
            canvas.draw_centred(ART["cursor"], *middle(cell))
    elif isinstance(controls, StudyCursor):
        canvas.draw_centred(ART["held" if controls.lifted else "cursor"], *middle(controls.cell))
    elif isinstance(controls, Picker) and not controls.passing:
        point = figures.carried(moment, controls.cell)
        canvas.draw_centred(ART["held" if controls.holding else "cursor"], *point)


def _draw_arrows(canvas: Canvas, moment: Moment, picker: Picker) -> None:
    """Draws an arrow for each way that the tile or figure under the cursor can still go."""
    point = figures.carried(moment, picker.cell)
    if any(isinstance(push, Step) for push in picker.pushes):
        # On a shared tile the cursor alone does not say who is meant.
        left, feet = figures.feet(moment)[moment.foremost]
        canvas.draw_centred(icon("star", 12), left, feet - 24)
    for direction in picker.ways_on:
        reach = (CELL_WIDTH if direction[0] else CELL_HEIGHT) // 2 + 5 + 2 * moment.blink
        canvas.draw_centred(icon(_ARROWS[direction], 16), *shifted(point, direction, reach))


def _draw_offer(canvas: Canvas, moment: Moment) -> None:
    for number, (button, cell) in enumerate(moment.marks.items()):
        if cell == moment.revealed and moment.shows_what_is_hidden:
            _draw_cell(canvas, moment, cell)
            _touchable(canvas, cell, button)
        else:
            _draw_vegetable(canvas, moment, button, cell, moment.seconds - 0.06 * number)
    if chosen := (moment.picked and moment.marks.get(moment.picked)) or moment.revealed:
        canvas.draw_centred(ART["cursor"], *middle(chosen))
    if isinstance(moment.offer, RideOffer) and not moment.step:
        sparkle.twinkle(canvas, 262, 138, moment.now, 16)


def _draw_vegetable(
    canvas: Canvas, moment: Moment, button: Button, cell: Cell, seconds: float
) -> None:
    _touchable(canvas, cell, button)
    x, y = shifted(middle(cell), (0, -1), 6 * (button is moment.nudged))
    sprites = [kit.button(button, 32, down=button is moment.picked)]
    if moment.standing_on(cell):
        sprites = [ART[f"plate-{button}-16"], kit.vegetable(button, 16)]
    with facing(canvas, moment.reader, (x + figures.vegetable_offset(moment, cell), y)):
        for sprite in sprites:
            canvas.draw_centred(motion.popped(sprite, seconds), 0, 0)
