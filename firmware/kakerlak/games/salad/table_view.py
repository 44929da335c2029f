"""The table during a round. It is never turned: it must read from every side.

The card's picture starts on a page of the OLED, so that it travels in the fewest bytes.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from kakerlak.games.salad import art
from kakerlak.games.salad.art import BIG, HALF, SMALL, colour_of
from kakerlak.games.salad.rules import Card, Position
from kakerlak.ui import font, widgets
from kakerlak.ui.bitmap import HEIGHT, WIDTH, Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import face
from kakerlak.ui.game import Player
from kakerlak.ui.table import Side, Table

CARD_X, CARD_Y, CARD_SIDE = 38, 6, 52
CLOSED_X, CLOSED_Y = 6, 19
TIMER_STEPS = 2 * BIG
_LARGE_PLACES = ((7, 7), (7, 33))
_SMALL_PLACES = ((6, 6), (20, 6), (6, 46))
_NOTCH = 3


def draw_piles(canvas: Canvas, top: Card | None, closed: Card | None) -> None:
    """Draws the pile in play, and the closed one if there is one."""
    canvas.draw(art.card_picture(top, BIG) if top else art.empty_pile(BIG), CARD_X, CARD_Y)
    if closed:
        canvas.draw(art.card_picture(closed, HALF), CLOSED_X, CLOSED_Y)


def draw_flip(canvas: Canvas, share: float) -> None:
    """The back of the new card, opening out over the pile."""
    width = round(CARD_SIDE * share / 2) * 2
    margin = (CARD_SIDE - width) // 2
    back = art.card_picture(None, BIG).cropped(margin, 0, width, CARD_SIDE)
    canvas.draw(back, CARD_X + margin, CARD_Y)
    canvas.fill(CARD_X + margin, CARD_Y + 1, 1, CARD_SIDE - 2)
    canvas.fill(CARD_X + margin + width - 1, CARD_Y + 1, 1, CARD_SIDE - 2)


def draw_timer(canvas: Canvas, steps_left: int) -> None:
    """A bar each side of the card. They drain by turns, in opposite directions."""
    left, right = (steps_left + 1) // 2, steps_left // 2
    colour = "z" if steps_left > TIMER_STEPS // 4 else "o"
    canvas.fill(CARD_X - 4, 8 + BIG - left, 3, left, colour=colour)
    canvas.fill(CARD_X + CARD_SIDE + 1, 8, 3, right, colour=colour)


def draw_hands(canvas: Canvas, table: Table, counts: Mapping[int, int], most: int) -> None:
    """Draws a bar at each seat's edge, on which `most` cards just fit, notched if there is room."""
    canvas.draw(_hands(table, tuple(counts.items()), most), 0, 0)


@lru_cache(maxsize=2)
def _hands(table: Table, counts: tuple[tuple[int, int], ...], most: int) -> Bitmap:
    # A notch for each card is too much to draw again for every step of the timer.
    canvas = Canvas()
    room = min(widgets.stretch(table, seat)[1] for seat, _ in counts)
    scale = min(_NOTCH, room / most)
    for seat, count in counts:
        length = max(round(count * scale), min(count, 1))
        canvas.fill(*widgets.edge_box(table, seat, length=length, depth=2), colour="z")
        if scale == _NOTCH:
            for card in range(count):
                shift = card * _NOTCH + 2 - length // 2
                gap = widgets.edge_box(table, seat, length=1, depth=2, shift=shift)
                canvas.fill(*gap, lit=False)
    return canvas.picture().cut_out()


def draw_turn(canvas: Canvas, table: Table, player: Player) -> None:
    """Draws a strip along the edge of the player whose turn it is."""
    length = widgets.stretch(table, player.seat)[1]
    strip = widgets.edge_box(table, player.seat, length=length, depth=2, inset=3)
    canvas.fill(*strip, colour=colour_of(player))


def draw_coach(canvas: Canvas, position: Position) -> None:
    """Draws the barred vegetables struck out: large, unless the closed pile needs the room."""
    size, places = (SMALL, _SMALL_PLACES) if position.closed else (HALF, _LARGE_PLACES)
    for vegetable, (x, y) in zip(position.barred(), places, strict=False):
        canvas.draw(art.struck(art.word_picture(vegetable, size)), x, y)


def draw_streak(canvas: Canvas, table: Table, seat: int, count: int) -> None:
    """Draws a solo streak's running count beside the closed pile, upright for its player."""
    across = table.view(seat) is Side.TOP
    canvas.draw(_number(count, across), CLOSED_X - 2, HEIGHT - 17 if across else 3)


@lru_cache(maxsize=2)
def _number(count: int, upside_down: bool) -> Bitmap:
    plate = Canvas(30, 14)
    plate.text(str(count), 15, 0, align="centre", scale=2, colour="y")
    return plate.picture().facing(2 * upside_down)


def draw_counts(
    canvas: Canvas, table: Table, players: Iterable[Player], counts: Mapping[int, int], acting: int
) -> None:
    """Draws each player's face and number of cards at their edge, upright for them."""
    for player in players:
        seat, count = player.seat, str(counts[player.seat])
        plate = Canvas(font.text_width(count) + 6, 13)
        plate.box(0, 0, plate.width, plate.height, colour="z", inside="b")
        if seat == acting:
            plate.fill(1, 1, plate.width - 2, plate.height - 2, colour="z")
        plate.text(count, 3, 3, lit=seat != acting)
        for picture, shift in ((face(player), -8), (plate.picture(), plate.width // 2 + 2)):
            x, y, *_ = widgets.edge_box(table, seat, length=0, depth=0, inset=8, shift=shift)
            canvas.draw_centred(picture.facing(table.view(seat).quarters), x, y)


def draw_flight(canvas: Canvas, table: Table, seat: int, cards: int, share: float) -> None:
    """The piles on their way to whoever slipped."""
    x, y, *_ = widgets.edge_box(table, seat, length=0, depth=0, inset=-HALF // 2)
    flying = min(cards, 3)
    for card in range(flying):
        way = min(max(share * (1 + 0.25 * (flying - 1)) - 0.25 * card, 0), 1) ** 2
        across, down = (x - WIDTH // 2) * way, (y - HEIGHT // 2) * way
        back = art.card_picture(None, HALF)
        canvas.draw_centred(back, WIDTH // 2 + round(across) - card, HEIGHT // 2 + round(down))
