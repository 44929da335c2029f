"""Draws the tiles and halves, and whatever lies or stands on them."""

import math
from collections.abc import Collection, Iterable, Sequence

from kakerlak.games.garden.animation import Show
from kakerlak.games.garden.controls.picker import StudyCursor
from kakerlak.games.garden.rules import BLANK, CELLS, GATE, Cell
from kakerlak.games.garden.views.stage import art, figures, signs
from kakerlak.games.garden.views.stage.art import ART, CELL, LIT, PLAIN, middle
from kakerlak.games.garden.views.state import State, is_right
from kakerlak.games.garden.views.still import draw_still
from kakerlak.kit.stage import art as kit
from kakerlak.kit.stage import motion
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.canvas import Canvas

_LOOKS = ("031524", "452103", "105342", "243015")
"""Which of the six sets of sprites each tile has, so that no neighbours start alike."""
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
        canvas.draw_centred(ART["cursor"], *middle(state.controls.cell))
    if state.revealed and state.marks:
        _draw_cells(canvas, state, (state.revealed,))
    signs.draw(canvas, state)
    if not state.is_uncovered or (state.show is Show.COVER and state.progress > _DROP):
        figures.draw(canvas, state)


def _tile(
    cell: Cell, tiles: Sequence[Cell], coloured: Collection[Cell], trodden: Collection[Cell | None]
) -> Bitmap:
    """Returns a tile's sprite. Under figures it is plain lawn, so that they stand out."""
    if cell in trodden:
        return ART["tile-lawn"]
    x, y = tiles[CELLS.index(cell)]
    return ART[f"tile-{'colour' if cell in coloured else 'grey'}-{_LOOKS[y][x]}"]


def _draw_cells(canvas: Canvas, state: State, cells: Iterable[Cell]) -> None:
    """Draws what lies in these cells. The page that is sought, or was just found, is lit."""
    position, shot = state.position, state.shot
    lit = position.half(shot.cells[0]) if shot and shot.show is Show.PAIR else state.sought
    age = state.seconds if state.show is Show.WELCOME else math.inf
    draw_still(canvas, _draw_halves, tuple(cells), position.halves, state.laid, lit, age)


def _draw_halves(
    canvas: Canvas,
    cells: Collection[Cell],
    halves: Sequence[int],
    laid: Sequence[int],
    lit: int | None,
    seconds: float,
) -> None:
    """Draws halves that were laid `seconds` ago, in waves from the tree."""
    for cell in sorted(cells):
        page, age = halves[CELLS.index(cell)], seconds - 0.1 * sum(cell)
        colour = LIT if page == lit else PLAIN
        if page == BLANK:
            canvas.draw_centred(ART["sprout"], *middle(cell))
        else:
            right = is_right(laid, cell)
            art.draw_half(canvas, page, 24, middle(cell), right=right, age=age, paper=colour)


def _draw_study(canvas: Canvas, state: State) -> None:
    """Draws all halves as they are laid, and the tiles as they fall, in waves from the tree."""
    cursor = state.controls if isinstance(state.controls, StudyCursor) else None
    gaps = cursor.staying_open if cursor and state.position.may_reopen else []
    _draw_cells(canvas, state, CELLS)
    for cell in gaps:
        canvas.draw_centred(ART["hole"], *middle(cell))
        if page := state.position.half(cell):
            canvas.draw_centred(art.emblem(page, 24).outlined("c"), *middle(cell))
    for cell in CELLS if state.show is Show.COVER else ():
        fallen = motion.progress(state.progress, _DROP, (1 - _DROP) * sum(cell) / sum(GATE))
        if fallen and cell not in state.position.open:
            x, y = middle(cell)
            tile = _tile(cell, state.tiles, state.position.coloured, state.position.figures)
            canvas.draw_centred(tile, x, y - round(14 * (1 - fallen**2)))


def _draw_tiles(canvas: Canvas, state: State) -> None:
    """Draws tiles and open halves. Tiles under way uncover question marks, and never halves."""
    position, tiles, sliding = state.position, state.tiles, state.sliding
    trodden = position.figures + (state.destinations if state.walker is not None else ())
    turning = state.shot.cells if state.shot and state.show is Show.TURN_OVER else ()
    busy = position.open.union(sliding, turning)
    draw_still(canvas, _draw_resting, busy, tiles, position.coloured, trodden)
    # A half under a ride's button would look like a page to find.
    _draw_cells(canvas, state, position.open.difference(state.marks.values()))
    for cell in sliding:
        canvas.draw_centred(kit.icon("question", 16), *middle(cell))
    for cell in sliding:
        point = state.moved(middle(cell), CELL, motion.ease_in_out)
        canvas.draw_centred(_tile(cell, tiles, position.coloured, trodden), *point)
    for cell in turning:
        side = _tile(cell, tiles, turning if state.progress > 0.5 else (), ())
        x, y = middle(cell)
        width = 2 * round(side.width * abs(state.progress - 0.5))
        canvas.draw_centred(side.resized(width, side.height), x, y - motion.hop(state.progress, 8))


def _draw_resting(
    canvas: Canvas,
    busy: Collection[Cell],
    tiles: Sequence[Cell],
    coloured: Collection[Cell],
    trodden: Collection[Cell | None],
) -> None:
    for cell in CELLS:
        if cell not in busy:
            canvas.draw_centred(_tile(cell, tiles, coloured, trodden), *middle(cell))
