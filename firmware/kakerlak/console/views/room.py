"""Draws the players in the playroom, or round the table, with a game and a screen's keys.

The lobby, the pause and the questions before a game are all this one picture.
"""

from collections.abc import Iterable, Sequence

from kakerlak.console.art import STAGE_ART
from kakerlak.console.match.greeter import Figure
from kakerlak.console.views import keys
from kakerlak.console.views.screen import MOVING_SECONDS, Key, Screen
from kakerlak.kit.stage import animals, art, motion, panels, places, prompts, rooms, sparkle
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.art import INK
from kakerlak.kit.stage.panels import MIDDLE
from kakerlak.kit.views.facing import facing
from kakerlak.ui import font
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import OK, RIGHT
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.drawing import SAFE
from kakerlak.ui.translation import _

FLOOR = 131
COVER = (100, 60)
"""The middle of the game's cover on the wall."""

_MAIN = (136, 51)
_DROP_SECONDS = 0.15


def draw_room(
    canvas: Canvas, seats: Iterable[int], *, dark: bool = False
) -> dict[int, places.Place]:
    """Draws the scenery, and returns a place in it for each seat."""
    if not places.is_sofa(canvas.table):
        rooms.draw(canvas, "table", dark=dark)
        return places.places(canvas.table, seats, aside=True)
    canvas.draw(STAGE_ART["playroom-night" if dark else "playroom"], 0, 0)
    return places.row(seats, FLOOR)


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
        -height,
        mood,
        seconds,
        away=figure.away,
        small=small,
        touch=figure.player.seat,
        whole=waved >= MOVING_SECONDS,
    )
    if crowned:
        canvas.draw_centred(art.icon("crown", 24), 0, motion.sway(seconds, 1) - 50 - height)
    if figure.unplugged:
        canvas.draw(art.icon("pad", 16), 4, -16)
        canvas.draw(art.icon("cross", 12), 11, -12)
    elif figure.assisted:
        canvas.draw(art.icon("heart", 12), 10, -12)


def draw_choices(
    canvas: Canvas,
    screen: Screen,
    shown: Sequence[Key],
    title: str,
    cover: Bitmap | None,
    *,
    line: str = "",
    hand: bool = True,
) -> None:
    """Draws a title with any `line` under it, a game's cover and the keys.

    The first key is the main one, unless it is held. A hand presses it.
    """
    main, others = (shown[0], shown[1:]) if shown and not shown[0].held else (None, shown)
    if places.is_sofa(canvas.table):
        _draw_wall(canvas, title, cover, line)
        keys.draw_bar(canvas, screen, others)
        if main:
            keys.draw_main(canvas, screen, main, *_MAIN, hand=hand)
        return
    with facing(canvas, screen.seat):
        _draw_table_card(canvas, f"{title}\n{line}".strip())
        if cover and all(key.button is not RIGHT for key in others):
            canvas.draw_centred(cover, keys.DIAMOND[RIGHT][0], 90)
        keys.draw_diamond(canvas, screen, others)
        if main:
            _draw_middle_key(canvas, screen, main)


def _draw_wall(canvas: Canvas, title: str, cover: Bitmap | None, line: str) -> None:
    panels.title(canvas, title)
    if cover:
        canvas.draw_centred(cover, *COVER)
    if line:
        x, y = _MAIN[0] + 44, _MAIN[1] + 15
        canvas.draw(panels.panel(font.SMALL.width(line) + 10, 15), x, y)
        canvas.text(line, x + 5, y + 4, colour=INK)


def _draw_table_card(canvas: Canvas, text: str) -> None:
    if "\n" not in text and font.LARGE.width(text) <= 48:
        panels.title(canvas, text)
        return
    lines = len(font.SMALL.wrap(text, 86))
    canvas.draw(panels.panel(92, lines * font.SMALL.line + 5, panels.RED), MIDDLE - 46, SAFE.y)
    canvas.paragraph(text, MIDDLE - 43, SAFE.y + 4, width=86, lines=lines, colour="w")


def _draw_middle_key(canvas: Canvas, screen: Screen, key: Key) -> None:
    label = _(key.label)
    plate = panels.panel(min(font.LARGE.width(label) + 12, 80), 19, panels.GREEN)
    canvas.draw_centred(plate, MIDDLE, 79)
    panels.write(canvas, label, MIDDLE, 74, room=74)
    prompts.draw_press(canvas, key.button or OK, MIDDLE, 104, screen.seconds)
    canvas.touchable(MIDDLE - 36, 68, 72, 60, str(key.button))
