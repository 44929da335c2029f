"""Draws a screen's keys on the stage.

A key that is tapped is a button beside a picture. One that is held comes after an hourglass, and
its picture is in a ring that fills, as it does when somebody really holds.
"""

from collections.abc import Sequence

from kakerlak.console.art import STAGE_ART
from kakerlak.console.views.pictures import icon
from kakerlak.console.views.screen import Key, Screen
from kakerlak.kit.stage import animals, motion, panels, places, prompts
from kakerlak.kit.stage.art import INK
from kakerlak.kit.stage.panels import MIDDLE
from kakerlak.ui import font
from kakerlak.ui.buttons import LEFT, OK, RIGHT
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.drawing import SAFE
from kakerlak.ui.ring import ring
from kakerlak.ui.scene import ticks
from kakerlak.ui.translation import _

BAR_TOP = 134
FLAT_ROOM = 132
"""How wide the keys may be between the players at a long edge of a flat screen."""

_TAP_PAINT, _HOLD_PAINT = "5nn", "mii"
_HEIGHT, _MARGIN, _MOST_PADDING, _SIGN_WIDTH, _RING = 42, 3, 20, 38, 26
_EIGHTHS = (3, 4, 5, 6, 7, 8, 8, 6)
"""How full a ring is at each beat. It rests at the last, as an empty one looks like a button."""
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
    """Draws a panel of keys, centred on `x`. Among held keys, one that is tapped is set apart.

    The sign for "Hold" comes before the keys, or on a tab above them if the `room` is narrow.
    """
    if not keys:
        return
    has_holds = any(_is_held(screen, key) for key in keys)
    sign = _SIGN_WIDTH if has_holds and room == SAFE.width else 0
    widths = [width_of(screen, key) for key in keys]
    padding = min(max(room - sign - sum(widths), 0) // len(keys), _MOST_PADDING)
    whole = sign + sum(widths) + padding * len(keys)
    left = x - whole // 2
    tap_paint = _TAP_PAINT if places.is_sofa(canvas.table) else panels.BLUE
    paint = _HOLD_PAINT if has_holds else tap_paint
    canvas.draw(panels.panel(whole + 2 * _MARGIN, _HEIGHT, paint), left - _MARGIN, top)
    if sign:
        canvas.draw_centred(STAGE_ART["hold-sign"], left + sign // 2, top + 14)
        canvas.text(_("Hold"), left + sign // 2, top + 28, align="centre", colour="y")
    elif has_holds:
        _draw_tab(canvas, left + 1, top - 6)
    left += sign
    for key, width in zip(keys, (width + padding for width in widths), strict=True):
        if key.calls or (has_holds and not _is_held(screen, key)):
            paint = panels.GOLD if key.calls else panels.BLUE
            canvas.draw(panels.panel(width, _HEIGHT - 2, paint), left + 1, top + 1)
        _draw_key(canvas, screen, key, left + width // 2, top + 14, width)
        left += width


def _draw_tab(canvas: Canvas, x: int, y: int) -> None:
    """Draws an hourglass and the word "Hold" from `x` on, with their middle at `y`."""
    canvas.draw(panels.panel(font.SMALL.width(_("Hold")) + 22, 17, _HOLD_PAINT), x, y - 10)
    canvas.draw(icon("hourglass", 16), x + 3, y - 9)
    canvas.text(_("Hold"), x + 18, y - 4, colour="y")


def draw_main(canvas: Canvas, screen: Screen, key: Key, x: int, y: int, room: int) -> None:
    """Draws a screen's main key as a large prompt, from (x, y) on.

    Before it lies a hand that taps, or the sign for "Hold".
    """
    held, label, picture = _is_held(screen, key), _(key.label), icon(key.icon, 16)
    if held:
        canvas.draw(panels.panel(82, 32, panels.NIGHT), x - 68, y - 16)
        canvas.draw_centred(STAGE_ART["hold-sign"], x - 46, y)
        canvas.text(_("Hold"), x - 14, y - 4, align="centre", colour="y")
    pictured = room >= min(font.LARGE.width(label) + 20, 78)
    prompts.prompt(
        canvas,
        key.button or OK,
        label,
        x,
        y,
        touch=key.touch,
        seconds=None if held else screen.seconds,
        picture=ring(_RING, _RING, "c") if held else picture if pictured else None,
        align="left",
        room=room,
        from_left=True,
    )
    if held:
        _draw_ringed(canvas, screen, key, x + 52, y)


def _draw_ringed(canvas: Canvas, screen: Screen, key: Key, x: int, y: int) -> None:
    """Draws a held key's picture in its ring. The rings of a screen take turns to fill."""
    holds = [each.button for each in screen.list_keys() if _is_held(screen, each)]
    turn, step = divmod(ticks(screen.seconds, motion.BEAT), len(_EIGHTHS))
    eighths = _EIGHTHS[step if holds[turn % len(holds)] is key.button else -1]
    canvas.draw_centred(ring(_RING, _RING, "c"), x, y)
    prompts.draw_ring(canvas, x, y, _RING, eighths / 8)
    canvas.draw_centred(icon(key.icon, 16), x, y)


def width_of(screen: Screen, key: Key) -> int:
    """Returns the least width of a key, with its label."""
    return max(_pictures_width(screen, key), font.SMALL.width(_(key.label))) + 4


def _pictures_width(screen: Screen, key: Key) -> int:
    if not key.button:
        return 96
    if key.about:
        return 72 if key.held else 56
    return 48 if _is_held(screen, key) else 46


def _is_held(screen: Screen, key: Key) -> bool:
    return not key.button or (key.held and screen.stage.child_lock)


def _draw_key(canvas: Canvas, screen: Screen, key: Key, x: int, y: int, width: int) -> None:
    """Draws a key's buttons and the picture of what it does, centred on (x, y), over its label."""
    span, held = _pictures_width(screen, key), _is_held(screen, key)
    left, right = x - span // 2, x + span // 2
    if key.button:
        paint = panels.GREEN if key.button is OK else panels.PAPER
        canvas.draw(panels.panel(span - (22 if held else 10), 20, paint), left + 10, y - 10)
        prompts.draw_button(canvas, key.button, left + 10, y, size=20)
    else:
        canvas.draw(panels.panel(30, 20), left + 20, y - 10)
        prompts.draw_press(canvas, LEFT, left + 20, y, _PRESSED, size=20, from_left=True)
        canvas.text("+", left + 35, y - 5, align="centre", colour=INK, font=font.LARGE)
        prompts.draw_press(canvas, RIGHT, left + 50, y, _PRESSED, size=20, from_right=True)
    if key.about:
        canvas.draw_centred(animals.head(key.about), left + 29, y)
    if key.about and key.held:
        canvas.text("→", left + 38, y - 4, colour=INK)
    if held:
        _draw_ringed(canvas, screen, key, right - _RING // 2, y)
    else:
        canvas.draw_centred(icon(key.icon, 16), right - (10 if key.about else 12), y)
    canvas.text(_(key.label), x, y + 14, align="centre", room=width, colour="c", outline="n")
    canvas.touchable(x - width // 2, y - 13, width, 40, key.touch)
