"""Draws the players in the playroom, or round the table, with a game and a screen's keys.

The lobby, the pause and the questions before a game are all this one picture.
"""

from collections.abc import Iterable, Sequence

from kakerlak.console.art import STAGE_ART
from kakerlak.console.match.greeter import Figure
from kakerlak.console.views import keys
from kakerlak.console.views.screen import MOVING_SECONDS, Key, Screen
from kakerlak.kit.stage import animals, art, motion, panels, places, rooms, sparkle
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.art import INK
from kakerlak.kit.stage.panels import MIDDLE
from kakerlak.kit.views.facing import facing, turned_to
from kakerlak.ui import font
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.drawing import SAFE, STAGE_HEIGHT
from kakerlak.ui.table import Side

FLOOR = 131

_COVER, _MAIN = (91, 59), (145, 52)
_RAISED_COVER, _RAISED_MAIN = (91, 35), (145, 45)
_FLAT_COVER, _FLAT_MAIN = (98, 90), (146, 88)
_DROP_SECONDS = 0.15


def draw_room(
    canvas: Canvas, seats: Iterable[int], *, dark: bool = False
) -> dict[int, places.Place]:
    """Draws the scenery, and returns a place in it for each seat."""
    if not places.is_sofa(canvas.table):
        rooms.draw(canvas, "table", dark=dark)
        return _into_corners(places.places(canvas.table, seats, aside=True))
    canvas.draw(STAGE_ART["playroom-night" if dark else "playroom"], 0, 0)
    return places.row(seats, FLOOR)


def _into_corners(spots: dict[int, places.Place]) -> dict[int, places.Place]:
    """Moves those at the long edges further from the keys, if the corners are free."""
    ends = {seat: place for seat, place in spots.items() if place.side in (Side.LEFT, Side.RIGHT)}
    if not ends or any(place.y != STAGE_HEIGHT // 2 for place in ends.values()):
        return spots
    moved = {s: p._replace(x=p.x + (32 if p.x > MIDDLE else -32)) for s, p in spots.items()}
    return moved | ends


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
        canvas.draw_centred(art.icon("crown", 24), 0, motion.sway(seconds, 1) - 50 - height)
    if figure.unplugged:
        canvas.draw(art.icon("pad", 16), 4, -16)
        canvas.draw(art.icon("cross", 12), 11, -12)
    elif figure.assisted:
        canvas.draw(art.icon("heart", 12), 10, -12)


def draw_thought(canvas: Canvas, screen: Screen, place: places.Place, picture: Bitmap) -> None:
    """Draws a thought bubble over a player, or on a flat screen beside them and turned."""
    if places.is_sofa(canvas.table):
        canvas.draw_centred(picture, *place.point(up=59))
        canvas.draw_centred(STAGE_ART["thought-tail"], *place.point(up=50))
        return
    reach, up = 35, 26 if place.side is Side.BOTTOM else 13
    sides = [side for side in (1, -1) if abs(place.point(side * reach, up)[0] - MIDDLE) < 136]
    side = max(sides, key=lambda side: abs(place.point(side * reach, up)[0] - MIDDLE), default=1)
    canvas.draw_centred(STAGE_ART["thought-dot"], *place.point(side * (reach - 15), up - 7))
    with turned_to(canvas, screen.seat, place.point(side * reach, up), sideways=False):
        canvas.draw_centred(picture, 0, 0)


def draw_choices(
    canvas: Canvas,
    screen: Screen,
    shown: Sequence[Key],
    title: str,
    cover: Bitmap | None,
    *,
    line: str = "",
    hand: bool = True,
    cover_key: Button | None = None,
    raised: bool = False,
) -> None:
    """Draws a title, a game's cover, the keys, and any `line` under the main one.

    The first key is the main one, unless it is held. A touch on the cover uses `cover_key`.
    On a sofa, `raised` leaves room for a thought over any player.
    """
    main, others = (shown[0], shown[1:]) if shown and not shown[0].held else (None, shown)
    sofa = places.is_sofa(canvas.table)
    if sofa:
        cover_at, (x, y) = (_RAISED_COVER, _RAISED_MAIN) if raised else (_COVER, _MAIN)
    else:
        cover_at, (x, y) = _FLAT_COVER, _FLAT_MAIN if cover else (112, 90)
    with facing(canvas, screen.seat):
        if sofa:
            panels.title(canvas, title, SAFE.y - 4 * raised)
            keys.draw_bar(canvas, screen, others)
        else:
            # Where the keys need both long edges, the cover must do for the title.
            keys.draw_list(canvas, screen, others[:-2], at_top=True)
            keys.draw_list(canvas, screen, others[-2:], at_top=False)
            if not others[:-2]:
                _draw_flat_title(canvas, title)
        if cover:
            canvas.draw_centred(cover, *cover_at, touch=cover_key and cover_key.value)
        if main:
            keys.draw_main(
                canvas, screen, main, x, y, 84 if sofa else 64 if cover else 78, hand=hand
            )
        if main and line:
            canvas.draw(panels.panel(font.SMALL.width(line) + 10, 15), x + 30, y + 15)
            canvas.text(line, x + 35, y + 19, colour=INK)


def _draw_flat_title(canvas: Canvas, title: str) -> None:
    if font.LARGE.width(title) <= 48:
        panels.title(canvas, title)
    else:
        canvas.draw(panels.panel(92, 42), MIDDLE - 46, SAFE.y)
        panels.paragraph(canvas, title, MIDDLE - 43, SAFE.y + 3, 86, 34)
