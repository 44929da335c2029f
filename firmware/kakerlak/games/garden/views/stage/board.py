"""Draws the tiles and halves, with the cursor or the vegetables of an offer."""

from collections.abc import Collection, Sequence
from functools import partial
from itertools import product

from kakerlak.games.garden.animation import Show
from kakerlak.games.garden.controls.offers import Task
from kakerlak.games.garden.controls.picker import Picker, StudyCursor
from kakerlak.games.garden.rules import BLANK, CELLS, GATE, Cell, Position, shifted
from kakerlak.games.garden.views.stage import art, figures
from kakerlak.games.garden.views.stage.art import ART, CELL, draw_still, middle
from kakerlak.games.garden.views.state import State
from kakerlak.kit.stage import animals, motion, sparkle
from kakerlak.kit.stage import art as kit
from kakerlak.kit.views.facing import turned_to
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import VEGETABLES, Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.palette import COLOURS

_LOOKS = ("031524", "452103", "105342", "243015")
"""Which of the six sets of sprites each tile has, so that no neighbours start alike."""
_LIT = "4"
"""The colour of the paper of a half that is pointed out."""
_PALE = "".join(COLOURS), "".join("b" if letter == kit.INK else "w" for letter in COLOURS)
"""The swap of colours that makes a ghost of a figure."""
_STAGGER = 0.06
"""The seconds from one button of an offer popping up to the next."""
_DROP = 0.3
"""The share of the covering in which one tile falls."""


def draw(canvas: Canvas, state: State) -> None:
    if state.is_uncovered:
        _draw_study(canvas, state)
    else:
        _draw_tiles(canvas, state)
    if state.shot and state.show in (Show.TOUR, Show.PAIR, Show.POINT):
        for cell in state.shot.cells:
            canvas.draw_centred(ART["cursor"], *middle(cell))
    elif isinstance(state.controls, StudyCursor):
        frame = ART["held" if state.controls.lifted else "cursor"]
        canvas.draw_centred(frame, *middle(state.controls.cell))
    elif isinstance(state.controls, Picker) and not state.controls.passing:
        _draw_picker(canvas, state, state.controls)
    if not state.is_uncovered or (state.show is Show.COVER and state.progress > _DROP):
        _draw_offer(canvas, state)
        figures.draw(canvas, state)
    if state.controls and state.awaited:
        draw_still(canvas, _make_touchable)


def _make_touchable(canvas: Canvas) -> None:
    for number, cell in enumerate(CELLS):
        _touchable(canvas, cell, number)


def _touchable(canvas: Canvas, cell: Cell, touch: Button | int) -> None:
    x, y = middle(cell)
    canvas.touchable(x - CELL[0] // 2, y - CELL[1] // 2, *CELL, touch)


def _tile(position: Position, tiles: Sequence[Cell], cell: Cell, side: str = "") -> Bitmap:
    """Returns a tile's sprite. Under figures it has fewer flowers, so that they stand out."""
    if cell in position.figures:
        side = "lawn"
    side = side or ("colour" if cell in position.coloured else "grey")
    x, y = tiles[CELLS.index(cell)]
    return ART[f"tile-{side}-{_LOOKS[y][x]}"]


def _draw_cell(
    canvas: Canvas, state: State, cell: Cell, age: float = 1, *, lit: bool = False
) -> None:
    """Draws what lies in a cell. The halves that a shot points out are lit, and hop."""
    page, (x, y) = state.position.half(cell), middle(cell)
    if page == BLANK:
        canvas.draw_centred(ART["sprout"], x, y)
        return
    if cell in _pair(state):
        y -= motion.hop(motion.progress(state.seconds, 0.4), 5)
    paper = _LIT if lit or cell in _pair(state) or page == state.sought else "c"
    art.draw_half(canvas, page, 24, (x, y), right=state.is_right(cell), age=age, paper=paper)


def _pair(state: State) -> Collection[Cell]:
    return state.shot.cells if state.shot and state.show in (Show.TOUR, Show.PAIR) else ()


def _draw_study(canvas: Canvas, state: State) -> None:
    """Draws all halves as they are laid, and the tiles as they fall, in waves from the tree."""
    cursor = state.controls if isinstance(state.controls, StudyCursor) else None
    gaps = cursor.staying_open if cursor and state.position.may_reopen else ()
    for cell in CELLS:
        age = state.seconds - 0.1 * sum(cell) if state.show is Show.WELCOME else 1
        _draw_cell(canvas, state, cell, age, lit=cell in gaps)
        if gaps and cell not in gaps:
            canvas.draw_centred(ART["lid"], *middle(cell))
    for cell in CELLS if state.show is Show.COVER else ():
        fallen = motion.progress(state.progress, _DROP, (1 - _DROP) * sum(cell) / sum(GATE))
        if fallen and cell not in state.position.open:
            x, y = middle(cell)
            tile = _tile(state.position, state.tiles, cell)
            canvas.draw_centred(tile, x, y - round(14 * (1 - fallen**2)))


def _draw_tiles(canvas: Canvas, state: State) -> None:
    """Draws tiles and open halves. Tiles under way uncover question marks, and never halves."""
    gaps, sliding = state.position.open, state.sliding
    tile = partial(_tile, state.position, state.tiles)
    turning = state.shot.cells if state.shot and state.show is Show.TURN_OVER else ()
    draw_still(canvas, _draw_resting, state.position, state.tiles, gaps.union(sliding, turning))
    for cell in gaps:
        _draw_cell(canvas, state, cell)
    for cell in sliding:
        canvas.draw_centred(kit.icon("question", 16), *middle(cell))
    for cell in sliding:
        point = state.moved(middle(cell), CELL, motion.ease_in_out)
        canvas.draw_centred(tile(cell), *point)
    for cell in turning:
        side = tile(cell, "colour" if state.progress > 0.5 else "grey")
        x, y = middle(cell)
        width = 2 * round(side.width * abs(state.progress - 0.5))
        canvas.draw_centred(side.resized(width, side.height), x, y - motion.hop(state.progress, 8))


def _draw_resting(
    canvas: Canvas, position: Position, tiles: Sequence[Cell], busy: Collection[Cell]
) -> None:
    for cell in CELLS:
        if cell not in busy:
            canvas.draw_centred(_tile(position, tiles, cell), *middle(cell))


def _draw_picker(canvas: Canvas, state: State, picker: Picker) -> None:
    """Draws the cursor, and in it the vegetable for each way that it can go, or only a hinted one.

    They would hide figures, and a held tile shows only the ways in which it can go further.
    """
    point = state.moved(middle(picker.cell), CELL, motion.ease_in_out)
    canvas.draw_centred(ART["held" if picker.holding else "cursor"], *point)
    inside = state.position.figures
    occupied = picker.cell in inside
    for player, button in product(state.awaited, VEGETABLES):
        way = state.stage.table.direction(player.seat, button)
        leads_on = way in picker.ways_on if picker.holding else picker.steered(way) != picker
        # The back row of a crowd reaches into the tile above it.
        hidden = occupied or (way == (0, 1) and inside.count(shifted(picker.cell, way)) > 2)
        if button is state.hint or (leads_on and not state.hint and not hidden):
            reach = CELL[way[1] != 0] // 2 + 6 if occupied else 11
            art.draw_tag(canvas, player.seat, button, way, shifted(point, way, reach))


def _draw_offer(canvas: Canvas, state: State) -> None:
    marks = state.marks
    for number, (button, cell) in enumerate(marks.items()):
        _touchable(canvas, cell, button)
        if cell == state.revealed:
            _draw_cell(canvas, state, cell)
        if cell == state.revealed or button is state.picked:
            canvas.draw_centred(ART["cursor"], *middle(cell))
        _draw_vegetable(canvas, state, button, state.seconds - _STAGGER * number)
    if marks and state.task is Task.RIDE:
        sparkle.twinkle(canvas, 263, 140, state.seconds, 16)


def _draw_vegetable(canvas: Canvas, state: State, button: Button, age: float) -> None:
    """Draws a button on its cell, and for a ride the ghosts of the rider and their tile.

    All are small if one lies beside figures, so that none stands out.
    """
    marks, inside = state.marks, state.position.inside
    cell, riding = marks[button], state.task is Task.RIDE
    (x, y), across, down = middle(cell), figures.vegetable_offset(state, cell), 0
    small = riding or cell == state.revealed or not set(marks.values()).isdisjoint(inside)
    if cell == state.revealed:
        across, down = 17, 12
    elif riding and cell not in inside:
        ghost = animals.figure(figures.rider(state), small=True).recoloured(*_PALE)
        canvas.draw_centred(motion.popped(ART["tile-ghost"], age), x, y)
        canvas.draw_centred(motion.popped(ghost, age), x - 9, y - 2)
        across = 9
    sprite = kit.button(button, 20 if small else 32, down=button is state.picked).outlined("w")
    with turned_to(canvas, state.reader, (x + across, y + down - 6 * (button is state.nudged))):
        canvas.draw_centred(motion.popped(sprite, age), 0, 0)
