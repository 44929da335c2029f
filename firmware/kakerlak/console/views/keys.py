"""Draws a screen's keys on the stage: in a bar, or round the middle of a screen that lies flat."""

from collections.abc import Sequence

from kakerlak.console.views.pictures import icon
from kakerlak.console.views.screen import Key, Screen
from kakerlak.kit.stage import art, panels, prompts
from kakerlak.kit.stage.art import INK
from kakerlak.kit.stage.panels import MIDDLE
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.drawing import SAFE
from kakerlak.ui.translation import _

BAR_TOP = 134
DIAMOND = {UP: (MIDDLE, 48), RIGHT: (227, 86), DOWN: (MIDDLE, 149), LEFT: (93, 86)}
"""Where each vegetable's key lies on a flat screen, as its button does under the hand."""

_BAR_PAINT = "5nn"
_KEYS_Y = 149
_WIDEST = 76
_HOLD_WIDTH = 32


def draw_bar(canvas: Canvas, screen: Screen, keys: Sequence[Key]) -> None:
    """Draws the keys along the bottom. Those that are held come last, after the word for it."""
    if not keys:
        return
    holds = [key for key in keys if key.held and screen.stage.child_lock]
    word = _HOLD_WIDTH if holds else 0
    pitch = min((SAFE.width - word) // len(keys), _WIDEST)
    width = word + pitch * len(keys)
    x = MIDDLE - width // 2
    canvas.draw(panels.panel(width + 12, 42, _BAR_PAINT), x - 6, BAR_TOP)
    for key in [key for key in keys if key not in holds] + holds:
        if holds and key is holds[0]:
            canvas.text(_("Hold") + ":", x + word - 2, _KEYS_Y - 3, align="right", colour="y")
            x += word
        draw_key(canvas, screen, key, x + pitch // 2, _KEYS_Y, pitch)
        x += pitch


def draw_diamond(canvas: Canvas, screen: Screen, keys: Sequence[Key]) -> None:
    for key in keys:
        draw_key(canvas, screen, key, *DIAMOND.get(key.button or DOWN, DIAMOND[DOWN]))


def draw_main(
    canvas: Canvas, screen: Screen, key: Key, x: int, y: int, *, hand: bool = True
) -> None:
    """Draws a screen's main key as a large prompt, whose left edge has its middle at (x, y)."""
    prompts.prompt(
        canvas,
        key.button or OK,
        _(key.label),
        x,
        y,
        touch=str(key.button),
        seconds=screen.seconds if hand else None,
        picture=icon(key.icon, 16),
        align="left",
        room=92,
    )


def draw_button(canvas: Canvas, screen: Screen, key: Key, x: int, y: int) -> None:
    """Draws a key's button alone, in a ring if it must be held."""
    button, touch = key.button or OK, str(key.button)
    if key.held and screen.stage.child_lock:
        prompts.draw_held(canvas, button, x, y - 1, screen.seconds, touch=touch)
    else:
        prompts.draw_button(canvas, button, x, y, size=20, touch=touch)


def draw_key(canvas: Canvas, screen: Screen, key: Key, x: int, y: int, width: int = 64) -> None:
    """Draws a button and the picture of what it does, centred on (x, y), over its label."""
    if key.button:
        paint = panels.GREEN if key.button is OK else panels.PAPER
        canvas.draw(panels.panel(36, 20, paint), x - 12, y - 10)
        draw_button(canvas, screen, key, x - 12, y)
        canvas.draw_centred(icon(key.icon, 16), x + 12, y)
    else:
        canvas.draw_centred(panels.panel(72, 20), x, y)
        canvas.draw_centred(art.vegetable(LEFT, 16), x - 25, y)
        canvas.draw_centred(art.vegetable(RIGHT, 16), x - 8, y)
        canvas.text("=", x + 5, y - 4, colour=INK)
        canvas.draw_centred(icon(key.icon, 16), x + 23, y)
    canvas.text(_(key.label), x, y + 13, align="centre", room=width + 4, colour="c", outline="n")
    canvas.touchable(x - width // 2, y - 13, width, 40, str(key.button))
