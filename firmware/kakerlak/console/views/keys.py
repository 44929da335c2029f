"""Draws a screen's keys on the stage: in a bar, or in lists on a screen that lies flat."""

from collections.abc import Sequence

from kakerlak.console.views.pictures import icon
from kakerlak.console.views.screen import Key, Screen
from kakerlak.kit.stage import art, panels, prompts
from kakerlak.kit.stage.art import INK
from kakerlak.kit.stage.motion import BEAT
from kakerlak.kit.stage.panels import MIDDLE
from kakerlak.ui import font
from kakerlak.ui.buttons import LEFT, OK, RIGHT, Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.drawing import SAFE
from kakerlak.ui.scene import ticks
from kakerlak.ui.translation import _

BAR_TOP = 134

_PAINT, _LIST_PAINT = "5nn", "5ii"
_KEYS_Y = 149
_WIDEST = 76
_HOLD_WIDTH, _GAP = 26, 12
_LIST_WIDTH, _LIST_PITCH, _TAB = 116, 23, 8
_HOLD_SECONDS = 12 * BEAT


def draw_bar(canvas: Canvas, screen: Screen, keys: Sequence[Key]) -> None:
    """Draws the keys along the bottom: a panel of those that are tapped, and one of those held."""
    groups = _groups(screen, keys)
    spare = sum(_HOLD_WIDTH for held, _group in groups if held) + _GAP * (len(groups) - 1)
    pitch = min((SAFE.width - spare) // max(len(keys), 1), _WIDEST)
    x = MIDDLE - (spare + pitch * len(keys)) // 2
    for held, group in groups:
        word = _HOLD_WIDTH * held
        canvas.draw(panels.panel(word + pitch * len(group) + 8, 42, _PAINT), x - 4, BAR_TOP)
        if word:
            canvas.text(_("Hold") + ":", x + 1, _KEYS_Y + 13, colour="y")
        for place, key in enumerate(group):
            _draw_key(canvas, screen, key, x + word + place * pitch + pitch // 2, _KEYS_Y, pitch)
        x += word + pitch * len(group) + _GAP


def _draw_key(canvas: Canvas, screen: Screen, key: Key, x: int, y: int, width: int) -> None:
    """Draws a button and the picture of what it does, centred on (x, y), over its label."""
    if key.button:
        paint = panels.GREEN if key.button is OK else panels.PAPER
        canvas.draw(panels.panel(36, 20, paint), x - 12, y - 10)
        _draw_button(canvas, screen, key, x - 12, y)
        canvas.draw_centred(icon(key.icon, 16), x + 12, y)
    else:
        canvas.draw_centred(panels.panel(72, 20), x, y)
        _draw_pause_hold(canvas, x - 25, y)
        canvas.text("=", x + 5, y - 4, colour=INK)
        canvas.draw_centred(icon(key.icon, 16), x + 23, y)
    canvas.text(_(key.label), x, y + 13, align="centre", room=width + 4, colour="c", outline="n")
    canvas.touchable(x - width // 2, y - 13, width, 40, key.touch)


def draw_list(canvas: Canvas, screen: Screen, keys: Sequence[Key], *, at_top: bool) -> None:
    """Draws one or two keys between the players at a long edge of a flat screen."""
    groups = _groups(screen, keys)
    height = sum(_TAB * held + _LIST_PITCH * len(group) + 2 for held, group in groups)
    left = MIDDLE - _LIST_WIDTH // 2
    y = SAFE.y - 5 if at_top else SAFE.y + SAFE.height + 5 - height
    for held, group in groups:
        y += _TAB * held
        canvas.draw(panels.panel(_LIST_WIDTH, _LIST_PITCH * len(group) + 2, _LIST_PAINT), left, y)
        if held:
            canvas.draw(panels.panel(36, 13, panels.GOLD), MIDDLE - 8, y - 6)
            canvas.text(_("Hold"), MIDDLE + 10, y - 3, align="centre", colour=INK)
        for key in group:
            _draw_line(canvas, screen, key, left, y + 13)
            y += _LIST_PITCH
        y += 2


def _draw_line(canvas: Canvas, screen: Screen, key: Key, left: int, y: int) -> None:
    x = 39 if key.button else 59
    if key.button:
        _draw_button(canvas, screen, key, left + 15, y)
    else:
        _draw_pause_hold(canvas, left + 14, y)
        canvas.text("=", left + 43, y - 4, colour="c")
    canvas.draw_centred(icon(key.icon, 16), left + x, y)
    canvas.text(_(key.label), left + x + 11, y - 4, room=_LIST_WIDTH - x - 11, colour="c")
    canvas.touchable(left, y - _LIST_PITCH // 2, _LIST_WIDTH, _LIST_PITCH, key.touch)


def draw_main(
    canvas: Canvas, screen: Screen, key: Key, x: int, y: int, room: int, *, hand: bool = True
) -> None:
    """Draws a screen's main key as a large prompt, from (x, y) on. Its hand lies before that."""
    held = bool(_holds(screen, [key]))
    pictured = room > _WIDEST or font.LARGE.width(_(key.label)) + 20 <= room
    prompts.prompt(
        canvas,
        key.button or OK,
        _(key.label),
        x,
        y,
        touch=key.touch,
        seconds=screen.seconds if hand and not (held or _shown_hold(screen)) else None,
        picture=icon(key.icon, 16) if pictured else None,
        align="left",
        room=room,
        from_left=True,
    )
    if held:
        button = key.button or OK
        prompts.draw_press(canvas, button, x + 16, y, screen.seconds, hold=True, from_left=True)


def _holds(screen: Screen, keys: Sequence[Key]) -> list[Key]:
    return [key for key in keys if key.held and screen.stage.child_lock]


def _groups(screen: Screen, keys: Sequence[Key]) -> list[tuple[bool, list[Key]]]:
    """Returns any keys that are tapped and then any that are held, after whether they are held."""
    holds = _holds(screen, keys)
    taps = [key for key in keys if key not in holds]
    return [(held, group) for held, group in ((False, taps), (True, holds)) if group]


def _shown_hold(screen: Screen) -> Button | None:
    """Returns the button that the hand is holding. Two turns in three it is at the main key.

    There is one hand at a time, or a child cannot tell which button is meant.
    """
    holds = [key.button for key in _holds(screen, screen.list_keys()) if key.button]
    rounds, turn = divmod(ticks(screen.seconds, _HOLD_SECONDS), 3)
    return holds[rounds % len(holds)] if holds and turn == 2 else None


def _draw_button(canvas: Canvas, screen: Screen, key: Key, x: int, y: int) -> None:
    button = key.button or OK
    if not _holds(screen, [key]):
        prompts.draw_button(canvas, button, x, y, size=20)
    elif button is _shown_hold(screen):
        prompts.draw_press(
            canvas, button, x, y - 1, screen.seconds, size=20, hold=True, from_left=True
        )
    else:
        # A ring that is partly filled says "hold" even while it is still.
        prompts.draw_held(canvas, button, x, y - 1, 6 * BEAT)


def _draw_pause_hold(canvas: Canvas, x: int, y: int) -> None:
    canvas.draw_centred(art.vegetable(LEFT, 16), x, y)
    canvas.draw_centred(art.vegetable(RIGHT, 16), x + 17, y)
