"""Buttons on the stage, the hand that presses them, and prompts that say what each one does."""

from kakerlak.kit.stage import art, motion, panels
from kakerlak.kit.stage.art import BUTTONS, INK
from kakerlak.ui import font
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Button
from kakerlak.ui.canvas import Align, Canvas
from kakerlak.ui.drawing import Touch
from kakerlak.ui.ring import ring

_FINGERTIP = 10
_TAP = (6, 3, 0, 0, 3, 6)
"""How far the finger is from the button at each beat."""
_DIAMOND = {UP: (0, -1), RIGHT: (1, 0), DOWN: (0, 1), LEFT: (-1, 0)}


def draw_button(
    canvas: Canvas,
    button: Button,
    x: int,
    y: int,
    *,
    size: int = 32,
    down: bool = False,
    touch: Touch | None = None,
) -> None:
    """Draws a button of size 44, 32 or 20, centred on (x, y)."""
    canvas.draw_centred(art.button(button, size, down=down), x, y, touch=touch)


def draw_judged(canvas: Canvas, button: Button, x: int, y: int, *, is_right: bool) -> None:
    """Draws an answer on a dark card, centred on (x, y), with a tick or a cross beside it."""
    canvas.draw_centred(panels.panel(22, 20, panels.NIGHT), x, y)
    canvas.draw_centred(art.vegetable(button, 16), x, y)
    canvas.draw_centred(art.ICONS["right-14" if is_right else "wrong-14"], x + 16, y + 2)


def draw_ring(canvas: Canvas, x: int, y: int, diameter: int, share: float, width: int = 3) -> None:
    """Draws the ring that means "hold", centred on (x, y) and filled clockwise up to `share`."""
    canvas.draw_centred(ring(diameter, width + 2, INK), x, y)
    canvas.draw_centred(ring(diameter, width, "w", inset=1), x, y)
    canvas.draw_centred(ring(diameter, width, "m", share, inset=1), x, y)


def draw_press(
    canvas: Canvas,
    button: Button,
    x: int,
    y: int,
    seconds: float,
    *,
    size: int = 32,
    robot: bool = False,
    from_left: bool = False,
    from_right: bool = False,
    touch: Touch | None = None,
) -> None:
    """Draws a hand that presses a button again and again. It comes from the lower right.

    A `robot`'s hand tells a demonstration from a request to press. One that comes `from_left`
    or `from_right` needs no room below. Touching the hand counts as touching its button.
    """
    away = motion.cycle(_TAP, seconds)
    draw_button(canvas, button, x, y, size=size, down=not away, touch=touch)
    if from_left or from_right:
        hand = BUTTONS["small-hand" if size == 20 else "hand"].turned(1)
        top = y - (4 if size == 20 else _FINGERTIP)
        gap = size // 4 + away // 2
        if from_left:
            canvas.draw(hand, x - gap - hand.width, top, touch=touch)
        else:
            canvas.draw(hand.mirrored(), x + gap, top, touch=touch)
    elif size == 20:
        canvas.draw(BUTTONS["small-hand"], x + away // 3, y + 3 + away // 2, touch=touch)
    else:
        hand = BUTTONS[("robot-hand" if robot else "hand") + ("" if away else "-down")]
        left = x + size // 4 + 1 - _FINGERTIP
        canvas.draw(hand, left + away // 3, y + size // 8 + away, touch=touch)


def draw_pod(
    canvas: Canvas,
    x: int,
    y: int,
    *,
    size: int = 20,
    crossed: tuple[Button, ...] = (),
    touchable: bool = False,
) -> None:
    """Draws the four vegetables' buttons as they lie under the hand, centred on (x, y)."""
    for button in _DIAMOND:
        across, along = pod_offset(button, size)
        at = x + across, y + along
        if button in crossed:
            canvas.draw_centred(art.button(button, size).recoloured(*art.FADED), *at)
            canvas.draw_centred(art.ICONS["wrong-14"], at[0] + size // 3, at[1] + size // 3)
        else:
            draw_button(canvas, button, *at, size=size, touch=button if touchable else None)


def pod_offset(button: Button, size: int = 20) -> tuple[int, int]:
    """Returns where a button lies from the middle of its pod. The cockroach is off to the right."""
    step = size * 5 // 6 + 1
    if button is OK:
        return 2 * step, 3 * step // 2
    across, along = _DIAMOND[button]
    return across * step, along * step


def prompt(
    canvas: Canvas,
    button: Button,
    label: str,
    x: int,
    y: int,
    *,
    touch: Touch,
    seconds: float | None = 0.0,
    picture: Bitmap | None = None,
    align: Align = "centre",
    room: int = 150,
    from_left: bool = False,
) -> None:
    """Draws a screen's main choice: a green bar, and a hand that presses its button.

    The middle of its height is at `y`. It reaches 18 pixels up, and its hand 40 down. With
    `seconds=None` there is no hand.
    """
    before = 40 + (picture.width + 4 if picture else 0)
    width = before + (min(font.LARGE.width(label), room) + 10 if label else 4)
    x = _left(x, width, align)
    canvas.draw(panels.panel(width - 16, 25, panels.GREEN), x + 16, y - 12)
    if picture:
        canvas.draw(picture, x + 39, y - picture.height // 2)
    panels.write(canvas, label, x + before, y - 5, room=room, align="left")
    if seconds is None:
        draw_button(canvas, button, x + 16, y)
    else:
        draw_press(canvas, button, x + 16, y, seconds, from_left=from_left)
    canvas.touchable(x, y - 18, width, 36, touch)


def hint(
    canvas: Canvas,
    button: Button,
    label: str,
    x: int,
    y: int,
    *,
    touch: Touch,
    picture: Bitmap | None = None,
    align: Align = "left",
) -> None:
    """Draws a lesser choice: a small button, any picture and a label.

    The middle of its height is at `y`, and it reaches 14 pixels up and down.
    """
    words = font.SMALL.width(label) + 5 if label else 0
    width = 32 + (picture.width if picture else 0) + words
    x = _left(x, width, align)
    canvas.draw(panels.panel(width - 14, 20), x + 14, y - 10)
    draw_button(canvas, button, x + 14, y, size=20)
    if picture:
        canvas.draw(picture, x + 29, y - picture.height // 2)
    canvas.text(label, x + width - 5, y - 4, align="right", colour=INK)
    canvas.touchable(x, y - 14, width, 28, touch)


def _left(x: int, width: int, align: Align) -> int:
    return x - {"left": 0, "centre": width // 2, "right": width}[align]
