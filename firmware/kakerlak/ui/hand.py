"""An animated hand that presses or holds a button, for lessons and hints.

def draw(self, canvas):
    hand.draw(canvas, OK, 96, 4, self.stage.now - self._began)

def next_frame(self):
    return self._began + hand.next_change(self.stage.now - self._began)
"""

from dataclasses import dataclass
from itertools import count

from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.ring import ring
from kakerlak.ui.scene import ticks
from kakerlak.ui.sprites import Sheet, emblem

STEP = 0.15
"""Seconds between the frames of the animation."""

_ART = Sheet("kakerlak.ui", "art/hand.txt")
_AWAY, _NEAR, _DOWN = range(3)
_REACH = (_AWAY, _AWAY, _NEAR)
_HELD_STEPS = 8
_PRESS = (*_REACH, _DOWN, _DOWN, _DOWN, _NEAR, _AWAY)
_HOLD = (*_REACH, *[_DOWN] * (_HELD_STEPS + 3), _NEAR, _AWAY)

CONTACT_SECONDS = len(_REACH) * STEP
"""How long after the start the finger lands, for a sound to go with it."""
PRESS_SECONDS = len(_PRESS) * STEP
RING = 3
"""A hold's ring reaches this many pixels beyond the picture's size."""


@dataclass(frozen=True)
class Size:
    """The room that hand and button take, and where the hand is when away, near and down."""

    name: str
    width: int
    height: int
    emblem: int
    path: tuple[tuple[int, int], ...]


LARGE = Size("large", 32, 56, 24, ((11, 32), (11, 30), (11, 26)))
SMALL = Size("small", 26, 26, 12, ((13, 12), (12, 12), (10, 12)))


def draw(
    canvas: Canvas,
    button: Button,
    x: int,
    y: int,
    seconds: float,
    *,
    size: Size = LARGE,
    hold: bool = False,
    robot: bool = False,
) -> None:
    """Draws the animation `seconds` after its start, with its corner at (x, y). It repeats.

    A `robot`'s hand, which is always large, tells a demonstration from a request to press.
    """
    pose, share = _look(_HOLD if hold else _PRESS, ticks(max(seconds, 0), STEP))
    draw_button(canvas, button, x, y, size=size, pressed=pose == _DOWN)
    if share:
        cap = _ART[f"pressed-{size.name}"]
        filled = ring(cap.width + 2 * RING, 2, "Y", share)
        canvas.draw(filled, x - RING, y + cap.height - cap.width - RING)
    across, down = size.path[pose]
    canvas.draw(pointer(size, robot=robot), x + across, y + down)


def next_change(seconds: float, *, hold: bool = False) -> float:
    """Returns how long after its start the animation next looks different. It often rests."""
    poses, now = _HOLD if hold else _PRESS, ticks(max(seconds, 0), STEP)
    later = (step for step in count(now + 1) if _look(poses, step) != _look(poses, now))
    return next(later) * STEP


def _look(poses: tuple[int, ...], step: int) -> tuple[int, float]:
    """Returns the hand's pose at a step, and the share of a hold's ring that is filled."""
    step %= len(poses)
    filled = min((step - len(_REACH) + 1) / _HELD_STEPS, 1)
    return poses[step], filled if poses is _HOLD and poses[step] == _DOWN else 0


def draw_button(
    canvas: Canvas,
    button: Button,
    x: int,
    y: int,
    *,
    size: Size = LARGE,
    pressed: bool = False,
) -> None:
    """Draws a button alone: 32 × 36 when large, and 18 × 20 when small."""
    body = _ART[f"{'pressed' if pressed else 'button'}-{size.name}"]
    margin = (body.width - size.emblem) // 2
    canvas.draw(body, x, y)
    sunk = body.height - body.width if pressed else 0
    picture = emblem(button, size.emblem).cut_out()
    canvas.draw(picture, x + margin, y + margin + sunk)


def pointer(size: Size = LARGE, *, robot: bool = False) -> Bitmap:
    """Returns the hand alone, pointing up."""
    return _ART["robot-hand" if robot else f"hand-{size.name}"]
