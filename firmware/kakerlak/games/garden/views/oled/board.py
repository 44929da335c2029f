"""Draws the garden. It never turns round, since the players remember places."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from kakerlak.games.garden import rules
from kakerlak.games.garden.controls.picker import Picker, Push, StudyCursor, reach
from kakerlak.games.garden.rules import CELLS, Cell, Phase, Position, Slide, Step, shifted
from kakerlak.games.garden.views import art
from kakerlak.games.garden.views.art import ART
from kakerlak.ui import characters
from kakerlak.ui.bitmap import HEIGHT, WIDTH, Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Player
from kakerlak.ui.sprites import emblem

CELL = 16
BOARD_WIDTH = CELL * rules.COLUMNS
LEFT = 12
"""Where the garden starts in the steered modes, which have the king's lane on its left."""

Point = tuple[int, int]

_QUARTERS = {(0, -1): 0, (1, 0): 1, (0, 1): 2, (-1, 0): 3}


@dataclass(frozen=True)
class Appearance:
    """What stays the same for a whole game: the halves as first laid, and each figure's player."""

    halves: tuple[int, ...]
    players: Sequence[Player]
    left: int = LEFT

    @cached_property
    def _right_halves(self) -> frozenset[Cell]:
        return frozenset(dict(zip(self.halves, CELLS, strict=True)).values())

    def is_right(self, cell: Cell) -> bool:
        return cell in self._right_halves

    def half(self, position: Position, cell: Cell, size: int = 14) -> Bitmap:
        return art.half(position.half(cell), size, right=self.is_right(cell))

    def face(self, figure: int) -> Bitmap:
        return characters.face(self.players[figure])

    def corner(self, cell: Cell) -> Point:
        """The top left corner of the 14 pixels within the cell's margin."""
        return self.left + CELL * cell[0] + 1, CELL * cell[1] + 1


@dataclass(frozen=True)
class Carry:
    """A slide or step that is under way or previewed, drawn `pixels` along its way."""

    push: Push
    pixels: int

    def moved(self, point: Point) -> Point:
        return shifted(point, self.push.direction, self.pixels)


def draw_lawn(canvas: Canvas, appearance: Appearance) -> None:
    canvas.draw_behind(_lawn(appearance.left), 0, 0)


def draw_study(
    canvas: Canvas, appearance: Appearance, position: Position, covered: float = 0.0
) -> None:
    """Draws all halves, of which the share `covered` have their tiles on."""
    for cell in CELLS:
        if cell not in position.open and sum(cell) < covered * (rules.COLUMNS + rules.ROWS):
            _draw_tile(canvas, appearance, position, cell, appearance.corner(cell))
        else:
            draw_half(canvas, appearance, position, cell)


def draw_garden(
    canvas: Canvas,
    appearance: Appearance,
    position: Position,
    carry: Carry | None = None,
    front: int | None = None,
) -> None:
    """Draws tiles, figures and open halves. On a shared tile, the figure `front` is in front.

    Tiles under way uncover question marks, never halves.
    """
    run: list[Cell] = []
    walker = None
    if carry and isinstance(carry.push, Slide):
        run = rules.run(position.open, carry.push.cell, carry.push.direction)
    elif carry and isinstance(carry.push, Step):
        walker = carry.push.figure
    # Figures last, as their tiles are a little larger.
    for cell in (*(cell for cell in CELLS if cell not in position.figures), *position.inside):
        x, y = appearance.corner(cell)
        if cell in position.open:
            draw_half(canvas, appearance, position, cell)
        elif cell in run:
            _draw_in_gap(canvas, ART["unknown"], x, y)
        else:
            _draw_tile(canvas, appearance, position, cell, (x, y), front, walker)
    if carry is None:
        return
    for cell in run:
        x, y = carry.moved(appearance.corner(cell))
        canvas.fill(x - 1, y - 1, CELL, CELL, lit=False, colour="f")
        _draw_tile(canvas, appearance, position, cell, (x, y), front)
    if walker is not None and (start := position.figures[walker]):
        x, y = carry.moved(appearance.corner(start))
        draw_figures(canvas, appearance, [walker], x - 1, y - 1)


def draw_half(canvas: Canvas, appearance: Appearance, position: Position, cell: Cell) -> None:
    _draw_in_gap(canvas, appearance.half(position, cell), *appearance.corner(cell))


def draw_figures(
    canvas: Canvas, appearance: Appearance, figures: Sequence[int], x: int, y: int
) -> None:
    """Draws the first figure's face in a cell, with a dot in its own corner for each other one."""
    canvas.draw(_standing(appearance.face(figures[0])), x - 1, y - 1)
    for figure in figures[1:]:
        left, top = x + 12 * (figure % 2), y + 12 * (figure // 2)
        colour = characters.character(appearance.players[figure]).colour
        canvas.fill(left, top, 4, 4, lit=False, colour="k")
        canvas.fill(left + 1, top + 1, 2, 2, colour=colour)


def draw_turning(canvas: Canvas, point: Point, progress: float) -> None:
    """Draws a flip: the grey side narrows to an edge, and the colour side widens from it."""
    x, y = point
    cut = round(7 * (1 - abs(2 * progress - 1)))
    canvas.fill(x, y, 14, 14, lit=False, colour="k")
    side = ART["grey" if progress < 0.5 else "colour"]
    canvas.draw(side.cropped(cut, 0, 14 - 2 * cut, 14), x + cut, y)


def draw_cursor(canvas: Canvas, point: Point, *, holding: bool = False) -> None:
    """Draws a frame round what is pointed at, or four clamps on what is held."""
    canvas.draw(ART["held" if holding else "cursor"], point[0] - 4, point[1] - 4)


def draw_picker(
    canvas: Canvas, appearance: Appearance, picker: Picker, carry: Carry | None, *, blink: bool
) -> None:
    """Draws the cursor, with an arrowhead for each way that its tile or figure can still go."""
    if picker.passing:
        return
    corner = appearance.corner(picker.cell)
    x, y = carry.moved(corner) if carry else corner
    if picker.position.phase is Phase.FLIP and blink:
        canvas.draw(ART["colour"], x, y)
    draw_cursor(canvas, (x, y), holding=picker.holding)
    # Outside the frame only where they would hide a figure, as there they hide some of a half.
    away = 10 if picker.cell in picker.position.inside else 3
    for direction in sorted(_ways_on(picker)):
        head = ART["pointer"].turned(_QUARTERS[direction])
        canvas.draw_centred(head, *shifted((x + 7, y + 7), direction, away + blink))


def draw_study_cursor(
    canvas: Canvas, appearance: Appearance, study: StudyCursor, *, cursor: bool
) -> None:
    """Lights up the cells that will stay open."""
    staying = study.position.open - {study.lifted} | ({study.cell} if study.lifted else set())
    for cell in sorted(staying):
        x, y = appearance.corner(cell)
        canvas.invert(x - 1, y - 1, CELL, CELL)
        canvas.paint(ART["gap"], x - 1, y - 1)
    if cursor:
        draw_cursor(canvas, appearance.corner(study.cell), holding=bool(study.lifted))


def draw_marks(
    canvas: Canvas, appearance: Appearance, marks: Mapping[Button, Cell], quarters: int
) -> None:
    """Draws each button's emblem on the tile that it would slide away."""
    for button, cell in marks.items():
        x, y = appearance.corner(cell)
        canvas.draw(_mark(button).facing(quarters), x - 2, y - 2)


@cache
def _mark(button: Button) -> Bitmap:
    mark = Canvas(18, 18)
    mark.draw(ART["mark"], 0, 0)
    mark.draw(art.grounded(emblem(button, 12), "i"), 3, 3)
    return mark.picture()


@lru_cache(maxsize=16)
def _standing(face: Bitmap) -> Bitmap:
    """A face, dark on a bright tile. Some faces are tales' emblems too, and those are lit."""
    tile = Canvas(CELL + 2, CELL + 2)
    tile.draw(ART["ground"], 0, 0)
    tile.draw(face.inverted(), 1, 1)
    tile.paint(art.grounded(face), 1, 1)
    return tile.picture()


@cache
def _lawn(left: int) -> Bitmap:
    """The big screen's backdrop: grass between the tiles, and darker grass beyond the wall."""
    lawn = Canvas()
    lawn.fill(0, 0, WIDTH, HEIGHT, colour="u")
    lawn.fill(left, 0, BOARD_WIDTH, HEIGHT, colour="f")
    for x, y in CELLS:
        lawn.fill(left + CELL * x + 3 + 5 * y % 9, CELL * y, 2, 1, colour="g")
        lawn.fill(left + CELL * x, CELL * y + 4 + 3 * x % 8, 1, 2, colour="g")
        if (x + 2 * y) % 3 == 0:
            lawn.fill(left + CELL * x - 1, CELL * y - 1, 2, 2, colour="ypw"[(x + y) % 3])
    return lawn.picture()


def _draw_in_gap(canvas: Canvas, sprite: Bitmap, x: int, y: int) -> None:
    canvas.draw(_in_gap(sprite), x - 1, y - 1)


@lru_cache(maxsize=32)
def _in_gap(sprite: Bitmap) -> Bitmap:
    gap = Canvas(CELL, CELL)
    gap.fill(0, 0, CELL, CELL, lit=False, colour="k")
    gap.draw(art.grounded(sprite), 1, 1)
    return gap.picture()


def _ways_on(picker: Picker) -> set[rules.Direction]:
    now = picker.preview
    if now is None:
        return {push.direction for push in picker.pushes}
    further = (push for push in picker.pushes if reach(push) > reach(now))
    return {push.direction for push in further if push.direction == now.direction}


def _draw_tile(
    canvas: Canvas,
    appearance: Appearance,
    position: Position,
    cell: Cell,
    point: Point,
    front: int | None = None,
    absent: int | None = None,
) -> None:
    if cell not in position.coloured:
        canvas.draw(ART["grey"], *point)
        return
    riders = [n for n, place in enumerate(position.figures) if place == cell and n != absent]
    if riders:
        first = position.player if front is None else front
        riders.sort(key=lambda figure: figure != first)
        draw_figures(canvas, appearance, riders, point[0] - 1, point[1] - 1)
    else:
        canvas.draw(ART["colour"], *point)
