"""Draws a moment of a garden scene: the board with its margins, or a picture that covers it."""

from kakerlak.games.garden.animation import Shot, Show
from kakerlak.games.garden.controls.offers import Task
from kakerlak.games.garden.controls.picker import Picker, StudyCursor
from kakerlak.games.garden.rules import Phase
from kakerlak.games.garden.views.oled import art, board, closeups, margins
from kakerlak.games.garden.views.state import State
from kakerlak.ui.bitmap import HEIGHT, WIDTH
from kakerlak.ui.canvas import Canvas

_FULL_PANEL = (Show.WELCOME, Show.JOIN, Show.PICTURE, Show.WANTED, Show.PLAN)


_MOVES_FOR: dict[Show | None, float] = {
    Show.COVER: 1,
    Show.TURN_OVER: 1,
    Show.JOIN: 0.7,
    Show.KING: 0.5,
}
"""The share of each kind of shot in which something moves."""


def is_moving(state: State) -> bool:
    return state.progress < (1 if state.glide else _MOVES_FOR.get(state.show, 0))


def draw(canvas: Canvas, state: State) -> None:
    if state.show in _FULL_PANEL or state.asks_about_the_gate:
        # A picture that fills the panel cannot lie sideways.
        with canvas.turned(2 * (board.quarters(state) == 2), WIDTH // 2, HEIGHT // 2):
            _draw_full_panel(canvas, state)
        return
    (margins.draw_guided if state.guided else margins.draw_steered)(canvas, state)
    if state.is_uncovered:
        board.draw_study(canvas, state)
    else:
        board.draw_garden(canvas, state)
    if state.shot:
        _draw_shot(canvas, state, state.shot)
    elif isinstance(state.controls, StudyCursor):
        board.draw_study_cursor(canvas, state, state.controls, cursor=not state.blink)
    elif isinstance(state.controls, Picker):
        board.draw_picker(canvas, state, state.controls)
        margins.draw_turn(canvas, state)
    elif state.task is Task.PUSH:
        margins.draw_turn(canvas, state)
    else:
        board.draw_marks(canvas, state)


def _draw_shot(canvas: Canvas, state: State, shot: Shot) -> None:
    match shot.show:
        case Show.LOOK | Show.GLIMPSE:
            closeups.draw_look(canvas, state, shot.cells[0])
        case Show.PAIR | Show.TOUR | Show.POINT if not state.blink:
            for cell in shot.cells:
                board.draw_cursor(canvas, board.corner(state, cell))
        case Show.TURN_OVER:
            board.draw_turning(canvas, board.corner(state, shot.cells[0]), state.progress)
        case Show.KING:
            closeups.draw_king(canvas, state)
        case _ if shot.position.phase is Phase.STUDY and not state.guided:
            board.draw_study_cursor(canvas, state, StudyCursor(shot.position), cursor=False)


def _draw_full_panel(canvas: Canvas, state: State) -> None:
    page = state.shot.page if state.shot else 0
    match state.show:
        case Show.WELCOME:
            closeups.draw_welcome(canvas)
        case Show.JOIN if not state.guided:
            closeups.draw_find(canvas, page, state.progress)
        case Show.JOIN:
            closeups.draw_join(canvas, page, state.progress)
        case Show.PICTURE:
            canvas.draw(art.full_page(page), 0, 0)
        case Show.WANTED:
            closeups.draw_wanted(canvas, board.face(state, state.asked), page)
        case Show.PLAN:
            closeups.draw_plan(canvas, running=state.running)
        case _:
            closeups.draw_gate_offer(canvas, state)
