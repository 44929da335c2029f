"""The kitchen, and the animals at its table.

A sofa sees them behind the table, in seat order. On a flat screen each is at their own edge.
"""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from kakerlak.games.salad.views.oled.art import ART as OLED_ART
from kakerlak.games.salad.views.stage import art
from kakerlak.games.salad.views.stage.art import ART
from kakerlak.games.salad.views.state import TableState
from kakerlak.kit.stage import animals, motion, panels, places, rooms
from kakerlak.kit.stage import art as shared
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.motion import Point
from kakerlak.kit.stage.places import Place
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.table import Side

FEET, _TABLE_EDGE = 61, 59

Acting = Mapping[int, tuple[Mood, float]]
"""By seat: a mood, and for how many seconds it has lasted."""


class Layout(NamedTuple):
    """Where things lie: the pile in play, the closed one, the bowl, and each player."""

    sofa: bool
    pile: Point
    closed: Point
    bowl: Point
    places: Mapping[int, Place]

    def hand(self, seat: int) -> Point:
        return self.places[seat].point(0, 12)

    def inward(self, seat: int) -> int:
        """Returns 1 if the middle of a player's edge is to their right, and else -1."""
        place = self.places[seat]
        return -1 if (place.x > self.pile[0]) == (place.side is Side.BOTTOM) else 1

    def speech(self, seat: int) -> Point:
        """Returns how far right of a player's feet their speech bubble is, and how far up."""
        return (0, -19) if self.sofa else (50 * self.inward(seat), 26)


def layout(canvas: Canvas, seats: Iterable[int]) -> Layout:
    if places.is_sofa(canvas.table):
        row = places.row(sorted(seats), FEET)
        return Layout(True, (160, 130), (88, 134), (252, 131), row)
    edges = places.places(canvas.table, seats, aside=True)
    if all(place.side in (Side.BOTTOM, Side.TOP) for place in edges.values()):
        # These stand in the corners, where their numbers would have no room.
        edges = {s: at._replace(x=at.x + (26 if at.x < 160 else -26)) for s, at in edges.items()}
    return Layout(False, (160, 90), (92, 90), (231, 90), edges)


def draw(canvas: Canvas, state: TableState, where: Layout, acting: Acting) -> None:
    """Draws the room, the table, and each animal with its cards."""
    if where.sofa:
        canvas.draw(ART["wall"], 0, 0)
    else:
        rooms.draw(canvas, "table")
    turn = where.places[state.seat]
    if not turn.small:
        canvas.draw_centred(ART["glow"], *turn.point(0, 25))
    for seat, place in where.places.items():
        mood, seconds = acting.get(seat, (Mood.WAIT, state.now))
        player = state.away.get(seat, state.players[seat])
        with place.seen(canvas):
            animals.draw(
                canvas, player, 0, 0, mood, seconds, away=seat in state.away, small=place.small
            )
    if where.sofa:
        canvas.draw(ART["tabletop"], 0, _TABLE_EDGE)
    for seat, place in where.places.items():
        if state.counts.get(seat) and not (place.small or (where.sofa and seat == state.speaker)):
            aside = 12 if seat in state.away else 0 if where.sofa else 3 * where.inward(seat)
            fan = art.fan(state.counts[seat]).turned(place.side.quarters)
            canvas.draw_centred(fan, *place.point(aside, 4))


def draw_numbers(canvas: Canvas, state: TableState, where: Layout) -> None:
    """Draws each player's number of cards, or their clock. Flying cards pass under these."""
    for seat, place in where.places.items():
        # On a sofa the speech bubble lies where the number would.
        if not (where.sofa and seat == state.speaker):
            with place.seen(canvas):
                _draw_number(canvas, state, seat, where)


def _draw_number(canvas: Canvas, state: TableState, seat: int, where: Layout) -> None:
    inward = where.inward(seat)
    x, y = (0, 14) if where.sofa else (0, -30) if where.places[seat].small else (-23 * inward, -8)
    paint = panels.GOLD if seat == state.seat else panels.PAPER
    if state.banks:
        left, clock = math.ceil(state.banks[seat]), shared.icon("clock", 16)
        x += x // 4
        panels.badge(canvas, left, x, y, picture=clock, paint="wp3" if left <= 5 else paint)
    elif state.streak is None:
        panels.badge(canvas, state.counts[seat], x, y, paint=paint)
    for index, assist in enumerate(sorted(state.assists) if seat == state.seat else ()):
        mark = shared.from_oled(OLED_ART[f"mark-{assist}"])
        canvas.draw_centred(mark, 22 * (-1 if where.sofa else inward), -8 - 11 * index)


def draw_bubble(
    canvas: Canvas,
    where: Layout,
    seat: int,
    picture: Bitmap,
    seconds: float,
    *,
    wrong: bool = False,
) -> None:
    """Draws what a player said `seconds` ago: below them for a sofa, and else beside them."""
    place = where.places[seat]
    right, up = where.speech(seat)
    with place.seen(canvas), canvas.moved(right + motion.shake(seconds) * wrong, -up):
        bubble = art.bubble(picture, "up" if where.sofa else "right" if right < 0 else "left")
        # The word must be read at once, so it starts at full size and only its shape springs.
        canvas.draw_centred(motion.squashed(bubble, seconds, 0.14), 0, 0)
        if wrong:
            canvas.draw_centred(motion.popped(shared.crossing(24), seconds), 17, 12)
