"""The kitchen, and the animals at its table.

A sofa sees them behind the table, in seat order. On a flat screen each is at their own edge.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from kakerlak.games.salad.views.stage import art
from kakerlak.games.salad.views.stage.art import ART
from kakerlak.games.salad.views.state import NOBODY, TableState
from kakerlak.kit.art import STAGE_ART
from kakerlak.kit.stage import animals, motion, panels, places
from kakerlak.kit.stage import art as shared
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.motion import Point
from kakerlak.kit.stage.places import Place
from kakerlak.kit.views.facing import turned_to
from kakerlak.kit.views.goes import TEACHER_SEAT
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.table import Side, Table
from kakerlak.ui.translation import _

_FEET, _TABLE_EDGE, _LEAN = 79, 78, 7
_LOW_CLOCK = 5

Acting = Mapping[int, tuple[Mood, float]]
"""By seat: a mood, and for how many seconds it has lasted."""


@dataclass(frozen=True)
class Layout:
    """Where things lie: the closed pile, the pile in play, the bowl, and each player."""

    sofa: bool
    closed: Point
    pile: Point
    bowl: Point
    places: Mapping[int, Place]

    def hand(self, seat: int) -> Point:
        return self.places[seat].point(7 * self.inward(seat), 0 if self.sofa else 8)

    def inward(self, seat: int) -> int:
        """Returns 1 if the middle of a flat screen's edge is to the player's right, and else -1."""
        place = self.places[seat]
        return -1 if self.sofa or (place.x > self.pile[0]) == (place.side is Side.BOTTOM) else 1

    def speech(self, seat: int) -> tuple[int, int, int]:
        """Returns where a player's bubble is from their feet, and the way that its tail points.

        It is over their head, or on a flat screen beside it.
        """
        tail = 0 if self.sofa or seat == TEACHER_SEAT else -self.inward(seat)
        return (-50 * tail, -17, tail) if tail else (9, -55, 0)

    def margin(self, seat: int, *, far: bool = False) -> int:
        """Returns the row of the free strip at a player's side of a flat screen, or across it."""
        return 26 if (self.places[seat].side is Side.TOP) != far else 153


@lru_cache(maxsize=8)
def _layout(table: Table, seats: tuple[int, ...]) -> Layout:
    if places.is_sofa(table):
        # With the robot there may be seven, who stand shoulder to shoulder and not small.
        row = {s: Place(at.x, at.y) for s, at in places.row(seats, _FEET).items()}
        return Layout(True, (86, 132), (160, 132), (256, 132), row)
    edges = places.places(table, set(seats) - {TEACHER_SEAT}, aside=True)
    if all(place.side in (Side.BOTTOM, Side.TOP) for place in edges.values()):
        # With nobody at the ends, these would stand in the far corners.
        edges = {s: at._replace(x=at.x + (52 if at.x < 160 else -52)) for s, at in edges.items()}
    teacher = {TEACHER_SEAT: Place(92, 116)} if TEACHER_SEAT in seats else {}
    return Layout(False, (92, 90), (160, 90), (229, 90), teacher | edges)


def draw(canvas: Canvas, state: TableState, acting: Acting, *, alone: bool = False) -> Layout:
    """Draws the room, and each animal with its cards. The light is on whoever's turn it is.

    With `alone`, a flat screen shows no other animal, since what lies near one seems to be theirs.
    """
    where = _layout(canvas.table, tuple(sorted(state.players)))
    lit = where.places[state.lit_seat]
    if where.sofa:
        canvas.draw(ART["wall"], 0, 0)
        for place in where.places.values():
            lamp = ART["lamp-lit" if place is lit else "lamp"]
            canvas.draw(lamp, place.x - lamp.width // 2, 0)
    else:
        canvas.draw(ART["table-from-above"], 0, 0)
        canvas.draw_centred(ART["pool-of-light"], *lit.point(0, 10 if lit.small else 23))
    if state.assists and (where.sofa or not state.coached):  # The coach's plate lies there.
        with lit.seen(canvas):
            at = (-24, -4) if where.sofa else (-24 * where.inward(state.seat), 0)
            shared.stand(canvas, shared.ICONS["tall-balloon"], *at)
    if state.speaker != NOBODY:
        # A bubble is behind the animals, so that it cuts off no ears.
        _draw_speech(canvas, state, where)
    # All keep still while a card turns, so that only the card is painted when its face comes.
    idle = Mood.WAIT, state.lands_at if state.turning else state.now
    for seat, place in ({state.seat: lit} if alone and not where.sofa else where.places).items():
        with place.seen(canvas):
            player, (mood, seconds) = state.playing(seat), acting.get(seat, idle)
            # Whoever slaps leans down, which leaves room for the bubble or the stop sign.
            leans = seat == state.speaker or (state.drumming and seat == state.seat)
            y = _LEAN if where.sofa and leans else 0
            animals.draw(canvas, player, 0, y, mood, seconds, small=place.small)
    if where.sofa:
        canvas.draw(ART["tabletop"], 0, _TABLE_EDGE)
    draw_hands(canvas, state, where)
    return where


def draw_hands(canvas: Canvas, state: TableState, where: Layout) -> None:
    """Draws what each animal holds, and its number of cards or seconds."""
    for seat in state.counts:
        with where.places[seat].seen(canvas), canvas.moved(0, 2 if where.sofa else -6):
            _draw_hand(canvas, state, seat, where)


def _draw_hand(canvas: Canvas, state: TableState, seat: int, where: Layout) -> None:
    inward = where.inward(seat)
    count = math.ceil(state.clocks[seat]) if state.banks else state.counts[seat]
    paint = panels.GOLD if seat == state.lit_seat else panels.PAPER
    if state.banks and count <= _LOW_CLOCK:
        paint = "wp3"
    if where.places[seat].small:
        panels.badge(canvas, count, 0, -24, paint=paint)
        return
    if seat in state.away:
        # A stand-in holds the picture of the player whom it plays for.
        canvas.draw_centred(panels.panel(22, 19), 10 * inward, 0)
        canvas.draw_centred(animals.head(state.players[seat]), 10 * inward, 0)
    elif state.banks:
        canvas.draw_centred(shared.icon("clock", 16), 7 * inward, 0)
    elif count:
        canvas.draw_centred(ART[f"fan-{min(count, 5)}"], 7 * inward, -1)
    if state.streak is None:
        panels.badge(canvas, count, -13 * inward, 0, paint=paint)


def _draw_speech(canvas: Canvas, state: TableState, where: Layout) -> None:
    """Draws the speaker's word, with its verdict once there is one."""
    x, y, tail = where.speech(state.speaker)
    y += round(3 * (1 - motion.overshoot(motion.progress(state.now, 0.2, state.spoken_at))))
    with where.places[state.speaker].seen(canvas):
        art.draw_words(canvas, x, y, state.word, state.also, tail=tail)
        if state.wrong or state.now >= state.judged_at:
            verdict = STAGE_ART["wrong" if state.wrong else "right"]
            canvas.draw_centred(verdict, x + (24 if tail < 0 else -25), y + (11 if tail else -4))


def draw_caption(
    canvas: Canvas, where: Layout, text: str, reader: int, *, clear_of: int | None = None
) -> None:
    """Writes a sentence at the table's edge, or on a flat screen across from its reader.

    With `clear_of`, it lies across from that seat instead.
    """
    if where.sofa:
        panels.caption(canvas, _(text), _TABLE_EDGE - 5)
        return
    with turned_to(
        canvas, reader, (160, where.margin(clear_of or reader, far=True)), sideways=False
    ):
        canvas.draw_centred(panels.panel(96, 38), 0, 0)
        panels.paragraph(canvas, _(text), -44, -16, 88, 31)
