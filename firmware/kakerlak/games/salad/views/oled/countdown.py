"""The OLED's countdowns."""

from functools import lru_cache

from kakerlak.games.salad.views.oled import art
from kakerlak.games.salad.views.oled.art import HALF
from kakerlak.games.salad.views.state import SWEEP_SECONDS, TableState
from kakerlak.kit.views.facing import half_turns
from kakerlak.ui import font, widgets
from kakerlak.ui.bitmap import HEIGHT, WIDTH, Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import FACE_SIZE, face
from kakerlak.ui.table import Side, Table
from kakerlak.ui.translation import _

_SIDE_BY_SIDE = 34
"""The length of edge that a face takes with its number beside it."""


def draw(
    canvas: Canvas, table: Table, state: TableState, count: int, taken: int, seconds: float
) -> None:
    """Draws the count, or while that is 0, `taken` cards on their way to whoever slipped."""
    shortest = min(widgets.stretch(table, seat)[1] for seat in state.players)
    if shortest < FACE_SIZE - 1:
        table = Table((Side.BOTTOM,) * len(table.sides))
    crowded = shortest < _SIDE_BY_SIDE
    if not count:
        _draw_flight(canvas, table, state.seat, taken, seconds / SWEEP_SECONDS)
    else:
        sides = {table.side(seat) for seat in state.players}
        y = HEIGHT // 2 - 15 * crowded * ((Side.TOP not in sides) - (Side.BOTTOM not in sides))
        with canvas.turned(half_turns(table, state.seat), WIDTH // 2, y):
            canvas.text(str(count), WIDTH // 2, y - 14, align="centre", scale=4)
    if state.streak is None:
        for seat, cards in state.counts.items():
            number = round(state.banks.get(seat, cards))
            _draw_count(canvas, table, state, seat, str(number))


def _draw_count(canvas: Canvas, table: Table, state: TableState, seat: int, number: str) -> None:
    """Draws a player's face and number at their edge, upright for them."""
    stacked = widgets.stretch(table, seat)[1] < _SIDE_BY_SIDE
    plate = _plate(number, 19 if stacked else WIDTH, lit=seat == state.seat)
    places = ((8, 0), (24, 0)) if stacked else ((8, -8), (8, plate.width // 2 + 2))
    pictures = face(state.playing(seat)), plate
    for picture, (inset, shift) in zip(pictures, places, strict=True):
        x, y, *_size = widgets.edge_box(table, seat, length=0, depth=0, inset=inset, shift=shift)
        canvas.draw_centred(picture.turned(table.view(seat).quarters), x, y)


@lru_cache(maxsize=16)
def _plate(number: str, widest: int, *, lit: bool) -> Bitmap:
    width = font.text_width(number)
    plate = Canvas(min(width + 6, widest), 13)
    plate.box(0, 0, plate.width, plate.height)
    if lit:
        plate.fill(1, 1, plate.width - 2, plate.height - 2)
    plate.text(number, (plate.width - width) // 2, 3, lit=not lit)
    return plate.picture()


def _draw_flight(canvas: Canvas, table: Table, seat: int, cards: int, share: float) -> None:
    x, y, *_size = widgets.edge_box(table, seat, length=0, depth=0, inset=-HALF // 2)
    flying = min(cards, 3)
    for card in range(flying):
        way = min(max(share * (1 + 0.25 * (flying - 1)) - 0.25 * card, 0), 1) ** 2
        across, down = (x - WIDTH // 2) * way, (y - HEIGHT // 2) * way
        back = art.card_picture(None, HALF)
        canvas.draw_centred(back, WIDTH // 2 + round(across) - card, HEIGHT // 2 + round(down))


def draw_reminder(canvas: Canvas, state: TableState, count: int) -> None:
    position = state.position
    widgets.title(canvas, _("Remember"))
    if position.last_card and position.said:
        canvas.draw(art.card_picture(position.last_card, HALF), 34, 17)
        canvas.draw(art.bubble(position.said), 64, 16)
    other = position.open if position.last_card is position.closed else position.closed
    if other:
        canvas.draw(art.card_picture(other, HALF), 0, 17)
    canvas.text(str(count), 114, 16, align="centre", scale=3)
    canvas.text(_("Next:"), 102, 55, align="right", room=100)
    canvas.draw(face(state.player), 106, 48)
