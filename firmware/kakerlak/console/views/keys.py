"""Draws a screen's keys on the stage.

A key that is tapped is a button beside a picture. One that is held has a glove lying on its
button, and its picture is in a ring that fills, as it does when somebody really holds.
"""

from collections.abc import Sequence

from kakerlak.console.views.pictures import icon
from kakerlak.console.views.screen import Key, Screen
from kakerlak.kit.stage import animals, motion, panels, places, prompts
from kakerlak.kit.stage.art import INK
from kakerlak.kit.stage.panels import MIDDLE
from kakerlak.ui import font
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import LEFT, OK, RIGHT
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.drawing import SAFE
from kakerlak.ui.ring import ring
from kakerlak.ui.translation import _

BAR_TOP = 134
FLAT_ROOM = 132
"""How wide the keys may be between the players at a long edge of a flat screen."""

_TAP_PAINT, _HOLD_PAINT = "5nn", "mii"
_HEIGHT, _MARGIN, _MOST_PADDING, _SIGN_WIDTH, _RING = 42, 3, 20, 28, 26
_EIGHTHS = (5, 6, 7, 8, 3, 4)
"""How full a ring is at every second beat. It is never empty, as it would look like a button."""
_PRESSED = 2 * motion.BEAT
"""The time at which a tapping hand has its button down."""


def draw_bar(
    canvas: Canvas,
    screen: Screen,
    keys: Sequence[Key],
    *,
    x: int = MIDDLE,
    top: int = BAR_TOP,
    room: int = SAFE.width,
) -> None:
    """Draws a panel of the keys that are tapped and one of those held, together centred on `x`.

    The word "Hold" is beside its keys, or on a tab above them if the `room` is narrow.
    """
    holds = [key for key in keys if _is_held(screen, key)]
    taps = [key for key in keys if key not in holds]
    sign = _SIGN_WIDTH if holds and room == SAFE.width else 0
    between = 3 * _MARGIN if taps and holds else 0
    needed = sign + between + sum(width_of(screen, key) for key in keys)
    padding = min((room - needed) // max(len(keys), 1), _MOST_PADDING)
    left = x - (needed + padding * len(keys)) // 2
    tap_paint = _TAP_PAINT if places.is_sofa(canvas.table) else panels.BLUE
    for group, paint, before in ((taps, tap_paint, 0), (holds, _HOLD_PAINT, sign)):
        if not group:
            continue
        widths = [width_of(screen, key) + padding for key in group]
        panel = panels.panel(before + sum(widths) + 2 * _MARGIN, _HEIGHT, paint)
        canvas.draw(panel, left - _MARGIN, top)
        if before:
            canvas.draw_centred(icon("hourglass", 24), left + before // 2, top + 14)
            canvas.text(_("Hold"), left + before // 2, top + 28, align="centre", colour="y")
        elif group is holds:
            middle = left + sum(widths) // 2
            canvas.draw_centred(panels.panel(36, 13, panels.GOLD), middle, top - 4)
            canvas.text(_("Hold"), middle, top - 7, align="centre", colour=INK)
        left += before
        for key, width in zip(group, widths, strict=True):
            _draw_key(canvas, screen, key, left + width // 2, top + 14, width)
            left += width
        left += between


def draw_main(canvas: Canvas, screen: Screen, key: Key, x: int, y: int, room: int) -> None:
    """Draws a screen's main key as a large prompt, from (x, y) on. Its hand lies before that."""
    held, label, picture = _is_held(screen, key), _(key.label), icon(key.icon, 16)
    pictured = room >= min(font.LARGE.width(label) + 20, 80)
    prompts.prompt(
        canvas,
        key.button or OK,
        label,
        x,
        y,
        touch=key.touch,
        seconds=_PRESSED if held else screen.seconds,
        picture=ring(_RING, _RING, "c") if held else picture if pictured else None,
        align="left",
        room=room,
        from_left=True,
    )
    if held:
        _draw_ringed(canvas, screen, picture, x + 52, y)


def _draw_ringed(canvas: Canvas, screen: Screen, picture: Bitmap, x: int, y: int) -> None:
    canvas.draw_centred(ring(_RING, _RING, "c"), x, y)
    prompts.draw_ring(canvas, x, y, _RING, motion.cycle(_EIGHTHS, screen.seconds / 2) / 8)
    canvas.draw_centred(picture, x, y)


def width_of(screen: Screen, key: Key) -> int:
    """Returns the least width of a key, with its label."""
    return max(_pictures_width(screen, key), font.SMALL.width(_(key.label)) + 4)


def _pictures_width(screen: Screen, key: Key) -> int:
    if not key.button:
        return 96
    return (56 if _is_held(screen, key) else 46) + (26 if key.about else 0)


def _is_held(screen: Screen, key: Key) -> bool:
    return not key.button or (key.held and screen.stage.child_lock)


def _draw_key(canvas: Canvas, screen: Screen, key: Key, x: int, y: int, width: int) -> None:
    """Draws a key's buttons and the picture of what it does, centred on (x, y), over its label."""
    span, picture = _pictures_width(screen, key), icon(key.icon, 16)
    left, right = x - span // 2, x + span // 2
    if key.calls:
        canvas.draw_centred(panels.panel(width, _HEIGHT, panels.GOLD), x, y + 7)
    paint = panels.GREEN if key.button is OK else panels.PAPER
    if _is_held(screen, key):
        canvas.draw(panels.panel(span - 32 if key.button else 30, 20, paint), left + 20, y - 10)
        button = key.button or LEFT
        prompts.draw_press(canvas, button, left + 20, y, _PRESSED, size=20, from_left=True)
        if not key.button:
            canvas.text("+", left + 35, y - 5, align="centre", colour=INK, font=font.LARGE)
            prompts.draw_press(canvas, RIGHT, left + 50, y, _PRESSED, size=20, from_right=True)
        _draw_ringed(canvas, screen, picture, right - _RING // 2, y)
    else:
        canvas.draw(panels.panel(span - 10, 20, paint), left + 10, y - 10)
        prompts.draw_button(canvas, key.button or OK, left + 10, y, size=20)
        canvas.draw_centred(picture, right - 12, y)
    if key.about:
        canvas.draw_centred(animals.head(key.about), right - 43, y)
        canvas.text("→", right - 34, y - 4, colour=INK)
    canvas.text(_(key.label), x, y + 14, align="centre", room=width, colour="c", outline="n")
    canvas.touchable(x - width // 2, y - 13, width, 40, key.touch)
