"""Draws the garden. It never turns round, since the players remember places."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from kakerlak.games.garden import art, rules
from kakerlak.games.garden.art import ART
from kakerlak.games.garden.picker import Picker, Push, StudyCursor, reach
from kakerlak.games.garden.rules import CELLS, OUTSIDE, Cell, Phase, Position, Slide, Step, shifted
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.canvas import Canvas

CELL = 16
LEFT = 12
RIGHT = LEFT + CELL * rules.COLUMNS

Point = tuple[int, int]

_QUARTERS = {(0, -1): 0, (1, 0): 1, (0, 1): 2, (-1, 0): 3}


@dataclass(frozen=True)
class Appearance:
    """What stays the same for a whole game: the halves as first laid, and who has which figure."""

    halves: tuple[int, ...]
    figures: Sequence[int]

    @cached_property
    def _right_halves(self) -> frozenset[Cell]:
        return frozenset(dict(zip(self.halves, CELLS, strict=True)).values())

    def is_right(self, cell: Cell) -> bool:
        return cell in self._right_halves

    def half(self, position: Position, cell: Cell, size: int = 14) -> Bitmap:
        return art.half(position.half(cell), size, right=self.is_right(cell))


@dataclass(frozen=True)
class Carry:
    """A previewed slide or step, drawn `pixels` along its way."""

    push: Push
    pixels: int

    def moved(self, point: Point) -> Point:
        return shifted(point, self.push.direction, self.pixels)


def corner(cell: Cell) -> Point:
    """The top left corner of the 14 pixels within the cell's margin."""
    return LEFT + CELL * cell[0] + 1, CELL * cell[1] + 1


def draw_study(
    canvas: Canvas, appearance: Appearance, position: Position, covered: float = 0.0
) -> None:
    """Draws all halves, of which the share `covered` have their tiles on."""
    for cell in CELLS:
        if cell not in position.open and sum(cell) < covered * (rules.COLUMNS + rules.ROWS):
            _draw_tile(canvas, appearance, position, cell, corner(cell))
        else:
            canvas.draw(appearance.half(position, cell), *corner(cell))


def draw_garden(
    canvas: Canvas,
    appearance: Appearance,
    position: Position,
    carry: Carry | None = None,
    absent: int | None = None,
) -> None:
    """Draws tiles, figures and open halves, but for the figure `absent`, which blinks.

    A preview uncovers question marks, never halves.
    """
    run: list[Cell] = []
    if carry and isinstance(carry.push, Slide):
        run = rules.run(position.open, carry.push.cell, carry.push.direction)
    elif carry and isinstance(carry.push, Step):
        absent = carry.push.figure
    for cell in CELLS:
        if cell in position.open:
            canvas.draw(appearance.half(position, cell), *corner(cell))
        elif cell in run:
            canvas.draw(ART["unknown"], *corner(cell))
        else:
            _draw_tile(canvas, appearance, position, cell, corner(cell), absent)
    if carry is None:
        return
    for cell in run:
        x, y = carry.moved(corner(cell))
        canvas.fill(x - 1, y - 1, CELL, CELL, lit=False)
        _draw_tile(canvas, appearance, position, cell, (x, y))
    if isinstance(carry.push, Step) and (start := position.figures[carry.push.figure]):
        _draw_walker(canvas, appearance.figures[carry.push.figure], carry, start)


def draw_turning(canvas: Canvas, cell: Cell, progress: float) -> None:
    """The grey side narrows to an edge, and the colour side widens from it."""
    x, y = corner(cell)
    cut = round(7 * (1 - abs(2 * progress - 1)))
    canvas.fill(x, y, 14, 14, lit=False)
    side = ART["grey" if progress < 0.5 else "colour"]
    canvas.draw(side.cropped(cut, 0, 14 - 2 * cut, 14), x + cut, y)


def draw_cursor(canvas: Canvas, point: Point) -> None:
    canvas.draw(ART["cursor"], point[0] - 4, point[1] - 4)


def draw_picker(canvas: Canvas, picker: Picker, carry: Carry | None, *, blink: bool) -> None:
    """Draws the cursor, with an arrowhead for each way that its tile or figure can still go."""
    if picker.passing:
        return
    x, y = carry.moved(corner(picker.cell)) if carry else corner(picker.cell)
    if picker.position.phase is Phase.FLIP and blink:
        canvas.draw(ART["colour"], x, y)
    draw_cursor(canvas, (x, y))
    # Outside the frame only where they would hide a figure, as there they hide some of a half.
    away = 10 if picker.cell in picker.position.inside else 3
    for direction in sorted(_ways_on(picker)):
        head = ART["pointer"].turned(_QUARTERS[direction])
        canvas.draw_centred(head, *shifted((x + 7, y + 7), direction, away + blink))


def draw_study_cursor(canvas: Canvas, study: StudyCursor, *, cursor: bool) -> None:
    for cell in study.position.open - {study.lifted}:
        x, y = corner(cell)
        canvas.invert(x - 1, y - 1, CELL, CELL)
    if study.lifted:
        x, y = corner(study.cell)
        canvas.invert(x - 1, y - 1, CELL, CELL)
    if cursor:
        draw_cursor(canvas, corner(study.cell))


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
    absent: int | None = None,
) -> None:
    riders = [figure for figure, place in enumerate(position.figures) if place == cell]
    side = "ground" if riders else "colour" if cell in position.coloured else "grey"
    canvas.draw(ART[side], *point)
    for figure in riders:
        if figure == absent:
            continue
        if len(riders) == 1:
            x, y, size = 1, 1, 12
        else:
            x, y, size = 1 + 7 * (figure % 2), 1 + 7 * (figure // 2), 5
        sprite = art.figure(appearance.figures[figure], size).inverted()
        canvas.draw(sprite, point[0] + x, point[1] + y)


def _draw_walker(canvas: Canvas, look: int, carry: Carry, start: Cell) -> None:
    x, y = carry.moved(corner(start))
    sprite = art.figure(look, 12)
    outside = shifted(start, carry.push.direction) == OUTSIDE and carry.pixels > CELL // 2
    canvas.fill(x + 1, y + 1, 12, 12, lit=not outside)
    canvas.draw(sprite if outside else sprite.inverted(), x + 1, y + 1)
