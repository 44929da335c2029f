"""Draws the tiles and halves. They are never rotated, since the players remember places."""

from collections.abc import Collection, Sequence

from kakerlak.games.garden import rules
from kakerlak.games.garden.animation import Show
from kakerlak.games.garden.controls.picker import Picker, StudyCursor
from kakerlak.games.garden.rules import CELLS, Cell, Phase, shifted
from kakerlak.games.garden.views.oled import art
from kakerlak.games.garden.views.oled.art import ART
from kakerlak.games.garden.views.state import State, is_right
from kakerlak.games.garden.views.still import draw_still
from kakerlak.kit.stage.motion import Point
from kakerlak.ui import characters
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Player
from kakerlak.ui.sprites import emblem

CELL = 16
BOARD_WIDTH = CELL * rules.COLUMNS


def quarters(state: State) -> int:
    """Returns the quarter turns that make a sign upright for its reader."""
    return state.stage.table.view(state.reader).quarters


def left(state: State) -> int:
    """Returns where the garden starts. The steered modes have the king's lane on its left."""
    return 0 if state.guided else 12


def corner(state: State, cell: Cell) -> Point:
    """Returns the top left corner of the 14 pixels within the cell's margin."""
    return left(state) + CELL * cell[0] + 1, CELL * cell[1] + 1


def face(state: State, player: Player) -> Bitmap:
    return characters.face(state.playing(player))


def draw_study(canvas: Canvas, state: State) -> None:
    """Draws all halves, and the tiles that have covered them so far."""
    covered = state.progress * (rules.COLUMNS + rules.ROWS) if state.show is Show.COVER else 0
    for cell in CELLS:
        if cell not in state.position.open and sum(cell) < covered:
            _draw_tile(canvas, state, cell, corner(state, cell))
        else:
            draw_half(canvas, state, cell)


def draw_garden(canvas: Canvas, state: State) -> None:
    """Draws tiles, figures and open halves. Tiles under way uncover question marks, not halves."""
    position, run = state.position, state.sliding
    busy = position.open.union(run, position.inside)
    draw_still(canvas, _draw_bare_tiles, left(state), busy, position.coloured)
    for cell in position.open:
        draw_half(canvas, state, cell)
    for cell in run:
        _draw_in_gap(canvas, ART["unknown"], *corner(state, cell))
    # Figures last, as their tiles are a little larger.
    for cell in sorted(set(position.inside).difference(run)):
        _draw_tile(canvas, state, cell, corner(state, cell))
    for cell in run:
        x, y = state.moved(corner(state, cell), (CELL, CELL))
        canvas.fill(x - 1, y - 1, CELL, CELL, lit=False)
        _draw_tile(canvas, state, cell, (x, y))
    if state.walker is not None and (start := position.figures[state.walker]):
        x, y = state.moved(corner(state, start), (CELL, CELL))
        draw_figures(canvas, state, [state.walker], x - 1, y - 1)


def draw_half(canvas: Canvas, state: State, cell: Cell) -> None:
    half = art.half(state.position.half(cell), 14, right=is_right(state.laid, cell))
    _draw_in_gap(canvas, half, *corner(state, cell))


def draw_figures(canvas: Canvas, state: State, figures: Sequence[int], x: int, y: int) -> None:
    """Draws the first figure's face in a cell, with a dot in its own corner for each other one."""
    canvas.draw(ART["ground"], x - 1, y - 1)
    canvas.draw(face(state, state.players[figures[0]]).inverted(), x, y)
    for figure in figures[1:]:
        dot_x, dot_y = x + 12 * (figure % 2), y + 12 * (figure // 2)
        canvas.fill(dot_x, dot_y, 4, 4, lit=False)
        canvas.fill(dot_x + 1, dot_y + 1, 2, 2)


def draw_turning(canvas: Canvas, point: Point, progress: float) -> None:
    """Draws a flip: the grey side narrows to an edge, and the colour side widens from it."""
    x, y = point
    cut = round(7 * (1 - abs(2 * progress - 1)))
    canvas.fill(x, y, 14, 14, lit=False)
    side = ART["grey" if progress < 0.5 else "colour"]
    canvas.draw(side.cropped(cut, 0, 14 - 2 * cut, 14), x + cut, y)


def draw_cursor(canvas: Canvas, point: Point, *, holding: bool = False) -> None:
    """Draws a frame round what is pointed at, or four clamps on what is held."""
    canvas.draw(ART["held" if holding else "cursor"], point[0] - 4, point[1] - 4)


def draw_picker(canvas: Canvas, state: State, picker: Picker) -> None:
    """Draws the cursor, with an arrowhead for each way that its tile or figure can still go."""
    if picker.passing:
        return
    x, y = state.moved(corner(state, picker.cell), (CELL, CELL))
    if picker.position.phase is Phase.FLIP and state.blink:
        canvas.draw(ART["colour"], x, y)
    draw_cursor(canvas, (x, y), holding=picker.holding)
    # Arrowheads lie inside the frame, where they hide no half, unless a figure stands there.
    away = 10 if picker.cell in picker.position.inside else 3
    for direction in sorted(picker.ways_on):
        head = ART["pointer"].turned(1 + rules.DIRECTIONS.index(direction))
        canvas.draw_centred(head, *shifted((x + 7, y + 7), direction, away + state.blink))


def draw_study_cursor(canvas: Canvas, state: State, study: StudyCursor, *, cursor: bool) -> None:
    """Lights up the cells that will stay open."""
    for cell in study.staying_open:
        x, y = corner(state, cell)
        canvas.invert(x - 1, y - 1, CELL, CELL)
    if cursor:
        draw_cursor(canvas, corner(state, study.cell), holding=bool(study.lifted))


def draw_marks(canvas: Canvas, state: State) -> None:
    """Draws each vegetable of an offer on its cell. It takes turns with any figure there."""
    for button, cell in state.marks.items():
        if not (state.blink and cell in state.position.inside):
            x, y = corner(state, cell)
            canvas.draw(ART["mark"], x - 2, y - 2)
            canvas.draw(emblem(button, 12).turned(quarters(state)), x + 1, y + 1)
    if pointed := state.picked or state.nudged:
        draw_cursor(canvas, corner(state, state.marks[pointed]), holding=bool(state.picked))
    if state.revealed:
        # The half takes turns with the vegetable on top of it.
        if int(state.seconds) % 2 == 0:
            draw_half(canvas, state, state.revealed)
        draw_cursor(canvas, corner(state, state.revealed))


def _draw_in_gap(canvas: Canvas, sprite: Bitmap, x: int, y: int) -> None:
    canvas.fill(x - 1, y - 1, CELL, CELL, lit=False)
    canvas.draw(sprite, x, y)


def _draw_bare_tiles(
    canvas: Canvas, start: int, busy: Collection[Cell], coloured: Collection[Cell]
) -> None:
    for x, y in CELLS:
        if (x, y) not in busy:
            tile = ART["colour" if (x, y) in coloured else "grey"]
            canvas.draw(tile, start + CELL * x + 1, CELL * y + 1)


def _draw_tile(canvas: Canvas, state: State, cell: Cell, point: Point) -> None:
    if riders := state.standing_on(cell):
        riders.sort(key=lambda figure: figure != state.foremost)
        draw_figures(canvas, state, riders, point[0] - 1, point[1] - 1)
    else:
        canvas.draw(ART["colour" if cell in state.position.coloured else "grey"], *point)
