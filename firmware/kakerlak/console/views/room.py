"""Draws the players in the playroom, or round the table, with a game and a screen's keys.

The lobby, the pause and the questions before a game are all this one picture.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from kakerlak.console.art import STAGE_ART
from kakerlak.console.match.greeter import Figure
from kakerlak.console.views import keys
from kakerlak.console.views.screen import MOVING_SECONDS, Key, Screen
from kakerlak.kit.stage import animals, art, motion, panels, places, rooms, sparkle
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.art import INK
from kakerlak.kit.stage.panels import MIDDLE
from kakerlak.kit.views.facing import facing
from kakerlak.ui import font
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.drawing import SAFE, STAGE_HEIGHT
from kakerlak.ui.table import Side, Table

FLOOR = 131

_COVER, _MAIN = (91, 59), (145, 52)
_FLAT_COVER, _FLAT_MAIN = (96, 90), (146, 88)
_DROP_SECONDS = 0.15
_SMALL_ROOM = 24


def draw_room(
    canvas: Canvas, seats: Iterable[int], *, dark: bool = False, floor: int = FLOOR
) -> dict[int, places.Place]:
    """Draws the scenery, and returns a place in it for each seat."""
    if places.is_sofa(canvas.table):
        canvas.draw(STAGE_ART["playroom-night" if dark else "playroom"], 0, 0)
    else:
        rooms.draw(canvas, "table", dark=dark)
    return places_of(canvas.table, seats, floor)


def places_of(table: Table, seats: Iterable[int], floor: int = FLOOR) -> dict[int, places.Place]:
    if places.is_sofa(table):
        return places.row(seats, floor)
    return _into_corners(places.places(table, seats, aside=True))


def _into_corners(spots: dict[int, places.Place]) -> dict[int, places.Place]:
    """Moves those at the long edges clear of the keys. Where a corner is crowded they are small."""
    ends = [place for place in spots.values() if place.side in (Side.LEFT, Side.RIGHT)]
    is_free = all(place.y == STAGE_HEIGHT // 2 for place in ends)
    corners = defaultdict(list)
    for seat, place in spots.items():
        if place not in ends:
            corners[place.side, 1 if place.x > MIDDLE else -1].append(seat)
    for (_side, way), seats in corners.items():
        for order, seat in enumerate(sorted(seats, key=lambda seat: -way * spots[seat].x)):
            if is_free and len(seats) == 1:
                spots[seat] = spots[seat]._replace(x=MIDDLE + way * (100 if ends else 120))
            else:
                reach = (132 if is_free else 82) - _SMALL_ROOM * order
                spots[seat] = spots[seat]._replace(x=MIDDLE + way * reach, room=_SMALL_ROOM)
    return spots


def draw_figure(
    canvas: Canvas,
    screen: Screen,
    figure: Figure,
    mood: Mood = Mood.WAIT,
    *,
    small: bool = False,
    crowned: bool = False,
) -> None:
    """Draws somebody with their feet at the origin. They drop in on joining, and hop to wave."""
    joined, waved = screen.stage.now - figure.introduced_at, screen.stage.now - figure.waved_at
    height, seconds = motion.hop(motion.progress(waved, 0.35), 8), screen.seconds
    if joined < _DROP_SECONDS:
        mood, height = Mood.CLAP, round(16 * (1 - (joined / _DROP_SECONDS) ** 2))
    elif joined < MOVING_SECONDS:
        mood, seconds = Mood.CHEER, joined - _DROP_SECONDS
    elif waved < MOVING_SECONDS:
        mood, seconds = Mood.WAVE, waved
    sparkle.burst(canvas, 0, -24, joined - _DROP_SECONDS, 36)
    animals.draw(
        canvas,
        figure.player,
        0,
        0,
        mood,
        seconds,
        away=figure.away,
        small=small,
        touch=figure.player.seat,
        whole=waved >= MOVING_SECONDS,
        lift=height,
    )
    if crowned:
        # On a flat screen a neighbour stands just above the head.
        size, up = (24, 50) if places.is_sofa(canvas.table) else (16, 46)
        canvas.draw_centred(art.icon("crown", size), 0, motion.sway(seconds, 1) - up - height)
    if figure.unplugged:
        canvas.draw(art.icon("pad", 16), 4, -16)
        canvas.draw(art.icon("cross", 12), 11, -12)
    elif figure.assisted:
        canvas.draw(art.icon("heart", 12), 10, -12)


def beside(place: places.Place, distance: int) -> int:
    """Returns how far right of a player a thing lies: away from the middle, if it fits there."""
    outward = max(distance, -distance, key=lambda right: abs(place.point(right)[0] - MIDDLE))
    return outward if abs(place.point(outward)[0] - MIDDLE) <= 144 else -outward


def draw_choices(
    canvas: Canvas,
    screen: Screen,
    shown: Sequence[Key],
    title: str,
    cover: Bitmap | None,
    *,
    line: str = "",
    cover_key: Button | None = None,
) -> None:
    """Draws a title, a game's cover, the keys, and any `line` under the main one.

    The first key is the main one, unless it is held. A touch on the cover uses `cover_key`.
    """
    main, others = (shown[0], shown[1:]) if shown and not shown[0].held else (None, shown)
    sofa = places.is_sofa(canvas.table)
    if sofa:
        cover_at, (x, y) = _COVER, _MAIN
    else:
        cover_at, (x, y) = _FLAT_COVER, _FLAT_MAIN if cover else (106, 90)
    with facing(canvas, screen.seat):
        if sofa:
            panels.title(canvas, title)
            keys.draw_bar(canvas, screen, others)
        else:
            _draw_flat_keys(canvas, screen, others, title)
        if cover:
            canvas.draw_centred(cover, *cover_at, touch=cover_key and cover_key.value)
        if main:
            keys.draw_main(canvas, screen, main, x, y, 84 if sofa else 64 if cover else 78)
        if main and line:
            canvas.draw(panels.panel(font.SMALL.width(line) + 10, 15), x + 30, y + 15)
            canvas.text(line, x + 35, y + 19, colour=INK)


def _draw_flat_keys(canvas: Canvas, screen: Screen, shown: Sequence[Key], title: str) -> None:
    """Draws the keys at the near edge. If they need the far one too, there is no title."""
    far = shown[: 0 if keys.fit_flat(screen, shown) else len(shown) // 2]
    keys.draw_bar(canvas, screen, shown[len(far) :], room=keys.FLAT_ROOM)
    if far:
        keys.draw_bar(canvas, screen, far, top=SAFE.y + 10, room=keys.FLAT_ROOM + 12)
    elif font.LARGE.width(title) <= 76:
        panels.title(canvas, title)
    else:
        canvas.draw(panels.panel(124, 36), MIDDLE - 62, SAFE.y)
        panels.paragraph(canvas, title, MIDDLE - 58, SAFE.y + 3, 116, 28)
