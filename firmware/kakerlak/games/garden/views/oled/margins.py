"""Draws what lies outside the wall: tree, king's path, gate, pages, and whose turn it is."""

from kakerlak.games.garden.animation import Show
from kakerlak.games.garden.controls.offers import Task
from kakerlak.games.garden.controls.picker import Picker
from kakerlak.games.garden.rules import BLANK, PAGES, PAGES_PER_STAR, Phase, Position
from kakerlak.games.garden.views.oled import art, board
from kakerlak.games.garden.views.oled.art import ART
from kakerlak.games.garden.views.oled.board import BOARD_WIDTH, CELL
from kakerlak.games.garden.views.state import State
from kakerlak.games.garden.views.still import draw_still
from kakerlak.ui import hand, widgets
from kakerlak.ui.bitmap import HEIGHT, WIDTH, Bitmap
from kakerlak.ui.buttons import OK
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.sprites import emblem

_PANEL, _CARD = BOARD_WIDTH + 2, 30
_KING, _LANE = 116, 12
_COLUMN = BOARD_WIDTH + 15
_MIDDLE = _COLUMN + 8
_GATE = 3 * CELL
_PLAYER, _TASK, _BUTTON = 20, 32, 42
_LANE_TOP = 21


def draw_steered(canvas: Canvas, state: State) -> None:
    """Draws the tree and the king's lane on the left, and the player's task on the right."""
    canvas.draw(ART["tree"], 0, 0)
    _draw_lane(canvas, state.position)
    _draw_wall_and_gate(canvas, state, top=0)
    draw_still(canvas, _draw_pages, len(state.position.saved), _COLUMN + 3, 0)
    quarters = board.quarters(state)
    if state.hint:
        canvas.draw_centred(emblem(state.hint, 12).turned(quarters), _MIDDLE, _PLAYER + 3)
        if not state.blink:
            canvas.fill(_COLUMN, _PLAYER - 6, WIDTH, 2)
            canvas.fill(_COLUMN, _PLAYER + 10, WIDTH, 2)
    elif state.controls:
        _draw_task(canvas, state)
    if state.cockroach_is_next:
        canvas.fill(_COLUMN, _BUTTON - 6, WIDTH, 12, lit=False)
        canvas.draw_centred(emblem(OK, 12).turned(quarters), _MIDDLE, _BUTTON - state.blink)
    elif isinstance(state.controls, Picker):
        canvas.draw_centred(ART["skip"], _MIDDLE, _BUTTON)
        if state.controls.passing:
            grown = int(state.blink)
            canvas.invert(_COLUMN + 1 - grown, _BUTTON - 5 - grown, 15 + 2 * grown, 11 + 2 * grown)


def draw_guided(canvas: Canvas, state: State) -> None:
    """Draws the side panel: the wanted half, the player, the king and the gate."""
    position, quarters = state.position, board.quarters(state)
    if state.hint and state.task is not Task.PUSH:
        # The large hand takes the whole panel, and cannot lie sideways.
        with canvas.turned(2 * (quarters == 2), BOARD_WIDTH + 16, HEIGHT // 2):
            robot = not state.awaited
            hand.draw(canvas, state.hint, BOARD_WIDTH, 4, state.seconds, robot=robot)
        return
    _draw_wall_and_gate(canvas, state, top=_CARD)
    draw_still(canvas, _draw_pages, len(position.saved), _KING, 51)
    canvas.draw_centred(_who(state).turned(quarters), _PANEL + 9, 39)
    canvas.draw_centred(ART["king"].turned(quarters), _KING + 6, 38)
    canvas.fill(_KING, 47, _LANE, 1)
    canvas.fill(_KING, 45, -(-_LANE * position.fields_left // position.path), 3)
    if not state.hint and state.sought is None and state.task is not Task.RIDE:
        canvas.draw(ART["tree-30"], _PANEL, 0)
        return
    with canvas.turned(quarters, _PANEL + _CARD // 2, _CARD // 2):
        if state.hint:
            hand.draw(canvas, state.hint, _PANEL + 3, 2, state.seconds, size=hand.SMALL)
        elif state.sought is None:
            canvas.draw(ART["run-28"], _PANEL + 1, 1)
        elif state.sought == BLANK:
            canvas.draw(ART["peek-28"], _PANEL + 1, 1)
        else:
            canvas.draw(art.half(state.sought, 14, right=False).scaled(2), _PANEL + 1, 1)


def draw_turn(canvas: Canvas, state: State) -> None:
    """Draws a tab on the panel's edge, in front of the seat that is asked."""
    seat = state.asked.seat
    canvas.fill(*widgets.edge_box(state.stage.table, seat, length=22, depth=3), lit=False)
    canvas.fill(*widgets.edge_box(state.stage.table, seat, length=18, depth=2))


def _who(state: State) -> Bitmap:
    """Returns the face of whoever is awaited. In the study that is an eye, until one is ready."""
    if state.position.phase is not Phase.STUDY:
        return board.face(state, state.asked)
    if state.ready and state.awaited:
        return board.face(state, state.awaited[0])
    can_skip = state.show is Show.TOUR and state.awaited and int(state.seconds / 1.2) % 2
    return emblem(OK, 12) if can_skip else ART["eye"]


def _draw_task(canvas: Canvas, state: State) -> None:
    phase, quarters = state.position.phase, board.quarters(state)
    canvas.draw_centred(_who(state).turned(quarters), _MIDDLE, _PLAYER)
    if phase.task == "slide":
        for slide in range(1 + (phase is Phase.FIRST_SLIDE)):
            canvas.draw_centred(ART["slide"], _MIDDLE - 5 + 8 * slide, _TASK)
    elif phase is not Phase.STUDY:
        canvas.draw_centred(ART[phase.task].turned(quarters), _MIDDLE, _TASK)


def _draw_wall_and_gate(canvas: Canvas, state: State, top: int) -> None:
    """Draws the wall from row `top` down, and the gate with the figures that are out."""
    x = board.left(state) + BOARD_WIDTH
    for y in range(top, _GATE, 6):
        canvas.fill(x, y, 2, 5)
    canvas.draw(ART["gate-open" if state.position.gate_is_open else "gate-shut"], x + 1, _GATE)
    if out := state.standing_on(None):
        board.draw_figures(canvas, state, out, x + 2, _GATE)


def _draw_pages(canvas: Canvas, saved: int, left: int, top: int) -> None:
    """Draws the pages saved, in a row for each star."""
    for page in range(PAGES):
        x, y = left + 3 * (page % PAGES_PER_STAR), top + 4 * (page // PAGES_PER_STAR)
        if page < saved:
            canvas.fill(x, y, 2, 3)
        else:
            canvas.fill(x, y + 1, 1, 1)


def _draw_lane(canvas: Canvas, position: Position) -> None:
    """Draws the king on his way up to the crown, with a footprint for each field left."""
    king = ART["king"]
    length = HEIGHT - king.height - _LANE_TOP

    def y_of(field: int) -> int:
        return _LANE_TOP + length * (position.path - field) // position.path

    canvas.draw(ART["crown"], 2, _LANE_TOP - 6)
    for field in range(position.king + 1, position.path + 1):
        canvas.fill(2 + 4 * (field % 2), y_of(field), 3, 1)
    canvas.draw(king, 0, y_of(position.king))
