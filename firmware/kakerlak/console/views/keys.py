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

_TAP_PAINT = "5nn"
_HEIGHT, _MARGIN, _GAP, _MOST_PADDING, _SIGN_WIDTH, _RING = 42, 3, 8, 20, 35, 26
_FRAME_ROOM = 4
_EIGHTHS = (3, 4, 5, 6, 7, 8, 8, 6)
"""How full a ring is at each beat. It rests at the last, as an empty one looks like a button."""
_PRESSED = 2 * motion.BEAT
"""The time at which a tapping hand has its button down."""


def draw_bar(
    canvas: Canvas,
    screen: Screen,
    keys: Sequence[Key],
    *,
    top: int = BAR_TOP,
    room: int = SAFE.width,
) -> None:
    """Draws the keys, centred: a panel of those that are held, and one of the others.

    The sign for "Hold" comes before the keys, or on a tab above them if the `room` is narrow.
    Keys that are `about` a player come last, and one frame joins them.
    """
    holds = [key for key in keys if _is_held(screen, key)]
    groups = [group for group in (holds, [key for key in keys if key not in holds]) if group]
    framed = [key for key in keys if key.about]
    gap = 2 if framed else _GAP
    inset = _FRAME_ROOM if len(framed) > 1 and keys[0] not in framed else 0
    least = sum(_width_of(screen, key) for key in keys) + gap * (len(groups) - 1) + inset
    sign = _SIGN_WIDTH if holds and room == SAFE.width else 0
    padding = min(max(room - sign - least, 0) // max(len(keys), 1), _MOST_PADDING)
    left = MIDDLE - (sign + least + padding * len(keys)) // 2
    tap_paint = _TAP_PAINT if places.is_sofa(canvas.table) else panels.BLUE
    for group in groups:
        widths = [_width_of(screen, key) + padding for key in group]
        paint, before = (panels.HOLD, sign) if group is holds else (tap_paint, 0)
        whole = before + sum(widths) + 2 * _MARGIN + (inset if group is holds else 0)
        # A panel that follows a framed key starts late, so that it leaves that key its margin.
        late = 3 if framed and group is not groups[0] else 0
        canvas.draw(panels.panel(whole - late, _HEIGHT, paint), left - _MARGIN + late, top)
        if before:
            canvas.draw_centred(STAGE_ART["hold-sign"], left + sign // 2, top + 14)
            canvas.text(_("Hold"), left + sign // 2, top + 28, align="centre", colour="y")
        elif group is holds:
            tab = panels.panel(font.SMALL.width(_("Hold")) + 22, 17, panels.HOLD)
            canvas.draw(tab, left + 1, top - 16)
            canvas.draw(icon("hourglass", 16), left + 4, top - 15)
            canvas.text(_("Hold"), left + 19, top - 10, colour="y")
        left += before
        for key, width in zip(group, widths, strict=True):
            if framed and key is framed[0]:
                left += inset
            if key.calls:
                canvas.draw(panels.panel(width, _HEIGHT - 2, panels.GOLD), left + 1, top + 1)
            _draw_key(canvas, screen, key, left + width // 2, top + 14, width)
            left += width
        left += gap
    if len(framed) > 1:
        width = sum(_width_of(screen, key) + padding for key in framed) + gap * (len(groups) - 1)
        frame = panels.panel(width + 6, _HEIGHT, "~~~").recoloured(INK, "z").outlined("6")
        canvas.draw(frame, left - gap - width - 4, top - 1)


def draw_card(canvas: Canvas, screen: Screen, key: Key, x: int, y: int, touch: str) -> None:
    """Draws one of two equal choices on a card of 104 × 58, with its corner at (x, y)."""
    paint = panels.GOLD if key.button is OK else panels.PAPER
    canvas.draw(panels.panel(104, 58, paint), x, y, touch=touch)
    panels.write(canvas, _(key.label), x + 52, y + 5, room=98)
    if _is_held(screen, key):
        canvas.draw(panels.panel(29, 33, panels.HOLD), x + 3, y + 19)
        canvas.draw(icon("hourglass", 16), x + 10, y + 22)
        canvas.text(_("Hold"), x + 18, y + 40, align="centre", colour="y")
        _draw_ringed(canvas, screen, key, x + 84, y + 35, 24)
    else:
        canvas.draw_centred(icon(key.icon), x + 84, y + 35)
    if key.button is OK:
        prompts.draw_press(canvas, OK, x + 48, y + 35, screen.seconds, from_left=True)
    elif key.button:
        prompts.draw_button(canvas, key.button, x + 48, y + 35)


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


def _draw_ringed(canvas: Canvas, screen: Screen, key: Key, x: int, y: int, size: int = 16) -> None:
    """Draws a held key's picture in its ring. The rings of a screen take turns to fill."""
    holds = [each.button for each in screen.list_keys() if _is_held(screen, each)]
    turn, step = divmod(ticks(screen.seconds, motion.BEAT), len(_EIGHTHS))
    eighths = _EIGHTHS[step if holds[turn % len(holds)] is key.button else -1]
    canvas.draw_centred(ring(size + 10, size + 10, "c"), x, y)
    prompts.draw_ring(canvas, x, y, size + 10, eighths / 8)
    canvas.draw_centred(icon(key.icon, size), x, y)


def fit_flat(screen: Screen, keys: Sequence[Key]) -> bool:
    """Returns whether the keys all fit at the near edge of a flat screen."""
    return sum(_width_of(screen, key) for key in keys) <= FLAT_ROOM


def _width_of(screen: Screen, key: Key) -> int:
    """Returns the least width of a key, with its label."""
    label = font.SMALL.width(_(key.label)) + (_FRAME_ROOM if key.about else 0)
    return max(_pictures_width(screen, key), label) + 4


def _pictures_width(screen: Screen, key: Key) -> int:
    if not key.button:
        return 96
    if key.about:
        return 72 if _is_held(screen, key) else 64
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
        canvas.text("→", left + 38, y - 4, colour=INK)
    if held:
        _draw_ringed(canvas, screen, key, right - _RING // 2, y)
    else:
        canvas.draw_centred(icon(key.icon, 16), right - (10 if key.about else 12), y)
    canvas.text(_(key.label), x, y + 14, align="centre", room=width, colour="c", outline="n")
    canvas.touchable(x - width // 2, y - 13, width, 40, key.touch)
