"""Draws a moment of a garden scene: the board with its margins, or a picture that covers it."""

from kakerlak.games.garden.animation import AnimationStep, Show
from kakerlak.games.garden.controls.guide import PushOffer
from kakerlak.games.garden.controls.picker import Picker, StudyCursor
from kakerlak.games.garden.rules import Phase
from kakerlak.games.garden.views import art
from kakerlak.games.garden.views.moment import Moment
from kakerlak.games.garden.views.oled import board, closeups, margins
from kakerlak.ui.bitmap import HEIGHT, WIDTH
from kakerlak.ui.canvas import Canvas

_FULL_PANEL = (Show.WELCOME, Show.FIND, Show.JOIN, Show.PICTURE, Show.WANTED, Show.PLAN)


def draw(canvas: Canvas, moment: Moment) -> None:
    if moment.show in _FULL_PANEL or moment.asks_about_the_gate:
        # A picture that fills the panel cannot lie sideways.
        with canvas.turned(2 * (board.quarters(moment) == 2), WIDTH // 2, HEIGHT // 2):
            _draw_full_panel(canvas, moment)
        return
    (margins.draw_guided if moment.guided else margins.draw_steered)(canvas, moment)
    if moment.show is Show.COVER or moment.position.phase is Phase.STUDY:
        board.draw_study(canvas, moment)
    else:
        board.draw_garden(canvas, moment)
    if moment.step:
        _draw_step(canvas, moment, moment.step)
    elif isinstance(moment.controls, StudyCursor):
        board.draw_study_cursor(canvas, moment, moment.controls, cursor=not moment.blink)
    elif isinstance(moment.controls, Picker):
        board.draw_picker(canvas, moment, moment.controls)
        margins.draw_turn(canvas, moment)
    elif isinstance(moment.offer, PushOffer):
        margins.draw_turn(canvas, moment)
    else:
        board.draw_marks(canvas, moment)


def _draw_step(canvas: Canvas, moment: Moment, step: AnimationStep) -> None:
    match step.show:
        case Show.LOOK | Show.GLIMPSE:
            closeups.draw_look(canvas, moment, step.cells[0])
        case Show.PAIR | Show.TOUR | Show.POINT if not moment.blink:
            for cell in step.cells:
                board.draw_cursor(canvas, board.corner(moment, cell))
        case Show.TURN_OVER:
            board.draw_turning(canvas, board.corner(moment, step.cells[0]), moment.progress)
        case Show.KING:
            closeups.draw_king(canvas, moment)
        case _ if step.position.phase is Phase.STUDY and not moment.guided:
            board.draw_study_cursor(canvas, moment, StudyCursor(step.position), cursor=False)


def _draw_full_panel(canvas: Canvas, moment: Moment) -> None:
    page = moment.step.page if moment.step else 0
    match moment.show:
        case Show.WELCOME:
            closeups.draw_welcome(canvas)
        case Show.FIND:
            closeups.draw_find(canvas, page, moment.progress)
        case Show.JOIN:
            closeups.draw_join(canvas, page, moment.progress)
        case Show.PICTURE:
            canvas.draw(art.full_page(page), 0, 0)
        case Show.WANTED:
            closeups.draw_wanted(canvas, board.face(moment, moment.asked), page)
        case Show.PLAN:
            closeups.draw_plan(canvas, running=moment.running)
        case _:
            closeups.draw_gate_offer(canvas, moment)
