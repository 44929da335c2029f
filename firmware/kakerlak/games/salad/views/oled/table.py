"""The table during a round. It is never turned: it must read from every side.

The card's picture starts on a page of the OLED, so that it travels in the fewest bytes.
"""

import math
from functools import lru_cache

from kakerlak.games.salad.rules import Position
from kakerlak.games.salad.views.oled import art, prompts
from kakerlak.games.salad.views.oled.art import BIG, HALF, SMALL
from kakerlak.games.salad.views.state import FLIP_FRAMES, TableState
from kakerlak.kit.views.facing import half_turns
from kakerlak.ui import hand, widgets
from kakerlak.ui.bitmap import HEIGHT, Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import ticks
from kakerlak.ui.table import Table

CARD_X, CARD_Y, CARD_SIDE = 38, 6, 52
CLOSED_X, CLOSED_Y = 6, 19
TIMER_STEPS = 2 * BIG
_LARGE_PLACES = ((7, 7), (7, 33))
_SMALL_PLACES = ((6, 6), (20, 6), (6, 46))
_NUMBER_X, _NOTCH = 19, 3


def draw(canvas: Canvas, table: Table, state: TableState) -> None:
    length = widgets.stretch(table, state.seat)[1]
    strip = widgets.edge_box(table, state.seat, length=length, depth=2, inset=3)
    canvas.fill(*strip)
    _draw_piles(canvas, state)
    if state.flip_frame:
        _draw_flip(canvas, state.flip_frame / FLIP_FRAMES)
    if state.awaits_slap:
        _draw_invitation(canvas, table, state)
    if state.coached:
        _draw_coach(canvas, state.position)
    prompts.draw(canvas, table, state)
    if state.limit:
        _draw_timer(canvas, math.ceil(state.time_left * TIMER_STEPS - 1e-6))
    clocks = {seat: math.ceil(seconds) for seat, seconds in state.clocks.items()}
    number = clocks[state.seat] if clocks and not state.coached else state.streak
    if number is not None:
        with canvas.turned(half_turns(table, state.seat), _NUMBER_X, HEIGHT // 2):
            canvas.text(str(number), _NUMBER_X, 3, align="centre", scale=2)
    # In a duel the bars at the edges are the clocks.
    most = math.ceil(max(state.full_banks.values(), default=state.biggest_hand))
    canvas.draw(_hands(table, tuple((clocks or state.counts).items()), most), 0, 0)


def _draw_piles(canvas: Canvas, state: TableState) -> None:
    """Draws the pile in play, and the closed one if there is one."""
    top, closed = state.card or state.position.open, state.position.closed
    if state.now >= state.swaps_at:
        top, closed = closed, top
    if top:
        art.draw_card(canvas, top, BIG, CARD_X, CARD_Y)
    else:
        canvas.draw(art.ART["no-pile"], CARD_X, CARD_Y)
    if closed:
        canvas.draw(art.card_picture(closed, HALF), CLOSED_X, CLOSED_Y)


def _draw_invitation(canvas: Canvas, table: Table, state: TableState) -> None:
    """Draws a hand that taps a card's back, over a corner of the pile."""
    with canvas.turned(table.view(state.seat).quarters, CARD_X + CARD_SIDE // 2, HEIGHT // 2):
        x, y = CARD_X + CARD_SIDE - 26, CARD_Y + CARD_SIDE - 26
        canvas.draw(art.card_picture(None, HALF), x, y)
        tap = 2 * (ticks(state.now, 2 * hand.STEP) % 2)
        canvas.draw(hand.pointer(hand.SMALL), x + 8, y + 10 + tap)


def _draw_flip(canvas: Canvas, share: float) -> None:
    """Draws the back of the new card, opening out over the pile."""
    width = round(CARD_SIDE * share / 2) * 2
    margin = (CARD_SIDE - width) // 2
    back = art.card_picture(None, BIG).cropped(margin, 0, width, CARD_SIDE)
    canvas.draw(back, CARD_X + margin, CARD_Y)
    canvas.fill(CARD_X + margin, CARD_Y + 1, 1, CARD_SIDE - 2)
    canvas.fill(CARD_X + margin + width - 1, CARD_Y + 1, 1, CARD_SIDE - 2)


def _draw_timer(canvas: Canvas, steps_left: int) -> None:
    """Draws a bar each side of the card. They drain by turns, in opposite directions."""
    left, right = (steps_left + 1) // 2, steps_left // 2
    canvas.fill(CARD_X - 4, 8 + BIG - left, 3, left)
    canvas.fill(CARD_X + CARD_SIDE + 1, 8, 3, right)


@lru_cache(maxsize=2)
def _hands(table: Table, counts: tuple[tuple[int, int], ...], most: int) -> Bitmap:
    """Returns a bar at each seat's edge for its count, with a notch per card if there is room."""
    canvas = Canvas()
    room = min(widgets.stretch(table, seat)[1] for seat, _ in counts)
    scale = min(_NOTCH, room / most)
    for seat, count in counts:
        length = max(round(count * scale), min(count, 1))
        canvas.fill(*widgets.edge_box(table, seat, length=length, depth=2))
        if scale == _NOTCH:
            for card in range(count):
                shift = card * _NOTCH + 2 - length // 2
                gap = widgets.edge_box(table, seat, length=1, depth=2, shift=shift)
                canvas.fill(*gap, lit=False)
    return canvas.picture().cut_out()


def _draw_coach(canvas: Canvas, position: Position) -> None:
    """Draws the barred vegetables struck out: large, unless the closed pile needs the room."""
    size, places = (SMALL, _SMALL_PLACES) if position.closed else (HALF, _LARGE_PLACES)
    for vegetable, (x, y) in zip(position.barred(), places, strict=False):
        canvas.draw(art.struck(art.word_picture(vegetable, size)), x, y)
